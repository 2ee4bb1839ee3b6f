//! The fleet, kept current for as long as the window runs.

mod keeper;
mod outlet;
mod refresh;
mod scan;
mod watches;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use crate::index::Index;
use crate::pool::lock;
use crate::{Clock, Loaded, Project, ScanError, ScanOptions};
use keeper::{Keeper, Message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FleetOptions {
    pub scan: ScanOptions,
    /// `None` scans only at the start and on request.
    pub rescan_every: Option<Duration>,
    /// Projects that would need more watches than this are polled.
    pub max_watches: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct ScanStatus {
    /// True from the start of a scan until every project that it found has been read.
    pub running: bool,
    pub folders: usize,
    pub found: usize,
    #[ts(type = "string | null")]
    pub finished: Option<jiff::Timestamp>,
    /// The most serious first, and no more than 200.
    pub errors: Vec<ScanError>,
    /// Linked git worktrees with no workspace of their own.
    pub worktrees: Vec<String>,
    /// How many projects are polled because they could not be watched.
    pub polled: usize,
    pub polling_cause: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FleetEvent {
    /// A project is in `changed` whenever its files changed, even if its row is the same.
    Projects {
        changed: Vec<Project>,
        removed: Vec<PathBuf>,
    },
    Scan(ScanStatus),
    /// The index was damaged, and is kept at this path.
    IndexSetAside(PathBuf),
}

/// What callers can see. The keeper updates it before it sends the matching event.
#[derive(Default)]
struct Published {
    projects: BTreeMap<PathBuf, Known>,
    scan: ScanStatus,
}

enum Known {
    /// From the index, until the project is read.
    Remembered(Box<Project>),
    Current(Arc<Loaded>),
}

impl Known {
    fn row(&self) -> &Project {
        match self {
            Self::Remembered(project) => project,
            Self::Current(loaded) => &loaded.project,
        }
    }

    fn loaded(&self) -> Option<Arc<Loaded>> {
        match self {
            Self::Remembered(_) => None,
            Self::Current(loaded) => Some(loaded.clone()),
        }
    }
}

pub struct Fleet {
    published: Arc<Mutex<Published>>,
    messages: mpsc::Sender<Message>,
    keeper: Option<JoinHandle<()>>,
}

impl Fleet {
    /// Returns with the rows of the index already in place, and a first scan under way.
    pub fn start(
        index_path: &Path,
        options: FleetOptions,
        clock: Clock,
        on_event: impl Fn(FleetEvent) + Send + 'static,
    ) -> Self {
        Self::start_held(Duration::ZERO, index_path, options, clock, on_event)
    }

    /// As [`Self::start`], but if the index has rows, the first scan waits for [`Self::release`],
    /// at most for `hold`.
    pub fn start_held(
        hold: Duration,
        index_path: &Path,
        options: FleetOptions,
        clock: Clock,
        on_event: impl Fn(FleetEvent) + Send + 'static,
    ) -> Self {
        let (opened, set_aside) = Index::open(index_path);
        set_aside.into_iter().for_each(|kept| on_event(FleetEvent::IndexSetAside(kept)));
        let (index, remembered) = match opened {
            Ok((index, rows)) => (Ok(index), rows),
            Err(error) => (Err(error), Vec::new()),
        };
        let hold = if remembered.is_empty() { Duration::ZERO } else { hold };
        let projects =
            remembered.into_iter().map(|row| (row.root.clone(), Known::Remembered(row.into())));
        let scan = ScanStatus { running: true, ..ScanStatus::default() };
        let published = Arc::new(Mutex::new(Published { projects: projects.collect(), scan }));
        let (messages, inbox) = mpsc::channel();
        let outlet = outlet::Outlet::new(published.clone(), index_path, index, Box::new(on_event));
        let keeper = Keeper::new(options, clock, messages.clone(), outlet);
        let keeper = Some(std::thread::spawn(move || keeper.run(hold, &inbox)));
        Self { published, messages, keeper }
    }

    /// Starts the first scan, if it is still held.
    pub fn release(&self) {
        self.messages.send(Message::Release).ok();
    }

    /// Looks at every row, by root, without copying any.
    pub fn with_projects<T>(
        &self,
        look: impl FnOnce(&mut dyn Iterator<Item = &Project>) -> T,
    ) -> T {
        look(&mut lock(&self.published).projects.values().map(Known::row))
    }

    pub fn contains(&self, root: &Path) -> bool {
        lock(&self.published).projects.contains_key(root)
    }

    /// `None` for an unknown project, and for one that is so far only remembered.
    pub fn loaded(&self, root: &Path) -> Option<Arc<Loaded>> {
        lock(&self.published).projects.get(root)?.loaded()
    }

    pub fn scan_status(&self) -> ScanStatus {
        lock(&self.published).scan.clone()
    }

    /// Every project that has been read, by root.
    pub fn all_loaded(&self) -> Vec<Arc<Loaded>> {
        lock(&self.published).projects.values().filter_map(Known::loaded).collect()
    }

    pub fn rescan(&self) {
        self.messages.send(Message::Rescan).ok();
    }

    /// Reads a project's files and git state again, ahead of any scan.
    pub fn refresh(&self, root: &Path) {
        self.messages.send(Message::Refresh(root.to_owned())).ok();
    }

    /// Scans again if the options differ from those in force.
    pub fn configure(&self, options: FleetOptions) {
        self.messages.send(Message::Configure(options)).ok();
    }
}

impl Drop for Fleet {
    fn drop(&mut self) {
        self.messages.send(Message::Stop).ok();
        // The last owner may be an event handler, which runs on the keeper's own thread.
        if let Some(keeper) =
            self.keeper.take().filter(|k| k.thread().id() != std::thread::current().id())
        {
            keeper.join().ok();
        }
    }
}
