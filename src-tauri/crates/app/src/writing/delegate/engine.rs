//! An approved engine, and the surroundings that it runs in.

use std::env::{join_paths, split_paths};
use std::path::{Path, PathBuf};
use std::time::Duration;

use muster_files::same_path;
use muster_process::{Environment, Stopped, run_to_end};
use muster_saipen::write::Refusal;

use super::answer::Answer;
use super::approval::{SCRIPT, engine_home};
use crate::{App, Code, Remedy, Surroundings};

const DEFAULT_TIMEOUT_SECONDS: u32 = 120;
/// With these, the engine would take Muster for the agent that started it.
const AGENT_VARIABLES: [&str; 5] = [
    "SAIPEN_HOST_SESSION",
    "SAIPEN_PROJECT_",
    "SAIPEN_TASK_",
    "SAIPEN_AUTONOMY_",
    "SAIPEN_LEASE_GENERATION",
];
/// On Windows, `python3` is often only a link to the store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

pub(super) struct Engine<'a> {
    pub root: &'a Path,
    pub home: PathBuf,
    python: PathBuf,
    environment: Environment,
    surroundings: &'a Surroundings,
}

impl<'a> Engine<'a> {
    /// Runs nothing.
    pub fn find(app: &'a App, root: &'a Path) -> Result<Self, Refusal> {
        let surroundings = app.surroundings();
        let capability = surroundings.variable("SAIPEN_CAPABILITY").unwrap_or_default();
        if capability.trim().eq_ignore_ascii_case("read-only") {
            return Err(Code::ReadOnly
                .because("SAIPEN_CAPABILITY is read-only, so Muster does not run the engine."));
        }
        let unavailable = |cause: String| {
            Code::EngineUnavailable.because(format!("The engine cannot run: {cause}."))
        };
        let home = engine_home(root).map_err(unavailable)?;
        if app.may_only_edit(&home) {
            return Err(unavailable(
                "it lies in the project, where this run could change it".into(),
            ));
        }
        let environment = environment(surroundings);
        let python = PYTHONS.iter().find_map(|name| environment.find(name).ok());
        let python = python.ok_or_else(|| unavailable("there is no Python on PATH".into()))?;
        if !app.settings().approved_engines.iter().any(|approved| same_path(approved, &home)) {
            let refusal = Code::EngineNotApproved.because(format!(
                "The project names the engine in {}. It is a program that would run with your rights, so approve it only if you trust it.",
                home.display()
            ));
            return Err(Refusal { remedy: Some(Remedy::ApproveEngine { home }.into()), ..refusal });
        }
        Ok(Self { root, home, python, environment, surroundings })
    }

    pub fn run(&self, arguments: &[String]) -> Answer {
        let mut command = self.environment.command(&self.python);
        command.arg(self.home.join(SCRIPT)).args(["--json", "--project-root"]).arg(self.root);
        command.args(arguments).current_dir(self.root);
        command.env("PYTHONUTF8", "1").env("PYTHONIOENCODING", "utf-8");
        let seconds = self.surroundings.variable("MUSTER_ENGINE_TIMEOUT");
        let seconds = seconds.and_then(|text| text.parse().ok()).unwrap_or(DEFAULT_TIMEOUT_SECONDS);
        match run_to_end(command, Duration::from_secs(seconds.into())) {
            Ok(ended) => Answer::read(&ended),
            Err(Stopped::TimedOut) => Answer::lost(&format!("was stopped after {seconds} s")),
            Err(Stopped::Lost(error)) => Answer::lost(&format!("could not be followed: {error}")),
            Err(Stopped::NotStarted(error)) => Code::EngineUnavailable
                .because(format!("{} did not start: {error}.", self.python.display()))
                .into(),
        }
    }
}

fn environment(surroundings: &Surroundings) -> Environment {
    let mut environment = Environment::inherited(&surroundings.variables);
    for name in surroundings.variables.keys() {
        if AGENT_VARIABLES.iter().any(|prefix| name.to_uppercase().starts_with(prefix)) {
            environment.remove(name);
        }
    }
    // A relative entry would load code from the project, which nobody has approved.
    for name in ["PATH", "PYTHONPATH"] {
        let folders = environment.get(name).into_iter().flat_map(split_paths);
        match join_paths(folders.filter(|folder| folder.is_absolute())) {
            Ok(list) if !list.is_empty() => environment.set(name, &list.to_string_lossy()),
            _ => environment.remove(name),
        }
    }
    environment
}
