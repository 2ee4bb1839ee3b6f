//! Damaged, unreadable and very large workspaces.

use std::fmt::Write;
use std::fs;

use muster_saipen::grade::{Grading, Severity, Verdict};
use proptest::prelude::*;

use crate::fixture::{Fixture, rules_of};

/// A healthy project that has every kind of file.
const FULL: &str = "@active & @package & R <sub>kitchen/OUTBOX.md=ready=reviewed & @identity \
    & @markhunt & @goal & L DEC: goal pivot & L [parent: E-0] [T-3] RUN: transition to VERIFY \
    & L [T-3] RUN: tests PASS conf: high & DONE [x] T-3 c | verify: d & TODO [ ] T-2 b | needs: T-3 \
    & F logs/LOG-1.md=- 14.03.26 09:00 [E-0] RUN: a\n & F USERPERSON.md=# USERPERSON\n- a\n \
    & F kitchen/digest.md=done: a\nremaining: b\nawaiting: c\n & F KNOWLEDGE/a.md=a\n";

fn files() -> Vec<String> {
    let workspace = Fixture::new(FULL).read();
    workspace.texts().map(|(path, _)| path.replace(".saipen/", "")).collect()
}

#[test]
fn each_unreadable_file_is_one_finding_that_names_the_cause() {
    assert_eq!(rules_of(&Fixture::new(FULL).grade(Grading::OwnVersion)), "");
    for name in files() {
        let is_aside = name.ends_with("OUTBOX.md") || name.starts_with("KNOWLEDGE");
        let severity = if is_aside { Severity::Warn } else { Severity::Fail };
        let damages =
            [(format!("F {name}=<0><0><0>"), "binary"), (format!("HUGE {name}"), "65.0 MiB")];
        for (damage, cause) in damages {
            let findings =
                Fixture::new(&format!("{FULL} & {damage}")).grade(Grading::OwnVersion).findings;
            let [only] = &findings[..] else { panic!("{damage}: {findings:#?}") };
            assert_eq!((&only.file, only.severity), (&format!(".saipen/{name}"), severity));
            assert!(only.message.contains(cause), "{damage}: {}", only.message);
        }
    }
}

#[test]
fn a_state_or_log_cut_anywhere_in_a_line_fails_once() {
    let fixture = Fixture::new("@active & L [T-1] RUN: a & L [parent: E-2] RUN: b");
    for name in ["STATE.md", "LOG.md"] {
        let whole = fs::read_to_string(fixture.path(name)).unwrap();
        let start = if name == "LOG.md" { whole.rfind("\n-").unwrap() + 1 } else { 0 };
        for end in start..whole.len() {
            fs::write(fixture.path(name), &whole[..end]).unwrap();
            let report = fixture.grade(Grading::OwnVersion);
            let found = (report.verdict, report.findings.len());
            assert_eq!(found, (Verdict::Fail, 1), "{}: {}", &whole[..end], rules_of(&report));
        }
        fs::write(fixture.path(name), whole).unwrap();
    }
}

#[test]
fn a_flood_of_findings_is_counted() {
    let report = Fixture::new(&format!("RAW {}", "junk\n".repeat(600))).grade(Grading::OwnVersion);
    let flood: Vec<_> =
        report.findings.iter().filter(|found| found.rule == "log.skeleton").collect();
    assert_eq!(flood.len(), 501);
    assert!(flood[500].message.starts_with("100 more"));
}

#[test]
fn a_circle_as_long_as_a_huge_board_is_one_finding() {
    const TICKETS: usize = 50_000;
    let mut board = String::from("## DOING\n## DONE\n## BLOCKED\n## TODO\n");
    for number in 0..TICKETS {
        writeln!(board, "- [ ] T-{number} a | needs: T-{}", (number + 1) % TICKETS).unwrap();
    }
    let fixture = Fixture::new("S phase: BLOCKED & S blocker: a");
    fs::write(fixture.path("BOARD.md"), board).unwrap();
    let report = fixture.grade(Grading::OwnVersion);
    assert_eq!(rules_of(&report), "board.needs-cycle+board.size");
    assert!(report.findings[0].message.contains("T-5 and 49994 more"));
}

proptest! {
    #[test]
    fn a_damaged_file_never_panics(
        name in prop::sample::select(files()),
        changes in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..9_usize, "[-\\[\\] |:.#@>\nTE0-9я\u{2028}\0]{0,6}"),
            1..4,
        ),
    ) {
        let fixture = Fixture::new(&format!("GIT & {FULL}"));
        let mut bytes = fs::read(fixture.path(&name)).unwrap();
        for (at, length, junk) in changes {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), junk.bytes());
        }
        fs::write(fixture.path(&name), bytes).unwrap();
        let [own, strict] = [Grading::OwnVersion, Grading::As7_225].map(|way| fixture.grade(way));
        prop_assert_eq!(own.log_events, strict.log_events);
        prop_assert!(own.findings.iter().all(|found| found.line != Some(0)));
    }
}
