use std::fs;

use muster_tests::{Process, wait_until};
use serde_json::json;

use super::{Shop, assert_has, claude_result, text};

#[test]
fn output_streams_while_the_agent_runs_and_each_stream_keeps_to_itself() {
    let shop = Shop::new();
    let script =
        json!([{"out": "Continue? "}, {"err": "a warning\n"}, {"await": "go"}, {"exit": 3}]);
    shop.sandbox.install_agent("worker", script);
    let run = shop.start(&["run", "generic-cli", "worker"]);
    wait_until("an unfinished line", || {
        run.stdout().contains("Continue? ") && run.stderr().contains("a warning")
    });
    assert_eq!(shop.latest()["outcome"], "running");
    fs::write(shop.project.root().join("go"), "").unwrap();

    let finished = run.finish().expect_code(1);
    assert_eq!(finished.stdout, "Continue? ");
    assert_has(&finished.stderr, &["Failed. It exited with code 3: a warning"]);
    let run = shop.latest();
    assert_eq!(
        [&run["engine"], &run["outcome"], &run["exit_code"]],
        [&json!("generic-cli"), &json!("failed"), &json!(3)]
    );
}

#[cfg(unix)]
#[test]
fn invalid_bytes_and_escape_sequences_become_harmless_text() {
    let shop = Shop::new();
    let printed = shop
        .shell(r"printf 'a\377b\033[31mred\033[0m\033]0;title\007\000\037j{}\r\nlast'")
        .expect_success()
        .stdout;
    assert_eq!(printed, "a\u{fffd}bredj{}\nlast");
    assert_has(&shop.transcript(), &[&printed]);
}

#[test]
fn malformed_json_lines_are_kept_and_the_rest_is_understood() {
    let shop = Shop::new();
    let message = json!({"type": "assistant", "message": {"content": [{"type": "text", "text": "All good."}]}});
    let usage = json!({"total_cost_usd": 0.25, "usage": {"input_tokens": 7, "output_tokens": 3}});
    let script = json!([{"out": "{\"type\": \"assis\n[1,\nplain\n"}, {"json": message}, claude_result(usage)]);
    shop.sandbox.install_agent("claude", script);
    let finished = shop.muster(&["run", "claude-code"]).expect_success();
    assert_eq!(finished.stdout.trim_end(), "{\"type\": \"assis\n[1,\nplain\nAll good.");
    assert_has(&finished.stderr, &["Tokens: 7 in, 3 out. Cost: $0.2500."]);
}

#[test]
fn a_flood_and_a_huge_line_are_kept_whole() {
    let shop = Shop::new();
    shop.sandbox.install_agent(
        "worker",
        json!([{"flood": 200_000}, {"repeat": ["x", 5_000_000]}, {"out": "\nthe end\n"}]),
    );
    let lines: String = (1..=200_000).map(|n| format!("line {n}\n")).collect();
    let whole = format!("{lines}{}\nthe end\n", "x".repeat(5_000_000));
    assert!(shop.shell("worker").expect_success().stdout == whole);
    assert!(shop.transcript().contains(&whole));
}

#[cfg(unix)]
#[test]
fn endless_output_stays_within_the_limit_and_can_be_stopped() {
    let shop = Shop::new();
    shop.sandbox.configure(json!({"transcript_limit_mib": 1}));
    shop.sandbox.install_agent(
        "worker",
        json!([{"flood": 600_000}, {"write": ["flooded", ""]}, {"flood": u64::MAX}]),
    );
    let run = shop.start(&["run", "generic-cli", "echo first; worker"]);
    wait_until("a flood", || shop.project.root().join("flooded").exists());
    run.signal("INT");
    run.finish().expect_code(1);

    let transcript = shop.transcript();
    assert!(transcript.len() < 1_100_000, "{}", transcript.len());
    assert_has(&transcript, &["\nfirst\nline 1\n", "bytes were cut here]", "Killed."]);
}

