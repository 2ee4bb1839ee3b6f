//! Whether an operation is Muster's to make.

use super::{needs_engine, operations};
use crate::Workspace;
use crate::core_fast;
use crate::format::action::Action;
use crate::format::board::{Claim, Section, Ticket};
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::plan::operations::claim::{CLAIM_LIFETIME, refuse_unless_next, refuse_unless_open};
use crate::plan::operations::{apply, claim::active_ticket};
use crate::plan::{Draft, Outcome};
use crate::write::{Code, Operation, Refusal};

/// A request that the engine is sure to refuse is refused here, so that nobody has to approve an
/// engine only to hear that.
pub(super) fn apply_if_native(
    draft: &mut Draft<'_>,
    operation: &Operation,
) -> Result<Outcome, Refusal> {
    use Operation::*;
    draft.state()?;
    // Editing STATE is how a count that is ahead of the log gets mended.
    if !matches!(operation, EditState { .. }) {
        draft.require_log()?;
    }
    let only_engine = |what| Err(needs_engine(format!("Under protocol 8 the engine {what}.")));
    match operation {
        EditState { .. } | Note { .. } | Reorder { .. } => apply(draft, operation),
        Seal => only_engine("seals the log. Ask the project's agent to do it"),
        Collect { .. } => only_engine("collects outboxes"),
        Resume { .. } => only_engine("lifts a wait"),
        Request { .. } => only_engine("records requests"),
        Recover | RecoverByEngine | Resolve { .. } => only_engine("recovers its own writes"),
        Phase { ticket, .. } | Checkpoint { ticket, .. } => {
            ticket.as_deref().map(|id| draft.ticket(id)).transpose()?;
            only_engine("changes phases and logs checkpoints")
        }
        Finish { ticket } => {
            // Short of SHIP both protocols refuse, and ours names the step that is missing.
            if !is_in_work(draft, ticket) || draft.state()?.shown("phase") != Some("SHIP".into()) {
                apply(draft, operation)?;
            }
            only_engine("finishes tickets")
        }
        Complete { ticket, .. } => {
            refuse_unless_completable(draft, ticket)?;
            only_engine("finishes tickets")
        }
        Start { ticket, explicit } => {
            refuse_unless_claimable(draft, ticket, *explicit)?;
            if draft.ticket(ticket)?.section == Some(Section::Doing) {
                return only_engine("decides who takes a ticket that is already in DOING");
            }
            if !reaches_scout(draft.state()?) {
                return only_engine("changes phases, and this one does not lead to SCOUT");
            }
            apply_unless_doubtful(draft, operation, Some(ticket))
        }
        Add { .. } | Record { .. } => {
            refuse_if_halted(draft.state()?, operation)?;
            apply_unless_doubtful(draft, operation, None)
        }
        Unblock { ticket, .. } => {
            refuse_if_halted(draft.state()?, operation)?;
            apply_unless_doubtful(draft, operation, Some(ticket))
        }
        Reopen { ticket } => {
            refuse_if_halted(draft.state()?, operation)?;
            if let Some(wait) = binding_wait(draft.state()?) {
                return Err(Code::WaitBlocked.because(wait + " Answer that first."));
            }
            apply_unless_doubtful(draft, operation, Some(ticket))
        }
        Block { ticket, .. } => apply_unless_doubtful(draft, operation, Some(ticket)),
    }
}

fn apply_unless_doubtful(
    draft: &mut Draft<'_>,
    operation: &Operation,
    id: Option<&str>,
) -> Result<Outcome, Refusal> {
    let row = id.map(|id| draft.ticket(id)).transpose()?;
    let wait =
        binding_wait(draft.state()?).filter(|_| !matches!(operation, Operation::Block { .. }));
    let is_unblock = matches!(operation, Operation::Unblock { .. });
    let doubt = wait
        .or_else(|| doubt_about_project(draft.before))
        .or_else(|| doubt_about_ticket(draft, row?))
        .or_else(|| doubt_about_blocker(row.filter(|_| is_unblock)?));
    let outcome = operations::apply(draft, operation)?;
    doubt.map_or(Ok(outcome), |doubt| Err(needs_engine(doubt)))
}

fn doubt_about_project(workspace: &Workspace) -> Option<String> {
    let state = workspace.state.as_ref()?;
    if state.field("attempt").is_some() {
        Some("An attempt is open, which only the engine can account for.".into())
    } else if state.text("continuation_authority") == Some("operator_persistent") {
        Some(
            "The project runs under a persistent goal, which only the engine can vouch for.".into(),
        )
    } else {
        let field = core_fast::unknown_field(workspace)?;
        Some(format!("The project has the field `{field}`, which Muster does not know."))
    }
}

