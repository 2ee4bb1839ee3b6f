//! The command line, timed from start to exit.

use std::path::PathBuf;
use std::process::Command;

use muster_tests::{Process, Sandbox};

use crate::generate::{self, PROJECTS};
use crate::timing::{race, report, report_ratio};

pub fn muster(sandbox: &Sandbox, arguments: &[&str]) -> Command {
    let mut command = sandbox.command(&sandbox.binaries().cli);
    command.args(arguments);
    command
}

pub fn list_against_fd(sandbox: &Sandbox) {
    let root = sandbox.scan_root();
    // Debian calls it fdfind.
    let mut fd = sandbox
        .command(which::which("fd").or_else(|_| which::which("fdfind")).expect("fd is installed"));
    fd.args(["-H", "-t", "d", "-g", ".saipen"]).arg(&root);
    assert_eq!(Process::start(&mut fd).finish().stdout.lines().count(), PROJECTS);
    let list = ["list", root.to_str().unwrap(), "--json"];
    let rows = sandbox.muster(&list).json();
    assert_eq!(
        rows.as_array().unwrap().iter().filter(|row| row["verdict"] == "ok").count(),
        PROJECTS
    );

    let [fd, ours] = race([fd, muster(sandbox, &list)]);
    report_ratio("muster list", "ms", ours, (fd, "for fd"), 1.25);
}

pub fn grade_large_log(sandbox: &Sandbox) {
    let large = generate::workspace(sandbox.path().join("large"), 30, 10_000_000);
    let megabytes = large.read("LOG.md").len() as f64 / 1e6;
    let [time] = race([muster(sandbox, &["check", large.root_str(), "--json"])]);
    let rate = megabytes / time * 1000.0;
    let result = format!("{megabytes:.1} MB in {time:.1} ms, {rate:.0} MB/s");
    report("muster check on a large log", &result, "100 MB/s or more", rate >= 100.0);
}

/// Each side adds to a copy of its own, which both grow alike.
pub fn add_against_engine(sandbox: &Sandbox) {
    let Some(home) = std::env::var_os("SAIPEN_HOME").map(PathBuf::from) else {
        return println!("skipped muster ticket add: needs SAIPEN_HOME");
    };
    let [ours, theirs] =
        ["ours", "theirs"].map(|name| generate::workspace(sandbox.path().join(name), 30, 30_000));
    let mut engine = sandbox.command(muster_tests::python());
    // Compiled modules are cached, as they are for its users, but not inside its checkout.
    engine
        .env("PYTHONPYCACHEPREFIX", sandbox.path().join("python-cache"))
        .arg(home.join("tools/saipen.py"));
    engine.args([
        "--project-root",
        theirs.root_str(),
        "--json",
        "ticket",
        "add",
        "P2",
        "Sell bread",
        "--verify",
        "sold",
    ]);
    let add = muster(
        sandbox,
        &["-C", ours.root_str(), "--json", "ticket", "add", "Sell bread", "--verify", "sold"],
    );

    let [engine, ours] = race([engine, add]);
    let result =
        format!("{ours:.1} ms against the engine's {engine:.0} ms, {:.1}× faster", engine / ours);
    report("muster ticket add", &result, "5× or more", engine / ours >= 5.0);
}
