//! Dream memory, from one run of the program to the next.

use std::fs;

use muster_scripted_model::{Gate, ScriptedModel, Turn};
use serde_json::{Value, json};

use super::{Desk, assert_mentions};

const STORE: &str = ".claude/memory.json";
const TOKEN: &str = concat!("ghp_", "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8");

/// Answers any prompt with "Done", and summarises a session by its first prompt.
pub fn summarising_model() -> ScriptedModel {
    ScriptedModel::answering(|request| {
        let text = request["messages"][0]["content"][0]["text"].as_str().unwrap();
        match text.strip_prefix("<transcript>\nUser: ").and_then(|rest| rest.lines().next()) {
            Some(prompt) => Turn::text(format!("- About {prompt}")),
            None => Turn::text("Done"),
        }
    })
}

fn remembering(model: ScriptedModel) -> Desk {
    let desk = Desk::with_model(model);
    desk.settle(json!({"dreamEnabled": true}));
    desk
}

/// Gives stderr.
#[track_caller]
fn run(desk: &Desk, prompt: &str) -> String {
    desk.agent(&["--trust", "-p", prompt]).expect_success().stderr
}

fn entries(desk: &Desk) -> Vec<Value> {
    serde_json::from_str(&desk.read(STORE)).unwrap()
}

fn planted(count: u32) -> String {
    let entry = |day| {
        json!({"id": format!("{day}"), "timestamp": format!("2025-01-{day:02}T00:00:00Z"),
            "tags": null, "content": format!("- Note {day}."), "session_id": "s"})
    };
    (1..=count).map(entry).collect::<Value>().to_string()
}

fn system(desk: &Desk, request: usize) -> String {
    desk.model.requests()[request]["system"].to_string()
}

#[test]
fn a_session_is_summarised_before_exit_and_recalled_by_the_next() {
    let desk = remembering(summarising_model());
    let events = desk.agent(&["--trust", "--jsonl", "-p", "src/cart.rs"]).expect_success().stdout;
    let [entry] = &entries(&desk)[..] else { panic!("not one entry") };
    assert_eq!(
        (&entry["content"], &entry["tags"]),
        (&json!("- About src/cart.rs"), &json!(["src/cart.rs"]))
    );
    assert_eq!(entry["session_id"], super::events(&events).last().unwrap()["session_id"]);
    let asked = &desk.model.requests()[1];
    assert!(!asked.to_string().contains("muster-hook"), "hook messages are not remembered");
    assert_eq!((&asked["max_tokens"], &asked["tools"]), (&json!(512), &Value::Null));

    run(&desk, "more");
    assert!(!system(&desk, 0).contains("# Memory"));
    assert_mentions(&system(&desk, 2), &["# Memory", "- About src/cart.rs"]);
}

#[test]
fn a_resumed_session_keeps_its_system_prompt() {
    let desk = remembering(summarising_model());
    run(&desk, "one");
    desk.agent(&["--resume", "latest", "-p", "two"]).expect_success();
    assert_eq!(system(&desk, 2), system(&desk, 0));
}

#[test]
fn memory_is_off_unless_asked_for_and_trusted() {
    for (settings, flags) in [(json!({}), &["--trust"][..]), (json!({"dreamEnabled": true}), &[])] {
        let desk = Desk::new([Turn::text("Done")]).with("MUSTER_DREAM_MAX_ENTRIES", 1);
        desk.settle(settings);
        desk.write(STORE, planted(2));
        desk.agent(&[flags, &["-p", "Go"]].concat()).expect_success();
        assert!(!system(&desk, 0).contains("Note 2"));
        assert_eq!(desk.read(STORE), planted(2));
        assert_eq!(fs::read_dir(desk.path(".claude")).unwrap().count(), 1);
    }
}

#[test]
fn sessions_that_end_together_are_all_remembered() {
    let gate = Gate::new();
    let held = gate.clone();
    let desk =
        remembering(ScriptedModel::answering(move |request| match request["max_tokens"] == 512 {
            true => Turn::text("- A note").held(&held),
            false => Turn::text("Done"),
        }));
    let sessions: Vec<_> = (0..5).map(|_| desk.start(&["--trust", "-p", "Go"])).collect();
    muster_tests::wait_until("every summary to be asked for", || desk.model.requests().len() == 10);
    gate.open();
    sessions.into_iter().for_each(|session| drop(session.finish().expect_success()));
    assert_eq!(entries(&desk).len(), 5);
}

#[test]
fn secrets_are_neither_sent_for_summary_nor_stored() {
    let summary = format!("- Used {TOKEN} and {}", ScriptedModel::KEY);
    let desk = remembering(ScriptedModel::start([Turn::text("Done"), Turn::text(summary)]));
    run(&desk, &format!("Push with {TOKEN}"));
    assert_mentions(&desk.model.requests()[1], &["Push with [REDACTED:api_key]"]);
    assert_eq!(
        entries(&desk)[0]["content"],
        "- Used [REDACTED:api_key] and [REDACTED:configured_key]"
    );
}

