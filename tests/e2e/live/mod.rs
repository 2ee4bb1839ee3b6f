//! `muster agent` with a real model, which the `MUSTER_TEST_MODEL*` variables name. Keys that are in
//! the environment for other purposes are never used.

mod evals;
mod real_model;

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use muster_tests::{Process, Sandbox};
use serde_json::{Value, json};

/// A project with a model to work on it.
struct Trial {
    sandbox: Sandbox,
    project: PathBuf,
    provider: String,
}

struct Outcome {
    code: Option<i32>,
    events: Vec<Value>,
}

impl Trial {
    fn new(provider: &str, files: &[(&str, &str)]) -> Self {
        let sandbox = Sandbox::new();
        let project = sandbox.scan_root().join("shop");
        fs::create_dir(&project).unwrap();
        for (name, text) in files {
            fs::write(project.join(name), text).unwrap();
        }
        sandbox.commit_all(&project);
        for name in ["bash", "sh", "bwrap", "cat", "ls", "grep", "sed"] {
            let link = sandbox.path().join("bin").join(name);
            which::which(name).iter().for_each(|to| std::os::unix::fs::symlink(to, &link).unwrap());
        }
        Self { sandbox, project, provider: provider.to_owned() }
    }

    /// The preset keeps whatever the model runs within the project.
    fn run(&self, prompt: &str, max_output_tokens: u32) -> Outcome {
        let mut command = self.sandbox.command(&self.sandbox.binaries().cli);
        command.current_dir(&self.project);
        command.args(["agent", "--preset", "unikernel", "--jsonl", "-p", prompt]);
        let url = env::var("MUSTER_TEST_MODEL_URL").expect("MUSTER_TEST_MODEL_URL names a server");
        command.env("MUSTER_BASE_URL", url).env("MUSTER_PROVIDER", &self.provider);
        for (ours, theirs) in
            [("MUSTER_MODEL", "MUSTER_TEST_MODEL"), ("MUSTER_API_KEY", "MUSTER_TEST_MODEL_KEY")]
        {
            command.envs(env::var_os(theirs).map(|value| (ours, value)));
        }
        let cap = env::var("MUSTER_TEST_MODEL_TOKENS").map(|cap| cap.parse().expect("a number"));
        let cap = max_output_tokens.min(cap.unwrap_or(u32::MAX));
        command.env("MUSTER_MAX_TOKENS", cap.to_string());
        // The run's cap is checked between replies, so each reply needs one too.
        let settings = self.sandbox.home().join(".claude");
        fs::create_dir_all(&settings).unwrap();
        fs::write(settings.join("settings.json"), json!({"maxTokens": cap.min(8000)}).to_string())
            .unwrap();
        command.env("MUSTER_MAX_TURNS", "20").env("MUSTER_TIMEOUT_SECS", "900");
        let mut process = Process::start(&mut command);
        // Its own time limit ends it.
        while process.is_running() {
            std::thread::sleep(Duration::from_millis(200));
        }
        let finished = process.finish();
        let events = finished.stdout.lines().map(|line| serde_json::from_str(line).unwrap());
        let outcome = Outcome { code: finished.code, events: events.collect() };
        println!("{}: exit {:?}, called {:?}", self.provider, outcome.code, outcome.tools());
        println!("said {:?}\n{:?} {}", outcome.text(), outcome.events.last(), finished.stderr);
        outcome
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.project.join(name)).unwrap()
    }

    fn changes(&self) -> String {
        self.sandbox.git(&self.project, &["status", "--porcelain"])
    }
}

impl Outcome {
    fn fields(&self, kind: &str, field: &str) -> Vec<&Value> {
        self.events
            .iter()
            .filter(|event| event["type"] == kind)
            .map(|event| &event[field])
            .collect()
    }

    fn text(&self) -> String {
        self.fields("text", "text").into_iter().filter_map(Value::as_str).collect()
    }

    fn tools(&self) -> Vec<&str> {
        self.fields("tool_call", "name").into_iter().filter_map(Value::as_str).collect()
    }
}
