//! The commands of `ui/src/api/kept.ts`.

use std::path::PathBuf;

use muster_app::Result;
use muster_app::changes::{ChangeDiff, KeptWork, Merged};
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn kept_work(handle: AppHandle, root: PathBuf) -> Result<Vec<KeptWork>> {
    call(handle, move |app| app.kept_work(Some(&root))).await
}

#[command]
pub async fn kept_diff(
    handle: AppHandle,
    id: String,
    path: String,
    reveal: bool,
) -> Result<Option<ChangeDiff>> {
    let diffs = call(handle, move |app| app.kept_diffs(&id, Some(&path), reveal)).await;
    Ok(diffs?.pop().map(|(_, diff)| diff))
}

#[command]
pub async fn merge_kept_work(handle: AppHandle, id: String, skip: bool) -> Result<Merged> {
    call(handle, move |app| app.merge_kept_work(&id, skip)).await
}

#[command]
pub async fn remove_kept_work(handle: AppHandle, id: String, fingerprint: String) -> Result<()> {
    call(handle, move |app| app.remove_kept_work(&id, &fingerprint)).await
}
