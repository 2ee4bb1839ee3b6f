//! The commands of `ui/src/api/changes.ts`.

use std::path::PathBuf;

use muster_app::Result;
use muster_app::changes::{ChangeDiff, Changes, CommitResult, Selection};
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn changes(handle: AppHandle, root: PathBuf) -> Result<Option<Changes>> {
    call(handle, move |app| app.changes(&root)).await
}

#[command]
pub async fn change_diff(
    handle: AppHandle,
    root: PathBuf,
    path: String,
    reveal: bool,
) -> Result<Option<ChangeDiff>> {
    call(handle, move |app| app.change_diff(&root, &path, reveal)).await
}

#[command]
pub async fn commit_changes(
    handle: AppHandle,
    root: PathBuf,
    selection: Selection,
    message: String,
) -> Result<CommitResult> {
    call(handle, move |app| app.commit_changes(&root, &selection, &message)).await
}

#[command]
pub async fn revert_changes(handle: AppHandle, root: PathBuf, selection: Selection) -> Result<()> {
    call(handle, move |app| app.revert_changes(&root, &selection)).await
}

#[command]
pub async fn too_large_to_keep(
    handle: AppHandle,
    root: PathBuf,
    selection: Selection,
) -> Result<Vec<String>> {
    call(handle, move |app| app.too_large_to_keep(&root, &selection)).await
}

#[command]
pub async fn delete_untracked(
    handle: AppHandle,
    root: PathBuf,
    selection: Selection,
) -> Result<()> {
    call(handle, move |app| app.delete_untracked(&root, &selection)).await
}

#[command]
pub async fn undo_discard(handle: AppHandle, root: PathBuf, reference: String) -> Result<()> {
    call(handle, move |app| app.undo_discard(&root, &reference)).await
}
