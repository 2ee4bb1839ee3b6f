//! What a finding says beyond its rule: class, place and subject.

use muster_saipen::grade::{Class::*, Grading};

use crate::fixture::Fixture;

#[test]
fn the_class_depends_on_the_instance() {
    for (edits, class, place, subject) in [
        ("S updated: 2026-03-14T12:00:00+03:00", Fixable, "STATE.md:2", "updated"),
        ("S updated: 2026-03-14T12:00:00", Decision, "STATE.md:2", "updated"),
        ("R STATE.md=mode: full=mode: full\nmode: full", Fixable, "STATE.md:13", "frontmatter"),
        ("R STATE.md=mode: full=mode: full\nmode: other", Decision, "STATE.md:13", "frontmatter"),
        ("@goal & S goal_mode: true", Fixable, "STATE.md:2", "goal_mode"),
        ("@goal & S goal_mode: false", Decision, "STATE.md:2", "goal_mode"),
        ("S goal_waves: 0", Fixable, "STATE.md:2", "counters"),
        ("S execution_intent: goal", Decision, "STATE.md:0", "counters"),
        ("R BOARD.md=## DONE\n=", Fixable, "BOARD.md:0", "missing"),
        ("@active & R BOARD.md=## DOING\n=", Decision, "BOARD.md:0", "missing"),
        ("TODO [ ] T-2 a | needs: T-9", Decision, "BOARD.md:4", "T-2 needs T-9"),
        (
            "@proof & DONE [x] T-1 a | verify: b | needs: T-9",
            History,
            "BOARD.md:5",
            "T-1 needs T-9",
        ),
        ("@proof & DONE [ ] T-1 a | verify: b", Fixable, "BOARD.md:5", "T-1"),
        ("@pick & TODO [ ] T-1 a & TODO [ ] T-2 b", Fixable, "STATE.md:2", "next_action"),
        ("L NOTE: a", History, "LOG.md:3", "E-2"),
        ("R LOG.md=validate.py=tests", History, "LOG.md:0", "validation"),
    ] {
        let findings = Fixture::new(edits).grade(Grading::OwnVersion).findings;
        let [only] = &findings[..] else { panic!("{edits}: {findings:#?}") };
        let found = format!("{}:{}", only.file, only.line.unwrap_or(0));
        let expected = (class, format!(".saipen/{place}"), subject);
        assert_eq!((only.class, found, only.subject.as_str()), expected, "{edits}");
    }
}

#[test]
fn subjects_survive_unrelated_writes_and_sealing() {
    let faults = "@pick & TODO [ ] T-1 a & TODO [ ] T-2 b & BLOCKED [ ] T-3 c | needs: T-9 \
        & TODO [X] T-4 d & RAW junk & L [parent: E-77] NOTE: a & S last_event: 1";
    let later = "TODO [ ] T-5 e & RAW - 14.03.26 09:00 [E-3] RUN: b & S human_note: c & SEAL";
    let subjects = |edits: &str| {
        let findings = Fixture::new(edits).grade(Grading::OwnVersion).findings.into_iter();
        let lasting = findings.filter(|found| found.rule != "log.no-validation");
        lasting.map(|found| (found.rule, found.subject)).collect::<Vec<_>>()
    };
    assert_eq!(subjects(faults).len(), 8);
    assert_eq!(subjects(faults), subjects(&format!("{faults} & {later}")));
}
