//! The real window, with the whole fleet in it.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use muster_tests::{Desktop, Sandbox, Window, Workspace, wait_until};
use serde_json::json;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::generate::{PROJECTS, project_root};
use crate::timing::{percentile, report};

const EDITS: usize = 60;
const IDLE_FOR: Duration = Duration::from_secs(30);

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

/// Opens the window on one scan root, and waits until its projects are all read.
pub fn open_on<'a>(desktop: &'a Desktop<'a>, root: &Path, projects: usize) -> Window<'a> {
    desktop.sandbox().configure(json!({"scan_roots": [root]}));
    let window = Window::open(desktop);
    window.resize(1400, 900);
    wait_until("every project", || {
        let scan = &window.invoke("snapshot", json!({})).unwrap()["scan"];
        scan["running"] == false && scan["found"] == projects
    });
    window.wait_for("[data-root]");
    window
}

pub fn latency_and_idle(sandbox: &Sandbox) {
    let edited = Workspace::at(project_root(&sandbox.scan_root(), PROJECTS / 2));
    sandbox.configure(json!({"pinned_roots": [edited.root()], "selected_root": edited.root()}));
    let desktop = Desktop::start(sandbox);
    let window = open_on(&desktop, &sandbox.scan_root(), PROJECTS);

    let phases = ["PLAN", "HUNT"].into_iter().cycle().take(EDITS);
    let mut times: Vec<_> = phases.map(|phase| edit_to_screen(&window, &edited, phase)).collect();
    let [median, high] = [50, 95].map(|percent| percentile(&mut times, percent));
    let result = format!("median {median:.0} ms, 95th percentile {high:.0} ms, of {EDITS} edits");
    report("outside edit to screen", &result, "200 ms or less", high <= 200.0);

    // The changed row stays tinted for 20 s, which is not idling.
    sleep(Duration::from_secs(22));
    report_idle("idle, window showing", &window.process_ids());
    desktop.close_window();
    desktop.wait_until_hidden();
    sleep(Duration::from_secs(2));
    report_idle("idle, hidden in the tray", &window.process_ids());
}

fn edit_to_screen(window: &Window<'_>, project: &Workspace, phase: &str) -> f64 {
    window.execute(WATCH_FOR_PHASE, &[project.root_str().into(), phase.into()]);
    sleep(Duration::from_millis(250));
    let start = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() * 1000.0;
    project.set_state(&[("phase", phase)]);
    window.execute("return window.drawn", &[]).as_f64().unwrap() - start
}

fn report_idle(measure: &str, process_ids: &[u32]) {
    let ids: Vec<_> = process_ids.iter().copied().map(Pid::from_u32).collect();
    let mut system = System::new().unwrap();
    let mut cpu_milliseconds = || {
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&ids),
            true,
            ProcessRefreshKind::nothing().with_cpu(),
        );
        ids.iter().map(|id| system.process(*id).unwrap().accumulated_cpu_time()).sum::<u64>()
    };
    let (start, before) = (Instant::now(), cpu_milliseconds());
    sleep(IDLE_FOR);
    let percent = (cpu_milliseconds() - before) as f64 / start.elapsed().as_millis() as f64 * 100.0;
    let result = format!("{percent:.2}% of one core, over {} processes", ids.len());
    report(measure, &result, "under 1%", percent < 1.0);
}
