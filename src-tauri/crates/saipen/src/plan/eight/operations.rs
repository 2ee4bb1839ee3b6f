//! What protocol 8 adds to each operation that Muster makes itself.

use crate::format::board::{Board, Section, Ticket};
use crate::format::phase::Phase;
use crate::format::ticket_ids;
use crate::plan::input::collapse_whitespace;
use crate::plan::operations::claim::active_ticket;
use crate::plan::operations::tickets::{MANUAL_PROOF, add, manual_work_event};
use crate::plan::{Draft, Outcome, operations};
use crate::write::{Code, Operation, Refusal};

const SESSION_FIELDS: &str = "claim_session claim_run claim_generation";
const CLOSURE_FIELDS: &str = "closure_mode closure_cohort closure_paths implementation_delta \
    implementation_source superseded_by supersession_evidence supersession_authority \
    invalidation_evidence external_evidence resolution_reason external_authority \
    external_implementation publication_state owner claim_time";

pub(super) fn apply(draft: &mut Draft<'_>, operation: &Operation) -> Result<Outcome, Refusal> {
    use Operation::*;
    let was_active = active_ticket(draft).map(|active| active.id.clone());
    match operation {
        Record { text } => return record(draft, text),
        Reopen { ticket } => refuse_unless_plain(draft.board()?, draft.ticket(ticket)?)?,
        _ => {}
    }
    let outcome = operations::apply(draft, operation)?;
    match operation {
        Start { ticket, .. } => remove(draft, ticket, SESSION_FIELDS)?,
        Block { ticket, .. } => {
            draft.set_ticket_field(ticket, "blocker_scope", Some("ticket"))?;
            if was_active.as_ref() != Some(ticket) {
                forget_origin(draft)?;
            }
        }
        Unblock { ticket, .. } => {
            remove(draft, ticket, "blocker_scope retry_not_before")?;
            forget_origin(draft)?;
        }
        Reopen { ticket } => {
            remove(draft, ticket, CLOSURE_FIELDS)?;
            remove(draft, ticket, SESSION_FIELDS)?;
        }
        _ => {}
    }
    Ok(outcome)
}

fn remove(draft: &mut Draft<'_>, id: &str, keys: &str) -> Result<(), Refusal> {
    for key in keys.split(' ') {
        if draft.ticket(id)?.field(key).is_some() {
            draft.set_ticket_field(id, key, None)?;
        }
    }
    Ok(())
}

/// The event before this one explained the jump to DONE, and is no longer the last.
fn forget_origin(draft: &mut Draft<'_>) -> Result<(), Refusal> {
    let state = draft.state()?;
    let origin = state.text("transition_from").and_then(Phase::parse);
    if state.phase() == Some(Phase::Done) && origin.is_some_and(Phase::has_ticket) {
        draft.set_text("transition_from", "DONE")?;
    }
    Ok(())
}

/// What a claim's event adds when it passes over the pick.
pub(in crate::plan) fn claim_remark(draft: &Draft<'_>, id: &str) -> Option<String> {
    let board = draft.before.board.as_ref().filter(|_| super::applies(draft.before))?;
    let pick = board.pick().filter(|pick| pick.id != id)?;
    Some(format!(" -- EXPLICIT claim over PICK-01: topmost workable was {}", pick.id))
}

pub(super) fn manual_title(text: &str) -> String {
    format!("Manual: {}", collapse_whitespace(text))
}

fn record(draft: &mut Draft<'_>, text: &str) -> Result<Outcome, Refusal> {
    let id = add(draft, &manual_title(text), MANUAL_PROOF, "P2", &[])?.ticket.unwrap_or_default();
    let event = manual_work_event(text, draft.context.git_position.as_deref());
    draft.log("RUN", Some(&id), &event);
    Ok(Outcome::new(Code::Committed, format!("Recorded the work as {id}.")).about(&id))
}

/// Other records rest on some closures, and the engine has no way to take those back.
fn refuse_unless_plain(board: &Board, ticket: &Ticket) -> Result<(), Refusal> {
    let id = ticket.id.as_str();
    let rests_on_it = |other: &&Ticket| {
        let values = ["superseded_by", "implementation_source"].map(|key| other.field(key));
        other.id != id && values.into_iter().flatten().flat_map(ticket_ids).any(|named| named == id)
    };
    let needs_it = |other: &&Ticket| other.needs().any(|need| need == id);
    let obstacle = if ticket.section != Some(Section::Done) {
        return Ok(());
    } else if let Some(mode) = ticket.field("closure_mode").filter(|mode| *mode != "own_patch") {
        format!("it was closed as {mode}")
    } else if ticket.field("source_receipts").is_some() {
        "it closed a recorded request".into()
    } else if ticket.field("detail_ref").is_some() {
        "the engine keeps its details elsewhere".into()
    } else if let Some(other) = board.tickets.iter().find(rests_on_it) {
        format!("the closure of {} rests on it", other.id)
    } else if let Some(other) = board.section(Section::Doing).find(needs_it) {
        format!("{} is in DOING and needs it", other.id)
    } else {
        return Ok(());
    };
    let (priority, title) = ticket.priority_and_title();
    Err(Code::IllegalTicketLifecycle
        .because(format!("{id} cannot be reopened: {obstacle}. Add a follow-up ticket instead."))
        .try_instead(Operation::Add {
            text: format!("Follow up {id}: {title}"),
            verify: String::new(),
            priority: format!("P{}", priority.unwrap_or(2)),
            needs: Vec::new(),
        }))
}
