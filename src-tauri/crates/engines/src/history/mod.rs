//! Every run, past and present, shared by all of Muster's processes.

mod database;
mod locks;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use jiff::Timestamp;
pub use locks::Lock;
use muster_files::lock;
use rusqlite::{Connection, OptionalExtension, Params, TransactionBehavior};

use crate::transcript::Transcript;
use crate::{Outcome, Run, table};

/// For processes that lost their owner, and so have nobody to tidy up for.
const KEEP: &str = "keep";
const ORPHAN_GRACE: Duration = Duration::from_millis(500);

#[derive(Debug, thiserror::Error)]
pub enum HistoryError {
    #[error("the run history cannot be used: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("the run history cannot be used: {0}")]
    Io(#[from] io::Error),
    #[error("the run history is from a later Muster (format {0}); update Muster to use it")]
    TooNew(i32),
}

type Result<T> = std::result::Result<T, HistoryError>;

/// A handle that is cheap to clone.
#[derive(Clone)]
pub struct History {
    data_dir: PathBuf,
    connection: Arc<Mutex<Connection>>,
}

impl History {
    pub fn exists(data_dir: &Path) -> bool {
        data_dir.join(database::FILE).exists() || data_dir.join("runs").exists()
    }

    /// Also gives where a damaged database was set aside, if one was.
    pub fn open(data_dir: &Path) -> Result<(Self, Option<PathBuf>)> {
        let runs = data_dir.join("runs");
        muster_process::socket::create_private_folder(&runs)?;
        let (connection, set_aside) = database::open(data_dir, &runs)?;
        let connection = Arc::new(Mutex::new(connection));
        Ok((Self { data_dir: data_dir.to_owned(), connection }, set_aside))
    }

    pub fn transcript(&self, run: &Run) -> Transcript {
        Transcript::in_folder(self.folder(&run.id))
    }

    pub fn get(&self, id: &str) -> Result<Option<Run>> {
        Ok(self.select("id = ?1", [id])?.pop())
    }

    /// Newest first, as every list here is. With `before`, those older than that run.
    pub fn list(
        &self,
        root: Option<&Path>,
        before: Option<&str>,
        count: usize,
    ) -> Result<Vec<Run>> {
        self.select(
            "(?1 IS NULL OR root = ?1) AND (?2 IS NULL OR number < (SELECT number FROM runs WHERE id = ?2))
             ORDER BY number DESC LIMIT ?3",
            (root.map(Path::to_string_lossy), before, i64::try_from(count).unwrap_or(i64::MAX)),
        )
    }

    /// Those that are running, or whose end the user has not seen.
    pub fn current(&self) -> Result<Vec<Run>> {
        self.select("is_current ORDER BY number DESC", [])
    }

    pub fn last_ended_of(&self, engine: &str) -> Result<Option<Run>> {
        let filter = "engine = ?1 AND ended IS NOT NULL ORDER BY ended DESC LIMIT 1";
        Ok(self.select(filter, [engine])?.pop())
    }

    /// Changes a run as it is stored now, whichever process stored it.
    pub fn change(&self, id: &str, change: impl FnOnce(&mut Run)) -> Result<Option<Run>> {
        let mut connection = self.connection();
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let stored =
            transaction.query_row("SELECT run FROM runs WHERE id = ?1", [id], database::run);
        let Some(mut run) = stored.optional()? else { return Ok(None) };
        change(&mut run);
        database::put(&transaction, &run)?;
        transaction.commit()?;
        database::put_copy(&self.folder(id), &run);
        Ok(Some(run))
    }

    /// Marks the runs that lost their owner, ends what they left running, and gives them.
    pub fn recover(&self, now: Timestamp) -> Result<Vec<Run>> {
        let mut interrupted = Vec::new();
        for run in self.current()? {
            if !run.is_running() || locks::is_held(&self.owner_lock(&run.id))? {
                continue;
            }
            let folder = self.folder(&run.id);
            let last_sign = last_change(&folder).unwrap_or(now).max(run.started);
            // Its owner may have finished it since it was read.
            let marked = self.change(&run.id, |run| {
                if run.is_running() {
                    run.reason = Some("Muster ended while it was running.".into());
                    (run.outcome, run.ended) = (Outcome::Interrupted, Some(last_sign));
                    (run.questions, run.seen) = (Vec::new(), false);
                }
            })?;
            for run in marked.into_iter().filter(|run| run.outcome == Outcome::Interrupted) {
                let spared = table::engine(&run.engine).map_or(&[][..], |engine| engine.spared);
                muster_process::end_marked(&run.id, spared, ORPHAN_GRACE);
                crate::control::clear_away(&folder);
                interrupted.push(run);
            }
        }
        Ok(interrupted)
    }

    /// Returns once no process owns the run.
    pub fn wait_for_owner(&self, id: &str) -> Result<()> {
        Ok(fs::File::open(self.owner_lock(id))?.lock_shared()?)
    }

    /// Deletes all but the project's newest `kept` runs, with their transcripts. Gives their ids.
    pub fn prune(&self, root: &Path, kept: u32) -> Result<Vec<String>> {
        let filter = "root = ?1 ORDER BY number DESC LIMIT -1 OFFSET ?2";
        let mut old = self.select(filter, (root.to_string_lossy(), kept))?;
        old.retain(|run| !self.folder(&run.id).join(KEEP).exists());
        for run in &old {
            fs::remove_dir_all(self.folder(&run.id)).ok();
            self.connection().execute("DELETE FROM runs WHERE id = ?1", [&run.id])?;
        }
        Ok(old.into_iter().map(|run| run.id).collect())
    }

    /// Gives a new id, with its folder made and its owner's lock held.
    pub(crate) fn reserve(&self) -> Result<(String, Lock)> {
        loop {
            let id = uuid::Uuid::new_v4().simple().to_string()[..10].to_owned();
            match fs::create_dir(self.folder(&id)) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                made => made?,
            }
            let lock = Lock::wait_for(&self.owner_lock(&id))?;
            return Ok((id, lock));
        }
    }

    /// For the run's owner.
    pub(crate) fn save(&self, run: &Run) -> Result<()> {
        database::put_copy(&self.folder(&run.id), run);
        Ok(database::put(&self.connection(), run)?)
    }

    pub(crate) fn folder(&self, id: &str) -> PathBuf {
        Self::folder_in(&self.data_dir, id)
    }

    pub fn folder_in(data_dir: &Path, id: &str) -> PathBuf {
        data_dir.join("runs").join(id)
    }

    /// Whether the run in `folder` holds work that pruning must not delete.
    pub fn keep(folder: &Path, holds_work: bool) -> io::Result<()> {
        match holds_work {
            true => fs::write(folder.join(KEEP), ""),
            false if folder.join(KEEP).exists() => fs::remove_file(folder.join(KEEP)),
            false => Ok(()),
        }
    }

    fn owner_lock(&self, id: &str) -> PathBuf {
        self.folder(id).join("owner.lock")
    }

    fn select(&self, filter: &str, parameters: impl Params) -> Result<Vec<Run>> {
        let connection = self.connection();
        let mut query =
            connection.prepare_cached(&format!("SELECT run FROM runs WHERE {filter}"))?;
        Ok(query.query_map(parameters, database::run)?.collect::<rusqlite::Result<_>>()?)
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        lock(&self.connection)
    }
}

fn last_change(folder: &Path) -> Option<Timestamp> {
    let files = fs::read_dir(folder).ok()?.flatten();
    files.filter_map(|file| file.metadata().ok()?.modified().ok()).max()?.try_into().ok()
}
