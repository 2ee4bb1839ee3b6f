//! A project's entries, under its `.claude` folder. Every error names the file.

mod json;
mod sqlite;
#[cfg(test)]
mod tests;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::entry::{Entry, Retention};
use sqlite::Database;

const FOLDER: &str = ".claude";
const JSON: &str = "memory.json";
const DATABASE: &str = "memory.db";
const LOCK: &str = "memory.lock";
/// A session holds the lock for milliseconds. One that is suspended must not hold up the rest.
const LOCK_PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub struct Store {
    pub root: PathBuf,
    pub uses_sqlite: bool,
    pub skips_import: bool,
    pub retention: Retention,
}

impl Store {
    /// Imports and prunes, and so finds out whether the store can be used. Creates no store.
    pub fn tidy(&self, now: Timestamp) -> Result<(), String> {
        let has_json = self.path(JSON)?.exists();
        let has_work = match self.uses_sqlite {
            true => self.path(DATABASE)?.exists() || (has_json && !self.skips_import),
            false => has_json && !self.retention.is_unlimited(),
        };
        if has_work { self.change(None, now) } else { self.recent(0).map(drop) }
    }

    /// Saving an id for the second time changes nothing.
    pub fn save(&self, entry: &Entry, now: Timestamp) -> Result<(), String> {
        self.change(Some(entry), now)
    }

    /// Newest first. Both stores change atomically, so reading takes no lock.
    pub fn recent(&self, count: usize) -> Result<Vec<Entry>, String> {
        let path = self.path(if self.uses_sqlite { DATABASE } else { JSON })?;
        match self.uses_sqlite {
            _ if !path.exists() => Ok(Vec::new()),
            true => Database::open(&path)?.recent(count),
            false => json::recent(&path, count),
        }
    }

    fn change(&self, new: Option<&Entry>, now: Timestamp) -> Result<(), String> {
        let _lock = self.lock()?;
        if !self.uses_sqlite {
            return json::change(&self.path(JSON)?, new, self.retention, now);
        }
        let mut database = Database::open(&self.path(DATABASE)?)?;
        if !self.skips_import && database.is_empty()? {
            self.import(&mut database)?;
        }
        database.change(new.map(std::slice::from_ref).unwrap_or_default(), self.retention, now)
    }

    fn import(&self, database: &mut Database) -> Result<(), String> {
        let path = self.path(JSON)?;
        if !path.exists() {
            return Ok(());
        }
        database.change(&json::load(&path)?, Retention::default(), Timestamp::MAX)?;
        let mut aside = path.with_extension("json.imported");
        for number in 2.. {
            if aside.symlink_metadata().is_err() {
                break;
            }
            aside = path.with_extension(format!("json.imported-{number}"));
        }
        muster_files::rename(&path, &aside)
            .map_err(|error| fault(&path, "cannot be renamed", &error))
    }

    fn lock(&self) -> Result<File, String> {
        let path = self.path(LOCK)?;
        let cannot = |error: &dyn std::fmt::Display| fault(&path, "cannot be locked", error);
        let file = fs::create_dir_all(self.root.join(FOLDER))
            .and_then(|()| File::options().read(true).append(true).create(true).open(&path))
            .map_err(|error| cannot(&error))?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(cannot(&error)),
                Err(_) if Instant::now() > deadline => {
                    return Err(cannot(&"another session holds it"));
                }
                Err(_) => sleep(Duration::from_millis(5)),
            }
        }
    }

    /// Checked at each use, since a checkout or a command may have made a link meanwhile.
    fn path(&self, name: &str) -> Result<PathBuf, String> {
        let folder = self.root.join(FOLDER);
        let file = folder.join(name);
        for path in [&folder, &file].into_iter().filter(|path| path.is_symlink()) {
            let target = fs::canonicalize(path).ok().zip(fs::canonicalize(&self.root).ok());
            if target.is_none_or(|(target, root)| !target.starts_with(root)) {
                return Err(format!("{} is a link that leads out of the project", path.display()));
            }
        }
        Ok(file)
    }
}

fn fault(path: &Path, what: &str, cause: &dyn std::fmt::Display) -> String {
    format!("{} {what} ({cause})", path.display())
}