fn doubt_about_ticket(draft: &Draft<'_>, ticket: &Ticket) -> Option<String> {
    const MARK: &str = "INVALID_INVOCATION";
    let (id, row) = (&ticket.id, &draft.board().ok()?.text[ticket.place.span.clone()]);
    let is_marked = row.contains(MARK)
        || draft.events().any(|event| event.ticket == Some(id) && event.text.contains(MARK));
    is_marked.then(|| format!("{id} has an {MARK} against it, which only the engine can weigh."))
}

fn doubt_about_blocker(ticket: &Ticket) -> Option<String> {
    const OPERATORS: [&str; 4] =
        ["WAIT_USER", "OPERATOR_REQUIRED", "VENDOR_ACCEPTANCE", "LIVE_VENDOR"];
    let id = &ticket.id;
    let mut keys = ticket.fields.iter().map(|(key, _)| key);
    if let Some(key) = keys.find(|key| *key == "blocked_on" || key.starts_with("external_")) {
        return Some(format!("{id} has `{key}`, so only the engine can unblock it."));
    }
    let blocker = ticket.field("blocker")?.to_uppercase();
    OPERATORS.iter().any(|word| blocker.contains(word)).then(|| {
        format!("{id} waits for the operator, so the engine unblocks it, and only if your reason says `authorized by operator`.")
    })
}

fn refuse_if_halted(state: &State, operation: &Operation) -> Result<(), Refusal> {
    let message = match state.real_blocker() {
        Some(blocker) => format!("The project is halted by its blocker: {blocker}"),
        None if state.phase() == Some(Phase::Blocked) => "The project's phase is BLOCKED.".into(),
        None => return Ok(()),
    };
    let refusal = Code::WaitBlocked.because(message);
    Err(match as_request(operation) {
        Some(request) => refusal.try_instead(request),
        None => refusal,
    })
}

/// What a brake lets through in place of this operation.
pub(super) fn as_request(operation: &Operation) -> Option<Operation> {
    let Operation::Add { text, verify, priority, .. } = operation.clone() else { return None };
    Some(Operation::Request { text, verify, priority })
}

fn binding_wait(state: &State) -> Option<String> {
    let Action::Wait(wait) = Action::parse(state.text("next_action")?)? else { return None };
    let is_exempt = wait.category.unwrap_or(wait.body).eq_ignore_ascii_case("init");
    (!is_exempt).then(|| format!("The project is waiting ({}).", wait.body))
}

pub(super) fn reaches_scout(state: &State) -> bool {
    state.phase().is_some_and(|phase| phase.can_move_to(Phase::Scout))
}

fn is_in_work(draft: &Draft<'_>, id: &str) -> bool {
    active_ticket(draft).is_some_and(|active| active.id == id)
        && draft.state().ok().and_then(|state| state.phase()).is_some_and(Phase::has_ticket)
}

fn refuse_unless_claimable(draft: &Draft<'_>, id: &str, explicit: bool) -> Result<(), Refusal> {
    let ticket = draft.ticket(id)?;
    refuse_unless_open(ticket)?;
    refuse_if_halted(draft.state()?, &Operation::Start { ticket: id.into(), explicit })?;
    if ticket.section == Some(Section::Doing) {
        return refuse_bound_claim(draft, ticket);
    }
    let reserved = draft.board()?.reserved().filter(|reserved| reserved.id != id);
    refuse_unless_next(draft, ticket, explicit || reserved.is_some())?;
    reserved.map_or(Ok(()), |Ticket { id: first, .. }| {
        Err(Code::ContinuationReserved
            .because(format!("Blocked work is waiting for {first}, so that comes before {id}."))
            .try_instead(Operation::Start { ticket: first.clone(), explicit: true }))
    })
}

/// Claiming it again would erase the binding to the agent's session.
fn refuse_bound_claim(draft: &Draft<'_>, ticket: &Ticket) -> Result<(), Refusal> {
    match (ticket.claim(), ticket.field("claim_session")) {
        (Claim::Held { owner, since }, Some(_))
            if draft.context.now.duration_since(since) < CLAIM_LIFETIME =>
        {
            let id = &ticket.id;
            Err(Code::TicketNotWorkable.because(format!("{owner} is working on {id} right now.")))
        }
        _ => Ok(()),
    }
}

/// The engine takes one step at a time, so what is known to stop the last is said before the first.
fn refuse_unless_completable(draft: &Draft<'_>, id: &str) -> Result<(), Refusal> {
    if !is_in_work(draft, id) {
        refuse_unless_claimable(draft, id, true)?;
    }
    if draft.ticket(id)?.field("verify").is_none_or(str::is_empty) {
        return Err(Code::IncompleteTicket
            .because(format!("{id} has no `verify`, which a done ticket needs. Add one first.")));
    }
    Ok(())
}
