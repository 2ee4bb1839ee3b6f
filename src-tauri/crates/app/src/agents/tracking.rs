//! Keeping the window current on every run, whichever process owns it.

use std::collections::{BTreeMap, HashSet};
use std::convert::Infallible;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use super::{Pulse, Run, Update};
use crate::instance::{self, Request};
use crate::{App, Event, NoticeKind, Result, lock};

/// However many runs there are, the window hears of their output no more often than this.
const BETWEEN_PULSES: Duration = Duration::from_millis(30);

#[derive(Default)]
pub(super) struct Tracker {
    /// Set only in the window's process.
    pulses: OnceLock<Sender<Pulse>>,
    /// Held from reading a run until it is announced, so that an older state cannot overtake a newer.
    followed: Mutex<HashSet<String>>,
    /// Running, or ended and not yet seen.
    current: Mutex<BTreeMap<String, Run>>,
}

impl App {
    /// Marks the runs that a crash left, and follows those that other processes own.
    pub(crate) fn start_tracking(&self) {
        let (sender, pulses) = mpsc::channel::<Pulse>();
        if self.0.agents.tracker.pulses.set(sender).is_err() {
            return;
        }
        let inner = Arc::downgrade(&self.0);
        thread::spawn(move || {
            while let (Ok(first), Some(inner)) = (pulses.recv(), inner.upgrade()) {
                let all = [first].into_iter().chain(pulses.try_iter());
                let latest: BTreeMap<_, _> = all.map(|pulse| (pulse.id.clone(), pulse)).collect();
                Self(inner).emit(&Event::Pulses { pulses: latest.into_values().collect() });
                thread::sleep(BETWEEN_PULSES);
            }
        });
        match self.current_runs_afresh() {
            Ok(runs) => {
                // What was already so at the start is no news to alert anyone to.
                let known = runs.iter().map(|run| (run.id.clone(), run.clone()));
                lock(&self.0.agents.tracker.current).extend(known);
                runs.iter().for_each(|run| self.announce_run(&run.id));
            }
            Err(error) => self.notify(NoticeKind::Runs, error.message),
        }
    }

    /// Newest first.
    pub(crate) fn current_runs(&self) -> Vec<Run> {
        let mut runs: Vec<_> = lock(&self.0.agents.tracker.current).values().cloned().collect();
        runs.sort_by_key(|run| std::cmp::Reverse(run.started));
        runs
    }

    pub(crate) fn current_runs_afresh(&self) -> Result<Vec<Run>> {
        Ok(self
            .recovered_history()?
            .map(|history| history.current())
            .transpose()?
            .unwrap_or_default())
    }

    /// Tells the window, in this process or another, that the history has news of a run.
    pub(super) fn announce_run(&self, id: &str) {
        if self.0.agents.tracker.pulses.get().is_some() {
            self.track_run(id).ok();
        } else {
            instance::tell(&self.surroundings().data_dir, &Request::RunChanged { id: id.into() });
        }
    }

    /// Reads a run from the history, announces it, and follows it for as long as it runs.
    pub fn track_run(&self, id: &str) -> Result<()> {
        let tracker = &self.0.agents.tracker;
        let mut followed = lock(&tracker.followed);
        let Some(run) = self.history()?.get(id)? else { return Ok(()) };
        let before = match run.is_running() || !run.seen {
            true => lock(&tracker.current).insert(run.id.clone(), run.clone()),
            false => lock(&tracker.current).remove(id),
        };
        if run.is_running() && followed.insert(run.id.clone()) {
            let (app, id) = (self.clone(), run.id.clone());
            thread::spawn(move || app.follow(&id));
        } else if !run.is_running() {
            self.0.fleet.get().inspect(|fleet| fleet.refresh(&run.root));
        }
        self.emit(&Event::Runs { changed: vec![run.clone()], removed: Vec::new() });
        self.announce_inbox();
        self.alert_if_news(before.as_ref(), &run);
        Ok(())
    }

    pub(super) fn forget_runs(&self, removed: Vec<String>) {
        if !removed.is_empty() {
            lock(&self.0.agents.tracker.current).retain(|id, _| !removed.contains(id));
            self.emit(&Event::Runs { changed: Vec::new(), removed });
        }
    }

    fn follow(&self, id: &str) {
        let (tracker, mut last) = (&self.0.agents.tracker, None);
        let mut take = |Update { run, pulse, .. }: Update| {
            tracker.pulses.get().map(|pulses| pulses.send(pulse));
            if last.as_ref() != Some(&run) {
                self.track_run(id).ok();
                last = Some(run);
            }
        };
        if let Some(live) = self.own_run(id) {
            let Ok(_) = live.follow(|update| {
                take(update.clone());
                Ok::<_, Infallible>(())
            });
        } else if let Ok(history) = self.history() {
            history.remote(id).follow(take);
            // A dying owner's socket may close before its lock does.
            history.wait_for_owner(id).ok();
            self.recovered_history().ok();
        }
        self.track_run(id).ok();
        lock(&tracker.followed).remove(id);
    }
}
