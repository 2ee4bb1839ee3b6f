//! What Muster added besides its blocks, so that uninstalling can take back exactly that.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use muster_files::{ReadError, read_bytes};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Problem;
use crate::edit::Separators;

const NAME: &str = "context-ledger.json";
const VERSION: u32 = 1;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ledger {
    version: u32,
    /// By resolved path.
    files: BTreeMap<String, Entry>,
    /// Those that we created.
    pub folders: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Entry {
    pub created: bool,
    /// By start marker.
    pub separators: BTreeMap<String, Separators>,
    /// The name of our copy of the file that `replace-file` replaced.
    pub original: Option<String>,
}

pub(crate) enum Fault {
    /// It can be set aside, at the cost of leaving blank lines and empty files behind.
    Damaged(Problem),
    Unusable(Problem),
}

impl Ledger {
    pub fn path(data_dir: &Path) -> PathBuf {
        data_dir.join(NAME)
    }

    pub fn copy_path(data_dir: &Path, name: &str) -> PathBuf {
        data_dir.join("context-replaced").join(Path::new(name).file_name().unwrap_or_default())
    }

    pub fn load(data_dir: &Path) -> Result<Self, Fault> {
        let path = Self::path(data_dir);
        let bytes = match read_bytes(&path) {
            Err(ReadError::Missing) => return Ok(Self::default()),
            read => read.map_err(|error| Fault::Unusable(Problem::new(&path, error)))?,
        };
        let damaged = |error| Fault::Damaged(Problem::new(&path, format!("is not valid: {error}")));
        let value: serde_json::Value = serde_json::from_slice(&bytes).map_err(damaged)?;
        if value["version"].as_u64() > Some(VERSION.into()) {
            return Err(Fault::Unusable(Problem::new(&path, "was written by a newer Muster")));
        }
        serde_json::from_value(value).map_err(damaged)
    }

    pub fn save(&mut self, data_dir: &Path) -> io::Result<()> {
        self.version = VERSION;
        muster_files::replace(&Self::path(data_dir), &serde_json::to_vec_pretty(self)?)
    }

    /// Held from reading the files until they are written, against another Muster.
    pub fn lock(data_dir: &Path) -> io::Result<fs::File> {
        fs::create_dir_all(data_dir)?;
        let file = fs::File::create(data_dir.join("context-ledger.lock"))?;
        file.lock().map(|()| file)
    }

    pub fn entry(&self, file: &Path) -> Entry {
        self.files.get(&key(file)).cloned().unwrap_or_default()
    }

    pub fn set(&mut self, file: &Path, entry: Entry) {
        match entry == Entry::default() {
            true => self.files.remove(&key(file)),
            false => self.files.insert(key(file), entry),
        };
    }
}

pub(crate) fn key(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

pub(crate) fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    format!("{:.32x}", hash.finalize())
}
