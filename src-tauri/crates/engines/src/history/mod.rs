//! Every run, past and present, shared by all of Muster's processes.

mod database;
mod locks;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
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
    /// `None` after a rebuild that failed.
    connection: Arc<Mutex<Option<Connection>>>,
    on_rebuilt: Arc<dyn Fn(&Path) + Send + Sync>,
}

impl History {
    pub fn exists(data_dir: &Path) -> bool {
        data_dir.join(database::FILE).exists() || data_dir.join("runs").exists()
    }

    /// `on_rebuilt` hears where a damaged database was set aside, whenever one is.
    pub fn open(
        data_dir: &Path,
        on_rebuilt: impl Fn(&Path) + Send + Sync + 'static,
    ) -> Result<Self> {
        muster_process::socket::create_private_folder(&data_dir.join("runs"))?;
        let history = Self {
            data_dir: data_dir.to_owned(),
            connection: Arc::default(),
            on_rebuilt: Arc::new(on_rebuilt),
        };
        history.with_database(|_| Ok(()))?;
        Ok(history)
    }

    pub fn transcript(&self, run: &Run) -> Transcript {
        Transcript::in_folder(self.folder(&run.id))
    }

    pub fn get(&self, id: &str) -> Result<Option<Run>> {
        Ok(self.select("id = ?1", [id])?.pop())
    }

    /// For a process that may read the data folder but not write to it.
    pub fn peek(data_dir: &Path, id: &str) -> Option<Run> {
        database::copy(&Self::folder_in(data_dir, id))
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
    pub fn change(&self, id: &str, change: impl Fn(&mut Run)) -> Result<Option<Run>> {
        self.with_database(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let stored =
                transaction.query_row("SELECT run FROM runs WHERE id = ?1", [id], database::run);
            let Some(mut run) = stored.optional()? else { return Ok(None) };
            change(&mut run);
            database::put(&transaction, &run)?;
            transaction.commit()?;
            database::put_copy(&self.folder(id), &run);
            Ok(Some(run))
        })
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
            self.with_database(|it| it.execute("DELETE FROM runs WHERE id = ?1", [&run.id]))?;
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
        self.with_database(|connection| database::put(connection, run))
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

    fn select(&self, filter: &str, parameters: impl Params + Clone) -> Result<Vec<Run>> {
        let query = format!("SELECT run FROM runs WHERE {filter}");
        self.with_database(|connection| {
            connection
                .prepare_cached(&query)?
                .query_map(parameters.clone(), database::run)?
                .collect()
        })
    }

    /// Damage shows only when its page is read, so any use may rebuild the database and try again.
    fn with_database<T>(&self, work: impl Fn(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        let mut slot = lock(&self.connection);
        let (mut connection, mut set_aside) = match slot.take() {
            Some(connection) => (connection, None),
            None => database::open(&self.data_dir)?,
        };
        let mut outcome = work(&mut connection);
        if outcome.as_ref().is_err_and(database::is_damage) {
            drop(connection);
            let kept;
            (connection, kept) = database::rebuild(&self.data_dir)?;
            (outcome, set_aside) = (work(&mut connection), Some(kept));
        }
        *slot = Some(connection);
        drop(slot);
        set_aside.inspect(|kept| (self.on_rebuilt)(kept));
        Ok(outcome?)
    }
}

fn last_change(folder: &Path) -> Option<Timestamp> {
    let files = fs::read_dir(folder).ok()?.flatten();
    files.filter_map(|file| file.metadata().ok()?.modified().ok()).max()?.try_into().ok()
}
