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

/// What the window saves as it is used. It has no place in Settings.
const WINDOW_STATE: [&str; 12] = [
    "collapsed_sections",
    "filter_phase",
    "no_tray_explained",
    "search_query",
    "selected_root",
    "show_hidden",
    "sidebar_width",
    "sort_order",
    "window_height",
    "window_width",
    "window_x",
    "window_y",
];

/// Where the control of `key` is. Most carry its name.
fn control_of(key: &str) -> String {
    let group = match key {
        "scan_roots" => "[data-section=roots]",
        "exclude_dirs" => "[data-section=excludes]",
        "custom_commands" => "[data-section=commands] form",
        "engine_overrides" => "[data-engine]",
        "workers" => "[data-section=workers] form",
        "context_prefix" => "[data-section=prefix]",
        "context_sources" => "[data-section=sources] form",
        "theme" => return "main [data-theme]".into(),
        _ => &format!(":is([data-choice={key}], [data-hotkeys={key}])"),
    };
    format!("main [name={key}], main {group} :is(input, button)")
}

#[test]
fn every_setting_has_a_control_or_is_the_windows_own_state() {
    let sandbox = Sandbox::new();
    let lists = ["pinned_roots", "hidden_roots", "trusted_roots", "approved_engines"];
    for key in lists {
        sandbox.configure(json!({key: [sandbox.path().join(key)]}));
    }
    sandbox.configure(json!({"theme": "system"}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    go_to(&window, "settings");
    window.wait_for("[data-action=look-again][aria-busy=false]");
    let settings = window.invoke("snapshot", json!({})).unwrap()["settings"].take();
    let keys = settings.as_object().unwrap().keys();
    let mut lacking: Vec<_> = keys.filter(|key| window.count(&control_of(key)) == 0).collect();
    lacking.sort();
    assert_eq!(lacking, WINDOW_STATE);

    let is_at_the_top = |section: &str| {
        window.wait_for_script(&format!(
            "const it = document.querySelector('[data-section={section}]');
             const top = element => element.getBoundingClientRect().top;
             return Math.abs(top(it) - top(it.closest('.scroll'))) < 2"
        ))
    };
    window.click(&button("Hotkeys"));
    is_at_the_top("hotkeys");
    window.resize(720, 450);
    window.click("[data-action=contents]");
    choose(&window, "Scanning");
    is_at_the_top("scanning");

    enter(&window, "max_watches", "40");
    wait_until_saved(&sandbox, "max_watches", json!(40));
    window.click("[data-choice=default_engine] button");
    choose(&window, "Codex (not installed)");
    wait_until_saved(&sandbox, "default_engine", json!("codex"));
    for (key, value) in [("default_mode", "terminal"), ("default_access", "read")] {
        window.click(&format!("[data-choice={key}] [value={value}]"));
        wait_until_saved(&sandbox, key, json!(value));
    }
    enter(&window, "github_api_url", "http://git.example.invalid");
    window.wait_for_text("[data-section=github] [role=alert]", "must start with https://");
    enter(&window, "github_api_url", "https://git.example.invalid");
    wait_until_saved(&sandbox, "github_api_url", json!("https://git.example.invalid"));
    for key in lists {
        remove(&window, sandbox.path().join(key).to_str().unwrap());
        wait_until_saved(&sandbox, key, json!([]));
    }
}
