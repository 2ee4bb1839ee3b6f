//! `memory.db`: a row for each entry.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::types::Type;
use rusqlite::{Connection, Error, Row, TransactionBehavior};

use super::fault;
use crate::memory::entry::{Entry, Retention};

const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS dream_entries
        (id TEXT PRIMARY KEY, ts TEXT, tags_json TEXT, content TEXT, session_id TEXT);
    CREATE INDEX IF NOT EXISTS idx_dream_ts ON dream_entries (ts DESC);";

pub struct Database {
    connection: Connection,
    path: PathBuf,
}

impl Database {
    pub fn open(path: &Path) -> Result<Self, String> {
        let connection = Connection::open(path).map_err(|error| unusable(path, &error))?;
        connection.execute_batch(SCHEMA).map_err(|error| unusable(path, &error))?;
        Ok(Self { connection, path: path.into() })
    }

    pub fn is_empty(&self) -> Result<bool, String> {
        self.recent(1).map(|entries| entries.is_empty())
    }

    pub fn recent(&self, count: usize) -> Result<Vec<Entry>, String> {
        let read = || {
            let mut query = self.connection.prepare(
                "SELECT id, ts, tags_json, content, session_id FROM dream_entries
                 ORDER BY ts DESC LIMIT ?",
            )?;
            query.query_map([i64::try_from(count).unwrap_or(i64::MAX)], entry)?.collect()
        };
        let entries: Result<_, Error> = read();
        entries.map_err(|error| unusable(&self.path, &error))
    }

    /// Adds and prunes in one transaction.
    pub fn change(
        &mut self,
        new: &[Entry],
        retention: Retention,
        now: Timestamp,
    ) -> Result<(), String> {
        if new.is_empty() && retention.is_unlimited() {
            return Ok(());
        }
        let mut write = || {
            let transaction =
                self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            for Entry { id, timestamp, tags, content, session_id, .. } in new {
                // A fixed width makes the order of the texts that of the times.
                let (time, tags) = (format!("{timestamp:.9}"), serde_json::json!(tags).to_string());
                transaction.execute(
                    "INSERT OR IGNORE INTO dream_entries (id, ts, tags_json, content, session_id)
                     VALUES (?, ?, ?, ?, ?)",
                    [id, &time, &tags, content, session_id],
                )?;
            }
            let (rows, times): (Vec<i64>, Vec<_>) = transaction
                .prepare("SELECT rowid, ts FROM dream_entries ORDER BY rowid")?
                .query_map([], |row| Ok((row.get::<_, i64>(0)?, time(row)?)))?
                .collect::<Result<_, _>>()?;
            for position in retention.expired(&times, now) {
                transaction
                    .execute("DELETE FROM dream_entries WHERE rowid = ?", [rows[position]])?;
            }
            transaction.commit()
        };
        write().map_err(|error| unusable(&self.path, &error))
    }
}

fn entry(row: &Row<'_>) -> Result<Entry, Error> {
    let text = |column| row.get::<_, Option<String>>(column).map(Option::unwrap_or_default);
    Ok(Entry {
        id: text(0)?,
        timestamp: time(row)?,
        tags: serde_json::from_str(&text(2)?).unwrap_or_default(),
        content: text(3)?,
        session_id: text(4)?,
        extra: serde_json::Map::new(),
    })
}

fn time(row: &Row<'_>) -> Result<Timestamp, Error> {
    let parsed = row.get::<_, String>(1)?.parse::<Timestamp>();
    parsed.map_err(|error| Error::FromSqlConversionFailure(1, Type::Text, error.into()))
}

fn unusable(path: &Path, error: &Error) -> String {
    fault(path, "cannot be used, and is left as it is", error)
}
