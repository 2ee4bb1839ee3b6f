//! Global keys on Windows and macOS.

use muster_app::desktop_support::HotkeyProblem;
use tauri::AppHandle;
use tauri_plugin_global_shortcut::{Builder, GlobalShortcutExt, Shortcut, ShortcutState};

use super::{Action, Support, Verdict, failed};

#[derive(Clone)]
pub struct Grabs(AppHandle);

impl Grabs {
    pub fn start(handle: &AppHandle) -> Support {
        handle.plugin(Builder::new().build()).map_err(failed)?;
        Ok(Self(handle.clone()))
    }

    pub fn add(&self, shortcut: Shortcut, action: Action) -> Verdict {
        let shortcuts = self.0.global_shortcut();
        if shortcuts.is_registered(shortcut) {
            return Err(HotkeyProblem::UsedTwice);
        }
        shortcuts
            .on_shortcut(shortcut, move |_, _, event| {
                if event.state == ShortcutState::Pressed {
                    action();
                }
            })
            .map_err(|error| classify(error.to_string()))
    }

    /// Whether it was given up.
    pub fn remove(&self, shortcut: Shortcut) -> bool {
        self.0.global_shortcut().unregister(shortcut).is_ok()
    }
}

/// The plugin passes on only the text of an error.
fn classify(message: String) -> HotkeyProblem {
    if message.contains("already registered") {
        HotkeyProblem::Taken
    } else if message.contains("Unable to find keycode") || message.contains("Unknown scancode") {
        HotkeyProblem::NoSuchKey
    } else {
        HotkeyProblem::Failed(message)
    }
}
