//! What Muster asks of a git repository. Only the actions in [`changes`] run its hooks and filters.

pub mod changes;
mod delta;
mod exclude;
mod history;
mod layout;
mod stage;

use std::path::Path;

pub use changes::worktrees;
pub use delta::Difference;
pub use exclude::exclude_locally;
use git2::{ErrorCode, Repository, StatusOptions};
pub use history::KnownCommit;
use layout::enclosing_worktree;
pub use layout::{git_dir, is_linked_worktree, main_worktree};

#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message())]
pub struct GitError(#[from] git2::Error);

/// A repository as seen from one folder in it. Paths are from that folder, with `/`.
pub struct Checkout {
    repository: Repository,
    /// The folder from the worktree's top: empty, or ending in `/`.
    prefix: String,
}

impl Checkout {
    /// `None` if the folder, a canonical path, is in no repository.
    pub fn open(folder: &Path) -> Result<Option<Self>, GitError> {
        let Some(top) = enclosing_worktree(folder) else { return Ok(None) };
        let below_top = folder.components().skip(top.components().count());
        let prefix =
            below_top.map(|part| part.as_os_str().to_string_lossy().into_owned() + "/").collect();
        Ok(Some(Self { repository: Repository::open(top)?, prefix }))
    }

    /// The branch's name, or the short id of a detached HEAD.
    pub fn branch(&self) -> Result<String, GitError> {
        let head = self.repository.find_reference("HEAD")?;
        Ok(match (head.symbolic_target_bytes(), head.target()) {
            (Some(name), _) => {
                String::from_utf8_lossy(name.strip_prefix(b"refs/heads/").unwrap_or(name))
                    .into_owned()
            }
            (None, commit) => commit.map(|id| format!("{id:.7}")).unwrap_or_default(),
        })
    }

    pub fn is_detached(&self) -> bool {
        self.repository.head_detached().unwrap_or(false)
    }

    /// The full id of HEAD; `None` before the first commit.
    pub fn head(&self) -> Result<Option<String>, GitError> {
        match self.repository.head() {
            Ok(head) => Ok(head.target().map(|id| id.to_string())),
            Err(error) if error.code() == ErrorCode::UnbornBranch => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// How many paths under the folder are staged, changed or untracked.
    pub fn dirty_paths(&self) -> Result<usize, GitError> {
        let mut options = StatusOptions::new();
        options.include_untracked(true);
        if let Some(folder) = self.prefix.strip_suffix('/') {
            // Without recursion, an untracked parent would hide the folder from the path filter.
            options.pathspec(folder).disable_pathspec_match(true).recurse_untracked_dirs(true);
        }
        Ok(self.repository.statuses(Some(&mut options))?.len())
    }

    pub fn is_tracked(&self, path: &str) -> Result<bool, GitError> {
        let path = format!("{}{path}", self.prefix);
        Ok(self.repository.index()?.get_path(Path::new(&path), 0).is_some())
    }

    /// The submodule entries that the index holds at or under `folder`.
    pub fn gitlinks(&self, folder: &str) -> Result<Vec<String>, GitError> {
        const GITLINK_MODE: u32 = 0o160000;
        let index = self.repository.index()?;
        let links = index.iter().filter(|entry| entry.mode == GITLINK_MODE).filter_map(|entry| {
            let path = str::from_utf8(&entry.path).ok()?.strip_prefix(&self.prefix)?;
            Path::new(path).starts_with(folder).then(|| path.to_owned())
        });
        Ok(links.collect())
    }
}
