//! `muster hook run`, for each event, beside a `muster` that only starts.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

use muster_tests::Sandbox;
use serde_json::json;

use crate::generate;
use crate::timing::{percentile, report};

const ROUNDS: usize = 21;

pub fn each_event(sandbox: &Sandbox) {
    let project = generate::workspace(sandbox.path().join("hooked"), 30, 30_000);
    let inject = ["-C", project.root_str(), "inject", "--project", "--tool", "claude-code"];
    sandbox.muster(&inject).expect_success();
    let (transcript, input) =
        (sandbox.path().join("transcript.jsonl"), sandbox.path().join("event"));
    let reply =
        json!({"message": {"content": "word ".repeat(400), "usage": {"input_tokens": 170_000}}});
    fs::write(&transcript, format!("{reply}\n").repeat(25_000)).unwrap();
    let board = project.read("BOARD.md");

    let muster = |arguments: &[&str]| {
        let mut command = sandbox.command(&sandbox.binaries().cli);
        command.args(arguments);
        command
    };
    // The last of each is what its answer has to hold, so that a hook that gave up is not timed.
    let cases = [
        ("a session's start", "SessionStart", "85% full"),
        ("a prompt", "UserPromptSubmit", ""),
        ("an edit elsewhere", "PostToolUse", ""),
        ("an edit that breaks BOARD", "PostToolUse", "board.needs-dangling"),
    ];
    let (mut times, mut bare) = (cases.map(|_| Vec::new()), Vec::new());
    for round in 0..ROUNDS {
        project.write("BOARD.md", &board);
        for ((_, name, expected), times) in cases.iter().zip(&mut times) {
            if expected.starts_with("board") {
                project.replace("BOARD.md", "needs: T-29", "needs: T-999");
            }
            let event = json!({
                "hook_event_name": name, "session_id": round.to_string(), "cwd": project.root(),
                "transcript_path": transcript, "tool_name": "Edit",
            });
            fs::write(&input, event.to_string()).unwrap();
            let (time, answer) = timed(muster(&["hook", "run"]).stdin(File::open(&input).unwrap()));
            assert!(
                answer.contains(expected) && answer.is_empty() == expected.is_empty(),
                "{answer}"
            );
            times.push(time);
        }
        bare.push(timed(muster(&["--version"]).stdin(Stdio::null())).0);
    }
    let bare = percentile(&mut bare, 50);
    for ((case, ..), mut times) in cases.into_iter().zip(times) {
        let time = percentile(&mut times, 50);
        let result = format!("{time:.1} ms against {bare:.1} ms for `muster --version`");
        report(&format!("muster hook run, {case}"), &result, "under 20 ms", time < 20.0);
    }
}

fn timed(command: &mut Command) -> (f64, String) {
    let start = Instant::now();
    let ended = command.output().unwrap();
    let time = start.elapsed().as_secs_f64() * 1000.0;
    assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    (time, String::from_utf8(ended.stdout).unwrap())
}
