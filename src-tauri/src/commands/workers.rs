//! The commands of `ui/src/api/workers.ts`.

use muster_app::Result;
use muster_app::changes::ChangeDiff;
use muster_app::workers::{Applied, Apply, KnownWorker, RunChanges, WorkerAnswer};
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn known_workers(handle: AppHandle) -> Result<Vec<KnownWorker>> {
    call(handle, |app| Ok(app.known_workers())).await
}

#[command]
pub async fn add_worker(handle: AppHandle, url: String, token: String) -> Result<String> {
    call(handle, move |app| app.add_worker(&url, &token)).await
}

#[command]
pub async fn remove_worker(handle: AppHandle, url: String) -> Result<()> {
    call(handle, move |app| app.remove_worker(&url)).await
}

#[command]
pub async fn test_worker(handle: AppHandle, url: String) -> Result<WorkerAnswer> {
    call(handle, move |app| app.test_worker(&url)).await
}

#[command]
pub async fn run_changes(handle: AppHandle, id: String) -> Result<Option<RunChanges>> {
    call(handle, move |app| app.run_changes(&id)).await
}

#[command]
pub async fn run_diff(
    handle: AppHandle,
    id: String,
    path: String,
    reveal: bool,
) -> Result<Option<ChangeDiff>> {
    call(handle, move |app| Ok(app.run_diffs(&id, &[path], reveal)?.pop().map(|(_, diff)| diff)))
        .await
}

#[command]
pub async fn apply_run_changes(handle: AppHandle, id: String, request: Apply) -> Result<Applied> {
    call(handle, move |app| app.apply_run_changes(&id, &request)).await
}

#[command]
pub async fn fetch_run_changes(handle: AppHandle, id: String) -> Result<()> {
    call(handle, move |app| app.fetch_run_changes(&id)).await
}

#[command]
pub async fn discard_run_changes(handle: AppHandle, id: String) -> Result<()> {
    call(handle, move |app| app.discard_run_changes(&id)).await
}
