//! Adding tickets and moving them about, short of working on them.

use super::claim::{active_ticket, owner_gate, refuse_live_claim};
use crate::format::board::Section;
use crate::format::phase::Phase;
use crate::plan::draft::board::Position;
use crate::plan::input::{collapse_whitespace, is_placeholder};
use crate::plan::{Draft, Manner, Outcome};
use crate::write::{Code, Operation, Refusal};

pub(in crate::plan) const MANUAL_PROOF: &str =
    "the change made by hand is reviewed and the project's checks pass";

pub(in crate::plan) fn add(
    draft: &mut Draft<'_>,
    text: &str,
    verify: &str,
    priority: &str,
    needs: &[String],
) -> Result<Outcome, Refusal> {
    needs.iter().try_for_each(|need| draft.ticket(need).map(drop))?;
    let (id, needs) = (draft.new_ticket_id(), needs.join(", "));
    let fields = [("needs", needs.as_str()), ("verify", verify)];
    let fields = &fields[usize::from(needs.is_empty())..];
    let position = top_of_todo(draft);
    draft.add_ticket(position, &id, &format!("[{priority}] {}", text.trim()), fields)?;
    draft.log("DEC", Some(&id), "ticket added via SAIOPS");
    draft.follow_the_pick()?;
    Ok(Outcome::new(Code::TicketAdded, format!("Added {id}.")).about(&id))
}

