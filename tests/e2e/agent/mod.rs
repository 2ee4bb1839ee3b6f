//! The built-in agent, through the built program and against the strict scripted model.

mod as_engine;
mod compaction;
mod coordinator;
#[cfg(unix)]
mod editors;
mod faults;
mod headless;
#[cfg(unix)]
mod mcp;
mod memory;
mod nudges;
mod permissions;
mod sessions;
mod telemetry;
#[cfg(unix)]
mod terminal;
mod turns;
#[cfg(unix)]
pub mod unikraft;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use muster_scripted_model::{ScriptedModel, Turn};
use muster_tests::{Finished, Process, Sandbox, Workspace};
use serde_json::Value;

/// A project, and a model for the agent to work on it with.
struct Desk {
    sandbox: Sandbox,
    project: Workspace,
    model: ScriptedModel,
    variables: Vec<(&'static str, String)>,
}

impl Desk {
    fn new(script: impl IntoIterator<Item = Turn>) -> Self {
        Self::with_model(ScriptedModel::start(script))
    }

    fn with_model(model: ScriptedModel) -> Self {
        let sandbox = Sandbox::new();
        #[cfg(unix)]
        std::os::unix::fs::symlink(which::which("bash").unwrap(), sandbox.path().join("bin/bash"))
            .unwrap();
        let variables = vec![
            ("ANTHROPIC_BASE_URL", model.url()),
            ("ANTHROPIC_API_KEY", ScriptedModel::KEY.into()),
        ];
        Self { project: sandbox.workspace("shop"), sandbox, model, variables }
    }

    fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.variables.push((name, value.to_string()));
        self
    }

    /// `muster`, in the project.
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.sandbox.command(&self.sandbox.binaries().cli);
        command
            .current_dir(self.project.root())
            .args(arguments)
            .envs(self.variables.iter().cloned());
        command
    }

    /// As for a new user. Were a request made for the hosted service, the proxy would keep it here.
    fn leave_out_the_key(&self, command: &mut Command) {
        command.env_remove("ANTHROPIC_API_KEY").env_remove("ANTHROPIC_BASE_URL");
        command.env("HTTPS_PROXY", self.model.url());
    }

    fn start(&self, flags: &[&str]) -> Process {
        Process::start(&mut self.command(&[&["agent"], flags].concat()))
    }

    #[track_caller]
    fn agent(&self, flags: &[&str]) -> Finished {
        self.start(flags).finish()
    }

    /// Runs one prompt, expects this exit code, and gives the events.
    #[track_caller]
    fn events(&self, flags: &[&str], code: i32) -> Vec<Value> {
        events(&self.agent(&[&["--jsonl", "-p", "Go"], flags].concat()).expect_code(code).stdout)
    }

    fn path(&self, file: &str) -> PathBuf {
        self.project.root().join(file)
    }

    fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// The user's own settings file.
    fn settle(&self, settings: Value) {
        let folder = self.sandbox.home().join(".claude");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("settings.json"), settings.to_string()).unwrap();
    }

    /// The blocks of the last message of the `number`th request, counted from 0, without
    /// the block of hook messages that follows a prompt.
    #[track_caller]
    fn last_blocks(&self, number: usize) -> Vec<Value> {
        let request = &self.model.requests()[number];
        let last = request["messages"].as_array().unwrap().last().unwrap();
        let mut blocks = last["content"].as_array().unwrap().clone();
        blocks.retain(|it| !it["text"].as_str().is_some_and(|it| it.starts_with("<muster-hook>")));
        blocks
    }
}

fn events(stdout: &str) -> Vec<Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The types in order, with a text's fragments counted once.
fn kinds(events: &[Value]) -> Vec<&str> {
    let mut kinds: Vec<_> = events.iter().map(|event| event["type"].as_str().unwrap()).collect();
    kinds.dedup_by(|a, b| a == b && ["text", "thinking"].contains(a));
    kinds
}

fn of_kind<'a>(events: &'a [Value], kind: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["type"] == kind).collect()
}

#[track_caller]
pub fn assert_mentions(value: &impl ToString, parts: &[&str]) {
    let text = value.to_string();
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
