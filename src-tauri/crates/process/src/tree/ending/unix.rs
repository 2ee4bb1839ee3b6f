//! Ending processes with signals.

use std::collections::HashSet;

use rustix::io::{Errno, Result};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::{Ending, Hold, Members};
use crate::tree::table::Identity;

const MAX_FREEZE_ROUNDS: usize = 20;

/// Much cheaper than reading the process table. A job has a group of its own within the session.
pub(crate) fn may_have_leftovers(root: u32, _: &Hold) -> bool {
    let listing = std::fs::read_dir("/proc").ok().filter(|_| cfg!(target_os = "linux"));
    let (Some(listing), Ok(session)) = (listing, pid(root)) else { return true };
    let mut ids = listing.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    // By way of libc, because a kernel thread's session is 0, which rustix takes for impossible.
    #[allow(unsafe_code)]
    // SAFETY: it only reads a number.
    ids.any(|id| unsafe { libc::getsid(id) } == session.as_raw_nonzero().get())
}

/// Gives whether the request was delivered.
pub(super) fn ask(process: Identity) -> bool {
    let outcome = send(process, Signal::TERM);
    // A stopped process acts on nothing.
    send(process, Signal::CONT).ok();
    outcome != Err(Errno::PERM)
}

pub(super) fn hang_up(_: &Hold, members: &Members) {
    for process in &members.processes {
        send(process.identity, Signal::HUP).ok();
    }
}

/// Gives the processes that may not be signalled.
pub(super) fn force(ending: &Ending<'_>, mut members: Members) -> Vec<Identity> {
    // All are stopped before any is killed, or a child born in between would lose the parent
    // that it is found by.
    let mut frozen = HashSet::new();
    for _ in 0..MAX_FREEZE_ROUNDS {
        let seen = members.processes.iter().map(|process| process.identity);
        let new: Vec<_> = seen.filter(|process| frozen.insert(*process)).collect();
        if new.is_empty() {
            break;
        }
        for process in new {
            send(process, Signal::STOP).ok();
        }
        members = ending.look();
    }
    if let Some(Ok(group)) = members.group.map(pid) {
        kill_process_group(group, Signal::KILL).ok();
    }
    let living: HashSet<_> = members.processes.iter().map(|process| process.identity).collect();
    // One of them may just have turned into a daemon that is spared.
    for process in frozen.difference(&living) {
        send(*process, Signal::CONT).ok();
    }
    living.into_iter().filter(|one| send(*one, Signal::KILL) == Err(Errno::PERM)).collect()
}

fn send(process: Identity, signal: Signal) -> Result<()> {
    kill_process(pid(process.id)?, signal)
}

/// As a group, 1 would mean every process.
fn pid(id: u32) -> Result<Pid> {
    i32::try_from(id).ok().filter(|id| *id > 1).and_then(Pid::from_raw).ok_or(Errno::SRCH)
}
