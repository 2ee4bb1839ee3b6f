//! The tray icon, its menu and its count.

use muster_app::Strings;
use tauri::AppHandle;
use tauri::image::Image;
use tauri::menu::{Menu, MenuItem, PredefinedMenuItem};
use tauri::tray::{MouseButton, MouseButtonState, TrayIcon, TrayIconBuilder, TrayIconEvent};

use crate::badge;
use crate::shell::{Inbox, Message};

const MARK: Image<'static> = tauri::include_image!("../icons/64x64.png");

pub struct Tray {
    icon: TrayIcon,
    toggle: MenuItem<tauri::Wry>,
    needs_you: MenuItem<tauri::Wry>,
    quit: MenuItem<tauri::Wry>,
    drawn_count: usize,
}

impl Tray {
    /// Panics on Linux unless `has_tray_library`. Labels come with the first `update`.
    pub fn create(handle: &AppHandle, inbox: &Inbox) -> tauri::Result<Self> {
        let item = |id| MenuItem::with_id(handle, id, "", true, None::<&str>);
        let (toggle, needs_you, quit) = (item("toggle")?, item("needs-you")?, item("quit")?);
        let menu = Menu::with_items(
            handle,
            &[&toggle, &needs_you, &PredefinedMenuItem::separator(handle)?, &quit],
        )?;
        let (chosen, clicked) = (inbox.clone(), inbox.clone());
        let icon = TrayIconBuilder::with_id("muster")
            .icon(MARK)
            .menu(&menu)
            .on_menu_event(move |_, event| match event.id.as_ref() {
                "toggle" => chosen.post(Message::Toggle),
                "needs-you" => chosen.post(Message::ShowNeedsYou),
                "quit" => chosen.post(Message::Quit),
                _ => {}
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
        Ok(Self { icon, toggle, needs_you, quit, drawn_count: 0 })
    }

    pub fn update(
        &mut self,
        strings: &Strings,
        is_window_showing: bool,
        count: usize,
    ) -> tauri::Result<()> {
        let with_count = |id| strings.format(id, &[("count", count.into())]);
        let labels = [
            (&self.toggle, strings.get(if is_window_showing { "tray-hide" } else { "tray-show" })),
            (&self.needs_you, with_count("tray-needs-you")),
            (&self.quit, strings.get("tray-quit")),
        ];
        for (item, label) in labels {
            if item.text()? != label {
                item.set_text(label)?;
            }
        }
        self.icon.set_tooltip(Some(with_count("tray-tooltip")))?;
        if count != self.drawn_count {
            let mut rgba = MARK.rgba().to_vec();
            badge::draw(&mut rgba, MARK.width() as usize, count);
            self.icon.set_icon(Some(Image::new_owned(rgba, MARK.width(), MARK.height())))?;
            self.drawn_count = count;
        }
        Ok(())
    }
}
