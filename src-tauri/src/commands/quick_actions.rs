//! The commands of `ui/src/api/quick-actions.ts`.

use std::path::PathBuf;

use muster_app::Result;
use muster_app::quick_actions::QuickActions;
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn quick_actions(handle: AppHandle, root: PathBuf) -> Result<QuickActions> {
    call(handle, move |app| app.quick_actions(&root)).await
}

#[command]
pub async fn run_quick_action(handle: AppHandle, root: PathBuf, id: String) -> Result<()> {
    call(handle, move |app| app.run_quick_action(&root, &id)).await
}

#[command]
pub async fn open_terminal(handle: AppHandle, root: PathBuf) -> Result<()> {
    call(handle, move |app| app.open_terminal(&root)).await
}

#[command]
pub async fn open_editor(handle: AppHandle, root: PathBuf) -> Result<()> {
    call(handle, move |app| app.open_editor(&root)).await
}
