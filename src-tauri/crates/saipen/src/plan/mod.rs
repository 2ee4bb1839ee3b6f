//! Deciding a write: from a workspace and an operation to the exact new bytes. No I/O, no clock.
//!
//! A workspace that the protocol's engine accepts gets the engine's bytes. Most real ones are not
//! accepted, and get the smallest edit that adds no failure to those that they already have.

pub(crate) mod draft;
pub(crate) mod eight;
mod failures;
mod init;
pub(crate) mod input;
mod operations;
mod route;

use jiff::Timestamp;
use serde_json::Value;

use crate::grade::NEWEST_MAJOR;
use crate::journal::{Transaction, payload_hash};
use crate::write::{Code, Operation, Refusal};
use crate::{Workspace, core_fast};
pub(crate) use draft::{Draft, Manner};
pub use eight::{Delegation, delegation};
pub(crate) use failures::Failures;
pub(crate) use init::STYLE_OF_7_225;
pub use init::{Setup, init};
pub(crate) use operations::{seal, typed};
pub(crate) use route::valve_wait;

/// What a plan needs from outside the workspace.
#[derive(Clone, Debug)]
pub struct Context {
    pub now: Timestamp,
    /// 32 random hex digits, for the operation's id.
    pub nonce: String,
    /// Used if the workspace has no lineage yet.
    pub fresh_lineage: String,
    /// It had one, and `IDENTITY.md` no longer gives it. A second must never be made.
    pub lineage_is_lost: bool,
    /// Whom to act as. With `None`, the agent that STATE names: under any other name, that
    /// agent's next command would no longer own its ticket.
    pub agent: Option<String>,
    /// The journal's token for `.saipen/logs`.
    pub logs_token: String,
    /// Where git stands, for the record of manual work: `3c1c4e5 (2 dirty files)`.
    pub git_position: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub outcome: Outcome,
    /// `None` when there is nothing to write.
    pub transaction: Option<Transaction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub code: Code,
    pub message: String,
    pub ticket: Option<String>,
    /// The first event logged.
    pub event: Option<u64>,
    /// What was left alone, and why.
    pub notes: Vec<String>,
}

impl Outcome {
    pub(crate) fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), ticket: None, event: None, notes: Vec::new() }
    }

    pub(crate) fn about(self, ticket: &str) -> Self {
        Self { ticket: Some(ticket.to_owned()), ..self }
    }
}

/// How an operation names itself in the journal.
#[derive(Clone, Debug)]
pub(crate) struct Naming {
    pub operation: &'static str,
    pub op_id: String,
    pub payload_hash: String,
}

impl Naming {
    /// `request` is what the protocol hashes, less the operation's name.
    pub fn new(
        operation: &'static str,
        id_prefix: &str,
        mut request: Value,
        context: &Context,
    ) -> Self {
        request["operation"] = operation.into();
        Self {
            operation,
            op_id: format!("{id_prefix}-{}", context.nonce),
            payload_hash: payload_hash(&request),
        }
    }
}

pub fn plan(
    workspace: &Workspace,
    operation: &Operation,
    context: &Context,
) -> Result<Plan, Refusal> {
    input::check(operation)?;
    if eight::applies(workspace) {
        return eight::plan(workspace, operation, context);
    }
    let naming = operations::naming(workspace, operation, context);
    decide(workspace, &naming, context, |draft| operations::apply(draft, operation))
}

/// Tries `edit` in each manner that suits the workspace, and keeps the first result that leaves
/// it no worse than it was.
pub(crate) fn decide(
    workspace: &Workspace,
    naming: &Naming,
    context: &Context,
    edit: impl Fn(&mut Draft<'_>) -> Result<Outcome, Refusal>,
) -> Result<Plan, Refusal> {
    refuse_if_too_new(workspace)?;
    if eight::applies(workspace) {
        return eight::decide(workspace, naming, context, edit);
    }
    try_manners(workspace, naming, context, edit)
}

fn try_manners(
    workspace: &Workspace,
    naming: &Naming,
    context: &Context,
    edit: impl Fn(&mut Draft<'_>) -> Result<Outcome, Refusal>,
) -> Result<Plan, Refusal> {
    let accepted = core_fast::check(workspace).is_ok();
    let known = Failures::of(workspace, context.now);
    // The outer error refuses the operation; the inner one, only this way of writing it.
    let attempt = |manner| -> Result<Result<Plan, Refusal>, Refusal> {
        let mut draft = Draft::new(workspace, manner, accepted, naming, context);
        let outcome = edit(&mut draft)?;
        draft.close()?;
        let no_worse = known.refuse_new(&draft.workspace, context.now);
        let no_worse = no_worse
            .and_then(|()| if accepted { stays_accepted(&draft.workspace) } else { Ok(()) });
        Ok(no_worse.map(|()| draft.into_plan(outcome)))
    };
    if accepted
        && !context.lineage_is_lost
        && let Ok(plan) = attempt(Manner::Engine)?
    {
        return Ok(plan);
    }
    attempt(Manner::Gentle)?.or_else(|refusal| attempt(Manner::Minimal)?.map_err(|_| refusal))
}

fn stays_accepted(after: &Workspace) -> Result<(), Refusal> {
    core_fast::check(after).map_err(|cause| {
        Code::ValidationFailed.because(format!(
            "After this, the protocol's own tools would refuse the project: {cause}"
        ))
    })
}

pub(crate) fn refuse_if_too_new(workspace: &Workspace) -> Result<(), Refusal> {
    match workspace.state.as_ref().and_then(|state| state.major_version()) {
        Some(version) if version > NEWEST_MAJOR => Err(Code::ReadOnly
            .because(format!("This project uses SAIPEN {version}. Muster writes up to version {NEWEST_MAJOR}, so it is read-only here."))),
        _ => Ok(()),
    }
}
