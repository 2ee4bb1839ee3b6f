use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use muster_scripted_model::{Gate, Turn};
use muster_tests::{is_alive, wait_for};
use serde_json::json;

use super::{Desk, assert_mentions};

fn session_file(desk: &Desk) -> PathBuf {
    fs::read_dir(desk.sandbox.data_dir().join("agent/sessions"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path()
}

#[test]
fn a_resumed_session_keeps_its_prompt_tools_and_thinking() {
    let desk = Desk::new([Turn::text("One.").after_thinking("Counting."), Turn::text("Two.")]);
    desk.write("CLAUDE.md", "As it was.");
    let id = desk.events(&[], 0).pop().unwrap()["session_id"].as_str().unwrap().to_owned();
    // The server would refuse the signature if either reached the second request.
    desk.write("CLAUDE.md", "Changed since.");
    desk.settle(json!({"deniedTools": ["bash"]}));
    assert_eq!(desk.agent(&["--resume", &id, "-p", "Next"]).expect_success().stdout, "Two.\n");
    assert_mentions(
        &desk.model.requests()[1]["messages"],
        &["Counting.", "signature", "One.", "Next"],
    );
}

#[test]
fn a_session_is_deleted_only_when_it_is_old_closed_and_not_among_the_newest() {
    let desk = Desk::new([Turn::text("One."), Turn::text("Two.")]);
    let folder = desk.sandbox.data_dir().join("agent/sessions");
    fs::create_dir_all(&folder).unwrap();
    let aged = |name: &str, days: u64| {
        let file = fs::File::create(folder.join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(24 * days)).unwrap();
        file
    };
    let open = aged("open.jsonl", 400);
    open.lock().unwrap();
    aged("notes.txt", 400);
    aged("old.jsonl", 91);
    aged("recent.jsonl", 89);
    let left = || {
        ["open.jsonl", "notes.txt", "old.jsonl", "recent.jsonl"]
            .map(|name| folder.join(name).exists())
    };
    desk.events(&[], 0);
    assert_eq!(left(), [true; 4]);
    (0..500).for_each(|number| drop(aged(&format!("{number}.jsonl"), 1)));
    desk.events(&[], 0);
    assert_eq!(left(), [true, true, false, true]);
}

#[test]
fn a_session_whose_secrets_were_masked_on_disk_still_resumes() {
    let thought = Turn::call("read_file", json!({"path": "env"})).after_thinking("Look.");
    let desk = Desk::new([
        thought,
        Turn::text("Seen.").after_thinking("Hm."),
        Turn::text("Yes.").after_thinking("So."),
        Turn::text("Still."),
    ]);
    desk.write("env", "PASSWORD=hunter2hunter2");
    desk.events(&[], 0);
    desk.events(&["--resume", "latest"], 0);
    desk.events(&["--resume", "latest"], 0);
    assert!(!fs::read_to_string(session_file(&desk)).unwrap().contains("hunter2"));
    assert_mentions(
        &desk.model.requests()[3]["messages"],
        &["[REDACTED:password]", "Seen.", "So.", "Yes."],
    );
}

#[cfg(unix)]
#[test]
fn a_call_left_open_by_a_cancel_or_a_crash_is_answered_and_its_processes_end() {
    for (signal, told) in [("INT", "Not run"), ("KILL", "may or may not have run")] {
        let command = "/bin/sleep 600 & echo $! > child; wait";
        let calls = Turn::call("bash", json!({"command": command}))
            .and_call("write_file", json!({"path": "made", "content": ""}));
        let desk = Desk::new([calls, Turn::text("Going on.")]);
        let run = desk.start(&["--preset", "full", "-p", "Go"]);
        let child: u32 = wait_for("the command", || {
            fs::read_to_string(desk.path("child")).ok()?.trim().parse().ok()
        });
        assert_mentions(
            &desk.agent(&["--resume", "latest", "-p", "Me too"]).expect_code(2).stderr,
            &["another agent is using it"],
        );
        run.signal(signal);
        run.finish();
        if signal == "KILL" {
            // Nothing supervises a bare `muster agent`, so this is the test's own to end.
            std::process::Command::new("kill").arg(child.to_string()).status().unwrap();
            let mut torn = fs::read(session_file(&desk)).unwrap();
            torn.extend(br#"{"message":{"role":"us"#);
            fs::write(session_file(&desk), torn).unwrap();
        } else {
            assert!(!is_alive(child));
        }

        desk.agent(&["--resume", "latest", "-p", "Go on"]).expect_success();
        let blocks = desk.last_blocks(1);
        assert_eq!(
            Vec::from_iter(blocks.iter().take(3).map(|block| &block["type"])),
            ["tool_result", "tool_result", "text"]
        );
        assert_mentions(&blocks[1]["content"], &[told]);
        assert!(!desk.path("made").exists());
    }
}

#[cfg(unix)]
#[test]
fn cancelling_in_the_middle_of_a_reply_keeps_none_of_it() {
    let gate = Gate::new();
    let desk = Desk::new([Turn::text("Half a th").held(&gate), Turn::text("Whole.")]);
    let run = desk.start(&["-p", "First"]);
    gate.wait_until_reached();
    run.signal("TERM");
    run.finish().expect_code(1);
    desk.agent(&["--resume", "latest", "-p", "Second"]).expect_success();
    assert_eq!(
        Vec::from_iter(desk.last_blocks(1).iter().map(|block| &block["text"])),
        ["First", "[This request was stopped. Go on with it only if you are asked to.]", "Second"]
    );
}

#[test]
fn a_session_that_cannot_be_resumed_says_why_and_is_left_alone() {
    let desk = Desk::new([Turn::text("One.")]);
    let refusal = |id: &str| desk.agent(&["--resume", id, "-p", "Go"]).expect_code(2).stderr;
    assert_mentions(&refusal("latest"), &["no session in"]);
    assert_mentions(&refusal("../config"), &["is not a session's id"]);
    desk.agent(&["--session-id", "mine", "-p", "Go"]).expect_success();
    assert_mentions(&refusal("yours"), &["no session with the id yours"]);
    let elsewhere = desk.sandbox.workspace("mill");
    assert_mentions(
        &desk
            .agent(&["-C", elsewhere.root_str(), "--resume", "mine", "-p", "Go"])
            .expect_code(2)
            .stderr,
        &["belongs to"],
    );

    let whole = fs::read_to_string(session_file(&desk)).unwrap();
    for (spoilt, cause) in [
        (whole.replace("\"assistant\"", "7"), "damaged at line 4"),
        (whole.replacen(":1}", ":2}", 1), "later Muster"),
    ] {
        fs::write(session_file(&desk), &spoilt).unwrap();
        assert_mentions(&refusal("mine"), &[cause]);
        assert_eq!(fs::read_to_string(session_file(&desk)).unwrap(), spoilt);
    }
}
