//! Worktrees for the coordinator's workers, and the work that is kept in them.
//!
//! Each is a copy of the working files, byte for byte, with the same HEAD and index. Files are
//! compared and merged as bytes too, so no hook or filter ever runs. Nothing here expires.

mod base;
mod contents;
mod creation;
mod merge;
mod record;
mod walk;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use contents::{KeptCommit, KeptFile, KeptWork};
pub use creation::check_project;
use git2::Repository;
pub use merge::Merged;
pub use record::{Assignment, WorkState};

use super::{ChangeError, Result};
use crate::Checkout;
use record::Record;

/// The dot keeps every scan for projects out of it.
const FOLDER: &str = ".worktrees";
/// Whoever only looks holds the lock for a moment.
const CLAIM_ATTEMPTS: u32 = 20;
const CLAIM_PAUSE: Duration = Duration::from_millis(25);

/// All that are in one data folder.
#[derive(Clone, Debug)]
pub struct Worktrees {
    folder: PathBuf,
}

#[derive(Clone, Debug)]
pub struct Worktree {
    id: String,
    folder: PathBuf,
}

/// The right to change a worktree. It ends with the process, so a crash leaves none behind.
pub struct Claim {
    worktree: Worktree,
    lock: File,
}

impl Worktrees {
    pub fn in_data_folder(data_dir: &Path) -> Self {
        let data_dir = muster_files::canonical(data_dir).unwrap_or_else(|_| data_dir.to_owned());
        Self { folder: data_dir.join(FOLDER) }
    }

    /// In order of id.
    pub fn all(&self) -> Result<Vec<Worktree>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(at(&self.folder))?,
        };
        let ids = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        let mut all: Vec<_> = ids.filter_map(|id| self.find(&id)).collect();
        all.sort_by(|a, b| a.id.cmp(&b.id));
        Ok(all)
    }

    /// The project of the worktree that `path`, a canonical one, lies in.
    pub fn project_of(&self, path: &Path) -> Option<PathBuf> {
        self.holding(path)?.project()
    }

    /// The project's file that `path`, a canonical one in a worktree, is the copy of.
    pub fn original_of(&self, path: &Path) -> Option<PathBuf> {
        let worktree = self.holding(path)?;
        let Record { root, prefix, .. } = worktree.record().ok()?;
        Some(root.join(path.strip_prefix(worktree.top().join(prefix)).ok()?))
    }

    fn holding(&self, path: &Path) -> Option<Worktree> {
        self.find(path.strip_prefix(&self.folder).ok()?.iter().next()?.to_str()?)
    }

    pub fn find(&self, id: &str) -> Option<Worktree> {
        let is_plain = !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        let folder = self.folder.join(id);
        (is_plain && folder.is_dir()).then(|| Worktree { id: id.to_owned(), folder })
    }
}

impl Worktree {
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The project that it was made from. `None` if its record cannot be read.
    pub fn project(&self) -> Option<PathBuf> {
        self.record().ok().map(|record| record.root)
    }

    pub fn claim(self) -> Result<Claim> {
        let lock = File::create(self.lock_path()).map_err(at(&self.folder))?;
        for _ in 0..CLAIM_ATTEMPTS {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(CLAIM_PAUSE),
                // Some network disks have no locks.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Claim { worktree: self, lock }),
            }
        }
        Err(ChangeError::Refused(format!("{} is in use; stop its run first", self.id)))
    }

    fn is_claimed(&self) -> bool {
        File::open(self.lock_path()).is_ok_and(|lock| {
            let is_held = matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock));
            lock.unlock().ok();
            is_held
        })
    }

    fn lock_path(&self) -> PathBuf {
        self.folder.join("lock")
    }

    fn top(&self) -> PathBuf {
        self.folder.join("tree")
    }

    /// Where the data folder would be in it, if the repository holds that.
    fn data_folder(&self, record: &Record) -> Option<PathBuf> {
        let theirs = record.root.ancestors().nth(record.prefix.matches('/').count())?;
        Some(self.top().join(self.folder.parent()?.parent()?.strip_prefix(theirs).ok()?))
    }

    /// Its name among the repository's worktrees.
    fn git_name(&self) -> String {
        format!("muster-{}", self.id)
    }

    /// Holds the commit that it began at, whatever becomes of the user's branch.
    fn start_ref(&self) -> String {
        format!("refs/muster/work/{}", self.id)
    }

    fn checkout(&self, record: &Record) -> Result<Checkout> {
        Ok(Checkout { repository: Repository::open(self.top())?, prefix: record.prefix.clone() })
    }
}

impl Claim {
    pub fn worktree(&self) -> &Worktree {
        &self.worktree
    }

    /// Where the project lies in it.
    pub fn root(&self) -> Result<PathBuf> {
        let root = self.worktree.top().join(self.worktree.record()?.prefix);
        muster_files::canonical(&root).map_err(at(&root))
    }

    /// Removes it only if that loses nothing, and gives whether it did.
    pub fn remove_if_empty(self) -> Result<bool> {
        let is_empty = self.worktree.inspect().is_empty();
        if is_empty {
            self.delete()?;
        }
        Ok(is_empty)
    }

    /// `fingerprint` is that of the [`KeptWork`] which the user agreed to lose.
    pub fn remove(self, fingerprint: &str) -> Result<()> {
        if self.worktree.inspect().fingerprint != fingerprint {
            return Err(ChangeError::Stale(vec![self.worktree.id.clone()]));
        }
        self.delete()
    }

    fn delete(self) -> Result<()> {
        let worktree = self.worktree.clone();
        let own = Repository::open(worktree.top()).map(|own| own.commondir().to_owned()).ok();
        let of_project = || {
            let project = Checkout::open(&worktree.project()?).ok()??;
            Some(project.repository.commondir().to_owned())
        };
        let common = own.or_else(of_project);
        // Files that a cut-short removal has taken must not read as the worker's deletions.
        self.settle(WorkState::Unfinished, None).ok();
        remove_folder(&worktree.top())?;
        if let Some(common) = common {
            remove_folder(&common.join("worktrees").join(worktree.git_name()))?;
            if let Ok(mut start) = Repository::open(&common)?.find_reference(&worktree.start_ref())
            {
                start.delete()?;
            }
        }
        drop(self);
        remove_folder(&worktree.folder)
    }
}

/// A child that is just starting may hold a copy of the handle.
impl Drop for Claim {
    fn drop(&mut self) {
        self.lock.unlock().ok();
    }
}

fn remove_folder(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(at(folder)(error)),
        _ => Ok(()),
    }
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> ChangeError {
    move |source| ChangeError::Io { path: path.display().to_string(), source }
}
