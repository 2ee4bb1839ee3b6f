//! Reviewing uncommitted work, and committing or discarding chosen files of it.
//!
//! Looking goes through libgit2, which runs nothing and writes nothing. Acting goes through the
//! `git` program, so that hooks, filters and signing work.

mod commit;
mod content;
mod discard;
mod disk;
mod hunks;
mod path;
mod program;
mod saved;
mod status;
mod undo;
pub mod worktrees;

use std::io;

pub use commit::Committed;
pub use content::{Content, MAX_COMPARED_BYTES, Preview};
pub use hunks::{Hunk, LinePair, hunks};
pub use program::GitProgram;
pub use saved::{Discard, Saved};
pub use status::{Change, ChangeKind, Staging};

use crate::GitError;

#[derive(Debug, thiserror::Error)]
pub enum ChangeError {
    #[error("git cannot read the repository: {0}")]
    Repository(#[from] GitError),
    /// In the program's own words, or those of its hook.
    #[error("{0}")]
    Program(String),
    #[error("{path}: {source}")]
    Io { path: String, source: io::Error },
    #[error("{} changed since it was shown, so nothing was done", list(.0))]
    Stale(Vec<String>),
    #[error("{} would be overwritten, so nothing was done", list(.0))]
    WouldOverwrite(Vec<String>),
    #[error("{0}")]
    Refused(String),
}

impl From<git2::Error> for ChangeError {
    fn from(error: git2::Error) -> Self {
        Self::Repository(error.into())
    }
}

type Result<T, E = ChangeError> = std::result::Result<T, E>;

/// What the user saw and chose.
pub struct Choice<'a> {
    /// From [`crate::Checkout::position`].
    pub position: &'a str,
    /// The name and the fingerprint of each file.
    pub files: Vec<(&'a str, &'a str)>,
}

fn list(names: &[String]) -> String {
    const NAMED: usize = 10;
    match names.split_at_checked(NAMED) {
        Some((named, rest @ [_, ..])) => format!("{} and {} more", named.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
