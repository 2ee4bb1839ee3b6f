//! The commands of `ui/src/api/hooks.ts`.

use std::path::PathBuf;

use muster_app::Result;
use muster_app::hooks::{
    HookChange, HookInstall, HookMessage, HookPreview, HookRequest, HookTemplate,
};
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn hook_messages(handle: AppHandle, root: PathBuf) -> Result<Vec<HookMessage>> {
    call(handle, move |app| Ok(app.hook_messages(&app.project_folder(&root)?))).await
}

#[command]
pub async fn hook_template(
    handle: AppHandle,
    root: PathBuf,
    hook: String,
    variant: String,
) -> Result<HookTemplate> {
    call(handle, move |app| app.hook_template(&app.project_folder(&root)?, &hook, &variant)).await
}

#[command]
pub async fn preview_hook_message(
    handle: AppHandle,
    root: PathBuf,
    hook: String,
    variant: String,
    text: String,
) -> Result<HookPreview> {
    call(handle, move |app| {
        app.preview_hook_message(&app.project_folder(&root)?, &hook, &variant, &text)
    })
    .await
}

#[command]
pub async fn save_hook_override(
    handle: AppHandle,
    root: PathBuf,
    hook: String,
    variant: String,
    seen: Option<String>,
    text: String,
) -> Result<HookTemplate> {
    call(handle, move |app| {
        app.save_hook_override(&app.project_folder(&root)?, &hook, &variant, seen.as_deref(), &text)
    })
    .await
}

#[command]
pub async fn reset_hook_message(
    handle: AppHandle,
    root: PathBuf,
    hook: String,
    variant: String,
) -> Result<HookTemplate> {
    call(handle, move |app| {
        app.reset_hook_message(&app.project_folder(&root)?, &hook, &variant, false)
    })
    .await
}

#[command]
pub async fn hook_installs(handle: AppHandle, root: PathBuf) -> Result<Vec<HookInstall>> {
    call(handle, move |app| Ok(app.hook_installs(&app.project_folder(&root)?))).await
}

#[command]
pub async fn change_hooks(
    handle: AppHandle,
    root: PathBuf,
    request: HookRequest,
) -> Result<HookChange> {
    call(handle, move |app| app.change_hooks(&app.project_folder(&root)?, &request)).await
}
