//! The thread that decides what to read again. It never touches a project itself.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use muster_fleet::{Failure, Pool, Priority, Watches};

use super::interest::Entries;
use super::reading::{self, GLOBAL, LAYERS, Reading, root_of};
use super::{ScopeSummary, Update};
use crate::context::{Scanner, Status};
use crate::{App, Event, Inner, Settings};

/// Long enough for the events of one save to arrive together.
const SETTLE: Duration = Duration::from_millis(30);
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) enum Message {
    FileEvent(notify::Event),
    /// These projects have changed, come or gone.
    FleetChanged(Vec<PathBuf>),
    SettingsChanged,
    /// The global scope or this project has been written to.
    Scope(Option<PathBuf>),
    Everything,
    Unwatched,
    AnnounceAll,
    LayersRead(Result<Reading<Arc<Scanner>>, Failure>),
    ScopeRead(PathBuf, Result<Reading<Status>, Failure>),
    Stop,
}

pub(super) struct Keeper {
    app: Weak<Inner>,
    messages: Sender<Message>,
    pool: Pool,
    watches: Arc<Watches<Entries>>,
    scanner: Option<Arc<Scanner>>,
    /// The settings that the scanner was made from.
    settings: String,
    /// Each has no summary until it has been read.
    scopes: BTreeMap<PathBuf, Option<ScopeSummary>>,
    wanted: BTreeSet<PathBuf>,
    reading: BTreeSet<PathBuf>,
    unwatched: BTreeMap<PathBuf, String>,
    has_fleet_changed: bool,
    unannounced: BTreeSet<PathBuf>,
    /// Its `changed` is filled in when it is sent.
    update: Update,
    revision: u64,
}

impl Keeper {
    pub fn new(app: Weak<Inner>, messages: Sender<Message>) -> Self {
        let events = messages.clone();
        let watches = Watches::new(move |event| drop(events.send(Message::FileEvent(event))));
        Self {
            app,
            messages,
            pool: Pool::new(PATIENCE),
            watches: Arc::new(watches),
            scanner: None,
            settings: String::new(),
            scopes: BTreeMap::from([(GLOBAL.into(), None)]),
            wanted: BTreeSet::from([LAYERS.into()]),
            reading: BTreeSet::new(),
            unwatched: BTreeMap::new(),
            has_fleet_changed: true,
            unannounced: BTreeSet::new(),
            update: Update::default(),
            revision: 0,
        }
    }

