//! Has this release's programs write one of each stored file.

use std::fs;

use muster_app::files::FileEdit;
use muster_scripted_model::Turn;
use muster_tests::{Binaries, HttpStandIn, Process, Reply, crew_model, wait_for, wait_until};
use serde_json::{Value, json};

use super::help::Help;
use super::stage::{FOLDER, Stage, files_in};
use super::{as_lines, in_tests, reading, settings, shapes, this_release};
use crate::agent::unikraft::cloud::{self, Cloud};
use crate::app::Running;
use crate::webhook::on_issue;
use crate::worker::{self, Machine};

pub const NOTE: &str = "Start with the café's sign";

#[test]
#[ignore = "run once for each release"]
fn record_this_release() {
    let (release, built) = (this_release(), Binaries::for_tests());
    assert!(!release.exists(), "{release:?} is a promise, and is never recorded again");
    // A run notes its program's path, which is not to be this machine's.
    let stage = Stage::empty(Binaries::in_folder(&std::path::Path::new(FOLDER).join("bin")));
    fs::copy(&built.cli, &stage.sandbox.binaries().cli).unwrap();
    stage.sandbox.workspace("shop");
    let parts = [
        settings::record,
        engines,
        built_in_agent,
        kept_work,
        servers,
        context,
        repair,
        journal,
        window,
    ];
    parts.iter().for_each(|part| part(&stage));
    stage.save_files_in(&release);
    drop(stage);

    let local = [in_tests(""), built.cli.with_file_name("")].map(|it| it.display().to_string());
    for (name, bytes) in files_in(&release) {
        let text = String::from_utf8_lossy(&bytes);
        assert!(!local.iter().any(|path| text.contains(path)), "{name} holds a local path");
    }
    let save = |name, text: String| fs::write(release.join(name), text).unwrap();
    save("contents.json", format!("{:#}\n", reading::contents(&release)));
    save("commands.txt", as_lines(&Help::of_both_programs().offers));
    save("json.txt", as_lines(&shapes::fields()));
}

fn engines(stage: &Stage) {
    let said =
        |block: Value| json!({"json": {"type": "assistant", "message": {"content": [block]}}});
    let headless = json!([
        said(json!({"type": "thinking", "thinking": "The sign comes first."})),
        said(json!({"type": "tool_use", "id": "1", "name": "Bash", "input": {"command": "ls"}})),
        {"json": {"type": "user", "message": {"content": [
            {"type": "tool_result", "tool_use_id": "1", "content": "sign.txt"}]}}},
        said(json!({"type": "text", "text": "The sign says Привет.\nIt is dry."})),
        {"json": {"type": "result", "subtype": "success", "is_error": false, "result": "",
            "session_id": "s-1", "total_cost_usd": 0.25, "usage": {"input_tokens": 70, "output_tokens": 9}}},
    ]);
    let terminal = json!([{"out": "\u{1b}[32mGreen paint\u{1b}[0m\nA line with no end"}]);
    stage.sandbox.install_agent_with_runs("claude", &[headless, terminal]);
    stage.ask("shop", &["run", "claude-code", "Read the sign"]);
    stage.ask("shop", &["run", "claude-code", "Paint it", "--mode", "terminal"]);
    stage.run("shop", &["run", "generic-cli", "echo No paint >&2; exit 3"]).expect_code(1);

    stage.write("projects/shop/door.txt", "blue\n");
    let machine = Machine::start();
    let sent = ["run", "generic-cli", "echo green >door.txt", "--worker", &machine.url];
    let mut command = stage.command("shop", &sent);
    Process::start(command.env("MUSTER_WORKER_TOKEN", worker::TOKEN)).finish().expect_success();
}

/// A session, an approval, trust and memory.
fn built_in_agent(stage: &Stage) {
    stage.write(
        "projects/shop/.claude/settings.json",
        "{ \"dreamEnabled\" : true,\r\n\"hooks\": {} }",
    );
    stage.write("projects/shop/.drover/commands/bake.md", "Bake $1.\n");
    stage.model.push(Turn::call("bash", json!({"command": "echo 220"})).after_text("Looking."));
    stage.model.push(Turn::text("It is at 220 °C.").usage(30, 4));
    let launch = ["run", "muster", "How hot is the oven?", "--mode", "acp", "--trust"];
    let run = Process::start(&mut stage.command("shop", &launch));
    let id = wait_for("the question", || {
        let latest = stage.ask("shop", &["runs"])[0].take();
        latest["questions"].get(0).map(|_| latest["id"].as_str().unwrap().to_owned())
    });
    stage.ask("shop", &["runs", "answer", &id, "always"]);
    run.finish().expect_success();
    wait_until("the memory", || stage.path("projects/shop/.claude/memory.json").exists());
}

