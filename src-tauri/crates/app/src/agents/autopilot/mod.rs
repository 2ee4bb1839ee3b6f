//! Autopilot: a thread for each project, which starts its agent again while there is work.

mod flying;
mod queue;
mod standing;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use jiff::Timestamp;
pub(super) use queue::Pilots;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Access, Caps, Halt, Launch, Live, Mode};
use crate::{ApiError, App, Event, Result};

#[derive(Clone, Debug, Deserialize, TS)]
pub struct AutopilotRequest {
    pub launch: Launch,
    pub caps: Caps,
}

/// One project's autopilot. It stays listed after a halt, until it is dismissed.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Pilot {
    pub root: PathBuf,
    pub name: String,
    pub engine: String,
    pub access: Access,
    pub caps: Caps,
    pub state: PilotState,
    /// It was turned off, and is letting its run finish.
    pub is_off: bool,
    /// These three count the runs that have ended.
    pub runs: u32,
    pub minutes: f64,
    pub cost_usd: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum PilotState {
    /// For a free place, or for another run in its project to end.
    Queued,
    Running {
        run: String,
    },
    /// At its engine's usage limit.
    Paused {
        #[ts(type = "string")]
        until: Timestamp,
    },
    Halted {
        halt: Halt,
    },
}

/// What a front end in the foreground hears of a pilot.
pub enum Step {
    Started(Live),
    Paused { until: Timestamp },
    Halted(Halt),
}

impl App {
    /// For the window. Projects that are already on autopilot are left as they are.
    pub fn start_autopilot(&self, roots: &[PathBuf], request: &AutopilotRequest) -> Result<()> {
        let roots =
            roots.iter().map(|root| self.project_folder(root)).collect::<Result<Vec<_>>>()?;
        roots.first().map(|root| self.check_autopilot(root, request)).transpose()?;
        roots.into_iter().for_each(|root| drop(self.take_off(root, request)));
        Ok(())
    }

    /// For the command line: flies the project that `path` belongs to.
    pub fn start_autopilot_in(
        &self,
        path: &Path,
        request: &AutopilotRequest,
    ) -> Result<Receiver<Step>> {
        let root = self.project_root(path)?;
        self.check_autopilot(&root, request)?;
        drop(self.hold_project(&root)?);
        Ok(self.take_off(root, request))
    }

    /// A run in progress goes on to its end. With no `root`, for every project.
    pub fn turn_autopilot_off(&self, root: Option<&Path>) {
        self.0.agents.pilots.turn_off(root);
        self.announce_pilots();
    }

    /// Takes a pilot that has halted off the list. With no `root`, all of those.
    pub fn dismiss_autopilot(&self, root: Option<&Path>) {
        self.0.agents.pilots.dismiss(root);
        self.announce_pilots();
    }

    pub fn pilots(&self) -> Vec<Pilot> {
        self.0.agents.pilots.all()
    }

    /// The projects, hidden ones aside, that have work and nothing in its way.
    pub fn workable_projects(&self) -> Vec<PathBuf> {
        let (fleet, settings) = (self.fleet(), self.settings());
        let mut roots: Vec<_> =
            fleet.with_projects(|projects| projects.map(|p| p.root.clone()).collect());
        let is_workable = |loaded: &muster_fleet::Loaded| {
            standing::brake(loaded).is_none() && standing::has_work(loaded)
        };
        roots.retain(|root| {
            !settings.hides(root) && fleet.loaded(root).is_some_and(|loaded| is_workable(&loaded))
        });
        roots
    }

    fn check_autopilot(
        &self,
        root: &Path,
        AutopilotRequest { launch, caps }: &AutopilotRequest,
    ) -> Result<()> {
        let faults = [
            (
                launch.mode == Mode::Terminal,
                "autopilot cannot use a terminal, where a run never ends by itself",
            ),
            (
                launch.resume.is_some() || launch.ticket.is_some(),
                "autopilot follows the board, and takes no ticket or run to resume",
            ),
            (
                launch.worker.is_some(),
                "autopilot cannot use a worker, whose changes wait for review",
            ),
            (caps.runs == 0, "the cap on runs must be 1 or more"),
            (caps.minutes.is_nan() || caps.minutes <= 0.0, "the cap on time must be above 0"),
            (
                caps.cost_usd.is_some_and(|cap| cap.is_nan() || cap <= 0.0),
                "the cap on cost must be above 0",
            ),
        ];
        match faults.into_iter().find(|(is_fault, _)| *is_fault) {
            Some((_, fault)) => Err(ApiError::invalid_launch(fault)),
            None => self.job(root, launch).map(drop),
        }
    }

    fn take_off(&self, root: PathBuf, request: &AutopilotRequest) -> Receiver<Step> {
        let (steps, heard) = mpsc::channel();
        let pilot = Pilot {
            name: muster_files::name_of(&root),
            root: root.clone(),
            engine: request.launch.engine.clone(),
            access: request.launch.access,
            caps: request.caps,
            state: PilotState::Queued,
            is_off: false,
            runs: 0,
            minutes: 0.0,
            cost_usd: None,
        };
        if self.0.agents.pilots.enlist(pilot) {
            self.announce_pilots();
            let flying = flying::Flying::new(self.clone(), root, request, steps);
            thread::spawn(move || flying.fly());
        }
        heard
    }

    fn announce_pilots(&self) {
        self.0.agents.pilots.announce(|pilots| self.emit(&Event::Pilots { pilots }));
    }
}
