use muster_tests::{Process, is_alive, wait_until};
use serde_json::{Value, json};

use super::{Shop, assert_has, text};

fn asking(shop: &Shop) -> (Process, Value) {
    let run = shop.start(&["run", "gemini", "Greet", "--mode", "acp"]);
    wait_until("the question", || run.stderr().contains("muster runs answer"));
    (run, shop.latest())
}

#[test]
fn a_request_for_permission_waits_in_the_inbox_and_its_answer_decides_the_outcome() {
    let shop = Shop::new();
    shop.sandbox.install_agent(
        "gemini",
        json!([{"ask": "touch hello", "then": [{"write": ["hello", ""]}]}]),
    );
    for (answer, outcome, code) in [("reject", "denied", 1), ("allow", "done", 0)] {
        let (run, row) = asking(&shop);
        let (id, item) = (text(&row["id"]), &shop.muster(&["inbox", "--json"]).json()[0]);
        assert_eq!(
            [&item["kind"], &item["text"], &item["name"], &item["run"]],
            ["permission", "touch hello", "shop", id]
        );
        assert_has(
            &shop.muster(&["runs", "answer", id, "maybe"]).expect_code(1).stderr,
            &["yes, no"],
        );

        shop.muster(&["runs", "answer", id, answer]).expect_success();
        assert_has(&run.finish().expect_code(code).stdout, &["I was told: Greet", "touch hello"]);
        assert_eq!(shop.latest()["outcome"], outcome);
        assert_eq!(shop.project.root().join("hello").exists(), answer == "allow");
        assert_has(
            &shop.muster(&["runs", "answer", id, answer]).expect_code(1).stderr,
            &["not asking"],
        );
    }
}

#[test]
fn stopping_during_a_question_cancels_the_turn() {
    let shop = Shop::new();
    let gemini = shop.sandbox.install_agent("gemini", json!([{"ask": "touch hello", "then": []}]));
    let (run, row) = asking(&shop);
    shop.muster(&["runs", "stop", text(&row["id"])]).expect_success();
    assert!(!is_alive(gemini.calls()[0]["id"].as_u64().unwrap() as u32));
    assert_has(&run.finish().expect_code(1).stdout, &["I was not allowed."]);
    assert_eq!(
        (&shop.latest()["outcome"], &shop.latest()["questions"]),
        (&json!("killed"), &json!([]))
    );
}
