//! The SAIPEN tools. Every change goes through the journaled writer, which refuses a malformed result.

mod changes;
mod reports;

use std::collections::BTreeMap;
use std::sync::Arc;

use muster_saipen::write::Operation;
use muster_secrets::Keys;

use super::Output;
use super::boundary::Boundary;
use super::typed::{Entry, tool};
use crate::Host;

pub(super) const PROMPT: &str = include_str!("prompt.md");
pub(super) const READING: [&str; 2] = ["saipen_status", "saipen_findings"];

pub trait ProjectWriter: Send + Sync {
    /// Blocks until the operation is committed or refused. Either text is for the model.
    fn perform(&self, operation: &Operation) -> Output;
}

struct Project {
    host: Host,
    variables: BTreeMap<String, String>,
    boundary: Arc<Boundary>,
    writer: Arc<dyn ProjectWriter>,
}

pub(super) fn tools(
    host: &Host,
    variables: &BTreeMap<String, String>,
    boundary: Arc<Boundary>,
    writer: Arc<dyn ProjectWriter>,
) -> Vec<Entry> {
    let project =
        &Arc::new(Project { host: host.clone(), variables: variables.clone(), boundary, writer });
    vec![
        tool(
            "saipen_status",
            "Show the project's phase, next action, tickets and latest log events.",
            project,
            reports::status,
        ),
        tool(
            "saipen_findings",
            "Check the project's SAIPEN files against the protocol.",
            project,
            reports::findings,
        ),
        tool(
            "saipen_ticket",
            "Add a ticket, or move one. start enters SCOUT; done closes it from SHIP.",
            project,
            changes::ticket,
        ),
        tool("saipen_phase", "Enter the next phase of the work.", project, changes::phase),
        tool(
            "saipen_checkpoint",
            "Log what was run and its result (RUN), or what was decided (DEC).",
            project,
            changes::checkpoint,
        ),
        tool(
            "saipen_wait",
            "Stop the project with a question for its owner. End your turn afterwards.",
            project,
            changes::wait,
        ),
    ]
}

impl Project {
    /// As one line, with secrets masked. The log is committed, and is never rewritten.
    fn fit_to_keep(&self, text: &str) -> String {
        let variables = self.host.variables.iter().chain(&self.variables);
        let keys = Keys::among(variables.map(|(name, value)| (name.as_str(), value.as_str())));
        keys.redact(text).split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
