//! Opens a copy of a release's files, and compares all that they hold with what that release saw.
//!
//! Nothing here depends on the clock or on Muster's wording. A reading that is added for a later
//! release's file has to pass over the releases that lack it.

use std::fs;
use std::path::Path;

use muster_app::agents::Span;
use serde_json::{Value, json};

use super::recording::NOTE;
use super::stage::Stage;
use super::{releases, settings};
use crate::agent::assert_mentions;
use crate::app::Running;
use crate::webhook::on_issue;

#[test]
fn the_files_of_every_release_open_with_all_that_they_held() {
    for release in releases() {
        let recorded = serde_json::from_slice(&fs::read(release.join("contents.json")).unwrap());
        assert_kept(&recorded.unwrap(), &contents(&release), &format!("{release:?}"));
    }
}

/// Objects may have gained fields.
#[track_caller]
fn assert_kept(recorded: &Value, now: &Value, place: &str) {
    match (recorded, now) {
        (Value::Object(fields), Value::Object(_)) => {
            for (key, value) in fields {
                let found = now.get(key).unwrap_or_else(|| panic!("{place}.{key} is gone"));
                assert_kept(value, found, &format!("{place}.{key}"));
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                assert_kept(old, new, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(now, recorded, "{place}"),
    }
}

pub fn contents(release: &Path) -> Value {
    let stage = &Stage::with_files_of(release);
    let runs = stage.run("shop", &["runs"]).expect_success();
    assert_eq!(runs.stderr, "", "the history was not opened as it is");
    let runs = runs.json();
    json!({
        "settings": settings::read(stage),
        "transcripts": transcripts(stage, &runs),
        "runs": rebuilt_alike(stage, &runs),
        "returned": returned(stage, &runs),
        "agent": agent(stage, &runs),
        "kept_work": kept_work(stage),
        "servers": servers(stage),
        "context": context(stage),
        "undone": protocol_files_after(stage, "rough", &["fix", "--undo"]),
        "recovered": protocol_files_after(stage, "torn", &["recover"]),
        "window": window(stage),
    })
}

fn each(items: &Value) -> impl Iterator<Item = &Value> {
    items.as_array().unwrap().iter()
}

pub fn id_where(items: &Value, is_it: impl Fn(&Value) -> bool) -> &str {
    each(items).find(|item| is_it(item)).unwrap()["id"].as_str().unwrap()
}

fn transcripts(stage: &Stage, runs: &Value) -> Value {
    let (app, mut shown) = (Running::open(&stage.sandbox).app, String::new());
    let entries = each(runs).map(|run| {
        let id = run["id"].as_str().unwrap();
        shown += stage.ask("shop", &["runs", "show", id])["transcript"].as_str().unwrap();
        let page = app.transcript_page(id, Span::From { at: 0, count: 1000 }).unwrap();
        page.entries.iter().map(|entry| json!(entry.content)).collect::<Value>()
    });
    let entries = entries.collect();
    assert_mentions(&shown, &["says Привет.\nIt is dry.", "Green paint", "No paint", "220 °C"]);
    entries
}

/// The runs' own copies of their rows say what the database does.
fn rebuilt_alike(stage: &Stage, runs: &Value) -> Value {
    let before = stage.ask("shop", &["runs"]);
    fs::remove_file(stage.path("data/runs.sqlite")).unwrap();
    let without_seen = |mut runs: Value| {
        runs.as_array_mut().unwrap().iter_mut().for_each(|run| drop(run["seen"].take()));
        runs
    };
    assert_eq!(without_seen(stage.ask("shop", &["runs"])), without_seen(before));
    runs.clone()
}

fn returned(stage: &Stage, runs: &Value) -> Value {
    let before = stage.read("projects/shop/door.txt");
    stage.ask("shop", &["runs", "apply", id_where(runs, |run| run["worker"].is_string())]);
    json!([before, stage.read("projects/shop/door.txt")])
}

fn agent(stage: &Stage, runs: &Value) -> Value {
    let id = id_where(runs, |run| run["engine"] == "muster");
    stage.ask("shop", &["agent", "-p", "What do you recall?"]);
    assert_mentions(&stage.model.requests()[0]["system"], &["The oven runs hot."]);
    let asked = stage.model.requests().len();
    stage.ask("shop", &["run", "muster", "And now?", "--resume", id]);
    let mut session = stage.model.requests()[asked]["messages"].as_array().unwrap().clone();
    assert_mentions(&session.pop().unwrap(), &["And now?"]);
    for block in session.iter_mut().flat_map(|it| it["content"].as_array_mut().unwrap()) {
        block.as_object_mut().unwrap().remove("cache_control");
    }
    assert_mentions(&stage.ask("shop", &["agent", "approvals"]), &["echo 220"]);
    json!({
        "session": session,
        "commands_of_a_trusted_folder": stage.ask("shop", &["agent", "commands", "list"]),
    })
}

fn kept_work(stage: &Stage) -> Value {
    let listed = stage.ask("crew", &["worktrees"]);
    stage.ask("crew", &["worktrees", "merge", id_where(&listed, |_| true)]);
    json!({"listed": listed, "merged": stage.read("projects/crew/menu.txt")})
}

fn servers(stage: &Stage) -> Value {
    let mut instances = stage.ask("", &["instances"]);
    instances[0].as_object_mut().unwrap().remove("age");
    let (server, _github) = stage.webhook();
    let outcomes = [100, 101].map(|id| server.mention(&on_issue(7, id, "@muster again")));
    server.kill();
    // Taking the new job has made it write back what it had read.
    let saved = stage.read("webhook/.muster-webhook/jobs.json");
    let job = serde_json::from_str::<Value>(&saved).unwrap()["jobs"][0].take();
    json!({"instances": instances, "old_and_new_mention": outcomes, "job": job})
}

fn context(stage: &Stage) -> Value {
    let hears_the_note = ["told", "new"].map(|session| stage.hook_message(session).contains(NOTE));
    stage.ask("shop", &["inject", "--project", "--tool", "gemini", "--no-sync"]);
    assert_mentions(&stage.read("projects/shop/GEMINI.md"), &["Weigh twice.\nFlour is up."]);
    stage.ask("shop", &["inject", "--project", "--uninstall"]);
    stage.ask("shop", &["hook", "uninstall"]);
    let restored = ["AGENTS.md", ".cursor/rules/muster.mdc", ".claude/settings.json"];
    let restored = restored.map(|name| stage.read(&format!("projects/shop/{name}")));
    json!({"old_and_new_session_hear_the_note": hears_the_note, "restored": restored})
}

fn protocol_files_after(stage: &Stage, project: &str, arguments: &[&str]) -> Value {
    let code = stage.ask(project, arguments)["code"].take();
    let read = |name| stage.read(&format!("projects/{project}/.saipen/{name}.md"));
    json!({"code": code, "files": (["STATE", "BOARD", "LOG"].map(read))})
}

fn window(stage: &Stage) -> Value {
    let (running, shop) = (Running::start(&stage.sandbox), stage.path("projects/shop"));
    running.wait_for_names(&["rough", "shop", "torn"]);
    let app = &running.app;
    let versions = app.discarded_versions(&shop, "notes.md");
    json!({
        "unsaved": [app.unsaved_files(), app.unsaved_edit(&shop, "notes.md").unwrap()],
        "discarded": [versions, app.discarded_text(&shop, "notes.md", &versions[0].id).unwrap()],
        "themes": app.themes().into_iter().filter(|theme| theme.is_own).collect::<Vec<_>>(),
        "notices": app.notices(),
    })
}
