//! Setting agents to work: which are installed, launching them, and following their runs.

mod alerts;
mod autopilot;
mod confinement;
mod control;
mod installed;
mod instruction;
mod job;
mod launch;
mod past;
mod tracking;
mod tray;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

pub use autopilot::{AutopilotRequest, Pilot, PilotState, Step};
pub use installed::{EngineStatus, LevelStatus, ModeStatus, Probe, is_shell};
pub use launch::{Launch, LaunchPreview};
pub use muster_engines::autopilot::{Caps, Halt, HaltKind};
pub use muster_engines::driver::{Channel, Input, Record};
pub use muster_engines::transcript::{Match, Page, Piece, Prose, Reader, Span};
pub use muster_engines::{
    Access, AnswerKind, Live, Mode, Outcome, Pulse, Question, Run, Update, Usage,
};
use muster_engines::{History, HistoryError, Lock};
use muster_process::Environment;
pub use past::{FoundRun, RunList, RunQuery};
pub use tray::TrayLaunches;

use crate::{ApiError, App, ErrorCode, NoticeKind, Result, lock};

#[derive(Default)]
pub(crate) struct State {
    environment: Mutex<Option<Environment>>,
    versions: Mutex<installed::Versions>,
    history: Mutex<Option<History>>,
    own: Mutex<Own>,
    tracker: tracking::Tracker,
    pilots: autopilot::Pilots,
}

/// The runs that this process has started.
#[derive(Default)]
struct Own {
    runs: HashMap<String, Live>,
    is_quitting: bool,
}

impl From<HistoryError> for ApiError {
    fn from(error: HistoryError) -> Self {
        Self::new(ErrorCode::Io, error.to_string())
    }
}

impl App {
    /// What every child gets. The login shell is asked for its PATH on the first call.
    pub(crate) fn child_environment(&self) -> Environment {
        let probe = || Environment::with_login_path(&self.surroundings().variables);
        lock(&self.0.agents.environment).get_or_insert_with(probe).clone()
    }

    /// The same, if that needs no waiting for the login shell.
    pub(crate) fn environment_if_known(&self) -> Option<Environment> {
        self.0.agents.environment.try_lock().ok()?.clone()
    }

    /// Keeps agents out of the project, in every process, until the result is dropped.
    pub(crate) fn hold_project(&self, root: &Path) -> Result<Lock> {
        let data_dir = &self.surroundings().data_dir;
        let held = Lock::of_project(data_dir, root);
        held.map_err(|error| ApiError::cannot_write(data_dir, &error))?.ok_or_else(|| {
            let current = self.history().and_then(|history| Ok(history.current()?));
            let mut runs = current.unwrap_or_default().into_iter();
            let message = match runs.find(|run| run.is_running() && run.root == root) {
                Some(Run { engine, name, id, .. }) => {
                    format!("{engine} is at work in {name} (run {id}); wait for it, or stop it")
                }
                None => format!("Muster is busy in {}; try again in a moment", root.display()),
            };
            ApiError::new(ErrorCode::RunInProgress, message)
        })
    }

    fn history(&self) -> Result<History> {
        if let Some(history) = &*lock(&self.0.agents.history) {
            return Ok(history.clone());
        }
        let inner = Arc::downgrade(&self.0);
        let history = History::open(&self.surroundings().data_dir, move |kept| {
            let Some(app) = inner.upgrade().map(Self) else { return };
            let path = kept.to_string_lossy().into();
            app.notify(NoticeKind::Runs, app.strings().format("runs-rebuilt", &[("path", path)]));
        })?;
        Ok(lock(&self.0.agents.history).get_or_insert(history).clone())
    }

    /// With the runs that lost their owner marked. `None` before the first run, so that merely
    /// looking creates nothing.
    fn recovered_history(&self) -> Result<Option<History>> {
        if !History::exists(&self.surroundings().data_dir) {
            return Ok(None);
        }
        let history = self.history()?;
        for run in history.recover(self.surroundings().now())? {
            self.announce_run(&run.id);
        }
        Ok(Some(history))
    }
}
