//! The rules that bind every write, judged on its bytes, so that a repair or a saved file is held
//! to them as an operation is. Only what the write adds or changes is judged.

use std::collections::HashSet;

use muster_files::{Text, lines};

use super::input::refuse_hidden_field;
use super::needs_engine;
use crate::Workspace;
use crate::format::board::{Board, Section, Ticket};
use crate::format::excerpt;
use crate::format::log::{self, Event};
use crate::format::state::State;
use crate::journal::Transaction;
use crate::plan::draft::require_whole_log;
use crate::workspace::{BOARD_PATH, LOG_PATH, STATE_PATH};
use crate::write::{Code, Refusal};

const MAX_EVENT_BYTES: usize = 1024;
const MAX_TICKET_CHARACTERS: usize = 1200;

/// The floor is the newest event that has a receipt. Events above it were made by hand, and a
/// write on top of them would hide that from the engine.
pub(crate) fn refuse_above_floor(
    workspace: &Workspace,
    receipts: &HashSet<String>,
) -> Result<(), Refusal> {
    let (mut floor, mut last) = (None, None);
    for event in history(workspace) {
        last = Some((event.id, event.op.is_some_and(|id| receipts.contains(id))));
        floor = last.filter(|(_, has_receipt)| *has_receipt).or(floor);
    }
    match (floor, last) {
        (Some((floor, _)), Some((last, false))) => {
            Err(Code::UnauthorizedLifecycleWrite.because(format!(
                "The log runs to E-{last}, but nothing after E-{floor} has a receipt. A write by Muster would hide that from the project's engine."
            )))
        }
        _ => Ok(()),
    }
}

fn history(workspace: &Workspace) -> impl Iterator<Item = Event<'_>> {
    workspace.logs().flat_map(|file| log::events(&file.text))
}

pub(crate) fn admit(before: &Workspace, transaction: &Transaction) -> Result<(), Refusal> {
    let is_engines = |path: &str| {
        let path = path.to_lowercase();
        path.starts_with(".saipen/recovery/")
            && ["settled-index", "log-detail", "board-compaction", "conformance"]
                .into_iter()
                .chain(["board-terminal.json"])
                .any(|name| path.split('/').nth(2) == Some(name))
    };
    if let Some(target) = transaction.targets.iter().find(|target| is_engines(&target.path)) {
        return Err(refuse(format!("Only the project's engine writes {}.", target.path)));
    }
    let new_text = |path| {
        let target = transaction.targets.iter().find(|target| target.path == path)?;
        Some(Text::decode(target.after.clone().unwrap_or_default()))
    };
    let [log, board, state] = [LOG_PATH, BOARD_PATH, STATE_PATH].map(new_text);
    check_agent(before, state.as_deref(), board.as_deref())?;
    if let Some(log) = &log {
        check_events(before, log, &transaction.op_id)?;
    }
    let Some(board) = board else { return Ok(()) };
    if log.is_none() && state.is_none() {
        require_whole_log(before)?;
    }
    check_board(before, &board, log.as_deref().unwrap_or_default())
}

fn refuse(message: String) -> Refusal {
    Code::ValidationFailed.because(message)
}

fn check_events(before: &Workspace, after: &str, op_id: &str) -> Result<(), Refusal> {
    let known: HashSet<_> = history(before).map(|event| event.line.text).collect();
    for event in log::events(after).filter(|event| !known.contains(event.line.text)) {
        let (id, size) = (event.id, event.line.text.len());
        if event.op != Some(op_id) || !is_registered(op_id) {
            return Err(refuse(format!(
                "E-{id} would have no receipt, which locks a protocol-8 engine out. Log it as a checkpoint instead."
            )));
        } else if size > MAX_EVENT_BYTES {
            return Err(needs_engine(format!(
                "The event would take {size} bytes. Shorten the text: past {MAX_EVENT_BYTES}, only the engine can store it."
            )));
        }
    }
    let old_gaps: HashSet<_> = before.log.iter().flat_map(|log| gaps(&log.text)).collect();
    gaps(after).find(|gap| !old_gaps.contains(gap)).map_or(Ok(()), |(from, to)| {
        Err(refuse(format!(
            "{LOG_PATH} would jump from E-{from} to E-{to}, and protocol 8 allows no gap. What lies between must stay, as well-formed events."
        )))
    })
}

