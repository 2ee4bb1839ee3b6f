//! Writes to a project as a whole, and settling what needs its owner.

use std::fs;

use muster_tests::{Desktop, Sandbox};
use serde_json::json;

use super::*;

#[track_caller]
fn change(window: &Window<'_>, item: &str) {
    window.click("[title='Change this project']");
    choose(window, item);
}

#[test]
fn a_new_project_is_started_and_written_to_from_its_menu() {
    let sandbox = Sandbox::new();
    let project = Workspace::at(sandbox.home());
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.click(&button("Start a new project"));
    pick_home_folder(&desktop, || window.count(SELECTED) == 1);

    window.click("[data-banner=next] button");
    window.wait_for_text("[data-dialog=write]", "provide the first project goal");
    answer(&window, "answer", "sell bread");
    window.wait_for_text("[data-banner=next]", "saipen continue");
    change(&window, "Add a ticket");
    window.type_text("Bake");
    window.press("Tab");
    answer(&window, "verify", "baked");
    change(&window, "Record work done by hand");
    answer(&window, "text", "Lit the oven");
    wait_for_line(&project, "BOARD.md", "T-2 [P2] Manual: Lit the oven");

    change(&window, "Change the phase");
    window.press("Return");
    window.wait_for_text(".refusal", "none is started");
    window.click(&button("Start T-1"));
    window.wait_for_text("[data-banner=next]", "PHASE SCOUT T-1");
    change(&window, "Change the phase");
    window.click("[data-field=phase] button");
    choose(&window, "BUILD");
    window.click("[name=reason]");
    answer(&window, "reason", "recipe chosen");
    wait_for_line(&project, "LOG.md", "RUN: transition to BUILD -- recipe chosen\n");

    change(&window, "Log an event");
    window.click("[data-field=kind] button");
    choose(&window, "DEC");
    window.fill("[name=ticket]", "t-1");
    window.click("[name=text]");
    answer(&window, "text", "rye it is");
    window.wait_for_text("[data-section=activity]", "rye it is");
    change(&window, "Leave a note for the agent");
    window.fill("[name=text]", "42");
    window.press("Return");
    wait_for_line(&project, "STATE.md", "human_note: \"42\"\n");
    window.wait_for_text("[data-section=state]", "42");

    change(&window, "Edit the state");
    window.click("[data-field=mode] button");
    choose(&window, "no-publish");
    window.fill("[name=next_action]", "carry on");
    window.press("Return");
    window.wait_for_text(".refusal", "next.prefix");
    window.fill("[name=next_action]", "RUN: knead");
    window.press("Return");
    window.wait_for_text("[data-banner=next]", "RUN: knead");
    wait_for_line(&project, "STATE.md", "mode: no-publish\n");

    run_in_palette(&window, "seal the log");
    window.wait_for_text(".written", "once it passes 300 lines");
    sandbox.muster(&["check", project.root_str()]).expect_success();
}

#[test]
fn everything_that_needs_you_is_settled_where_it_is_listed() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open_demo(&desktop);
    let wiki = Workspace::at(sandbox.data_dir().join("demo/recipe-wiki"));
    let source = wiki.root().join("new.py");
    fs::write(&source, "changed since the hunt").unwrap();
    run_in_palette(&window, "recipe-wiki");
    window.click(&button("Collect"));
    window.wait_for("[data-code=PACKAGE_INCOMPLETE]");
    close_dialog(&window);
    window.click("[data-tab=findings]");
    window.click("[data-list=findings] [data-action=collect]");
    window.wait_for("[data-code=PACKAGE_INCOMPLETE]");
    close_dialog(&window);
    window.click("[data-tab=overview]");
    fs::remove_file(source).unwrap();

    go_to(&window, "needs_you");
    let settle = |kind: &str, left: &[&str]| {
        window.click(&format!("[data-kind={kind}] .settle"));
        match kind {
            "ticket" => answer(&window, "reason", "it is archived"),
            "wait" => answer(&window, "answer", "go ahead"),
            _ => {}
        }
        window.wait_for_exactly("nav .count", left);
        park_pointer(&window);
    };
    settle("outbox", &["3"]);
    settle("ticket", &["2"]);
    settle("wait", &["1"]);
    settle("wait", &[]);
    window.wait_for_text("main", "Nothing needs you");
    wait_for_line(&wiki, "BOARD.md", "saihunt/HUNT-1: Zero servings crashes");
    go_to(&window, "projects");
    window.wait_for_text("[data-sub-agent=saihunt] .package", "collected");
    assert!(!window.text(&row("recipe-wiki", ".sub")).contains("ready"));
}

