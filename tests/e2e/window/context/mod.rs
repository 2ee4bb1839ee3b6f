//! The Context view.

mod packs;
mod table;
#[cfg(unix)]
mod troubles;

use std::fs;
use std::path::Path;

use super::looks::{RECORD_FAULTS, audit};
use super::*;

const CLAUDE: &str = "claude-code";
const PREVIEW: &str = "[data-dialog=inject]";
const CONFIRM: &str = "dialog [data-action=confirm]";

fn put(file: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, bytes).unwrap();
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap()
}

/// Opens the view, wide enough for the table and a scope side by side.
fn open_context<'a>(desktop: &'a Desktop<'a>) -> Window<'a> {
    let window = open(desktop);
    window.execute(RECORD_FAULTS, &[]);
    window.resize(1400, 850);
    run_in_palette(&window, "go context");
    window.wait_for("[data-scope=global] [data-cell]");
    window.wait_until_gone(".reading");
    window
}

/// `scope` is `global`, or the name of a project's folder.
fn cell(scope: &str, tool: &str) -> String {
    format!("[data-scope$='{scope}'] [data-tool={tool}]")
}

#[track_caller]
fn wait_for_cell(window: &Window<'_>, scope: &str, tool: &str, state: &str) {
    window.wait_for(&format!("{}[data-cell={state}]", cell(scope, tool)));
}

#[track_caller]
fn show_target(window: &Window<'_>, scope: &str, tool: &str) {
    window.click(&cell(scope, tool));
    window.wait_for(&format!(".scope-pane [data-target={tool}].chosen"));
    window.wait_for_texts(".scope-name", scope, |names| names.concat().eq_ignore_ascii_case(scope));
}

fn card(tool: &str, part: &str) -> String {
    format!("[data-target={tool}] {part}")
}

#[track_caller]
fn confirm(window: &Window<'_>) {
    window.click(&format!("{CONFIRM}:enabled"));
    window.wait_until_gone("dialog");
}

/// Audits the page, and saves a picture of it if `MUSTER_SCREENSHOTS` names a folder.
#[track_caller]
fn look(window: &Window<'_>, place: &str) {
    audit(window, place);
    if let Some(folder) = std::env::var_os("MUSTER_SCREENSHOTS") {
        window.screenshot(&Path::new(&folder).join(format!("context-{place}.png")));
    }
}
