//! When autopilot starts an agent again, and when it stops. No I/O.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Outcome, Run};

const IDLE_RUNS: u32 = 2;
/// When an engine does not say when its limit resets.
const UNKNOWN_RESET: SignedDuration = SignedDuration::from_mins(15);
const SHORTEST_PAUSE: SignedDuration = SignedDuration::from_secs(2);

/// Each is for one project, from when its autopilot is turned on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Caps {
    pub runs: u32,
    /// Of running agents. Time in the queue or at a usage limit does not count.
    pub minutes: f64,
    /// Counts only what engines report.
    pub cost_usd: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HaltKind {
    Wait,
    Blocked,
    NoWork,
    NewFailure,
    NoProgress,
    MaxRuns,
    MaxTime,
    MaxCost,
    Stopped,
    CannotStart,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Halt {
    pub kind: HaltKind,
    /// The question, blocker, failure or cap concerned. It may be empty.
    pub detail: String,
}

impl HaltKind {
    pub fn with(self, detail: impl ToString) -> Halt {
        Halt { kind: self, detail: detail.to_string() }
    }
}

/// What matters here of a project at one moment.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// A WAIT, or a blocked project.
    pub brake: Option<Halt>,
    pub has_work: bool,
    /// Why the open tickets, if there are any, cannot be worked on.
    pub obstacle: String,
    /// Differs whenever the work has moved.
    pub position: String,
    /// Each conformance failure's message, by rule and subject.
    pub failures: BTreeMap<(String, String), String>,
}

/// One project's time under autopilot.
#[derive(Clone, Debug)]
pub struct Flight {
    caps: Caps,
    pub runs: u32,
    pub time: Duration,
    /// `None` until some run has reported one.
    pub cost_usd: Option<f64>,
    /// Going back to an earlier position is no progress.
    positions: HashSet<String>,
    idle_runs: u32,
    /// What the last run gave cause for.
    trouble: Option<Halt>,
}

impl Flight {
    pub fn new(caps: Caps) -> Self {
        let positions = HashSet::new();
        Self {
            caps,
            runs: 0,
            time: Duration::ZERO,
            cost_usd: None,
            positions,
            idle_runs: 0,
            trouble: None,
        }
    }

    /// Why no further run starts. Finished work is said before a cap that it happened to meet.
    pub fn halt(&self, standing: &Standing) -> Option<Halt> {
        let stopped = self.trouble.clone().filter(|trouble| trouble.kind == HaltKind::Stopped);
        stopped
            .or_else(|| standing.brake.clone())
            .or_else(|| self.trouble.clone())
            .or_else(|| (!standing.has_work).then(|| HaltKind::NoWork.with(&standing.obstacle)))
            .or_else(|| {
                (self.runs >= self.caps.runs).then(|| HaltKind::MaxRuns.with(self.caps.runs))
            })
            .or_else(|| self.cap_met(Duration::ZERO, None))
    }

    /// The cap that a run in progress has met, having taken and cost this much.
    pub fn cap_met(&self, time: Duration, cost_usd: Option<f64>) -> Option<Halt> {
        let spent = self.cost_usd.unwrap_or(0.0) + cost_usd.unwrap_or(0.0);
        let cost = self.caps.cost_usd.filter(|cap| spent >= *cap);
        let is_time_up = (self.time + time).as_secs_f64() >= self.caps.minutes * 60.0;
        cost.map(|cap| HaltKind::MaxCost.with(format!("${cap:.2}")))
            .or_else(|| is_time_up.then(|| HaltKind::MaxTime.with(self.caps.minutes)))
    }

    pub fn count(&mut self, run: &Run, time: Duration, before: &Standing, after: &Standing) {
        self.runs += 1;
        self.time += time;
        self.cost_usd = self.cost_usd.into_iter().chain(run.usage.cost_usd).reduce(|a, b| a + b);
        self.positions.insert(before.position.clone());
        if self.positions.insert(after.position.clone()) {
            self.idle_runs = 0;
        } else if run.limit.is_none() {
            self.idle_runs += 1;
        }
        let mut failures = after.failures.iter();
        let new_failure = failures.find(|(key, _)| !before.failures.contains_key(key));
        let reason = run.reason.as_deref().unwrap_or_default();
        self.trouble = match new_failure {
            _ if run.outcome == Outcome::Killed => Some(HaltKind::Stopped.with("")),
            Some(((rule, _), message)) => {
                Some(HaltKind::NewFailure.with(format!("{rule}: {message}")))
            }
            None if run.needs_trust => Some(HaltKind::CannotStart.with(reason)),
            None => (self.idle_runs >= IDLE_RUNS).then(|| HaltKind::NoProgress.with(reason)),
        };
    }
}

/// When an engine whose latest run is `run` may be tried again, if it met a usage limit.
pub fn paused_until(run: &Run) -> Option<Timestamp> {
    let (limit, ended) = (run.limit?, run.ended?);
    // A reset long past is a misreading, and would have the engine tried without a pause.
    let resets = limit.resets.filter(|resets| *resets > run.started - SignedDuration::from_mins(1));
    Some(resets.map_or(ended + UNKNOWN_RESET, |resets| resets.max(ended + SHORTEST_PAUSE)))
}