#[test]
fn an_interrupted_write_is_recovered_or_its_conflict_resolved() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    // A real receipt, put back as its writer would have left it had it died before the end.
    let interrupt = |status: &str| {
        let added = sandbox
            .muster(&["-C", shop.root_str(), "note", status, "--json"])
            .expect_success()
            .json();
        assert_eq!(added["changed_files"], json!([".saipen/STATE.md"]));
        let receipts = fs::read_dir(shop.file("recovery/settled"))
            .unwrap()
            .map(|entry| entry.unwrap().file_name());
        let id = receipts
            .map(|name| name.into_string().unwrap())
            .find(|name| name.starts_with("viewer-"))
            .unwrap();
        let record = shop
            .read(&format!("recovery/settled/{id}/operation.json"))
            .replace("COMMITTED", status);
        fs::remove_dir_all(shop.file(&format!("recovery/settled/{id}"))).unwrap();
        shop.write(&format!("recovery/ops/{id}/0_.saipen__STATE.md.staged"), shop.read("STATE.md"));
        shop.write(&format!("recovery/ops/{id}/operation.json"), record);
        shop.file(&format!("recovery/settled/{id}"))
    };
    let receipt = interrupt("APPLYING");
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.click("[data-banner=journal] button");
    window.wait_until_gone("[data-banner=journal]");
    fs::remove_dir_all(receipt).unwrap();

    interrupt("CONFLICT");
    window.wait_for_text("[data-banner=journal]", "CONFLICT");
    window.click("[data-banner=journal] button");
    window.click(&button("Keep the files as they are"));
    window.wait_until_gone("[data-banner=journal]");
}

#[test]
fn a_refusal_can_be_retried_or_leads_to_its_repair_and_a_note_stays_until_dismissed() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.replace("BOARD.md", "## BLOCKED\n", "- [x] T-3 Old | verify: done\n");
    shop.write("locks/core.lock", "");
    let lock = fs::File::open(shop.file("locks/core.lock")).unwrap();
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.resize(1400, 800);
    window.click("[data-tab=board]");

    lock.lock().unwrap();
    window.right_click("[data-ticket=T-3]");
    choose(&window, "Reopen T-3");
    window.wait_for("[data-code=WRITER_BUSY]");
    lock.unlock().unwrap();
    window.click(&button("Try again"));
    window.wait_for("[data-column=TODO] [data-ticket=T-3]");

    window.right_click("[data-ticket=T-2]");
    choose(&window, "Block T-2");
    window.click(&button("Go to the repair"));
    window.wait_for_text("[data-tab=findings][aria-selected=true]", "Findings");

    fs::remove_file(shop.file("LOG.md")).unwrap();
    window.press("Escape");
    change(&window, "Record work done by hand");
    answer(&window, "text", "Swept");
    window.wait_for_text(".notice", "No event was logged");
    window.click(&button("Dismiss"));
    window.wait_until_gone(".notice");
}

/// The engine here is a stand-in that only says yes.
#[test]
fn a_projects_own_engine_runs_only_once_it_is_trusted() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(muster_tests::python(), sandbox.path().join("bin/python3")).unwrap();
    let (shop, home) = (sandbox.workspace("shop"), sandbox.path().join("engine"));
    fs::create_dir_all(home.join("tools")).unwrap();
    let engine = r#"open("ran", "w"); print('{"ok": true, "code": "CHECKPOINTED"}')"#;
    fs::write(home.join("tools/saipen.py"), engine).unwrap();
    shop.set_state(&[("saipen_version", "8"), ("saipen_home", home.to_str().unwrap())]);
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);

    change(&window, "Log an event");
    window.type_text("tasted it");
    window.press("Return");
    window.wait_for_text("[data-code=ENGINE_NOT_APPROVED]", home.to_str().unwrap());
    assert!(!shop.root().join("ran").exists());
    window.click(&button("Trust this engine and go on"));

    window.wait_until_gone("[data-dialog=write]");
    assert!(shop.root().join("ran").exists());
    assert_eq!(sandbox.settings()["approved_engines"], json!([home]));
}
