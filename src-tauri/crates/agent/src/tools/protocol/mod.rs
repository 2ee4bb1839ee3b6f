//! The SAIPEN tools. Every change goes through the journaled writer, which refuses a malformed result.
//!
//! `muster mcp` offers the same requests and reports to other agents.

pub mod changes;
pub mod reports;

use std::collections::BTreeMap;
use std::sync::Arc;

use muster_saipen::write::Operation;
use muster_secrets::Keys;

use super::boundary::Boundary;
use super::typed::{Entry, heed, tool};
use super::{Call, Output};
use crate::Host;
use crate::permissions::Category;
use changes::Planned;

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
            |project, input| project.change(changes::ticket, input),
        ),
        tool("saipen_phase", "Enter the next phase of the work.", project, |project, input| {
            project.change(changes::phase, input)
        }),
        tool(
            "saipen_checkpoint",
            "Log what was run and its result (RUN), or what was decided (DEC).",
            project,
            |project, input| project.change(changes::checkpoint, input),
        ),
        tool(
            "saipen_wait",
            "Stop the project with a question for its owner. End your turn afterwards.",
            project,
            |project, input| project.change(changes::wait, input),
        ),
    ]
}

impl Project {
    fn change<Input>(
        self: Arc<Self>,
        plan: fn(&Keys, Input) -> Result<Planned, String>,
        input: Input,
    ) -> Result<Call, String> {
        let variables = self.host.variables.iter().chain(&self.variables);
        let keys = Keys::among(variables.map(|(name, value)| (name.as_str(), value.as_str())));
        let Planned { summary, operation } = plan(&keys, input)?;
        Ok(Call::blocking(Category::Protocol, summary, move |cancel| {
            let operation = operation(&self.host.root);
            heed(cancel)?;
            self.writer.perform(&operation)
        }))
    }
}
