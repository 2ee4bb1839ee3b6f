//! Windows, from Linux: everything is type-checked, and all but the window is tested under Wine.

mod toolchain;
mod wine;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::prerequisites::Purpose;
use crate::{run, set_up};
use toolchain::{TARGET, Toolchain};
use wine::Wine;

/// Without the shell, so that Tauri is only ever checked.
const PACKAGES: &str = "--workspace --exclude muster-desktop";

/// Ignored tests that change the registry or count on the drives of the scratch prefix.
const ONLY_UNDER_WINE: &str = "::wine_";

/// Tests that need what Wine 8 lacks. `docs/platforms.md` sums them up.
const BEYOND_WINE: &[(&str, &str)] = &[
    ("a_journal_is_written_beyond_260_characters", LONG),
    ("files_can_be_created_saved_and_deleted_where", LONG),
    ("a_line_in_a_terminal_keeps_its_quotes", "Wine's cmd does not run a variable's text"),
    ("a_terminal_run_shows_its_output", "no output comes out of a pseudo-console under Wine"),
    ("a_worker_starts_from_the_conversation", "Linux's git cannot open a worktree made on Z:"),
    ("new_folders_packs_of_every_layer", "Wine never finishes deleting a watched folder"),
    ("commits_only_its_own_thousands", SLOW),
    ("a_long_list_loses_its_deepest_files", SLOW),
];
const LONG: &str = "Wine resolves no path over 264 characters";
const SLOW: &str = "Wine takes minutes over thousands of files";

pub fn test(filters: &[String]) -> Result<()> {
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "this task is for x86-64 Linux; on Windows run `cargo xtask test`"
    );
    set_up(Purpose::Wine)?;
    let toolchain = Toolchain::find()?;
    if filters.is_empty() {
        run(toolchain.cargo("clippy --workspace --all-targets")?.args(["--", "-D", "warnings"]))?;
    }
    run(&mut toolchain.cargo(&format!("build {PACKAGES} --bin muster --tests"))?)?;

    let wine = Wine::start()?;
    let tests = |words: &[&str]| -> Result<Command> {
        let mut command = toolchain.cargo(&format!("test {PACKAGES} --tests --no-fail-fast"))?;
        command.arg("--config").arg(format!("target.{TARGET}.runner = {:?}", wine.runner()));
        command.arg("--").args(words);
        Ok(command)
    };
    // These come first, since one of them proves that a default scan stays off the host's disk.
    let mut tally = Tally::default();
    tally.add(tests(&["--ignored", ONLY_UNDER_WINE])?)?;
    let mut rest = tests(&["--skip", ONLY_UNDER_WINE])?;
    rest.args(BEYOND_WINE.iter().flat_map(|(test, _)| ["--skip", test])).args(filters);
    let outcome = tally.add(rest);

    for (test, reason) in BEYOND_WINE {
        eprintln!("skipped {test}: {reason}");
    }
    println!("wine: {} passed, {} failed", tally.passed, tally.failed);
    outcome
}

#[derive(Default)]
struct Tally {
    passed: u32,
    failed: u32,
}

impl Tally {
    fn add(&mut self, mut tests: Command) -> Result<()> {
        let mut child = tests.stdout(Stdio::piped()).spawn().context("cannot start cargo")?;
        let before = self.passed;
        for line in BufReader::new(child.stdout.take().context("no output")?).split(b'\n') {
            let line = String::from_utf8_lossy(&line?).into_owned();
            println!("{line}");
            self.passed += count(&line, " passed").unwrap_or(0);
            self.failed += count(&line, " failed").unwrap_or(0);
        }
        ensure!(child.wait()?.success(), "tests failed under Wine");
        ensure!(self.passed > before, "no test ran under Wine");
        Ok(())
    }
}

fn count(line: &str, verdict: &str) -> Option<u32> {
    let (before, _) = line.strip_prefix("test result: ")?.split_once(verdict)?;
    before.rsplit(' ').next()?.parse().ok()
}

#[test]
fn only_a_closing_line_is_counted() {
    let closing = "test result: FAILED. 12 passed; 3 failed; 0 ignored";
    assert_eq!([count(closing, " passed"), count(closing, " failed")], [Some(12), Some(3)]);
    assert_eq!(count("test all 4 passed ... ok", " passed"), None);
}
