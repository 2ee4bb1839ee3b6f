//! Launching and stopping from the tray, where there is no form and no place for a refusal.

use std::path::{Path, PathBuf};

use muster_engines::table::{self, Engine};

use super::{Access, Launch, Mode, Run};
use crate::{App, NoticeKind, Result};

pub struct TrayLaunches {
    /// The name of the engine that a launch starts.
    pub engine: &'static str,
    pub access: Access,
    /// The pinned projects, each with whether it is free.
    pub projects: Vec<(PathBuf, bool)>,
    /// Each live run's id, with its project and engine.
    pub running: Vec<(String, String)>,
    pub ended_by_quitting: usize,
    /// Something runs, or autopilot is waiting to run it.
    pub can_stop: bool,
}

impl App {
    pub fn tray_launches(&self) -> TrayLaunches {
        let (settings, mut runs) = (self.settings(), self.current_runs());
        runs.retain(|run| run.is_running());
        let is_known =
            |root: &PathBuf| self.0.fleet.get().is_some_and(|fleet| fleet.contains(root));
        // A pin from SAIPENVIEW is in lower case.
        let as_listed = |pin: PathBuf| match cfg!(windows) && !is_known(&pin) {
            true => muster_files::canonical(&pin).unwrap_or(pin),
            false => pin,
        };
        let with_freedom = |root: PathBuf| {
            let is_free = runs.iter().all(|run| run.root != root);
            (root, is_free)
        };
        TrayLaunches {
            engine: table::engine(&settings.default_engine).map_or("", |engine| engine.name),
            access: settings.default_access,
            projects: settings
                .pinned_roots
                .into_iter()
                .map(as_listed)
                .filter(is_known)
                .map(with_freedom)
                .collect(),
            running: runs.iter().map(|run| (run.id.clone(), describe(run))).collect(),
            ended_by_quitting: self.own_run_ids().len(),
            can_stop: self.is_autopilot_on() || !runs.is_empty(),
        }
    }

    /// Continues the project with the default engine. A refusal also becomes a notice.
    pub fn launch_from_tray(&self, root: &Path) -> Result<()> {
        let settings = self.settings();
        let is_built_in = table::engine(&settings.default_engine).is_some_and(Engine::is_built_in);
        // There is someone to ask, so it asks instead of being refused.
        let mode = if is_built_in && settings.default_mode == Mode::Headless {
            Mode::Acp
        } else {
            settings.default_mode
        };
        let launch = Launch::new(settings.default_engine, mode, settings.default_access);
        self.noted(self.launch(root, &launch).map(drop))
    }

    pub fn stop_all_from_tray(&self) -> Result<()> {
        self.noted(self.stop_all_runs())
    }

    fn noted(&self, outcome: Result<()>) -> Result<()> {
        outcome.inspect_err(|error| self.notify(NoticeKind::Runs, error.message.clone()))
    }
}

fn describe(run: &Run) -> String {
    let engine = table::engine(&run.engine).map_or(run.engine.as_str(), |engine| engine.name);
    format!("{}: {engine}", run.name)
}
