//! The window frame, tray, hotkeys and single instance.

mod agents;
mod folders;
mod geometry;
mod hotkeys;
mod instance;
mod page;
mod tray;

use muster_tests::{Window, wait_for};
use serde_json::{Value, json};
pub use tray::QUIT;

#[track_caller]
fn snapshot(window: &Window<'_>) -> Value {
    window.invoke("snapshot", json!({})).unwrap()
}

/// Waits until what the page is told about the tray and hotkeys satisfies `accept`.
#[track_caller]
fn wait_for_status(window: &Window<'_>, what: &str, accept: impl Fn(&Value) -> bool) -> Value {
    wait_for(what, || Some(snapshot(window)["desktop"].take()).filter(&accept))
}

#[track_caller]
fn change_settings(window: &Window<'_>, patch: Value) {
    window.invoke("change_settings", json!({"patch": patch})).unwrap();
}

fn mentions(value: &Value, text: &str) -> bool {
    value.to_string().contains(text)
}
