//! The last known rows, in SQLite, so that the window has a list before the first scan ends.
//!
//! It holds nothing that a scan cannot find again, so a damaged or foreign file is started afresh.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};

use crate::Project;

const FORMAT_VERSION: i32 = 1;

pub(crate) struct Index(Connection);

impl Index {
    pub fn open(path: &Path) -> rusqlite::Result<(Self, Vec<Project>)> {
        Self::load(path).or_else(|error| {
            if !matches!(
                error.sqlite_error_code(),
                Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt)
            ) {
                return Err(error);
            }
            for suffix in ["", "-wal", "-shm"] {
                let mut file = path.as_os_str().to_owned();
                file.push(suffix);
                std::fs::remove_file(file).ok();
            }
            Self::load(path)
        })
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
        let rows: Vec<String> = connection
            .prepare("SELECT row FROM projects")?
            .query_map([], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        Ok((
            Self(connection),
            rows.iter().filter_map(|row| serde_json::from_str(row).ok()).collect(),
        ))
    }

    pub fn save(&mut self, changed: &[Project], removed: &[PathBuf]) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        for project in changed {
            let row = serde_json::to_string(project)
                .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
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
