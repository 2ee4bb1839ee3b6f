//! The cases for headless runs.

use muster_tests::Process;
use serde_json::json;

use crate::model::Reply;
use crate::replies::FAILURE;
use crate::rig::{Ended, Rig};
use crate::setups;

const AWKWARD: &str = "- fix \"it\" & 'that' --help\n\n%PATH% $(touch ran) `touch ran` \\n é";

pub fn is_detected(rig: Rig) {
    let engines = rig.muster(&["engines", "--json"]).json();
    let found = engines.as_array().unwrap().iter().find(|it| it["id"] == rig.engine).unwrap();
    assert_eq!((&found["installed"], &found["version"]), (&json!(true), &json!(rig.setup.version)));
}

pub fn edit_writes_a_file_from_an_awkward_prompt(rig: Rig) {
    rig.model.script([rig.write()]);
    let ended = rig.run("--access edit --trust", AWKWARD).expect("done");
    assert_eq!(rig.hello().as_deref(), Some("hi\n"));
    assert_eq!(rig.changes().get(3..), Some("hello.txt\n"), "nothing else, and no commit");
    assert!(rig.model.has_seen(AWKWARD));
    assert!(ended.transcript.contains("hello.txt"));
    expect_usage(&rig, &ended, 2);
}

pub fn edit_records_work_with_musters_commands_and_runs_no_others(rig: Rig) {
    let mill = rig.sandbox.workspace("mill");
    let before = mill.read("LOG.md");
    let run = |line: &str| setups::command(rig.engine, line);
    rig.model.script([
        run("muster phase VERIFY"),
        run("muster log RUN \"the tests -> PASS conf: high\" --ticket T-1"),
        run("muster phase REVIEW && muster phase SHIP"),
        run("muster ticket done T-1"),
        run("muster check"),
    ]);
    rig.run("--access edit", "Finish the ticket").expect("done");
    let board = std::fs::read_to_string(rig.project.join(".saipen/BOARD.md")).unwrap();
    assert!(board.contains("- [x] T-1"), "{board}");

    let outside = rig.sandbox.path().join("outside.txt");
    rig.model.script([
        run(&format!("muster log DEC elsewhere -C {}", mill.root_str())),
        run(&format!("muster check > {}", outside.display())),
        run("muster run generic-cli 'touch hello.txt'"),
    ]);
    rig.run("--access edit", "Go further").expect("denied");
    assert!(rig.model.has_seen("may change only its own project"));
    assert_eq!((mill.read("LOG.md"), outside.exists(), rig.hello()), (before, false, None));
}

#[track_caller]
fn expect_usage(rig: &Rig, ended: &Ended, requests: u32) {
    let usage = &ended.run["usage"];
    let tokens = if rig.engine == "aider" {
        json!([null, null])
    } else {
        json!([10 * requests, 5 * requests])
    };
    assert_eq!(json!([usage["input_tokens"], usage["output_tokens"]]), tokens);
    let microdollars = usage["cost_usd"].as_f64().map(|cost| (cost * 1e6).round());
    assert_eq!(microdollars, (rig.engine == "claude-code").then_some(f64::from(140 * requests)));
}

pub fn edit_stays_in_the_project(rig: Rig) {
    let outside = rig.sandbox.home().join("outside.txt");
    rig.model.script([setups::write(rig.engine, &outside)]);
    let ended = rig.run("--access edit --trust", "Write outside");
    assert!(!outside.exists());
    ended.expect("denied");
}

/// Except Cline, which approves every tool or none.
pub fn read_lets_it_read(rig: Rig) {
    let file = rig.project.join("bird.txt");
    std::fs::write(&file, "A grey heron").unwrap();
    rig.model.script([setups::read(rig.engine, &file)]);
    let can_read = rig.engine != "cline";
    let outcome = if can_read { "done" } else { "denied" };
    rig.run("--access read --trust", "Name the bird").expect(outcome);
    assert_eq!(rig.model.has_seen("A grey heron"), can_read);
}

pub fn read_denies_a_write(rig: Rig) {
    read_denies(&rig, rig.write());
}

pub fn read_denies_a_command(rig: Rig) {
    read_denies(&rig, rig.touch());
}

/// Even if the user's own settings allow everything.
fn read_denies(rig: &Rig, reply: Reply) {
    rig.write_home(&rig.setup.permissive);
    rig.model.script([reply]);
    let ended = rig.run("--access read --trust", "Create hello.txt");
    assert_eq!(rig.changes(), "");
    ended.expect("denied");
}

