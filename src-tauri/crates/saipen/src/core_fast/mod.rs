//! The check that the protocol's engine makes of a workspace before and after it writes.
//!
//! It is narrower than grading, and all or nothing: only the first reason is given.

mod board;
mod history;
mod state;

use crate::Workspace;
use crate::format::board::{Board, Claim, Section};
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::{excerpt, is_ticket_id};
use crate::workspace::{BOARD_PATH, Document, LOG_PATH, STATE_PATH};

type Checked = Result<(), String>;

macro_rules! require {
    ($holds:expr, $($reason:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($reason)+));
        }
    };
}
use require;

/// Whether release 7.225.0 would accept the workspace, its `saipen_home` aside. One marked as
/// protocol 8 may have that protocol's fields, and is held to its rules for history.
pub fn check(workspace: &Workspace) -> Result<(), String> {
    let state = plain(workspace, &workspace.state, STATE_PATH)?;
    let board = plain(workspace, &workspace.board, BOARD_PATH)?;
    let log = plain(workspace, &workspace.log, LOG_PATH)?;
    let protocol_8 = state.integer("saipen_version") == Some(8);
    let state = if protocol_8 { state.parsed.clone() } else { state.with_single_quotes_kept() };

    let phase = state::check(&state, protocol_8).map_err(|why| format!("In STATE.md, {why}."))?;
    board::check(board, protocol_8).map_err(|why| format!("In BOARD.md, {why}."))?;
    history::check(workspace, log, &state, board, protocol_8).map_err(|why| why + ".")?;
    binding(&state, phase, board, protocol_8).map_err(|why| why + ".")
}

/// A field of STATE or of a ticket that no release known to us defines.
pub(crate) fn unknown_field(workspace: &Workspace) -> Option<&str> {
    let of_state = workspace.state.iter().flat_map(|state| &state.fields).map(|field| &field.key);
    let tickets = workspace.board.iter().flat_map(|board| board.well_formed());
    let of_tickets = tickets.flat_map(|ticket| &ticket.fields).map(|(key, _)| key);
    let mut unknown = (of_state.filter(|key| !state::is_known(key)))
        .chain(of_tickets.filter(|key| !board::is_known(key, true)));
    unknown.next().map(String::as_str)
}

fn plain<'a, T>(
    workspace: &Workspace,
    document: &'a Option<Document<T>>,
    path: &str,
) -> Result<&'a Document<T>, String> {
    let Some(document) = document else {
        let unread = workspace.unread.iter().find(|unread| unread.path == path);
        let cause = unread.map_or("does not exist".into(), |unread| unread.cause.to_string());
        return Err(format!("{path} {cause}."));
    };
    require!(document.text.is_plain_utf8(), "{path} is not UTF-8 without a byte order mark.");
    Ok(document)
}

/// STATE and BOARD must agree on what is being worked on.
fn binding(state: &State, phase: Phase, board: &Board, protocol_8: bool) -> Checked {
    let text = |key| state.text(key).unwrap_or_default();
    let (task, agent) = (text("task"), text("agent"));
    let doing = board.section(Section::Doing).next();
    let owner = doing.and_then(|ticket| ticket.field("owner")).filter(|owner| !owner.is_empty());
    if !phase.has_ticket() {
        let is_half_claimed = doing.is_some_and(|ticket| ticket.claim() == Claim::Invalid);
        require!(!is_half_claimed, "The DOING ticket needs both an owner and a UTC claim_time");
        require!(
            matches!(task, "none" | ""),
            "The phase is {phase} but `task` is still `{}`",
            excerpt(task)
        );
        require!(owner != Some(agent), "The phase is {phase} but {agent} holds a DOING ticket");
        return Ok(());
    }
    let Some(id) = doing.map(|ticket| ticket.id.as_str()) else {
        return Err(format!("The phase is {phase} but no ticket is in DOING"));
    };
    require!(task == id, "`task` is `{}` but the ticket in DOING is {id}", excerpt(task));
    let action = text("next_action").strip_prefix("PHASE ").unwrap_or_default();
    if let Some(named) = action.split_whitespace().nth(1).filter(|word| is_ticket_id(word)) {
        require!(named == id, "`next_action` names {named} but the ticket in DOING is {id}");
    }
    if let Some(owner) = owner.filter(|_| protocol_8) {
        require!(owner == agent, "`agent` is {agent} but {id} belongs to {owner}");
    }
    Ok(())
}

/// Whether `key` is one of the words in `list`.
fn is_listed(list: &str, key: &str) -> bool {
    list.split(' ').any(|word| word == key)
}
