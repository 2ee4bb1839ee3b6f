//! The pilots of this process, and whose turn it is.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::{Pilot, PilotState};
use crate::lock;

/// Another process frees its place without a word, so the first in line has to look again.
pub(super) const LOOK_AGAIN: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(in crate::agents) struct Pilots {
    roster: Mutex<Roster>,
    changed: Condvar,
    announced: Mutex<Vec<Pilot>>,
}

#[derive(Default)]
struct Roster {
    by_root: BTreeMap<PathBuf, Pilot>,
    line: VecDeque<PathBuf>,
}

impl Roster {
    fn is_off(&self, root: &Path) -> bool {
        self.by_root.get(root).is_none_or(|pilot| pilot.is_off)
    }
}

fn has_halted(pilot: &Pilot) -> bool {
    matches!(pilot.state, PilotState::Halted { .. })
}

impl Pilots {
    pub(super) fn all(&self) -> Vec<Pilot> {
        lock(&self.roster).by_root.values().cloned().collect()
    }

    /// False if the project has a pilot that has not halted. That one is then turned back on.
    pub(super) fn enlist(&self, pilot: Pilot) -> bool {
        let mut roster = lock(&self.roster);
        if let Some(flying) = roster.by_root.get_mut(&pilot.root).filter(|known| !has_halted(known))
        {
            flying.is_off = false;
            return false;
        }
        roster.by_root.insert(pilot.root.clone(), pilot);
        true
    }

    pub(super) fn change(&self, root: &Path, change: impl FnOnce(&mut Pilot)) {
        lock(&self.roster).by_root.get_mut(root).map(change);
        self.changed.notify_all();
    }

    pub(super) fn turn_off(&self, root: Option<&Path>) {
        let mut roster = lock(&self.roster);
        let chosen =
            roster.by_root.values_mut().filter(|pilot| root.is_none_or(|root| root == pilot.root));
        chosen.for_each(|pilot| pilot.is_off = true);
        self.changed.notify_all();
    }

    pub(super) fn dismiss(&self, root: Option<&Path>) {
        let is_chosen =
            |pilot: &Pilot| has_halted(pilot) && root.is_none_or(|root| root == pilot.root);
        lock(&self.roster).by_root.retain(|_, pilot| !is_chosen(pilot));
    }

    pub(super) fn is_off(&self, root: &Path) -> bool {
        lock(&self.roster).is_off(root)
    }

    /// Ends early if the pilot is turned off.
    pub(super) fn sleep(&self, root: &Path, time: Duration) {
        drop(
            self.changed
                .wait_timeout_while(lock(&self.roster), time, |roster| !roster.is_off(root)),
        );
    }

    /// Waits in line until `take_place` gives something. `None` if the pilot is turned off first.
    pub(super) fn wait_for_turn<T>(
        &self,
        root: &Path,
        take_place: impl Fn() -> Option<T>,
    ) -> Option<T> {
        let mut roster = lock(&self.roster);
        roster.line.push_back(root.to_owned());
        let mut place = None;
        while !roster.is_off(root) {
            let is_first = roster.line.front().is_some_and(|first| first == root);
            place = is_first.then(&take_place).flatten();
            if place.is_some() {
                break;
            }
            let patience = if is_first { LOOK_AGAIN } else { Duration::MAX };
            roster = self
                .changed
                .wait_timeout(roster, patience)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
        }
        roster.line.retain(|waiting| waiting != root);
        self.changed.notify_all();
        place
    }

    /// Holds a lock while it announces, so that an older list cannot overtake a newer one.
    pub(super) fn announce(&self, emit: impl FnOnce(Vec<Pilot>)) {
        let mut announced = lock(&self.announced);
        let pilots = self.all();
        if *announced != pilots {
            announced.clone_from(&pilots);
            emit(pilots);
        }
    }
}
