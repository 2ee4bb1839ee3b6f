//! One shallow, bare clone of each repository, so that a job downloads only what is new.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use muster_agent::Cancel;
use muster_files::lock;
use tokio::sync::OwnedMutexGuard;
use tokio::task::JoinSet;

use super::Hub;
use super::checkout::remove_tree;
use super::delivery::Pushed;

pub const DEPTH: &str = "--depth=50";
const MAX_WAITING: usize = 100;

pub struct Clones {
    folder: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Each guards the path of a clone.
    locks: HashMap<String, Arc<tokio::sync::Mutex<PathBuf>>>,
    waiting: HashSet<Pushed>,
    refreshes: JoinSet<()>,
}

impl Clones {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, state: Mutex::default() }
    }

    pub async fn wait_for_refreshes(&self) {
        let refreshes = std::mem::take(&mut self.state().refreshes);
        refreshes.join_all().await;
    }

    fn path(&self, repository: &str) -> PathBuf {
        self.folder.join(format!("{repository}.git"))
    }

    async fn hold(&self, repository: &str) -> OwnedMutexGuard<PathBuf> {
        let new = || Arc::new(self.path(repository).into());
        let lock = self.state().locks.entry(repository.into()).or_insert_with(new).clone();
        lock.lock_owned().await
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }
}

/// Brings `reference` up to date, and gives the clone, which nothing changes while it is held.
pub async fn with_latest(
    hub: &Hub,
    repository: &str,
    reference: &str,
    cancel: &Cancel,
) -> Result<OwnedMutexGuard<PathBuf>, String> {
    let clone = cancel.run_until_cancelled(hub.clones.hold(repository)).await;
    let clone = clone.ok_or("The job was stopped.")?;
    if clone.exists() {
        match fetch(hub, &clone, repository, reference, cancel).await {
            Ok(()) => return Ok(clone),
            Err(cause) if cancel.is_cancelled() => return Err(cause),
            // A crash may have left a lock file, or a new branch's name may clash with an old one's.
            Err(_) => {}
        }
    }
    let made = remove_tree(&clone).and_then(|()| fs::create_dir_all(&*clone));
    made.map_err(|error| format!("The clone cannot be made: {error}"))?;
    hub.git.run(&clone, &["init", "--quiet", "--bare", "--template="], cancel).await?;
    fetch(hub, &clone, repository, reference, cancel).await.map(|()| clone)
}

/// In the background. The error says why not; the next job fetches what it needs in any case.
pub fn refresh(hub: &Arc<Hub>, pushed: Pushed) -> Result<(), &'static str> {
    if !hub.clones.path(&pushed.repository).exists() {
        return Err("No job has cloned this repository yet.");
    }
    let mut state = hub.clones.state();
    while state.refreshes.try_join_next().is_some() {}
    if state.waiting.len() >= MAX_WAITING {
        return Err("Too many pushes are waiting.");
    }
    if state.waiting.insert(pushed.clone()) {
        state.refreshes.spawn(follow(hub.clone(), pushed));
    }
    Ok(())
}

async fn follow(hub: Arc<Hub>, pushed: Pushed) {
    let Pushed { repository, reference, is_deleted } = &pushed;
    let Some(clone) = hub.stop.run_until_cancelled(hub.clones.hold(repository)).await else {
        return;
    };
    hub.clones.state().waiting.remove(&pushed);
    let outcome = match is_deleted {
        true => hub.git.run(&clone, &["update-ref", "-d", reference], &hub.stop).await.map(drop),
        false => fetch(&hub, &clone, repository, reference, &hub.stop).await,
    };
    hub.log.say(match outcome {
        Ok(()) => format!("{repository}: Refreshed {reference}."),
        Err(cause) => format!("{repository}: {reference} was not refreshed. {cause}"),
    });
}

async fn fetch(
    hub: &Hub,
    clone: &Path,
    repository: &str,
    reference: &str,
    cancel: &Cancel,
) -> Result<(), String> {
    let (url, refspec) = (hub.git.url_of(repository), format!("+{reference}:{reference}"));
    let words = ["fetch", "--quiet", "--no-tags", DEPTH, "--", &url, &refspec];
    hub.git.run_with_token(clone, &words, cancel).await.map(drop)
}
