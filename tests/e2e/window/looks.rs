//! Every view, at the smallest size and a large one: contrast, names, overflow and errors.

use std::path::Path;

use muster_tests::{Desktop, Sandbox};
use serde_json::json;

use super::*;

const TABS: [&str; 7] = ["overview", "board", "findings", "timeline", "files", "changes", "agent"];
pub const RECORD_FAULTS: &str = "window.faults = [];
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
        addEventListener(type, event => faults.push(
            `${type}: ${event.message ?? event.reason ?? event.effectiveDirective}`));
    }";

#[track_caller]
pub fn audit(window: &Window<'_>, place: &str) {
    window.wait_until_gone("[aria-busy=true]");
    assert_eq!(window.execute(include_str!("audit.js"), &[]), json!([]), "{place}");
}

#[test]
fn every_view_of_the_demo_is_readable_and_fits() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open_demo(&desktop);
    window.execute(RECORD_FAULTS, &[]);
    for (width, height) in [(720, 450), (1600, 1000)] {
        window.resize(width, height);
        for project in ["home-sensors", "recipe-wiki"] {
            run_in_palette(&window, project);
            for tab in TABS {
                window.click(&format!("[data-tab={tab}]"));
                audit(&window, &format!("{tab} of {project} at {width}"));
            }
        }
        for _ in ["on", "off"] {
            run_in_palette(&window, "compact");
            audit(&window, &format!("compact rows at {width}"));
        }
        for view in ["needs_you", "board", "runs", "context", "settings"] {
            go_to(&window, view);
            audit(&window, &format!("{view} at {width}"));
        }
        for dialog in ["search", "palette", "help"] {
            window.click(&format!("[data-opens={dialog}]"));
            window.type_text("re");
            window.wait_for("dialog :is(mark, kbd)");
            audit(&window, &format!("{dialog} at {width}"));
            close_dialog(&window);
        }
    }

    // `MUSTER_SCREENSHOT=docs/images/window.png` renews the picture in the README.
    if let Some(file) = std::env::var_os("MUSTER_SCREENSHOT") {
        window.resize(1360, 760);
        run_in_palette(&window, "bakery-shop");
        window.click("[data-tab=overview]");
        park_pointer(&window);
        window.screenshot(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(file));
    }
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_every_tab_of_every_corpus_workspace_is_readable_and_fits() {
    let sandbox = Sandbox::new();
    let corpus = sandbox.copy_corpus();
    sandbox.configure(json!({"sort_order": "name_asc", "selected_root": corpus[0].root()}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.resize(720, 450);
    window.execute(RECORD_FAULTS, &[]);
    for project in &corpus {
        window.wait_for_exactly(".detail .path", &[project.root_str()]);
        for tab in TABS {
            window.execute(&format!("document.querySelector('[data-tab={tab}]').click()"), &[]);
            audit(&window, &format!("{tab} of {}", project.root_str()));
        }
        window.press("Down");
    }
}
