//! Which processes belong to a run.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::table::{Identity, Process, Table};

/// Unix gives ids out in a cycle, so the root's does not come back this soon after its exit.
const ID_REST: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct Kin {
    mark: Option<String>,
    spared: Vec<String>,
    /// Without one, the mark alone decides.
    pub(super) root: Option<Root>,
    /// Found earlier, and when. These still belong after losing their parent, session and variables.
    known: HashMap<Identity, Instant>,
}

#[derive(Clone, Copy)]
pub(super) struct Root {
    pub id: u32,
    pub exited: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Everything,
    /// What has not left the root's session. To leave it is to ask to outlive the program.
    Session,
}

pub(super) struct Members {
    /// Parents come first. One that saw its child die would replace it, or exit as if all were well.
    pub processes: Vec<Process>,
    /// The root's process group or job, when it can be signalled as one: it is still the run's, and
    /// holds nothing that is spared.
    pub group: Option<u32>,
}

impl Kin {
    pub fn new(mark: &str, spared: &[&str]) -> Self {
        let mark = (!mark.is_empty()).then(|| mark.to_owned());
        Self { mark, spared: spared.iter().map(|&words| words.into()).collect(), ..Self::default() }
    }

    pub(super) fn members(&mut self, table: &Table, reach: Reach) -> Members {
        let root = self.root.filter(|root| self.still_owns_id(*root, table)).map(|root| root.id);
        // Windows has no sessions, and there the parent link outlasts the parent.
        let is_near = |process: &Process| {
            let link = if cfg!(windows) { process.parent } else { process.session };
            root.is_some_and(|root| process.identity.id == root || link == Some(root))
        };
        let (mut processes, mut group) = (Vec::new(), root);
        for process in table.processes.values() {
            // Muster may itself have been started by a run. It and its own children stay.
            let line = table
                .lineage(process)
                .take_while(|process| process.identity.id != std::process::id());
            let belongs = match (self.root, reach) {
                (None, _) => line.clone().any(|process| self.recognises(process)),
                (_, Reach::Session) if cfg!(unix) => is_near(process),
                _ => line.clone().any(|process| is_near(process) || self.recognises(process)),
            };
            if !belongs {
                continue;
            }
            let mut below_root = line.take_while(|process| Some(process.identity.id) != root);
            if !below_root.any(|process| self.spares(process)) {
                processes.push(process.clone());
            } else if cfg!(windows) || is_near(process) {
                group = None;
            }
        }
        processes.sort_by_cached_key(|process| table.lineage(process).count());
        self.known.extend(processes.iter().map(|process| (process.identity, table.taken)));
        self.known
            .retain(|one, seen| *seen >= table.taken || table.processes.contains_key(&one.id));
        Members { processes, group }
    }

    /// Whether the root's id, which is also its session's and its group's, still means this run.
    fn still_owns_id(&self, root: Root, table: &Table) -> bool {
        // On Windows the tree holds a handle, which reserves the id.
        let Some(exited) = root.exited.filter(|exited| cfg!(unix) && *exited < table.taken) else {
            return true;
        };
        let keeps_it =
            |process: &Process| process.session == Some(root.id) && self.recognises(process);
        !table.processes.contains_key(&root.id)
            && (exited.elapsed() < ID_REST || table.processes.values().any(keeps_it))
    }

    fn recognises(&self, process: &Process) -> bool {
        self.has_mark(process) || self.known.contains_key(&process.identity)
    }

    fn has_mark(&self, process: &Process) -> bool {
        self.mark.as_ref().is_some_and(|mark| process.marks.contains(mark))
    }

    fn spares(&self, process: &Process) -> bool {
        let arguments: Vec<_> = process.arguments.iter().map(|a| a.to_string_lossy()).collect();
        let Some((title, rest)) = arguments.split_first() else { return false };
        // A process that renames itself has its whole command line in the first place.
        let words: Vec<_> = title.split(' ').chain(rest.iter().map(AsRef::as_ref)).collect();
        self.spared.iter().any(|spared| {
            let spared: Vec<_> = spared.split_whitespace().collect();
            !spared.is_empty() && words.windows(spared.len()).any(|window| window == spared)
        })
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Each process is its id, its session and its start time.
    fn found(kin: &mut Kin, processes: &[(u32, u32, u64)]) -> (Vec<u32>, Option<u32>) {
        let process = |&(id, session, started): &(u32, u32, u64)| Process {
            identity: Identity { id, started },
            parent: None,
            session: Some(session),
            marks: Vec::new(),
            arguments: Vec::new(),
            cpu_milliseconds: 0,
            memory_bytes: 0,
        };
        let members = kin.members(&Table::of(processes.iter().map(process)), Reach::Everything);
        let mut ids: Vec<_> = members.processes.iter().map(|process| process.identity.id).collect();
        ids.sort();
        (ids, members.group)
    }

    #[test]
    fn a_reused_id_is_never_a_member() {
        const ROOT: u32 = 9_000_000;
        const CHILD: u32 = ROOT + 1;
        let mut kin = Kin { root: Some(Root { id: ROOT, exited: None }), ..Kin::new("run", &[]) };
        let both = [(ROOT, ROOT, 10), (CHILD, ROOT, 10)];
        assert_eq!(found(&mut kin, &both), (vec![ROOT, CHILD], Some(ROOT)));

        kin.root = Some(Root { id: ROOT, exited: Some(Instant::now() - ID_REST) });
        assert_eq!(found(&mut kin, &both[1..]), (vec![CHILD], Some(ROOT)));
        let strangers = [(ROOT, ROOT, 99), (CHILD, ROOT, 99)];
        assert_eq!(found(&mut kin, &strangers), (vec![], None));
        assert_eq!(found(&mut kin, &strangers[1..]), (vec![], None));
    }
}
