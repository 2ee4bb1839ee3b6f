//! The sessions that wait for their summaries, a file for each. So a batch outlasts the process, and
//! a process that is ended early loses nothing. They lie outside the project, where no repository
//! can plant one.

use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::summary::Session;
use crate::Host;

#[derive(Clone)]
pub struct Backlog {
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub struct Waiting {
    pub session: Session,
    /// The session's text goes to no other server.
    pub base_url: String,
    pub batch_id: Option<String>,
}

/// No other process works on a session while this is held.
pub struct Claim {
    pub waiting: Waiting,
    path: PathBuf,
    lock: File,
}

impl Backlog {
    pub fn of(host: &Host) -> Self {
        let project = format!("{:x}", Sha256::digest(host.root.as_os_str().as_encoded_bytes()));
        Self { folder: host.data_dir.join("agent").join("dreams").join(&project[..32]) }
    }

    pub fn records(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let paths = entries.map(|entry| entry.path());
        paths.filter(|path| path.extension().is_some_and(|end| end == "json")).collect()
    }

    pub fn add(&self, waiting: Waiting) -> io::Result<Claim> {
        fs::create_dir_all(&self.folder)?;
        // A temporary file is private to the user, and stays so.
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all(&serde_json::to_vec(&waiting)?)?;
        draft.as_file().lock()?;
        let path = self.folder.join(format!("{}.json", waiting.session.entry_id));
        Ok(Claim { lock: draft.persist(&path)?, waiting, path })
    }

    pub fn note_batch(&self, claim: Claim, batch_id: String) -> io::Result<()> {
        drop(claim.lock);
        self.add(Waiting { batch_id: Some(batch_id), ..claim.waiting })?.lock.sync_all()
    }
}

impl Claim {
    /// `None` if another process has it, or has settled it.
    pub fn of(record: &Path) -> io::Result<Option<Self>> {
        let Some(lock) =
            File::open(record).ok().filter(|file| file.try_lock().is_ok() && record.exists())
        else {
            return Ok(None);
        };
        let waiting = serde_json::from_reader(BufReader::new(&lock))?;
        Ok(Some(Self { waiting, path: record.into(), lock }))
    }

    pub fn settle(self) {
        fs::remove_file(self.path).ok();
    }
}
