//! One module for each family of rules.

mod board;
mod cross;
mod extra;
pub(super) mod fields;
mod file;
pub(super) mod git;
mod goal;
mod history;
mod log;
mod needs;
mod next;
mod state;
mod sub;
pub(super) mod ticket;

use std::borrow::Cow;

use super::Options;
use super::findings::Findings;
use super::policy::Policy;
use crate::Workspace;
use crate::format::state::State;
use crate::workspace::{BOARD_PATH, Document, STATE_PATH};

/// Returns the number of well-formed events.
pub(super) fn apply(
    workspace: &Workspace,
    options: &Options<'_>,
    policy: Policy,
    out: &mut Findings,
) -> usize {
    file::check(workspace, out);
    let board = legible(&workspace.board).map(|board| board::check(board, policy, out));
    let history = log::check(workspace, options, policy, out);
    let state = legible(&workspace.state)
        .and_then(|state| parsed(state, policy, &mut out.file(STATE_PATH)));
    if let Some(state) = &state {
        let out = &mut out.file(STATE_PATH);
        let may_be_parked = board.as_ref().is_none_or(|board| history.has_parked(board.board));
        state::check(state, policy, may_be_parked, out);
        next::check(state, policy, out);
        next::check_phase_fit(state, board.as_ref(), out);
        goal::check(state, &history, policy, out);
        goal::check_converge(state, &history, options.repository, policy, out);
        cross::check_last_event(state, &history, out);
        if let Some(board) = &board {
            cross::check(state, board, policy, out);
        }
    }
    if let Some(board) = board.as_ref().filter(|_| history.is_sound) {
        cross::check_closure(board, &history, policy, &mut out.file(BOARD_PATH));
    }
    git::check(workspace, state.as_deref(), options.repository, out);
    extra::check(workspace, state.as_deref(), out);
    sub::check(workspace, options.repository, policy, out);
    history.events
}

/// A binary file is one finding, and no other rule looks inside it.
fn legible<T>(document: &Option<Document<T>>) -> Option<&Document<T>> {
    document.as_ref().filter(|document| !document.text.looks_binary())
}

/// The state as the baseline reads it, or a finding that says why it cannot.
fn parsed<'a>(
    state: &'a State,
    policy: Policy,
    out: &mut super::findings::FileFindings<'_>,
) -> Option<Cow<'a, State>> {
    fields::check_frontmatter(state, out);
    state.problems.is_empty().then(|| {
        if policy.lenient {
            Cow::Borrowed(state)
        } else {
            Cow::Owned(state.with_single_quotes_kept())
        }
    })
}
