//! Starting the window on a fleet that it has seen before, against starting it on no projects.

use muster_tests::{Desktop, Sandbox, Window};
use serde_json::json;

use crate::generate::PROJECTS;
use crate::timing::{note, percentile, report_ratio};
use crate::usage;
use crate::window::{HELPERS, now, open_on};

const ROUNDS: usize = 5;
const LIMIT: f64 = 1.3;

/// The time once the first frame that holds the element has been drawn. An observer of sizes is
/// called in that very frame, whether the element came before it or during it.
const TIME_LIST: &str = "
    const look = () => document.querySelector(arguments[0]);
    const laidOut = (element) => new Promise((resolve) => new ResizeObserver(resolve).observe(element));
    const nextFrame = () => new Promise(requestAnimationFrame);
    return Promise.resolve(look() ?? until(look)).then(laidOut).then(nextFrame).then(Date.now);";

struct Start {
    time: f64,
    memory: f64,
    /// Once every project and its context have been read.
    cpu_at_rest: f64,
    memory_at_rest: f64,
}

pub fn against_no_projects(sandbox: &Sandbox) {
    let [full, empty] = [(); 2].map(|()| Sandbox::with_binaries(sandbox.binaries().clone()));
    let desktops = [&full, &empty].map(|sandbox| {
        sandbox.configure(json!({"window_width": 1400, "window_height": 900}));
        Desktop::start(sandbox)
    });
    drop(open_on(&desktops[0], &sandbox.scan_root(), PROJECTS));
    start(&desktops[1], 0);

    let rounds: Vec<_> =
        (0..ROUNDS).map(|_| [start(&desktops[0], PROJECTS), start(&desktops[1], 0)]).collect();
    let medians = |figure: fn(&Start) -> f64| {
        [0, 1].map(|side| {
            percentile(&mut rounds.iter().map(|it| figure(&it[side])).collect::<Vec<_>>(), 50)
        })
    };
    for (measure, unit, [full, empty]) in [
        ("start to a usable list", "ms", medians(|start| start.time)),
        ("memory then", "MB", medians(|start| start.memory)),
        ("memory once all is read", "MB", medians(|start| start.memory_at_rest)),
    ] {
        report_ratio(measure, unit, full, (empty, "with no projects"), LIMIT);
    }
    let [full, empty] = medians(|start| start.cpu_at_rest);
    note("CPU time until then", &format!("{full:.0} ms against {empty:.0} ms with no projects"));
}

fn start(desktop: &Desktop<'_>, projects: usize) -> Start {
    desktop.wait_until_hidden();
    let window = Window::open(desktop);
    let sign = if projects == 0 { "main[data-view=projects]" } else { "[data-root]" };
    let drawn = window.execute(&format!("{HELPERS}{TIME_LIST}"), &[sign.into()]).as_f64().unwrap();
    let ids = window.process_ids();
    let (time, memory) = (drawn - (now() - usage::age_ms(ids[0])), usage::megabytes(&ids));

    usage::wait_until_quiet(&ids);
    let (cpu_at_rest, memory_at_rest) = (usage::cpu_ms(&ids), usage::megabytes(&ids));
    let snapshot = window.invoke("snapshot", json!({})).unwrap();
    assert_eq!(snapshot["projects"].as_array().unwrap().len(), projects);
    assert_eq!(
        [&snapshot["scan"]["running"], &snapshot["scan"]["found"]],
        [&json!(false), &json!(projects)]
    );
    Start { time, memory, cpu_at_rest, memory_at_rest }
}