    pub fn run(mut self, inbox: &Receiver<Message>) {
        let mut due: Option<Instant> = None;
        loop {
            let received = match due {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            let Some(app) = self.app.upgrade().map(App) else { return };
            match received {
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Ok(message) => self.handle(&app, message),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if due.take_if(|due| *due <= Instant::now()).is_some() {
                self.follow_fleet(&app);
                self.start_reading(&app);
                self.announce(&app);
            }
            due = due.or_else(|| self.has_work().then(|| Instant::now() + SETTLE));
        }
    }

    fn has_work(&self) -> bool {
        let may_read = !self.reading.contains(Path::new(LAYERS));
        self.has_fleet_changed
            || !self.unannounced.is_empty()
            || may_read && self.wanted.iter().any(|owner| !self.reading.contains(owner))
    }

    fn handle(&mut self, app: &App, message: Message) {
        match message {
            Message::FileEvent(event) => {
                self.wanted.extend(self.watches.route(&event).into_iter().map(|(owner, ())| owner));
            }
            Message::FleetChanged(roots) => {
                let is_news =
                    |root: &PathBuf| self.scopes.contains_key(root) != app.fleet().contains(root);
                self.has_fleet_changed = self.has_fleet_changed || roots.iter().any(is_news);
            }
            Message::SettingsChanged if relevant(&app.settings()) == self.settings => {}
            Message::SettingsChanged | Message::Everything => {
                self.wanted.insert(LAYERS.into());
            }
            Message::Scope(root) => {
                let owner = root.unwrap_or_else(|| GLOBAL.into());
                self.wanted.extend(self.unwatched.contains_key(&owner).then_some(owner));
            }
            Message::Unwatched => self.wanted.extend(self.unwatched.keys().cloned()),
            Message::AnnounceAll => self.unannounced.extend(self.scopes.keys().cloned()),
            Message::LayersRead(result) => self.layers_read(result),
            Message::ScopeRead(owner, result) => self.scope_read(owner, result),
            Message::Stop => {}
        }
    }

    fn follow_fleet(&mut self, app: &App) {
        if !take(&mut self.has_fleet_changed) {
            return;
        }
        let mut roots: BTreeSet<_> =
            app.fleet().with_projects(|rows| rows.map(|row| row.root.clone()).collect());
        roots.insert(GLOBAL.into());
        let gone: Vec<_> = self.scopes.keys().filter(|it| !roots.remove(*it)).cloned().collect();
        for root in gone {
            self.scopes.remove(&root);
            self.unwatched.remove(&root);
            self.update.removed.push(root.clone());
            self.unannounced.insert(root.clone());
            // Reading a scope that is gone releases its watches, in turn with any earlier read.
            self.wanted.insert(root);
        }
        for root in roots {
            self.scopes.insert(root.clone(), None);
            self.wanted.insert(root);
        }
    }

    fn start_reading(&mut self, app: &App) {
        if self.reading.contains(Path::new(LAYERS)) {
            return;
        }
        if self.wanted.remove(Path::new(LAYERS)) {
            return self.read_layers(app.clone());
        }
        let (busy, ready): (BTreeSet<_>, BTreeSet<_>) =
            take(&mut self.wanted).into_iter().partition(|it| self.reading.contains(it));
        self.wanted = busy;
        for owner in ready {
            self.read_scope(app.clone(), owner);
        }
    }

    fn read_layers(&mut self, app: App) {
        let settings = app.settings();
        self.settings = relevant(&settings);
        self.watches.set_limit(settings.max_watches);
        self.reading.insert(LAYERS.into());
        let (watches, messages) = (self.watches.clone(), self.messages.clone());
        let read = move |_: &Path| reading::layers(&app, &watches);
        let done = move |_: &Path, result| drop(messages.send(Message::LayersRead(result)));
        self.pool.run(Priority::Urgent, LAYERS.into(), read, done);
    }

    fn layers_read(&mut self, result: Result<Reading<Arc<Scanner>>, Failure>) {
        self.scanner = self.finish(LAYERS.as_ref(), result).ok();
        self.update.packs_revision += 1;
        self.unannounced.insert(LAYERS.into());
        self.wanted.extend(self.scopes.keys().cloned());
    }

    fn read_scope(&mut self, app: App, owner: PathBuf) {
        let Some(scanner) = self.scanner.clone() else {
            let failure = self.unwatched.get(Path::new(LAYERS)).cloned();
            return self.publish(owner, ScopeSummary { failure, ..ScopeSummary::default() });
        };
        self.reading.insert(owner.clone());
        let (watches, messages) = (self.watches.clone(), self.messages.clone());
        let is_gone = !self.scopes.contains_key(&owner);
        let read = move |owner: &Path| match root_of(owner) {
            _ if is_gone => reading::release(&watches, owner),
            Some(_) => reading::scope(&scanner, &watches, owner),
            // A scanner looks for each tool only once, and this change may be a new tool's folder.
            None => reading::scope(&app.context_scanner(), &watches, owner),
        };
        let done = move |owner: &Path, result| {
            messages.send(Message::ScopeRead(owner.to_owned(), result)).ok();
        };
        let is_urgent = root_of(&owner).is_none();
        self.pool.run(
            if is_urgent { Priority::Urgent } else { Priority::Background },
            owner,
            read,
            done,
        );
    }

    fn scope_read(&mut self, owner: PathBuf, result: Result<Reading<Status>, Failure>) {
        let summary = match self.finish(&owner, result) {
            Ok(status) => {
                let summary = ScopeSummary::of(root_of(&owner), &status);
                self.update
                    .names
                    .extend(status.rows.into_iter().map(|row| (row.adapter, row.name)));
                summary
            }
            Err(failure) => ScopeSummary { failure: Some(failure), ..ScopeSummary::default() },
        };
        self.publish(owner, summary);
    }

    /// What failed counts as unwatched, so that it is tried again when the user looks.
    fn finish<T>(
        &mut self,
        owner: &Path,
        result: Result<Reading<T>, Failure>,
    ) -> Result<T, String> {
        self.reading.remove(owner);
        let (value, unwatched) = match result {
            Ok(Reading { value, unwatched }) => (Ok(value), unwatched),
            Err(failure) => {
                let cause = format!("{} {failure}", owner.display());
                (Err(cause.clone()), Some(cause))
            }
        };
        match unwatched.filter(|_| owner == LAYERS || self.scopes.contains_key(owner)) {
            Some(cause) => self.unwatched.insert(owner.to_owned(), cause),
            None => self.unwatched.remove(owner),
        };
        value
    }

    fn publish(&mut self, owner: PathBuf, summary: ScopeSummary) {
        let Some(slot) = self.scopes.get_mut(&owner) else { return };
        self.revision += 1;
        let root = root_of(&owner).map(Path::to_owned);
        *slot = Some(ScopeSummary { root, revision: self.revision, ..summary });
        self.unannounced.insert(owner);
    }

    fn announce(&mut self, app: &App) {
        if self.unannounced.is_empty() {
            return;
        }
        let summary = |owner: PathBuf| self.scopes.get(&owner)?.clone();
        let update = Update {
            changed: take(&mut self.unannounced).into_iter().filter_map(summary).collect(),
            removed: take(&mut self.update.removed),
            waiting: self.scopes.values().filter(|summary| summary.is_none()).count(),
            unwatched: self.unwatched.values().next().cloned(),
            ..self.update.clone()
        };
        app.emit(&Event::Context { update });
    }
}

/// The settings that can change a status, or what is watched.
fn relevant(settings: &Settings) -> String {
    let Settings { context_prefix, context_profile, context_sources, .. } = settings;
    let Settings { locale, trusted_roots, max_watches, .. } = settings;
    format!(
        "{:?}",
        (context_prefix, context_profile, context_sources, locale, trusted_roots, max_watches)
    )
}
