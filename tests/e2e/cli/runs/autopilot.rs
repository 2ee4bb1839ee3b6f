use std::fs;

use jiff::Timestamp;
use muster_tests::{Process, wait_until};
use serde_json::{Value, json};

use super::{Shop, assert_has, claude_result, text};
use crate::cli::column;

const WAIT: &str = "next_action=WAIT: blocked -- which colour?";

/// With T-1 in progress, T-2 needing it, and T-3 last.
fn with_three_tickets() -> Shop {
    let shop = Shop::new();
    shop.project.replace(
        "BOARD.md",
        "\n## DONE",
        "- [ ] T-3 Wrap gifts | verify: a bow is shown\n\n## DONE",
    );
    shop
}

/// Gives the result, having checked that the exit code agrees with it.
#[track_caller]
fn fly(shop: &Shop, scripts: &[Value], flags: &[&str]) -> Value {
    shop.sandbox.install_agent_with_runs("claude", scripts);
    let finished = shop.muster(&[&["run", "claude-code", "--autopilot", "--json"], flags].concat());
    let result = finished.json();
    finished.expect_code(i32::from(result["ok"] != true));
    result
}

#[track_caller]
fn assert_halt(result: &Value, kind: &str, outcomes: &[&str]) {
    assert_eq!(result["halt"]["kind"], kind, "{result:#}");
    assert_eq!(column(&result["runs"], "outcome"), outcomes, "{result:#}");
}

#[test]
fn it_works_through_the_board_and_leaves_one_item_that_says_why_it_stopped() {
    let shop = with_three_tickets();
    let result = fly(&shop, &[json!(["ticket"])], &[]);
    assert_halt(&result, "no_work", &["done"; 3]);
    let checked = shop.muster(&["check", "--json"]).expect_success().json();
    assert_eq!((&result["ok"], &checked["tickets"]["DONE"]), (&json!(true), &json!(3)));
    let inbox = shop.muster(&["inbox", "--json"]).json();
    assert_eq!(
        column(&inbox, "text"),
        ["Done. Autopilot stopped because no workable ticket is left."]
    );

    let again = fly(&shop, &[json!([])], &[]);
    assert_halt(&again, "no_work", &[]);
}

#[test]
fn it_stops_at_a_wait_and_does_not_start_at_one() {
    let shop = with_three_tickets();
    let result = fly(&shop, &[json!(["ticket"]), json!([{"run": ["muster", "state", WAIT]}])], &[]);
    assert_halt(&result, "wait", &["done"; 2]);
    assert_eq!(result["message"], "Autopilot stopped at a WAIT: which colour?");
    assert_halt(&fly(&shop, &[json!([])], &[]), "wait", &[]);
}

#[test]
fn it_stops_at_a_blocked_project_and_at_work_that_needs_a_blocked_ticket() {
    let shop = Shop::new();
    shop.project.set_state(&[("phase", "BLOCKED"), ("blocker", "the bank is closed")]);
    assert_eq!(
        fly(&shop, &[json!([])], &[])["halt"],
        json!({"kind": "blocked", "detail": "the bank is closed"})
    );

    let shop = Shop::new();
    let result =
        fly(&shop, &[json!([{"run": ["muster", "ticket", "block", "T-1", "no design yet"]}])], &[]);
    assert_halt(&result, "no_work", &["done"]);
    assert_eq!(result["halt"]["detail"], "T-2 needs T-1, which is blocked.");
}

#[test]
fn a_new_conformance_failure_stops_it_and_an_old_one_does_not() {
    let shop = with_three_tickets();
    let board = shop.project.read("BOARD.md");
    shop.project.write("BOARD.md", board.replace("a bow is shown", "a bow is shown | needs: T-77"));
    let spoil = json!([{"append": [".saipen/BOARD.md", "- [ ] T-4 Stray | needs: T-88 | blocker: x | verify: y\n"]}]);
    let result = fly(&shop, &[json!(["ticket"]), spoil], &[]);
    assert_halt(&result, "new_failure", &["done"; 2]);
    assert_has(text(&result["message"]), &["T-4"]);
    assert_eq!(result["ok"], false);
}

#[test]
fn two_runs_in_a_row_without_progress_stop_it() {
    let shop = with_three_tickets();
    let chatter = json!([{"run": ["muster", "log", "RUN", "thought about it"]}]);
    let result = fly(
        &shop,
        &[json!([]), json!(["ticket"]), chatter, json!([{"err": "no key\n"}, {"exit": 1}])],
        &[],
    );
    assert_halt(&result, "no_progress", &["done", "done", "done", "failed"]);
    assert_has(text(&result["message"]), &["no key"]);
}

#[test]
fn each_cap_stops_it_and_is_named() {
    let shop = with_three_tickets();
    shop.sandbox.configure(json!({"autopilot_max_runs": 1}));
    assert_halt(&fly(&shop, &[json!(["ticket"])], &[]), "max_runs", &["done"]);

    let costly = json!(["ticket", claude_result(json!({"total_cost_usd": 0.6}))]);
    let result = fly(&with_three_tickets(), &[costly], &["--max-cost", "1"]);
    assert_eq!(
        (&result["halt"], result["runs"].as_array().unwrap().len()),
        (&json!({"kind": "max_cost", "detail": "$1.00"}), 2)
    );

    let result = fly(&with_three_tickets(), &[json!(["hang"])], &["--max-minutes", "0.01"]);
    assert_halt(&result, "max_time", &["killed"]);
    assert_has(
        &shop
            .muster(&["run", "claude-code", "--autopilot", "--max-runs", "0"])
            .expect_code(1)
            .stderr,
        &["1 or more"],
    );
}

