//! Workers on Unikraft Cloud, which cost money for as long as they exist.
//!
//! An instance is recorded before it is asked for, and its record goes only once it is known to be
//! gone. A record names its owner, a lock that its process holds, so a crash leaves no doubt about
//! what may be deleted.

mod api;
mod create;
mod delete;
mod owner;
mod records;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use create::Wish;
pub use delete::Deletion;
use jiff::Timestamp;
use owner::Owners;
pub use records::Record;
use records::Records;
use serde::Serialize;

/// An error is a whole message, and holds no token.
type Result<T> = std::result::Result<T, String>;

/// There is no `Debug`, because of the token.
pub struct Setup {
    /// Without one, only the records can be looked at.
    pub token: Option<String>,
    /// A name such as `fra`, or the API's address.
    pub metro: String,
    /// For a new instance to answer.
    pub start_time: Duration,
    /// Whether instances outlive the session that made them.
    pub keeps: bool,
    pub clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

/// One session's use of the cloud.
pub struct Cloud {
    setup: Setup,
    records: Records,
    owners: Owners,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// It goes when the session that made it ends.
    InUse,
    /// It stays until somebody deletes it.
    Kept,
    /// Its session has ended, so the next one deletes it.
    LeftBehind,
}

/// What may be shown of a record.
#[derive(Clone, Debug, Serialize)]
pub struct Listed {
    /// Empty, like `url`, until the cloud has confirmed the instance.
    pub id: String,
    pub name: String,
    pub url: String,
    pub created_at: Timestamp,
    /// Such as `2h 5m`.
    pub age: String,
    pub standing: Standing,
}

impl Cloud {
    /// Reads nothing and sends nothing.
    pub fn new(home: &Path, setup: Setup) -> Self {
        let folder = home.join(".drover-code");
        Self { setup, owners: Owners::new(&folder), records: Records::new(&folder) }
    }

    pub fn has_records(&self) -> bool {
        self.records.path().exists()
    }

    /// Oldest first. It asks the cloud nothing.
    pub fn list(&self) -> Result<Vec<Listed>> {
        let now = (self.setup.clock)();
        let listed = |record: Record| Listed {
            standing: self.standing(&record),
            age: age_in_words(now.duration_since(record.created_at).as_secs().max(0)),
            id: record.id,
            name: record.name,
            url: record.url,
            created_at: record.created_at,
        };
        Ok(self.records.all()?.into_iter().map(listed).collect())
    }

    /// By its id or its name.
    pub fn record(&self, wanted: &str) -> Result<Record> {
        let is_it = |record: &Record| record.key() == wanted || record.name == wanted;
        let found = self.records.all()?.into_iter().find(is_it);
        found.ok_or_else(|| format!("No instance is recorded as {wanted:?}."))
    }

    /// Drops the record and leaves the instance, if there is one.
    pub fn forget(&self, record: &Record) -> Result<()> {
        self.records.remove(record)
    }

    /// Oldest first.
    pub fn records(&self) -> Result<Vec<Record>> {
        self.records.all()
    }

    fn standing(&self, record: &Record) -> Standing {
        match &record.owner {
            None => Standing::Kept,
            Some(owner) if self.owners.is_alive(owner) => Standing::InUse,
            Some(_) => Standing::LeftBehind,
        }
    }
}

fn age_in_words(seconds: i64) -> String {
    match (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60) {
        (0, 0, 0) => format!("{seconds}s"),
        (0, 0, minutes) => format!("{minutes}m"),
        (0, hours, minutes) => format!("{hours}h {minutes}m"),
        (days, hours, _) => format!("{days}d {hours}h"),
    }
}