fn kept_work(stage: &Stage) {
    stage.write("projects/crew/menu.txt", "soup\n");
    stage.sandbox.commit_all(&stage.path("projects/crew"));
    let write = Turn::call("write_file", json!({"path": "menu.txt", "content": "stew\n"}));
    let fault = Turn::error(400, "invalid_request_error").with_message("The oven is on fire");
    let model = crew_model([("Change the menu", vec![write, fault])]);
    let mut command =
        stage.command("crew", &["agent", "--coordinator", "--access", "all", "-p", "Go"]);
    Process::start(command.env("ANTHROPIC_BASE_URL", model.url())).finish().expect_code(1);
}

/// A cloud instance, and a webhook's job.
fn servers(stage: &Stage) {
    let cloud = Cloud::start(&stage.sandbox);
    stage.model.push(Turn::call("ukc_create", json!({"name": "build", "image": cloud::WORKER})));
    let mut command = stage.command("crew", &["agent", "--preset", "full", "-p", "Start one"]);
    command.env("UKC_METRO", cloud.url()).env("UKC_TOKEN", cloud::TOKEN);
    Process::start(command.env("MUSTER_KEEP_INSTANCES", "1")).finish().expect_success();

    let (server, _github) = stage.webhook();
    assert_eq!(server.mention(&on_issue(7, 100, "@muster check the prices")), "queued");
    server.kill();
}

/// The ledger, a replaced file, a fetched page, another program's layout, and what a hook has told.
fn context(stage: &Stage) {
    let site = HttpStandIn::start(|_, _| {
        Some(Reply { status: 200, headers: Default::default(), body: "Flour is up.".into() })
    });
    let pack = format!("Weigh twice.\n<!-- sync:fetch url=\"{}/news\" -->\n", site.url());
    stage.write("data/context/packs/bakery/context.md", pack);
    stage.write("projects/shop/AGENTS.md", "Our own rules\r\nwith no final newline");
    stage.write("projects/shop/.cursor/rules/muster.mdc", "A file that was here first.\n");
    stage.ask("shop", &["inject", "--project", "--tool", "codex", "--sync"]);
    stage.ask("shop", &["inject", "--project", "--tool", "cursor", "--yes"]);
    stage.ask("shop", &["hook", "install", "--portable"]);
    stage.ask("shop", &["note", NOTE]);
    assert!(stage.hook_message("told").contains(NOTE));
}

fn repair(stage: &Stage) {
    stage.sandbox.workspace("rough").replace("BOARD.md", "- [/] T-1", "- [ ] T-1");
    stage.ask("rough", &["fix"]);
}

/// Kills writers until one has changed the log and not yet the board.
fn journal(stage: &Stage) {
    wait_until("a write that is cut short", || {
        fs::remove_dir_all(stage.path("projects/torn")).ok();
        let torn = stage.sandbox.workspace("torn");
        let mut command =
            stage.command("torn", &["ticket", "add", "Oil the door", "--verify", "it is quiet"]);
        let mut writer = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        while !torn.read("LOG.md").contains("E-4") && writer.try_wait().unwrap().is_none() {}
        writer.kill().and_then(|()| writer.wait()).unwrap();
        torn.read("LOG.md").contains("E-4") && !torn.read("BOARD.md").contains("Oil")
    });
}

/// The index, the editor's texts and a theme, through the calls that the window makes.
fn window(stage: &Stage) {
    let (app, shop) = (Running::start(&stage.sandbox).app, stage.path("projects/shop"));
    stage.write("projects/shop/notes.md", "tea\n");
    let opened = app.open_file(&shop, "notes.md").unwrap();
    let edit = FileEdit { version: opened.version, base: opened.text, text: "tea\n茶\n".into() };
    app.keep_edit(&shop, "notes.md", Some(&edit)).unwrap();
    app.discard_text(&shop, "notes.md", "coffee\n").unwrap();
    app.save_custom_theme(app.themes().remove(0).theme.tokens).unwrap();
    // As the last to close it, this folds the write-ahead log into the database.
    let index = || rusqlite::Connection::open(stage.path("data/index.sqlite")).unwrap();
    wait_until("the index", || {
        index().query_row("SELECT count(*) FROM projects", [], |row| row.get(0)) == Ok(3)
    });
    drop(app);
    wait_until("the index to close", || {
        index().execute_batch("PRAGMA wal_checkpoint").is_ok()
            && !stage.path("data/index.sqlite-wal").exists()
    });
}
