//! The 7.225.0 validator, run on every example as an outside judge.

use std::path::Path;
use std::process::Command;
use std::{env, thread};

use muster_saipen::grade::{Grading, Report, Verdict};

use crate::examples;
use crate::fixture::Fixture;
use crate::validator::{Comparison, Opinion};

/// These need a real repository or clock, or what the validator predates or cannot survive.
const NOT_COMPARABLE: [&str; 4] = ["GIT", "HUGE", "saipen_version: 8", "saipen_version: 9"];
/// About the protocol's own install, or hashes that Muster does not compute.
const OUT_OF_SCOPE: [&str; 4] = [
    "changelog-unarchived",
    "translation-stale",
    "sub-role-revision-stale",
    "producer-package-stale",
];

fn judge(edits: &str, tools: &Path, cache: &Path) -> (String, Report) {
    let fixture = Fixture::new(edits);
    let root = fixture.folder.path();
    // Run as a module, it is compiled once instead of at every start.
    let run = (Command::new("python3").args(["-m", "validate", "--project-root"]).arg(root))
        .envs([("HOME", root), ("PYTHONPATH", tools), ("PYTHONPYCACHEPREFIX", cache)])
        .output()
        .unwrap();
    let (output, report) = (String::from_utf8_lossy(&run.stdout), fixture.grade(Grading::As7_225));
    (format!("{output}\n{}", if run.status.success() { "passed" } else { "failed" }), report)
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_validator_raises_the_same_rules() {
    let tools = Path::new(&env::var("SAIPEN_HOME").unwrap()).join("tools");
    let cache = tempfile::tempdir().unwrap();
    let mut all: Vec<_> = examples().map(|(edits, _)| edits).collect();
    all.retain(|edits| !NOT_COMPARABLE.iter().any(|word| edits.contains(word)));
    all.sort_unstable();
    all.dedup();
    let judge_all = |share: &[&str]| -> Vec<_> {
        share.iter().map(|edits| judge(edits, &tools, cache.path())).collect()
    };
    let judged: Vec<_> = thread::scope(|scope| {
        let shares = all.chunks(all.len().div_ceil(4));
        let workers: Vec<_> = shares.map(|share| scope.spawn(|| judge_all(share))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });

    let mut comparison = Comparison::default();
    for (edits, (output, report)) in all.iter().zip(judged) {
        let opinion = |line: &str| match line.strip_prefix("WARN [") {
            Some(warning) => (warning.split_once("]: "))
                .filter(|(category, _)| !OUT_OF_SCOPE.contains(category))
                .map(|(category, message)| Opinion::read(Some(category), message)),
            None => line.strip_prefix("FAIL: ").map(|message| Opinion::read(None, message)),
        };
        let opinions: Vec<_> = output.lines().filter_map(opinion).collect();
        let has_stopped = report.findings.iter().any(|found| found.rule == "state.frontmatter");
        comparison.add(edits, &opinions, output.contains("\nValidation ") && !has_stopped, &report);
        if output.ends_with("failed") != (report.verdict == Verdict::Fail) {
            comparison.unexplained.push(format!("{edits}: only one side fails"));
        }
    }
    comparison.assert_explained();
}
