//! Answering a project that waits for its owner.

use super::claim::active_ticket;
use super::phase::step;
use crate::format::action::Action;
use crate::format::phase::Phase;
use crate::format::state::Value;
use crate::plan::input::collapse_whitespace;
use crate::plan::route::tripped_valve;
use crate::plan::{Draft, Outcome};
use crate::write::{Code, Refusal};

/// The log keeps the answer for good, and the note brings it before the next agent.
pub(super) fn resume(draft: &mut Draft<'_>, answer: &str) -> Result<Outcome, Refusal> {
    let state = draft.state()?.parsed.clone();
    draft.require_log()?;
    let is_waiting =
        matches!(state.text("next_action").and_then(Action::parse), Some(Action::Wait(_)));
    let is_blocked = state.phase() == Some(Phase::Blocked);
    if !is_waiting && !is_blocked && state.real_blocker().is_none() {
        return Ok(Outcome::new(Code::Noop, "The project is not waiting for an answer."));
    }

    let answer = collapse_whitespace(answer);
    let active = active_ticket(draft).map(|ticket| ticket.id.clone());
    draft.log("DEC", active.as_deref(), &format!("owner answered -- {answer}"));
    let earlier_note = state.text("human_note").filter(|note| !note.is_empty());
    draft.set_text(
        "human_note",
        &earlier_note.map_or(answer.clone(), |note| format!("{note}; {answer}")),
    )?;
    if tripped_valve(&state).is_some() {
        let counters = ["goal_waves", "goal_tickets"];
        let resets = counters.map(|key| format!("{key} {}->0", state.integer(key).unwrap_or(0)));
        draft.log("DEC", None, &format!("goal reauthorized -- {}", resets.join(", ")));
        counters.iter().try_for_each(|key| draft.set(key, Some(Value::Integer(0))))?;
    }
    if is_blocked {
        step(
            draft,
            if active.is_some() { Phase::Scout } else { Phase::Plan },
            active.as_deref(),
            "",
        )?;
    }
    if state.real_blocker().is_some() {
        draft.set_text("blocker", "none")?;
    }
    match (draft.state()?.phase().filter(|phase| phase.has_ticket()), &active) {
        (Some(phase), Some(id)) => draft.set_text("next_action", &format!("PHASE {phase} {id}"))?,
        _ => {
            draft.set_text("next_action", "saipen continue")?;
            draft.route()?;
        }
    }
    Ok(Outcome::new(Code::Committed, "Answered. The next agent will go on from there."))
}
