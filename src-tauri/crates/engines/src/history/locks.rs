//! The OS locks that keep Muster's processes out of each other's way. A crash frees them.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use muster_files::acquired;
use sha2::{Digest, Sha256};

pub struct Lock(File);

impl Lock {
    /// The right to run an agent in a project, or to change its git state. `None` if it is taken.
    pub fn of_project(data_dir: &Path, root: &Path) -> io::Result<Option<Self>> {
        let digest = Sha256::digest(root.as_os_str().as_encoded_bytes());
        Self::try_for(&data_dir.join(format!("locks/project-{digest:.32x}.lock")))
    }

    /// One of the `count` places for autopilot's runs. `None` if all are taken.
    pub fn of_autopilot(data_dir: &Path, count: u32) -> io::Result<Option<Self>> {
        let place = |n| Self::try_for(&data_dir.join(format!("locks/autopilot-{n}.lock")));
        (0..count).find_map(|n| place(n).transpose()).transpose()
    }

    pub(super) fn wait_for(path: &Path) -> io::Result<Self> {
        let file = open(path)?;
        file.lock()?;
        Ok(Self(file))
    }

    fn try_for(path: &Path) -> io::Result<Option<Self>> {
        let file = open(path)?;
        Ok(acquired(file.try_lock())?.then(|| Self(file)))
    }
}

/// Closing is not enough: a child that another thread is starting shares the file until it execs.
impl Drop for Lock {
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

pub(super) fn is_held(path: &Path) -> io::Result<bool> {
    match File::open(path) {
        Ok(file) => Ok(!acquired(file.try_lock_shared())?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}

fn open(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().create(true).append(true).read(true).open(path)
}
