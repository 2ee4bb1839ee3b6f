//! The one thread that decides what to read and when. It never touches a project itself, and it
//! sleeps until a message or a deadline arrives.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::outlet::Outlet;
use super::refresh::{Need, Polling, Refresh, Refreshed};
use super::scan::Scan;
use super::watches::{Stale, Watches};
use super::{FleetOptions, ScanStatus};
use crate::discover::{Discovery, discover};
use crate::git::GitReading;
use crate::pool::{Failure, Pool, Priority};
use crate::survey::PATIENCE;
use crate::{Clock, Loaded, ScanError};

/// Long enough for a checkpoint's three writes to be read as one change.
const SETTLE: Duration = Duration::from_millis(15);
/// A file that never stops changing is still read this often.
const LONGEST_SETTLE: Duration = Duration::from_millis(100);
const BETWEEN_ANNOUNCEMENTS: Duration = Duration::from_millis(25);
const POLL_EVERY: Duration = Duration::from_secs(2);
/// No row waits for git, so a large repository can be given time.
const GIT_PATIENCE: Duration = Duration::from_secs(60);
const MAX_LISTED_ERRORS: usize = 200;

pub(super) enum Message {
    Discovered(u64, Discovery),
    FileEvent(notify::Event),
    Refreshed(PathBuf, Result<Refreshed, Failure>),
    GitAnswered(PathBuf, Result<GitReading, ScanError>),
    Refresh(PathBuf),
    Release,
    Rescan,
    Configure(FleetOptions),
    Stop,
}

/// One project. At most one read and one git query run for it at a time.
#[derive(Default)]
struct Slot {
    loaded: Option<Arc<Loaded>>,
    git: Arc<GitReading>,
    in_git: bool,
    polling: Option<Polling>,
    need: Option<Need>,
    reading: bool,
    needs_git: bool,
    asking_git: bool,
    read_error: Option<ScanError>,
    git_error: Option<ScanError>,
}

struct Settling {
    stale: Stale,
    first: Instant,
    last: Instant,
}

impl Settling {
    fn deadline(&self) -> Instant {
        (self.last + SETTLE).min(self.first + LONGEST_SETTLE)
    }
}

pub(super) struct Keeper {
    options: FleetOptions,
    clock: Clock,
    messages: Sender<Message>,
    outlet: Outlet,
    disk: Pool,
    git: Pool,
    watches: Arc<Watches>,
    slots: HashMap<PathBuf, Slot>,
    settling: HashMap<PathBuf, Settling>,
    scan: Option<Scan>,
    /// Shown while the next scan runs, so that the error list does not blink.
    last_scan: Scan,
    scans_started: u64,
    finished: Option<jiff::Timestamp>,
    next_scan: Option<Instant>,
    next_poll: Option<Instant>,
    next_announcement: Option<Instant>,
    last_announcement: Instant,
}

impl Keeper {
    pub fn new(
        options: FleetOptions,
        clock: Clock,
        messages: Sender<Message>,
        outlet: Outlet,
    ) -> Self {
        let file_events = messages.clone();
        let watches = Watches::new(move |event| drop(file_events.send(Message::FileEvent(event))));
        // The remembered branch stays on show until git answers.
        let slots = outlet.rows().into_iter().map(|row| {
            let git = Arc::new(GitReading { state: row.git, ..GitReading::default() });
            (row.root, Slot { git, ..Slot::default() })
        });
        Self {
            slots: slots.collect(),
            options,
            clock,
            messages,
            outlet,
            disk: Pool::new(PATIENCE),
            git: Pool::new(GIT_PATIENCE),
            watches: Arc::new(watches),
            settling: HashMap::new(),
            scan: None,
            last_scan: Scan::default(),
            scans_started: 0,
            finished: None,
            next_scan: None,
            next_poll: None,
            next_announcement: None,
            last_announcement: Instant::now(),
        }
    }