/// At the top a ticket becomes the pick, which STATE may not be able to follow.
fn top_of_todo(draft: &mut Draft<'_>) -> Position<'static> {
    if draft.manner != Manner::Minimal {
        return Position::Top(Section::Todo);
    }
    draft.note(
        "The ticket went to the end of TODO, because STATE names another as the next.".into(),
    );
    Position::End(Section::Todo)
}

pub(super) fn record(draft: &mut Draft<'_>, text: &str) -> Result<Outcome, Refusal> {
    let (id, text) = (draft.new_ticket_id(), collapse_whitespace(text));
    let verify = [("verify", MANUAL_PROOF)];
    draft.add_ticket(
        Position::End(Section::Todo),
        &id,
        &format!("[P2] Manual: {text}"),
        &verify,
    )?;
    draft.log("RUN", Some(&id), &manual_work_event(&text, draft.context.git_position.as_deref()));
    draft.follow_the_pick()?;
    Ok(Outcome::new(Code::Committed, format!("Recorded the work as {id}.")).about(&id))
}

pub(in crate::plan) fn manual_work_event(text: &str, git_position: Option<&str>) -> String {
    let position = git_position.map(|position| format!(" -- at {position}")).unwrap_or_default();
    format!("manual work recorded -- {}{position}", collapse_whitespace(text))
}

pub(super) fn block(draft: &mut Draft<'_>, id: &str, reason: &str) -> Result<Outcome, Refusal> {
    owner_gate(draft)?;
    let is_active = active_ticket(draft).is_some_and(|active| active.id == id);
    match draft.ticket(id)?.section {
        Some(Section::Done) => {
            let refusal = Code::IllegalTicketLifecycle
                .because(format!("{id} is done, so it cannot be blocked. Reopen it first."));
            return Err(refusal.try_instead(Operation::Reopen { ticket: id.into() }));
        }
        Some(Section::Blocked) => {
            return Err(Code::IllegalTicketLifecycle.because(format!("{id} is already blocked.")));
        }
        Some(Section::Doing) => refuse_live_claim(draft, draft.ticket(id)?)?,
        _ => {}
    }
    draft.set_ticket_field(id, "blocker", Some(reason))?;
    draft.move_ticket(id, Position::Top(Section::Blocked))?;
    let which = if is_active { " (active)" } else { "" };
    draft.log("DEC", Some(id), &format!("ticket block via SAIOPS{which} -- {}", reason.trim()));
    if is_active {
        super::phase::come_to_rest(draft)?;
    }
    settle(draft)?;
    Ok(Outcome::new(Code::Block, format!("Blocked {id}.")).about(id))
}

pub(super) fn unblock(draft: &mut Draft<'_>, id: &str, reason: &str) -> Result<Outcome, Refusal> {
    owner_gate(draft)?;
    if draft.ticket(id)?.section != Some(Section::Blocked) {
        return Err(Code::IllegalTicketLifecycle.because(format!("{id} is not blocked.")));
    }
    draft.set_ticket_field(id, "blocker", None)?;
    draft.set_ticket_field(id, "verify_attempts", None)?;
    make_fit_for_todo(draft, id)?;
    let position = top_of_todo(draft);
    draft.move_ticket(id, position)?;
    draft.log("DEC", Some(id), &format!("ticket unblock via SAIOPS -- {}", reason.trim()));
    forget_parking(draft)?;
    lift_project_block(draft)?;
    settle(draft)?;
    Ok(Outcome::new(Code::Unblock, format!("Unblocked {id}.")).about(id))
}

/// Drops what the protocol allows on a blocked or done ticket and not on an open one.
fn make_fit_for_todo(draft: &mut Draft<'_>, id: &str) -> Result<(), Refusal> {
    if draft.manner == Manner::Engine {
        return Ok(());
    }
    if draft.ticket(id)?.field("verify").is_some_and(is_placeholder) {
        draft.set_ticket_field(id, "verify", None)?;
        draft.note(format!("The `verify` of {id} was only a placeholder, and was dropped."));
    }
    // The tag marks a finding that nobody has vetted, and unblocking it is the vetting.
    draft.remove_tag(id, "[MARKHUNT]")
}

/// A project may be BLOCKED only while nothing can be worked on.
fn lift_project_block(draft: &mut Draft<'_>) -> Result<(), Refusal> {
    let is_blocked = draft.state().is_ok_and(|state| state.phase() == Some(Phase::Blocked));
    if !is_blocked
        || !draft.can_log()
        || draft.board()?.pick().is_none()
        || active_ticket(draft).is_some()
    {
        return Ok(());
    }
    super::phase::step(draft, Phase::Plan, None, "")?;
    draft.set_text("blocker", "none")?;
    draft.note("The project was blocked too, and has gone to PLAN now that there is work.".into());
    draft.route()
}

/// A jump from mid-work to DONE is legal only while the ticket that caused it stays blocked.
pub(super) fn forget_parking(draft: &mut Draft<'_>) -> Result<(), Refusal> {
    let Some(state) = draft
        .workspace
        .state
        .as_ref()
        .filter(|_| draft.manner != Manner::Engine && draft.can_log())
    else {
        return Ok(());
    };
    let origin = state.text("transition_from").and_then(Phase::parse);
    let is_parked = state.phase() == Some(Phase::Done)
        && origin.is_some_and(|origin| !origin.can_move_to(Phase::Done));
    if is_parked { draft.set_text("transition_from", "DONE") } else { Ok(()) }
}

/// With no task, the engine chooses the next action afresh. Elsewhere it is left if it still holds.
fn settle(draft: &mut Draft<'_>) -> Result<(), Refusal> {
    let has_no_task =
        draft.workspace.state.as_ref().is_some_and(|state| state.text("task") == Some("none"));
    let routes =
        draft.accepted && has_no_task && draft.can_log() && draft.manner != Manner::Minimal;
    if routes { draft.route() } else { draft.follow_the_pick() }
}

pub(super) fn reopen(draft: &mut Draft<'_>, id: &str) -> Result<Outcome, Refusal> {
    let (ticket, reason) = (id.to_owned(), String::new());
    let refuse = |cause: &str| Code::IllegalTicketLifecycle.because(format!("{id} {cause}."));
    match draft.ticket(id)?.section {
        Some(Section::Done) => {}
        Some(Section::Doing) => {
            let refusal = refuse("is started, and leaves DOING only by being finished or blocked");
            return Err(refusal.try_instead(Operation::Block { ticket, reason }));
        }
        Some(Section::Blocked) => {
            return Err(
                refuse("is blocked, not done").try_instead(Operation::Unblock { ticket, reason })
            );
        }
        _ => return Err(refuse("is already in TODO")),
    }
    make_fit_for_todo(draft, id)?;
    draft.move_ticket(id, Position::End(Section::Todo))?;
    draft.follow_the_pick()?;
    Ok(Outcome::new(Code::Committed, format!("Reopened {id}.")).about(id))
}

pub(super) fn reorder(
    draft: &mut Draft<'_>,
    id: &str,
    before: Option<&str>,
) -> Result<Outcome, Refusal> {
    let board = draft.board()?;
    let Some(section) = board.ticket(id).and_then(|ticket| ticket.section) else {
        return Ok(Outcome::new(
            Code::Noop,
            format!("{id} is not on the board, so nothing was moved."),
        ));
    };
    let before = before
        .filter(|other| board.ticket(other).is_some_and(|other| other.section == Some(section)));
    let follower = board
        .section(section)
        .skip_while(|ticket| ticket.id != id)
        .nth(1)
        .map(|ticket| ticket.id.as_str());
    if before == follower || before == Some(id) {
        return Ok(Outcome::new(Code::Noop, format!("{id} is already there.")).about(id));
    }
    draft.move_ticket(id, before.map_or(Position::End(section), Position::Before))?;
    draft.follow_the_pick()?;
    let place = before
        .map_or_else(|| format!("to the end of {section}"), |other| format!("before {other}"));
    Ok(Outcome::new(Code::Committed, format!("Moved {id} {place}.")).about(id))
}
