//! A line appended to a long log, against the same log changed so that it must be graded afresh.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::thread::sleep;
use std::time::Duration;

use muster_tests::{Desktop, Sandbox, Window, Workspace};
use serde_json::{Value, json};

use crate::generate;
use crate::timing::{note, percentile, report_ratio};
use crate::usage;
use crate::window::{now, open_on};

const LINES: usize = 60;
const BETWEEN_LINES: Duration = Duration::from_millis(110);
/// The fleet waits for this much quiet, so that a checkpoint's three writes show as one change.
const SETTLE_MS: f64 = 15.0;

/// Notes when each number of events first reaches the page.
const LISTEN: &str = "
    window.arrivals = {};
    const handler = __TAURI_INTERNALS__.transformCallback(({ payload }) => {
        if (payload.type !== 'projects') return;
        for (const row of payload.changed) arrivals[row.log_events] ??= Date.now();
    });
    return __TAURI_INTERNALS__.invoke('plugin:event|listen', { event: 'muster', target: { kind: 'Any' }, handler });";

pub fn against_cold_grade(sandbox: &Sandbox) {
    let project = generate::workspace(sandbox.path().join("growing"), 30, 10_000_000);
    // Some rules read the log only in a repository.
    sandbox.git(project.root(), &["init"]);
    let mut events = project.read("LOG.md").lines().count() - 2;
    let desktop = Desktop::start(sandbox);
    let window = open_on(&desktop, project.root(), 1);
    window.click("nav [data-view=needs_you]");
    window.execute(LISTEN, &[]);

    let [appended, cold] = [false, true].map(|rewrites| {
        let cost = add_lines(&window, &project, &mut events, rewrites);
        let shown = window.invoke("snapshot", json!({})).unwrap()["projects"][0].take();
        assert_eq!(shown, sandbox.muster(&["list", project.root_str(), "--json"]).json()[0]);
        cost
    });
    let (measure, baseline) = ("a line appended to a 10 MB log", "for a cold grade");
    report_ratio(&format!("{measure}, CPU time"), "ms", appended.cpu, (cold.cpu, baseline), 0.1);
    let [work, cold_work] = [appended.wait, cold.wait].map(|wait| wait - SETTLE_MS);
    let after_quiet = format!("{measure}, from the end of {SETTLE_MS} ms of quiet to the row");
    report_ratio(&after_quiet, "ms", work, (cold_work, baseline), 0.1);
    let ratio = appended.wait / cold.wait;
    let result = format!("{:.1} ms against {:.1} ms, {ratio:.2}×", appended.wait, cold.wait);
    note(&format!("{measure}, from the write to the row"), &result);
    fs::remove_dir_all(project.root()).unwrap();
}

/// Milliseconds for one line.
struct Cost {
    cpu: f64,
    wait: f64,
}

fn add_lines(window: &Window<'_>, project: &Workspace, events: &mut usize, rewrites: bool) -> Cost {
    let open = |options: &mut OpenOptions| options.open(project.file("LOG.md")).unwrap();
    let (mut end, start) =
        (open(OpenOptions::new().append(true)), open(OpenOptions::new().write(true)));
    let app = &window.process_ids()[..1];
    usage::wait_until_quiet(app);
    let (before, mut written) = (usage::cpu_ms(app), Vec::new());
    for _ in 0..LINES {
        *events += 1;
        if rewrites {
            // The last letter of the title.
            start.write_all_at(&[b'h' + (*events % 2) as u8], 4).unwrap();
        }
        let line =
            format!("- 05.01.26 11:00 [E-{events}] [T-21] [op: note-{events}] RUN: read it\n");
        written.push((events.to_string(), now()));
        end.write_all(line.as_bytes()).unwrap();
        sleep(BETWEEN_LINES);
    }
    let cpu = (usage::cpu_ms(app) - before) / LINES as f64;
    let arrivals = window.wait_for_script(&format!("return {events} in arrivals && arrivals"));
    // A line may arrive in a later line's row, and the page's clock drops the fraction.
    let arrival = |line: usize| {
        let row = written[line..].iter().find_map(|(count, _)| arrivals.get(count));
        row.and_then(Value::as_f64).unwrap() + 0.5
    };
    let mut waits: Vec<_> = (0..LINES).map(|line| arrival(line) - written[line].1).collect();
    Cost { cpu, wait: percentile(&mut waits, 50) }
}
