//! Desktop notifications.

use tauri::AppHandle;
use tauri_plugin_notification::{NotificationExt, Result};

pub fn show(handle: &AppHandle, title: &str, body: &str) -> Result<()> {
    // Linux's servers read the body as markup, and it holds an agent's words.
    let body = match cfg!(target_os = "linux") {
        true => body.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
        false => body.to_owned(),
    };
    handle.notification().builder().title(title).body(body).show()
}
