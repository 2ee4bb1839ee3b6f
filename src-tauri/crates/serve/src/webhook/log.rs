//! The server's log, on stderr.

use std::io::{self, Write};
use std::sync::Arc;

use jiff::Timestamp;
use muster_agent::Keys;

#[derive(Clone)]
pub struct Log {
    pub keys: Keys,
    pub clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

impl Log {
    /// As one line, so that quoted text cannot pass for another entry.
    pub fn say(&self, message: impl AsRef<str>) {
        let message = self.keys.redact(message.as_ref()).replace(char::is_control, " ");
        let _ = writeln!(io::stderr(), "{:.0} {}", (self.clock)(), message.trim_end());
    }
}
