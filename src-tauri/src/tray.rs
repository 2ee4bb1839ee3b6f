//! The tray icon, its menu and its count.

use std::path::PathBuf;

use muster_app::Strings;
use muster_app::agents::TrayLaunches;
use tauri::AppHandle;
use tauri::image::Image;
use tauri::menu::{Menu, MenuItem, PredefinedMenuItem, Submenu};
use tauri::tray::{MouseButton, MouseButtonState, TrayIcon, TrayIconBuilder, TrayIconEvent};

use crate::badge;
use crate::shell::{Inbox, Message};

const IDLE: Image<'static> = tauri::include_image!("../icons/tray-idle.png");
const RUNNING: Image<'static> = tauri::include_image!("../icons/tray-running.png");
const NEEDS_YOU: Image<'static> = tauri::include_image!("../icons/tray-needs-you.png");
const BOTH: Image<'static> = tauri::include_image!("../icons/tray-running-needs-you.png");
/// A project's entry has this, and then its root, for an id.
const LAUNCH_PREFIX: &str = "launch ";
const RUN_PREFIX: &str = "run ";

pub struct Tray {
    icon: TrayIcon,
    toggle: MenuItem<tauri::Wry>,
    needs_you: MenuItem<tauri::Wry>,
    launch: List,
    running: List,
    stop_all: MenuItem<tauri::Wry>,
    quit: MenuItem<tauri::Wry>,
    /// How many things need the user, and whether an agent runs.
    drawn: (usize, bool),
}

/// A submenu that is rebuilt only when it changes, since that closes it.
struct List {
    menu: Submenu<tauri::Wry>,
    entries: Vec<Entry>,
}

#[derive(PartialEq)]
struct Entry {
    id: String,
    label: String,
    is_enabled: bool,
}

impl List {
    fn new(handle: &AppHandle) -> tauri::Result<Self> {
        Ok(Self { menu: Submenu::new(handle, "", false)?, entries: Vec::new() })
    }

    fn update(&mut self, label: String, entries: Vec<Entry>) -> tauri::Result<()> {
        if self.menu.text()? != label {
            self.menu.set_text(label)?;
        }
        if entries == self.entries {
            return Ok(());
        }
        while self.menu.remove_at(0)?.is_some() {}
        for Entry { id, label, is_enabled } in &entries {
            // A single `&` would mark the next letter as a shortcut.
            let (handle, label) = (self.menu.app_handle(), label.replace('&', "&&"));
            self.menu.append(&MenuItem::with_id(handle, id, label, *is_enabled, None::<&str>)?)?;
        }
        self.menu.set_enabled(!entries.is_empty())?;
        self.entries = entries;
        Ok(())
    }
}

/// All that the tray shows.
pub struct Facts {
    pub is_window_showing: bool,
    pub needs_you: usize,
    pub launches: TrayLaunches,
}

impl Tray {
    /// Panics on Linux unless `has_tray_library`. Labels come with the first `update`.
    pub fn create(handle: &AppHandle, inbox: &Inbox) -> tauri::Result<Self> {
        let item = |id| MenuItem::with_id(handle, id, "", true, None::<&str>);
        let (toggle, needs_you) = (item("toggle")?, item("needs-you")?);
        let (stop_all, quit) = (item("stop-all")?, item("quit")?);
        let (launch, running) = (List::new(handle)?, List::new(handle)?);
        let line = || PredefinedMenuItem::separator(handle);
        let menu = Menu::with_items(
            handle,
            &[
                &toggle,
                &needs_you,
                &line()?,
                &launch.menu,
                &running.menu,
                &stop_all,
                &line()?,
                &quit,
            ],
        )?;
        let (chosen, clicked) = (inbox.clone(), inbox.clone());
        let icon = TrayIconBuilder::with_id("muster")
            .icon(IDLE)
            .menu(&menu)
            .on_menu_event(move |_, event| match event.id.as_ref() {
                "toggle" => chosen.post(Message::Toggle),
                "needs-you" => chosen.post(Message::ShowNeedsYou),
                "stop-all" => chosen.post(Message::StopAll),
                "quit" => chosen.post(Message::Quit),
                id => {
                    if let Some(root) = id.strip_prefix(LAUNCH_PREFIX) {
                        chosen.post(Message::Launch(root.into()));
                    } else if let Some(run) = id.strip_prefix(RUN_PREFIX) {
                        chosen.post(Message::ShowRun(run.into()));
                    }
                }
            })
            // Linux's indicators report no clicks, and open the menu whatever this says.
            .show_menu_on_left_click(false)
            .on_tray_icon_event(move |_, event| {
                if let TrayIconEvent::Click {
                    button: MouseButton::Left,
                    button_state: MouseButtonState::Up,
                    ..
                } = event
                {
                    clicked.post(Message::Toggle);
                }
            })
            .build(handle)?;
        Ok(Self { icon, toggle, needs_you, launch, stop_all, quit, running, drawn: (0, false) })
    }

    pub fn update(&mut self, strings: &Strings, facts: Facts) -> tauri::Result<()> {
        let Facts { is_window_showing, needs_you: count, launches } = facts;
        let counted = |id, count: usize| strings.format(id, &[("count", count.into())]);
        let labels = [
            (&self.toggle, strings.get(if is_window_showing { "tray-hide" } else { "tray-show" })),
            (&self.needs_you, counted("tray-needs-you", count)),
            (&self.stop_all, counted("tray-stop-all", launches.running.len())),
            (&self.quit, counted("tray-quit", launches.ended_by_quitting)),
        ];
        for (item, label) in labels {
            if item.text()? != label {
                item.set_text(label)?;
            }
        }
        if self.stop_all.is_enabled()? != launches.can_stop {
            self.stop_all.set_enabled(launches.can_stop)?;
        }
        self.icon.set_tooltip(Some(counted("tray-tooltip", count)))?;
        self.draw(count, !launches.running.is_empty())?;

        let TrayLaunches { engine, access, projects, running, .. } = launches;
        let label = counted("tray-running", running.len());
        let run = |(id, label)| Entry { id: format!("{RUN_PREFIX}{id}"), label, is_enabled: true };
        self.running.update(label, running.into_iter().map(run).collect())?;

        let id = if projects.is_empty() { "tray-launch-nothing" } else { "tray-launch" };
        let label =
            strings.format(id, &[("engine", engine.into()), ("access", access.name().into())]);
        let project = |(root, is_enabled): (PathBuf, bool)| Entry {
            id: format!("{LAUNCH_PREFIX}{}", root.display()),
            label: muster_app::name_of(&root),
            is_enabled,
        };
        self.launch.update(label, projects.into_iter().map(project).collect())
    }

    fn draw(&mut self, count: usize, is_running: bool) -> tauri::Result<()> {
        if (count, is_running) == self.drawn {
            return Ok(());
        }
        let mark = match (count > 0, is_running) {
            (false, false) => IDLE,
            (false, true) => RUNNING,
            (true, false) => NEEDS_YOU,
            (true, true) => BOTH,
        };
        let mut rgba = mark.rgba().to_vec();
        badge::draw(&mut rgba, mark.width() as usize, count);
        self.icon.set_icon(Some(Image::new_owned(rgba, mark.width(), mark.height())))?;
        self.drawn = (count, is_running);
        Ok(())
    }
}
