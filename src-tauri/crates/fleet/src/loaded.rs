//! A workspace together with everything worked out from it.

use std::sync::Arc;

use jiff::Timestamp;
use muster_saipen::Workspace;
use muster_saipen::grade::{Grading, Options, Report, grade};

use crate::Project;
use crate::git::GitReading;

#[derive(Debug)]
pub struct Loaded {
    pub workspace: Arc<Workspace>,
    pub report: Report,
    pub project: Project,
}

impl Loaded {
    pub(crate) fn new(
        workspace: Arc<Workspace>,
        git: &GitReading,
        grading: Grading,
        now: Timestamp,
    ) -> Self {
        let report = grade(&workspace, &Options { now, grading, repository: &git.repository });
        let project = Project::new(&workspace, &report, git.state.clone());
        Self { workspace, report, project }
    }

    /// Whether anything that a person could see differs.
    pub(crate) fn differs_from(&self, other: &Self) -> bool {
        self.project != other.project
            || self.report != other.report
            || !self.workspace.texts().eq(other.workspace.texts())
    }
}
