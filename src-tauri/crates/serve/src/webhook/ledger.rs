//! The unfinished jobs and the deliveries seen, in one file, so that a crash keeps both or neither.

use std::collections::{BTreeMap, HashSet};
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use jiff::{SignedDuration, Timestamp};
use muster_files::{ReadError, lock, read_file};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::job::Job;

const FORMAT_VERSION: u64 = 1;
/// An older comment is refused, so forgetting its delivery lets no replay through.
const MEMORY: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Clone, Serialize, Deserialize)]
struct Saved {
    format_version: u64,
    /// Oldest first.
    jobs: Vec<Job>,
    seen: BTreeMap<String, Timestamp>,
}

pub struct Ledger {
    path: PathBuf,
    max_jobs: usize,
    saved: Mutex<Saved>,
    _lock: File,
}

pub enum Admission {
    Queued,
    Duplicate,
    TooOld,
    Full(usize),
}

impl Ledger {
    /// A file that cannot be read stops the server, which would otherwise answer replays.
    pub fn open(folder: &Path, max_jobs: usize) -> Result<Self, String> {
        let lock = File::create(folder.join("lock")).map_err(TryLockError::Error);
        let lock = lock.and_then(|lock| lock.try_lock().map(|()| lock));
        let lock = lock.map_err(|error| match error {
            TryLockError::WouldBlock => {
                format!("Another `muster webhook` is using {}.", folder.display())
            }
            TryLockError::Error(error) => format!("{} cannot be locked: {error}", folder.display()),
        })?;
        let path = folder.join("jobs.json");
        let saved = read(&path).map_err(|cause| {
            format!("{} {cause}. To start without its jobs, move it away.", path.display())
        })?;
        Ok(Self { path, max_jobs, saved: saved.into(), _lock: lock })
    }

    /// `Queued` means that the job is on the disk.
    pub fn admit(&self, delivery: &str, job: Job, now: Timestamp) -> io::Result<Admission> {
        let mut saved = self.saved();
        let mut keys = vec![job.comment_key()];
        keys.extend((!delivery.is_empty()).then(|| format!("delivery {delivery}")));
        let is_recent = |time: Timestamp| now.duration_since(time) < MEMORY;
        let written_at = job.written_at.unwrap_or(now);
        if keys.iter().any(|key| saved.seen.contains_key(key)) {
            return Ok(Admission::Duplicate);
        } else if !is_recent(written_at) {
            return Ok(Admission::TooOld);
        } else if saved.jobs.len() >= self.max_jobs {
            return Ok(Admission::Full(saved.jobs.len()));
        }
        let mut next = saved.clone();
        next.seen.retain(|_, time| is_recent(*time));
        next.seen.extend(keys.into_iter().map(|key| (key, written_at.max(now))));
        next.jobs.push(job);
        self.write(&next)?;
        *saved = next;
        Ok(Admission::Queued)
    }

    /// The oldest job whose thread is not among `busy`.
    pub fn next(&self, busy: &HashSet<String>) -> Option<Job> {
        self.saved().jobs.iter().find(|job| !busy.contains(&job.thread())).cloned()
    }

    pub fn count(&self) -> usize {
        self.saved().jobs.len()
    }

    pub fn save_progress(&self, job: &Job) -> io::Result<()> {
        let mut saved = self.saved();
        if let Some(known) = saved.jobs.iter_mut().find(|known| known.id == job.id) {
            known.progress = job.progress.clone();
        }
        self.write(&saved)
    }

    /// Even if that cannot be saved, this process does not take the job up again.
    pub fn remove(&self, id: &str) -> io::Result<()> {
        let mut saved = self.saved();
        saved.jobs.retain(|job| job.id != id);
        self.write(&saved)
    }

    fn write(&self, saved: &Saved) -> io::Result<()> {
        muster_files::replace(&self.path, &serde_json::to_vec(saved)?)
    }

    fn saved(&self) -> MutexGuard<'_, Saved> {
        lock(&self.saved)
    }
}

fn read(path: &Path) -> Result<Saved, String> {
    let text = match read_file(path) {
        Ok(file) => file.text,
        Err(ReadError::Missing) => {
            let (jobs, seen) = Default::default();
            return Ok(Saved { format_version: FORMAT_VERSION, jobs, seen });
        }
        Err(cause) => return Err(cause.to_string()),
    };
    let damaged = |error| format!("is damaged ({error})");
    let value: Value = serde_json::from_str(&text).map_err(damaged)?;
    match value["format_version"].as_u64() {
        Some(version) if version > FORMAT_VERSION => Err("was written by a newer Muster".into()),
        _ => serde_json::from_value(value).map_err(damaged),
    }
}
