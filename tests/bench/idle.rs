//! What the window does when nothing happens: its CPU time, and which threads wake.

use std::thread::sleep;
use std::time::Duration;

use muster_tests::{Desktop, Sandbox, Workspace};
use serde_json::json;

use crate::generate::{PROJECTS, project_root};
use crate::timing::report;
use crate::usage;
use crate::window::{edit_to_screen, open_on};

const SHOWN_FOR: Duration = Duration::from_secs(15);
/// For the threads that linger after work to end, and for WebKit to collect its garbage.
const WINDING_DOWN: Duration = Duration::from_secs(15);
const HIDDEN_FOR: Duration = Duration::from_secs(30);
/// Tauri waits for a change of the system's theme five seconds at a time. WebKit wakes less often.
const TOOLKIT_WAKE_UPS: f64 = (HIDDEN_FOR.as_secs() / 5 + 1) as f64;

const COUNT_TIMERS: &str = "
    window.ticks = 0;
    for (const name of ['setTimeout', 'setInterval']) {
        const original = window[name];
        window[name] = (run, delay) => original(() => ((ticks += document.hidden && delay > 0), run()), delay);
    }";

pub fn showing_and_hidden(sandbox: &Sandbox) {
    let edited = Workspace::at(project_root(&sandbox.scan_root(), 0));
    let state = edited.read("STATE.md");
    sandbox.configure(json!({"pinned_roots": [edited.root()]}));
    let desktop = Desktop::start(sandbox);
    let window = open_on(&desktop, &sandbox.scan_root(), PROJECTS);
    let ids = window.process_ids();
    let percent_of_core = |time: Duration| {
        let before = usage::cpu_ms(&ids);
        sleep(time);
        (usage::cpu_ms(&ids) - before) / time.as_secs_f64() / 10.0
    };
    let shown = percent_of_core(SHOWN_FOR);
    report("idle, showing", &format!("{shown:.2}% of one core"), "under 1%", shown < 1.0);

    // A changed row's tint is faded by a timer, which hiding has to stop.
    window.execute(COUNT_TIMERS, &[]);
    edit_to_screen(&window, &edited, "PLAN");
    desktop.close_window();
    desktop.wait_until_hidden();
    sleep(WINDING_DOWN);
    let before = usage::wake_ups(&ids);
    let hidden = percent_of_core(HIDDEN_FOR);
    let mut woken = usage::wake_ups(&ids);
    woken.iter_mut().for_each(|(thread, count)| *count -= before.get(thread).unwrap_or(&0.0));
    woken.retain(|_, count| *count > 0.0);
    let ticks =
        window.execute("return document.hidden && ticks", &[]).as_u64().expect("a hidden page");

    let all: f64 = woken.values().sum();
    let result = format!(
        "{hidden:.2}% of one core, {ticks} timers in the page, {all} wake-ups in {} s",
        HIDDEN_FOR.as_secs()
    );
    let target = format!("no timers, and no thread above Tauri's {TOOLKIT_WAKE_UPS} wake-ups");
    let is_still = ticks == 0 && woken.values().all(|count| *count <= TOOLKIT_WAKE_UPS);
    report("idle, hidden in the tray", &result, &target, is_still);
    for ((process, thread, _), count) in woken {
        println!("         {count} in {process}, thread {thread}");
    }
    edited.write("STATE.md", state);
    sandbox.configure(json!({"pinned_roots": []}));
}
