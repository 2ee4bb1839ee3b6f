//! Whether STATE, BOARD and LOG tell the same story.

use super::board::CheckedBoard;
use super::fields::{self, line_of};
use super::history::History;
use super::next;
use crate::format::action::Action;
use crate::format::board::{Section, Ticket};
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::{excerpt, is_ticket_id, ticket_ids};
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::policy::{Policy, SCHEMA};
use crate::grade::words::some_of;

pub(super) fn check(
    state: &State,
    board: Option<&CheckedBoard<'_>>,
    policy: Policy,
    out: &mut FileFindings<'_>,
) {
    let ticket_phase = state.phase().filter(|phase| phase.has_ticket());
    if let Some(phase) = ticket_phase.filter(|_| fields::says_none(state, "task")) {
        check_taskless(state, phase, board, out);
    }
    let action = next::action(state);
    let named = match action {
        Some(Action::Phase(words)) if next::phase_fault(words).is_some() => None,
        Some(Action::Phase(words) | Action::Resume(words)) => ticket_ids(words).next(),
        _ => None,
    };
    let task = fields::task(state).filter(|task| is_ticket_id(task));
    let is_task_wrong =
        task.zip(board).is_some_and(|(task, board)| check_task(state, task, board, out));
    if let (Some(task), Some(named), Some(phase)) = (task, named, ticket_phase)
        && task != named
        && !is_task_wrong
    {
        return next::raise(CrossTaskNext, state, out).say(format!(
            "{phase} is working on {task}, but `next_action` names {named}. Name {task} until it is finished or blocked."
        ));
    }
    let Some(checked) = board else { return };
    let pick = || match policy.protocol_8 {
        true => checked.board.pick(),
        false => checked.board.workable().next(),
    };
    if let (Some(named), Some(Action::Phase(_))) = (named, action)
        && !checked.doubts(named)
        && !(is_task_wrong && task == Some(named))
    {
        check_pick(state, named, pick(), checked, out);
    }
    if state.phase() == Some(Phase::Blocked)
        && let Some(Ticket { id, .. }) = pick().filter(|ticket| !checked.doubts(&ticket.id))
    {
        out.raise(CrossBlockedWorkable, "phase").at(line_of(state, "phase")).say(format!(
            "The whole project is BLOCKED though {id} could be worked on. Go on with it, or block it too."
        ));
    }
}

fn check_taskless(
    state: &State,
    phase: Phase,
    board: Option<&CheckedBoard<'_>>,
    out: &mut FileFindings<'_>,
) {
    let is_ours = |ticket: &&Ticket| foreign_owner(state, ticket).is_none();
    let doing = board.into_iter().flat_map(|board| board.trusted_in(Section::Doing));
    let ours: Vec<_> = doing.filter(is_ours).map(|ticket| ticket.id.as_str()).collect();
    let line = line_of(state, "task");
    let is_declared = |action: &str| action.contains("ticket-less maintenance");
    if let Some(id) = ours.first() {
        out.raise(CrossTaskBehind, "task")
            .at(line)
            .fixable_if(ours.len() == 1)
            .say(format!("{id} is in DOING but `task` names no ticket. Set `task: {id}`."));
    } else if !state.text("next_action").is_some_and(is_declared) {
        out.raise(StateTaskless, "task").at(line).say(format!(
            "{phase} works on a ticket and `task` names none. Name it, or say `ticket-less maintenance` in `next_action`."
        ));
    }
}

/// Whether the task is wrong.
fn check_task(
    state: &State,
    task: &str,
    checked: &CheckedBoard<'_>,
    out: &mut FileFindings<'_>,
) -> bool {
    let section = checked.board.ticket(task).and_then(|ticket| ticket.section);
    let is_quoted = state.field("task").is_some_and(|field| field.raw != task);
    match state.phase() {
        _ if section == Some(Section::Doing) || checked.doubts(task) => return false,
        // `state.done-task` has said so.
        Some(Phase::Done) => return true,
        phase if is_quoted && !phase.is_some_and(Phase::has_ticket) => return false,
        _ => {}
    }
    let place = section.map_or("not on the board".to_owned(), |section| format!("in {section}"));
    let advice = match some_of(checked.trusted_in(Section::Doing).map(|t| t.id.as_str())) {
        doing if doing.is_empty() => "Move it to DOING, or set `task: none`".to_owned(),
        doing => format!("DOING holds {doing}; make the two agree"),
    };
    out.raise(CrossTaskDoing, task)
        .at(line_of(state, "task"))
        .say(format!("`task` is {task}, which is {place}. {advice}."));
    true
}

