//! Moving between phases, and logging along the way.

use super::claim::{active_ticket, owner_gate, renew};
use crate::format::board::Section;
use crate::format::evidence::is_proven;
use crate::format::is_ticket_id;
use crate::format::phase::Phase;
use crate::format::state::Value;
use crate::plan::draft::NewEvent;
use crate::plan::route::tripped_valve;
use crate::plan::{Draft, Manner, Outcome};
use crate::write::{Code, Operation, Refusal};

pub(super) fn change(
    draft: &mut Draft<'_>,
    name: &str,
    ticket: Option<&str>,
    reason: &str,
) -> Result<Outcome, Refusal> {
    let current = draft.state()?.phase();
    draft.require_log()?;
    owner_gate(draft)?;
    let next = Phase::parse(&name.to_uppercase()).ok_or_else(|| {
        Code::IllegalTransition
            .because(format!("{name} is not a phase. The phases are {}.", names(&Phase::ALL)))
    })?;
    refuse_unless_edge(current, next, ticket).map_err(|refusal| {
        // With no ticket started, the way into the ticket phases is to start one.
        let is_idle = next.has_ticket() && active_ticket(draft).is_none();
        let start = ticket_to_work(draft, next, ticket).err().filter(|_| is_idle);
        Refusal { remedy: start.and_then(|start| start.remedy).or(refusal.remedy), ..refusal }
    })?;
    let id = if next.has_ticket() { Some(ticket_to_work(draft, next, ticket)?) } else { None };
    if let Some(active) =
        active_ticket(draft).filter(|_| id.is_none() && current.is_some_and(Phase::has_ticket))
    {
        let ticket = active.id.clone();
        let refusal = Code::ValidationFailed.because(format!(
            "{ticket} is still in DOING. Finish or block it before going to {next}."
        ));
        let step = if next == Phase::Done {
            Operation::Finish { ticket }
        } else {
            Operation::Block { ticket, reason: reason.into() }
        };
        return Err(refusal.try_instead(step));
    }
    if let Some(id) =
        id.as_deref().filter(|_| (current, next) == (Some(Phase::Verify), Phase::Review))
    {
        require_evidence(draft, id)?;
    }
    if next == Phase::Blocked && draft.manner != Manner::Engine && !reason.trim().is_empty() {
        draft.set_text("blocker", reason.trim())?;
    }
    step(draft, next, id.as_deref(), reason)?;
    renew(draft)?;
    Ok(Outcome { ticket: id, ..Outcome::new(Code::Transitioned, format!("Moved to {next}.")) })
}

fn names(phases: &[Phase]) -> String {
    phases.iter().map(|phase| phase.name()).collect::<Vec<_>>().join(", ")
}

fn refuse_unless_edge(
    current: Option<Phase>,
    next: Phase,
    ticket: Option<&str>,
) -> Result<(), Refusal> {
    // A phase that cannot be read has only the edges that every phase has, as INIT does.
    let from = current.unwrap_or(Phase::Init);
    if from.can_move_to(next) {
        return Ok(());
    }
    let onward = from.successors();
    let message = match current {
        Some(_) => format!("{from} does not lead to {next}. It leads to {}.", names(onward)),
        None => {
            format!("STATE names no known phase, so it cannot lead to {next}. Go to PLAN first.")
        }
    };
    let step = Operation::Phase {
        phase: onward[0].name().into(),
        ticket: ticket.map(Into::into),
        reason: String::new(),
    };
    Err(Code::IllegalTransition.because(message).try_instead(step))
}

fn ticket_to_work(draft: &Draft<'_>, phase: Phase, asked: Option<&str>) -> Result<String, Refusal> {
    asked.map(|id| draft.ticket(id)).transpose()?;
    match (active_ticket(draft), asked) {
        (Some(active), Some(id)) if active.id != id => Err(Code::ActiveTicketMismatch
            .because(format!("The ticket being worked on is {}, not {id}.", active.id))),
        (Some(active), _) => Ok(active.id.clone()),
        (None, _) => {
            let board = draft.board()?;
            let refusal = Code::ActiveTicketMismatch
                .because(format!("{phase} is a step in working a ticket, and none is started."));
            let candidate = board
                .section(Section::Doing)
                .next()
                .or_else(|| board.pick())
                .map(|ticket| ticket.id.as_str());
            Err(match asked.or(candidate) {
                Some(id) => {
                    refusal.try_instead(Operation::Start { ticket: id.into(), explicit: true })
                }
                None => refusal,
            })
        }
    }
}

