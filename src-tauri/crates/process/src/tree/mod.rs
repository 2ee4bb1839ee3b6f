//! A started program and everything that descends from it.

mod ending;
mod kin;
mod table;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ending::Ending;
pub(crate) use kin::Kin;
use kin::{Reach, Root};
use table::{Identity, Purpose, Table};

use crate::lock;
use crate::start::Console;

/// Trees that are sampled within this time of each other share a reading.
const SAMPLE_AGE: Duration = Duration::from_millis(700);

/// Dropping it ends nothing.
#[derive(Clone)]
pub struct Tree(Arc<Inner>);

struct Inner {
    id: u32,
    hold: Hold,
    kin: Mutex<Kin>,
    sampled: Mutex<Sample>,
}

/// What Muster holds the tree by.
pub(crate) enum Hold {
    #[cfg(unix)]
    Session,
    #[cfg(windows)]
    Job(Arc<Mutex<Box<dyn process_wrap::std::ChildWrapper>>>),
    Console(Console),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    /// 100 for each busy core.
    pub cpu_percent: f32,
    pub memory_bytes: u64,
    pub processes: usize,
}

struct Sample {
    taken: Instant,
    cpu_milliseconds: HashMap<Identity, u64>,
}

impl Tree {
    pub(crate) fn new(id: u32, mut kin: Kin, hold: Hold) -> Self {
        kin.root = Some(Root { id, exited: None });
        let sampled = Sample { taken: Instant::now(), cpu_milliseconds: HashMap::new() };
        Self(Arc::new(Inner { id, hold, kin: Mutex::new(kin), sampled: Mutex::new(sampled) }))
    }

    /// The root's process id.
    pub fn id(&self) -> u32 {
        self.0.id
    }

    /// Does nothing to a program on pipes.
    pub fn resize(&self, columns: u16, rows: u16) {
        if let Hold::Console(console) = &self.0.hold {
            console.resize(columns, rows);
        }
    }

    /// CPU use is the average since the previous sample, or since the start.
    pub fn sample(&self) -> Load {
        let mut previous = lock(&self.0.sampled);
        let newer = previous.taken + Duration::from_nanos(1);
        let oldest = Instant::now().checked_sub(SAMPLE_AGE).map_or(newer, |old| old.max(newer));
        let table = Table::since(oldest, Purpose::Sampling);
        let processes = lock(&self.0.kin).members(&table, Reach::Everything).processes;
        let times: HashMap<_, _> =
            processes.iter().map(|process| (process.identity, process.cpu_milliseconds)).collect();
        let before = |identity| previous.cpu_milliseconds.get(identity).copied().unwrap_or(0);
        let used: u64 = times.iter().map(|(who, time)| time.saturating_sub(before(who))).sum();
        // CPU time is counted in ticks, so a short interval would give a wild figure.
        let interval = table.taken.duration_since(previous.taken).max(Duration::from_millis(100));
        *previous = Sample { taken: table.taken, cpu_milliseconds: times };
        Load {
            cpu_percent: 100.0 * Duration::from_millis(used).div_duration_f32(interval),
            memory_bytes: processes.iter().map(|process| process.memory_bytes).sum(),
            processes: processes.len(),
        }
    }

    /// Asks every descendant to end, and after `grace` forces it. Returns when all are gone.
    pub fn end(&self, grace: Duration) {
        self.ending(Reach::Everything).run(grace);
    }

    /// After the root has exited: ends what is left of its session. A process that went into a
    /// session of its own meant to outlive the program, and stays.
    pub fn end_leftovers(&self, grace: Duration) {
        if ending::may_have_leftovers(self.0.id, &self.0.hold) {
            self.ending(Reach::Session).run(grace);
        }
    }

    pub(crate) fn root_exited(&self) {
        lock(&self.0.kin).root = Some(Root { id: self.0.id, exited: Some(Instant::now()) });
        #[cfg(windows)]
        if let Hold::Console(console) = &self.0.hold {
            console.close();
        }
    }

    fn ending(&self, reach: Reach) -> Ending<'_> {
        Ending { kin: &self.0.kin, hold: Some(&self.0.hold), reach }
    }
}

/// After a crash: ends the processes that carry `mark`. A recorded id would prove nothing, since it
/// may have been given out again.
pub fn end_marked(mark: &str, spared: &[&str], grace: Duration) {
    let kin = Mutex::new(Kin::new(mark, spared));
    Ending { kin: &kin, hold: None, reach: Reach::Everything }.run(grace);
}
