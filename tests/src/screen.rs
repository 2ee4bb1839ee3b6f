//! What the X server says is on screen.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat, MapState, Window};
use x11rb::rust_connection::RustConnection;

/// A rectangle in screen pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// A window may vanish between two requests, so a failed query just means that it is not there.
pub(crate) struct Screen {
    connection: RustConnection,
    root: Window,
}

impl Screen {
    pub fn connect(display: &str) -> Self {
        let (connection, number) = x11rb::connect(Some(display)).expect("a connection to Xvfb");
        Self { root: connection.setup().roots[number].root, connection }
    }

    pub fn has_owner(&self, selection: &str) -> bool {
        self.connection.get_selection_owner(self.atom(selection)).unwrap().reply().unwrap().owner
            != 0
    }

    pub fn has_window_manager(&self) -> bool {
        self.windows_in("_NET_SUPPORTING_WM_CHECK").is_some()
    }

    /// The application windows with this title that are neither hidden nor minimised.
    pub fn visible(&self, title: &str) -> Vec<Window> {
        let mut windows = self.windows_in("_NET_CLIENT_LIST").unwrap_or_default();
        windows.retain(|&window| {
            self.area(window).is_some()
                && self
                    .property(window, "_NET_WM_NAME")
                    .is_some_and(|name| name == title.as_bytes())
        });
        windows
    }

    pub fn states(&self, window: Window) -> Vec<String> {
        let name = |atom| {
            String::from_utf8(self.connection.get_atom_name(atom).ok()?.reply().ok()?.name).ok()
        };
        self.ids(window, "_NET_WM_STATE").into_iter().flatten().filter_map(name).collect()
    }

    /// The window that a key would reach. The window manager's word is not enough: it goes on
    /// naming a window that was hidden and is shown again, before that has the keyboard back.
    pub fn focused(&self) -> Option<Window> {
        let active = *self.windows_in("_NET_ACTIVE_WINDOW")?.first()?;
        let keyboard = self.connection.get_input_focus().ok()?.reply().ok()?.focus;
        (keyboard == active || self.descendants(active).contains(&keyboard)).then_some(active)
    }

    pub fn tray_icon(&self) -> Option<Area> {
        let embedded = |window: &Window| self.property(*window, "_XEMBED_INFO").is_some();
        let mut areas =
            self.descendants(self.root).into_iter().filter(embedded).filter_map(|w| self.area(w));
        areas.find(|area| area.width > 8)
    }

    pub fn open_menu(&self) -> Option<Area> {
        let menu = self.atom("_NET_WM_WINDOW_TYPE_POPUP_MENU").to_ne_bytes();
        let is_menu = |window: &Window| {
            self.property(*window, "_NET_WM_WINDOW_TYPE").is_some_and(|kind| kind == menu)
        };
        self.children(self.root).into_iter().filter(is_menu).find_map(|window| self.area(window))
    }

    /// Where `window` is, without its frame, if it is showing.
    pub fn area(&self, window: Window) -> Option<Area> {
        let state = self.connection.get_window_attributes(window).ok()?.reply().ok()?.map_state;
        let size = self.connection.get_geometry(window).ok()?.reply().ok()?;
        let corner =
            self.connection.translate_coordinates(window, self.root, 0, 0).ok()?.reply().ok()?;
        (state == MapState::VIEWABLE).then_some(Area {
            x: corner.dst_x.into(),
            y: corner.dst_y.into(),
            width: size.width.into(),
            height: size.height.into(),
        })
    }

    /// Red, green and blue of each pixel in `area`, row by row.
    pub fn pixels(&self, Area { x, y, width, height }: Area) -> Vec<[u8; 3]> {
        let (x, y, width, height) = (x as i16, y as i16, width as u16, height as u16);
        let image =
            self.connection.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, height, !0);
        image
            .unwrap()
            .reply()
            .unwrap()
            .data
            .chunks(4)
            .map(|pixel| [pixel[2], pixel[1], pixel[0]])
            .collect()
    }

    fn children(&self, window: Window) -> Vec<Window> {
        self.connection
            .query_tree(window)
            .unwrap()
            .reply()
            .map(|tree| tree.children)
            .unwrap_or_default()
    }

    fn descendants(&self, window: Window) -> Vec<Window> {
        let with_own = |child| std::iter::once(child).chain(self.descendants(child));
        self.children(window).into_iter().flat_map(with_own).collect()
    }

    fn windows_in(&self, root_property: &str) -> Option<Vec<Window>> {
        self.ids(self.root, root_property)
    }

    fn ids(&self, window: Window, property: &str) -> Option<Vec<u32>> {
        let bytes = self.property(window, property)?;
        Some(bytes.as_chunks().0.iter().map(|id| u32::from_ne_bytes(*id)).collect())
    }

    fn property(&self, window: Window, name: &str) -> Option<Vec<u8>> {
        let request =
            self.connection.get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1024);
        request.ok()?.reply().ok().filter(|reply| reply.type_ != 0).map(|reply| reply.value)
    }

    fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }
}
