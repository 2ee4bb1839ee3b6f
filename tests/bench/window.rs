//! The real window, with the whole fleet in it.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use muster_tests::{Desktop, Sandbox, Window, Workspace, wait_until};
use serde_json::json;

use crate::generate::{PROJECTS, project_root};
use crate::timing::{percentile, report};
use crate::usage;

const EDITS: usize = 60;

/// For scripts in the page.
pub const HELPERS: &str = "
    const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
    const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const until = (look) => new Promise((resolve) => new MutationObserver((_, observer) => {
        const found = look();
        if (found) (observer.disconnect(), resolve(found));
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true }));
    const sample = async (once) => {
        const times = [];
        while (times.length < arguments[0]) times.push(await once(times.length));
        return times;
    };";

/// Notes the time just after the frame that first shows the wanted phase has been drawn.
const WATCH_FOR_PHASE: &str = "
    const [root, phase] = arguments;
    const shows = () => [...document.querySelectorAll('[data-root]')]
        .some((row) => row.dataset.root === root && row.dataset.phase === phase);
    window.drawn = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (!shows()) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });";

/// Opens the window on one scan root, and waits until its projects and their context are all read.
pub fn open_on<'a>(desktop: &'a Desktop<'a>, root: &Path, projects: usize) -> Window<'a> {
    desktop.sandbox().configure(json!({"scan_roots": [root]}));
    let window = Window::open(desktop);
    window.resize(1400, 900);
    wait_until("every project", || {
        let scan = &window.invoke("snapshot", json!({})).unwrap()["scan"];
        scan["running"] == false && scan["found"] == projects
    });
    window.wait_for("[data-root]");
    usage::wait_until_quiet(&window.process_ids());
    window
}

/// Milliseconds, as the page's `Date.now()` counts them.
pub fn now() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() * 1000.0
}

pub fn edit_latency(sandbox: &Sandbox) {
    let edited = Workspace::at(project_root(&sandbox.scan_root(), PROJECTS / 2));
    let state = edited.read("STATE.md");
    let [alone, among_all] =
        [(edited.root(), 1), (&sandbox.scan_root(), PROJECTS)].map(|(root, count)| {
            sandbox.configure(
                json!({"pinned_roots": [edited.root()], "selected_root": edited.root()}),
            );
            let desktop = Desktop::start(sandbox);
            let window = open_on(&desktop, root, count);
            let phases = ["PLAN", "HUNT"].into_iter().cycle().take(EDITS);
            let mut times: Vec<_> =
                phases.map(|phase| edit_to_screen(&window, &edited, phase)).collect();
            percentile(&mut times, 95)
        });
    edited.write("STATE.md", state);
    sandbox.configure(json!({"pinned_roots": []}));
    let result = format!(
        "{among_all:.0} ms against {alone:.0} ms with one project, {:.2}×",
        among_all / alone
    );
    report(
        "outside edit to screen, 95th percentile",
        &result,
        "100 ms or less",
        among_all <= 100.0,
    );
}

pub fn edit_to_screen(window: &Window<'_>, project: &Workspace, phase: &str) -> f64 {
    window.execute(WATCH_FOR_PHASE, &[project.root_str().into(), phase.into()]);
    sleep(Duration::from_millis(100));
    let start = now();
    project.set_state(&[("phase", phase)]);
    window.execute("return window.drawn", &[]).as_f64().unwrap() - start
}
