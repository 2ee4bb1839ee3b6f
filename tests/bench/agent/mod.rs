//! The built-in agent and claude-code, doing the same scripted task against the same server.

mod meter;
mod task;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use muster_scripted_model::ScriptedModel;
use muster_tests::Sandbox;

use crate::timing::{percentile, report};
use meter::Cost;
use task::Contender;

/// Set for the copy of this program that runs in the namespace.
pub const ISOLATED: &str = "MUSTER_BENCH_ISOLATED";

const CLAUDE_CODE: &str = "npm/node_modules/@anthropic-ai/claude-code-linux-x64/claude";
const ROUNDS: usize = 5;

/// Starts this program again, with loopback as its only network.
pub fn against_claude_code(sandbox: &Sandbox) {
    let mut command = Command::new("unshare");
    command.args("--map-root-user --net --pid --fork --mount-proc --kill-child".split(' '));
    command.args(["sh", "-c", r#"ip link set lo up && "$@"; exit $?"#, "sh"]);
    command.arg(env::current_exe().unwrap()).arg(sandbox.binaries().cli.parent().unwrap());
    let status = command.env(ISOLATED, "1").status().expect("unshare is installed");
    assert!(status.success(), "the agents' measurement failed ({status})");
}

pub fn measure_in_isolation(sandbox: &Sandbox) {
    let routes = fs::read_to_string("/proc/net/route").unwrap();
    assert!(routes.lines().count() <= 1, "the agents must not be able to reach a network");
    for name in ["bash", "sh", "env", "cat", "wc", "ls", "uname", "grep", "sed", "head", "cut"] {
        let link = sandbox.path().join("bin").join(name);
        std::os::unix::fs::symlink(which::which(name).unwrap(), link).unwrap();
    }
    let mut contenders = vec![(Contender::Muster, sandbox.binaries().cli.clone())];
    let cache = env::var_os("MUSTER_TEST_ENGINES").map(PathBuf::from);
    contenders.extend(cache.map(|cache| (Contender::ClaudeCode, cache.join(CLAUDE_CODE))));

    // They take turns, and the first round only warms the file cache and their own.
    let model = ScriptedModel::start([]);
    let mut costs = vec![Vec::new(); contenders.len()];
    for round in 0..=ROUNDS {
        for ((contender, program), costs) in contenders.iter().zip(&mut costs) {
            let project = sandbox.scan_root().join(format!("{contender:?}-{round}"));
            let cost = play(sandbox, &model, *contender, program, &project);
            costs.extend((round > 0).then_some(cost));
        }
    }
    let medians = |figure: fn(&Cost) -> f64| -> Vec<f64> {
        let of =
            |costs: &Vec<Cost>| percentile(&mut costs.iter().map(figure).collect::<Vec<_>>(), 50);
        costs.iter().map(of).collect()
    };
    let start = medians(|cost| cost.start_ms);
    let theirs = start.get(1).map(|ms| format!(" against claude-code's {ms:.0} ms"));
    let result = format!("{:.1} ms{}", start[0], theirs.unwrap_or_default());
    report("the agent's start to its first request", &result, "under 50 ms", start[0] < 50.0);
    compare("CPU time of a 20-call task", "ms", &medians(|cost| cost.cpu_ms));
    compare("peak memory of that task", "MB", &medians(|cost| cost.peak_mb));
}

fn play(
    sandbox: &Sandbox,
    model: &ScriptedModel,
    contender: Contender,
    program: &Path,
    project: &Path,
) -> Cost {
    task::lay_out(project);
    sandbox.commit_all(project);
    let mut command = meter::command(sandbox, program);
    command.current_dir(project).args(contender.arguments());
    command.env("ANTHROPIC_BASE_URL", model.url()).env("ANTHROPIC_API_KEY", ScriptedModel::KEY);
    command.env("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1");
    let cost = meter::measure(&mut command, model, task::script(contender, project));
    task::check(project, &model.requests());
    cost
}

fn compare(measure: &str, unit: &str, figures: &[f64]) {
    let [ours, theirs] = figures[..] else {
        let why = "comparing it with claude-code needs MUSTER_TEST_ENGINES";
        return println!("skipped {measure}: {:.0} {unit}; {why}", figures[0]);
    };
    let ratio = theirs / ours;
    let result =
        format!("{ours:.0} {unit} against claude-code's {theirs:.0} {unit}, {ratio:.1}× less");
    report(measure, &result, "5× less or better", ratio >= 5.0);
}
