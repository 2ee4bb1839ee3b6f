//! Why a folder could not be scanned.

use std::io;
use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

use crate::pool::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ScanErrorKind {
    /// A scan root that is not there. It stays configured and is tried on every scan.
    RootMissing,
    /// A dead mount, or a repository that takes too long.
    Stalled,
    /// A project that was there a moment ago.
    Vanished,
    Git,
    /// A workspace under a folder name from before release 7.2.1.
    OldFolderName,
    Internal,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct ScanError {
    pub kind: ScanErrorKind,
    pub path: String,
    pub message: String,
}

impl ScanError {
    pub(crate) fn new(kind: ScanErrorKind, path: &Path, message: impl Into<String>) -> Self {
        Self { kind, path: path.to_string_lossy().into_owned(), message: message.into() }
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::new(ScanErrorKind::Unreadable, path, format!("cannot be read: {error}"))
    }

    pub(crate) fn vanished(path: &Path) -> Self {
        let message = "was a project, and its folder or its .saipen files are now gone";
        Self::new(ScanErrorKind::Vanished, path, message)
    }

    /// `who` is what was being waited for: the folder, or git.
    pub(crate) fn failed(path: &Path, who: &str, failure: Failure) -> Self {
        match failure {
            Failure::Stalled(_) => {
                Self::new(ScanErrorKind::Stalled, path, format!("{who} {failure}"))
            }
            Failure::Panicked(_) => Self::new(ScanErrorKind::Internal, path, failure.to_string()),
        }
    }
}

impl std::fmt::Display for ScanError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.path, self.message)
    }
}
