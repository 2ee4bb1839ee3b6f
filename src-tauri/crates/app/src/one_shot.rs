//! Questions answered from a fresh look at the disk, with no index and no watcher.

use std::path::{Path, PathBuf};

use muster_fleet::{Loaded, Query, Roots, ScanOptions, inspect, locate, survey};
use serde::Serialize;

use crate::{
    ApiError, App, ErrorCode, Finding, Grading, InboxItem, NoticeKind, Project, ProjectHits,
    Result, ScanError, Survey,
};

#[derive(Clone, Debug, Serialize)]
pub struct CheckedProject {
    #[serde(flatten)]
    pub project: Project,
    pub findings: Vec<Finding>,
    #[serde(skip)]
    pub errors: Vec<ScanError>,
}

/// With no `roots`, each of these uses the configured ones.
impl App {
    pub fn list(&self, roots: &[PathBuf]) -> Survey<Project> {
        self.survey(roots, |loaded| loaded.project)
    }

    pub fn search_afresh(&self, text: &str, roots: &[PathBuf]) -> Result<Survey<ProjectHits>> {
        let query = Query::new(text).ok_or_else(|| {
            ApiError::new(ErrorCode::InvalidQuery, "the text to search for is blank or too long")
        })?;
        let Survey { projects, errors } =
            self.survey(roots, move |loaded| query.search(&loaded, usize::MAX));
        Ok(Survey { projects: projects.into_iter().flatten().collect(), errors })
    }

    pub fn inbox_afresh(&self, roots: &[PathBuf]) -> (Vec<InboxItem>, Vec<ScanError>) {
        let Survey { projects, errors } = self.list(roots);
        let mut runs = self.current_runs_afresh().unwrap_or_else(|error| {
            self.notify(NoticeKind::Runs, error.message);
            Vec::new()
        });
        runs.retain(|run| {
            roots.is_empty() || projects.iter().any(|project| project.root == run.root)
        });
        (self.gather(projects.iter(), &runs, &self.settings()), errors)
    }

    /// Grades the project that `path` belongs to.
    pub fn check(&self, path: &Path, grading: Grading) -> Result<CheckedProject> {
        let root = self.project_root(path)?;
        let Survey { mut projects, errors } = inspect(&root, grading, self.surroundings().now());
        let Some(Loaded { workspace, report, mut project, .. }) = projects.pop() else {
            let causes: Vec<_> = errors.iter().map(ScanError::to_string).collect();
            return Err(ApiError::new(ErrorCode::Io, causes.join("; ")));
        };
        if let Some(state) = workspace.state.as_ref().filter(|_| grading != Grading::default()) {
            let state = state.with_single_quotes_kept();
            [project.phase, project.task, project.next_action, project.blocker] =
                ["phase", "task", "next_action", "blocker"].map(|key| state.shown(key));
        }
        Ok(CheckedProject { project, findings: report.findings, errors })
    }

    /// The root of the project that `path` belongs to.
    pub fn project_root(&self, path: &Path) -> Result<PathBuf> {
        let start = muster_files::canonical(path).map_err(|error| {
            ApiError::new(
                ErrorCode::NoSuchFolder,
                format!("{} cannot be opened: {error}", path.display()),
            )
        })?;
        // A worker's copy has no plan of its own, whatever the worker has put in it.
        let start = self.worktrees().project_of(&start).unwrap_or(start);
        locate(&start).ok_or_else(|| {
            let message = format!(
                "{} is in no SAIPEN project: no .saipen folder here or above",
                start.display()
            );
            ApiError::new(ErrorCode::NoProject, message)
        })
    }

    fn survey<T: Send + 'static>(
        &self,
        roots: &[PathBuf],
        keep: impl Fn(Loaded) -> T + Send + Sync + 'static,
    ) -> Survey<T> {
        survey(&self.scan_options_for(roots), self.surroundings().now(), keep)
    }

    pub(crate) fn scan_options_for(&self, roots: &[PathBuf]) -> ScanOptions {
        let mut options = self.settings().scan_options(self.surroundings());
        if !roots.is_empty() {
            options.roots = Roots::Chosen(roots.to_vec());
        }
        options
    }
}
