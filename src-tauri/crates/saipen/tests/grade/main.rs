//! Grading, through real files.

mod bad_input;
mod canonical;
mod corpus;
mod findings;
mod fixture;
mod reading;
mod resuming;
mod validator;

use std::path::Path;
use std::{env, fs};

use fixture::{Fixture, rules_of};
use muster_saipen::grade::{Grading, RULES, Verdict};

fn cases() -> impl Iterator<Item = [&'static str; 3]> {
    include_str!("cases.txt")
        .lines()
        .skip(1)
        .map(|line| line.split(" ~ ").collect::<Vec<_>>().try_into().unwrap())
}

/// Edits, and the rules that they raise.
fn examples() -> impl Iterator<Item = (&'static str, &'static str)> {
    let edges = include_str!("edges.txt").lines().filter(|line| !line.starts_with('#'));
    let edges = edges.map(|line| line.split_once(" ~").unwrap());
    (cases().flat_map(|[rules, case, miss]| [(case, rules), (miss, "")]))
        .chain(edges.map(|(edits, rules)| (edits, rules.trim())))
}

#[test]
fn every_rule_has_a_case_and_a_near_miss() {
    for rule in RULES {
        let raises = |[rules, ..]: [&str; 3]| rules.split('+').any(|id| id == rule.id);
        assert!(cases().any(raises), "{} has no case", rule.id);
    }
    let mut wrong = Vec::new();
    for (edits, expected) in examples() {
        let found = rules_of(&Fixture::new(edits).grade(Grading::OwnVersion));
        if found != expected {
            wrong.push(format!("{edits}: [{found}], not [{expected}]"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_workspace_is_graded_by_its_own_version() {
    for (edits, verdict, baseline) in [
        (
            "S schema_version: 2 & U transition_from & DONE [x] T-1 a & R BOARD.md=## BLOCKED\n=",
            Verdict::Warn,
            "7.225.0",
        ),
        ("DONE [x] T-1 a | verify: b", Verdict::Warn, "7.225.0"),
        ("S phase: 'PLAN' & S next_action: saipen focus", Verdict::Ok, "7.225.0"),
        ("@pick & TODO [ ] T-1 a | user_explicit: true & TODO [ ] T-2 b", Verdict::Ok, "8.1.1"),
        ("@converge & @valve", Verdict::Ok, "7.225.0"),
        ("S saipen_version: 8 & S colour: red", Verdict::Warn, "8.1.1"),
        ("S saipen_version: 9 & L RUN:a", Verdict::Warn, "8.1.1"),
    ] {
        let fixture = Fixture::new(edits);
        let own = fixture.grade(Grading::OwnVersion);
        assert_eq!((own.verdict, own.baseline), (verdict, baseline), "{edits}");
        assert_eq!(fixture.grade(Grading::As7_225).verdict, Verdict::Fail, "{edits}");
    }
}

#[test]
fn the_rules_page_matches_the_catalogue() {
    let mut page = String::from(
        "# Rules\n\nGenerated from the catalogue: `MUSTER_UPDATE_GENERATED=1 cargo test -p muster-saipen`.\n\
         [Conformance](conformance.md) explains severities and classes.\n\n\
         | Rule | Severity | Usual class | Clause | Raised when |\n|---|---|---|---|---|\n",
    );
    for rule in RULES {
        let grade = format!("{:?} | {:?}", rule.severity, rule.class).to_lowercase();
        page += &format!("| `{}` | {grade} | {} | {} |\n", rule.id, rule.clause, rule.summary);
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../docs/rules.md");
    if env::var_os("MUSTER_UPDATE_GENERATED").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap().replace("\r\n", "\n"), page);
}
