//! What one run of an agent costs, with every process that it starts.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use muster_scripted_model::{ScriptedModel, Turn};
use muster_tests::{Process, Sandbox};

const PATIENCE: Duration = Duration::from_secs(300);

#[derive(Clone, Copy)]
pub struct Cost {
    pub start_ms: f64,
    pub cpu_ms: f64,
    pub peak_mb: f64,
}

/// `program` under a shell, whose `times` gives its children's CPU time to the millisecond.
pub fn command(sandbox: &Sandbox, program: &Path) -> Command {
    let mut command = sandbox.command("bash");
    command.args(["-c", r#""$@" && echo && times"#, "bash"]).arg(program);
    command
}

pub fn measure(command: &mut Command, model: &ScriptedModel, script: Vec<Turn>) -> Cost {
    // The last reply waits for a sample, so that the peak cannot fall between it and the exit.
    let (ask_for_sample, samples_asked) = mpsc::channel();
    let mut script = script.into_iter();
    model.answer_with(move |request| {
        // A request without tools is a side question, such as for a title.
        let turn = request["tools"][0].is_object().then(|| script.next()).flatten();
        if script.len() == 0 {
            let (taken, wait) = mpsc::channel::<()>();
            let _ = ask_for_sample.send(taken);
            let _ = wait.recv();
        }
        turn.unwrap_or_else(|| Turn::text("Done."))
    });
    let start = Instant::now();
    let mut process = Process::start(command);
    let mut peak_kb = 0;
    while process.is_running() {
        assert!(start.elapsed() < PATIENCE, "the agent is stuck");
        let _asked = samples_asked.recv_timeout(Duration::from_millis(5));
        peak_kb = peak_kb.max(kilobytes_after(process.id()));
    }
    let printed = process.finish().expect_success().stdout;
    // The first request for a reply. One for the model's limits may come before it.
    let log = model.log();
    let first = log.iter().find(|seen| seen.at > start && seen.body["tools"][0].is_object());
    Cost {
        start_ms: (first.unwrap().at - start).as_secs_f64() * 1000.0,
        cpu_ms: printed.lines().last().unwrap().split(' ').map(milliseconds).sum(),
        peak_mb: peak_kb as f64 * 1024.0 / 1e6,
    }
}

/// From `1m2.345s`.
fn milliseconds(time: &str) -> f64 {
    let (minutes, seconds) = time.trim_end_matches('s').split_once('m').unwrap();
    (minutes.parse::<f64>().unwrap() * 60.0 + seconds.parse::<f64>().unwrap()) * 1000.0
}

/// The sum of the highest resident size of each living process that was started after `shell`. In
/// the namespace those are all the agent's, even if they have left its tree.
fn kilobytes_after(shell: u32) -> u64 {
    let read = |id: u32, file: &str| fs::read_to_string(format!("/proc/{id}/{file}")).ok();
    let peak = |id: u32| {
        // Read before the status, or a child could load its program in between.
        let name = read(id, "cmdline");
        let status = read(id, "status")?;
        let field =
            |name| status.split_once(name)?.1.split_whitespace().next()?.parse::<u32>().ok();
        // Until a child has loaded its own program, it shows its parent's memory.
        let is_own = name != read(field("PPid:")?, "cmdline");
        field("VmHWM:").filter(|_| is_own).map(u64::from)
    };
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    ids.filter(|&id| id > shell).filter_map(peak).sum()
}
