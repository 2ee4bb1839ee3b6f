//! The last known rows, in SQLite, so that the window has a list before the first scan ends.
//!
//! It holds nothing that a scan cannot find again, so a damaged or foreign file is started afresh.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, Error, ErrorCode, ffi};

use crate::Project;

const FORMAT_VERSION: i32 = 1;

pub(crate) struct Index(Connection);

impl Index {
    /// Also gives where a damaged file was set aside, if one was.
    pub fn open(path: &Path) -> (rusqlite::Result<(Self, Vec<Project>)>, Option<PathBuf>) {
        match Self::load(path) {
            Err(error) if is_damage(&error) => {
                let kept = set_aside(path).ok();
                (Self::load(path), kept)
            }
            loaded => (loaded, None),
        }
    }

    fn load(path: &Path) -> rusqlite::Result<(Self, Vec<Project>)> {
        let connection = Connection::open(path)?;
        connection.busy_timeout(Duration::from_secs(2))?;
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
        if connection.pragma_query_value(None, "user_version", |row| row.get(0))
            != Ok(FORMAT_VERSION)
        {
            connection.execute_batch(&format!(
                "BEGIN;
                 DROP TABLE IF EXISTS projects;
                 CREATE TABLE projects (root TEXT PRIMARY KEY, row TEXT NOT NULL);
                 PRAGMA user_version = {FORMAT_VERSION};
                 COMMIT;"
            ))?;
        }
        // Reading the rows would miss damage to the key's pages, which fails every later save.
        if connection
            .query_row("PRAGMA quick_check(1)", [], |row| Ok(row.get_ref(0)? != "ok".into()))?
        {
            return Err(Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), None));
        }
        // A row that cannot be read is written again when the scan finds its project.
        let rows: Vec<Option<Project>> = connection
            .prepare("SELECT row FROM projects")?
            .query_map([], |row| {
                Ok(serde_json::from_slice(row.get_ref(0)?.as_bytes().unwrap_or_default()).ok())
            })?
            .collect::<Result<_, _>>()?;
        Ok((Self(connection), rows.into_iter().flatten().collect()))
    }

    pub fn save(&mut self, changed: &[Project], removed: &[PathBuf]) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        for project in changed {
            let row = serde_json::to_string(project)
                .map_err(|error| Error::ToSqlConversionFailure(error.into()))?;
            transaction
                .prepare_cached("INSERT OR REPLACE INTO projects VALUES (?1, ?2)")?
                .execute((project.root.to_string_lossy(), row))?;
        }
        for root in removed {
            transaction
                .prepare_cached("DELETE FROM projects WHERE root = ?1")?
                .execute([root.to_string_lossy()])?;
        }
        transaction.commit()
    }
}

fn is_damage(error: &Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let name = |n| path.with_extension(format!("damaged-{n}.sqlite"));
    let kept = (1..).map(name).find(|path| !path.exists()).unwrap_or_default();
    fs::rename(path, &kept)?;
    for part in ["sqlite-wal", "sqlite-shm"] {
        fs::rename(path.with_extension(part), kept.with_extension(part)).ok();
    }
    Ok(kept)
}
