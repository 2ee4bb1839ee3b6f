//! The Rust tests, with those that need outside data when that data is at hand.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::{cargo, engines, is_ci, model, run};

const REFERENCE_DATA: &str = "MUSTER_REFERENCE_DATA";

/// An ignored test whose name has the prefix runs when the variable names a folder.
const NEEDS: [(&str, &str); 2] = [("reference_", REFERENCE_DATA), ("canonical_", "SAIPEN_HOME")];

pub fn run_rust_tests() -> Result<()> {
    let folders = folders()?;
    let is_set = |variable: &str| env::var_os(variable).is_some_and(|value| !value.is_empty());
    let cargo_test = |words: &str| -> Command {
        let mut command = cargo(&format!("test --workspace --no-fail-fast{words}"));
        command.envs(folders.iter().cloned());
        command
    };

    run(&mut cargo_test(" --no-run"))?;
    let mut outcome = run(&mut cargo_test(""));

    let listing =
        cargo_test(" --quiet --tests -- --ignored --list").stderr(Stdio::inherit()).output()?;
    ensure!(listing.status.success(), "cannot list the ignored tests");
    let listing = String::from_utf8_lossy(&listing.stdout);
    let ignored = listing.lines().filter_map(|line| line.strip_suffix(": test"));
    let ignored = ignored.filter(|test| !test.starts_with(engines::PREFIX));
    let (runnable, skipped): (Vec<_>, Vec<_>) =
        ignored.partition(|test| need(test).is_some_and(is_set));
    if !runnable.is_empty() {
        outcome = outcome.and(run(cargo_test(" --tests -- --ignored --exact").args(&runnable)));
    }
    for test in skipped {
        match need(test) {
            Some(variable) => eprintln!("skipped {test}: needs {variable}"),
            None if test.contains(model::MODULE) => {
                eprintln!("skipped {test}: run by `cargo xtask test-model`");
            }
            None => eprintln!("skipped {test}"),
        }
    }
    eprintln!("skipped {}*: run by `cargo xtask test-engines`", engines::PREFIX);
    outcome?;
    ensure!(
        !is_ci() || runnable.iter().any(|test| need(test) == Some(REFERENCE_DATA)),
        "CI must run the reference tests, and none ran; is {REFERENCE_DATA} set?"
    );
    Ok(())
}

/// The variables that are set, made absolute because each test starts in its own package.
fn folders() -> Result<Vec<(&'static str, PathBuf)>> {
    let set = NEEDS
        .iter()
        .filter_map(|(_, name)| Some((*name, env::var_os(name).filter(|v| !v.is_empty())?)));
    set.map(|(name, value)| {
        let folder = std::path::absolute(value).ok().filter(|folder| folder.is_dir());
        Ok((name, folder.with_context(|| format!("{name} is set, but does not name a folder"))?))
    })
    .collect()
}

/// The variable that an ignored test needs.
fn need(test: &str) -> Option<&'static str> {
    if test.contains(model::EVALS) {
        return Some(model::RUN_EVALS);
    }
    let function = test.rsplit("::").next()?;
    NEEDS.iter().find(|(prefix, _)| function.starts_with(prefix)).map(|(_, variable)| *variable)
}

#[test]
fn only_the_start_of_a_function_name_says_what_it_needs() {
    let tests =
        ["cli::reference_loads", "canonical_agrees", "reference_data::slow", "a_cross_reference_"];
    assert_eq!(tests.map(need), [Some(REFERENCE_DATA), Some("SAIPEN_HOME"), None, None]);
}
