//! The `muster` command line.

mod bad_input;
mod check;
mod discovery;
mod doctor;
#[cfg(unix)]
mod engine;
mod fix;
mod git;
mod hooks;
mod import;
mod inbox_and_search;
mod inject;
mod reference;
mod runs;
mod together;
mod writes;

use muster_tests::{Finished, Sandbox, Workspace};
use serde_json::Value;

/// The values of `key` in each object of an array, as text.
fn column(rows: &Value, key: &str) -> Vec<String> {
    let text = |row: &Value| row[key].as_str().map_or_else(|| row[key].to_string(), str::to_owned);
    rows.as_array().expect("an array").iter().map(text).collect()
}

fn listed(sandbox: &Sandbox) -> Value {
    sandbox.muster(&["list", "--json"]).expect_success().json()
}

fn listed_names(sandbox: &Sandbox) -> Vec<String> {
    let mut names = column(&listed(sandbox), "name");
    names.sort();
    names
}

/// A project made by `muster init`, which the protocol's engine accepts.
fn initialized(sandbox: &Sandbox, name: &str) -> Workspace {
    let project = Workspace::at(sandbox.scan_root().join(name));
    std::fs::create_dir_all(project.root()).unwrap();
    muster_in(sandbox, &project, &["init"]).expect_success();
    project
}

/// Runs a command in the project, with `--json`.
fn muster_in(sandbox: &Sandbox, project: &Workspace, arguments: &[&str]) -> Finished {
    sandbox.muster(&[&["-C", project.root_str(), "--json"], arguments].concat())
}
