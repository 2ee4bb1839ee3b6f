//! The commands of `ui/src/api/engine.ts`.

use std::path::PathBuf;

use muster_app::Result;
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn approve_engine(
    handle: AppHandle,
    root: PathBuf,
    shown: Option<PathBuf>,
) -> Result<PathBuf> {
    call(handle, move |app| app.approve_engine(&root, shown.as_deref())).await
}
