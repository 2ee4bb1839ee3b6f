//! Whether this desktop can show a tray icon and deliver global hotkeys, and why not.
//!
//! No GUI library is linked for this, so `muster doctor` can ask as well as the window.

#[cfg(target_os = "linux")]
mod tray_host;

use std::path::Path;

use muster_locale::Strings;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TrayProblem {
    NoDisplay,
    NoLibrary,
    NoHost,
    Failed(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum HotkeyProblem {
    NoDisplay,
    Wayland,
    Taken,
    /// Muster has it for something else.
    UsedTwice,
    /// Usual for the default `alt+f15`, since few layouts have an F15.
    NoSuchKey,
    Invalid,
    NoModifier,
    Failed(String),
}

impl TrayProblem {
    pub fn explain(&self, strings: &Strings) -> String {
        match self {
            Self::NoDisplay => strings.get("shell-no-display"),
            Self::NoLibrary => strings.get("shell-tray-no-library"),
            Self::NoHost => strings.get("shell-tray-no-host"),
            Self::Failed(cause) => strings.format("shell-tray-failed", &[("cause", cause.into())]),
        }
    }
}

impl HotkeyProblem {
    pub fn explain(&self, strings: &Strings) -> String {
        match self {
            Self::NoDisplay => strings.get("shell-no-display"),
            Self::Wayland => strings.get("shell-hotkey-wayland"),
            Self::Taken => strings.get("shell-hotkey-taken"),
            Self::UsedTwice => strings.get("shell-hotkey-used-twice"),
            Self::NoSuchKey => strings.get("shell-hotkey-no-such-key"),
            Self::Invalid => strings.get("shell-hotkey-invalid"),
            Self::NoModifier => strings.get("shell-hotkey-no-modifier"),
            Self::Failed(cause) => {
                strings.format("shell-hotkey-failed", &[("cause", cause.into())])
            }
        }
    }
}

/// The user's graphical session. Windows and macOS always have a tray and hotkeys.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Session {
    x11_display: Option<String>,
    bus_address: Option<String>,
    is_wayland: bool,
}

impl Session {
    /// `variable` looks a name up in the environment.
    pub fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let default_bus = || {
            let socket = format!("{}/bus", variable("XDG_RUNTIME_DIR")?);
            Path::new(&socket).exists().then(|| format!("unix:path={socket}"))
        };
        Self {
            x11_display: variable("DISPLAY"),
            bus_address: variable("DBUS_SESSION_BUS_ADDRESS").or_else(default_bus),
            is_wayland: variable("WAYLAND_DISPLAY").is_some()
                || variable("XDG_SESSION_TYPE").is_some_and(|kind| kind == "wayland"),
        }
    }

    /// Whether the session could have global hotkeys at all. Only binding one shows that it is free.
    pub fn check_hotkeys(&self) -> Result<(), HotkeyProblem> {
        // Under XWayland a grab succeeds, and then fires only while an X11 window has the focus.
        if cfg!(target_os = "linux") && self.is_wayland {
            return Err(HotkeyProblem::Wayland);
        }
        self.has_display().then_some(()).ok_or(HotkeyProblem::NoDisplay)
    }

    /// Whether a tray icon would be seen right now.
    pub fn check_tray(&self) -> Result<(), TrayProblem> {
        self.has_display().then_some(()).ok_or(TrayProblem::NoDisplay)?;
        has_tray_library().then_some(()).ok_or(TrayProblem::NoLibrary)?;
        self.has_tray_host().then_some(()).ok_or(TrayProblem::NoHost)
    }
}

#[cfg(target_os = "linux")]
impl Session {
    pub fn has_display(&self) -> bool {
        self.is_wayland
            || self.x11_display.as_deref().is_some_and(|name| x11rb::connect(Some(name)).is_ok())
    }

    /// Calls `changed`, from other threads, whenever a tray may have come or gone.
    pub fn watch_tray(&self, changed: impl Fn() + Clone + Send + 'static) {
        if let Some(address) = &self.bus_address {
            tray_host::watch_status_notifier(address, changed.clone());
        }
        if let Some(display) = self.xembed_display() {
            tray_host::watch_xembed(display, changed);
        }
    }

    /// The indicator library prefers StatusNotifier, and embeds its icon only if nobody offers that.
    fn has_tray_host(&self) -> bool {
        (self.bus_address.as_deref().and_then(tray_host::status_notifier_has_host))
            .unwrap_or_else(|| self.xembed_display().is_some_and(tray_host::has_xembed))
    }

    /// A Wayland window cannot be embedded in an X11 tray.
    fn xembed_display(&self) -> Option<&str> {
        self.x11_display.as_deref().filter(|_| !self.is_wayland)
    }
}

#[cfg(not(target_os = "linux"))]
impl Session {
    pub fn has_display(&self) -> bool {
        true
    }

    pub fn watch_tray(&self, _changed: impl Fn() + Clone + Send + 'static) {}

    fn has_tray_host(&self) -> bool {
        true
    }
}

/// Tauri loads one of these libraries when it creates a tray icon, and panics if it cannot.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn has_tray_library() -> bool {
    ["libayatana-appindicator3.so.1", "libappindicator3.so.1"].into_iter().any(|name| {
        // SAFETY: these system libraries have no preconditions for loading. GLib types cannot be
        // unloaded, so the handle is never closed.
        unsafe { libloading::Library::new(name) }.map(std::mem::forget).is_ok()
    })
}

#[cfg(not(target_os = "linux"))]
pub fn has_tray_library() -> bool {
    true
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    fn session(variables: &[(&str, &str)]) -> Session {
        Session::from_environment(|name| {
            variables.iter().find(|(key, _)| *key == name).map(|(_, v)| (*v).into())
        })
    }

    #[test]
    fn a_server_has_neither_tray_nor_hotkeys() {
        let server =
            session(&[("DISPLAY", ""), ("WAYLAND_DISPLAY", ""), ("XDG_SESSION_TYPE", "tty")]);
        assert_eq!(server.check_tray(), Err(TrayProblem::NoDisplay));
        assert_eq!(server.check_hotkeys(), Err(HotkeyProblem::NoDisplay));
    }

    #[test]
    fn either_sign_of_wayland_rules_hotkeys_out() {
        for sign in [("WAYLAND_DISPLAY", "wayland-0"), ("XDG_SESSION_TYPE", "wayland")] {
            assert_eq!(session(&[sign]).check_hotkeys(), Err(HotkeyProblem::Wayland));
        }
    }

    #[test]
    fn every_problem_has_its_words() {
        use {HotkeyProblem as H, TrayProblem as T};
        let strings = Strings::for_locale("en");
        let tray = [T::NoDisplay, T::NoLibrary, T::NoHost, T::Failed("x".into())]
            .map(|p| p.explain(&strings));
        let keys = [
            H::NoDisplay,
            H::Wayland,
            H::Taken,
            H::NoSuchKey,
            H::Invalid,
            H::NoModifier,
            H::Failed("x".into()),
        ];
        for text in tray.into_iter().chain(keys.map(|problem| problem.explain(&strings))) {
            assert!(text.ends_with('.') && !text.contains('$'), "{text}");
        }
    }
}
