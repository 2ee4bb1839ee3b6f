//! The parts of a project that a sandboxed command may not change, or create.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// All of `.git`: besides its hooks and config, a new `commondir` there would bring in others.
const SHIELDED: [&str; 5] = [".git", ".claude", ".drover", ".saipen", ".mcp.json"];

/// A mount needs something to lie on, so an empty folder stands in for each that is missing.
pub(super) struct Shields {
    root: PathBuf,
    stand_ins: Vec<PathBuf>,
    /// Shared by the project's sandboxes. To remove a stand-in would lift another one's mount.
    lock: File,
}

/// A mount covers what a link leads to, and leaves the link free to be replaced.
pub(super) fn refuse_links(root: &Path) -> Result<(), String> {
    match SHIELDED.iter().find(|name| root.join(name).is_symlink()) {
        Some(name) => Err(format!("{name} is a link, which cannot be kept read-only")),
        None => Ok(()),
    }
}

impl Shields {
    pub fn raise(root: &Path) -> Result<Self, String> {
        let lock =
            File::open(root).map_err(|error| format!("the project cannot be opened: {error}"))?;
        // Some network disks have no locks.
        lock.lock_shared().ok();
        let mut shields = Self { root: root.to_owned(), stand_ins: Vec::new(), lock };
        for path in SHIELDED.map(|name| root.join(name)) {
            match fs::create_dir(&path) {
                Ok(()) => shields.stand_ins.push(path),
                // On a read-only disk the command cannot create it either.
                Err(error)
                    if matches!(
                        error.kind(),
                        ErrorKind::AlreadyExists | ErrorKind::ReadOnlyFilesystem
                    ) => {}
                Err(error) => {
                    return Err(format!("{} cannot be shielded: {error}", path.display()));
                }
            }
        }
        Ok(shields)
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        let pointed =
            muster_git::git_dir(&self.root).filter(|folder| folder.starts_with(&self.root));
        let paths = SHIELDED.iter().map(|name| self.root.join(name)).chain(pointed);
        let mut paths: Vec<_> = paths.filter(|path| path.exists()).collect();
        paths.sort();
        paths.dedup();
        paths
    }
}

impl Drop for Shields {
    fn drop(&mut self) {
        if !matches!(self.lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            // This fails if the user has put something there meanwhile, as it should.
            self.stand_ins.iter().for_each(|path| drop(fs::remove_dir(path)));
        }
        // A child that is just starting may hold a copy of the handle.
        self.lock.unlock().ok();
    }
}
