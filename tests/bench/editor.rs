//! The Files tab on a very large file.

use std::time::Instant;

use muster_tests::{Desktop, Sandbox};
use serde_json::json;

use crate::generate;
use crate::timing::note;
use crate::window::open_on;

/// Each time includes the test's own click, so it errs on the slow side.
pub fn open_large_log(sandbox: &Sandbox) {
    let project = generate::workspace(sandbox.path().join("long-log"), 30, 10_000_000);
    sandbox.configure(json!({"selected_root": project.root()}));
    let desktop = Desktop::start(sandbox);
    let window = open_on(&desktop, project.root(), 1);
    window.click("[data-tab=files]");
    window.wait_for("[data-list=files]");
    let [source, reader] = [
        (
            "[data-list=files] [title='.saipen/LOG.md']",
            "[data-file='.saipen/LOG.md'] [data-editor=source] >>> .cm-line",
        ),
        ("//button[normalize-space()='Reader']", "[data-reader] [role=option]"),
    ]
    .map(|(control, shown)| {
        let start = Instant::now();
        window.click(control);
        window.wait_for(shown);
        start.elapsed().as_millis()
    });
    note("a 10 MB log in the editor", &format!("{source} ms to open, {reader} ms more for Reader"));
}
