//! `runs.sqlite`. Each run's folder has a copy of its row, from which a lost database is rebuilt.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::types::Type;
use rusqlite::{Connection, ErrorCode, Row};

use super::{HistoryError, Lock, Result};
use crate::Run;

pub(super) const FILE: &str = "runs.sqlite";
const COPY: &str = "run.json";
const FORMAT_VERSION: i32 = 1;
const SCHEMA: &str = "
    CREATE TABLE runs (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        root TEXT NOT NULL,
        engine TEXT NOT NULL,
        ended INTEGER,
        is_current INTEGER NOT NULL,
        run TEXT NOT NULL
    );
    CREATE INDEX by_root ON runs (root, number);
    CREATE INDEX by_engine ON runs (engine, ended);
    CREATE INDEX current ON runs (number) WHERE is_current;";

pub(super) fn open(data_dir: &Path, runs: &Path) -> Result<(Connection, Option<PathBuf>)> {
    // SQLite does not wait for another process that is turning WAL on.
    let _alone = Lock::wait_for(&data_dir.join("locks/history.lock"))?;
    let path = data_dir.join(FILE);
    let is_damage = |error: &rusqlite::Error| {
        matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt)
        )
    };
    match load(&path, runs) {
        Err(HistoryError::Database(error)) if is_damage(&error) => {
            let name = |n| data_dir.join(format!("runs.damaged-{n}.sqlite"));
            let kept = (1..).map(name).find(|path| !path.exists()).unwrap_or_default();
            fs::rename(&path, &kept)?;
            for part in ["sqlite-wal", "sqlite-shm"] {
                fs::rename(path.with_extension(part), kept.with_extension(part)).ok();
            }
            Ok((load(&path, runs)?, Some(kept)))
        }
        loaded => Ok((loaded?, None)),
    }
}

fn load(path: &Path, runs: &Path) -> Result<Connection> {
    // SQLite gives its other files this one's mode. Closing a file drops the process's locks on it,
    // so one that exists is not opened here.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        fs::File::options().write(true).create_new(true),
        0o600,
    )
    .open(path)
    .ok();
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(10))?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
    match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
        FORMAT_VERSION => {
            connection.query_row("SELECT count(run) FROM runs WHERE is_current", [], |_| Ok(()))?
        }
        0 => {
            let transaction = connection.transaction()?;
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "user_version", FORMAT_VERSION)?;
            copies(runs)?.iter().try_for_each(|run| put(&transaction, run))?;
            transaction.commit()?;
        }
        later => return Err(HistoryError::TooNew(later)),
    }
    Ok(connection)
}

fn copies(runs: &Path) -> Result<Vec<Run>> {
    let read = |folder: fs::DirEntry| {
        let run: Run = serde_json::from_slice(&fs::read(folder.path().join(COPY)).ok()?).ok()?;
        (folder.file_name() == run.id.as_str()).then_some(run)
    };
    let mut copies: Vec<Run> = fs::read_dir(runs)?.flatten().filter_map(read).collect();
    copies.sort_by_key(|run| run.started);
    Ok(copies)
}

pub(super) fn run(row: &Row<'_>) -> rusqlite::Result<Run> {
    serde_json::from_str(row.get_ref(0)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

pub(super) fn put(connection: &Connection, run: &Run) -> rusqlite::Result<()> {
    let json = serde_json::to_string(run)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
    let ended = run.ended.map(|ended| ended.as_microsecond());
    let is_current = run.is_running() || !run.seen;
    let mut statement = connection.prepare_cached(
        "INSERT INTO runs (id, root, engine, ended, is_current, run) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT (id) DO UPDATE SET ended = ?4, is_current = ?5, run = ?6",
    )?;
    statement.execute((
        &run.id,
        run.root.to_string_lossy(),
        &run.engine,
        ended,
        is_current,
        json,
    ))?;
    Ok(())
}

/// Only a spare, so it is not worth a sync or a failure.
pub(super) fn put_copy(folder: &Path, run: &Run) {
    if let Ok(json) = serde_json::to_vec(run) {
        fs::write(folder.join(COPY), json).ok();
    }
}
