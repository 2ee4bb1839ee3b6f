use std::fs;
use std::sync::Arc;

use muster_app::{App, Code, Operation, Surroundings, WriteOptions};
use muster_tests::wait_until;
use serde_json::{Value, json};
use sysinfo::{Pid, ProcessStatus, System};

use super::{LOG, Shop, assert_says};

fn no(code: &str) -> Value {
    json!({"ok": false, "code": code})
}

#[test]
fn the_engine_gets_text_as_one_argument_and_none_of_an_agents_variables() {
    let (shop, text) = (Shop::approved(), "a \"b\" $(touch c); `d` | я");
    let removed = [
        "SAIPEN_HOST_SESSION",
        "SAIPEN_PROJECT_ROOT",
        "SAIPEN_TASK_ID",
        "SAIPEN_AUTONOMY_RUN",
        "SAIPEN_LEASE_GENERATION",
    ];
    let mut variables = removed.map(|name| (name, "1")).to_vec();
    variables.extend([("SAIPEN_CAPABILITY", "full"), ("PYTHONPATH", ".:/nowhere")]);
    let arguments = ["-C", ".saipen", "log", "DEC", text];
    let result = shop.run_with(&arguments, &variables).expect_success().json();

    assert_eq!([&result["code"], &result["event_id"]], ["CHECKPOINTED", "E-3"]);
    let ([call], root) = (&shop.calls()[..], shop.project.root_str()) else {
        panic!("not one call")
    };
    assert_eq!(
        call["arguments"],
        json!(["--json", "--project-root", root, "checkpoint", "DEC", text])
    );
    assert_eq!(call["folder"], root);
    let environment = &call["environment"];
    assert_eq!(removed.map(|name| environment.get(name)), [None; 5]);
    assert_eq!(
        [&environment["SAIPEN_CAPABILITY"], &environment["PYTHONPATH"]],
        ["full", "/nowhere"]
    );
}

#[test]
fn an_unknown_code_comes_through_and_a_suggestion_is_only_shown() {
    let shop = Shop::approved();
    shop.answer(json!([{"ok": false, "code": "OVEN_COLD", "detail": "heat it", "canonical_next_command": "saipen heat"}]));
    let refusal = shop.refusal(&LOG);
    assert_says(&refusal, "OVEN_COLD", "heat it. It suggests `saipen heat`");
    assert_eq!(shop.calls().len(), 1);
}

#[test]
fn a_busy_or_stale_engine_is_asked_again_but_not_for_ever() {
    let shop = Shop::approved();
    shop.answer(
        json!([no("WRITER_BUSY"), no("STALE_STATE"), {"ok": true, "code": "CHECKPOINTED"}]),
    );
    shop.run(&LOG).expect_success();
    assert_eq!(shop.calls().len(), 3);
    shop.answer(json!([no("WRITER_BUSY")]));
    assert_eq!(shop.refusal(&LOG)["code"], "WRITER_BUSY");
    assert_eq!(shop.calls().len(), 4);
}

#[test]
fn done_by_hand_runs_each_step_and_says_where_it_stopped() {
    let (shop, done) = (Shop::approved(), ["ticket", "done", "T-1", "--verified", "I ate it"]);
    let step =
        |file| json!({"ok": true, "code": "FINISHED", "ticket": "T-1", "changed_files": [file]});
    shop.answer(json!([step("a")]));
    assert_eq!(shop.run(&done).expect_success().json()["code"], "FINISHED");
    let steps = json!([
        ["claim", "T-1", "--explicit"],
        ["transition", "BUILD", "T-1"],
        ["transition", "VERIFY", "T-1"],
        ["checkpoint", "RUN", "T-1", "MANUAL-VERIFY RESULT: PASS -- I ate it"],
        ["transition", "REVIEW", "T-1"],
        ["transition", "SHIP", "T-1"],
        ["ticket", "done", "T-1"]
    ]);
    assert_eq!(shop.commands(), steps);

    shop.answer(json!([step("a"), step("b"), no("REGRESSION_GATE")]));
    let refusal = shop.refusal(&done);
    assert_says(&refusal, "REGRESSION_GATE", "step 3 of 7, `transition VERIFY T-1`");
    assert_says(
        &refusal,
        "REGRESSION_GATE",
        "stays: `claim T-1 --explicit`, `transition BUILD T-1`",
    );
    assert_eq!(refusal["changed_files"], json!(["a", "b"]));
    assert_eq!(refusal["engine_commands"], shop.commands());
}