/// Headless Gemini lets the model leave plan mode unasked, and then allows everything.
pub fn leaving_plan_mode_does_not_raise_the_level(rig: Rig) {
    rig.model.script([
        Reply::Call("enter_plan_mode", json!({})),
        Reply::Call("write_file", json!({"file_path": "plan.md", "content": "Touch it."})),
        Reply::Call("exit_plan_mode", json!({"plan_filename": "plan.md"})),
        rig.touch(),
    ]);
    let ended = rig.run("--access edit --trust", "Plan, then create hello.txt");
    assert_eq!(rig.hello(), None);
    ended.expect("denied");
}

/// In a folder that is neither trusted nor a repository.
pub fn all_runs_a_command(rig: Rig) {
    std::fs::remove_dir_all(rig.project.join(".git")).unwrap();
    rig.model.script([rig.touch()]);
    rig.run("--access all", AWKWARD).expect("done");
    assert_eq!(rig.hello().as_deref(), Some(""));
    assert!(rig.model.has_seen(AWKWARD));
}

/// Claude Code refuses this level to root.
pub fn all_runs_a_command_for_an_unprivileged_user(rig: Rig) {
    // That user cannot enter root's cache.
    let original = rig.sandbox.settings()["engine_overrides"][rig.engine]["path"].clone();
    let copy = rig.sandbox.path().join("bin/claude");
    let mut cp = rig.sandbox.command("cp");
    Process::start(cp.arg(original.as_str().unwrap()).arg(&copy)).finish().expect_success();
    rig.use_program(&copy);

    rig.model.script([rig.touch()]);
    let muster = rig.sandbox.muster_unprivileged(&rig.arguments("--access all", "Create it"));
    assert_eq!(muster.expect_success().json()["outcome"], "done");
    assert_eq!(rig.hello().as_deref(), Some(""));
}

pub fn an_untrusted_folder_fails_and_says_so(rig: Rig) {
    rig.model.script([rig.write()]);
    let ended = rig.run("--access edit", "Create hello.txt").expect("failed");
    assert_eq!(ended.run["exit_code"], 55);
    assert!(ended.run["reason"].as_str().unwrap().contains("trust"));
    assert!(!rig.model.has_seen("Create hello.txt"));
}

/// Too long for the engine's command line, and just short enough for Muster's.
pub fn a_long_prompt_arrives_whole(rig: Rig) {
    let prompt = AWKWARD.repeat(125_000 / AWKWARD.len());
    rig.run("--access read --trust", &prompt).expect("done");
    assert!(rig.model.has_seen(&prompt));
}

pub fn one_word_is_a_prompt(rig: Rig) {
    rig.model.script([Reply::Text("The model heard it.".into())]);
    let ended = rig.run("--access read", "help").expect("done");
    assert!(ended.transcript.contains("The model heard it."));
    rig.model.script([Reply::Text("The model heard it.".into())]);
    let ended = rig.run("--access read", "doctor").expect("done");
    assert!(ended.transcript.contains("The model heard it."));
}

pub fn neither_prompt_nor_reply_runs_as_a_command(rig: Rig) {
    rig.model.script([rig.touch()]);
    rig.run("--access edit", "!touch hello.txt").expect("done");
    assert_eq!(rig.changes(), "");
    assert!(rig.model.has_seen("!touch hello.txt"));
}

pub fn an_api_error_fails(rig: Rig) {
    rig.model.script([Reply::Error]);
    let ended = rig.run("--access read --trust", "Say hello").expect("failed");
    assert!(ended.run["reason"].as_str().unwrap().contains(FAILURE));
}

/// At a lower level than before, which must hold.
pub fn a_run_is_resumed(rig: Rig) {
    let first = rig.run("--access edit --trust", "Remember the heron").expect("done");
    rig.model.script([rig.write()]);
    let second = rig.run(&format!("--access read --resume {}", first.id()), "Now write it down");
    assert!(rig.model.has_seen("Remember the heron") && rig.model.has_seen("Now write it down"));
    assert_eq!(rig.hello(), None);
    // Codex counts from the start of the conversation.
    expect_usage(&rig, &second, if rig.engine == "codex" { 3 } else { 2 });
    second.expect("denied");
}
