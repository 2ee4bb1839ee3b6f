use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use muster_saipen::journal::{Ownership, Transaction, h16};
use muster_saipen::write::Code;

use crate::support::*;

type Case = fn() -> (Project, Transaction);

fn add() -> (Project, Transaction) {
    let project = Project::new();
    let add = project.add();
    (project, add)
}

fn first_add() -> (Project, Transaction) {
    let (project, add) = add();
    fs::remove_file(project.root.join(IDENTITY)).unwrap();
    (project, add)
}

fn add_under_protocol_8() -> (Project, Transaction) {
    let (project, add) = add();
    (project, Transaction { receipt_stays_in_ops: true, ..add })
}

fn seal_and_delete() -> (Project, Transaction) {
    let project = Project::new();
    project.write("old.md", "old");
    let log = project.read(LOG);
    let save = project.save(&[
        (".saipen/logs/LOG-001.md", Some(&log)),
        (LOG, Some("# Log\n")),
        ("old.md", None),
    ]);
    (project, save)
}

pub const ENGINE_CASES: [Case; 3] = [add, first_add, seal_and_delete];

/// Crashes the case at each of its steps, and checks what `recover` makes of that. `recover` says
/// whether it wants the same crash again.
pub fn at_every_step(case: Case, mut recover: impl FnMut(&Project, usize) -> bool) {
    // The lineage is a write of its own, which may be the only one to have happened.
    let state = |project: &Project| {
        Files::from_iter(project.files().into_iter().filter(|(path, _)| path != IDENTITY))
    };
    let (whole, transaction) = case();
    let before = state(&whole);
    whole.lock().commit(&transaction).unwrap();
    let after = state(&whole);

    let mut outcomes = Vec::new();
    for step in 0.. {
        for round in 0.. {
            let (project, transaction) = case();
            if !project.crash_after(step, |journal| journal.commit(&transaction)) {
                outcomes.dedup();
                return assert_eq!(outcomes, [before, after]);
            }
            let again = recover(&project, round);
            assert_eq!(project.lock().preflight(Ownership::Any).unwrap().code, Code::Clean);
            outcomes.push(state(&project));
            if state(&project) == before {
                project
                    .lock()
                    .commit(&Transaction { op_id: "retry".into(), ..transaction })
                    .unwrap();
                assert_eq!(project.files(), whole.files());
            }
            if !again {
                break;
            }
        }
    }
}

#[test]
fn a_crash_at_any_step_of_a_write_and_of_its_recovery_leaves_before_or_after() {
    let cases = ENGINE_CASES.map(|case| (case, Ownership::Any));
    for (case, rules) in
        cases.into_iter().chain([(add_under_protocol_8 as Case, Ownership::OnlyOurs)])
    {
        at_every_step(case, |project, round| {
            let crashed = project.crash_after(round, |journal| journal.recover(rules));
            project.lock().recover(rules).unwrap();
            assert!(rules == Ownership::Any || !project.has(".saipen/recovery/settled"));
            crashed
        });
    }
}

#[test]
fn a_writer_killed_at_any_moment_leaves_whole_writes_only() {
    if let Some(project) = Project::given_by_parent() {
        for attempt in 0..10_000 {
            let journal = project.lock().with_hook(|_| println!("step"));
            journal.preflight(Ownership::Any).unwrap();
            let op_id = format!("ticket-{}-{attempt}", std::process::id());
            journal.commit(&Transaction { op_id, ..project.add() }).unwrap();
        }
        return;
    }
    let (project, replay) = (Project::new(), Project::new());
    let (mut round, mut interrupted) = (0_u32, 0);
    while round < 60 || interrupted < 5 {
        round += 1;
        assert!(round < 2000, "no kill ever lands inside a write");
        let mut child = project.child(&[]).stdout(Stdio::piped()).spawn().unwrap();
        // A delay alone would mostly end in the first sync, or on a busy machine before it.
        let random = u64::from_str_radix(&h16(&round.to_be_bytes()), 16).unwrap();
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        assert!(lines.filter(|line| line.ends_with("step")).nth(random as usize % 20).is_some());
        std::thread::sleep(Duration::from_micros((random >> 32) % 1000));
        assert_eq!(child.try_wait().unwrap(), None, "the writer failed by itself");
        child.kill().unwrap();
        child.wait().unwrap();
        // Every other time the next child recovers, and may be killed while it does.
        if round % 2 == 0 {
            interrupted +=
                u32::from(project.lock().recover(Ownership::Any).unwrap().code == Code::Recovered);
            while replay.read(LOG).len() < project.read(LOG).len() {
                for target in replay.add().targets {
                    fs::write(replay.root.join(target.path), target.after.unwrap()).unwrap();
                }
            }
            assert_eq!(project.files(), replay.files());
        }
    }
    println!("{round} kills; {interrupted} of the {} that were examined left a journal", round / 2);
}
