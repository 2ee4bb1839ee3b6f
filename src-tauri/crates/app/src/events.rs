//! What the app tells its front ends without being asked.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde::Serialize;
use ts_rs::TS;

use crate::agents::{Pilot, Pulse, Run};
use crate::{
    App, DesktopStatus, InboxItem, Navigation, Notice, Project, ScanStatus, Settings, lock,
};

/// Each carries a whole new value, so applying one twice, or over a newer snapshot, does no harm.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "AppEvent")]
pub enum Event {
    /// A project is in `changed` whenever its files changed, even if its row is the same.
    Projects {
        changed: Vec<Project>,
        removed: Vec<PathBuf>,
    },
    Scan {
        status: ScanStatus,
    },
    Inbox {
        items: Vec<InboxItem>,
    },
    Settings {
        settings: Box<Settings>,
    },
    Desktop {
        status: DesktopStatus,
    },
    Notices {
        notices: Vec<Notice>,
    },
    /// The file that the editor follows may have changed.
    File {
        root: PathBuf,
        path: String,
    },
    Navigate {
        to: Navigation,
    },
    Runs {
        changed: Vec<Run>,
        removed: Vec<String>,
    },
    /// For live runs whose transcript or load has changed.
    Pulses {
        pulses: Vec<Pulse>,
    },
    Pilots {
        pilots: Vec<Pilot>,
    },
    /// The scopes whose instruction files or packs have been read again.
    Context {
        update: crate::context::live::Update,
    },
    /// Closing the window would quit, and end these runs. The page asks whether it should.
    QuitAsked {
        runs: Vec<String>,
    },
    /// For a desktop notification.
    Alert {
        title: String,
        body: String,
    },
}

type Listener = Arc<dyn Fn(&Event) + Send + Sync>;

#[derive(Default)]
pub(crate) struct Listeners(Mutex<Vec<Listener>>);

impl App {
    /// `listener` is called on the thread that made the change. It may read from the app, but
    /// must hand a change of settings to another thread.
    pub fn subscribe(&self, listener: impl Fn(&Event) + Send + Sync + 'static) {
        lock(&self.0.listeners.0).push(Arc::new(listener));
    }

    pub(crate) fn emit(&self, event: &Event) {
        let listeners = lock(&self.0.listeners.0).clone();
        listeners.iter().for_each(|listener| listener(event));
    }
}
