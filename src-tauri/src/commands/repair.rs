//! The commands of `ui/src/api/repair.ts`.

use std::path::PathBuf;

use muster_app::{
    FindingKey, Form, RepairOptions, RepairRequest, RepairResult, RepairStatus, Result,
};
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn repair(
    handle: AppHandle,
    root: PathBuf,
    request: RepairRequest,
    options: RepairOptions,
) -> Result<RepairResult> {
    call(handle, move |app| Ok(app.repairs(&root)?.apply(&request, &options))).await
}

#[command]
pub async fn undo_repair(
    handle: AppHandle,
    root: PathBuf,
    options: RepairOptions,
) -> Result<RepairResult> {
    call(handle, move |app| Ok(app.repairs(&root)?.undo(&options))).await
}

#[command]
pub async fn repair_form(handle: AppHandle, root: PathBuf, finding: FindingKey) -> Result<Form> {
    call(handle, move |app| app.repairs(&root)?.form(&finding)).await
}

#[command]
pub async fn repair_status(handle: AppHandle, root: PathBuf) -> Result<RepairStatus> {
    call(handle, move |app| Ok(app.repairs(&root)?.status())).await
}
