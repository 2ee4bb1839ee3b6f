//! The rules of protocol 8 that depend on what `recovery/` holds.

use muster_files::read_bytes;

use super::writer::ownership;
use super::{Code, Operation, Refusal, Resolution};
use crate::Workspace;
use crate::journal::{self, Ownership, Transaction};
use crate::plan::{Context, eight, refuse_if_too_new};
use crate::workspace::UnfinishedJournal;

/// Holds any planner's transaction to the later engines' rules.
pub(super) fn conform(
    workspace: &Workspace,
    transaction: &mut Transaction,
    context: &Context,
) -> Result<(), Refusal> {
    if ownership(workspace) == Ownership::Any {
        return Ok(());
    }
    transaction.receipt_stays_in_ops = true;
    if transaction.targets.iter().any(|target| target.path.starts_with(".saipen/")) {
        eight::refuse_above_floor(workspace, &journal::receipt_ids(&workspace.root))?;
    }
    // An undo puts back bytes that were there, and must add nothing to them.
    if eight::applies(workspace) && transaction.operation != crate::repair::UNDO {
        eight::admit(workspace, transaction)?;
        eight::follow_saved_board(workspace, transaction, context)?;
    }
    Ok(())
}

/// The interrupted writes that are the engine's to finish. A damaged one is nobody's.
fn foreign(workspace: &Workspace) -> impl Iterator<Item = &UnfinishedJournal> {
    let is_foreign = |journal: &&UnfinishedJournal| {
        let path = workspace.root.join(&journal.record_path);
        let record = crate::format::json_or_null(&read_bytes(&path).unwrap_or_default());
        let is_continued = ["progress.json", "append.intent.json"]
            .iter()
            .any(|name| path.with_file_name(name).exists());
        record["receipt_metadata"]["writer"] != journal::WRITER || is_continued
    };
    (workspace.unfinished_journals.iter())
        .filter(|journal| journal.status.is_some() && ownership(workspace) == Ownership::OnlyOurs)
        .filter(is_foreign)
}

pub(super) fn refuse_foreign_journals(workspace: &Workspace) -> Result<(), Refusal> {
    let Some(UnfinishedJournal { id, status, .. }) = foreign(workspace).next() else {
        return Ok(());
    };
    let (what, step) = if status.as_deref() == Some("CONFLICT") {
        let step = Operation::Resolve { journal: id.clone(), resolution: Resolution::AcceptLive };
        ("It is in conflict: look over the files, then have the engine resolve it.", step)
    } else {
        (
            "The engine can recover it, and may repair STATE and BOARD too.",
            Operation::RecoverByEngine,
        )
    };
    Err(Code::RecoveryRequired
        .because(format!("The project's own engine left the write {id} unfinished. {what}"))
        .try_instead(step))
}

pub(super) fn refuse_if_foreign(workspace: &Workspace, id: &str) -> Result<(), Refusal> {
    if foreign(workspace).any(|journal| journal.id == id) {
        return Err(recovery_by_engine(workspace));
    }
    Ok(())
}

/// The refusal that has the caller delegate a recovery, where one can be.
pub(super) fn recovery_by_engine(workspace: &Workspace) -> Refusal {
    match (refuse_if_too_new(workspace), ownership(workspace)) {
        (Err(refusal), _) => refusal,
        (_, Ownership::OnlyOurs) => {
            Code::EngineRequired.because("The project's engine settles its own writes.")
        }
        (_, Ownership::Any) => Code::ValidationFailed
            .because("Muster recovers this project's writes itself.")
            .try_instead(Operation::Recover),
    }
}
