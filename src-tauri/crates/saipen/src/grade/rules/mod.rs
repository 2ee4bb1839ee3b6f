//! One module for each family of rules.

mod board;
pub(super) mod bookmark;
mod converge;
mod cross;
mod extra;
pub(super) mod fields;
mod files;
pub(super) mod git;
mod goal;
mod headings;
mod history;
mod ids;
mod log;
mod mentions;
mod needs;
mod next;
mod outbox;
mod state;
mod sub_board;
mod subs;
pub(super) mod ticket;
mod wording;

use std::borrow::Cow;

use super::Options;
use super::findings::Findings;
use super::policy::Policy;
use crate::Workspace;
use crate::format::state::State;
use crate::workspace::{BOARD_PATH, Document, STATE_PATH};
use bookmark::Bookmark;

pub(super) fn apply(
    workspace: &Workspace,
    options: &Options<'_>,
    policy: Policy,
    earlier: Option<&Bookmark>,
    out: &mut Findings,
) -> Bookmark {
    let board = legible(&workspace.board)
        .map(|document| board::check(document, policy, &mut out.file(BOARD_PATH)));
    let tickets = board.as_ref().map_or(&[][..], |checked| &checked.board.tickets);
    let mut bookmark = Bookmark::at_end_of(workspace, tickets, options.now, policy, earlier);
    let history = bookmark.report(out);
    if let Some(board) = &board {
        cross::check_closure(board, history, policy, &mut out.file(BOARD_PATH));
    }
    // Without the board or the whole log, nothing shows that no ticket was parked.
    let may_be_parked = board.is_none() || !history.is_whole || history.has_parked_ticket();
    let state = legible(&workspace.state).and_then(|document| {
        fields::check_frontmatter(document, &mut out.file(STATE_PATH));
        parsable(document, policy)
    });
    let board_is_cut_off = board.as_ref().is_some_and(|board| board.is_cut_off);
    if let Some(state) = &state {
        let board = board.as_ref().filter(|_| !board_is_cut_off);
        let file = &mut out.file(STATE_PATH);
        state::check(state, policy, may_be_parked, file);
        next::check_project(state, board, policy, file);
        cross::check(state, board, policy, file);
        cross::check_last_event(state, history, file);
        goal::check(state, history, policy, out);
        converge::check(state, history, options.repository, policy, out);
    }
    git::check(workspace, state.as_deref(), history, options.repository, out);
    extra::check(workspace, state.as_deref(), out);
    subs::check(workspace, options.repository, policy, out);
    files::check(workspace, board_is_cut_off, history, out);
    bookmark
}

/// A binary file is reported as such, and no other rule reads it.
fn legible<T>(document: &Option<Document<T>>) -> Option<&Document<T>> {
    document.as_ref().filter(|document| !document.text.looks_binary())
}

/// The state as the release that it is held to reads it.
fn parsable(state: &State, policy: Policy) -> Option<Cow<'_, State>> {
    state.problems.is_empty().then(|| match policy.lenient {
        true => Cow::Borrowed(state),
        false => Cow::Owned(state.with_single_quotes_kept()),
    })
}
