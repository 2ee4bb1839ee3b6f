//! Keeping STATE in step with a changed board, whoever changed it.

use muster_files::Text;
use serde_json::json;

use crate::Workspace;
use crate::format::action::Action;
use crate::format::board::{Board, Section};
use crate::journal::{Role, Target, Transaction};
use crate::plan::{Context, Draft, Failures, Manner, Naming};
use crate::workspace::{BOARD_PATH, Document, STATE_PATH};
use crate::write::Refusal;

const GOAL_BLOCKED: &str = "GOAL_BLOCKED";

pub(super) fn follow_board(draft: &mut Draft<'_>) -> Result<(), Refusal> {
    let (Some(board), Ok(state)) = (&draft.workspace.board, draft.state()) else { return Ok(()) };
    if draft.before.board.as_ref().is_some_and(|before| *before.text == *board.text) {
        return Ok(());
    }
    let is_waiting =
        matches!(state.text("next_action").and_then(Action::parse), Some(Action::Wait(_)));
    let is_idle = state.text("task").is_none_or(|task| task == "none") && !is_waiting;
    let is_stuck = board.section(Section::Doing).chain(board.workable()).next().is_none()
        && board.section(Section::Blocked).any(|row| row.field("blocker_scope") == Some("goal"));
    let said_stuck = state.text("stop_reason") == Some(GOAL_BLOCKED);
    if is_idle {
        draft.route()?;
    }
    if is_stuck {
        draft.set_text("stop_reason", GOAL_BLOCKED)?;
    } else if said_stuck {
        draft.set("stop_reason", None)?;
    }
    if draft.before.state.as_ref().map(|before| &before.text) != Some(&draft.state()?.text) {
        draft.set_text("updated", &draft.now())?;
    }
    Ok(())
}

/// For a board that was saved whole: adds STATE to the write if that has to follow, and can.
pub(crate) fn follow_saved_board(
    workspace: &Workspace,
    transaction: &mut Transaction,
    context: &Context,
) -> Result<(), Refusal> {
    let target = |path| transaction.targets.iter().find(|target| target.path == path);
    let saved = target(BOARD_PATH).and_then(|board| board.after.clone());
    let (Some(saved), None, Some(before)) = (saved, target(STATE_PATH), &workspace.state) else {
        return Ok(());
    };
    let naming = Naming::new("route", "route", json!({}), context);
    let mut draft = Draft::new(workspace, Manner::Gentle, false, &naming, context);
    draft.workspace.board = Some(Document::new(BOARD_PATH, Text::decode(saved), Board::parse));
    let unrouted = draft.workspace.clone();
    follow_board(&mut draft)?;
    let after = draft.workspace.state.as_ref().filter(|after| after.text != before.text);
    let is_no_worse =
        || Failures::of(&unrouted, context.now).refuse_new(&draft.workspace, context.now).is_ok();
    if let Some(after) = after.filter(|_| is_no_worse()) {
        transaction.reads.retain(|(path, _)| path != STATE_PATH);
        transaction.targets.push(Target {
            path: STATE_PATH.into(),
            role: Role::State,
            before: Some(before.text.bytes().into()),
            after: Some(after.text.bytes().into()),
        });
    }
    Ok(())
}
