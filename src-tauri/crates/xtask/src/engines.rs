//! The makers' own agent CLIs, run through Muster where they can reach only a scripted model.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::{cache, cargo, npm, profile_folder, run};

/// The module that holds these tests.
pub const PREFIX: &str = "real_engines::";

pub const ARE_AVAILABLE: bool = cfg!(all(target_os = "linux", target_arch = "x86_64"));

/// `docs/engines.md` lists these versions.
const NPM_PACKAGES: [&str; 7] = [
    "@anthropic-ai/claude-code@2.1.358",
    "@openai/codex@0.177.3",
    "@google/gemini-cli@0.72.0",
    "opencode-ai@1.19.5",
    "cline@3.0.76",
    "@agentclientprotocol/claude-agent-acp@0.101.0",
    "@agentclientprotocol/codex-acp@2.13.0",
];
const AIDER: &str = "aider-chat==0.86.2";

pub fn test(filters: &[String]) -> Result<()> {
    ensure!(ARE_AVAILABLE, "the real engines are tested on x86-64 Linux only");
    for (program, package) in [("unshare", "util-linux"), ("ip", "iproute2"), ("git", "git")] {
        ensure!(which::which(program).is_ok(), "`{program}` is needed; install {package}");
    }
    let cache = install_from_npm()?;
    let mut skips = Vec::new();
    if let Err(error) = cache::install(&cache.join("aider"), AIDER, install_aider) {
        eprintln!("skipped {PREFIX}aider::*: it needs Python 3.10 to 3.12 with venv: {error:#}");
        skips = vec!["--skip", "::aider::"];
    }
    run(&mut cargo("build --workspace --bin muster --test engines"))?;
    let programs = profile_folder("debug")?;

    let mut tests = cargo("test --workspace --test engines --config");
    tests.arg(format!("target.'cfg(unix)'.runner = {:?}", isolation()?));
    // Each test starts several heavy programs, which time out when they are starved.
    tests.args(["--", "--ignored", "--test-threads=2"]).args(skips).args(filters);
    run(tests.env("MUSTER_TEST_ENGINES", cache).env("MUSTER_TEST_BINARIES", programs))
}

/// Gives the folder that `MUSTER_TEST_ENGINES` is to name.
pub fn install_from_npm() -> Result<PathBuf> {
    ensure!(which::which("npm").is_ok(), "Node.js 20 or later, with npm, is needed");
    let cache = cache::folder("muster-engines")?;
    cache::install(&cache.join("npm"), &NPM_PACKAGES.join(" "), install_npm_packages)?;
    Ok(cache)
}

fn install_npm_packages(folder: &Path) -> Result<()> {
    let flags = "install --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error";
    run(npm::command(folder).args(flags.split(' ')).args(NPM_PACKAGES))
}

fn install_aider(folder: &Path) -> Result<()> {
    run(Command::new("python3").args(["-m", "venv"]).arg(folder))?;
    run(Command::new(folder.join("bin/pip")).args(["install", "--quiet", AIDER]))
}

/// The words that run a program with loopback as its only network, and end all that it started.
fn isolation() -> Result<Vec<&'static str>> {
    let is_root = Command::new("id").arg("-u").output()?.stdout == b"0\n";
    let mut words = vec!["unshare", "--net", "--pid", "--fork", "--mount-proc", "--kill-child"];
    if !is_root {
        words.extend(["--map-current-user", "--keep-caps"]);
    }
    // The shell stays as process 1, to reap orphans. The capabilities are only for `ip`.
    let script =
        r#"ip link set lo up && setpriv --inh-caps=-all --ambient-caps=-all "$@"; exit $?"#;
    words.extend(["sh", "-c", script, "sh"]);
    Ok(words)
}