#[test]
fn sqlite_imports_recalls_five_and_keeps_to_its_cap() {
    let desk = remembering(summarising_model())
        .with("DROVER_CODE_DREAM_BACKEND", "sqlite")
        .with("DROVER_CODE_DREAM_MAX_ENTRIES", 6);
    desk.write(STORE, planted(8));
    run(&desk, "apples");
    assert!(system(&desk, 0).contains("Note 4.") && !system(&desk, 0).contains("Note 3."));
    assert_eq!(desk.read(".claude/memory.json.imported"), planted(8));
    let database = rusqlite::Connection::open(desk.path(".claude/memory.db")).unwrap();
    let all =
        "SELECT group_concat(content, ' ' ORDER BY ts) FROM dream_entries INDEXED BY idx_dream_ts";
    let kept: String = database.query_row(all, [], |row| row.get(0)).unwrap();
    assert_eq!(kept, "- Note 4. - Note 5. - Note 6. - Note 7. - Note 8. - About apples");
}

#[test]
fn a_corrupt_store_is_reported_left_alone_and_stops_nothing() {
    let desk = remembering(ScriptedModel::start([Turn::text("Done")]));
    desk.write(STORE, "[{\"id\":");
    assert_mentions(&run(&desk, "Go"), &["memory.json", "left as it is"]);
    assert_eq!(desk.read(STORE), "[{\"id\":");
}

#[cfg(unix)]
#[test]
fn a_folder_that_links_out_of_the_project_is_refused() {
    let desk = remembering(ScriptedModel::start([Turn::text("Done")]));
    let outside = desk.sandbox.path().join("outside");
    fs::create_dir(&outside).unwrap();
    fs::write(outside.join("memory.json"), planted(1)).unwrap();
    std::os::unix::fs::symlink(&outside, desk.path(".claude")).unwrap();
    assert_mentions(&run(&desk, "Go"), &[".claude is a link that leads out of the project"]);
    assert!(!system(&desk, 0).contains("Note 1"));
    assert_eq!(fs::read_dir(&outside).unwrap().count(), 1);
}

#[test]
fn a_failed_summary_is_a_warning() {
    let refusal = Turn::error(400, "invalid_request_error").with_message("No credit left");
    let desk = remembering(ScriptedModel::start([Turn::text("Done"), refusal]));
    assert_mentions(&run(&desk, "Go"), &["not saved to memory", "No credit left"]);
    assert!(!desk.path(STORE).exists());
}

/// Opens and closes the agent without a session, by giving it no prompt.
fn restart(desk: &Desk) {
    desk.agent(&["--headless"]).expect_code(2);
}

#[test]
fn a_batch_survives_restarts_and_is_remembered_once() {
    let gate = Gate::new();
    let script = [Turn::text("Done"), Turn::text("- From a batch").held(&gate)];
    let desk = remembering(ScriptedModel::start(script)).with("MUSTER_DREAM_BATCH", 1);
    run(&desk, "Go");
    restart(&desk);
    assert!(!desk.path(STORE).exists());

    gate.open();
    restart(&desk);
    restart(&desk);
    let [entry] = &entries(&desk)[..] else { panic!("not one entry") };
    assert_eq!(entry["content"], "- From a batch");
    let paths: Vec<_> = desk.model.log().into_iter().map(|request| request.path).collect();
    let batch = ["", "/msgbatch_1", "/msgbatch_1", "/msgbatch_1/results"];
    assert_eq!(paths[1..], batch.map(|end| format!("/v1/messages/batches{end}")));
}

#[test]
fn an_expired_batch_is_made_up_for() {
    let script = [Turn::text("Done"), Turn::error(400, "expired"), Turn::text("- Asked directly")];
    let desk = remembering(ScriptedModel::start(script)).with("MUSTER_DREAM_BATCH", 1);
    run(&desk, "Go");
    restart(&desk);
    assert_eq!(entries(&desk)[0]["content"], "- Asked directly");
}

#[cfg(unix)]
#[test]
fn a_session_that_is_killed_while_it_is_summarised_is_remembered_by_the_next() {
    let gate = Gate::new();
    let script = [Turn::text("Done"), Turn::text("- Lost").held(&gate), Turn::text("- Caught up")];
    let desk = remembering(ScriptedModel::start(script));
    let running = desk.start(&["--trust", "-p", "Go"]);
    gate.wait_until_reached();
    restart(&desk);
    assert_eq!(desk.model.requests().len(), 2, "a live session's summary is its own affair");

    running.signal("KILL");
    running.finish();
    restart(&desk);
    let [entry] = &entries(&desk)[..] else { panic!("not one entry") };
    assert_eq!(entry["content"], "- Caught up");
}
