//! What one scan has found so far.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::discover::WalkGuard;
use crate::{ScanError, ScanErrorKind};

#[derive(Default)]
pub(super) struct Scan {
    /// Tells this scan's reports from those of one that it replaced.
    pub id: u64,
    /// `None` once the walk has ended.
    pub walk: Option<WalkGuard>,
    pub folders: usize,
    pub found: HashSet<PathBuf>,
    pub awaiting_read: HashSet<PathBuf>,
    pub errors: Vec<ScanError>,
    pub worktrees: Vec<String>,
}

impl Scan {
    pub fn is_complete(&self) -> bool {
        self.walk.is_none() && self.awaiting_read.is_empty()
    }

    /// A folder that did not answer proves nothing about the projects in it.
    pub fn rules_out(&self, root: &Path) -> bool {
        let hides = |error: &ScanError| {
            error.kind == ScanErrorKind::Stalled && root.starts_with(&error.path)
        };
        !self.found.contains(root) && !self.errors.iter().any(hides)
    }
}