pub(super) fn require_evidence(draft: &Draft<'_>, id: &str) -> Result<(), Refusal> {
    if is_proven(draft.events(), id) {
        return Ok(());
    }
    let message = format!(
        "The log has no proof that {id} passed since it last entered VERIFY. Log a RUN event with `PASS` and `conf: high`, or verify it yourself."
    );
    Err(Code::IncompleteTicket
        .because(message)
        .try_instead(Operation::Complete { ticket: id.into(), verification: String::new() }))
}

/// One legal move: its event, its fields, and the goal counter that it raises.
pub(super) fn step(
    draft: &mut Draft<'_>,
    next: Phase,
    ticket: Option<&str>,
    reason: &str,
) -> Result<(), Refusal> {
    let state = draft.state()?;
    let counter = match (state.phase(), next) {
        _ if state.text("execution_intent") != Some("goal") => None,
        (Some(Phase::Verify), Phase::Review) => Some("goal_tickets"),
        (Some(Phase::Hunt), Phase::Add) => Some("goal_waves"),
        _ => None,
    };
    let raised = counter.and_then(|key| Some((key, state.integer(key)?)));
    let reason = Some(reason.trim())
        .filter(|reason| !reason.is_empty())
        .map(|reason| format!(" -- {reason}"));
    draft.log("RUN", ticket, &format!("transition to {next}{}", reason.unwrap_or_default()));
    if let Some((key, count)) = raised {
        let next_count = count.saturating_add(1);
        draft.log_event(&NewEvent {
            kind: "DEC",
            text: &format!("{key} {count}->{next_count}"),
            ticket: None,
            anonymous: true,
        });
        draft.set(key, Some(Value::Integer(next_count)))?;
    }
    enter(draft, next, ticket)
}

/// Sets STATE's fields for a phase. With no event to account for it, STATE is left alone.
pub(super) fn enter(
    draft: &mut Draft<'_>,
    next: Phase,
    ticket: Option<&str>,
) -> Result<(), Refusal> {
    let Some(state) = draft.workspace.state.as_ref().filter(|_| draft.can_log()) else {
        return Ok(());
    };
    let (current, as_engine) = (state.phase(), draft.manner == Manner::Engine);
    let action = tripped_valve(state).unwrap_or_else(|| {
        format!("PHASE {next} {}", ticket.unwrap_or_default()).trim_end().into()
    });
    draft.set_text("phase", next.name())?;
    if ticket.is_some() || next == Phase::Done || !as_engine {
        draft.set_text("task", ticket.unwrap_or("none"))?;
    }
    if current == Some(Phase::Blocked) && next != Phase::Blocked && !as_engine {
        draft.set_text("blocker", "none")?;
    }
    draft.set_text("next_action", &action)?;
    draft.set_text("transition_from", current.unwrap_or(next).name())
}

/// Goes to DONE once the active ticket has left DOING. A wait is its owner's to lift, so it stays.
pub(super) fn come_to_rest(draft: &mut Draft<'_>) -> Result<(), Refusal> {
    let Some(state) = draft.workspace.state.as_ref().filter(|_| draft.can_log()) else {
        return Ok(());
    };
    let wait =
        state.text("next_action").filter(|action| action.starts_with("WAIT:")).map(str::to_owned);
    let origin = state.phase();
    enter(draft, Phase::Done, None)?;
    // Parking is legal only with an engine's marked event behind it.
    if !draft.marks_events() && !origin.is_some_and(|origin| origin.can_move_to(Phase::Done)) {
        draft.set_text("transition_from", "DONE")?;
    }
    draft.set_text("next_action", wait.as_deref().unwrap_or("saipen continue"))?;
    draft.route()
}

pub(super) fn checkpoint(
    draft: &mut Draft<'_>,
    kind: &str,
    text: &str,
    ticket: Option<&str>,
) -> Result<Outcome, Refusal> {
    draft.require_log()?;
    owner_gate(draft)?;
    if let Some(id) = ticket {
        if !is_ticket_id(id) {
            return Err(
                Code::ValidationFailed.because(format!("{id:?} is not a ticket id such as T-12."))
            );
        }
        draft.ticket(id)?;
    }
    draft.log(kind, ticket, text);
    if draft.manner != Manner::Engine
        && draft
            .ticket(ticket.unwrap_or_default())
            .is_ok_and(|t| t.section == Some(Section::Blocked))
    {
        super::tickets::forget_parking(draft)?;
    }
    renew(draft)?;
    Ok(Outcome { ticket: ticket.map(Into::into), ..Outcome::new(Code::Checkpointed, "Logged.") })
}
