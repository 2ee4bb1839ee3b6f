//! Agreement with the 7.225.0 validator's recorded opinion of public workspaces.

use std::{env, fs, path::Path};

use muster_saipen::Workspace;
use muster_saipen::format::board::Section;
use muster_saipen::grade::{Grading, Options, Repository, Verdict, grade};
use muster_saipen::workspace::SubKind;
use serde_json::{Value, json};

use crate::validator::{Comparison, Opinion};

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_corpus_is_read_and_judged_as_the_validator_does() {
    let corpus = Path::new(&env::var("MUSTER_REFERENCE_DATA").unwrap()).join("corpus");
    let now = "2026-12-25T12:00:00Z".parse().unwrap();
    let options = Options { now, grading: Grading::As7_225, repository: &Repository::Unknown };
    let (mut compared, mut wrong) = (0, Vec::new());
    let mut comparison = Comparison::default();
    for root in fs::read_dir(corpus).unwrap().map(|entry| entry.unwrap().path()) {
        let Ok(expected) = fs::read(root.join("expected.json")) else { continue };
        let expected: Value = serde_json::from_slice(&expected).unwrap();
        let workspace = Workspace::read(&root);
        let report = grade(&workspace, &options);
        let mut compare = |key: &str, found: Value, wanted: &Value| {
            if !wanted.is_null() && found != *wanted {
                wrong.push(format!("{} {key}: {found}, not {wanted}", expected["name"]));
            }
        };
        let state = workspace
            .state
            .as_ref()
            .map(|state| state.with_single_quotes_kept())
            .unwrap_or_default();
        for key in ["phase", "task", "next_action", "blocker"] {
            compare(key, json!(state.shown(key)), &expected[key]);
        }
        for section in Section::ALL {
            let count = workspace.board.as_ref().map_or(0, |board| board.section(section).count());
            compare(section.name(), json!(count), &expected["tickets"][section.name()]);
        }
        let subs =
            workspace.subs.iter().filter(|sub| sub.kind == SubKind::Member && sub.state.is_some());
        compare("subs", subs.map(|sub| sub.name.as_str()).collect(), &expected["sub_agents"]);
        let elsewhere = workspace.subs.iter().filter(|sub| sub.kind == SubKind::Elsewhere);
        let wanted = expected["sub_agents_elsewhere"].as_array().map(Vec::len);
        let found = elsewhere.filter(|sub| sub.state.is_some()).count();
        compare("subs elsewhere", json!(found), &json!(wanted));
        compare("events", json!(report.log_events), &expected["log_events"]);
        compare(
            "fails",
            json!(report.verdict == Verdict::Fail),
            &json!(expected["verdict"] == "fail"),
        );
        let opinions = expected["findings"].as_array().unwrap().iter().filter_map(|finding| {
            let message = finding["message"].as_str().unwrap();
            let category = finding["category"].as_str();
            let opinion = || Opinion::read(category, message);
            (finding["own_files"] == true).then(opinion)
        });
        let opinions: Vec<_> = opinions.collect();
        let is_complete = expected["validator"]["run"] == "complete";
        comparison.add(expected["name"].as_str().unwrap(), &opinions, is_complete, &report);
        compared += 1;
    }
    assert!(compared > 0 && wrong.is_empty(), "of {compared}: {wrong:#?}");
    comparison.assert_explained();
}
