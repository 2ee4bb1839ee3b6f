//! Reading and grading on from an earlier result must give exactly what starting afresh gives.

use std::cell::Cell;
use std::fs;

use jiff::{SignedDuration, Timestamp};
use muster_saipen::Workspace;
use muster_saipen::grade::{Bookmark, Grading, Options, grade_from};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::fixture::{Fixture, NOW};

/// Makes a log long enough to be read in pieces.
const LONG: &str = "RAW # <16k><16k><16k><16k><16k>";

const TEXTS: &[&str] = &[
    "RUN: transition to VERIFY",
    "RUN: tests PASS conf: high",
    "RUN: 0 FAIL -- MANUAL-VERIFY",
    "RUN: validate.py -> PASS",
    "RUN: will do it \u{fffd}",
    "RUN: hunt -> clean @ccccccc",
    "RUN: ship it -> pushed bbbbbbb",
    "RUN: prepare saiwiki -> done",
    "DEC: ccc converge target -> ship @aaaaaaa",
    "DEC: goal pivot",
    "DEC: goal_waves 0->1",
    "DEC: goal reauthorized -- goal_waves 1->0, goal_tickets 1->0",
    "DEC: observed historical timestamp inversions",
    "DEC: ticket block via SAIOPS (active)",
    "DEC: ticket finished via SAIOPS -- completion (from SHIP)",
    "DEC: ticket finished via SAIOPS -- completion (from BUILD)",
    "NOTE: привет",
    "not an event",
];
const DATES: &[&str] =
    &["14.03.26 09:00 ", "14.03.26 11:00 ", "14.03.26 12:30 ", "31.02.26 09:00 ", ""];
const BYTES: &[&[u8]] =
    &[b"\n", b"\r", b"- half", b"# [E-9]\n", b"\xD0", b"\xB0\n", b"\x98\n", b"a\0\n\0", b"\x0b"];
const EDITS: &[&str] = &[
    "DONE [x] T-1 a | verify: b",
    "DONE [x] T-2 a | verify: b",
    "BLOCKED [ ] T-3 a | blocker: b",
    "F BOARD.md=<board>",
    "@goal",
    "@converge & S converge_target: ship & U goal_waves & U goal_tickets",
    "@done",
    "S saipen_version: 8",
    "S saipen_version: 7",
    "F logs/LOG-1.md=- [E-1] RUN: old\n",
    "F logs/LOG-1.md=- [E-4] RUN: old\n",
    "F logs/LOG-2.md=<0><0><0><0>",
    "X logs/LOG-1.md",
    "GIT",
];

