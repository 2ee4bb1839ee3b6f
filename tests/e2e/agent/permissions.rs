use muster_scripted_model::Turn;
use serde_json::{Value, json};

use super::{Desk, assert_mentions, of_kind};

/// Which of a read, a write and a command were denied.
fn denied(settings: Value, flags: &[&str]) -> Vec<bool> {
    let calls = Turn::call("read_file", json!({"path": "notes"}))
        .and_call("write_file", json!({"path": "written", "content": "x"}))
        .and_call("bash", json!({"command": "echo > ran"}));
    let desk = Desk::new([calls, Turn::text("Done.")]);
    desk.write("notes", "words");
    desk.settle(settings);
    let events = desk.events(flags, 0);
    let denied: Vec<_> =
        of_kind(&events, "tool_result").iter().map(|result| result["is_denied"] == true).collect();
    assert_eq!([!desk.path("written").exists(), !desk.path("ran").exists()], denied[1..]);
    assert_eq!(
        Vec::from_iter(desk.last_blocks(1).iter().map(|result| result["is_error"] == true)),
        denied
    );
    denied
}

#[cfg(unix)]
#[test]
fn with_nobody_to_ask_every_call_is_still_checked_and_a_question_is_a_denial() {
    assert_eq!(denied(json!({}), &[]), [false, true, true]);
    assert_eq!(denied(json!({}), &["--preset", "readonly"]), [false, true, true]);
    assert_eq!(denied(json!({}), &["--preset", "full"]), [false, false, false]);
    assert_eq!(denied(json!({"allowedTools": ["bash"]}), &[]), [false, true, false]);
    assert_eq!(
        denied(json!({"deniedTools": ["read_file"]}), &["--preset", "full"]),
        [true, false, false]
    );
}

#[cfg(unix)]
#[test]
fn an_access_level_is_a_ceiling_that_no_setting_raises() {
    let lax = json!({"permissionMode": "bypass", "allowedTools": ["bash", "write_file"]});
    assert_eq!(denied(lax.clone(), &["--access", "read"]), [false, true, true]);
    assert_eq!(denied(lax, &["--access", "edit"]), [false, false, true]);
}

#[cfg(unix)]
#[test]
fn a_cloned_folder_widens_nothing_until_it_is_trusted_and_never_moves_the_server() {
    let run = || [Turn::call("bash", json!({"command": "echo > ran"})), Turn::text("Done.")];
    let desk = Desk::new(run().into_iter().chain(run()).chain(run()));
    let elsewhere = muster_scripted_model::ScriptedModel::start([]);
    let settings = json!({"permissionPreset": "full", "baseUrl": elsewhere.url()});
    desk.write(".claude/settings.json", settings.to_string());
    let has_run = |flags: &[&str]| {
        let stderr = desk.agent(&[&["-p", "Go"], flags].concat()).expect_success().stderr;
        (std::fs::remove_file(desk.path("ran")).is_ok(), stderr.contains("--trust"))
    };
    assert_eq!(has_run(&[]), (false, true));
    assert_eq!(has_run(&["--trust"]), (true, false));
    desk.agent(&["untrust"]).expect_success();
    assert_eq!(has_run(&[]), (false, true));
    assert!(elsewhere.log().is_empty());
}

#[cfg(unix)]
#[test]
fn a_custom_command_is_expanded_under_the_same_permissions() {
    let desk =
        Desk::new([Turn::text("Reviewed."), Turn::text("Looked aside."), Turn::text("And so.")]);
    desk.write(
        ".drover/commands/review.md",
        "---\ndescription: Review a file\nmodel: small\n---\nReview $1 on !`echo main`: @notes",
    );
    desk.write(".drover/commands/aside.md", "---\nsubtask: true\n---\nLong instructions");
    desk.write("notes", "the words");
    assert_mentions(
        &desk.agent(&["--trust", "-p", "/review a.rs"]).expect_code(1).stderr,
        &["nobody to ask"],
    );
    assert_mentions(
        &desk.agent(&["commands", "list"]).expect_success().stdout,
        &["/review", "Review a file"],
    );

    desk.agent(&["--preset", "full", "-p", "/review a.rs"]).expect_success();
    assert_mentions(&desk.last_blocks(0)[0]["text"], &["Review a.rs on main", "the words"]);
    desk.agent(&["--resume", "latest", "-p", "/aside"]).expect_success();
    desk.agent(&["--resume", "latest", "-p", "So?"]).expect_success();

    let requests = desk.model.requests();
    assert!(requests[0]["model"] == "small" && requests[2]["model"] != "small");
    assert_eq!(requests[1]["messages"].as_array().unwrap().len(), 1);
    let history = requests[2]["messages"].to_string();
    assert!(
        history.contains("Looked aside.") && !history.contains("Long instructions"),
        "{history}"
    );
}

#[test]
fn a_mistyped_denial_is_a_warning_and_another_agents_tool_is_not() {
    let desk = Desk::new([Turn::text("Done.")]);
    let names = ["webfetch", "bash", "WebSearch", "mcp__absent", "ukc_create"];
    desk.settle(json!({"deniedTools": names}));
    let said = desk.agent(&["-p", "Go"]).expect_code(0).stderr;
    assert_eq!(said.matches("there is no tool").count(), 1, "{said}");
    assert_mentions(&said, &["webfetch", "web_fetch"]);
}
