//! A workspace together with everything worked out from it.

use std::sync::Arc;

use jiff::Timestamp;
use muster_saipen::Workspace;
use muster_saipen::grade::{Bookmark, Grading, Options, Report, grade_from};

use crate::Project;
use crate::git::GitReading;
use crate::outside::{OutsideChange, outside_changes};

/// Shorter logs are graded afresh in less time than a bookmark is worth in memory.
const LONG_LOGS: usize = 128 * 1024;

#[derive(Debug)]
pub struct Loaded {
    pub workspace: Arc<Workspace>,
    pub report: Report,
    pub project: Project,
    /// Since the live fleet first read the project.
    pub outside_changes: Vec<OutsideChange>,
    pub(crate) bookmark: Option<Box<Bookmark>>,
}

impl Loaded {
    pub(crate) fn new(
        workspace: Arc<Workspace>,
        git: &GitReading,
        grading: Grading,
        now: Timestamp,
        previous: Option<&Self>,
    ) -> Self {
        let options = Options { now, grading, repository: &git.repository };
        let earlier = previous.and_then(|previous| previous.bookmark.as_deref());
        let (report, bookmark) = grade_from(&workspace, &options, earlier);
        let is_long = workspace.logs().map(|log| log.text.len()).sum::<usize>() >= LONG_LOGS;
        let project = Project::new(&workspace, &report, git.state.clone());
        let outside_changes = previous.map_or_else(Vec::new, |it| outside_changes(it, &workspace));
        Self {
            workspace,
            report,
            project,
            outside_changes,
            bookmark: is_long.then(|| bookmark.into()),
        }
    }

    /// Whether anything that a person could see differs.
    pub(crate) fn differs_from(&self, other: &Self) -> bool {
        self.project != other.project
            || self.report != other.report
            || !self.workspace.texts().eq(other.workspace.texts())
    }
}
