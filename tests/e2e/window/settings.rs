use std::fs;

use muster_tests::{Desktop, Sandbox};
use serde_json::json;

use super::*;

#[track_caller]
fn add(window: &Window<'_>, section: &str, text: &str) {
    window.fill(&format!("[data-section={section}] form input"), text);
    window.click(&format!("[data-section={section}] [type=submit]"));
}

#[track_caller]
fn remove(window: &Window<'_>, value: &str) {
    let entry = format!("[data-value='{value}']");
    window.click(&format!("{entry} button"));
    window.wait_until_gone(&entry);
}

#[track_caller]
fn enter(window: &Window<'_>, name: &str, text: &str) {
    window.fill(&format!("[name={name}]"), text);
    window.press("Return");
}

#[track_caller]
fn expect_projects(window: &Window<'_>, count: &str) {
    window.wait_for_exactly(".project-count", &[count]);
}

#[test]
fn roots_excludes_and_depth_decide_what_is_listed() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    sandbox.workspace("old/deep/mill");
    let elsewhere = Workspace::create(sandbox.path().join("elsewhere"));
    let unplugged = sandbox.path().join("unplugged").display().to_string();
    fs::create_dir(sandbox.scan_root().join("code")).unwrap();
    sandbox.commit_all(&sandbox.scan_root().join("code"));
    sandbox.git(&sandbox.scan_root().join("code"), &["worktree", "add", "../linked"]);
    sandbox.configure(json!({"scan_roots": [sandbox.scan_root(), unplugged], "max_watches": 0}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    expect_projects(&window, "2 projects");

    for (status, section, text) in [
        ("errors", "errors", unplugged.as_str()),
        ("worktrees", "worktrees", "/linked"),
        ("polling", "polling", "2 projects cannot be watched"),
    ] {
        window.click(&format!("[data-status={status}]"));
        window.wait_for_text(&format!("dialog [data-section={section}]"), text);
        close_dialog(&window);
    }

    go_to(&window, "settings");
    window.wait_for_text(&format!("[data-value='{unplugged}']"), "Missing");
    remove(&window, &unplugged);
    window.wait_until_gone("[data-status=errors]");
    add(&window, "roots", &unplugged);
    window.wait_for_text("[data-section=roots] [role=alert]", "does not exist");
    let typed = "return document.querySelector('[data-section=roots] input').value";
    assert_eq!(window.execute(typed, &[]), unplugged);
    add(&window, "roots", elsewhere.root_str());
    expect_projects(&window, "3 projects");
    window.click(&button("Browse…"));
    desktop.wait_until_title_focused("Select Folder");
    desktop.press("Escape");
    desktop.wait_until_focused();

    window.click("summary");
    window.wait_for_text("details[open]", "node_modules");
    add(&window, "excludes", "old");
    expect_projects(&window, "2 projects");
    remove(&window, "old");
    expect_projects(&window, "3 projects");
    enter(&window, "scan_depth", "99");
    window.wait_for_text("[data-section=scanning] [role=alert]", "from 1 to 32");
    enter(&window, "scan_depth", "2");
    expect_projects(&window, "2 projects");
    Workspace::create(shop.root().with_file_name("new"));
    window.click(&button("Rescan now"));
    expect_projects(&window, "3 projects");

    // The defaults take in the real machine's drives, so this request must not reach the backend.
    window.execute("window.fetch = (_, { body }) => new Promise(() => window.sent = body)", &[]);
    window.click(&button("Back to defaults"));
    window.wait_for(&format!("[data-value='{}']", sandbox.home().display()));
    window.wait_until_gone(&format!("[data-value='{}']", elsewhere.root_str()));
    let sent = window.wait_for_script("return window.sent && JSON.parse(sent)");
    assert_eq!(sent, json!({"patch": {"scan_roots": null}}));
}

#[test]
fn window_options_and_hotkeys_survive_a_restart() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::without_tray(&sandbox);
    let window = open(&desktop);
    window.wait_for_text(".notice", "No tray icon.");
    window.click(&button("Dismiss"));
    window.wait_until_gone(".notice");
    go_to(&window, "settings");
    window.wait_for(".tray-problem");

    enter(&window, "rescan_interval", "45");
    wait_until_saved(&sandbox, "rescan_interval", json!(45));
    let switches = [
        ("auto_scan", false),
        ("compact_mode", true),
        ("flash_changes", false),
        ("top_panel_collapsed", true),
        ("show_on_launch", false),
        ("close_to_tray", false),
    ];
    for (name, on) in switches {
        window.click(&format!("[name={name}]"));
        wait_until_saved(&sandbox, name, json!(on));
    }

    window.wait_for_text("[data-value='ctrl+alt+x']", "Active");
    add(&window, "hotkeys", "q");
    window.wait_for_text("[data-value=q]", "Inactive");
    window.wait_for_text("[data-value=q]", "Add ctrl, alt or super");
    remove(&window, "q");
    add(&window, "hotkeys", "ctrl+alt+m");
    window.wait_for_text("[data-value='ctrl+alt+m']", "Active");
    window.click(&button("muster toggle"));
    window.click("[data-section=hotkeys] input");
    window.press("ctrl+v");
    window.wait_for_script("return document.activeElement.value === 'muster toggle'");

    let zoom_is = |window: &Window<'_>, level: f64| {
        let width = desktop.wait_until_shown().width;
        window.wait_for_script(&format!("return Math.abs({width} / innerWidth - {level}) < 0.01"));
    };
    for (control, level) in [("Zoom out", 0.9), ("Reset zoom", 1.0), ("Zoom in", 1.1)] {
        window.click(&format!("[title='{control}']"));
        zoom_is(&window, level);
    }
    for (key, level) in [("ctrl+0", 1.0), ("ctrl+minus", 0.9), ("ctrl+equal", 1.0)] {
        window.press(key);
        zoom_is(&window, level);
    }
    desktop.xdotool(&["keydown", "ctrl", "click", "4", "keyup", "ctrl"]);
    zoom_is(&window, 1.1);

    let window = window.restart();
    zoom_is(&window, 1.1);
    go_to(&window, "settings");
    for (name, on) in switches {
        assert_eq!(window.count(&format!("[name={name}]:checked")) == 1, on, "{name}");
    }
    window.wait_for_text("[data-value='ctrl+alt+m']", "Active");
}

#[test]
fn a_section_that_grows_out_of_sight_moves_nothing_on_screen() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    go_to(&window, "settings");
    window.wait_for("[data-action=look-again][aria-busy=false]");
    let moved = window.execute(
        "const section = (name) => document.querySelector(`[data-section=${name}]`);
        const drawn = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
        const top = () => section('autopilot').getBoundingClientRect().top;
        return (async () => {
            section('autopilot').scrollIntoView();
            await drawn();
            const before = top();
            section('roots').querySelector('.body').style.paddingBottom = '200px';
            await drawn();
            return Math.abs(top() - before);
        })()",
        &[],
    );
    assert!(moved.as_f64().unwrap() < 2.0, "it moved by {moved}");
}
