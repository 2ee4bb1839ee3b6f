//! How the working files differ from HEAD, as `git diff HEAD` and `git ls-files --others` tell it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use git2::{Delta, DiffDelta, DiffOptions, FileMode};

use crate::{Checkout, GitError};

/// Modes are git's: octal 100644, 100755 or 120000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Changed { mode: u32 },
    Deleted { mode: u32 },
    Untracked,
    Unmerged,
    Submodule,
}

impl Checkout {
    pub fn is_top_level(&self) -> bool {
        self.prefix.is_empty()
    }

    /// Covers the whole worktree, by paths from its top.
    pub fn differences(&self) -> Result<BTreeMap<PathBuf, Difference>, GitError> {
        let repository = &self.repository;
        let head = repository.head()?.peel_to_tree()?;
        let options = || {
            let mut options = DiffOptions::new();
            options.include_typechange(true);
            options
        };
        let staged = repository.diff_tree_to_index(Some(&head), None, Some(&mut options()))?;
        let mut found = BTreeMap::from_iter(staged.deltas().map(classify));

        let mut with_new = options();
        with_new.include_untracked(true).recurse_untracked_dirs(true);
        for delta in repository.diff_index_to_workdir(None, Some(&mut with_new))?.deltas() {
            let (path, mut difference) = classify(delta);
            let was_staged = found.remove(&path).is_some();
            if was_staged
                && let Difference::Changed { mode } | Difference::Deleted { mode } = difference
            {
                // Changed twice, so it may be back to what HEAD has.
                let committed = head.get_path(&path).ok().map(|entry| entry.filemode() as u32);
                match (difference, committed) {
                    (Difference::Deleted { .. }, None) => continue,
                    (Difference::Deleted { .. }, Some(mode)) => {
                        difference = Difference::Deleted { mode }
                    }
                    _ if committed == Some(mode) => {
                        let mut only = options();
                        only.pathspec(&path).disable_pathspec_match(true).ignore_filemode(true);
                        if repository
                            .diff_tree_to_workdir(Some(&head), Some(&mut only))?
                            .deltas()
                            .len()
                            == 0
                        {
                            continue;
                        }
                    }
                    _ => {}
                }
            }
            found.insert(path, difference);
        }
        Ok(found)
    }
}

fn classify(delta: DiffDelta<'_>) -> (PathBuf, Difference) {
    let (old, new) = (delta.old_file(), delta.new_file());
    let difference = match delta.status() {
        Delta::Untracked => Difference::Untracked,
        Delta::Conflicted => Difference::Unmerged,
        _ if [old.mode(), new.mode()].contains(&FileMode::Commit) => Difference::Submodule,
        Delta::Deleted => Difference::Deleted { mode: old.mode().into() },
        _ => Difference::Changed { mode: new.mode().into() },
    };
    (new.path().map(Path::to_owned).unwrap_or_default(), difference)
}
