//! From what the user asked for to a running agent.

use std::env::{join_paths, split_paths};
use std::path::{Path, PathBuf};

use muster_engines::table::{self, ENGINES, Engine, Request, Resume};
use muster_engines::{Job, Lock};
use muster_files::same_path;
use muster_process::Environment;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::installed::find;
use super::{Access, Live, Mode, Run};
use crate::workers::{Destination, Reached};
use crate::{ApiError, App, ErrorCode, Result, lock};

const TERMINAL_SIZE: (u16, u16) = (100, 30);
const CARRY_ON: &str = "Continue from where you stopped.";

#[derive(Clone, Debug, Deserialize, TS)]
pub struct Launch {
    pub engine: String,
    pub mode: Mode,
    pub access: Access,
    /// Blank continues the project, or the resumed run.
    pub instruction: String,
    pub ticket: Option<String>,
    /// The run whose conversation to continue.
    pub resume: Option<String>,
    /// Columns and rows, for a terminal.
    pub size: Option<(u16, u16)>,
    /// The built-in agent splits the work among workers.
    #[ts(optional)]
    pub coordinator: Option<bool>,
    /// Where it runs, if not on this machine.
    #[ts(optional)]
    pub worker: Option<Destination>,
}

impl Launch {
    /// Continues the project.
    pub fn new(engine: String, mode: Mode, access: Access) -> Self {
        Self {
            engine,
            mode,
            access,
            instruction: String::new(),
            ticket: None,
            resume: None,
            size: None,
            coordinator: None,
            worker: None,
        }
    }
}

/// What a launch would do.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LaunchPreview {
    pub instruction: String,
    pub command: String,
}

fn invalid(message: String) -> ApiError {
    ApiError::new(ErrorCode::InvalidLaunch, message)
}

impl App {
    /// For the window, which may launch only in projects of the fleet.
    pub fn launch(&self, root: &Path, launch: &Launch) -> Result<Run> {
        Ok(self.launch_at(&self.project_folder(root)?, launch)?.now().run)
    }

    /// For the command line: launches in the project that `path` belongs to.
    pub fn launch_in(&self, path: &Path, launch: &Launch) -> Result<Live> {
        self.launch_at(&self.project_root(path)?, launch)
    }

    pub fn preview_launch(&self, root: &Path, launch: &Launch) -> Result<LaunchPreview> {
        Ok(preview(&self.job(&self.project_folder(root)?, launch)?))
    }

    pub fn preview_launch_in(&self, path: &Path, launch: &Launch) -> Result<LaunchPreview> {
        Ok(preview(&self.job(&self.project_root(path)?, launch)?))
    }

    /// Lets engines that ask for it load the settings of the project that `path` belongs to.
    pub fn set_trusted(&self, path: &Path, trusted: bool) -> Result<()> {
        self.set_folder_trusted(&self.project_root(path)?, trusted)
    }

    /// `root` is canonical, and need not be a project.
    pub fn set_folder_trusted(&self, root: &Path, trusted: bool) -> Result<()> {
        let edit = |settings: &mut crate::Settings| {
            settings.trusted_roots.retain(|known| !same_path(known, root));
            settings.trusted_roots.extend(trusted.then(|| root.to_owned()));
        };
        self.edit_settings(edit).map(drop)
    }

    fn launch_at(&self, root: &Path, launch: &Launch) -> Result<Live> {
        let (mut job, hold) = (self.job(root, launch)?, self.hold_project(root)?);
        if let Some(worker) = &launch.worker {
            job = self.job_given(root, launch, self.reach(worker)?)?;
        }
        self.start(job, vec![hold])
    }

