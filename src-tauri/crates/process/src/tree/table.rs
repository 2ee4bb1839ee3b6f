//! The system's list of processes. Reading it is slow, so all trees share one reading.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

use crate::{MARK_VARIABLE, STEP_VARIABLE, lock};

/// A reading is no snapshot, so its parent links could form a ring.
const MAX_DEPTH: usize = 256;

static SHARED: Mutex<Shared> = Mutex::new(Shared { system: None, latest: None });

struct Shared {
    system: Option<System>,
    latest: Option<Arc<Table>>,
}

pub(super) struct Table {
    pub taken: Instant,
    purpose: Purpose,
    /// Zombies are left out.
    pub processes: HashMap<u32, Process>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    Sampling,
    /// Reads command lines and variables afresh, since a process may have become another program.
    Ending,
}

/// An id can be given out again, but not with the same start time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Identity {
    pub id: u32,
    pub started: u64,
}

#[derive(Clone)]
pub(super) struct Process {
    pub identity: Identity,
    pub parent: Option<u32>,
    /// A Unix session. Windows means a login by the word.
    pub session: Option<u32>,
    /// Its run's, and its step's.
    pub marks: Vec<String>,
    pub arguments: Vec<OsString>,
    pub cpu_milliseconds: u64,
    pub memory_bytes: u64,
}

impl Table {
    /// A reading that began at `moment` or later.
    pub fn since(moment: Instant, purpose: Purpose) -> Arc<Self> {
        let mut shared = lock(&SHARED);
        if let Some(table) = &shared.latest
            && table.taken >= moment
            && table.purpose >= purpose
        {
            return table.clone();
        }
        if shared.system.is_none() {
            shared.system = System::new().ok();
        }
        let taken = Instant::now();
        let processes = shared.system.as_mut().map(|system| read(system, purpose));
        let table = Self { taken, purpose, processes: processes.unwrap_or_default() };
        shared.latest.insert(Arc::new(table)).clone()
    }

    #[cfg(all(test, unix))]
    pub fn of(processes: impl Iterator<Item = Process>) -> Self {
        let processes = processes.map(|process| (process.identity.id, process)).collect();
        Self { taken: Instant::now(), purpose: Purpose::Ending, processes }
    }

    /// `process` and its ancestors.
    pub fn lineage<'a>(
        &'a self,
        process: &'a Process,
    ) -> impl Iterator<Item = &'a Process> + Clone {
        std::iter::successors(Some(process), |child| self.parent(child)).take(MAX_DEPTH)
    }

    /// Windows keeps a dead parent's id, which a younger process may have by now.
    fn parent(&self, child: &Process) -> Option<&Process> {
        let parent = self.processes.get(&child.parent?)?;
        (parent.identity.started <= child.identity.started).then_some(parent)
    }
}

#[cfg(windows)]
pub(super) fn terminate(identity: Identity) -> bool {
    let shared = lock(&SHARED);
    let process = shared.system.as_ref().and_then(|all| all.process(Pid::from_u32(identity.id)));
    process.is_some_and(|process| process.start_time() == identity.started && process.kill())
}

fn read(system: &mut System, purpose: Purpose) -> HashMap<u32, Process> {
    let texts = match purpose {
        Purpose::Sampling => UpdateKind::OnlyIfNotSet,
        Purpose::Ending => UpdateKind::Always,
    };
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
    let wanted = wanted.with_cmd(texts).with_environ(texts);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let living = system
        .processes()
        .values()
        .filter(|process| !matches!(process.status(), ProcessStatus::Zombie | ProcessStatus::Dead));
    living.map(|process| (process.pid().as_u32(), describe(process))).collect()
}

fn describe(process: &sysinfo::Process) -> Process {
    let value = |name: &str| {
        process.environ().iter().find_map(|entry| {
            let rest = entry.as_encoded_bytes().strip_prefix(name.as_bytes())?;
            Some(String::from_utf8_lossy(rest.strip_prefix(b"=")?).into_owned())
        })
    };
    Process {
        identity: Identity { id: process.pid().as_u32(), started: process.start_time() },
        parent: process.parent().map(Pid::as_u32),
        session: if cfg!(unix) { process.session_id().map(Pid::as_u32) } else { None },
        marks: [MARK_VARIABLE, STEP_VARIABLE].into_iter().filter_map(value).collect(),
        arguments: process.cmd().to_vec(),
        cpu_milliseconds: process.accumulated_cpu_time(),
        memory_bytes: process.memory(),
    }
}
