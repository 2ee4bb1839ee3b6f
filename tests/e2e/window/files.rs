//! The Files tab: choosing, editing and saving.

use std::fs;

use serde_json::json;

use super::looks::{RECORD_FAULTS, audit};
use super::*;

pub const STATUS: &str = ".file-status";
pub const MESSAGES: &str = ".file-messages";
const FILE_FILTER: &str = "[name=file-filter]";
const LISTED: &str = "[data-list=files] .name";

/// Opens the Files tab of the project "shop", in a window wide enough for the list.
pub fn open_files<'a>(desktop: &'a Desktop<'a>) -> Window<'a> {
    let window = open(desktop);
    window.execute(RECORD_FAULTS, &[]);
    window.resize(1200, 700);
    window.click(&row("shop", ".name"));
    window.click("[data-tab=files]");
    window
}

#[track_caller]
pub fn show(window: &Window<'_>, path: &str) {
    window.click(&format!("[data-list=files] [title='{path}']"));
    window.wait_for(&format!("[data-file='{path}'] {STATUS}"));
}

#[track_caller]
pub fn type_at_end_of_line(window: &Window<'_>, line: usize, text: &str) {
    window.type_into(&format!("[data-editor=source] >>> .cm-line:nth-child({line})"), text);
    window.wait_for_exactly(STATUS, &["Unsaved"]);
}

#[track_caller]
pub fn file_action(window: &Window<'_>, start: &str) {
    window.click("[title='File actions']");
    window.click(&format!("//*[@role='menu']//button[starts-with(normalize-space(), '{start}')]"));
}

#[test]
fn a_file_is_edited_and_saved_in_its_own_encoding() {
    let sandbox = Sandbox::new();
    let notes = sandbox.workspace("shop").root().join("notes.md");
    fs::write(&notes, b"# \xC4\xE0\r\ntea\r\n").unwrap();
    let desktop = Desktop::start(&sandbox);
    let window = open_files(&desktop);
    window.wait_for_exactly(LISTED, &["STATE.md", "BOARD.md", "LOG.md", "notes.md"]);
    window.fill(FILE_FILTER, "NOTE");
    window.wait_for_exactly(LISTED, &["notes.md"]);
    window.press("Return");
    window.wait_for_text(SOURCE, "# Да");
    window.wait_for_exactly("[data-file] .form", &["Windows-1251 · CRLF"]);

    type_at_end_of_line(&window, 2, " time");
    window.press("ctrl+s");
    window.wait_for_exactly(STATUS, &["Saved"]);
    assert_eq!(fs::read(&notes).unwrap(), b"# \xC4\xE0\r\ntea time\r\n");

    window.execute("document.execCommand('insertText', false, 'é')", &[]);
    window.wait_for_exactly(STATUS, &["Unsaved"]);
    window.click(&button("Save"));
    window.wait_for_text(MESSAGES, "cannot hold “é” (U+00E9) on line 2");
    window.wait_for_text(SOURCE, "tea timeé");
    audit(&window, "a refusal");
    window.click("[title='Dismiss this message']");
    window.wait_for_exactly(MESSAGES, &[""]);

    file_action(&window, "Find and replace");
    let panel = |name: &str| format!("[data-editor=source] >>> .cm-search [name={name}]");
    window.fill(&panel("search"), "tea");
    window.fill(&format!("{}.cm-textfield", panel("replace")), "milk");
    window.click(&panel("replaceAll"));
    window.click(&panel("close"));
    window.wait_for_text(SOURCE, "milk timeé");
    file_action(&window, "Discard my changes");
    window.wait_for_exactly(STATUS, &["Saved"]);

    fs::write(&notes, "written elsewhere\n").unwrap();
    window.wait_for_exactly(SOURCE, &["written elsewhere"]);
    file_action(&window, "Restore my version");
    window.wait_for_text(SOURCE, "milk timeé");
}

