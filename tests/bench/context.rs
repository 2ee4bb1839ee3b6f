//! The status of every tool in every project.

use std::fs;

use muster_tests::Sandbox;

use crate::commands::muster;
use crate::generate::{PROJECTS, project_root};
use crate::timing::{race, report};

const TOOLS: usize = 13;
const OWN_RULES: &str = "- Run the tests before you commit, and keep each change small.\n";

/// Each project has two hand-written files of 4 KB with our block in both, and one in ten has a
/// pack of its own, which makes its blocks stale.
pub fn status_against_list(sandbox: &Sandbox) {
    let scan_root = sandbox.scan_root();
    let root = scan_root.to_str().unwrap();
    sandbox.muster(&["inject", "--project", "--tool", "codex"]).expect_success();
    let block = fs::read_to_string(sandbox.home().join("AGENTS.md")).unwrap();
    let text = format!("{}\n{block}", OWN_RULES.repeat(64));
    let projects = || (0..PROJECTS).map(|number| project_root(&scan_root, number));
    let files = || projects().flat_map(|it| ["AGENTS.md", "CLAUDE.md"].map(|name| it.join(name)));
    files().for_each(|file| fs::write(file, &text).unwrap());
    for pack in projects().step_by(10).map(|project| project.join(".muster/packs/local")) {
        fs::create_dir_all(&pack).unwrap();
        fs::write(pack.join("context.md"), OWN_RULES).unwrap();
    }

    let status = ["inject", "--status", "--all", root, "--json"];
    let rows = sandbox.muster(&status).expect_success().json();
    let count = |key: &str, value: &str| {
        rows.as_array().unwrap().iter().filter(|row| row[key] == value).count()
    };
    assert_eq!(count("scope", "project"), PROJECTS * TOOLS);
    assert_eq!(count("label", "current"), count("label", "stale") * 9);
    assert!(count("label", "stale") > 0);

    let [list, ours] = race([muster(sandbox, &["list", root, "--json"]), muster(sandbox, &status)]);
    let result = format!("{ours:.0} ms against list's {list:.0} ms, {:.2}×", ours / list);
    report("muster inject --status --all", &result, "under 2×", ours / list < 2.0);

    // The other measurements share the fleet.
    files().for_each(|file| fs::remove_file(file).unwrap());
    projects().step_by(10).for_each(|it| fs::remove_dir_all(it.join(".muster")).unwrap());
}
