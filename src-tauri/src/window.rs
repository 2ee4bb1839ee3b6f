//! The one window: creating it, showing it on a screen, and remembering where it was.

use std::path::Path;
use std::time::Duration;

use muster_app::{App, Settings};
use serde_json::json;
use tauri::window::Color;
use tauri::{
    AppHandle, Monitor, PhysicalPosition, PhysicalSize, Theme, Url, WebviewWindow, WindowEvent,
};

use crate::placement::{self, Area};
use crate::shell::{Inbox, Message};

const MIN_SIZE: (f64, f64) = (720.0, 450.0);

pub struct MainWindow {
    window: WebviewWindow,
    app: App,
    /// How often it has been snapped to a corner.
    snaps: usize,
}

impl MainWindow {
    /// Creates it hidden.
    pub fn create(
        handle: &AppHandle,
        app: &App,
        data_dir: &Path,
        inbox: Inbox,
    ) -> tauri::Result<Self> {
        let settings = app.settings();
        let (width, height) = saved_size(&settings);
        let window = WebviewWindow::builder(handle, "main", tauri::WebviewUrl::default())
            .title("Muster")
            .visible(false)
            .inner_size(width, height)
            .min_inner_size(MIN_SIZE.0, MIN_SIZE.1)
            .decorations(!settings.frameless)
            .data_directory(data_dir.join("webview"))
            // Tauri's handler for dropped files turns off the page's own drag and drop on Windows.
            .disable_drag_drop_handler()
            .on_navigation(is_own_page)
            .build()?;
        // So that it does not flash white before the page loads.
        let [red, green, blue] = app.window_background(window.theme()? == Theme::Dark);
        window.set_background_color(Some(Color(red, green, blue, u8::MAX)))?;
        window.on_window_event(move |event| match event {
            WindowEvent::CloseRequested { api, .. } => {
                api.prevent_close();
                inbox.post(Message::Close);
            }
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => inbox.post(Message::WindowMoved),
            WindowEvent::Focused(_) => inbox.post(Message::FocusChanged),
            _ => {}
        });
        Ok(Self { window, app: app.clone(), snaps: 0 })
    }

    /// Neither hidden nor minimised.
    pub fn is_showing(&self) -> bool {
        !self.is_hidden() && !self.window.is_minimized().unwrap_or(false)
    }

    pub fn is_hidden(&self) -> bool {
        !self.window.is_visible().unwrap_or(false)
    }

    /// Shows, restores and focuses it.
    pub fn show(&self) -> tauri::Result<()> {
        if self.is_hidden() && !self.window.is_maximized()? {
            self.move_onto_a_screen()?;
        }
        self.window.show()?;
        self.window.unminimize()?;
        self.settle(true);
        self.window.set_focus()
    }

    pub fn apply(&self, settings: &Settings) -> tauri::Result<()> {
        if self.window.is_decorated()? == settings.frameless {
            self.window.set_decorations(!settings.frameless)?;
        }
        self.window.set_always_on_top(settings.always_on_top)?;
        self.window.set_zoom(settings.zoom_level)
    }

    /// Fills the next quarter of its screen.
    pub fn snap(&mut self) -> tauri::Result<()> {
        let Some(screen) = self.window.current_monitor()?.map(work_area) else { return Ok(()) };
        let (outer, inner) = (self.window.outer_size()?, self.window.inner_size()?);
        let frame = |outer: u32, inner: u32| i64::from(outer.saturating_sub(inner));
        let frame = (frame(outer.width, inner.width), frame(outer.height, inner.height));
        let scale = self.window.scale_factor()?;
        let least = |side: f64, frame: i64| (side * scale).ceil() as i64 + frame;
        let least = (least(MIN_SIZE.0, frame.0), least(MIN_SIZE.1, frame.1));
        let area = placement::quarter(screen, self.snaps, least);
        self.snaps += 1;
        self.window.unmaximize()?;
        self.fill(Area { width: area.width - frame.0, height: area.height - frame.1, ..area })
    }

    /// The corner is the frame's, and the size is that inside it.
    fn fill(&self, area: Area) -> tauri::Result<()> {
        self.window.set_size(PhysicalSize::new(area.width as u32, area.height as u32))?;
        self.window.set_position(PhysicalPosition::new(area.x as i32, area.y as i32))
    }

    pub fn hide(&self) -> tauri::Result<()> {
        self.window.hide()?;
        self.settle(false);
        Ok(())
    }

    /// Waits briefly for a change to take effect. GTK applies it later, and until then it would
    /// ignore a request for the focus, and a second toggle would repeat the first.
    fn settle(&self, showing: bool) {
        for _ in (0..100).take_while(|_| self.is_showing() != showing) {
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Saves the corner in physical pixels, which is how screens are laid out, and the size in
    /// logical ones, so that it holds the same page on any screen.
    pub fn remember_geometry(&self) -> Result<(), Box<dyn std::error::Error>> {
        if !self.is_showing() || self.window.is_maximized()? || self.window.is_fullscreen()? {
            return Ok(());
        }
        let corner = self.window.outer_position()?;
        // The page's size: under Wayland the window's own includes its title bar and shadow.
        let size = self.window.as_ref().size()?.to_logical::<u32>(self.window.scale_factor()?);
        let saved = self.app.settings();
        if (saved.window_x, saved.window_y, saved.window_width, saved.window_height)
            != (Some(corner.x), Some(corner.y), size.width, size.height)
        {
            self.app.change_settings(serde_json::from_value(json!({
                "window_x": corner.x, "window_y": corner.y,
                "window_width": size.width, "window_height": size.height,
            }))?)?;
        }
        Ok(())
    }

    /// Done at every showing, since screens come and go while the window is hidden.
    fn move_onto_a_screen(&self) -> tauri::Result<()> {
        let settings = self.app.settings();
        let monitors =
            self.window.primary_monitor()?.into_iter().chain(self.window.available_monitors()?);
        let screens: Vec<Area> = monitors.map(work_area).collect();
        let corner = settings.window_x.zip(settings.window_y).map(|(x, y)| (x.into(), y.into()));
        let ((width, height), scale) = (saved_size(&settings), self.window.scale_factor()?);
        let size = ((width * scale).round() as i64, (height * scale).round() as i64);
        placement::place(corner, size, &screens).map_or(Ok(()), |area| self.fill(area))
    }
}

fn saved_size(settings: &Settings) -> (f64, f64) {
    // X11 cannot create a window larger than this, even a hidden one.
    const MAX_SIDE: f64 = 16_000.0;
    let (width, height) = (f64::from(settings.window_width), f64::from(settings.window_height));
    (width.clamp(MIN_SIZE.0, MAX_SIDE), height.clamp(MIN_SIZE.1, MAX_SIDE))
}

fn work_area(monitor: Monitor) -> Area {
    let (corner, size) = (monitor.work_area().position, monitor.work_area().size);
    Area {
        x: corner.x.into(),
        y: corner.y.into(),
        width: size.width.into(),
        height: size.height.into(),
    }
}

/// A link in a project's text must never replace the page.
fn is_own_page(url: &Url) -> bool {
    let own = if cfg!(windows) {
        ("http", Some("tauri.localhost"))
    } else {
        ("tauri", Some("localhost"))
    };
    (url.scheme(), url.host_str()) == own
}
