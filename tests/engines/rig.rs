//! One engine, one project and one model, in a sandbox.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{env, fs};

use muster_tests::{Finished, Process, Sandbox};
use serde_json::{Value, json};

use crate::model::{Model, Reply};
use crate::setups::{self, Setup};

/// The engines take many seconds to start on a busy machine.
const PATIENCE: Duration = Duration::from_secs(150);

pub struct Rig {
    pub engine: &'static str,
    pub setup: Setup,
    pub model: Model,
    pub sandbox: Sandbox,
    pub project: PathBuf,
}

/// A run that has ended, as `muster run --json` prints it.
pub struct Ended {
    pub run: Value,
    pub transcript: String,
}

impl Rig {
    pub fn new(engine: &'static str) -> Self {
        let cache = env::var_os("MUSTER_TEST_ENGINES").expect("use `cargo xtask test-engines`");
        let cache = Path::new(&cache);
        let routes = fs::read_to_string("/proc/net/route").unwrap();
        assert!(routes.lines().count() <= 1, "the engines must not be able to reach a network");

        let (model, sandbox) = (Model::start(), Sandbox::new());
        let setup = setups::setup(engine, &model.url);
        let project = sandbox.workspace("shop").root().to_owned();
        sandbox.commit_all(&project);
        let bin = sandbox.path().join("bin");
        symlink(which::which("node").unwrap(), bin.join("node")).unwrap();
        for tool in ["sh", "bash", "env", "cat", "head", "touch", "ls", "uname", "pgrep", "bwrap"] {
            which::which(tool).into_iter().for_each(|path| symlink(path, bin.join(tool)).unwrap());
        }
        for adapter in ["claude-agent-acp", "codex-acp"] {
            symlink(cache.join("npm/node_modules/.bin").join(adapter), bin.join(adapter)).unwrap();
        }
        let program = cache.join(setup.program);
        let rig = Self { engine, setup, model, sandbox, project };
        rig.use_program(&program);
        rig.write_home(&rig.setup.files);
        if engine == "cline" {
            let sign_in =
                format!("auth -p openai-compatible -k dummy -m m -b {}/v1", rig.model.url);
            let mut command = rig.sandbox.command(program);
            finish(Process::start(command.args(sign_in.split(' ')))).expect_success();
        }
        rig
    }

    pub fn use_program(&self, path: &Path) {
        let overrides = json!({self.engine: {"path": path, "env": self.setup.variables}});
        self.sandbox.configure(json!({"engine_overrides": overrides}));
    }

    pub fn write_home(&self, files: &[(&str, String)]) {
        for (name, text) in files {
            let path = self.sandbox.home().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
    }

    /// The reply that writes `hello.txt` with an editing tool.
    pub fn write(&self) -> Reply {
        setups::write(self.engine, &self.project.join("hello.txt"))
    }

    /// The reply that makes `hello.txt` with a shell command.
    pub fn touch(&self) -> Reply {
        setups::command(self.engine, "touch hello.txt")
    }

    pub fn hello(&self) -> Option<String> {
        fs::read_to_string(self.project.join("hello.txt")).ok()
    }

    /// What git sees of the run, apart from Aider's own notes.
    pub fn changes(&self) -> String {
        self.sandbox.git(&self.project, &["status", "--porcelain", "--", ":!.aider*"])
    }

    pub fn arguments<'a>(&'a self, flags: &'a str, instruction: &'a str) -> Vec<&'a str> {
        let start = ["-C", self.project.to_str().unwrap(), "run", self.engine, "--json"];
        start.into_iter().chain(flags.split(' ')).chain(["--", instruction]).collect()
    }

    pub fn start(&self, flags: &str, instruction: &str) -> Process {
        let mut muster = self.sandbox.command(&self.sandbox.binaries().cli);
        Process::start(muster.args(self.arguments(flags, instruction)))
    }

    pub fn run(&self, flags: &str, instruction: &str) -> Ended {
        self.ended(finish(self.start(flags, instruction)))
    }

    pub fn ended(&self, muster: Finished) -> Ended {
        let run = muster.json();
        let id = run["id"].as_str().unwrap_or_else(|| panic!("no run was started: {muster:#?}"));
        assert_eq!(muster.code, Some(i32::from(run["outcome"] != "done")), "{muster:#?}");
        let transcript = self.muster(&["runs", "show", id]).stdout;
        // Shown if the test fails.
        println!("{:.2000}\n{transcript:.6000}", run.to_string());
        Ended { run, transcript }
    }

    #[track_caller]
    pub fn muster(&self, arguments: &[&str]) -> Finished {
        let in_project = [&["-C", self.project.to_str().unwrap()], arguments].concat();
        self.sandbox.muster(&in_project).expect_success()
    }
}

impl Ended {
    #[track_caller]
    pub fn expect(self, outcome: &str) -> Self {
        assert_eq!(self.run["outcome"], outcome);
        self
    }

    pub fn id(&self) -> &str {
        self.run["id"].as_str().unwrap()
    }
}

/// Waits until `process` ends, `is_ready` holds or patience runs out.
pub fn wait(process: &mut Process, mut is_ready: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while process.is_running() && !is_ready() && Instant::now() < deadline {
        sleep(Duration::from_millis(500));
    }
}

#[track_caller]
pub fn finish(mut process: Process) -> Finished {
    wait(&mut process, || false);
    process.finish()
}
