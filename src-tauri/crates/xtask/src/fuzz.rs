//! Runs the targets of `tests/fuzz` under cargo-fuzz.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::{cache, cargo, repository, run, unstable_variables};

const CARGO_FUZZ: &str = "0.13.2";
/// Muster's parsers are safe Rust, so a sanitizer would only cost time. `--dev` keeps debug
/// assertions and overflow checks.
const BUILD: [&str; 7] =
    ["--fuzz-dir", ".", "--dev", "--sanitizer", "none", "--features", "libfuzzer"];
const LIMITS: [&str; 3] = ["-max_len=4096", "-timeout=30", "-rss_limit_mb=1024"];

pub fn fuzz(seconds: u32, wanted: &[String]) -> Result<()> {
    let folder = repository().join("tests/fuzz");
    let known = targets(&folder)?;
    for name in wanted {
        ensure!(known.contains(name), "there is no target {name}; there are {}", known.join(", "));
    }
    let tools = cache::folder("muster-fuzz")?;
    cache::install(&tools, CARGO_FUZZ, install)?;
    let variables = unstable_variables()?;
    let cargo_fuzz = |action: &str| {
        let mut command = Command::new(tools.join("bin/cargo-fuzz"));
        command.current_dir(&folder).envs(variables.clone()).args([action, "fuzz"]).args(BUILD);
        for (name, _) in cargo("fuzz").get_envs() {
            command.env_remove(name);
        }
        command
    };
    run(&mut cargo_fuzz("build"))?;

    // Two targets write and sync files in each run, which is many times faster in memory.
    let memory = Some(Path::new("/dev/shm")).filter(|memory| memory.is_dir());
    let scratch = memory.map_or_else(env::temp_dir, Path::to_owned);
    let scratch = scratch.join(format!("muster-fuzz-{}", std::process::id()));
    fs::create_dir(&scratch).with_context(|| format!("cannot create {}", scratch.display()))?;
    let run_target = |name: &str| {
        let corpus = format!("corpus/{name}");
        fs::create_dir_all(folder.join(&corpus))?;
        let mut command = cargo_fuzz("run");
        command.env("MUSTER_FUZZ_TARGET", name).env("TMPDIR", &scratch);
        command.args([corpus, format!("seeds/{name}")]).arg("--").args(LIMITS);
        command.args(["-dict=words.dict", "-verbosity=0", "-print_final_stats=1"]);
        // With this many edges, the entropic schedule's bookkeeping takes most of the time.
        command.args(["-entropic=0", &format!("-max_total_time={seconds}")]);
        run(command.arg(format!("-artifact_prefix=artifacts/fuzz/{name}-")))
    };
    let chosen = if wanted.is_empty() { &known } else { wanted };
    let fails = |name: &&str| run_target(name).inspect_err(|error| eprintln!("{error:#}")).is_err();
    let failed: Vec<_> = chosen.iter().map(String::as_str).filter(fails).collect();
    fs::remove_dir_all(&scratch).ok();
    ensure!(failed.is_empty(), "{} failed; see tests/fuzz/artifacts/fuzz", failed.join(", "));
    Ok(())
}

fn targets(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder.join("seeds"))? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

fn install(folder: &Path) -> Result<()> {
    let words = format!("install cargo-fuzz@{CARGO_FUZZ} --locked --debug --root");
    run(cargo(&words).arg(folder).env_remove("CARGO_TARGET_DIR"))
}
