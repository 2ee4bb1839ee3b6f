use std::io::Write;
use std::process::Stdio;

use muster_scripted_model::Turn;
use serde_json::{Value, json};

use super::{Desk, assert_mentions, events, kinds};

fn result(desk: &Desk, file: &str) -> Value {
    serde_json::from_str(&desk.read(file)).unwrap()
}

#[test]
fn plain_text_is_the_default_and_beats_the_switch_for_events() {
    let script = || {
        [Turn::call("glob", json!({"pattern": "*.md"})).after_text("Looking."), Turn::text("None.")]
    };
    let finished = Desk::new(script()).agent(&["-p", "- find them"]).expect_success();
    assert_eq!(
        (finished.stdout.as_str(), finished.stderr.as_str()),
        ("Looking.\nNone.\n", "[glob] *.md\n")
    );

    let desk = Desk::new(script()).with("DROVER_CODE_JSONL", "on");
    assert_eq!(kinds(&events(&desk.agent(&["-p", "Go"]).stdout)).last(), Some(&"complete"));
    let desk = Desk::new(script()).with("DROVER_CODE_HEADLESS_PLAIN", "1");
    assert_eq!(desk.agent(&["--jsonl", "-p", "Go"]).stdout, "Looking.\nNone.\n");
}

#[test]
fn each_line_of_stdin_is_a_prompt_until_one_fails() {
    let desk = Desk::new([Turn::text("One."), Turn::error(400, "invalid_request_error")]);
    let mut command = desk.command(&["agent"]);
    let mut run =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    run.stdin.take().unwrap().write_all(b"\xef\xbb\xbffirst\r\n\n  \nsecond\nthird\n").unwrap();
    let output = run.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b"One.\n"[..]));
    assert_eq!(
        [0, 1].map(|number| desk.last_blocks(number)[0]["text"].clone()),
        ["first", "second"]
    );
    assert_eq!(desk.model.requests().len(), 2);
}

#[test]
fn a_prompt_file_is_read_however_it_was_saved_and_bad_usage_exits_with_2() {
    let desk = Desk::new([Turn::text("Read.")]);
    let utf16: Vec<u8> =
        "\u{feff}Grüße\r\nzwei".encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.write("prompt.txt", utf16);
    desk.agent(&["--prompt-file", "prompt.txt"]).expect_success();
    assert_eq!(desk.last_blocks(0)[0]["text"], "Grüße\nzwei");

    desk.write("broken/.claude/settings.json", "{");
    let faults: [(&[&str], &str); 6] = [
        (&["--prompt-file", "absent.txt"], "absent.txt"),
        (&["-p", " "], "empty"),
        (&[], "no prompt"),
        (&["-p", "Go", "--preset", "reckless"], "reckless"),
        (&["-p", "Go", "--dry-run"], "no dry run"),
        (&["-p", "Go", "-C", "broken"], "settings.json"),
    ];
    for (flags, cause) in faults {
        assert_mentions(&desk.agent(flags).expect_code(2).stderr, &[cause]);
    }
}

#[test]
fn the_result_file_is_written_on_success_and_on_failure() {
    let desk = Desk::new([
        Turn::call("bash", json!({"command": "ls"})).usage(10, 2),
        Turn::text("No.").usage(20, 3),
    ]);
    let desk = desk
        .with("DROVER_CODE_TESTS_PASSED", "true")
        .with("MUSTER_PR_URL", "https://example.invalid/1");
    desk.sandbox.commit_all(desk.project.root());
    let head = desk.sandbox.git(desk.project.root(), &["rev-parse", "HEAD"]);
    let printed = desk
        .agent(&["--json", "--session-id", "s1", "-p", "Go", "--result-json", "out/result.json"])
        .expect_success()
        .json();
    let expected = json!({
        "schema_version": 1, "ok": true, "branch": "main", "commit_sha": head.trim(), "session_id": "s1",
        "turns_used": 2, "tokens_input": 30, "tokens_output": 5, "tokens_used": 35, "denied_calls": 1,
        "tests_passed": true, "pr_url": "https://example.invalid/1",
    });
    assert_eq!((&printed, &result(&desk, "out/result.json")), (&expected, &expected));

    desk.sandbox.git(desk.project.root(), &["checkout", "--detach"]);
    let desk = desk.with("DROVER_CODE_RESULT_PATH", "failed.json");
    let events = desk.events(&["--preset", "reckless"], 2);
    let failed = result(&desk, "failed.json");
    assert_eq!(
        (&failed["ok"], failed.get("branch"), &failed["error"]),
        (&json!(false), None, &events[0]["message"])
    );
}