fn limited(resets: Timestamp) -> Value {
    let words = format!("Claude AI usage limit reached|{}", resets.as_second());
    json!([claude_result(json!({"is_error": true, "result": words})), {"exit": 1}])
}

#[test]
fn a_usage_limit_pauses_it_until_the_reset_and_is_no_lack_of_progress() {
    let shop = with_three_tickets();
    let resets = Timestamp::from_second(Timestamp::now().as_second() + 6).unwrap();
    let result = fly(&shop, &[limited(resets), limited(resets), json!(["ticket"])], &[]);
    assert_halt(&result, "no_work", &["failed", "failed", "done", "done", "done"]);
    let runs = &result["runs"];
    assert_eq!(
        (&runs[0]["limit"]["resets"], &runs[2]["usage"]["cost_usd"]),
        (&json!(resets), &Value::Null)
    );
    assert!(text(&runs[1]["started"]).parse::<Timestamp>().unwrap() >= resets);
}

#[cfg(unix)]
#[test]
fn at_a_usage_limit_it_waits_until_stopped_or_moves_to_the_engine_that_the_user_chose() {
    let shop = with_three_tickets();
    let claude = shop
        .sandbox
        .install_agent("claude", limited(Timestamp::now() + jiff::SignedDuration::from_hours(3)));
    let pilot = shop.start(&["run", "claude-code", "--autopilot"]);
    wait_until("a pause", || pilot.stderr().contains("Autopilot resumes at"));
    pilot.signal("INT");
    assert_has(&pilot.finish().expect_code(1).stdout, &["Autopilot was turned off."]);

    shop.sandbox.install_agent("codex", json!(["ticket"]));
    shop.sandbox.configure(json!({"autopilot_fallback_engine": "codex"}));
    let result =
        shop.muster(&["run", "claude-code", "--autopilot", "--json"]).expect_success().json();
    assert_eq!(
        (column(&result["runs"], "engine"), claude.calls().len()),
        (vec!["codex".to_owned(); 3], 1)
    );
}

#[test]
fn the_limit_on_agents_at_once_holds_across_processes() {
    let shop = Shop::new();
    let claude = shop.sandbox.install_agent("claude", json!([{"await": "../go"}, "ticket"]));
    let pilots: Vec<_> = (0..4)
        .map(|number| {
            let project = shop.sandbox.workspace(&format!("mill-{number}"));
            let mut command = shop.sandbox.command(&shop.sandbox.binaries().cli);
            Process::start(command.current_dir(project.root()).args([
                "run",
                "claude-code",
                "--autopilot",
            ]))
        })
        .collect();
    wait_until("two agents", || claude.calls().len() >= 2);
    fs::write(shop.sandbox.scan_root().join("go"), "").unwrap();
    pilots.into_iter().for_each(|pilot| drop(pilot.finish().expect_success()));

    let runs = shop.muster(&["runs", "--all", "--json"]).json();
    let time = |run: &Value, key: &str| text(&run[key]).parse::<Timestamp>().unwrap();
    let runs = runs.as_array().unwrap();
    let at_once = |at| {
        runs.iter().filter(|run| (time(run, "started")..time(run, "ended")).contains(&at)).count()
    };
    assert_eq!(
        (runs.len(), runs.iter().map(|run| at_once(time(run, "started"))).max()),
        (8, Some(2))
    );
}

#[test]
fn stopping_its_run_turns_it_off() {
    let shop = with_three_tickets();
    shop.sandbox.install_agent("claude", json!(["hang"]));
    let pilot = shop.start(&["run", "claude-code", "--autopilot", "--json"]);
    shop.muster(&["runs", "stop", text(&shop.latest()["id"])]).expect_success();
    assert_halt(&pilot.finish().expect_code(1).json(), "stopped", &["killed"]);
    assert_eq!(shop.muster(&["inbox", "--json"]).json(), json!([]));
}

#[test]
fn stop_all_also_stops_what_waits_in_another_process() {
    let shop = Shop::new();
    shop.sandbox.configure(json!({"autopilot_parallel": 1}));
    let claude = shop.sandbox.install_agent("claude", json!(["hang"]));
    let first = shop.start(&["run", "claude-code", "--autopilot"]);
    wait_until("an agent", || claude.calls().len() == 1);
    let mill = shop.sandbox.workspace("mill");
    let mut command = shop.sandbox.command(&shop.sandbox.binaries().cli);
    let second = Process::start(command.current_dir(mill.root()).args([
        "run",
        "claude-code",
        "--autopilot",
    ]));
    wait_until("the second to queue", || second.stderr().contains("Autopilot is on"));
    shop.muster(&["runs", "stop", "--all"]).expect_success();
    for pilot in [first, second] {
        assert_has(&pilot.finish().expect_code(1).stdout, &["Autopilot was turned off."]);
    }
    assert_eq!(claude.calls().len(), 1);
}

#[cfg(unix)]
#[test]
fn a_test_that_prints_429_is_no_usage_limit() {
    let shop = Shop::new();
    let flags = [
        "run",
        "generic-cli",
        "echo 'expected status 429, got 200'; exit 1",
        "--autopilot",
        "--json",
    ];
    assert_halt(&shop.muster(&flags).json(), "no_progress", &["failed"; 2]);
}
