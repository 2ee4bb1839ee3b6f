//! Whatever is asked for, in any order, a conformant workspace stays conformant.

use std::cell::RefCell;
use std::collections::BTreeSet;

use muster_saipen::core_fast;
use muster_saipen::format::phase::Phase;
use muster_saipen::grade::Grading;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use crate::Project;

const OPERATIONS: [&str; 13] = [
    "add",
    "start",
    "phase",
    "advance",
    "checkpoint",
    "block",
    "unblock",
    "finish",
    "complete",
    "reopen",
    "reorder",
    "note",
    "record",
];

fn operation(
    project: &Project,
    (name, first, second, text): &(&str, usize, usize, String),
) -> Value {
    let workspace = project.workspace();
    let tickets = &workspace.board.as_ref().unwrap().tickets;
    let (ticket, other) = (&tickets[first % tickets.len()].id, &tickets[second % tickets.len()].id);
    let (task, phase) = (project.state("task"), workspace.state.as_ref().unwrap().phase().unwrap());
    match *name {
        // Random phases seldom get far, so this takes the ordinary next step.
        "advance" if phase == Phase::Ship => json!({"op": "finish", "ticket": task}),
        "advance" if phase == Phase::Verify && first % 2 == 0 => {
            json!({"op": "checkpoint", "kind": "RUN", "ticket": task, "text": "tests -> PASS conf: high"})
        }
        "advance" => json!({"op": "phase", "phase": phase.successors()[0].name(), "reason": ""}),
        _ => json!({
            "op": name, "ticket": ticket, "before": other, "explicit": true, "kind": "RUN", "priority": "P2",
            "phase": Phase::ALL[second % 16].name(), "needs": if first % 3 == 0 { vec![other] } else { vec![] },
            "text": text, "verify": text, "reason": text, "verification": text,
        }),
    }
}

#[test]
fn random_operations_keep_a_workspace_conformant() {
    let name = prop_oneof![3 => prop::sample::select(&OPERATIONS[..]), 2 => Just("advance")];
    let steps =
        prop::collection::vec((name, 0..48_usize, 0..48_usize, r#"[a-cя|\\"':\[\] 4]{1,10}"#), 40);
    let config = Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    };
    let succeeded = RefCell::new(BTreeSet::new());
    let outcome = TestRunner::new(config).run(&(any::<bool>(), steps), |(pursues_goal, steps)| {
        let project = Project::fresh(3);
        if pursues_goal {
            project.run(json!({"op": "edit_state", "fields": [["execution_intent", "goal"], ["goal_waves", "0"], ["goal_tickets", "18"]]}));
        }
        for step in &steps {
            let operation = operation(&project, step);
            if project.attempt(operation.clone()).is_ok() {
                succeeded.borrow_mut().insert(operation["op"].as_str().unwrap().to_owned());
            }
            let mut failures = project.failures(Grading::As7_225);
            // Work may be filed in a blocked project.
            failures.retain(|(rule, _)| *rule != "cross.blocked-workable");
            prop_assert_eq!((failures, core_fast::check(&project.workspace())), (vec![], Ok(())), "after {}", operation);
        }
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(
        succeeded.borrow().len(),
        OPERATIONS.len() - 1,
        "only these ever succeeded: {succeeded:?}"
    );
}