#[test]
fn the_find_panel_narrows_walks_and_replaces() {
    let sandbox = Sandbox::new();
    let notes = sandbox.workspace("shop").root().join("notes.md");
    fs::write(&notes, "TEA1\nteas\ntea2\ntea3\ntea4\n").unwrap();
    let desktop = Desktop::start(&sandbox);
    let window = open_files(&desktop);
    show(&window, "notes.md");
    file_action(&window, "Find and replace");
    let panel = |control: &str| format!("[data-editor=source] >>> .cm-search {control}");
    let wait_for_matches =
        |texts: &[&str]| window.wait_for_exactly("[data-editor=source] >>> .cm-searchMatch", texts);
    let wait_for_current = |text: &str| {
        window.wait_for_exactly("[data-editor=source] >>> .cm-searchMatch-selected", &[text])
    };

    window.fill(&panel("[name=search]"), "tea");
    window.click(&panel("[name=case]"));
    wait_for_matches(&["tea"; 4]);
    window.click(&panel("[name=re]"));
    window.fill(&panel("[name=search]"), "tea[0-9]");
    for (control, current) in [("next", "tea2"), ("next", "tea3"), ("prev", "tea2")] {
        window.click(&panel(&format!("[name={control}]")));
        wait_for_current(current);
    }
    window.fill(&panel("input[name=replace]"), "milk");
    window.click(&panel("button[name=replace]"));
    wait_for_matches(&["tea3", "tea4"]);
}

#[test]
fn unsaved_text_survives_leaving_hiding_and_a_crash() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    sandbox.workspace("mill");
    let desktop = Desktop::start(&sandbox);
    let window = open_files(&desktop);
    show(&window, ".saipen/BOARD.md");
    type_at_end_of_line(&window, 1, " of ours");

    show(&window, ".saipen/LOG.md");
    window.wait_for_text("[data-list=files] [title='.saipen/BOARD.md']", "Unsaved");
    window.click(&row("mill", ".name"));
    window.wait_for_text(SOURCE, "phase: BUILD");
    window.click("[data-tab=overview]");
    window.click(&row("shop", ".name"));
    window.wait_for_text("[data-tab=files]", "1");
    desktop.close_window();
    desktop.wait_until_hidden();
    desktop.muster(&["open"]);
    window.click("[data-tab=files]");
    show(&window, ".saipen/BOARD.md");
    window.wait_for_text(SOURCE, "# Board of ours");

    let window = window.restart();
    window.resize(1200, 700);
    window.click(&row("shop", ".name"));
    window.wait_for_text("[data-tab=files]", "1");
    window.click("[data-tab=files]");
    window.wait_for_text(SOURCE, "# Board of ours");
    assert!(!shop.read("BOARD.md").contains("of ours"));
    window.click(&button("Save"));
    window.wait_for_exactly("[data-tab=files]", &["Files"]);
    assert!(shop.read("BOARD.md").starts_with("# Board of ours\n"));
    wait_until("the unsaved copy to go", || {
        window.invoke("unsaved_files", json!({})) == Ok(json!([]))
    });
}

#[test]
fn a_new_failure_is_saved_told_and_marked_beside_its_line() {
    const MARK: &str = "[data-editor=source] >>> .cm-lint-marker-error";
    let sandbox = Sandbox::new();
    sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let window = open_files(&desktop);
    show(&window, ".saipen/BOARD.md");
    type_at_end_of_line(&window, 8, "- [ ] T-3 Wrap | needs: T-9 | verify: by eye");
    window.press("ctrl+s");
    window.wait_for_text(MESSAGES, "New failure at .saipen/BOARD.md:8");

    window.hover(MARK);
    window.wait_for_text("[data-editor=source] >>> .cm-tooltip-lint", "T-9");
    window.press("ctrl+Home");
    window.press("F8");
    window.wait_for_text("[data-editor=source] >>> .cm-lintRange-error", "T-3 Wrap");
    window.fill(SOURCE, "# Board");
    window.press("ctrl+z");
    window.wait_for_exactly(STATUS, &["Saved"]);
}

#[test]
fn the_smallest_window_takes_turns_between_list_and_file() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.write("recovery/settled/a/operation.json", "{}");
    fs::write(shop.root().join("picture.md"), [0; 100]).unwrap();
    let desktop = Desktop::start(&sandbox);
    let window = open_files(&desktop);
    window.resize(720, 450);
    let choose = |name| {
        window.click("[data-file] .choose");
        window.wait_for(&format!("{FILE_FILTER}:focus"));
        window.type_text(name);
        audit(&window, "the list");
        window.press("Return");
    };

    choose("operation");
    window.wait_for_text(MESSAGES, "journal record");
    window.type_into(SOURCE, "x");
    assert_eq!([window.text(SOURCE), window.text(STATUS)], ["{}", "Read-only"]);
    audit(&window, "a read-only file");

    choose("picture");
    window.wait_for_text("[data-file]", "picture.md holds binary data");
    fs::write(shop.root().join("picture.md"), "words").unwrap();
    window.wait_for_exactly(SOURCE, &["words"]);
}