#[cfg(unix)]
#[test]
fn a_reader_that_goes_away_costs_the_run_nothing() {
    let shop = Shop::new();
    shop.sandbox.install_agent("worker", json!([{"flood": 100_000}]));
    let mut piped = shop.sandbox.command("/bin/sh");
    piped.args(["-c", "\"$0\" run generic-cli worker | true"]).arg(&shop.sandbox.binaries().cli);
    Process::start(piped.current_dir(shop.project.root())).finish();
    assert_has(&shop.transcript(), &["line 100000\n", "Done."]);
}

#[test]
fn secrets_are_masked_before_anything_is_stored_or_shown() {
    let shop = Shop::new();
    let secrets = [
        "ghp_abcdefghijklmnop0123",
        "hunter2hunter2",
        "plain-looking-value-77",
        "sk-ant-zyxwvutsrqponmlk9876",
    ];
    let call = json!({"type": "tool_use", "id": "1", "name": "Bash", "input": {"command": format!("curl https://me:{}@host", secrets[1])}});
    let script = json!([
        {"json": {"type": "assistant", "message": {"content": [call]}}},
        {"err": "the key is ghp_abcdefgh"}, {"await": "go"}, {"err": "ijklmnop0123 and plain-looking-value-77\n"},
        claude_result(json!({"is_error": true, "result": format!("{} was refused", secrets[3])})),
    ]);
    shop.sandbox.install_agent("claude", script);
    let mut command = shop.command(&["run", "claude-code", &format!("use {}", secrets[3])]);
    let run = Process::start(command.env("ANTHROPIC_API_KEY", secrets[2]));
    wait_until("the first piece", || run.stderr().contains("the key is"));
    fs::write(shop.project.root().join("go"), "").unwrap();
    let finished = run.finish().expect_code(1);

    let transcript = shop.transcript();
    assert_has(
        &transcript,
        &[
            "[REDACTED:api_key] and [REDACTED:configured_key]",
            "me:[REDACTED:password]@",
            "was masked",
        ],
    );
    assert_has(text(&shop.latest()["reason"]), &["[REDACTED:api_key] was refused"]);
    let files = walkdir::WalkDir::new(shop.sandbox.data_dir())
        .into_iter()
        .filter_map(|file| fs::read(file.ok()?.path()).ok());
    let stored: String = files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect();
    let everything = [stored, transcript, finished.stdout, finished.stderr].concat();
    assert!(secrets.iter().all(|secret| !everything.contains(&secret[4..12])), "{everything}");
}

#[test]
fn a_line_of_stdout_stays_whole_when_stderr_comes_between_its_pieces() {
    let shop = Shop::new();
    let script = json!([{"out": "{\"a\": \"hel"}, {"await": "one"}, {"err": "warn"}, {"await": "two"}, {"out": "lo\"}\n"}, {"err": "ing\n"}]);
    shop.sandbox.install_agent("worker", script);
    let run = shop.start(&["run", "generic-cli", "worker"]);
    for (printed, next) in [("hel", "one"), ("warn", "two")] {
        wait_until(printed, || (run.stdout() + &run.stderr()).contains(printed));
        fs::write(shop.project.root().join(next), "").unwrap();
    }
    let finished = run.finish().expect_success();
    assert_eq!(finished.json(), json!({"a": "hello"}));
    assert_has(&finished.stderr, &["\nwarning\n"]);
}

#[cfg(unix)]
#[test]
fn a_signal_ends_it_though_nobody_reads_its_output() {
    let shop = Shop::new();
    shop.sandbox
        .install_agent("worker", json!([{"flood": 100_000}, {"write": ["flooded", ""]}, "hang"]));
    let mut run = shop
        .command(&["run", "generic-cli", "worker"])
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    wait_until("a flood", || shop.project.root().join("flooded").exists());
    std::process::Command::new("kill").arg(run.id().to_string()).status().unwrap();
    wait_until("it to exit", || run.try_wait().unwrap().is_some());
    assert_eq!(
        (run.wait().unwrap().code(), &shop.latest()["outcome"]),
        (Some(1), &json!("killed"))
    );
}