#[derive(Clone, Debug)]
enum Step {
    /// How far its id is from the last, its date, and what follows its id.
    Event(i64, &'static str, String),
    Append(&'static [u8]),
    /// One byte, with the size kept or a line added.
    Rewrite(Index, bool),
    Truncate(Index),
    Edit(&'static str),
    /// Minutes from the usual time.
    Clock(i64),
}

fn step() -> impl Strategy<Value = Step> {
    let markers = (
        select(&["", "", "", "[parent: E-1] ", "[parent: E-7] "][..]),
        select(&["", "[T-1] ", "[T-1] ", "[T-2] ", "[T-3] "][..]),
        select(&["", "[op: ticket-1] "][..]),
    );
    let rest = (markers, select(TEXTS)).prop_map(|((a, b, c), text)| [a, b, c, text].concat());
    let date = prop_oneof![4 => select(&DATES[..3]), 1 => select(DATES)];
    let rise = prop_oneof![9 => Just(1), 1 => -2..4_i64];
    prop_oneof![
        30 => (rise, date, rest).prop_map(|(rise, date, rest)| Step::Event(rise, date, rest)),
        2 => select(BYTES).prop_map(Step::Append),
        2 => any::<(Index, bool)>().prop_map(|(at, grows)| Step::Rewrite(at, grows)),
        1 => any::<Index>().prop_map(Step::Truncate),
        6 => select(EDITS).prop_map(Step::Edit),
        3 => select(&[-120, 0, 24, 25, 60][..]).prop_map(Step::Clock),
    ]
}

/// Keeps the last result, as the fleet does.
struct Follower {
    fixture: Fixture,
    last: Option<(Workspace, Bookmark)>,
    now: Timestamp,
}

impl Follower {
    fn new(edits: &str) -> Self {
        Self { fixture: Fixture::new(edits), last: None, now: NOW.parse().unwrap() }
    }

    fn log(&self) -> Vec<u8> {
        fs::read(self.fixture.path("LOG.md")).unwrap()
    }

    fn write(&self, log: &[u8]) {
        fs::write(self.fixture.path("LOG.md"), log).unwrap();
    }

    /// Compares with a cold grade, and says whether the bookmark was used.
    fn follow(&mut self) -> bool {
        let (earlier, bookmark) = self.last.take().unzip();
        let workspace = Workspace::read_after(self.fixture.folder.path(), earlier.as_ref());
        let afresh = self.fixture.read();
        let seen = |(path, text): (&str, &muster_files::Text)| {
            (path.to_owned(), text.to_string(), text.bytes().to_vec(), text.form())
        };
        assert!(workspace.texts().map(seen).eq(afresh.texts().map(seen)), "the texts differ");

        let repository = &self.fixture.repository(&afresh);
        let options = Options { now: self.now, grading: Grading::OwnVersion, repository };
        let (report, bookmark) = grade_from(&workspace, &options, bookmark.as_ref());
        let (expected, cold) = grade_from(&afresh, &options, None);
        assert_eq!(report, expected);
        assert!(bookmark.cited_commits().eq(cold.cited_commits()));
        self.last.insert((workspace, bookmark)).1.is_resumed()
    }
}

#[test]
fn any_changes_give_the_report_of_a_cold_grade() {
    let (steps, resumed) = (Cell::new(0), Cell::new(0));
    let seed = RngSeed::Fixed(9);
    let config =
        Config { cases: 120, rng_seed: seed, failure_persistence: None, ..Config::default() };
    let cases = (prop::bool::weighted(0.2), prop::collection::vec(step(), 1..40));
    let outcome = TestRunner::new(config).run(&cases, |(is_long, changes)| {
        let start = if is_long { LONG } else { "RAW #" };
        let mut follower = Follower::new(&format!("{start} & TODO [ ] T-1 a & {}", EDITS[2]));
        let mut id = 1;
        for change in changes {
            let mut log = follower.log();
            match change {
                Step::Event(rise, date, rest) => {
                    id = (id + rise).max(1);
                    log.extend(format!("- {date}[E-{id}] {rest}\n").bytes());
                }
                Step::Append(bytes) => log.extend(bytes),
                Step::Rewrite(..) | Step::Truncate(_) if log.is_empty() => {}
                Step::Rewrite(at, grows) => {
                    *at.get_mut(&mut log) ^= 1;
                    log.extend(grows.then_some(b'\n'));
                }
                Step::Truncate(at) => log.truncate(at.index(log.len())),
                Step::Edit(edit) => follower.fixture.edit(edit),
                Step::Clock(minutes) => {
                    let usual: Timestamp = NOW.parse().unwrap();
                    follower.now = usual + SignedDuration::from_mins(minutes);
                }
            }
            follower.write(&log);
            steps.set(steps.get() + 1);
            resumed.set(resumed.get() + usize::from(follower.follow()));
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(resumed.get() * 2 > steps.get(), "only {resumed:?} of {steps:?} used the bookmark");
}

#[test]
fn the_log_of_each_example_can_be_graded_line_by_line() {
    let is_about_log = |edits: &&str| edits.contains("L ") || edits.contains("RAW ");
    for edits in crate::examples().map(|(edits, _)| edits).filter(is_about_log) {
        let mut follower = Follower::new(edits);
        let log = fs::read(follower.fixture.path("LOG.md")).unwrap_or_default();
        for end in (1..=log.len()).filter(|end| log[end - 1] == b'\n').take(12) {
            follower.write(&log[..end]);
            follower.follow();
        }
    }
}

#[test]
fn only_an_append_is_taken_for_one() {
    let mut follower = Follower::new(&format!("{LONG} & L RUN: a"));
    assert!(!follower.follow());
    follower.fixture.edit("L RUN: b");
    assert!(follower.follow());
    // In the first piece that is compared and in the last, with the same size and with a line more.
    for edit in ["R LOG.md=[E-1]=[E-5]", "R LOG.md=RUN: b=RUN; b", "R LOG.md=[E-5]=[E-1] & L H: c"]
    {
        follower.fixture.edit(edit);
        assert!(!follower.follow(), "{edit}");
    }
    follower.fixture.edit("R LOG.md=- 14.03.26 09:00 [E-4] H: c\n=");
    assert!(!follower.follow());
    follower.fixture.edit("SEAL & L RUN: d");
    assert!(!follower.follow());
    follower.fixture.edit("L RUN: e");
    assert!(follower.follow());
}
