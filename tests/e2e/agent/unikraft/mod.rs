//! The `ukc_*` tools and `muster instances`.

pub mod cloud;
mod leaks;
mod tools;

use std::fs;

use cloud::{Cloud, TOKEN, WORKER, records_path};
use muster_scripted_model::Turn;
use muster_tests::{Finished, Process};
use serde_json::{Value, json};

use super::{Desk, assert_mentions, of_kind};

const GO: [&str; 5] = ["--preset", "full", "--jsonl", "-p", "Go"];

fn with_cloud(script: impl IntoIterator<Item = Turn>) -> (Desk, Cloud) {
    let desk = Desk::new(script);
    let cloud = Cloud::start(&desk.sandbox);
    let desk = desk.with("UKC_METRO", cloud.url()).with("UKC_TOKEN", TOKEN);
    (desk.with("UKC_DEFAULT_AGENT_IMAGE", WORKER), cloud)
}

impl Desk {
    /// Has the model make these calls, and gives each result's text. An error's starts with `!`.
    #[track_caller]
    fn results(&self, preset: &str, calls: &[(&str, Value)]) -> Vec<String> {
        calls.iter().for_each(|(tool, input)| self.model.push(Turn::call(tool, input.clone())));
        self.model.push(Turn::text("Done."));
        let events = self.events(&["--preset", preset], 0);
        let text = |event: &Value| {
            let sign = if event["is_error"] == true { "!" } else { "" };
            format!("{sign}{}", event["output"].as_str().unwrap())
        };
        of_kind(&events, "tool_result").into_iter().map(text).collect()
    }

    #[track_caller]
    fn instances(&self, arguments: &[&str]) -> Finished {
        Process::start(&mut self.command(&[&["instances"], arguments].concat())).finish()
    }

    /// Of each record, this field.
    #[track_caller]
    fn listed(&self, field: &str) -> Vec<String> {
        let listed = self.instances(&["--json"]).expect_success().json();
        listed.as_array().unwrap().iter().map(|it| it[field].as_str().unwrap().into()).collect()
    }

    fn set_records(&self, text: impl ToString) {
        let path = records_path(&self.sandbox);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.to_string()).unwrap();
    }
}

fn create(image: &str) -> (&'static str, Value) {
    ("ukc_create", json!({"name": "build", "image": image}))
}

fn exec(command: &str, seconds: u32) -> (&'static str, Value) {
    ("ukc_exec", json!({"instance_id": "uuid-1", "command": command, "timeout_seconds": seconds}))
}

/// As drover-code writes it.
fn foreign_record(id: &str) -> Value {
    json!({
        "id": id, "name": format!("{id}-name"), "url": "", "token": format!("{id}-5e1f0c77d2"),
        "created_at": "2026-01-02T03:04:05.123456789+01:00",
    })
}
