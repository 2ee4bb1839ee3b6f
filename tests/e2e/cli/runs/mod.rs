//! `engines`, `run` and `runs`.

mod acp;
mod autopilot;
mod history;
mod launching;
mod output;
#[cfg(target_os = "linux")]
mod processes;
mod recordings;

use std::process::Command;

use muster_tests::{Finished, Process, Sandbox, Workspace, wait_for};
use serde_json::{Value, json};

/// A sandbox with one project, `shop`.
struct Shop {
    sandbox: Sandbox,
    project: Workspace,
}

impl Shop {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        Self { project: sandbox.workspace("shop"), sandbox }
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.sandbox.command(&self.sandbox.binaries().cli);
        command.args(["-C", self.project.root_str()]).args(arguments);
        command
    }

    fn start(&self, arguments: &[&str]) -> Process {
        Process::start(&mut self.command(arguments))
    }

    #[track_caller]
    fn muster(&self, arguments: &[&str]) -> Finished {
        self.start(arguments).finish()
    }

    #[track_caller]
    fn shell(&self, line: &str) -> Finished {
        self.muster(&["run", "generic-cli", line])
    }

    fn runs(&self) -> Vec<Value> {
        self.muster(&["runs", "--json"]).expect_success().json().as_array().unwrap().clone()
    }

    #[track_caller]
    fn latest(&self) -> Value {
        wait_for("a run", || self.runs().into_iter().next())
    }

    #[track_caller]
    fn transcript(&self) -> String {
        self.muster(&["runs", "show", text(&self.latest()["id"])]).expect_success().stdout
    }

    /// The process id that an agent has written to this file in the project.
    #[track_caller]
    fn id_in(&self, file: &str) -> u32 {
        let read =
            || std::fs::read_to_string(self.project.root().join(file)).ok()?.trim().parse().ok();
        wait_for(file, read)
    }
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// The step with which claude-code closes its stream.
fn claude_result(fields: Value) -> Value {
    let mut result = json!({"type": "result", "subtype": "success", "is_error": false, "result": "", "session_id": "s-1"});
    result.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    json!({"json": result})
}
