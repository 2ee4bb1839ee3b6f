//! Capturing an agent's output, against piping the same output to a file.

use std::fs;
use std::process::{Command, Stdio};

use muster_tests::{Process, Sandbox, wait_until};

use crate::timing::{race, report, report_ratio};

const LINES: usize = 1_000_000;

/// One line in fifty holds a word that makes the redactor look closer.
fn awk(lines: usize) -> String {
    let line = r#""[worker %d] compiled src/module_%d.rs in %d ms, %s\n", i % 8, i, i % 977, i % 50 ? "no warnings" : "1204 tokens""#;
    format!("/usr/bin/awk 'BEGIN {{ for (i = 1; i <= {lines}; i++) printf {line} }}'")
}

pub fn million_lines(sandbox: &Sandbox) {
    let project = sandbox.workspace("../capture");
    sandbox.configure(serde_json::json!({"runs_kept": 1}));
    let shell = |line: &str| {
        let mut command = sandbox.command("/bin/sh");
        command.args(["-c", line]).current_dir(project.root());
        command
    };
    let muster = |arguments: &[&str]| {
        let mut command = sandbox.command(&sandbox.binaries().cli);
        command.args(arguments).current_dir(project.root()).stderr(Stdio::null());
        command
    };
    Process::start(&mut shell(&format!("{} > lines", awk(LINES)))).finish().expect_success();
    let last_line = fs::read_to_string(project.root().join("lines"))
        .unwrap()
        .lines()
        .last()
        .unwrap()
        .to_owned();

    for (source, printer) in
        [("printed by awk", awk(LINES)), ("copied by cat", "/bin/cat lines".into())]
    {
        let piped = shell(&format!("{printer} | /bin/cat > piped"));
        let [pipe, ours] = race([piped, muster(&["run", "generic-cli", &printer])]);
        report_ratio(&format!("{LINES} lines {source}"), "ms", ours, (pipe, "for a pipe"), 2.0);
        let runs = Process::start(&mut muster(&["runs", "--json"])).finish().json();
        let shown = Process::start(&mut muster(&["runs", "show", runs[0]["id"].as_str().unwrap()]))
            .finish();
        assert!(shown.stdout.contains(&last_line), "the last line was lost");
    }

    let [small, large] = [LINES / 10, LINES * 10].map(|lines| {
        let printer = format!("{}; : > printed; /bin/sleep 60", awk(lines));
        peak_megabytes(muster(&["run", "generic-cli", &printer]), &project.root().join("printed"))
    });
    let result =
        format!("{large:.1} MB for {} lines against {small:.1} MB for {}", LINES * 10, LINES / 10);
    report("peak memory", &result, "the same, within 1.25×", large / small <= 1.25);
}

fn peak_megabytes(mut command: Command, sign: &std::path::Path) -> f64 {
    let mut run = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until("the output to end", || fs::remove_file(sign).is_ok());
    let status = fs::read_to_string(format!("/proc/{}/status", run.id())).unwrap();
    Command::new("kill").arg(run.id().to_string()).status().unwrap();
    run.wait().unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1000.0
}