fn check_pick(
    state: &State,
    named: &str,
    top: Option<&Ticket>,
    checked: &CheckedBoard<'_>,
    out: &mut FileFindings<'_>,
) {
    let (board, line) = (checked.board, line_of(state, "next_action"));
    let is_idle =
        board.section(Section::Doing).next().is_none() && !checked.doubts_section(Section::Doing);
    let top = top.map(|top| top.id.as_str()).filter(|top| is_idle && !checked.doubts(top));
    let mut invalid = |fault: &str| {
        let other = top.unwrap_or("a ticket that can be worked on");
        out.raise(CrossPickInvalid, named)
            .at(line)
            .say(format!("`next_action` names {named}, which {fault}. Name {other} instead."));
    };
    let Some(ticket) = board.ticket(named) else { return invalid("is not on the board") };
    let is_open = |need: &&str| !board.is_done(need);
    let is_real = |need: &&str| board.ticket(need).is_some() && !checked.doubts(need);
    match (ticket.section, ticket.needs().filter(is_open).find(is_real)) {
        (Some(Section::Done), _) => return invalid("is already DONE"),
        (Some(Section::Blocked), _) => return invalid("is BLOCKED"),
        (Some(Section::Todo), Some(need)) if need != named => {
            return invalid(&format!("still waits for {need}"));
        }
        _ => {}
    }
    // Each of these is a failure on the ticket's own line.
    let is_reported = ticket.checkbox != Some(' ')
        || ticket.field("blocker").is_some()
        || ticket.needs().any(|need| is_open(&need));
    if let Some(owner) = foreign_owner(state, ticket) {
        out.raise(CrossPickForeign, named).at(line).say(format!(
            "`next_action` names {named}, which `{}` has claimed, not this project's `agent`. Take the claim over or name another ticket.",
            excerpt(owner)
        ));
    } else if let Some(top) = top.filter(|top| *top != named && !is_reported) {
        next::raise(CrossPickTop, state, out).say(format!(
            "`next_action` names {named}, but {top} comes first on the board. Name {top}, or reorder TODO."
        ));
    }
}

fn foreign_owner<'a>(state: &State, ticket: &'a Ticket) -> Option<&'a str> {
    let agent = state.text("agent")?;
    ticket.field("owner").filter(|owner| !owner.is_empty() && *owner != agent)
}

pub(super) fn check_last_event(state: &State, history: &History, out: &mut FileFindings<'_>) {
    let (tail, field) = (history.tail, state.field("last_event"));
    let stated = state.integer("last_event").and_then(|id| u64::try_from(id).ok());
    let message = match stated.filter(|stated| *stated > 0) {
        _ if !history.is_whole => return,
        None if field.is_none() && tail > 0 && state.integer("schema_version") == Some(SCHEMA) => {
            format!("`last_event` is required once the log has events. The newest is E-{tail}.")
        }
        Some(stated) if stated < tail => format!(
            "`last_event` is {stated} but the log runs to E-{tail}, so this state is out of date. Have the agent rebuild it from the log."
        ),
        Some(stated) if stated > tail && !history.may_have_lost(stated) => format!(
            "`last_event` is {stated} but the log's highest id is {tail}, so events were lost or never written. Restore the log, or have the agent rebuild this state."
        ),
        _ => return,
    };
    out.raise(CrossLastEvent, "last_event").at(line_of(state, "last_event")).say(message);
}

pub(super) fn check_closure(
    checked: &CheckedBoard<'_>,
    history: &History,
    policy: Policy,
    out: &mut FileFindings<'_>,
) {
    if !history.is_sound {
        return;
    }
    let is_mild = policy.legacy || policy.protocol_8 || policy.lenient && !history.has_operations;
    for Ticket { id, place, .. } in checked.trusted_in(Section::Done) {
        if let Some(lack) = history.lack_of_evidence(id) {
            out.raise(CrossClosure, id).at(place.line).warn_if(is_mild).say(format_args!(
                "{id} is DONE, but {lack}. Reopen it if you doubt that it was checked."
            ));
        }
    }
}
