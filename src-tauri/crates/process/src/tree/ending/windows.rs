//! Ending processes through their console, their Job Object, or one by one.

use super::{Ending, Hold, Members};
use crate::lock;
use crate::tree::table::{Identity, terminate};

pub(crate) fn may_have_leftovers(_: u32, hold: &Hold) -> bool {
    // A job has a status only once it is empty.
    !matches!(hold, Hold::Job(job) if matches!(lock(job).try_wait(), Ok(Some(_))))
}

/// A process without a window or a shared console cannot be asked.
pub(super) fn ask(_: Identity) -> bool {
    false
}

pub(super) fn hang_up(hold: &Hold, _: &Members) {
    if let Hold::Console(console) = hold {
        console.close();
    }
}

/// Gives the processes that could not be ended.
pub(super) fn force(ending: &Ending<'_>, mut members: Members) -> Vec<Identity> {
    if let (Some(Hold::Job(job)), Some(_)) = (ending.hold, members.group) {
        lock(job).start_kill().ok();
        members = ending.look();
    }
    let left = members.processes.iter().map(|process| process.identity);
    left.filter(|process| !terminate(*process)).collect()
}
