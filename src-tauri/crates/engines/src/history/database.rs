//! `runs.sqlite`. Each run's folder has a copy of its row, from which a lost database is rebuilt.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::types::Type;
use rusqlite::{Connection, Error, ErrorCode, Row};

use super::{HistoryError, Lock, Result};
use crate::Run;

pub(super) const FILE: &str = "runs.sqlite";
const COPY: &str = "run.json";
/// Raise it for a new variant in a [`Run`] too, which an older Muster would take for damage.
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

/// Also gives where a damaged database was set aside, if one was.
pub(super) fn open(data_dir: &Path) -> Result<(Connection, Option<PathBuf>)> {
    let alone = be_alone(data_dir)?;
    match load(data_dir) {
        Err(HistoryError::Database(error)) if is_damage(&error) => {
            drop(alone);
            rebuild(data_dir).map(|(connection, kept)| (connection, Some(kept)))
        }
        loaded => Ok((loaded?, None)),
    }
}

/// SQLite checks a page's layout, but not the text in it.
pub(super) fn is_damage(error: &Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
        || matches!(error, Error::FromSqlConversionFailure(..))
}

/// Keeps a copy of the database, and fills it anew. It is emptied in place, since other processes
/// may have it open. This one must not: closing the copied file drops the process's locks on it.
pub(super) fn rebuild(data_dir: &Path) -> Result<(Connection, PathBuf)> {
    let _alone = be_alone(data_dir)?;
    let path = data_dir.join(FILE);
    let name = |n| data_dir.join(format!("runs.damaged-{n}.sqlite"));
    let kept = (1..).map(name).find(|path| !path.exists()).unwrap_or_default();
    fs::copy(&path, &kept)?;
    fs::copy(path.with_extension("sqlite-wal"), kept.with_extension("sqlite-wal")).ok();
    let connection = connect(&path)?;
    // This fails on most damage, but tells the connection that the file is in WAL mode.
    connection.prepare("SELECT 1 FROM sqlite_schema").ok();
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, true)?;
    connection.execute_batch("VACUUM")?;
    drop(connection);
    Ok((load(data_dir)?, kept))
}

/// SQLite does not wait for another process that is turning WAL on.
fn be_alone(data_dir: &Path) -> Result<Lock> {
    Ok(Lock::wait_for(&data_dir.join("locks/history.lock"))?)
}

fn connect(path: &Path) -> Result<Connection> {
    // SQLite gives its other files this one's mode. Closing a file drops the process's locks on it,
    // so one that exists is not opened here.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        fs::File::options().write(true).create_new(true),
        0o600,
    )
    .open(path)
    .ok();
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(10))?;
    Ok(connection)
}

fn load(data_dir: &Path) -> Result<Connection> {
    let mut connection = connect(&data_dir.join(FILE))?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
    match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
        FORMAT_VERSION => {}
        0 => {
            let transaction = connection.transaction()?;
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "user_version", FORMAT_VERSION)?;
            copies(&data_dir.join("runs"))?.iter().try_for_each(|run| put(&transaction, run))?;
            transaction.commit()?;
        }
        later => return Err(HistoryError::TooNew(later)),
    }
    Ok(connection)
}

fn copies(runs: &Path) -> Result<Vec<Run>> {
    let read = |folder: fs::DirEntry| {
        copy(&folder.path()).filter(|run| folder.file_name() == run.id.as_str())
    };
    let mut copies: Vec<Run> = fs::read_dir(runs)?.flatten().filter_map(read).collect();
    copies.sort_by_key(|run| run.started);
    Ok(copies)
}

pub(super) fn copy(folder: &Path) -> Option<Run> {
    serde_json::from_slice(&fs::read(folder.join(COPY)).ok()?).ok()
}

pub(super) fn run(row: &Row<'_>) -> rusqlite::Result<Run> {
    serde_json::from_slice(row.get_ref(0)?.as_bytes().unwrap_or_default())
        .map_err(|error| Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

pub(super) fn put(connection: &Connection, run: &Run) -> rusqlite::Result<()> {
    let json =
        serde_json::to_string(run).map_err(|error| Error::ToSqlConversionFailure(error.into()))?;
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
