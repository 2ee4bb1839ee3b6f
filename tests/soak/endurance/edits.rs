//! Other programs at work on the projects' files, on a thread of their own.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use muster_tests::Workspace;

use super::agents::AT_ONCE;

const BETWEEN_EDITS: Duration = Duration::from_millis(200);
const PHASES: [&str; 5] = ["PLAN", "HUNT", "BLOCKED", "CLEAN", "DONE"];
const TICKET: &str = "- [ ] T-900 [P1] Mend the export | verify: the export test passes\n";

pub struct Editor {
    /// Held during each edit.
    turn: Arc<Mutex<()>>,
    /// Dropping it ends the thread.
    going: Sender<()>,
    thread: JoinHandle<usize>,
}

impl Editor {
    pub fn start(roots: Vec<PathBuf>) -> Self {
        let (turn, (going, stopped)) = (Arc::new(Mutex::new(())), mpsc::channel());
        let own_turn = turn.clone();
        let thread = thread::spawn(move || {
            let mut count = 0;
            while stopped.recv_timeout(BETWEEN_EDITS) == Err(RecvTimeoutError::Timeout) {
                let _turn = own_turn.lock();
                // Every other edit is where an agent runs. The prime spreads the rest over the fleet.
                let among = if count % 2 == 0 { AT_ONCE } else { roots.len() };
                edit(&Workspace::at(roots[count / 2 * 7919 % among].clone()), count);
                count += 1;
            }
            count
        });
        Self { turn, going, thread }
    }

    pub fn paused(&self, work: impl FnOnce()) {
        let _turn = self.turn.lock().expect("the edits have gone well");
        work();
    }

    /// Gives the number of edits.
    pub fn stop(self) -> usize {
        drop(self.going);
        self.thread.join().expect("the edits have gone well")
    }
}

/// Seven has no factor in common with the number of projects, so each meets every kind.
fn edit(project: &Workspace, count: usize) {
    match count % 7 {
        0 | 1 => replace_state(project, count, &[]),
        2 | 3 => drop(append_event(project)),
        4 | 5 => rewrite_board(project),
        _ => {
            let event = append_event(project).to_string();
            rewrite_board(project);
            replace_state(project, count, &[("last_event", &event)]);
        }
    }
}

/// No two edits leave the same row, so that a missed one shows.
fn replace_state(project: &Workspace, count: usize, more: &[(&str, &str)]) {
    let (hour, minute, second) = (count / 3600 % 24, count / 60 % 60, count % 60);
    let updated = format!("2026-01-06T{hour:02}:{minute:02}:{second:02}Z");
    let action = format!("\"RUN: step {count}\"");
    let phase = PHASES[count / 3 % PHASES.len()];
    let fields = [("phase", phase), ("next_action", &action), ("updated", &updated)];
    project.set_state(&[&fields, more].concat());
}

/// Gives the event's number.
fn append_event(project: &Workspace) -> usize {
    let parent = project.read("LOG.md").lines().filter(|line| line.starts_with("- ")).count();
    let event = parent + 1;
    let line = format!(
        "- 05.01.26 11:00 [E-{event}] [parent: E-{parent}] [agent: builder] [op: checkpoint-{event:032x}] RUN: read the export\n"
    );
    let mut log = File::options().append(true).open(project.file("LOG.md")).unwrap();
    log.write_all(line.as_bytes()).unwrap();
    event
}

/// In place, so that the app may meet the file empty.
fn rewrite_board(project: &Workspace) {
    let board = project.read("BOARD.md");
    let board = match board.contains(TICKET) {
        true => board.replace(TICKET, ""),
        false => board.replace("## TODO\n", &format!("## TODO\n{TICKET}")),
    };
    fs::write(project.file("BOARD.md"), board).unwrap();
}