    pub fn run(mut self, hold: Duration, inbox: &Receiver<Message>) {
        self.watches.set_limit(self.options.max_watches);
        self.next_scan = Some(Instant::now() + hold);
        loop {
            let timers =
                [self.next_scan, self.next_poll, self.next_announcement].into_iter().flatten();
            let deadline = timers.chain(self.settling.values().map(Settling::deadline)).min();
            let received = match deadline {
                Some(deadline) => {
                    inbox.recv_timeout(deadline.saturating_duration_since(Instant::now()))
                }
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            // Bounded, so that a flood of messages cannot starve the deadlines.
            for message in received.into_iter().chain(inbox.try_iter().take(1000)) {
                if !self.handle(message) {
                    return self.outlet.announce_projects();
                }
            }
            self.meet_deadlines(Instant::now());
        }
    }

    /// False to stop.
    fn handle(&mut self, message: Message) -> bool {
        match message {
            Message::Discovered(scan, discovery) => self.discovered(scan, discovery),
            Message::FileEvent(event) => self.settle(&event),
            Message::Refreshed(root, result) => self.refreshed(&root, result),
            Message::GitAnswered(root, result) => self.git_answered(&root, result),
            Message::Refresh(root) => self.want(&root, Stale::BOTH),
            Message::Release if self.scans_started == 0 => self.start_scan(),
            Message::Rescan => self.start_scan(),
            Message::Configure(options) if options != self.options => {
                self.options = options;
                self.start_scan();
            }
            Message::Release | Message::Configure(_) => {}
            Message::Stop => return false,
        }
        true
    }

    fn meet_deadlines(&mut self, now: Instant) {
        let settled: Vec<_> =
            self.settling.extract_if(|_, change| change.deadline() <= now).collect();
        for (root, change) in settled {
            self.want(&root, change.stale);
        }
        if self.next_poll.take_if(|due| *due <= now).is_some() {
            let polled = self.slots.iter().filter(|(_, slot)| slot.polling.is_some());
            for root in polled.map(|(root, _)| root.clone()).collect::<Vec<_>>() {
                self.need(&root, Need::Poll);
            }
        }
        if let Some(scan) = self.scan.take_if(|scan| scan.is_complete()) {
            self.finish_scan(scan);
        }
        if self.next_scan.take_if(|due| *due <= now).is_some() {
            self.start_scan();
        }
        if self.next_announcement.take_if(|due| *due <= now).is_some() {
            self.last_announcement = now;
            self.outlet.announce_projects();
            self.outlet.announce_status(self.status());
        }
    }

    fn announce_soon(&mut self) {
        self.next_announcement = Some(self.last_announcement + BETWEEN_ANNOUNCEMENTS);
    }

    fn start_scan(&mut self) {
        self.scans_started += 1;
        let (id, messages) = (self.scans_started, self.messages.clone());
        self.watches.set_limit(self.options.max_watches);
        let report = move |discovery| drop(messages.send(Message::Discovered(id, discovery)));
        let walk = Some(discover(&self.disk, &self.options.scan, report));
        self.scan = Some(Scan { id, walk, ..Scan::default() });
        self.next_scan = None;
        self.announce_soon();
    }

    fn discovered(&mut self, id: u64, discovery: Discovery) {
        let Some(scan) = self.scan.as_mut().filter(|scan| scan.id == id) else { return };
        match discovery {
            Discovery::Project(root) => {
                scan.found.insert(root.clone());
                scan.awaiting_read.insert(root.clone());
                self.slots.entry(root.clone()).or_default();
                self.want(&root, Stale::BOTH);
            }
            Discovery::Worktree(folder) => {
                scan.worktrees.push(folder.to_string_lossy().into_owned())
            }
            Discovery::Error(error) => scan.errors.push(error),
            Discovery::Progress { folders } => scan.folders = folders,
            Discovery::Finished { folders } => (scan.folders, scan.walk) = (folders, None),
        }
        self.announce_soon();
    }

    fn finish_scan(&mut self, mut scan: Scan) {
        let gone: Vec<_> = self.slots.extract_if(|root, _| scan.rules_out(root)).collect();
        for (root, _) in gone {
            self.outlet.remove(&root);
            self.release_watches(root);
        }
        scan.worktrees.sort();
        self.last_scan = scan;
        self.finished = Some((self.clock)());
        self.next_scan =
            self.options.rescan_every.and_then(|interval| Instant::now().checked_add(interval));
        self.announce_soon();
    }

    /// The project is read again afterwards, in case a new scan has brought it back meanwhile.
    fn release_watches(&self, root: PathBuf) {
        let (watches, messages) = (self.watches.clone(), self.messages.clone());
        let done = move |root: &Path, _| drop(messages.send(Message::Refresh(root.to_owned())));
        self.disk.run(Priority::Background, root, move |root| watches.set(root, &[]), done);
    }

    fn settle(&mut self, event: &notify::Event) {
        let now = Instant::now();
        for (root, stale) in self.watches.route(event) {
            let change =
                self.settling.entry(root).or_insert(Settling { stale, first: now, last: now });
            change.stale = Stale {
                files: change.stale.files || stale.files,
                git: change.stale.git || stale.git,
            };
            change.last = now;
        }
    }

    fn want(&mut self, root: &Path, stale: Stale) {
        let Some(slot) = self.slots.get_mut(root) else { return };
        slot.needs_git |= stale.git;
        slot.need = slot.need.max(stale.files.then_some(Need::Read));
        self.advance(root);
    }

    fn need(&mut self, root: &Path, need: Need) {
        let Some(slot) = self.slots.get_mut(root) else { return };
        slot.need = slot.need.max(Some(need));
        self.advance(root);
    }

    /// Starts whatever the project is waiting for and is free to do.
    fn advance(&mut self, root: &Path) {
        let Some(slot) = self.slots.get_mut(root) else { return };
        let messages = self.messages.clone();
        let can_ask_git = slot.needs_git && slot.in_git && !slot.asking_git;
        if let Some(loaded) = slot.loaded.clone().filter(|_| can_ask_git) {
            (slot.needs_git, slot.asking_git) = (false, true);
            let messages = messages.clone();
            // A scan asks about every project; what a person just did goes ahead of that.
            let priority =
                if self.scan.is_some() { Priority::Background } else { Priority::Urgent };
            let ask = move |_: &Path| GitReading::read(&loaded.workspace);
            self.git.run(priority, root.to_owned(), ask, move |root, result| {
                let result =
                    result.unwrap_or_else(|failure| Err(ScanError::failed(root, "git", failure)));
                messages.send(Message::GitAnswered(root.to_owned(), result)).ok();
            });
        }
        if let Some(need) = slot.need.take_if(|_| !slot.reading) {
            slot.reading = true;
            let refresh = Refresh {
                need,
                previous: slot.loaded.clone(),
                git: slot.git.clone(),
                polling: slot.polling.clone(),
                watches: self.watches.clone(),
                now: (self.clock)(),
            };
            self.disk.run(
                Priority::Urgent,
                root.to_owned(),
                |root| refresh.run(root),
                move |root, result| {
                    messages.send(Message::Refreshed(root.to_owned(), result)).ok();
                },
            );
        }
    }

    fn refreshed(&mut self, root: &Path, result: Result<Refreshed, Failure>) {
        if let Some(scan) = &mut self.scan {
            scan.awaiting_read.remove(root);
        }
        let Some(slot) = self.slots.get_mut(root) else {
            return self.release_watches(root.to_owned());
        };
        slot.reading = false;
        match result {
            Err(failure) => slot.read_error = Some(ScanError::failed(root, "the folder", failure)),
            Ok(Refreshed { loaded, changed, polling, in_git, ask_git }) => {
                match &loaded {
                    Some(loaded) => self.outlet.put(loaded.clone(), changed),
                    // The slot and its watches stay until the next scan, in case the files return.
                    None => self.outlet.remove(root),
                }
                if !in_git {
                    (slot.git, slot.git_error) = (Arc::new(GitReading::OUTSIDE_GIT), None);
                }
                slot.read_error = loaded.is_none().then(|| ScanError::vanished(root));
                slot.needs_git = in_git && (slot.needs_git || ask_git);
                (slot.loaded, slot.polling, slot.in_git) = (loaded, polling, in_git);
            }
        }
        if slot.polling.is_some() {
            self.next_poll.get_or_insert_with(|| Instant::now() + POLL_EVERY);
        }
        self.announce_soon();
        self.advance(root);
    }

    fn git_answered(&mut self, root: &Path, result: Result<GitReading, ScanError>) {
        let Some(slot) = self.slots.get_mut(root) else { return };
        slot.asking_git = false;
        slot.git_error = result.as_ref().err().cloned();
        let reading = result.unwrap_or_default();
        if *slot.git != reading {
            slot.git = Arc::new(reading);
            slot.need = slot.need.max(Some(Need::Regrade));
        }
        self.announce_soon();
        self.advance(root);
    }

    fn status(&self) -> ScanStatus {
        let latest = self.scan.as_ref().unwrap_or(&self.last_scan);
        let of_projects =
            self.slots.values().flat_map(|slot| [&slot.read_error, &slot.git_error]).flatten();
        let mut errors: Vec<_> = latest
            .errors
            .iter()
            .chain(&self.last_scan.errors)
            .chain(of_projects)
            .cloned()
            .collect();
        errors.extend(self.outlet.index_error());
        errors.sort();
        errors.dedup();
        errors.truncate(MAX_LISTED_ERRORS);
        let causes = || {
            self.slots
                .values()
                .filter_map(|slot| slot.polling.as_ref())
                .map(|polling| &polling.cause)
        };
        ScanStatus {
            running: self.scan.is_some() || self.scans_started == 0,
            folders: latest.folders,
            found: latest.found.len(),
            finished: self.finished,
            errors,
            worktrees: self.last_scan.worktrees.clone(),
            polled: causes().count(),
            polling_cause: causes().min().cloned(),
        }
    }
}
