//! Each operation, as edits to a draft.

pub(super) mod claim;
mod finish;
mod phase;
mod resume;
mod seal;
mod state;
pub(super) mod tickets;

use serde_json::json;

use super::draft::board::escape;
use super::draft::{USER, acting_agent};
use super::{Context, Draft, Naming, Outcome};
use crate::Workspace;
use crate::write::{Code, Operation, Refusal};
pub(crate) use seal::seal;
pub(crate) use state::typed;

pub(super) fn apply(draft: &mut Draft<'_>, operation: &Operation) -> Result<Outcome, Refusal> {
    use Operation::*;
    match operation {
        Add { text, verify, priority, needs } => tickets::add(draft, text, verify, priority, needs),
        Record { text } => tickets::record(draft, text),
        Block { ticket, reason } => tickets::block(draft, ticket, reason),
        Unblock { ticket, reason } => tickets::unblock(draft, ticket, reason),
        Reopen { ticket } => tickets::reopen(draft, ticket),
        Reorder { ticket, before } => tickets::reorder(draft, ticket, before.as_deref()),
        Start { ticket, explicit } => claim::start(draft, ticket, *explicit),
        Phase { phase, ticket, reason } => phase::change(draft, phase, ticket.as_deref(), reason),
        Checkpoint { kind, text, ticket } => {
            phase::checkpoint(draft, kind, text, ticket.as_deref())
        }
        Finish { ticket } => finish::finish(draft, ticket),
        Complete { ticket, verification } => finish::complete(draft, ticket, verification),
        EditState { fields } => state::edit(draft, fields),
        Note { text } => state::note(draft, text.as_deref()),
        Resume { answer } => resume::resume(draft, answer),
        Seal => seal::seal(draft),
        Request { .. } | RecoverByEngine => {
            Err(Code::ValidationFailed.because("Only a project on protocol 8 has this operation."))
        }
        Collect { .. } | Recover | Resolve { .. } => Err(Code::ValidationFailed
            .because("This operation needs more than the workspace's text to be planned.")),
    }
}

/// The names and request shapes are those of the tool that introduced each operation, so that
/// other tools know our receipts.
pub(super) fn naming(workspace: &Workspace, operation: &Operation, context: &Context) -> Naming {
    use Operation::*;
    let agent = acting_agent(workspace, context).unwrap_or(USER);
    let (name, prefix, request) = match operation {
        Add { text, priority, needs, .. } => (
            "ticket_add",
            "ticket",
            json!({"priority": priority, "description": escape(text), "needs": needs}),
        ),
        Start { ticket, explicit } => {
            let mut request = json!({"ticket": ticket, "agent": agent, "explicit": explicit});
            if let Some(kind) = claim::kind_in_doing(workspace, ticket, agent) {
                request[kind] = true.into();
            }
            ("claim", "claim", request)
        }
        Phase { phase, ticket, .. } => (
            "transition",
            "transition",
            json!({"destination": phase, "ticket": ticket, "agent": agent}),
        ),
        Checkpoint { kind, text, ticket } => (
            "checkpoint",
            "checkpoint",
            json!({"taxonomy": kind, "ticket": ticket, "description": text}),
        ),
        Block { ticket, .. } => {
            ("ticket_move", "ticket", json!({"action": "block", "ticket": ticket}))
        }
        Unblock { ticket, .. } => {
            ("ticket_move", "ticket", json!({"action": "unblock", "ticket": ticket}))
        }
        Finish { ticket } | Complete { ticket, .. } => {
            ("finish", "finish", json!({"ticket": ticket}))
        }
        Record { text } => ("viewer-manual-work", "ticket", json!({"description": text})),
        Resume { answer } => ("resume", "checkpoint", json!({"answer": answer})),
        Reopen { ticket } => ("viewer-reopen", "viewer-reopen", json!({"ticket": ticket})),
        Reorder { .. } => ("viewer-board", "viewer-board", json!({})),
        EditState { .. } | Note { .. } => ("viewer-state", "viewer-state", json!({})),
        Seal | Collect { .. } | Request { .. } | Recover | RecoverByEngine | Resolve { .. } => {
            ("seal", "seal", json!({}))
        }
    };
    Naming::new(name, prefix, request, context)
}
