//! The page in the real window.

mod agents;
mod board;
mod built_in_settings;
mod changes;
mod context;
mod detail;
mod file_conflicts;
mod file_reader;
mod files;
mod first_run;
mod frame;
mod hooks;
mod list;
mod live;
mod looks;
mod mcp;
mod quick_actions;
mod repair;
mod search;
mod settings;
mod themes;
mod tour;
mod writes;

use muster_tests::{Desktop, Sandbox, Window, Workspace, wait_until};
use serde_json::Value;

const NAMES: &str = "[data-root] .name";
const SELECTED: &str = "[data-root][aria-selected=true] .name";
const FILTER: &str = "[name=project-filter]";
const SHOWN_LINE: &str = "[data-editor=source] >>> .cm-activeLine";
const SOURCE: &str = "[data-editor=source] >>> .cm-content";

/// Opens the window and waits for the first scan to end.
fn open<'a>(desktop: &'a Desktop<'a>) -> Window<'a> {
    let window = Window::open(desktop);
    window.wait_for("[data-scanning=false]");
    window
}

/// Opens the window on the demo fleet.
fn open_demo<'a>(desktop: &'a Desktop<'a>) -> Window<'a> {
    let window = open(desktop);
    window.click(&button("Open demo"));
    window.wait_for_exactly(".project-count", &["6 projects"]);
    window.wait_for("[data-scanning=false]");
    window
}

/// A part of the row of the project in the folder `name`.
fn row(name: &str, part: &str) -> String {
    format!("[data-root$='/{name}'] {part}")
}

fn button(text: &str) -> String {
    format!("//button[normalize-space()='{text}']")
}

#[track_caller]
fn choose(window: &Window<'_>, item: &str) {
    window.click(&format!("//*[@role='menu']{}", button(item)));
    window.wait_until_gone("[role=menu]");
}

#[track_caller]
fn go_to(window: &Window<'_>, view: &str) {
    window.click(&format!("nav [data-view={view}]"));
    window.wait_for(&format!("main[data-view={view}]"));
}

#[track_caller]
fn run_in_palette(window: &Window<'_>, text: &str) {
    window.press("ctrl+k");
    window.wait_for("[data-dialog=palette] input:focus");
    window.type_text(text);
    window.press("Return");
    window.wait_until_gone("[data-dialog=palette]");
}

#[track_caller]
fn close_dialog(window: &Window<'_>) {
    window.press("Escape");
    window.wait_until_gone("dialog");
}

/// Takes the pointer off every list, so that rows are free to move.
fn park_pointer(window: &Window<'_>) {
    window.hover(".project-count");
}

#[track_caller]
fn wait_until_saved(sandbox: &Sandbox, key: &str, value: Value) {
    wait_until(&format!("{key} to be saved as {value}"), || sandbox.settings()[key] == value);
}

/// Gives `project` a sub-agent whose outbox holds one ready package.
fn add_sub_agent(project: &Workspace, name: &str) {
    let state = project.read("STATE.md");
    project.write(&format!("extensions/subs/{name}/STATE.md"), state);
    project.write(
        &format!("extensions/subs/{name}/kitchen/OUTBOX.md"),
        "# OUTBOX\n\n## HUNT-1: A leaking tap\n- **status:** ready\n- **summary:** It drips.\n",
    );
}

/// Waits for the write dialog's field `name` to take the focus, types there and saves.
#[track_caller]
fn answer(window: &Window<'_>, name: &str, text: &str) {
    window.wait_for(&format!("[data-dialog=write] [name={name}]:focus"));
    window.type_text(text);
    window.press("Return");
    window.wait_until_gone("[data-dialog=write]");
}

#[track_caller]
fn wait_for_line(project: &Workspace, file: &str, text: &str) {
    wait_until(&format!("{file} to hold {text:?}"), || project.read(file).contains(text));
}

/// Chooses the home folder in the system's picker, until `has_worked`.
#[track_caller]
fn pick_home_folder(desktop: &Desktop<'_>, has_worked: impl Fn() -> bool) {
    desktop.wait_until_title_focused("Select Folder");
    desktop.press("alt+Home");
    // The picker's Open button is off until it has listed the folder.
    wait_until("the picker to accept the folder", || {
        desktop.press("alt+o");
        has_worked()
    });
}

/// Types a file's path into the system's picker.
#[track_caller]
fn pick_file(desktop: &Desktop<'_>, file: &std::path::Path) {
    desktop.wait_until_title_focused("Open File");
    // Completion would race the typing, so each try starts afresh.
    wait_until("the picker to accept the file", || {
        desktop.xdotool(&["key", "ctrl+l", "ctrl+a", "type", file.to_str().unwrap()]);
        desktop.xdotool(&["sleep", "0.3", "key", "Return", "sleep", "1"]);
        !desktop.shows("Open File")
    });
    desktop.wait_until_focused();
}
