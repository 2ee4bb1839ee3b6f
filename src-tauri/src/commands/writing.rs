//! The commands of `ui/src/api/writing.ts`.

use std::path::PathBuf;

use muster_app::{Operation, Result, WriteOptions, WriteResult};
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn perform(
    handle: AppHandle,
    root: PathBuf,
    operation: Operation,
    options: WriteOptions,
) -> Result<WriteResult> {
    call(handle, move |app| app.perform(&root, &operation, options)).await
}

#[command]
pub async fn init_project(handle: AppHandle, folder: PathBuf) -> Result<WriteResult> {
    call(handle, move |app| app.init_project(&folder)).await
}