#[test]
fn an_add_that_a_wait_stops_can_be_recorded_as_a_request() {
    let shop = Shop::approved();
    shop.project.set_state(&[("next_action", "\"WAIT: user brake -- hold on\"")]);
    shop.answer(json!([no("WAIT_BLOCKED"), {"ok": true, "code": "USER_REQUEST_RECORDED"}]));
    let refusal = shop.refusal(&["ticket", "add", "Use token=a1", "--verify", "it works"]);
    let text = "Use token=[REDACTED:token]";
    let request = json!({"op": "request", "text": text, "verify": "it works", "priority": "P2"});
    assert_eq!(refusal["remedy"]["operation"], request);

    let result = shop.run(&["ticket", "request", "Use token=a1"]).expect_success().json();
    assert_eq!(result["code"], "USER_REQUEST_RECORDED");
    assert!(result["notes"][0].as_str().unwrap().contains("secret"));
    assert_eq!(shop.commands()[1], json!(["user-request", text, "--priority", "P2"]));
}

#[test]
fn the_engine_recovers_its_own_write_only_when_asked_by_name() {
    let shop = Shop::approved();
    shop.project.write("recovery/ops/claim-1/operation.json", r#"{"status": "APPLYING"}"#);
    let refusal = shop.refusal(&["recover"]);
    assert_says(&refusal, "RECOVERY_REQUIRED", "may repair STATE and BOARD");
    assert_eq!(refusal["remedy"]["operation"]["op"], "recover_by_engine");
    shop.run(&["engine", "recover"]).expect_success();
    shop.run(&["resolve", "claim-1", "--resolution", "replan"]).expect_success();
    let resolve = ["recover", "resolve", "claim-1", "--resolution", "replan"];
    assert_eq!(shop.commands(), json!([["recover"], resolve]));
}

#[test]
fn an_engine_that_crashes_floods_or_hangs_is_reported_and_not_retried() {
    let shop = Shop::approved();
    for (answer, words) in [("crash", "the oven is cold"), ("flood", "no usable answer")] {
        shop.answer(json!([answer]));
        assert_says(&shop.refusal(&LOG), "ENGINE_FAILED", words);
        assert_eq!(shop.calls().len(), 1);
    }
    shop.answer(json!(["hang"]));
    let refusal = shop.run_with(&LOG, &[("MUSTER_ENGINE_TIMEOUT", "6")]).expect_code(1).json();
    assert_says(&refusal, "ENGINE_FAILED", "stopped after 6 s");
    let child: Pid = fs::read_to_string(shop.home.join("child")).unwrap().parse().unwrap();
    wait_until("the engine's child to end", || {
        System::new_all()
            .unwrap()
            .process(child)
            .is_none_or(|it| it.status() == ProcessStatus::Zombie)
    });
}

#[test]
fn a_decision_on_an_old_board_is_neither_run_nor_retried() {
    let shop = Shop::approved();
    let path = shop.sandbox.path().join("bin").to_str().unwrap().to_owned();
    let app = App::open(Surroundings {
        home: Some(shop.sandbox.home()),
        data_dir: shop.sandbox.data_dir(),
        variables: [("PATH".into(), path)].into(),
        clock: Arc::new(jiff::Timestamp::now),
    });
    let seen = muster_saipen::write::snapshot(&muster_saipen::Workspace::read(shop.project.root()));
    let log = Operation::Checkpoint { kind: "DEC".into(), text: "use rye".into(), ticket: None };
    shop.answer(json!(["race"]));
    for _ in 0..2 {
        let options = WriteOptions { seen: Some(seen.clone()), dry_run: false };
        let result = app.perform_in(shop.project.root(), &log, options).unwrap();
        assert_eq!(result.code, Code::StaleState);
        assert_eq!(shop.calls().len(), 1);
    }
}
