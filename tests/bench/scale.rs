//! Ten times the workspaces, the log or the tickets.

use std::fs;
use std::process::Command;

use muster_tests::{Desktop, Process, Sandbox};
use serde_json::Value;

use crate::commands::muster;
use crate::generate::{self, PROJECTS};
use crate::timing::{race, report_ratio};
use crate::usage;
use crate::window::open_on;

const LIMIT: f64 = 12.0;

/// The smaller of each pair is large enough that starting the program is little of its cost.
pub fn ten_times(sandbox: &Sandbox) {
    let top = sandbox.path().join("scale");
    let sizes = |name: &str, small: usize| {
        [small, small * 10].map(|size| (top.join(format!("{name}-{size}")), size))
    };

    let fleets = sizes("fleet", PROJECTS);
    let lists = fleets.each_ref().map(|(root, count)| {
        generate::workspaces(root, *count);
        let list = vec!["list", root.to_str().unwrap(), "--json"];
        let rows = sandbox.muster(&list).json();
        let healthy = rows.as_array().unwrap().iter().filter(|row| row["verdict"] == "ok");
        assert_eq!(healthy.count(), *count);
        list
    });
    compare(sandbox, "muster list, 10,000 workspaces", "with 1,000", lists);
    let [small, large] = fleets.each_ref().map(|(root, count)| {
        let own = Sandbox::with_binaries(sandbox.binaries().clone());
        let desktop = Desktop::start(&own);
        let window = open_on(&desktop, root, *count);
        let ids = window.process_ids();
        (usage::cpu_ms(&ids), usage::megabytes(&ids))
    });
    let measure = "the window, 10,000 workspaces";
    report_ratio(&format!("{measure}, CPU time"), "ms", large.0, (small.0, "with 1,000"), LIMIT);
    report_ratio(&format!("{measure}, memory"), "MB", large.1, (small.1, "with 1,000"), LIMIT);

    let logs = sizes("log", 5_000_000);
    let checks = logs.each_ref().map(|(root, bytes)| {
        let project = generate::workspace(root.clone(), 30, *bytes);
        let events = project.read("LOG.md").lines().count() - 2;
        assert_eq!(row(sandbox, project.root_str())["log_events"], events);
        vec!["check", root.to_str().unwrap(), "--json"]
    });
    compare(sandbox, "muster check, a log of 50 MB", "with 5 MB", checks);

    let boards = sizes("board", 5_000);
    let checks = boards.each_ref().map(|(root, tickets)| {
        let project = generate::partly_done(root.clone(), *tickets, 20, 0);
        assert_eq!(row(sandbox, project.root_str())["tickets"]["TODO"], tickets - 20);
        vec!["check", root.to_str().unwrap(), "--json"]
    });
    compare(sandbox, "muster check, 50,000 tickets", "with 5,000", checks);
    let adds = boards.each_ref().map(|(root, _)| {
        vec!["-C", root.to_str().unwrap(), "ticket", "add", "Sell bread", "--verify", "sold"]
    });
    compare(sandbox, "muster ticket add, 50,000 tickets", "with 5,000", adds);
    fs::remove_dir_all(top).unwrap();
}

fn row(sandbox: &Sandbox, root: &str) -> Value {
    let row = sandbox.muster(&["list", root, "--json"]).json()[0].take();
    assert_ne!(row["verdict"], "fail");
    row
}

fn compare(sandbox: &Sandbox, measure: &str, baseline: &str, arguments: [Vec<&str>; 2]) {
    let commands = || arguments.each_ref().map(|arguments| muster(sandbox, arguments));
    let [small, large] = race(commands());
    report_ratio(&format!("{measure}, time"), "ms", large, (small, baseline), LIMIT);
    let [small, large] = commands().map(|command| peak_megabytes(sandbox, &command));
    report_ratio(&format!("{measure}, peak memory"), "MB", large, (small, baseline), LIMIT);
}

fn peak_megabytes(sandbox: &Sandbox, command: &Command) -> f64 {
    let mut timed = sandbox.command("time");
    timed.args(["--format", "%M"]).arg(command.get_program()).args(command.get_args());
    let printed = Process::start(&mut timed).finish().expect_success().stderr;
    printed.lines().last().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}
