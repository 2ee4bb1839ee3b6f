//! Dream memory: each finished session is summarised in the background, and new sessions are told
//! the latest summaries. Nothing that goes wrong here stops a run.

mod backlog;
mod entry;
mod store;
mod summary;
mod worker;

use std::sync::{Arc, Mutex, MutexGuard};

use muster_files::lock;
use muster_secrets::Keys;

use crate::Host;
use crate::config::Config;
use crate::model::{Endpoint, Message};
use backlog::Backlog;
use entry::Retention;
use store::Store;
use summary::Session;
use worker::{Dreamer, Worker};

#[derive(Default)]
pub struct Memory {
    /// `None` while memory is off, or its store cannot be used.
    dreamer: Option<Dreamer>,
    /// Started when there first is work.
    worker: Mutex<Option<Worker>>,
    problems: Problems,
}

/// What went wrong and the user has not been told yet.
#[derive(Clone, Default)]
struct Problems(Arc<Mutex<Vec<String>>>);

impl Memory {
    /// A cloned repository could plant memories, so an untrusted folder has none.
    pub fn open(host: &Host, config: &Config, endpoint: &Endpoint, keys: &Keys) -> Self {
        let (mut memory, dream) = (Self::default(), &config.dream);
        if !dream.is_enabled || !config.is_trusted {
            return memory;
        }
        let store = Store {
            root: host.root.clone(),
            uses_sqlite: dream.uses_sqlite,
            skips_import: dream.skips_import,
            retention: Retention { most_entries: dream.max_entries, most_days: dream.max_age_days },
        };
        if let Err(cause) = store.tidy(host.now()) {
            memory.problems.add(format!("Memory is off for this session: {cause}."));
            return memory;
        }
        let backlog = Backlog::of(host);
        let is_behind = !backlog.records().is_empty();
        memory.dreamer = Some(Dreamer {
            store,
            backlog,
            uses_batches: dream.uses_batches,
            endpoint: endpoint.clone(),
            keys: keys.clone(),
            clock: host.clock.clone(),
            problems: memory.problems.clone(),
        });
        if is_behind {
            drop(memory.started_worker());
        }
        memory
    }

    /// What to add to a new session's system prompt. Empty if there is nothing to remember.
    pub fn recall(&self) -> String {
        let Some(Dreamer { store, keys, .. }) = &self.dreamer else { return String::new() };
        let entries = store.recent(entry::RECALLED).unwrap_or_else(|cause| {
            self.problems.add(format!("Memory cannot be recalled: {cause}."));
            Vec::new()
        });
        entry::for_prompt(&entries, keys)
    }

    pub fn is_on(&self) -> bool {
        self.dreamer.is_some()
    }

    /// Waits for no summary. If the queue is full, the session is not remembered.
    pub fn offer(&self, session_id: &str, model: &str, messages: &[Message]) {
        let Some(dreamer @ Dreamer { keys, clock, .. }) = &self.dreamer else { return };
        if let Some(session) = Session::of(session_id, model, messages, clock(), keys)
            && let Some(worker) = &*self.started_worker()
        {
            worker.offer(session, dreamer);
        }
    }

    /// Waits until everything offered is stored, or handed to a batch.
    pub async fn drain(&self) {
        let worker = lock(&self.worker).take();
        if let Some(worker) = worker {
            worker.drain().await;
        }
    }

    pub fn take_problems(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.problems.0))
    }

    fn started_worker(&self) -> MutexGuard<'_, Option<Worker>> {
        let mut worker = lock(&self.worker);
        if let (None, Some(dreamer)) = (&*worker, &self.dreamer) {
            let report = |error| self.problems.add(format!("Memory cannot be saved: {error}."));
            *worker = Worker::start(dreamer.clone()).map_err(report).ok();
        }
        worker
    }
}

impl Problems {
    fn add(&self, problem: String) {
        let mut problems = lock(&self.0);
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }
}
