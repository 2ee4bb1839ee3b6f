//! Which project a folder belongs to.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{BOARD_PATH, FOLDER, LOG_PATH, STATE_PATH};

/// Whether `folder` is a project's root. One core file is enough, so that a project which lost its
/// STATE shows up as broken instead of vanishing; so is a `.saipen` that cannot be entered.
pub fn holds_workspace(folder: &Path) -> bool {
    [STATE_PATH, BOARD_PATH, LOG_PATH].iter().any(|path| {
        match folder.join(path).symlink_metadata() {
            Ok(_) => true,
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                false
            }
            Err(_) => folder.join(FOLDER).symlink_metadata().is_ok(),
        }
    })
}

/// The nearest project at or above `start`, without leaving its git worktree. A linked worktree
/// with no workspace of its own belongs to the one that `main_worktree` finds for it.
pub fn locate(
    start: &Path,
    main_worktree: impl FnOnce(&Path) -> Option<PathBuf>,
) -> Option<PathBuf> {
    for folder in start.ancestors() {
        if holds_workspace(folder) || folder == start && folder.join(FOLDER).is_dir() {
            return Some(folder.to_owned());
        }
        if folder.join(".git").exists() {
            return main_worktree(folder).filter(|main| holds_workspace(main));
        }
    }
    None
}
