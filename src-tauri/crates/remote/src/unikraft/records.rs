//! The instances that may exist, in the file that drover-code keeps too.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use muster_files::{ReadError, read_unicode};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Result;

/// In each record, since every key of the file is an instance.
pub(super) const FORMAT_VERSION: u64 = 1;

/// There is no `Debug`, because of the token.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Empty until the cloud has confirmed the instance.
    pub id: String,
    pub name: String,
    pub url: String,
    pub token: String,
    pub created_at: Timestamp,
    pub(super) format_version: u64,
    /// The address of the API that made it, and which token did. drover-code records neither.
    pub(super) api: Option<String>,
    pub(super) account: Option<String>,
    /// The session that it goes with. Without one it is deleted only on request.
    pub(super) owner: Option<String>,
    #[serde(flatten)]
    pub(super) unknown: Map<String, Value>,
}

impl Record {
    pub fn key(&self) -> &str {
        if self.id.is_empty() { &self.name } else { &self.id }
    }
}

type ByKey = BTreeMap<String, Record>;

pub struct Records {
    folder: PathBuf,
}

impl Records {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join("ukc-instances.json")
    }

    /// Oldest first.
    pub fn all(&self) -> Result<Vec<Record>> {
        let mut all: Vec<_> = self.read()?.into_values().collect();
        all.sort_by_key(|record| record.created_at);
        Ok(all)
    }

    /// It also takes the place of its own unconfirmed record.
    pub fn save(&self, record: &Record) -> Result<()> {
        self.change(|all| {
            all.remove(&record.name);
            all.insert(record.key().to_owned(), record.clone());
        })
    }

    pub fn remove(&self, record: &Record) -> Result<()> {
        self.change(|all| all.retain(|_, known| known.key() != record.key()))
    }

    /// A file that cannot be read is left as it is: it may be all that names a running instance.
    fn change(&self, change: impl FnOnce(&mut ByKey)) -> Result<()> {
        let unsaved = |error| format!("{} cannot be written: {error}.", self.path().display());
        let lock = fs::create_dir_all(&self.folder)
            .and_then(|()| File::create(self.folder.join("ukc-instances.lock")))
            .map_err(unsaved)?;
        lock.lock().map_err(unsaved)?;
        let mut all = self.read()?;
        change(&mut all);
        self.write(&all).map_err(unsaved)
    }

    /// A temporary file is its owner's alone from the start, and stays so.
    fn write(&self, all: &ByKey) -> io::Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all((serde_json::to_string_pretty(all)? + "\n").as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(self.path())?;
        muster_files::sync_folder(&self.folder)
    }

    fn read(&self) -> Result<ByKey> {
        let unread = |cause: String| format!("{} {cause}.", self.path().display());
        let text = match read_unicode(&self.path()) {
            Ok(text) if !text.trim().is_empty() => text,
            Ok(_) | Err(ReadError::Missing) => return Ok(ByKey::new()),
            Err(cause) => return Err(unread(cause.to_string())),
        };
        // serde's own words could quote a token.
        let all: Option<ByKey> = serde_json::from_str(&text).map_err(|error| {
            unread(format!("is damaged at line {}; repair it, or move it away", error.line()))
        })?;
        let all = all.unwrap_or_default();
        if all.values().any(|record| record.format_version > FORMAT_VERSION) {
            return Err(unread("was written by a newer Muster".into()));
        }
        match all.iter().find(|(_, record)| record.key().is_empty()) {
            Some((key, _)) => Err(unread(format!("gives neither an id nor a name for {key:?}"))),
            None => Ok(all),
        }
    }
}
