//! Scripts, custom commands, the terminal and the editor.

use std::fs;

use serde_json::json;

use super::*;

const BUTTON: &str = "#quick-actions";

#[test]
fn scripts_run_from_the_header_the_menu_and_the_palette() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    fs::write(shop.root().join("Makefile"), "bake:\nsell:\nsweep:\n").unwrap();
    fs::write(shop.root().join("package.json"), "{").unwrap();
    sandbox.stand_in_terminal("x-terminal-emulator");
    ["make", "code"].into_iter().for_each(|name| sandbox.recorder(name));
    let desktop = Desktop::start(&sandbox);
    let (window, root) = (open(&desktop), shop.root_str());

    window.click(BUTTON);
    choose(&window, "make bake");
    sandbox.wait_for_calls("make", 1);
    window.right_click(&row("shop", ".name"));
    window.click(&button("Run a command…"));
    choose(&window, "make sell");
    sandbox.wait_for_calls("make", 2);
    window.press("ctrl+k");
    window.wait_for("[data-dialog=palette] input:focus");
    window.type_text("make sweep");
    window.wait_for_text("dialog [aria-selected=true]", "make sweep");
    window.press("Return");
    assert_eq!(
        sandbox.wait_for_calls("make", 3),
        [[root, "bake"], [root, "sell"], [root, "sweep"]]
    );

    window.right_click(&row("shop", ".name"));
    choose(&window, "Open in terminal");
    assert_eq!(sandbox.wait_for_calls("prompt", 4), [[root]; 4]);
    window.click(BUTTON);
    choose(&window, "Open in editor");
    assert_eq!(sandbox.wait_for_calls("code", 1), [[root, root]]);
    window.click(BUTTON);
    choose(&window, "package.json cannot be read");
    window.wait_for_text(".notice", "is not JSON");
}

#[test]
fn commands_and_programs_are_set_in_settings() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    sandbox.stand_in_terminal("mine");
    sandbox.recorder("deploy");
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.click(BUTTON);
    choose(&window, "Add a command…");

    window.fill("[name=terminal_command]", "'mine");
    window.press("Return");
    window.wait_for_text("[data-section=commands] [role=alert]", "close every quote");
    window.type_text("'");
    window.fill("[name=editor_command]", "absent");
    window.fill("[name=command-label]", "Ship");
    window.press("Tab");
    window.type_text("deploy 'to live'");
    window.click("[data-section=commands] [type=submit]");
    let saved = json!([{"label": "Ship", "command": "deploy 'to live'"}]);
    wait_until_saved(&sandbox, "custom_commands", saved);

    go_to(&window, "projects");
    window.click(BUTTON);
    choose(&window, "Ship");
    assert_eq!(sandbox.wait_for_calls("deploy", 1), [[shop.root_str(), "to live"]]);
    run_in_palette(&window, "open in editor");
    window.wait_for_text(".notice", "absent was not found");
    window.click(".notice button");

    go_to(&window, "settings");
    window.click("[data-section=commands] li button");
    wait_until_saved(&sandbox, "custom_commands", json!([]));
    window.fill("[name=editor_command]", "");
    window.press("Return");
    wait_until_saved(&sandbox, "editor_command", Value::Null);
}
