//! Whether STATE, BOARD and LOG tell the same story.

use super::board::Graded;
use super::fields::{self, line_of};
use super::history::History;
use super::next::{action, phase_ticket};
use crate::format::action::Action;
use crate::format::board::{Section, Ticket};
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::{is_ticket_id, ticket_ids};
use crate::grade::Generation;
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::policy::{Policy, SCHEMA};

fn other_owner<'a>(state: &State, ticket: &'a Ticket) -> Option<&'a str> {
    ticket.field("owner").filter(|owner| {
        !owner.is_empty() && state.text("agent").is_some_and(|agent| agent != *owner)
    })
}

/// The DOING ticket that an empty `task` should name.
pub(super) fn unadopted<'a>(state: &State, graded: &Graded<'a>) -> Option<&'a Ticket> {
    let is_idle = state.phase().is_some_and(Phase::has_ticket) && fields::says_none(state, "task");
    graded.section(Section::Doing).find(|ticket| is_idle && other_owner(state, ticket).is_none())
}

pub(super) fn check(
    state: &State,
    graded: &Graded<'_>,
    policy: Policy,
    out: &mut FileFindings<'_>,
) {
    let (board, phase) = (graded.board, state.phase());
    let is_ticket_phase = phase.is_some_and(Phase::has_ticket);
    let is_settled = |id: &&str| !graded.unsettled.contains(id);
    let (next, task_line) = (line_of(state, "next_action"), line_of(state, "task"));
    let top = if policy.protocol_8 { board.pick() } else { board.workable().next() };
    if let Some(top) = top.filter(|_| phase == Some(Phase::Blocked)) {
        out.raise(CrossBlockedWorkable, "phase").at(line_of(state, "phase")).say(format!(
            "The project is BLOCKED but {} could be worked on. Resume with it, or block it too.",
            top.id
        ));
    }
    if let Some(ticket) = unadopted(state, graded) {
        (out.raise(CrossTaskBehind, "task").at(task_line))
            .fixable_if(graded.section(Section::Doing).count() == 1)
            .say(format!("{0} is in DOING but `task` is empty. Set `task: {0}`.", ticket.id));
    }
    let task = fields::task(state).filter(|task| is_ticket_id(task));
    let is_unquoted = state.field("task").is_some_and(|field| field.raw.starts_with('T'));
    let astray = task.filter(is_settled).filter(|id| {
        (is_ticket_phase || is_unquoted && phase != Some(Phase::Done))
            && board.ticket(id).is_none_or(|ticket| ticket.section != Some(Section::Doing))
    });
    if let Some(id) = astray {
        out.raise(CrossTaskDoing, id).at(task_line).say(format!(
            "`task` is {id}, which is not in DOING. Move it there, or correct `task`."
        ));
    }
    let (named, picked) = match action(state) {
        Some(Action::Phase(rest)) => (ticket_ids(rest).next(), phase_ticket(rest).flatten()),
        Some(Action::Resume(rest)) => (ticket_ids(rest).next(), None),
        _ => (None, None),
    };
    if let (Some(named), Some(task)) = (named, fields::task(state))
        && is_ticket_phase
        && named != task
    {
        let task = crate::format::excerpt(task);
        return out
            .raise(CrossTaskNext, "next_action")
            .at(next)
            .say(format!("`task` is {task} but `next_action` names {named}. Make them agree."));
    }
    let Some(id) = picked.filter(is_settled).filter(|id| astray != Some(id)) else { return };
    let fault = match board.ticket(id) {
        None => "is not on the board",
        Some(ticket) if ticket.section == Some(Section::Done) => "is already DONE",
        Some(ticket)
            if ticket.section == Some(Section::Blocked) || ticket.field("blocker").is_some() =>
        {
            "is blocked"
        }
        Some(ticket) if !ticket.needs().all(|need| board.is_done(need)) => {
            // The board's own rules report a started ticket, and a need that is absent or malformed.
            let is_known = |need: &str| board.ticket(need).is_some();
            if ticket.section == Some(Section::Doing) || !ticket.needs().all(is_known) {
                return;
            }
            "needs a ticket that is not DONE"
        }
        Some(ticket) => {
            if let Some(owner) = other_owner(state, ticket).map(crate::format::excerpt) {
                out.raise(CrossPickForeign, id).at(next).say(format!("`next_action` names {id}, which {owner} owns. Take over the claim or pick another ticket."));
            } else if let Some(top) =
                top.filter(|top| top.id != id && board.section(Section::Doing).next().is_none())
            {
                out.raise(CrossPickTop, "next_action").at(next).say(format!(
                    "`next_action` names {id}, but {0} comes first. Name {0}, or reorder TODO.",
                    top.id
                ));
            }
            return;
        }
    };
    out.raise(CrossPickInvalid, id).at(next).say(format!(
        "`next_action` names {id}, which {fault}. Name a ticket that can be worked on."
    ));
}

pub(super) fn check_last_event(state: &State, history: &History<'_>, out: &mut FileFindings<'_>) {
    const KEY: &str = "last_event";
    let tail = history.tail;
    let found = match state.integer(KEY).and_then(|id| u64::try_from(id).ok()) {
        _ if !history.is_whole => return,
        Some(id) if id != tail && id > 0 && !history.stray_ids.contains(&id) => format!("is {id}"),
        None if state.field(KEY).is_none()
            && tail > 0
            && state.integer("schema_version") == Some(SCHEMA) =>
        {
            "is absent".to_owned()
        }
        _ => return,
    };
    out.raise(CrossLastEvent, KEY).at(line_of(state, KEY)).say(format!(
        "`last_event` {found} but the log's highest id is {tail}, so a checkpoint may have been cut short. Have the agent recover its state."
    ));
}

pub(super) fn check_closure(
    graded: &Graded<'_>,
    history: &History<'_>,
    policy: Policy,
    out: &mut FileFindings<'_>,
) {
    let is_hand_kept = policy.lenient && policy.generation == Generation::V7 && !history.has_op;
    for ticket in graded.section(Section::Done).filter(|ticket| !history.proves(&ticket.id, policy))
    {
        (out.raise(CrossClosure, &ticket.id).at(ticket.place.line))
            .warn_if(policy.legacy || policy.protocol_8 || is_hand_kept)
            .say(format_args!("{} is DONE, but the log shows no confident PASS after a `transition to VERIFY`. Reopen it if you doubt the work.", ticket.id));
    }
}
