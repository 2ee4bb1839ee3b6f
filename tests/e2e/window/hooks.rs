//! The Hooks tab of the Context view.

use std::fs;

use serde_json::json;

use super::looks::{RECORD_FAULTS, audit};
use super::*;

const FIELD: &str = "[name=hook-template]";
const PREVIEW: &str = "[data-part=preview]";
const NOTE: &str = "[data-page='check-human-note/pending']";
const DIALOG: &str = "[data-dialog=install-hooks]";

fn open_hooks<'a>(desktop: &'a Desktop<'a>) -> Window<'a> {
    let window = open(desktop);
    window.execute(RECORD_FAULTS, &[]);
    go_to(&window, "context");
    window.click("[data-tab=hooks]");
    window.wait_for("[data-scope=user]");
    window
}

fn act(window: &Window<'_>, action: &str) {
    window.click(&format!("[data-action={action}]:enabled"));
}

/// Audits the page at the smallest size and a large one.
fn look(window: &Window<'_>, name: &str) {
    for (width, height) in [(720, 450), (1400, 800)] {
        window.resize(width, height);
        audit(window, &format!("hooks {name} at {width}"));
    }
}

#[test]
fn a_message_is_edited_with_a_live_preview_silenced_and_reset() {
    let sandbox = Sandbox::new();
    let [_, project] = ["bakery", "shop"].map(|name| sandbox.workspace(name));
    let file = project.root().join(".context/hooks/messages/check-human-note/pending.txt");
    let desktop = Desktop::start(&sandbox);
    let window = open_hooks(&desktop);
    act(&window, "pick-project");
    window.wait_for("[data-dialog=pick-project] input:focus");
    window.type_text("sh");
    window.wait_for_text("[data-dialog=pick-project] [role=status]", "1 project");
    window.press("Return");
    window.wait_for_exactly(".toolbar .project", &["shop"]);
    window.click(NOTE);
    window.wait_for_text(PREVIEW, "│ Start with the export button");
    look(&window, "message");

    window.fill(FIELD, "Say {{.Typo}} {{if");
    window.wait_for_text(&format!("{PREVIEW} [role=alert]"), "line 1: {{ is not closed");
    (0..4).for_each(|_| window.press("BackSpace"));
    window.wait_for_text(PREVIEW, "no variable Typo");
    window.click("[data-variable=Note]");
    window.wait_for_text(PREVIEW, "│ Say <no value> Start with the export button");
    window.click("[data-page=installs]");
    window.wait_for_text(NOTE, "unsaved");
    let draft = json!({"root": "hook-messages", "path": format!("check-human-note/pending/{}", project.root_str())});
    wait_until("the draft to be kept", || {
        window.invoke("unsaved_edit", draft.clone()).unwrap()["text"] == "Say {{.Typo}} {{.Note}}"
    });
    window.click("nav [data-view=projects]");
    window.click(&row("shop", ".name"));
    wait_until_saved(&sandbox, "selected_root", json!(project.root()));
    let window = window.restart();
    window.execute(RECORD_FAULTS, &[]);
    go_to(&window, "context");
    window.click("[data-tab=hooks]");
    window.wait_for_text(NOTE, "unsaved");
    window.click(NOTE);
    assert!(!project.root().join(".context").exists());
    window.click(FIELD);
    window.press("ctrl+s");
    window.wait_for_text(NOTE, "override");
    assert_eq!(fs::read_to_string(&file).unwrap(), "Say {{.Typo}} {{.Note}}");

    window.fill(FIELD, "Mine");
    window.wait_for_text(PREVIEW, "│ Mine");
    fs::write(&file, "Theirs\r\n").unwrap();
    act(&window, "save");
    window.wait_for_text("[data-action=save]", "Overwrite");
    assert_eq!(fs::read_to_string(&file).unwrap(), "Theirs\r\n");
    act(&window, "discard");
    window.wait_for_text(PREVIEW, "│ Theirs");

    act(&window, "silence");
    window.wait_for_text(PREVIEW, "the agent gets nothing");
    act(&window, "save");
    window.wait_for_text(NOTE, "silenced");
    assert_eq!(fs::read_to_string(&file).unwrap(), "");

    fs::write(&file, "{{end}}").unwrap();
    window.click("[aria-label='Read the files again']");
    window.wait_for_text(NOTE, "broken");
    act(&window, "reset");
    window.wait_for_text("[data-dialog=reset-message]", "pending.txt will be deleted");
    act(&window, "confirm");
    window.wait_for_text(PREVIEW, "Act on this once");
    assert!(!file.exists());
    audit(&window, "the end");
}

#[test]
fn hooks_are_installed_and_removed_after_a_preview() {
    let sandbox = Sandbox::new();
    let folder = sandbox.workspace("shop").root().join(".claude");
    let file = folder.join("settings.json");
    fs::create_dir(&folder).unwrap();
    fs::write(&file, "{}").unwrap();
    fs::write(folder.join("settings.local.json"), "{broken").unwrap();
    let desktop = Desktop::start(&sandbox);
    let window = open_hooks(&desktop);
    window.wait_for_text("[data-scope=local]", "is not valid JSON");
    look(&window, "installs");

    window.click("[data-scope=project] [data-action=install]");
    window.wait_for_text(DIALOG, "/muster hook run");
    look(&window, "install");
    window.click("[name=portable]");
    window.wait_for_text(DIALOG, "\"muster hook run\"");
    let own = "{\"model\": \"mine\"}";
    fs::write(&file, own).unwrap();
    act(&window, "confirm");
    window.wait_for_text(DIALOG, "has changed since the preview");
    window.wait_for_text(DIALOG, "\"mine\"");
    assert_eq!(fs::read_to_string(&file).unwrap(), own);
    act(&window, "confirm");
    window.wait_for_exactly("[data-scope=project] .tag", &["installed"]);
    assert_eq!(fs::read_to_string(&file).unwrap().matches("\"muster hook run\"").count(), 3);

    window.click("[data-scope=project] [data-action=uninstall]");
    window.wait_for_text(DIALOG, "SessionStart");
    act(&window, "confirm");
    window.wait_for_exactly("[data-scope=project] .tag", &["not installed"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), own);
    audit(&window, "the end");
}
