use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, SystemTime};

use muster_tests::{Desktop, Sandbox};
use serde_json::json;

use super::*;

/// Four conformant projects, from the least recently changed.
fn fleet(sandbox: &Sandbox) -> [Workspace; 4] {
    let projects = ["cedar", "Alder", "dogwood", "birch"].map(|name| sandbox.workspace(name));
    projects[0].set_state(&[("next_action", "\"WAIT: manual-verify -- try the basket\"")]);
    projects[2].set_state(&[
        ("phase", "DONE"),
        ("transition_from", "SHIP"),
        ("task", "none"),
        ("next_action", "saipen continue"),
    ]);
    projects[2].write("BOARD.md", "# Board\n\n## DOING\n\n## TODO\n\n## DONE\n\n## BLOCKED\n");
    for (project, days) in projects.iter().zip(1..) {
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(days * 86_400);
        File::open(project.file("STATE.md")).unwrap().set_modified(time).unwrap();
    }
    projects
}

#[test]
fn filters_sorts_pins_and_hides_and_remembers_them() {
    let sandbox = Sandbox::new();
    let [cedar, ..] = fleet(&sandbox);
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.wait_for_exactly(NAMES, &["birch", "Alder", "cedar", "dogwood"]);

    for (sort, names) in [
        ("Recent", ["birch", "dogwood", "Alder", "cedar"]),
        ("Oldest", ["cedar", "Alder", "dogwood", "birch"]),
        ("Smart", ["birch", "Alder", "cedar", "dogwood"]),
        ("Z to A", ["dogwood", "cedar", "birch", "Alder"]),
        ("A to Z", ["Alder", "birch", "cedar", "dogwood"]),
    ] {
        window.click("[title=Sort]");
        choose(&window, sort);
        window.wait_for_exactly(NAMES, &names);
    }
    for (filter, names) in
        [("Live", &["Alder", "birch", "cedar"][..]), ("Stuck", &["cedar"]), ("Done", &["dogwood"])]
    {
        window.click(&button(filter));
        window.wait_for_exactly(NAMES, names);
    }
    window.fill(FILTER, "BIR");
    window.click(&button("Clear filters"));
    window.fill(FILTER, "BIR");
    window.wait_for_exactly(NAMES, &["birch"]);
    window.press("Escape");

    window.right_click(&row("birch", ".name"));
    choose(&window, "List projects in BUILD");
    window.wait_for_exactly(NAMES, &["Alder", "birch", "cedar"]);
    window.click(".phase-filter");
    window.click(&row("dogwood", ".name"));
    window.click(".phase-button");
    window.wait_for_exactly(NAMES, &["dogwood"]);
    window.click(&button("All"));

    for (name, action) in [("cedar", "Pin"), ("Alder", "Hide")] {
        window.hover(&row(name, ".name"));
        window.click(&row(name, &format!("[title={action}]")));
    }
    window.wait_for_exactly(NAMES, &["cedar", "birch", "dogwood"]);
    window.click("[title='List options']");
    choose(&window, "Compact rows");
    window.wait_until_gone("[data-root] .task");
    window.drag_by("[role=separator]", -60, 0);
    window.press("Left");
    wait_until_saved(&sandbox, "sidebar_width", json!(360 - 60 - 16));
    wait_until_saved(&sandbox, "pinned_roots", json!([cedar.root()]));

    let window = window.restart();
    window.wait_for_exactly(NAMES, &["cedar", "birch", "dogwood"]);
    window.wait_for_exactly(SELECTED, &["dogwood"]);
    window.wait_for("[data-root] .compact");
    window.wait_for_script("return document.querySelector('.sidebar').offsetWidth === 284");

    window.click("[title='List options']");
    choose(&window, "Hidden projects (1)");
    window.wait_for_exactly(NAMES, &["Alder"]);
    window.click(&row("Alder", ".name"));
    window.click(".detail [title=Restore]");
    window.click(&button("All"));
    window.wait_for_exactly(NAMES, &["cedar", "Alder", "birch", "dogwood"]);
    window.click(".detail [title=Pin]");
    window.wait_for_exactly(NAMES, &["Alder", "cedar", "birch", "dogwood"]);
    window.click(".detail [title='More actions']");
    choose(&window, "Unpin");
    window.wait_for_exactly(NAMES, &["cedar", "Alder", "birch", "dogwood"]);
}

#[test]
fn keys_and_menus_reach_a_projects_folder_and_files() {
    let sandbox = Sandbox::new();
    let [_, alder, _, birch] = fleet(&sandbox);
    add_sub_agent(&alder, "saihunt");
    fs::create_dir_all(sandbox.home().join("extensions/subs")).unwrap();
    fs::write(sandbox.home().join("extensions/subs/PROTOCOL.md"), "A newer protocol").unwrap();
    alder.set_state(&[("saipen_home", sandbox.home().to_str().unwrap())]);
    sandbox.configure(json!({"sort_order": "name_asc", "selected_root": alder.root()}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);

    for (key, name) in [("Down", "birch"), ("End", "dogwood"), ("Up", "cedar"), ("Home", "Alder")] {
        window.press(key);
        window.wait_for_exactly(SELECTED, &[name]);
        window.wait_for_exactly(".detail h1", &[name]);
    }
    window.wait_for_exactly(".sub-name", &["saihunt"]);
    window.wait_for(&row("Alder", ".stale"));
    window.wait_for_text("[data-banner=stale]", "PROTOCOL.md");
    window.press("Left");
    window.wait_until_gone(".sub-name");
    window.click(&row("Alder", ".subs"));
    window.wait_for(".sub-name");

    // No file manager is installed yet, and the refusal stays until it is dismissed.
    window.click(".detail [title='Open folder']");
    window.wait_for_text(".notice", "cannot be opened in a file manager");
    window.click(&row("birch", ".name"));
    window.click(&button("Dismiss"));
    window.wait_until_gone(".notice");

    let opener = sandbox.path().join("bin/xdg-open");
    fs::write(&opener, "#!/bin/sh\nprintf %s \"$1\" > \"$HOME/opened\"\n").unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();
    window.click(&row("birch", ".name"));
    window.press("Return");
    wait_until("the file manager to be given the folder", || {
        fs::read_to_string(sandbox.home().join("opened")).is_ok_and(|it| it == birch.root_str())
    });

    window.double_click(&row("birch", ".name"));
    window.wait_for_text(SOURCE, "phase: BUILD");
    window.right_click(&row("birch", ".name"));
    choose(&window, "View BOARD.md");
    window.wait_for_text(SOURCE, "Take card payments");

    park_pointer(&window);
    window.press("shift+F10");
    for item in ["Open in terminal", "Open in editor", "Run a command…", "Copy path"] {
        window.press("Down");
        window.wait_for_exactly("[role=menu] :focus", &[item]);
    }
    window.press("Return");
    window.click(FILTER);
    window.press("ctrl+v");
    window.wait_for_exactly(NAMES, &["birch"]);
    window.press("Escape");
    window.press("Up");
    assert_eq!(window.texts(SELECTED), ["birch"], "Up in a field must stay in the field");

    window.press("alt+d");
    window.wait_until_gone(FILTER);
    window.press("alt+d");
    window.wait_for(FILTER);
    window.click("[data-opens=help]");
    window.wait_for_text("[data-dialog=help]", "Ctrl+K");
    close_dialog(&window);
}
