//! Running commands: the `bash` tool, and what git shares with it.

mod capture;
mod child;
mod environment;
mod sandbox;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use muster_process::Environment;
use schemars::JsonSchema;
use serde::Deserialize;

use super::boundary::Boundary;
use super::typed::{Entry, tool};
use super::{Call, Terms};
use crate::Host;
use crate::permissions::Category;
pub(super) use capture::Ends;
pub(super) use child::Child;
pub use child::ShellOutput;
pub(crate) use environment::without_keys;
pub(super) use environment::{find_outside, leave_project_off_path};
use sandbox::Sandbox;
pub use sandbox::sandbox_problem;

const DEFAULT_SECONDS: u64 = 120;
const MAX_SECONDS: u64 = 600;
/// Of each stream, so that both fit in one result.
const KEPT_BYTES: usize = 96_000;

pub(super) struct Shell {
    pub boundary: Arc<Boundary>,
    host: Host,
    variables: BTreeMap<String, String>,
    /// Made at first use, since looking for keys in every value would slow each start.
    environment: OnceLock<Environment>,
}

impl Shell {
    pub fn new(host: &Host, variables: &BTreeMap<String, String>, boundary: Arc<Boundary>) -> Self {
        let (host, variables) = (host.clone(), variables.clone());
        Self { boundary, host, variables, environment: OnceLock::new() }
    }

    pub fn environment(&self) -> Environment {
        let make = || environment::without_keys(&self.host, &self.variables);
        self.environment.get_or_init(make).clone()
    }

    pub async fn run(
        &self,
        command: &str,
        folder: &Path,
        timeout: Duration,
        terms: &Terms,
    ) -> Result<ShellOutput, String> {
        let sandbox = terms.is_confined.then(|| Sandbox::find(&self.host)).transpose()?;
        let environment = self.environment();
        let child = Child {
            program: find_bash(&environment, &self.host.root)?,
            arguments: ["-c", "--", command].map(OsString::from).into(),
            folder: folder.to_owned(),
            environment,
            timeout,
            kept_bytes: KEPT_BYTES,
        };
        match sandbox {
            Some(sandbox) => sandbox.run(child, &terms.cancel).await,
            None => child.run(&terms.cancel).await,
        }
    }
}

fn find_bash(environment: &Environment, root: &Path) -> Result<PathBuf, String> {
    // The `bash` on Windows' PATH is WSL's, which works on another file system.
    if cfg!(windows) {
        let git = find_outside(environment, root, "git").unwrap_or_default();
        let mut places = git.ancestors().skip(2).take(2).map(|top| top.join(r"bin\bash.exe"));
        return places.find(|bash| bash.is_file()).ok_or_else(|| {
            "bash was not found. Install Git for Windows, which brings it.".to_owned()
        });
    }
    find_outside(environment, root, "bash")
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Bash {
    command: String,
    /// Default 120, at most 600.
    timeout_seconds: Option<u64>,
    /// The project's root by default.
    working_directory: Option<String>,
}

pub(super) fn bash(shell: &Arc<Shell>) -> Entry {
    let description = "Run a command in a fresh bash, without input. What it leaves in the background is ended when it exits.";
    tool("bash", description, shell, prepare)
}

fn prepare(shell: Arc<Shell>, input: Bash) -> Result<Call, String> {
    let Bash { command, timeout_seconds, working_directory } = input;
    if command.trim().is_empty() {
        return Err("The command is empty.".into());
    }
    let seconds = timeout_seconds.filter(|seconds| *seconds > 0).unwrap_or(DEFAULT_SECONDS);
    let timeout = Duration::from_secs(seconds.min(MAX_SECONDS));
    let place = shell.boundary.folder(working_directory.as_deref().unwrap_or("."))?;
    // This prefix is a syntax error to bash, so no command can borrow another folder's approval.
    let whole = if place.is_root() {
        command.clone()
    } else {
        format!("(in {:?}) {command}", place.to_string())
    };
    let call = Call::of(Category::System, &whole, move |terms| async move {
        if shell.boundary.folder(&place.to_string())? != place {
            return Err(format!("{place} has become a link, so the command was not run."));
        }
        let (folder, started) = (shell.boundary.absolute(&place), Instant::now());
        let output = shell.run(&command, &folder, timeout, &terms).await?;
        let code = output.code.map_or("none, ended by a signal".into(), |code| code.to_string());
        let seconds = started.elapsed().as_secs_f64();
        Ok(format!("exit code: {code}\nduration: {seconds:.2} s\n{}", output.streams()))
    });
    Ok(call.scoped(whole))
}
