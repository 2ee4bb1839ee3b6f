//! What is recorded about runs: a structured log, and traces for Langfuse if there are keys for it.
//! Both are redacted, and neither can hold up or fail a run.

mod export;
mod log;
mod log_file;
mod observation;
mod trace;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use muster_secrets::Keys;
use tracing::Dispatch;
use tracing::subscriber::NoSubscriber;

use crate::Host;
use export::Exporter;
pub use trace::Trace;

const USER_VARIABLES: [&str; 3] = ["USER", "USERNAME", "LOGNAME"];

/// One agent's. It sets no global subscriber, since a process may hold several agents.
pub struct Telemetry {
    log: Dispatch,
    /// While there is only one subscriber, `tracing` silences for good any statement that it first
    /// meets on a thread without it.
    _second_subscriber: Dispatch,
    echoes: Arc<AtomicBool>,
    exporter: Option<Arc<Exporter>>,
    user_id: String,
    keys: Keys,
}

impl Telemetry {
    /// Opens no file and starts no thread.
    pub fn new(host: &Host, keys: &Keys, is_verbose: bool) -> Self {
        let echoes = Arc::new(AtomicBool::new(false));
        let named = host.own_variable("USER_ID").map(|(_, id)| id);
        let user_id = named.or_else(|| USER_VARIABLES.iter().find_map(|name| host.variable(name)));
        Self {
            _second_subscriber: Dispatch::new(NoSubscriber::new()),
            log: log::subscriber(host, keys, is_verbose, echoes.clone()),
            echoes,
            exporter: Exporter::of(host).map(Arc::new),
            user_id: user_id.unwrap_or("unknown").to_owned(),
            keys: keys.clone(),
        }
    }

    /// From now on the log goes to stderr too.
    pub fn echo_to_stderr(&self) {
        self.echoes.store(true, Ordering::Relaxed);
    }

    /// Sends what is left, for a few seconds at most. Gives a warning if anything was lost.
    pub async fn close(&self) -> Option<String> {
        let cause = self.keys.redact(&self.exporter.as_ref()?.close().await?);
        tracing::dispatcher::with_default(&self.log, || tracing::warn!(cause, "export failed"));
        Some(format!("Traces did not reach Langfuse: {cause}."))
    }
}
