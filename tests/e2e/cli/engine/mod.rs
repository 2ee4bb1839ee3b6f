//! Protocol 8's writes that go through the project's own engine.

mod approval;
mod canonical;
mod running;

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use muster_tests::{Finished, Process, Sandbox, Workspace, python};
use serde_json::{Value, json};

const LOG: [&str; 3] = ["log", "DEC", "use rye"];

/// A project and the home of its engine, on a machine with Python.
struct Shop {
    sandbox: Sandbox,
    project: Workspace,
    home: PathBuf,
}

impl Shop {
    /// On protocol 7, with T-1 and T-2 in TODO. The pick is T-2.
    fn with_home(home: impl FnOnce(&Sandbox) -> PathBuf) -> Self {
        let sandbox = Sandbox::new();
        symlink(python(), sandbox.path().join("bin/python3")).unwrap();
        let project = Workspace::at(sandbox.scan_root().join("shop"));
        fs::create_dir(project.root()).unwrap();
        let shop = Self { home: home(&sandbox), sandbox, project };
        shop.run_with(&["init"], &[("SAIPEN_HOME", shop.home.to_str().unwrap())]).expect_success();
        for text in ["Knead", "Bake"] {
            shop.run(&["ticket", "add", text, "--verify", "it rises"]).expect_success();
        }
        shop
    }

    /// On protocol 8, with a stand-in engine that is not approved yet.
    fn new() -> Self {
        let shop = Self::with_home(|sandbox| sandbox.path().join("an engine"));
        fs::create_dir_all(shop.home.join("tools")).unwrap();
        fs::write(shop.home.join("tools/saipen.py"), include_str!("stand_in.py")).unwrap();
        shop.answer(json!([{"ok": true, "code": "CHECKPOINTED", "event_id": "E-3"}]));
        let home = json!(shop.home).to_string();
        shop.project.set_state(&[("saipen_version", "8"), ("saipen_home", &home)]);
        shop
    }

    fn approved() -> Self {
        let shop = Self::new();
        shop.run(&["engine", "approve"]).expect_success();
        shop
    }

    /// The stand-in gives these in turn and repeats the last. It forgets earlier calls.
    fn answer(&self, answers: Value) {
        fs::write(self.home.join("answers.json"), answers.to_string()).unwrap();
        fs::write(self.home.join("calls.jsonl"), "").unwrap();
    }

    fn calls(&self) -> Vec<Value> {
        let calls = fs::read_to_string(self.home.join("calls.jsonl")).unwrap();
        calls.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Each call's arguments after the common ones.
    fn commands(&self) -> Value {
        self.calls().iter().map(|call| json!(call["arguments"].as_array().unwrap()[3..])).collect()
    }

    fn run(&self, arguments: &[&str]) -> Finished {
        self.run_with(arguments, &[])
    }

    fn run_with(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Finished {
        let mut command = self.sandbox.command(&self.sandbox.binaries().cli);
        command.current_dir(self.project.root()).arg("--json").args(arguments);
        command.env("PYTHONDONTWRITEBYTECODE", "1").envs(variables.iter().copied());
        Process::start(&mut command).finish()
    }

    #[track_caller]
    fn refusal(&self, arguments: &[&str]) -> Value {
        self.run(arguments).expect_code(1).json()
    }
}

#[track_caller]
fn assert_says(result: &Value, code: &str, words: &str) {
    assert_eq!(result["code"], code, "{result}");
    assert!(result["message"].as_str().unwrap().contains(words), "{result}");
}
