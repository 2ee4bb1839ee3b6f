//! Things that the user should be told, which stay until dismissed.

use serde::Serialize;
use ts_rs::TS;

use crate::{App, Event, lock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    /// The settings file, or a value in it, could not be used.
    Settings,
    /// There is no tray, so closing the window quits. The detail says why.
    NoTray,
    /// A path handed over from outside the window could not be opened.
    OpenFailed,
    /// The run history could not be used, or had to be rebuilt.
    Runs,
    /// A theme file could not be used.
    Theme,
    /// The index of projects was damaged. The detail is where it is kept.
    Index,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Notice {
    pub id: u32,
    pub kind: NoticeKind,
    pub detail: String,
}

#[derive(Default)]
pub(crate) struct Board {
    pub showing: Vec<Notice>,
    last_id: u32,
}

impl App {
    pub(crate) fn notify(&self, kind: NoticeKind, detail: String) {
        self.change_notices(|board| {
            if !board.showing.iter().any(|notice| notice.kind == kind && notice.detail == detail) {
                board.last_id += 1;
                board.showing.push(Notice { id: board.last_id, kind, detail });
            }
        });
    }

    pub fn notices(&self) -> Vec<Notice> {
        lock(&self.0.notices).showing.clone()
    }

    pub fn dismiss_notice(&self, id: u32) {
        self.change_notices(|board| board.showing.retain(|notice| notice.id != id));
    }

    fn change_notices(&self, change: impl FnOnce(&mut Board)) {
        let mut board = lock(&self.0.notices);
        change(&mut board);
        let notices = board.showing.clone();
        drop(board);
        self.emit(&Event::Notices { notices });
    }
}
