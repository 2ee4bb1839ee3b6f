//! What the agent takes from its process.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::Timestamp;

/// Each of the agent's variables may be spelled with any of these. The first that is set counts.
const PREFIXES: [&str; 4] = ["MUSTER_", "DROVER_CODE_", "DROVER_", "CLAUDE_CODE_"];

#[derive(Clone)]
pub struct Host {
    pub home: Option<PathBuf>,
    /// Muster's data folder. The agent keeps its own things in `agent` there.
    pub data_dir: PathBuf,
    /// The folder that the agent works in and cannot leave. It is canonical.
    pub root: PathBuf,
    pub variables: HashMap<String, String>,
    pub clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

impl Host {
    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// By its whole name. A blank one is not set.
    pub fn variable(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// One of the agent's own, by the name after its prefix. Gives the whole name too, for messages.
    pub fn own_variable(&self, name: &str) -> Option<(String, &str)> {
        let mut names = PREFIXES.iter().map(|prefix| format!("{prefix}{name}"));
        names.find_map(|name| self.variable(&name).map(|value| (name, value)))
    }

    pub fn switch(&self, name: &str) -> bool {
        let is_on = |value: &str| {
            ["1", "true", "yes", "on"].iter().any(|on| value.eq_ignore_ascii_case(on))
        };
        self.own_variable(name).is_some_and(|(_, value)| is_on(value))
    }
}
