//! Ending a run's processes: politely, then by force.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::collections::HashSet;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

pub(super) use platform::may_have_leftovers;

use super::Hold;
use super::kin::{Kin, Members, Reach};
use super::table::{Purpose, Table};
use crate::lock;

const FIRST_PAUSE: Duration = Duration::from_millis(2);
const LONGEST_PAUSE: Duration = Duration::from_millis(50);
/// A process that waits on a dead mount outlasts any signal.
const FORCE_PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Ending<'a> {
    pub kin: &'a Mutex<Kin>,
    pub hold: Option<&'a Hold>,
    pub reach: Reach,
}

impl Ending<'_> {
    pub fn run(&self, grace: Duration) {
        let mut members = self.look();
        if !grace.is_zero() {
            members = self.ask(members, grace);
        }
        let (since, mut beyond_reach) = (Instant::now(), HashSet::new());
        // Once even if nothing was seen: a process that keeps forking and exiting can slip through
        // a reading, but not through a signal to its group.
        loop {
            beyond_reach.extend(platform::force(self, members));
            members = self.look();
            members.processes.retain(|process| !beyond_reach.contains(&process.identity));
            if members.processes.is_empty() || since.elapsed() > FORCE_PATIENCE {
                return;
            }
            thread::sleep(FIRST_PAUSE);
        }
    }

    fn look(&self) -> Members {
        let table = Table::since(Instant::now(), Purpose::Ending);
        lock(self.kin).members(&table, self.reach)
    }

    /// Gives those that are left.
    fn ask(&self, mut members: Members, grace: Duration) -> Members {
        let (since, mut pause, mut asked) = (Instant::now(), FIRST_PAUSE, HashSet::new());
        let mut console = self.hold.filter(|hold| matches!(hold, Hold::Console(_)));
        while !members.processes.is_empty() && since.elapsed() < grace {
            let ids: HashSet<_> = members.processes.iter().map(|one| one.identity.id).collect();
            let is_first = asked.is_empty();
            let mut heard = false;
            for process in &members.processes {
                // What a process starts in order to tidy up is left to finish.
                let is_helper = !is_first && process.parent.is_some_and(|id| ids.contains(&id));
                if !is_helper && asked.insert(process.identity) {
                    heard |= platform::ask(process.identity);
                }
            }
            // An interactive shell ignores the request, and leaves when its terminal does.
            let is_unheard = is_first && !heard;
            if let Some(hold) = console.take_if(|_| is_unheard || since.elapsed() > grace / 4) {
                platform::hang_up(hold, &members);
            } else if is_unheard {
                break;
            }
            thread::sleep(pause);
            pause = (pause * 2).min(LONGEST_PAUSE);
            members = self.look();
        }
        members
    }
}
