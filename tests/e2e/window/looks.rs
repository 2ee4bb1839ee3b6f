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

/// With `MUSTER_SCREENSHOTS=FOLDER`, also saves a picture there.
#[track_caller]
pub fn audit(window: &Window<'_>, place: &str) {
    window.wait_until_gone("[aria-busy=true]");
    if let Some(folder) = std::env::var_os("MUSTER_SCREENSHOTS") {
        std::fs::create_dir_all(&folder).unwrap();
        let name = place.replace(|letter: char| !letter.is_alphanumeric(), "-");
        // On a busy machine the screen is a few frames behind the page.
        for _ in 0..3 {
            window.execute("return new Promise(done => requestAnimationFrame(done))", &[]);
        }
        window.screenshot(&Path::new(&folder).join(name + ".png"));
    }
    assert_eq!(window.execute(include_str!("audit.js"), &[]), json!([]), "{place}");
}

/// The serious and critical findings of axe in the page as it is now.
pub fn axe_findings(window: &Window<'_>) -> Vec<String> {
    if window.execute("return 'axe' in window", &[]) == false {
        let axe = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/node_modules/axe-core/axe.min.js");
        window.execute(&std::fs::read_to_string(axe).unwrap(), &[]);
    }
    let script = "return axe.run(document, {resultTypes: ['violations'], preload: false})
        .then(({violations}) => violations
            .filter(({impact}) => ['serious', 'critical'].includes(impact))
            .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 160)}`)))";
    serde_json::from_value(window.execute(script, &[])).unwrap()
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
