//! Grading, through real files.

mod corpus;
mod fixture;

use std::path::Path;
use std::{env, fs, process};

use fixture::Fixture;
use muster_saipen::grade::{Grading, RULES, Verdict};
use proptest::prelude::*;

fn cases() -> impl Iterator<Item = [&'static str; 3]> {
    include_str!("cases.txt")
        .lines()
        .skip(1)
        .map(|line| line.split(" ~ ").collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn every_rule_has_a_case_and_a_near_miss() {
    for rule in RULES {
        let raises = |[rules, ..]: [&str; 3]| rules.split('+').any(|id| id == rule.id);
        assert!(cases().any(raises), "{} has no case", rule.id);
    }
    let mut wrong = Vec::new();
    for (edits, expected) in cases().flat_map(|[rules, case, miss]| [(case, rules), (miss, "")]) {
        let report = Fixture::new(edits).grade(Grading::OwnVersion);
        let found =
            report.findings.iter().map(|finding| finding.rule).collect::<Vec<_>>().join("+");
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
fn a_flood_of_findings_is_counted() {
    let report = Fixture::new(&format!("RAW {}", "junk\n".repeat(600))).grade(Grading::OwnVersion);
    let flood: Vec<_> =
        report.findings.iter().filter(|found| found.rule == "log.skeleton").collect();
    assert_eq!(flood.len(), 501);
    assert!(flood[500].message.starts_with("100 more"));
}

proptest! {
    #[test]
    fn a_damaged_file_never_panics(
        case in prop::sample::select(cases().map(|case| case[2]).collect::<Vec<_>>()),
        name in prop::sample::select(vec!["STATE.md", "BOARD.md", "LOG.md"]),
        at: prop::sample::Index,
        junk in "[-\\[\\] |:.\nTE0-9я\u{2028}]{0,6}",
    ) {
        let fixture = Fixture::new(case);
        let path = fixture.folder.path().join(".saipen").join(name);
        let mut bytes = fs::read(&path).unwrap();
        let at = at.index(bytes.len());
        bytes.splice(at..=at, junk.bytes());
        fs::write(path, bytes).unwrap();
        let report = fixture.grade(Grading::OwnVersion);
        prop_assert_eq!(report.verdict == Verdict::Ok, report.findings.is_empty());
    }
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_validator_agrees_on_what_fails() {
    let validator = Path::new(&env::var("SAIPEN_HOME").unwrap()).join("tools/validate.py");
    // These need a real repository, a real clock, or a release that the validator predates.
    let is_comparable = |edits: &&str| {
        !["GIT", "HUGE", "saipen_version: 8", "saipen_version: 9"]
            .iter()
            .any(|word| edits.contains(word))
    };
    let disagrees = |edits: &&str| {
        let fixture = Fixture::new(edits);
        let root = fixture.folder.path();
        let run = process::Command::new("python3")
            .arg(&validator)
            .arg("--project-root")
            .arg(root)
            .env("HOME", root)
            .output()
            .unwrap();
        run.status.success() == (fixture.grade(Grading::As7_225).verdict == Verdict::Fail)
    };
    let wrong: Vec<_> = cases()
        .flat_map(|[_, case, miss]| [case, miss])
        .filter(is_comparable)
        .filter(disagrees)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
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
