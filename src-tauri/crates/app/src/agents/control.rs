//! Stopping a run and giving it input, whichever process owns it.

use std::path::PathBuf;
use std::{fs, thread};

use super::{Input, Live, PilotState};
use crate::{ApiError, App, ErrorCode, Event, Result, lock};

pub(super) const BY_THE_USER: &str = "You stopped it.";

impl App {
    /// Returns once every process of the run has ended.
    pub fn stop_run(&self, id: &str) -> Result<()> {
        if let Some(live) = self.own_run(id) {
            live.stop(BY_THE_USER);
            live.wait();
            return Ok(());
        }
        let id = self.run(id)?.id;
        match self.history()?.remote(&id).stop(BY_THE_USER) {
            // An owner may exit with its run, before it has replied.
            Err(cause) if self.run(&id)?.is_running() => {
                Err(ApiError::new(ErrorCode::RunRefused, cause))
            }
            _ => Ok(()),
        }
    }

    /// Every run and every autopilot, of every process.
    pub fn stop_all_runs(&self) -> Result<()> {
        self.turn_autopilot_off(None);
        let Some(history) = self.recovered_history()? else { return Ok(()) };
        let path = self.last_stop_all_path();
        fs::write(&path, uuid::Uuid::new_v4().as_bytes())
            .map_err(|error| ApiError::cannot_write(&path, &error))?;
        let runs = history.current()?;
        thread::scope(|scope| {
            let running = runs.iter().filter(|run| run.is_running());
            let stops: Vec<_> = running.map(|run| scope.spawn(|| self.stop_run(&run.id))).collect();
            stops.into_iter().filter_map(|stop| stop.join().ok()).collect()
        })
    }

    /// Differs after each Stop all, which is how a pilot that waits in another process hears of one.
    pub(super) fn last_stop_all(&self) -> Vec<u8> {
        fs::read(self.last_stop_all_path()).unwrap_or_default()
    }

    fn last_stop_all_path(&self) -> PathBuf {
        self.surroundings().data_dir.join("locks/stop-all")
    }

    /// Before this process exits: ends the runs that it owns, and lets it start no more.
    pub fn stop_own_runs(&self, reason: &str) {
        self.turn_autopilot_off(None);
        let runs: Vec<Live> = {
            let mut own = lock(&self.0.agents.own);
            own.is_quitting = true;
            own.runs.values().cloned().collect()
        };
        runs.iter().for_each(|live| live.stop(reason));
        runs.iter().for_each(|live| drop(live.wait()));
    }

    /// The ids of the runs that quitting would end.
    pub(super) fn own_run_ids(&self) -> Vec<String> {
        let own = lock(&self.0.agents.own);
        let runs = own.runs.values().map(|live| live.now().run);
        runs.filter(|run| run.is_running()).map(|run| run.id).collect()
    }

    /// Has the window ask, if quitting would end a run or an autopilot. Gives whether it did.
    pub fn ask_before_quitting(&self) -> bool {
        let runs = self.own_run_ids();
        let ends_work = !runs.is_empty() || self.is_autopilot_on();
        if ends_work {
            self.emit(&Event::QuitAsked { runs });
        }
        ends_work
    }

    pub(super) fn is_autopilot_on(&self) -> bool {
        self.pilots().iter().any(|pilot| !matches!(pilot.state, PilotState::Halted { .. }))
    }

    pub fn give_run(&self, id: &str, input: Input) -> Result<()> {
        let given = match self.own_run(id) {
            Some(live) => live.give(input),
            None => self.history()?.remote(&self.run(id)?.id).give(input),
        };
        given.map_err(|cause| ApiError::new(ErrorCode::RunRefused, cause))
    }

    pub(super) fn own_run(&self, id: &str) -> Option<Live> {
        lock(&self.0.agents.own).runs.get(id).cloned()
    }
}
