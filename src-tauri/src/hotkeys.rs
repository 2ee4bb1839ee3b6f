//! Keys that work while another program has the focus.

#[cfg(target_os = "linux")]
mod keysyms;
#[cfg(not(target_os = "linux"))]
mod plugin;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::Arc;

use muster_app::desktop_support::{HotkeyProblem, Session};
use muster_app::{HotkeyStatus, Strings};
#[cfg(not(target_os = "linux"))]
use plugin::Grabs;
use tauri::AppHandle;
use tauri_plugin_global_shortcut::{Modifiers, Shortcut};
#[cfg(target_os = "linux")]
use x11::Grabs;

type Verdict = Result<(), HotkeyProblem>;
type Action = Arc<dyn Fn() + Send + Sync>;
/// A problem here becomes the verdict on every key.
type Support = Result<Grabs, HotkeyProblem>;

pub fn install(handle: &AppHandle, session: &Session) -> Support {
    session.check_hotkeys()?;
    Grabs::start(handle)
}

fn failed(error: impl ToString) -> HotkeyProblem {
    HotkeyProblem::Failed(error.to_string())
}

/// The keys that do one thing.
pub struct Hotkeys {
    support: Support,
    action: Action,
    wanted: Vec<String>,
    bound: Vec<(String, Shortcut)>,
    /// For each combination as the user wrote it.
    verdicts: Vec<(String, Verdict)>,
}

impl Hotkeys {
    pub fn new(support: &Support, action: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            support: support.clone(),
            action: Arc::new(action),
            wanted: Vec::new(),
            bound: Vec::new(),
            verdicts: Vec::new(),
        }
    }

    /// Binds `wanted` in place of the keys bound before, and returns whether they differ. If a new
    /// key is rejected, the old ones stay, and are listed after `wanted`.
    pub fn bind(&mut self, wanted: &[String]) -> bool {
        if wanted == self.wanted {
            return false;
        }
        let mut verdicts: Vec<_> =
            wanted.iter().map(|keys| (keys.clone(), self.add(keys))).collect();
        let keep_old =
            verdicts.iter().any(|(keys, verdict)| verdict.is_err() && !self.wanted.contains(keys));
        let shortcuts: Vec<Shortcut> = wanted.iter().filter_map(|keys| parse(keys).ok()).collect();
        self.bound.retain(|(keys, shortcut)| {
            if shortcuts.contains(shortcut) {
                return true;
            }
            let stays =
                keep_old || !self.support.as_ref().is_ok_and(|grabs| grabs.remove(*shortcut));
            verdicts.extend(stays.then(|| (keys.clone(), Ok(()))));
            stays
        });
        (self.wanted, self.verdicts) = (wanted.to_vec(), verdicts);
        true
    }

    pub fn status(&self, strings: &Strings) -> Vec<HotkeyStatus> {
        let status = |(keys, verdict): &(String, Verdict)| HotkeyStatus {
            keys: keys.clone(),
            problem: verdict.as_ref().err().map(|problem| problem.explain(strings)),
        };
        self.verdicts.iter().map(status).collect()
    }

    fn add(&mut self, keys: &str) -> Verdict {
        let grabs = self.support.clone()?;
        let shortcut = parse(keys)?;
        if self.bound.iter().any(|(_, bound)| *bound == shortcut) {
            return Ok(());
        }
        grabs.add(shortcut, self.action.clone())?;
        self.bound.push((keys.to_owned(), shortcut));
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
