//! Which engines this machine has.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use muster_engines::table::{self, ENGINES, Engine, Override};
use muster_process::{Environment, Stopped, run_to_end};
use muster_secrets::Keys;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Access, Mode};
use crate::{ApiError, App, Result, lock};

const PROBE_PATIENCE: Duration = Duration::from_secs(15);

/// What `--version` gave, by the program's path and date.
pub(super) type Versions = HashMap<(PathBuf, Option<SystemTime>), Result<String, String>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EngineProbe")]
pub enum Probe {
    /// Runs no engine, and gives only the versions that are already known.
    Paths,
    Versions,
    /// Forgets all that is known, the login shell's PATH too.
    Afresh,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct EngineStatus {
    pub id: &'static str,
    pub name: &'static str,
    pub installed: bool,
    pub path: Option<PathBuf>,
    pub version: Option<String>,
    /// Why it is not installed, or why its version is unknown.
    pub problem: Option<String>,
    pub install_hint: &'static str,
    /// Its instruction is a shell command.
    pub is_shell: bool,
    pub is_built_in: bool,
    /// False for the built-in agent while it has no key or server in sight. The keychain is not asked.
    pub is_set_up: bool,
    pub modes: Vec<ModeStatus>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ModeStatus {
    pub mode: Mode,
    /// Only those that the engine can honour.
    pub levels: Vec<LevelStatus>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LevelStatus {
    pub access: Access,
    /// What is passed to the engine for it.
    pub meaning: String,
}

impl App {
    pub fn engines(&self, probe: Probe) -> Vec<EngineStatus> {
        if probe == Probe::Afresh {
            lock(&self.0.agents.environment).take();
            lock(&self.0.agents.versions).clear();
        }
        let overrides = self.settings().engine_overrides;
        let status = |engine: &'static Engine| {
            self.status(engine, &overrides.get(engine.id).cloned().unwrap_or_default(), probe)
        };
        thread::scope(|scope| {
            let probes: Vec<_> =
                ENGINES.iter().map(|engine| scope.spawn(|| status(engine))).collect();
            probes.into_iter().filter_map(|probe| probe.join().ok()).collect()
        })
    }

    fn status(&self, engine: &'static Engine, overrides: &Override, probe: Probe) -> EngineStatus {
        let environment = self.environment_of(overrides);
        let found = self.locate(engine, overrides, &environment);
        let version = match &found {
            Ok(path) if !engine.is_shell() => self.version(engine, path, &environment, probe),
            _ => None,
        };
        let problem = found.clone().err().or_else(|| version.clone()?.err());
        let mode = |mode| {
            let level = |access| LevelStatus { access, meaning: engine.meaning(mode, access) };
            ModeStatus { mode, levels: engine.levels(mode).into_iter().map(level).collect() }
        };
        EngineStatus {
            id: engine.id,
            name: engine.name,
            installed: problem.is_none(),
            path: found.ok(),
            version: version.and_then(Result::ok),
            problem,
            install_hint: engine.install_hint,
            is_shell: engine.is_shell(),
            is_built_in: engine.is_built_in(),
            is_set_up: !engine.is_built_in() || self.has_a_model(),
            modes: Mode::EACH
                .into_iter()
                .map(mode)
                .filter(|mode| !mode.levels.is_empty())
                .collect(),
        }
    }

    fn version(
        &self,
        engine: &Engine,
        path: &Path,
        environment: &Environment,
        probe: Probe,
    ) -> Option<Result<String, String>> {
        let key = (path.to_owned(), path.metadata().and_then(|file| file.modified()).ok());
        let known = lock(&self.0.agents.versions).get(&key).cloned();
        if known.is_some() || probe == Probe::Paths {
            return known;
        }
        let mut command = environment.command(path);
        // Not in a project, whose settings an engine might load.
        command.arg("--version").current_dir(path.parent()?);
        let version = match run_to_end(command, PROBE_PATIENCE) {
            Ok(ended) => {
                let printed =
                    String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into_owned();
                engine.version_in(&Keys::among(environment.iter()).redact(&printed))
            }
            // A slow start proves nothing against it, and may not happen again.
            Err(Stopped::TimedOut) => return None,
            Err(Stopped::NotStarted(error) | Stopped::Lost(error)) => {
                Err(format!("{} does not start: {error}", path.display()))
            }
        };
        lock(&self.0.agents.versions).insert(key, version.clone());
        Some(version)
    }

    pub(crate) fn environment_of(&self, overrides: &Override) -> Environment {
        let mut environment = self.child_environment();
        overrides.env.iter().for_each(|(name, value)| environment.set(name, value));
        environment
    }

    /// The error is a sentence's worth on why there is no program.
    pub(super) fn locate(
        &self,
        engine: &Engine,
        overrides: &Override,
        environment: &Environment,
    ) -> Result<PathBuf, String> {
        let Some(typed) = overrides.path.as_deref().map(str::trim).filter(|path| !path.is_empty())
        else {
            return match engine.is_shell() {
                true if cfg!(windows) => {
                    find(environment.get("ComSpec").unwrap_or("cmd"), environment)
                }
                true => Ok("/bin/sh".into()),
                false if engine.is_built_in() => self.own_program(engine.program, environment),
                false => find(engine.program, environment),
            };
        };
        let path = self.surroundings().expand(Path::new(typed));
        let fault = |fault: &str| Err(format!("its path in engine_overrides, {typed}, {fault}"));
        match path.components().count() {
            _ if path.is_absolute() && !path.exists() => fault("does not exist"),
            _ if path.is_absolute() => match which::which(&path) {
                Ok(program) if is_named_like_a_program(&program) => Ok(program),
                _ => fault("is not a program that can be run"),
            },
            1 => find(typed, environment),
            // It would be taken from each project.
            _ => fault("is relative; give the whole path"),
        }
    }

    /// The one beside this program comes first, since it is of the same version.
    pub(super) fn own_program(
        &self,
        name: &str,
        environment: &Environment,
    ) -> Result<PathBuf, String> {
        self.surroundings().program_beside(name).map_or_else(|| find(name, environment), Ok)
    }

    /// Only the entries that change are checked, so that one stale path blocks no other edit.
    pub(crate) fn check_overrides(&self, wanted: &BTreeMap<String, Override>) -> Result<()> {
        let current = self.settings().engine_overrides;
        for (id, overrides) in wanted.iter().filter(|(id, new)| current.get(*id) != Some(new)) {
            let refuse = |cause: String| ApiError::invalid_setting(format!("{id}: {cause}"));
            let engine =
                table::engine(id).ok_or_else(|| refuse("there is no such engine".into()))?;
            engine.check_override(overrides).map_err(refuse)?;
            if overrides.path.is_some() {
                self.locate(engine, overrides, &self.environment_of(overrides)).map_err(refuse)?;
            }
            let is_key = |name: &str, value: &str| {
                Keys::among([(name, value)].into_iter()).redact(value) != value
            };
            let is_new = |name: &str, value: &String| {
                current.get(id).and_then(|old| old.env.get(name)) != Some(value)
            };
            if let Some((name, _)) = overrides
                .env
                .iter()
                .find(|(name, value)| is_new(name, value) && is_key(name, value))
            {
                return Err(refuse(format!(
                    "{name} looks like a key, and settings are not kept secret; set it in your environment, or sign in with the engine"
                )));
            }
        }
        Ok(())
    }
}

/// Whether the engine's instruction is a shell command.
pub fn is_shell(engine: &str) -> bool {
    table::engine(engine).is_some_and(Engine::is_shell)
}

pub(super) fn find(program: &str, environment: &Environment) -> Result<PathBuf, String> {
    environment.find(program).map_err(|missing| match environment.problem() {
        Some(problem) => format!("{missing} ({problem})"),
        None => missing.to_string(),
    })
}

/// On Windows `which` takes any file that has an extension.
fn is_named_like_a_program(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default();
    !cfg!(windows) || ["exe", "com", "cmd", "bat"].iter().any(|it| ending.eq_ignore_ascii_case(it))
}
