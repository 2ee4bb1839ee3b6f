//! Bringing one project up to date. This runs on the pool, and may block for as long as the disk does.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use muster_saipen::Workspace;
use muster_saipen::grade::{Grading, Repository};
use muster_saipen::workspace::{FOLDER, holds_workspace};

use super::watches::{Role, Watches};
use crate::Loaded;
use crate::git::GitReading;

/// Each includes the work of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// Git gave a new answer about files already read.
    Regrade,
    /// Read again if the files' sizes or times have changed.
    Poll,
    Read,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Polling {
    pub cause: String,
    /// Taken before the last read, so that a change during it is not missed.
    signature: Option<u64>,
}

pub(super) struct Refresh {
    pub need: Need,
    pub previous: Option<Arc<Loaded>>,
    pub git: Arc<GitReading>,
    pub polling: Option<Polling>,
    pub watches: Arc<Watches>,
    pub now: Timestamp,
}

pub(super) struct Refreshed {
    /// `None` when the folder no longer holds a workspace.
    pub loaded: Option<Arc<Loaded>>,
    pub changed: bool,
    pub polling: Option<Polling>,
    pub in_git: bool,
    /// Whether what git last said no longer covers the project.
    pub ask_git: bool,
}

impl Refresh {
    pub fn run(mut self, root: &Path) -> Refreshed {
        let earlier = self.previous.as_ref().map(|loaded| loaded.workspace.clone());
        let wanted = wanted_watches(root, earlier.as_deref());
        let signature = self.polling.as_ref().map(|_| signature(&wanted));
        let is_current = match self.need {
            Need::Regrade => true,
            Need::Poll => {
                self.polling.as_ref().is_some_and(|polling| polling.signature == signature)
            }
            Need::Read => false,
        };
        let polled_change = self.need == Need::Poll && !is_current;
        let workspace = match earlier.filter(|_| is_current) {
            Some(workspace) => Some(workspace),
            None => {
                let (workspace, watched) = self.read_watched(root, wanted);
                self.polling = watched.err().map(|cause| Polling { cause, signature });
                workspace.map(Arc::new)
            }
        };

        let in_git = muster_git::git_dir(root).is_some();
        let was_outside_git = self.git.repository == Repository::Absent;
        let git = match (in_git, was_outside_git) {
            (false, _) => &GitReading::OUTSIDE_GIT,
            (true, true) => &GitReading::default(),
            (true, false) => &self.git,
        };
        let previous = self.previous.as_deref();
        let loaded = workspace.map(|workspace| {
            Arc::new(Loaded::new(workspace, git, Grading::default(), self.now, previous))
        });
        let is_behind =
            |loaded: &Arc<Loaded>| was_outside_git || polled_change || git.is_behind(loaded);
        Refreshed {
            changed: match (&loaded, &self.previous) {
                (Some(loaded), Some(previous)) => loaded.differs_from(previous),
                _ => true,
            },
            ask_git: in_git && loaded.as_ref().is_some_and(is_behind),
            loaded,
            polling: self.polling,
            in_git,
        }
    }

    /// Watches come first, or an edit between the read and the watch would go unseen. A read that
    /// finds new folders is therefore repeated once they are watched.
    fn read_watched(
        &self,
        root: &Path,
        first_guess: Vec<(PathBuf, Role)>,
    ) -> (Option<Workspace>, Result<bool, String>) {
        const MAX_PASSES: usize = 3;
        let earlier = self.previous.as_ref().map(|loaded| &*loaded.workspace);
        let read = || holds_workspace(root).then(|| Workspace::read_after(root, earlier));
        self.watches.set(root, &first_guess).ok();
        let mut passes = 1;
        loop {
            let workspace = read();
            let watched = self.watches.set(root, &wanted_watches(root, workspace.as_ref()));
            if watched != Ok(true) || passes == MAX_PASSES {
                return (workspace, watched);
            }
            passes += 1;
        }
    }
}

fn wanted_watches(root: &Path, workspace: Option<&Workspace>) -> Vec<(PathBuf, Role)> {
    let folders = workspace.iter().flat_map(|workspace| &workspace.folders).map(String::as_str);
    let folders = std::iter::once(FOLDER).chain(folders.filter(|folder| *folder != FOLDER));
    let protocol = folders.map(|folder| (root.join(folder).components().collect(), Role::Protocol));
    // `git init` and `git clone` make the folder some time before it is a repository.
    let unfinished =
        || Some((root.join(".git"), Role::Protocol)).filter(|(folder, _)| folder.is_dir());
    let git = muster_git::git_dir(root).map(|folder| (folder, Role::Git)).or_else(unfinished);
    std::iter::once((root.to_owned(), Role::Root)).chain(protocol).chain(git).collect()
}

/// The names, sizes and times of everything that a watch would have covered.
fn signature(folders: &[(PathBuf, Role)]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for (folder, _) in folders.iter().filter(|(_, role)| *role != Role::Root) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let stamp = entry.metadata().ok().map(|found| (found.len(), found.modified().ok()));
            (entry.file_name(), stamp).hash(&mut hasher);
        }
    }
    hasher.finish()
}
