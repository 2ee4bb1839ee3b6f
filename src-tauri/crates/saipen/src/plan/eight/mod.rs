//! Protocol 8: which writes Muster makes itself, how they differ from protocol 7's, and what the
//! project's own engine is asked for the rest.

mod admit;
mod delegation;
mod gate;
mod input;
mod operations;
mod route;

pub(crate) use admit::{admit, refuse_above_floor};
pub use delegation::{Delegation, delegation};
pub(super) use operations::claim_remark;
pub(crate) use route::follow_saved_board;

use super::{Context, Draft, Naming, Outcome, Plan, try_manners};
use crate::Workspace;
use crate::write::{Code, Operation, Refusal};

pub(crate) fn applies(workspace: &Workspace) -> bool {
    match workspace.state.as_ref().and_then(|state| state.shown("saipen_version")) {
        Some(version) if !version.is_empty() => version.split('.').next() == Some("8"),
        _ => workspace.protocol_version.as_ref().is_some_and(|release| release.starts_with("8.")),
    }
}

pub(super) fn plan(
    workspace: &Workspace,
    operation: &Operation,
    context: &Context,
) -> Result<Plan, Refusal> {
    if let Operation::Resume { answer } = operation {
        let earlier = workspace.state.as_ref().and_then(|state| state.text("human_note"));
        let earlier = earlier.filter(|note| !note.is_empty());
        let text = earlier.map_or(answer.clone(), |note| format!("{note}; {answer}"));
        let mut noted = plan(workspace, &Operation::Note { text: Some(text) }, context)?;
        let note =
            "Under protocol 8 only an agent lifts a wait, so your answer was left as its note.";
        noted.outcome.notes.push(note.into());
        return Ok(noted);
    }
    let (operation, note) = input::masked(operation);
    input::check(&operation)?;
    let mut naming = super::operations::naming(workspace, &operation, context);
    if matches!(operation, Operation::Record { .. }) {
        naming.operation = "ticket_add";
    }
    let mut plan =
        decide(workspace, &naming, context, |draft| gate::apply_if_native(draft, &operation))?;
    plan.outcome.notes.extend(note);
    Ok(plan)
}

pub(super) fn decide(
    workspace: &Workspace,
    naming: &Naming,
    context: &Context,
    edit: impl Fn(&mut Draft<'_>) -> Result<Outcome, Refusal>,
) -> Result<Plan, Refusal> {
    // STATE's agent must stay the owner of the active ticket.
    let context = Context { agent: None, ..context.clone() };
    let mut plan = try_manners(workspace, naming, &context, |draft| {
        let outcome = edit(draft)?;
        route::follow_board(draft)?;
        Ok(outcome)
    })?;
    if let Some(transaction) = &mut plan.transaction {
        transaction.receipt_stays_in_ops = true;
        admit(workspace, transaction)?;
    }
    Ok(plan)
}

/// The caller may follow this refusal with [`delegation`].
fn needs_engine(reason: impl Into<String>) -> Refusal {
    Code::EngineRequired.because(reason)
}
