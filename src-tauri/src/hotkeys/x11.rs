//! Global keys on X11. The plugin's own thread would ask the server for them 20 times a second, for
//! as long as the program runs; this one sleeps until a key arrives.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use muster_app::desktop_support::HotkeyProblem;
use tauri::AppHandle;
use tauri_plugin_global_shortcut::{Modifiers, Shortcut};
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xkb::{self, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{ConnectionExt as _, GrabMode, Keycode, ModMask, Window};
use x11rb::protocol::{ErrorKind, Event};
use x11rb::rust_connection::RustConnection;

use super::keysyms::keysym;
use super::{Action, Support, Verdict, failed};

const MODIFIERS: [(Modifiers, ModMask); 4] = [
    (Modifiers::SHIFT, ModMask::SHIFT),
    (Modifiers::CONTROL, ModMask::CONTROL),
    (Modifiers::ALT, ModMask::M1),
    (Modifiers::SUPER, ModMask::M4),
];

#[derive(Clone)]
pub struct Grabs(Arc<Shared>);

struct Shared {
    connection: RustConnection,
    root: Window,
    grabs: Mutex<Vec<Grab>>,
}

struct Grab {
    shortcut: Shortcut,
    key: Keycode,
    modifiers: ModMask,
    action: Action,
    is_down: bool,
}

impl Grabs {
    pub fn start(_: &AppHandle) -> Support {
        let (connection, screen) = x11rb::connect(None).map_err(failed)?;
        send_no_release_between_repeats(&connection).map_err(failed)?;
        let root = connection.setup().roots[screen].root;
        let shared = Arc::new(Shared { connection, root, grabs: Mutex::default() });
        let listener = shared.clone();
        let thread = std::thread::Builder::new().name("hotkeys".into());
        thread.spawn(move || listener.listen()).map_err(failed)?;
        Ok(Self(shared))
    }

    pub fn add(&self, shortcut: Shortcut, action: Action) -> Verdict {
        let Self(shared) = self;
        let symbol = keysym(shortcut.key).ok_or(HotkeyProblem::NoSuchKey)?;
        let key = shared.key_with(symbol).map_err(failed)?.ok_or(HotkeyProblem::NoSuchKey)?;
        let modifiers = mask(|modifier, _| shortcut.mods.contains(modifier));
        let mut grabs = shared.grabs();
        if grabs.iter().any(|grab| (grab.key, grab.modifiers) == (key, modifiers)) {
            return Err(HotkeyProblem::UsedTwice);
        }
        if let Err(error) = shared.grab(key, modifiers) {
            shared.release(key, modifiers).ok();
            return Err(match error {
                ReplyError::X11Error(it) if it.error_kind == ErrorKind::Access => {
                    HotkeyProblem::Taken
                }
                other => failed(other),
            });
        }
        grabs.push(Grab { shortcut, key, modifiers, action, is_down: false });
        Ok(())
    }

    /// Whether it was given up.
    pub fn remove(&self, shortcut: Shortcut) -> bool {
        let mut grabs = self.0.grabs();
        let mut removed = grabs.extract_if(.., |grab| grab.shortcut == shortcut);
        removed.all(|grab| self.0.release(grab.key, grab.modifiers).is_ok())
    }
}

impl Shared {
    fn grabs(&self) -> MutexGuard<'_, Vec<Grab>> {
        self.grabs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn key_with(&self, symbol: u32) -> Result<Option<Keycode>, ReplyError> {
        let (first, last) =
            (self.connection.setup().min_keycode, self.connection.setup().max_keycode);
        let layout = self.connection.get_keyboard_mapping(first, last - first + 1)?.reply()?;
        let mut keys = (first..=last).zip(layout.keysyms.chunks(layout.keysyms_per_keycode.into()));
        Ok(keys.find(|(_, symbols)| symbols.contains(&symbol)).map(|(key, _)| key))
    }

    fn grab(&self, key: Keycode, modifiers: ModMask) -> Result<(), ReplyError> {
        let mode = GrabMode::ASYNC;
        with_any_locks(modifiers).try_for_each(|modifiers| {
            self.connection.grab_key(false, self.root, modifiers, key, mode, mode)?.check()
        })
    }

    fn release(&self, key: Keycode, modifiers: ModMask) -> Result<(), ReplyError> {
        with_any_locks(modifiers).try_for_each(|modifiers| {
            self.connection.ungrab_key(key, self.root, modifiers)?.check()
        })
    }

    fn listen(&self) {
        while let Ok(event) = self.connection.wait_for_event() {
            match event {
                Event::KeyPress(press) => {
                    let held = mask(|_, mask| press.state.bits() & mask.bits() != 0);
                    self.press(press.detail, held).inspect(|action| action());
                }
                Event::KeyRelease(release) => {
                    self.grabs()
                        .iter_mut()
                        .for_each(|grab| grab.is_down &= grab.key != release.detail);
                }
                _ => {}
            }
        }
    }

    /// `None` for the repeats of a key that is held down.
    fn press(&self, key: Keycode, held: ModMask) -> Option<Action> {
        let mut grabs = self.grabs();
        let grab = grabs.iter_mut().find(|grab| (grab.key, grab.modifiers) == (key, held))?;
        (!std::mem::replace(&mut grab.is_down, true)).then(|| grab.action.clone())
    }
}

fn mask(is_held: impl Fn(Modifiers, ModMask) -> bool) -> ModMask {
    let held = MODIFIERS.into_iter().filter(|&(modifier, mask)| is_held(modifier, mask));
    held.fold(ModMask::default(), |all, (_, mask)| all | mask)
}

/// A grab is for an exact set of modifiers, and Caps Lock and Num Lock count among them.
fn with_any_locks(modifiers: ModMask) -> impl Iterator<Item = ModMask> {
    let locks = [ModMask::default(), ModMask::LOCK, ModMask::M2, ModMask::LOCK | ModMask::M2];
    locks.into_iter().map(move |locks| modifiers | locks)
}

fn send_no_release_between_repeats(connection: &RustConnection) -> Result<(), ReplyError> {
    connection.xkb_use_extension(1, 0)?.reply()?;
    let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, xkb::BoolCtrl::default());
    let keyboard = xkb::ID::USE_CORE_KBD.into();
    connection.xkb_per_client_flags(keyboard, flag, flag, none, none, none)?.reply().map(drop)
}
