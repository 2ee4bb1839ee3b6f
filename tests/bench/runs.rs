//! Agents in the real window: how soon their output shows, and what twenty of them cost the user.

use muster_tests::{Desktop, Sandbox, Window};
use serde_json::json;

use crate::board::median_of;
use crate::generate::{PROJECTS, project_root};
use crate::timing::report;
use crate::window::{HELPERS, open_on};

const AT_ONCE: usize = 20;
/// Prints the time, and then twenty lines a second until its output is closed.
const AGENT: &str = r#"exec /usr/bin/perl -MTime::HiRes=time,sleep -e '
    $| = 1; sleep 0.3; printf "began at %d\n", time * 1000;
    print "compiled src/module_", $n++, ".rs without warnings\n" while sleep 0.05'"#;

/// From the agent's printing its first line until the frame that shows it.
const TIME_FIRST_OUTPUT: &str = "
    const button = (kind) => document.querySelector(`.detail header [data-action=${kind}]`);
    return sample(async () => {
        const clicked = Date.now();
        button('launch').click();
        const printed = await until(() => {
            const time = Number(/began at (\\d+)/.exec(document.querySelector('.console')?.textContent)?.[1]);
            return time > clicked && time;
        });
        await drawn();
        const time = Date.now() - printed;
        button('stop').click();
        await until(() => button('launch'));
        await pause(300);
        return time;
    });";

/// From when a key is due, which a busy page is late for, until the frame that shows its letter.
const TIME_KEYS: &str = "
    const field = document.querySelector('[name=project-filter]');
    return sample(async (number) => {
        const due = performance.now() + 110;
        await pause(110);
        field.value = number % 2 ? '' : 'p';
        field.dispatchEvent(new InputEvent('input', { bubbles: true }));
        await drawn();
        return performance.now() - due;
    });";

fn measure(window: &Window<'_>, script: &str, count: usize) -> f64 {
    median_of(window, &format!("{HELPERS}{script}"), count)
}

pub fn first_output_and_many_runs(sandbox: &Sandbox) {
    let root = |number| project_root(&sandbox.scan_root(), number);
    let program = sandbox.path().join("bin/claude");
    sandbox.script(&program, AGENT);
    sandbox.configure(json!({"selected_root": root(0), "notifications": false}));
    let desktop = Desktop::start(sandbox);
    let window = open_on(&desktop, &sandbox.scan_root(), PROJECTS);
    window.wait_for(".detail header [data-action=launch]");
    let first = measure(&window, TIME_FIRST_OUTPUT, 9);
    report("first output to screen", &format!("{first:.0} ms"), "100 ms or less", first <= 100.0);

    let idle = measure(&window, TIME_KEYS, 40);
    for number in 0..AT_ONCE {
        let launch = json!({"engine": "claude-code", "mode": "headless", "access": "edit", "instruction": "Go on"});
        window.invoke("launch", json!({"root": root(number), "launch": launch})).unwrap();
    }
    window.wait_for_text("nav [data-view=runs] .count", &AT_ONCE.to_string());
    window.wait_for_text(".console", "module_20.rs");
    let busy = measure(&window, TIME_KEYS, 40);
    let result = format!("{busy:.0} ms against {idle:.0} ms with none, {:.2}×", busy / idle);
    report(
        &format!("a key in the filter with {AT_ONCE} runs"),
        &result,
        "100 ms or less",
        busy <= 100.0,
    );
    window.invoke("stop_all_runs", json!({})).unwrap();
    std::fs::remove_file(program).unwrap();
}
