//! Which sessions are alive. Each holds the lock of a file, which the system frees when it dies.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use muster_files::lock;

pub struct Owners {
    folder: PathBuf,
    pub own: String,
    /// Taken with this session's first instance.
    lock: Mutex<Option<File>>,
}

impl Owners {
    pub fn new(folder: &Path) -> Self {
        let own = uuid::Uuid::new_v4().simple().to_string();
        Self { folder: folder.join("ukc-owners"), own, lock: Mutex::default() }
    }

    /// Comes before any record that names this session.
    pub fn show_life(&self) -> io::Result<()> {
        let mut held = lock(&self.lock);
        if held.is_none() {
            fs::create_dir_all(&self.folder)?;
            let file = File::create(self.folder.join(&self.own))?;
            file.lock()?;
            *held = Some(file);
        }
        Ok(())
    }

    pub fn has_shown_life(&self) -> bool {
        lock(&self.lock).is_some()
    }

    /// In doubt it is, since the other answer deletes its instances.
    pub fn is_alive(&self, owner: &str) -> bool {
        let Some(path) = self.path(owner) else { return true };
        match File::open(path) {
            Ok(file) => file.try_lock_shared().is_err(),
            Err(error) => error.kind() != ErrorKind::NotFound,
        }
    }

    /// Of one that is not alive.
    pub fn remove(&self, owner: &str) {
        let _ = self.path(owner).map(fs::remove_file);
    }

    fn path(&self, owner: &str) -> Option<PathBuf> {
        uuid::Uuid::try_parse(owner).ok().map(|_| self.folder.join(owner))
    }
}

impl Drop for Owners {
    fn drop(&mut self) {
        if self.has_shown_life() {
            self.remove(&self.own);
        }
    }
}