    pub(super) fn start(&self, job: Job, locks: Vec<Lock>) -> Result<Live> {
        // An agent that lost its owner may still be at work here.
        let history = self.recovered_history()?.map_or_else(|| self.history(), Ok)?;
        let root = job.root.clone();
        let live = {
            let mut own = lock(&self.0.agents.own);
            if own.is_quitting {
                return Err(invalid("Muster is quitting".into()));
            }
            own.runs.retain(|_, live| live.now().run.is_running());
            let live = job.start(&history, locks)?;
            own.runs.insert(live.now().run.id, live.clone());
            live
        };
        let id = live.now().run.id;
        self.announce_run(&id);
        // The run has begun, so tidying up must not fail the launch.
        let earlier = history.current().unwrap_or_default().into_iter();
        for run in earlier.filter(|run| run.root == root && run.id != id) {
            self.mark_run_seen(&run.id).ok();
        }
        self.forget_runs(history.prune(&root, self.settings().runs_kept).unwrap_or_default());
        Ok(live)
    }

    /// Checks everything, and starts nothing.
    pub(super) fn job(&self, root: &Path, launch: &Launch) -> Result<Job> {
        self.job_given(root, launch, Reached::default())
    }

    fn job_given(&self, root: &Path, launch: &Launch, reached: Reached) -> Result<Job> {
        let (settings, &Launch { mode, access, .. }) = (self.settings(), launch);
        let engine = table::engine(&launch.engine).ok_or_else(|| {
            let ids: Vec<_> = ENGINES.iter().map(|engine| engine.id).collect();
            invalid(format!(
                "there is no engine named {}; choose from {}",
                launch.engine,
                ids.join(", ")
            ))
        })?;
        let bad_setting = |cause: String| ApiError::new(ErrorCode::InvalidSetting, cause);
        if let Some(fault) = lock(&self.0.settings).fault_of("engine_overrides") {
            return Err(bad_setting(fault));
        }
        let mut overrides = settings.engine_overrides.get(engine.id).cloned().unwrap_or_default();
        let is_away = launch.worker.is_some();
        if let Some(worker) = &launch.worker {
            worker.check(engine, launch)?;
            // The path is this machine's, and the variables may hold keys.
            (overrides.path, overrides.env) = Default::default();
        }
        let checked = engine.check_override(&overrides);
        checked
            .map_err(|cause| bad_setting(format!("engine_overrides for {}: {cause}", engine.id)))?;

        let resume =
            launch.resume.as_deref().map(|id| self.resumption(root, engine, id)).transpose()?;
        let instruction = match launch.instruction.trim() {
            "" if engine.is_shell() => {
                return Err(invalid(format!("{} needs a command to run", engine.id)));
            }
            "" if resume.is_some() => CARRY_ON.to_owned(),
            "" => self.instruction(root, engine, launch.ticket.as_deref(), is_away)?,
            _ => launch.instruction.clone(),
        };
        let mut environment = self.environment_of(&overrides);
        let program = self.locate(engine, &overrides, &environment);
        let is_shim = |path: &PathBuf| {
            path.extension()
                .is_some_and(|end| ["cmd", "bat"].iter().any(|shim| end.eq_ignore_ascii_case(shim)))
        };
        let request = Request {
            mode,
            access,
            instruction: &instruction,
            root: reached.workspace.as_deref().unwrap_or(root),
            resume,
            is_trusted: settings.trusts(root),
            fresh_session: &uuid::Uuid::new_v4().to_string(),
            overrides: &overrides,
            prompt_off_the_line: cfg!(windows) && program.as_ref().is_ok_and(is_shim),
        };
        let mut invocation = engine.invocation(&request).map_err(invalid)?;
        match launch.coordinator {
            Some(true) if engine.is_built_in() => invocation.coordinate(),
            Some(true) => return Err(invalid(format!("{} cannot be a coordinator", engine.name))),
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
        let refuse = |why: String| Err(invalid(format!("run {id} cannot be resumed: {why}")));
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

fn preview(job: &Job) -> LaunchPreview {
    LaunchPreview { instruction: job.shown_instruction(), command: job.command_line() }
}
