//! Starting an agent in a project.

use std::path::Path;

use muster_engines::{Job, Lock};
use muster_files::same_path;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Access, Live, Mode, Run};
use crate::workers::Destination;
use crate::{ApiError, App, Result, lock};

#[derive(Clone, Debug, Deserialize, TS)]
pub struct Launch {
    pub engine: String,
    pub mode: Mode,
    pub access: Access,
    /// Blank continues the project, or the resumed run.
    pub instruction: String,
    pub ticket: Option<String>,
    /// The run whose conversation to continue.
    pub resume: Option<String>,
    /// Columns and rows, for a terminal.
    pub size: Option<(u16, u16)>,
    /// The built-in agent splits the work among workers.
    #[ts(optional)]
    pub coordinator: Option<bool>,
    /// Where it runs, if not on this machine.
    #[ts(optional)]
    pub worker: Option<Destination>,
}

impl Launch {
    /// Continues the project.
    pub fn new(engine: String, mode: Mode, access: Access) -> Self {
        Self {
            engine,
            mode,
            access,
            instruction: String::new(),
            ticket: None,
            resume: None,
            size: None,
            coordinator: None,
            worker: None,
        }
    }
}

/// What a launch would do.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LaunchPreview {
    pub instruction: String,
    pub command: String,
}

impl App {
    /// For the window, which may launch only in projects of the fleet.
    pub fn launch(&self, root: &Path, launch: &Launch) -> Result<Run> {
        Ok(self.launch_at(&self.project_folder(root)?, launch)?.now().run)
    }

    /// For the command line: launches in the project that `path` belongs to.
    pub fn launch_in(&self, path: &Path, launch: &Launch) -> Result<Live> {
        self.launch_at(&self.project_root(path)?, launch)
    }

    pub fn preview_launch(&self, root: &Path, launch: &Launch) -> Result<LaunchPreview> {
        Ok(preview(&self.job(&self.project_folder(root)?, launch)?))
    }

    pub fn preview_launch_in(&self, path: &Path, launch: &Launch) -> Result<LaunchPreview> {
        Ok(preview(&self.job(&self.project_root(path)?, launch)?))
    }

    /// Lets engines that ask for it load the settings of the project that `path` belongs to.
    pub fn set_trusted(&self, path: &Path, trusted: bool) -> Result<()> {
        self.set_folder_trusted(&self.project_root(path)?, trusted)
    }

    /// `root` is canonical, and need not be a project.
    pub fn set_folder_trusted(&self, root: &Path, trusted: bool) -> Result<()> {
        let edit = |settings: &mut crate::Settings| {
            settings.trusted_roots.retain(|known| !same_path(known, root));
            settings.trusted_roots.extend(trusted.then(|| root.to_owned()));
        };
        self.edit_settings(edit).map(drop)
    }

    fn launch_at(&self, root: &Path, launch: &Launch) -> Result<Live> {
        let (mut job, hold) = (self.job(root, launch)?, self.hold_project(root)?);
        if let Some(worker) = &launch.worker {
            job = self.job_given(root, launch, self.reach(worker)?)?;
        }
        self.start(job, vec![hold])
    }

    pub(super) fn start(&self, job: Job, locks: Vec<Lock>) -> Result<Live> {
        // An agent that lost its owner may still be at work here.
        let history = self.recovered_history()?.map_or_else(|| self.history(), Ok)?;
        let root = job.root.clone();
        let live = {
            let mut own = lock(&self.0.agents.own);
            if own.is_quitting {
                return Err(ApiError::invalid_launch("Muster is quitting"));
            }
            own.runs.retain(|_, live| live.now().run.is_running());
            let live = job.start(&history, locks)?;
            own.runs.insert(live.now().run.id, live.clone());
            live
        };
        let id = live.now().run.id;
        self.announce_run(&id);
        // The run has begun, so tidying up must not fail the launch.
        let earlier = history.current().unwrap_or_default().into_iter();
        for run in earlier.filter(|run| run.root == root && run.id != id) {
            self.mark_run_seen(&run.id).ok();
        }
        self.forget_runs(history.prune(&root, self.settings().runs_kept).unwrap_or_default());
        Ok(live)
    }
}

fn preview(job: &Job) -> LaunchPreview {
    LaunchPreview { instruction: job.shown_instruction(), command: job.command_line() }
}
