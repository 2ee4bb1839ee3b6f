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

const MARK: Image<'static> = tauri::include_image!("../icons/64x64.png");
/// A project's entry has this, and then its root, for an id.
const LAUNCH_PREFIX: &str = "launch ";

pub struct Tray {
    icon: TrayIcon,
    toggle: MenuItem<tauri::Wry>,
    needs_you: MenuItem<tauri::Wry>,
    launch: Submenu<tauri::Wry>,
    stop_all: MenuItem<tauri::Wry>,
    quit: MenuItem<tauri::Wry>,
    drawn_count: usize,
    listed: Vec<(PathBuf, bool)>,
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
        let launch = Submenu::new(handle, "", false)?;
        let line = || PredefinedMenuItem::separator(handle);
        let menu = Menu::with_items(
            handle,
            &[&toggle, &needs_you, &line()?, &launch, &stop_all, &line()?, &quit],
        )?;
        let (chosen, clicked) = (inbox.clone(), inbox.clone());
        let icon = TrayIconBuilder::with_id("muster")
            .icon(MARK)
            .menu(&menu)
            .on_menu_event(move |_, event| match event.id.as_ref() {
                "toggle" => chosen.post(Message::Toggle),
                "needs-you" => chosen.post(Message::ShowNeedsYou),
                "stop-all" => chosen.post(Message::StopAll),
                "quit" => chosen.post(Message::Quit),
                id => {
                    if let Some(root) = id.strip_prefix(LAUNCH_PREFIX) {
                        chosen.post(Message::Launch(root.into()));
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
        Ok(Self {
            icon,
            toggle,
            needs_you,
            launch,
            stop_all,
            quit,
            drawn_count: 0,
            listed: Vec::new(),
        })
    }

    pub fn update(&mut self, strings: &Strings, facts: Facts) -> tauri::Result<()> {
        let Facts { is_window_showing, needs_you: count, launches } = facts;
        let counted = |id, count: usize| strings.format(id, &[("count", count.into())]);
        let labels = [
            (&self.toggle, strings.get(if is_window_showing { "tray-hide" } else { "tray-show" })),
            (&self.needs_you, counted("tray-needs-you", count)),
            (&self.stop_all, counted("tray-stop-all", launches.running)),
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
        self.list_launches(strings, launches)?;
        self.icon.set_tooltip(Some(counted("tray-tooltip", count)))?;
        if count != self.drawn_count {
            let mut rgba = MARK.rgba().to_vec();
            badge::draw(&mut rgba, MARK.width() as usize, count);
            self.icon.set_icon(Some(Image::new_owned(rgba, MARK.width(), MARK.height())))?;
            self.drawn_count = count;
        }
        Ok(())
    }

    fn list_launches(&mut self, strings: &Strings, launches: TrayLaunches) -> tauri::Result<()> {
        let TrayLaunches { engine, access, projects, .. } = launches;
        let id = if projects.is_empty() { "tray-launch-nothing" } else { "tray-launch" };
        let label =
            strings.format(id, &[("engine", engine.into()), ("access", access.name().into())]);
        if self.launch.text()? != label {
            self.launch.set_text(label)?;
        }
        if projects == self.listed {
            return Ok(());
        }
        while self.launch.remove_at(0)?.is_some() {}
        for (root, is_free) in &projects {
            let id = format!("{LAUNCH_PREFIX}{}", root.display());
            // A single `&` would mark the next letter as a shortcut.
            let name = root.file_name().unwrap_or_default().to_string_lossy().replace('&', "&&");
            self.launch.append(&MenuItem::with_id(
                self.icon.app_handle(),
                id,
                name,
                *is_free,
                None::<&str>,
            )?)?;
        }
        self.launch.set_enabled(!projects.is_empty())?;
        self.listed = projects;
        Ok(())
    }
}
