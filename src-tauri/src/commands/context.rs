//! The commands of `ui/src/api/context.ts`.

use std::path::PathBuf;

use muster_app::context::editing::{PackShelf, PackText};
use muster_app::context::live::{Approved, ScopePlan};
use muster_app::context::{Request, Status, Synced};
use muster_app::{App, Result};
use tauri::{AppHandle, command};

use super::{call, tell};

#[command]
pub async fn follow_context(handle: AppHandle) -> Result<()> {
    tell(handle, App::follow_context).await
}

#[command]
pub async fn refresh_unwatched_context(handle: AppHandle) -> Result<()> {
    tell(handle, App::refresh_unwatched_context).await
}

#[command]
pub async fn scope_context(handle: AppHandle, root: Option<PathBuf>) -> Result<Status> {
    call(handle, move |app| app.scope_context(root.as_deref())).await
}

#[command]
pub async fn stale_context_diff(
    handle: AppHandle,
    root: Option<PathBuf>,
    tool: String,
    path: String,
) -> Result<Option<String>> {
    call(handle, move |app| app.stale_context_diff(root.as_deref(), &tool, &path)).await
}

#[command]
pub async fn preview_injections(
    handle: AppHandle,
    requests: Vec<Request>,
) -> Result<Vec<ScopePlan>> {
    call(handle, |app| Ok(app.preview_injections(requests))).await
}

#[command]
pub async fn apply_injections(
    handle: AppHandle,
    approved: Vec<Approved>,
) -> Result<Vec<ScopePlan>> {
    call(handle, |app| Ok(app.apply_injections(approved))).await
}

#[command]
pub async fn pack_shelf(handle: AppHandle) -> Result<PackShelf> {
    call(handle, |app| Ok(app.pack_shelf())).await
}

#[command]
pub async fn pack_texts(handle: AppHandle, id: String) -> Result<Vec<PackText>> {
    call(handle, move |app| app.pack_texts(&id)).await
}

#[command]
pub async fn create_pack(handle: AppHandle, id: String, name: String) -> Result<String> {
    call(handle, move |app| app.create_pack(&id, &name)).await
}

#[command]
pub async fn copy_pack(handle: AppHandle, id: String) -> Result<String> {
    call(handle, move |app| app.copy_pack(&id)).await
}

#[command]
pub async fn add_pack_file(handle: AppHandle, path: String) -> Result<()> {
    call(handle, move |app| app.add_pack_file(&path)).await
}

#[command]
pub async fn delete_pack(handle: AppHandle, folder: String) -> Result<()> {
    call(handle, move |app| app.delete_pack(&folder)).await
}

#[command]
pub async fn sync_context(handle: AppHandle) -> Result<Synced> {
    call(handle, |app| Ok(app.sync_context(None))).await
}

#[command]
pub async fn context_due_for_sync(handle: AppHandle) -> Result<Vec<String>> {
    call(handle, |app| Ok(app.context_addresses_due())).await
}
