//! The global keys that show and hide the window.

use muster_app::desktop_support::{HotkeyProblem, Session};
use tauri::AppHandle;
use tauri_plugin_global_shortcut::{GlobalShortcutExt, Modifiers, Shortcut, ShortcutState};

use crate::shell::{Inbox, Message};

/// A combination as the user wrote it, and whether it works.
pub type Binding = (String, Result<(), HotkeyProblem>);

pub struct Hotkeys {
    handle: AppHandle,
    support: Result<(), HotkeyProblem>,
    bound: Vec<(String, Shortcut)>,
}

impl Hotkeys {
    /// Never fails: a problem becomes the verdict on every key.
    pub fn new(handle: &AppHandle, session: &Session, inbox: Inbox) -> Self {
        let support = session.check_hotkeys().and_then(|()| {
            let plugin =
                tauri_plugin_global_shortcut::Builder::new().with_handler(move |_, _, event| {
                    if event.state == ShortcutState::Pressed {
                        inbox.post(Message::Toggle);
                    }
                });
            handle.plugin(plugin.build()).map_err(|error| HotkeyProblem::Failed(error.to_string()))
        });
        Self { handle: handle.clone(), support, bound: Vec::new() }
    }

    /// Binds `wanted` in place of the keys bound before. If a new key is rejected, the old ones
    /// stay, and are listed after `wanted`.
    pub fn bind(&mut self, wanted: &[String], previously_wanted: &[String]) -> Vec<Binding> {
        let mut bindings: Vec<Binding> =
            wanted.iter().map(|keys| (keys.clone(), self.add(keys))).collect();
        let keep_old = bindings
            .iter()
            .any(|(keys, outcome)| outcome.is_err() && !previously_wanted.contains(keys));
        let shortcuts: Vec<Shortcut> = wanted.iter().filter_map(|keys| parse(keys).ok()).collect();
        self.bound.retain(|(keys, shortcut)| {
            if shortcuts.contains(shortcut) {
                return true;
            }
            let stays = keep_old || self.handle.global_shortcut().unregister(*shortcut).is_err();
            bindings.extend(stays.then(|| (keys.clone(), Ok(()))));
            stays
        });
        bindings
    }

    fn add(&mut self, keys: &str) -> Result<(), HotkeyProblem> {
        self.support.clone()?;
        let shortcut = parse(keys)?;
        if !self.bound.iter().any(|(_, bound)| *bound == shortcut) {
            self.handle
                .global_shortcut()
                .register(shortcut)
                .map_err(|error| classify(error.to_string()))?;
            self.bound.push((keys.to_owned(), shortcut));
        }
        Ok(())
    }
}

fn parse(keys: &str) -> Result<Shortcut, HotkeyProblem> {
    // SAIPENVIEW's settings call the Super key `win`.
    let spelled = keys.to_lowercase().replace("windows+", "super+").replace("win+", "super+");
    let shortcut: Shortcut = spelled.trim().parse().map_err(|_| HotkeyProblem::Invalid)?;
    let key = shortcut.key.to_string();
    let is_spare_key = key.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok())
        || ["Pause", "ScrollLock"].contains(&key.as_str());
    if (shortcut.mods - Modifiers::SHIFT).is_empty() && !is_spare_key {
        return Err(HotkeyProblem::NoModifier);
    }
    Ok(shortcut)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_combination_are_equal() {
        assert_eq!(parse("Alt + Ctrl + X").unwrap(), parse("ctrl+alt+x").unwrap());
        assert_eq!(parse("win+,").unwrap(), parse("super+comma").unwrap());
    }

    #[test]
    fn a_key_used_for_typing_needs_a_modifier() {
        for keys in ["x", "shift+f", "enter"] {
            assert_eq!(parse(keys), Err(HotkeyProblem::NoModifier), "{keys}");
        }
        assert!(parse("f13").is_ok());
    }

    #[test]
    fn a_combination_has_exactly_one_key() {
        for keys in ["", "ctrl", "ctrl+alt", "ctrl+a+b", "ctrl+banana"] {
            assert_eq!(parse(keys), Err(HotkeyProblem::Invalid), "{keys}");
        }
    }
}
