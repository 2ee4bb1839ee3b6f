//! Where repositories and their worktrees lie, told from the files alone. Opening a repository
//! costs more than reading a whole workspace, and most questions do not need it.

use std::path::{Path, PathBuf};

use muster_files::{canonical, read_file};

/// The top of the worktree that holds `folder`.
pub(crate) fn enclosing_worktree(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|candidate| {
        let marker = candidate.join(".git");
        marker.metadata().is_ok_and(|found| found.is_file() || marker.join("HEAD").exists())
    })
}

/// Whether `top` was made by `git worktree add`. A submodule also has a `.git` file, and is not.
pub fn is_linked_worktree(top: &Path) -> bool {
    common_dir(top).is_some()
}

/// The main worktree of the linked worktree at `top`; a bare repository has none.
pub fn main_worktree(top: &Path) -> Option<PathBuf> {
    let common = common_dir(top).filter(|common| common.ends_with(".git"))?;
    common.parent().map(Path::to_owned)
}

/// Where HEAD and the index of the repository that holds `folder` are kept.
pub fn git_dir(folder: &Path) -> Option<PathBuf> {
    let top = enclosing_worktree(folder)?;
    Some(pointed_git_dir(top).unwrap_or_else(|| top.join(".git")))
}

fn pointed_git_dir(top: &Path) -> Option<PathBuf> {
    let pointer = read_file(&top.join(".git")).ok()?;
    canonical(&top.join(pointer.text.strip_prefix("gitdir:")?.trim())).ok()
}

fn common_dir(top: &Path) -> Option<PathBuf> {
    let git_dir = pointed_git_dir(top)?;
    let common = read_file(&git_dir.join("commondir")).ok()?;
    canonical(&git_dir.join(common.text.trim())).ok()
}
