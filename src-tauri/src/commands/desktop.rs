//! The window's frame, languages, themes, starting at login, and importing settings.

use std::path::PathBuf;

use muster_app::{App, Language, ListedTheme, Result, SettingsImport, ThemeTokens, Translation};
use tauri::{AppHandle, State, WebviewWindow, command};
use tauri_plugin_dialog::DialogExt;

use super::{call, refused};
use crate::shell::{Inbox, Message};

#[command]
pub fn snap_window(inbox: State<'_, Inbox>) {
    inbox.post(Message::Snap);
}

#[command]
pub fn close_window(inbox: State<'_, Inbox>) {
    inbox.post(Message::Close);
}

#[command]
pub fn quit(inbox: State<'_, Inbox>) {
    inbox.post(Message::Quit);
}

#[command]
pub fn drag_window(window: WebviewWindow) -> Result<()> {
    window.start_dragging().map_err(refused)
}

#[command]
pub fn minimize_window(window: WebviewWindow) -> Result<()> {
    window.minimize().map_err(refused)
}

#[command]
pub fn toggle_maximized(window: WebviewWindow) -> Result<()> {
    let is_maximized = window.is_maximized().map_err(refused)?;
    if is_maximized { window.unmaximize() } else { window.maximize() }.map_err(refused)
}

#[command]
pub async fn starts_at_login(handle: AppHandle) -> Result<bool> {
    call(handle, |app| Ok(app.starts_at_login())).await
}

#[command]
pub async fn set_start_at_login(handle: AppHandle, on: bool) -> Result<()> {
    call(handle, move |app| app.set_start_at_login(on)).await
}

#[command]
pub fn translation(locale: &str) -> Translation {
    Language::of(locale).translation()
}

#[command]
pub async fn themes(handle: AppHandle) -> Result<Vec<ListedTheme>> {
    call(handle, |app| Ok(app.themes())).await
}

#[command]
pub async fn save_custom_theme(handle: AppHandle, tokens: ThemeTokens) -> Result<Vec<ListedTheme>> {
    call(handle, |app| app.save_custom_theme(tokens)).await
}

#[command]
pub async fn remove_theme(handle: AppHandle, slug: String) -> Result<Vec<ListedTheme>> {
    call(handle, move |app| app.remove_theme(&slug)).await
}

#[command]
pub async fn import_theme(
    window: WebviewWindow,
    handle: AppHandle,
) -> Result<Option<Vec<ListedTheme>>> {
    with_picked_file(handle, window, |app, file| app.import_theme(&file)).await
}

#[command]
pub async fn import_settings(
    window: WebviewWindow,
    handle: AppHandle,
) -> Result<Option<SettingsImport>> {
    with_picked_file(handle, window, |app, file| app.import_settings(&file, false)).await
}

/// The page never names the file, so it cannot have any other one read.
async fn with_picked_file<T: Send + 'static>(
    handle: AppHandle,
    window: WebviewWindow,
    work: impl FnOnce(&App, PathBuf) -> Result<T> + Send + 'static,
) -> Result<Option<T>> {
    let picker = handle.dialog().file().set_parent(&window).add_filter("JSON", &["json"]);
    call(handle, |app| {
        let picked = picker.blocking_pick_file();
        picked.map(|file| work(app, file.into_path().map_err(refused)?)).transpose()
    })
    .await
}
