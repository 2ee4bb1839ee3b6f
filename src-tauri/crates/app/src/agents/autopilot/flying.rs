//! One pilot, from taking off until it halts.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use muster_engines::Lock;
use muster_engines::autopilot::{Flight, Standing, paused_until};

use super::queue::{LOOK_AGAIN, Pilots};
use super::{AutopilotRequest, PilotState, Step, standing};
use crate::agents::control::BY_THE_USER;
use crate::agents::{Halt, HaltKind, Launch, Live, Outcome, Run, is_shell};
use crate::{ApiError, App, ErrorCode, Result};

/// A timer stands still while the machine sleeps, and the wall clock does not.
const LONGEST_SLEEP: Duration = Duration::from_secs(60);

pub(super) struct Flying {
    app: App,
    root: PathBuf,
    launch: Launch,
    flight: Flight,
    steps: Sender<Step>,
    last_run: Option<Run>,
    last_stop_all: Vec<u8>,
}

impl Flying {
    pub fn new(app: App, root: PathBuf, request: &AutopilotRequest, steps: Sender<Step>) -> Self {
        let (launch, flight) = (request.launch.clone(), Flight::new(request.caps));
        Self {
            last_stop_all: app.last_stop_all(),
            app,
            root,
            launch,
            flight,
            steps,
            last_run: None,
        }
    }

    pub fn fly(mut self) {
        let mut standing = self.standing();
        let halt = loop {
            if let Some(halt) =
                self.flight.halt(&standing).or(self.is_off().then(|| HaltKind::Stopped.with("")))
            {
                break halt;
            }
            match self.advance(&mut standing) {
                Ok(Some(cap)) => break cap,
                Ok(None) => {}
                Err(error) => break HaltKind::CannotStart.with(error.message),
            }
        };
        // The last run carries the reason, and so brings it to Needs you and past a restart.
        if let (Some(run), Ok(history)) = (&self.last_run, self.app.history()) {
            let is_known = halt.kind == HaltKind::Stopped && run.outcome == Outcome::Killed;
            history
                .change(&run.id, |run| (run.halt, run.seen) = (Some(halt.clone()), is_known))
                .ok();
            self.app.announce_run(&run.id);
        }
        self.enter(PilotState::Halted { halt: halt.clone() });
        self.steps.send(Step::Halted(halt)).ok();
    }

    /// Waits or runs once, and leaves `standing` current. Gives the cap that ended a run early.
    fn advance(&mut self, standing: &mut Standing) -> Result<Option<Halt>> {
        if let Err(until) = self.engine_to_use() {
            self.pause(until);
            *standing = self.standing();
            return Ok(None);
        }
        self.enter(PilotState::Queued);
        let Some(locks) = self.take_turn()? else { return Ok(None) };
        // Both may have changed in the queue.
        *standing = self.standing();
        let (None, Ok(launch)) = (self.flight.halt(standing), self.engine_to_use()) else {
            return Ok(None);
        };
        let job = muster_engines::Job { autopilot: true, ..self.app.job(&self.root, &launch)? };
        if self.is_off() {
            return Ok(None);
        }
        let (live, began) = (self.app.start(job, locks)?, Instant::now());
        // A Stop all in the last moment has found no run to stop.
        if self.app.last_stop_all() != self.last_stop_all {
            live.stop(BY_THE_USER);
        }
        self.enter(PilotState::Running { run: live.now().run.id });
        self.steps.send(Step::Started(live.clone())).ok();
        let (run, cap) = self.keep_within_caps(&live, began);
        let after = self.standing();
        self.flight.count(&run, began.elapsed(), standing, &after);
        (*standing, self.last_run) = (after, Some(run));
        Ok(cap)
    }

    fn keep_within_caps(&self, live: &Live, began: Instant) -> (Run, Option<Halt>) {
        let mut update = live.now();
        while update.run.is_running() {
            if let Some(cap) = self.flight.cap_met(began.elapsed(), update.run.usage.cost_usd) {
                live.stop(&self.app.describe_halt(&cap));
                let run = live.wait();
                // It may have ended by itself meanwhile, with a better reason to halt.
                let cap = Some(cap).filter(|_| run.outcome == Outcome::Killed);
                return (run, cap);
            }
            update = live.after(&update, LOOK_AGAIN);
        }
        (update.run, None)
    }

    /// A place among the runs of every process, and the project. `None` means try again.
    fn take_turn(&self) -> Result<Option<Vec<Lock>>> {
        let data_dir = &self.app.surroundings().data_dir;
        let take_place =
            || Lock::of_autopilot(data_dir, self.app.settings().autopilot_parallel).transpose();
        let Some(place) = self.pilots().wait_for_turn(&self.root, take_place) else {
            return Ok(None);
        };
        let place = place.map_err(|error| ApiError::cannot_write(data_dir, &error))?;
        match self.app.hold_project(&self.root) {
            Err(error) if error.code == ErrorCode::RunInProgress => {
                drop(place);
                self.pilots().sleep(&self.root, LOOK_AGAIN);
                Ok(None)
            }
            project => Ok(Some(vec![place, project?])),
        }
    }

    /// The chosen engine, or at its usage limit the fallback. The error is when to look again.
    fn engine_to_use(&self) -> Result<Launch, Timestamp> {
        let now = self.app.surroundings().now();
        let pause_of = |engine: &str| {
            let run = self.app.history().ok()?.last_ended_of(engine).ok()??;
            // Shell commands in different projects share no account.
            let run = Some(run).filter(|run| !is_shell(engine) || run.root == self.root)?;
            paused_until(&run).filter(|until| *until > now)
        };
        let Some(until) = pause_of(&self.launch.engine) else { return Ok(self.launch.clone()) };
        // A prompt is no command, and a command no prompt.
        let fallback = (self.app.settings().autopilot_fallback_engine)
            .filter(|engine| !is_shell(engine) && !is_shell(&self.launch.engine))
            .map(|engine| Launch { engine, coordinator: None, ..self.launch.clone() })
            .filter(|launch| self.app.job(&self.root, launch).is_ok())
            .ok_or(until)?;
        pause_of(&fallback.engine).map_or(Ok(fallback), |other| Err(until.min(other)))
    }

    fn pause(&self, until: Timestamp) {
        let state = PilotState::Paused { until };
        if !self.pilots().all().iter().any(|pilot| pilot.root == self.root && pilot.state == state)
        {
            self.steps.send(Step::Paused { until }).ok();
        }
        self.enter(state);
        let left =
            until.duration_since(self.app.surroundings().now()).try_into().unwrap_or_default();
        self.pilots().sleep(&self.root, LONGEST_SLEEP.min(left));
    }

    fn enter(&self, state: PilotState) {
        self.pilots().change(&self.root, |pilot| {
            (pilot.state, pilot.runs, pilot.cost_usd) =
                (state, self.flight.runs, self.flight.cost_usd);
            pilot.minutes = self.flight.time.as_secs_f64() / 60.0;
        });
        self.app.announce_pilots();
    }

    fn is_off(&self) -> bool {
        self.pilots().is_off(&self.root) || self.app.last_stop_all() != self.last_stop_all
    }

    fn standing(&self) -> Standing {
        standing::read(&self.root, self.app.surroundings().now())
    }

    fn pilots(&self) -> &Pilots {
        &self.app.0.agents.pilots
    }
}
