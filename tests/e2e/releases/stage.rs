//! Where a release's files are written and opened.
//!
//! They name their projects by path, and by hashes of paths. So that a copy works with no byte
//! changed, it always goes to the same folder, and tests take turns there.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use muster_scripted_model::{ScriptedModel, Turn};
use muster_tests::{Binaries, Finished, HttpStandIn, Process, Sandbox};
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::webhook::{SECRET, Server};

pub const FOLDER: &str = "/tmp/muster-release";
const KEPT: [&str; 5] = ["data", "home", "projects", "settings", "webhook"];
/// Stands for a leading dot, so that no `.git`, `.saipen` or `.claude` takes effect in this repository.
const DOT: &str = "dot-";

pub struct Stage {
    pub model: ScriptedModel,
    pub sandbox: Sandbox,
    _turn: File,
}

impl Stage {
    pub fn empty(binaries: Binaries) -> Self {
        let lock = format!("{FOLDER}.lock");
        let turn = File::open(&lock).or_else(|_| File::create(&lock)).unwrap();
        turn.lock().unwrap();
        let sandbox = Sandbox::at(FOLDER.as_ref(), binaries);
        let bash = which::which("bash").unwrap();
        std::os::unix::fs::symlink(bash, sandbox.path().join("bin/bash")).unwrap();
        let model = ScriptedModel::answering(|_| Turn::text("- The oven runs hot."));
        Self { model, sandbox, _turn: turn }
    }

    pub fn with_files_of(release: &Path) -> Self {
        let stage = Self::empty(Binaries::for_tests());
        for (name, bytes) in files_in(&release.join("files")) {
            stage.write(&name.replace(&format!("/{DOT}"), "/."), bytes);
        }
        stage
    }

    pub fn save_files_in(&self, release: &Path) {
        let is_passing = |name: &str| {
            [".lock", "-shm", "/log.jsonl"].iter().any(|end| name.ends_with(end))
                || name.contains("/.git/hooks/")
        };
        for top in KEPT {
            for (name, bytes) in files_in(&self.path(top)) {
                let name = format!("files/{top}/{name}");
                if !is_passing(&name) {
                    put(&release.join(name.replace("/.", &format!("/{DOT}"))), bytes);
                }
            }
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.sandbox.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        put(&self.path(name), contents);
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `muster --json`, in a project.
    pub fn command(&self, project: &str, arguments: &[&str]) -> Command {
        let mut command = self.sandbox.command(&self.sandbox.binaries().cli);
        command.current_dir(self.sandbox.scan_root().join(project)).arg("--json").args(arguments);
        command.env("ANTHROPIC_BASE_URL", self.model.url()).env("TZ", "UTC");
        command.env("ANTHROPIC_API_KEY", ScriptedModel::KEY);
        command
    }

    #[track_caller]
    pub fn run(&self, project: &str, arguments: &[&str]) -> Finished {
        Process::start(&mut self.command(project, arguments)).finish()
    }

    /// Expects success.
    #[track_caller]
    pub fn ask(&self, project: &str, arguments: &[&str]) -> Value {
        self.run(project, arguments).expect_success().json()
    }

    /// What Claude Code is told with a prompt in `shop`.
    pub fn hook_message(&self, session: &str) -> String {
        let (name, shop) = ("UserPromptSubmit", self.path("projects/shop"));
        let event = json!({"hook_event_name": name, "session_id": session, "cwd": shop});
        self.write("temp/event", event.to_string());
        let mut hook = self.sandbox.command(&self.sandbox.binaries().cli);
        hook.args(["hook", "run"]).stdin(File::open(self.path("temp/event")).unwrap());
        String::from_utf8(hook.output().unwrap().stdout).unwrap()
    }

    /// GitHub never answers it, so its jobs stay unfinished.
    pub fn webhook(&self) -> (Server, HttpStandIn) {
        let github = HttpStandIn::start(|_, _| {
            loop {
                std::thread::park();
            }
        });
        let mut command = self.sandbox.command(&self.sandbox.binaries().cli);
        command.args(["webhook", "--port", "0", "--secret", SECRET, "--work-dir"]);
        command.arg(self.path("webhook")).env("GITHUB_API_URL", github.url());
        command.env("GITHUB_TOKEN", "made-up").env("ANTHROPIC_BASE_URL", self.model.url());
        (Server::start(command.env("ANTHROPIC_API_KEY", ScriptedModel::KEY)), github)
    }
}

pub fn files_in(folder: &Path) -> impl Iterator<Item = (String, Vec<u8>)> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(move |entry| {
        let name = entry.path().strip_prefix(folder).unwrap().to_str().unwrap().to_owned();
        (name, fs::read(entry.path()).unwrap())
    })
}

fn put(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}
