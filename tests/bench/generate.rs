//! Workspaces shaped like those that the protocol's engine writes.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use muster_tests::Workspace;

pub const PROJECTS: usize = 1000;
const GROUPS: usize = 40;
const FOLDERS: usize = 50_000;

const STEPS: [&str; 10] = [
    "DEC: claimed via SAIOPS -- owner builder",
    "RUN: read the importer and its tests; the parser drops the last row when the file has no final newline",
    "RUN: transition to BUILD",
    "DEC: keep the streaming reader — loading the whole file would need more memory than the smallest host has",
    "RUN: changed src/import/reader.rs and added two regression cases -> 148 tests, 0 errors",
    "RUN: transition to VERIFY",
    "RUN: cargo test --workspace -> PASS, conf: high",
    "RUN: transition to REVIEW",
    "RUN: transition to SHIP",
    "DEC: ticket finished via SAIOPS -- completion (from SHIP)",
];

pub fn project_root(scan_root: &Path, number: usize) -> PathBuf {
    scan_root.join(format!("group-{:02}/project-{number:04}", number % GROUPS))
}

/// No folder's name is on the exclude list, and none is too deep, so the walk enters them all.
/// Gives the number of folders below `scan_root`.
pub fn fleet(scan_root: &Path) -> usize {
    workspaces(scan_root, PROJECTS);
    for number in 0..PROJECTS {
        let root = project_root(scan_root, number);
        for part in 0..FOLDERS / PROJECTS - 2 {
            let module = root.join(format!("module-{}", part / 8));
            fs::create_dir_all(if part % 8 == 0 {
                module
            } else {
                module.join(format!("part-{part}"))
            })
            .unwrap();
        }
    }
    let entries = walkdir::WalkDir::new(scan_root).min_depth(1).into_iter();
    entries.filter(|entry| entry.as_ref().unwrap().file_type().is_dir()).count()
}

/// Each has 30 tickets and a log of 30 KB.
pub fn workspaces(scan_root: &Path, count: usize) {
    let first = workspace(project_root(scan_root, 0), 30, 30_000);
    for number in 1..count {
        Workspace::copy(first.root(), project_root(scan_root, number));
    }
}

/// Two thirds of the tickets are done.
pub fn workspace(root: PathBuf, tickets: usize, log_bytes: usize) -> Workspace {
    partly_done(root, tickets, tickets * 2 / 3, log_bytes)
}

/// The log holds the evidence for each ticket that is done.
pub fn partly_done(root: PathBuf, tickets: usize, done: usize, log_bytes: usize) -> Workspace {
    let mut log = String::from("# Log\n\n- 05.01.26 09:00 [E-1] RUN: validate.py -> PASS\n");
    let mut last_event = 1;
    for (index, step) in STEPS.iter().cycle().enumerate() {
        let cycle = index / STEPS.len();
        if index % STEPS.len() == 0 && cycle >= done && log.len() >= log_bytes {
            break;
        }
        let (parent, ticket, minute) = (last_event, cycle % done + 1, (index / 200).min(59));
        last_event += 1;
        let markers = format!(
            "[E-{last_event}] [parent: E-{parent}] [T-{ticket}] [agent: builder] [op: checkpoint-{index:032x}]"
        );
        writeln!(log, "- 05.01.26 10:{minute:02} {markers} {step}").unwrap();
    }

    let row = |mark: char, n: usize| {
        let needs = if n > 1 { format!(" | needs: T-{}", n - 1) } else { String::new() };
        format!(
            "- [{mark}] T-{n} [P2] Import the supplier's price list, part {n}{needs} | verify: the import test passes\n"
        )
    };
    let (todo, finished): (String, String) = (
        (done + 1..=tickets).map(|n| row(' ', n)).collect(),
        (1..=done).map(|n| row('x', n)).collect(),
    );

    let workspace = Workspace::create(root);
    workspace.write("LOG.md", log);
    workspace.write(
        "BOARD.md",
        format!("# Board\n\n## DOING\n\n## TODO\n{todo}\n## DONE\n{finished}\n## BLOCKED\n"),
    );
    workspace.set_state(&[
        ("phase", "DONE"),
        ("task", "none"),
        ("transition_from", "SHIP"),
        ("next_action", &format!("\"PHASE SCOUT T-{}\"", done + 1)),
        ("last_event", &last_event.to_string()),
    ]);
    workspace
}
