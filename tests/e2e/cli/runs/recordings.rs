use std::fs;

use muster_tests::reference_data;
use serde_json::json;

use super::{Shop, assert_has};

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_recordings_played_by_a_process_end_in_their_outcomes() {
    let engines = [
        ("claude-code", "claude"),
        ("codex", "codex"),
        ("gemini", "gemini"),
        ("opencode", "opencode"),
        ("cline", "cline"),
    ];
    for (engine, program) in engines {
        let shop = Shop::new();
        let failure = if engine == "gemini" { 144 } else { 1 };
        let cases = [
            ("tool-call", 0, "done", "echo hi > hello.txt"),
            ("denied", 0, "denied", "[denied]"),
            ("api-error", failure, "failed", "fake failure"),
        ];
        for (case, code, outcome, shown) in cases {
            let recording =
                reference_data().join(format!("fixtures/engines/{engine}.{case}.jsonl"));
            shop.sandbox.install_agent(
                program,
                json!([{"out": fs::read_to_string(recording).unwrap()}, {"exit": code}]),
            );
            let finished =
                shop.muster(&["run", engine, "Create hello.txt", "--access", "read", "--json"]);
            let run = finished.expect_code(i32::from(outcome != "done")).json();
            assert_eq!(
                (&run["outcome"], &run["exit_code"]),
                (&json!(outcome), &json!(code)),
                "{engine}.{case}"
            );
            assert_has(&shop.transcript(), &[shown]);
        }
    }
}