fn gaps(text: &str) -> impl Iterator<Item = (u64, u64)> {
    let ids = || log::events(text).map(|event| event.id);
    ids().zip(ids().skip(1)).filter(|(from, to)| to.checked_sub(1) != Some(*from))
}

/// The active ticket's owner, if that is not STATE's agent.
fn other_owner<'a>(state: Option<&State>, board: Option<&'a Board>) -> Option<&'a str> {
    let active = board?.ticket(state?.text("task")?)?;
    let owner = active.field("owner").filter(|_| active.section == Some(Section::Doing));
    owner.filter(|owner| state.and_then(|state| state.text("agent")) != Some(owner))
}

fn check_agent(
    before: &Workspace,
    state: Option<&str>,
    board: Option<&str>,
) -> Result<(), Refusal> {
    let (old_state, old_board) = (before.state.as_deref(), before.board.as_deref());
    let (state, board) = (state.map(State::parse), board.map(Board::parse));
    match other_owner(state.as_ref().or(old_state), board.as_ref().or(old_board)) {
        Some(owner) if other_owner(old_state, old_board).is_none() => Err(refuse(format!(
            "Under protocol 8, STATE's `agent` must be {owner}, who owns the active ticket."
        ))),
        _ => Ok(()),
    }
}

fn is_registered(op_id: &str) -> bool {
    let digits = op_id.strip_prefix("ticket-").or_else(|| op_id.strip_prefix("claim-"));
    digits.is_some_and(|digits| crate::format::is_hex(digits, 32))
}

fn check_board(before: &Workspace, after: &str, new_log: &str) -> Result<(), Refusal> {
    let old = before.board.as_ref();
    let known: HashSet<_> =
        old.iter().flat_map(|old| lines(&old.text)).map(|line| line.text.trim()).collect();
    let board = Board::parse(after);
    let is_open = |ticket: &Ticket| matches!(ticket.section, Some(Section::Todo | Section::Doing));
    for ticket in &board.tickets {
        let (id, row) = (ticket.id.as_str(), after[ticket.place.span.clone()].trim());
        let earlier = old.and_then(|old| old.ticket(id));
        if !known.contains(row) {
            check_row(ticket, row, earlier)?;
        }
        let opens = ticket.defect.is_none() && is_open(ticket) && !earlier.is_some_and(is_open);
        let mut events = history(before).chain(log::events(new_log));
        // A board that is being restored from nothing has no earlier state to hold it against.
        if opens && old.is_some() && !events.any(|event| event.ticket == Some(id)) {
            return Err(refuse(format!(
                "No event names {id}, so protocol 8 does not allow it in TODO or DOING. Add it as a new ticket."
            )));
        }
    }
    let is_in_section = |number| {
        let above = board.headings.iter().rfind(|heading| heading.place.line <= number);
        above.is_some_and(|heading| heading.section.is_some() && heading.place.line < number)
    };
    let mut new = lines(after).filter(|line| !line.is_blank() && !known.contains(line.text.trim()));
    match new.find(|line| !line.text.trim().starts_with("- [") && is_in_section(line.number)) {
        Some(line) => Err(refuse(format!(
            "Under protocol 8 the board's sections hold only tickets, and `{}` is not one.",
            excerpt(line.text)
        ))),
        None => Ok(()),
    }
}

fn check_row(ticket: &Ticket, row: &str, earlier: Option<&Ticket>) -> Result<(), Refusal> {
    fn texts(ticket: &Ticket) -> impl Iterator<Item = &str> {
        let values = ticket.fields.iter().map(|(_, value)| value.as_str());
        values.chain([ticket.priority_and_title().1])
    }
    let is_new = |text: &&str| !earlier.into_iter().flat_map(texts).any(|old| old == *text);
    texts(ticket).filter(is_new).try_for_each(refuse_hidden_field)?;
    let (id, length) = (&ticket.id, row.chars().count());
    if earlier.unwrap_or(ticket).field("detail_ref").is_some() {
        Err(needs_engine(format!("{id} has a `detail_ref`, so only the engine can change it.")))
    } else if length > MAX_TICKET_CHARACTERS {
        Err(needs_engine(format!(
            "The line of {id} would have {length} characters. Shorten the text: past {MAX_TICKET_CHARACTERS}, only the engine can store it."
        )))
    } else {
        Ok(())
    }
}
