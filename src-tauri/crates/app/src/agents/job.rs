//! From what the user asked for to the program, arguments and environment of a run.

use std::env::{join_paths, split_paths};
use std::path::{Path, PathBuf};

use muster_engines::Job;
use muster_engines::table::{self, ENGINES, Engine, Request, Resume};
use muster_process::Environment;

use super::Launch;
use super::installed::find;
use crate::workers::Reached;
use crate::{ApiError, App, ErrorCode, Result, lock};

const TERMINAL_SIZE: (u16, u16) = (100, 30);
const CARRY_ON: &str = "Continue from where you stopped.";

impl App {
    /// Checks everything, and starts nothing.
    pub(super) fn job(&self, root: &Path, launch: &Launch) -> Result<Job> {
        self.job_given(root, launch, Reached::default())
    }

    pub(super) fn job_given(&self, root: &Path, launch: &Launch, reached: Reached) -> Result<Job> {
        let (settings, &Launch { mode, access, .. }) = (self.settings(), launch);
        let engine = table::engine(&launch.engine).ok_or_else(|| {
            let ids: Vec<_> = ENGINES.iter().map(|engine| engine.id).collect();
            ApiError::invalid_launch(format!(
                "there is no engine named {}; choose from {}",
                launch.engine,
                ids.join(", ")
            ))
        })?;
        if let Some(fault) = lock(&self.0.settings).fault_of("engine_overrides") {
            return Err(ApiError::invalid_setting(fault));
        }
        let mut overrides = settings.engine_overrides.get(engine.id).cloned().unwrap_or_default();
        let is_away = launch.worker.is_some();
        if let Some(worker) = &launch.worker {
            worker.check(engine, launch)?;
            // The path is this machine's, and the variables may hold keys.
            (overrides.path, overrides.env) = Default::default();
        }
        let checked = engine.check_override(&overrides);
        checked.map_err(|cause| {
            ApiError::invalid_setting(format!("engine_overrides for {}: {cause}", engine.id))
        })?;

        let resume =
            launch.resume.as_deref().map(|id| self.resumption(root, engine, id)).transpose()?;
        let instruction = match launch.instruction.trim() {
            "" if engine.is_shell() => {
                return Err(ApiError::invalid_launch(format!(
                    "{} needs a command to run",
                    engine.id
                )));
            }
            "" if resume.is_some() => CARRY_ON.to_owned(),
            "" => self.instruction(root, engine, launch.ticket.as_deref(), is_away)?,
            _ => launch.instruction.clone(),
        };
        let mut environment = self.environment_of(&overrides);
        let program = self.locate(engine, &overrides, &environment);
        let is_shim = |path: &PathBuf| muster_process::runs_as_batch(path, &environment);
        let request = Request {
            mode,
            access,
            instruction: &instruction,
            root: reached.workspace.as_deref().unwrap_or(root),
            resume,
            is_trusted: settings.trusts(root),
            fresh_session: &uuid::Uuid::new_v4().to_string(),
            overrides: &overrides,
            prompt_off_the_line: program.as_ref().is_ok_and(is_shim),
        };
        let mut invocation = engine.invocation(&request).map_err(ApiError::invalid_launch)?;
        match launch.coordinator {
            Some(true) if engine.is_built_in() => invocation.coordinate(),
            Some(true) => {
                return Err(ApiError::invalid_launch(format!(
                    "{} cannot be a coordinator",
                    engine.name
                )));
            }
            _ => {}
        }
        let (program, hint) = match invocation.adapter {
            _ if is_away => (self.own_program("muster", &environment), ""),
            Some(adapter) => (find(adapter, &environment), engine.adapter_install_hint),
            None => (program, engine.install_hint),
        };
        let program = program.map_err(|cause| {
            let hint =
                if hint.is_empty() { String::new() } else { format!(" To install it: {hint}") };
            ApiError::new(
                ErrorCode::EngineMissing,
                format!("{} cannot be started: {cause}.{hint}", engine.name),
            )
        })?;
        self.put_muster_on_path(&mut environment);
        let job = Job {
            root: root.to_owned(),
            engine,
            mode,
            access,
            instruction,
            continues: launch.instruction.trim().is_empty(),
            ticket: launch.ticket.clone(),
            resumes: launch.resume.clone(),
            autopilot: false,
            worker: None,
            program,
            invocation,
            environment,
            size: launch
                .size
                .filter(|(columns, rows)| [columns, rows].iter().all(|n| (2..=1000).contains(*n)))
                .unwrap_or(TERMINAL_SIZE),
            transcript_bytes: u64::from(settings.transcript_limit_mib) << 20,
            clock: self.surroundings().clock.clone(),
            zone: self.surroundings().zone(),
        };
        match &launch.worker {
            Some(worker) => worker.relay(job, reached),
            None => Ok(job),
        }
    }

    fn resumption(&self, root: &Path, engine: &Engine, id: &str) -> Result<Resume> {
        let run = self.run(id)?;
        let refuse = |why: String| {
            Err(ApiError::invalid_launch(format!("run {id} cannot be resumed: {why}")))
        };
        let runs = self.history()?.list(Some(root), None, usize::MAX)?;
        let is_latest = runs
            .iter()
            .find(|other| other.engine == run.engine)
            .is_some_and(|other| other.id == id);
        match run.resumption() {
            _ if run.root != root => refuse(format!("it was in {}", run.root.display())),
            _ if run.engine != engine.id => refuse(format!("it was a run of {}", run.engine)),
            None => refuse(format!("{} has no way to continue it", engine.name)),
            Some(Resume::Latest) if !is_latest => {
                refuse(format!("{} can continue only its latest conversation", engine.name))
            }
            Some(resume) => Ok(resume),
        }
    }

    /// So that an agent can write through the journal. Last, so that it hides nothing of the user's.
    fn put_muster_on_path(&self, environment: &mut Environment) {
        let folder = self.surroundings().program_folder();
        let folders = environment.get("PATH").into_iter().flat_map(split_paths).chain(folder);
        let path = join_paths(folders).ok().and_then(|path| path.into_string().ok());
        if let Some(path) = path
            .filter(|_| environment.get("PATH").is_some() && environment.find("muster").is_err())
        {
            environment.set("PATH", &path);
        }
    }
}
