//! A run that this process owns.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use muster_files::lock;
use serde::{Deserialize, Serialize};

use crate::driver::Input;
use crate::supervisor::Message;
use crate::{Pulse, Run};

pub(crate) const ENDED: &str = "the run has ended";

/// A handle that is cheap to clone.
#[derive(Clone)]
pub struct Live {
    latest: Arc<(Mutex<Update>, Condvar)>,
    messages: SyncSender<Message>,
    keeps_size: Arc<AtomicBool>,
}

/// A whole new state. A follower that is slow skips some, and never holds the run up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Update {
    pub run: Run,
    pub pulse: Pulse,
    version: u64,
}

impl Live {
    pub(crate) fn new(run: Run, messages: SyncSender<Message>) -> Self {
        let pulse = Pulse { id: run.id.clone(), ..Pulse::default() };
        Self {
            latest: Arc::new((Mutex::new(Update { run, pulse, version: 0 }), Condvar::new())),
            messages,
            keeps_size: Arc::default(),
        }
    }

    pub fn now(&self) -> Update {
        self.locked().clone()
    }

    /// Waits for a state later than `seen`, but no longer than `patience`.
    pub fn after(&self, seen: &Update, patience: Duration) -> Update {
        let is_old =
            |latest: &mut Update| latest.version == seen.version && latest.run.is_running();
        let waited = self.latest.1.wait_timeout_while(self.locked(), patience, is_old);
        waited.unwrap_or_else(PoisonError::into_inner).0.clone()
    }

    /// Calls `take` with each state until the run has ended or `take` fails, and gives the last.
    pub fn follow<E>(&self, mut take: impl FnMut(&Update) -> Result<(), E>) -> Result<Run, E> {
        let mut update = self.now();
        loop {
            take(&update)?;
            if !update.run.is_running() {
                return Ok(update.run);
            }
            update = self.after(&update, Duration::MAX);
        }
    }

    /// Returns once every process of the run has ended and its project is free.
    pub fn wait(&self) -> Run {
        let Ok(run) = self.follow(|_| Ok::<_, std::convert::Infallible>(()));
        run
    }

    /// Does not wait. `reason` becomes the run's.
    pub fn stop(&self, reason: &str) {
        self.messages.send(Message::Stop(reason.to_owned())).ok();
    }

    pub fn give(&self, input: Input) -> Result<(), String> {
        let (reply, answer) = mpsc::channel();
        self.messages.send(Message::Input(input, reply)).ok();
        answer.recv().unwrap_or_else(|_| Err(ENDED.into()))
    }

    /// For an owner that shows the run in a terminal of its own, which another size would garble.
    pub fn keep_size(&self) {
        self.keeps_size.store(true, Ordering::SeqCst);
    }

    pub(crate) fn give_from_elsewhere(&self, input: Input) -> Result<(), String> {
        match input {
            Input::Resize { .. } if self.keeps_size.load(Ordering::SeqCst) => Ok(()),
            input => self.give(input),
        }
    }

    pub(crate) fn publish(&self, run: &Run, pulse: &Pulse) {
        let mut latest = self.locked();
        *latest = Update { run: run.clone(), pulse: pulse.clone(), version: latest.version + 1 };
        self.latest.1.notify_all();
    }

    fn locked(&self) -> MutexGuard<'_, Update> {
        lock(&self.latest.0)
    }
}
