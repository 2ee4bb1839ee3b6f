//! The agent as a client of a server that is made with the official MCP SDK.

mod calls;
mod faults;
mod permissions;

use std::fs;

use muster_scripted_model::Turn;
use muster_tests::{node, peer_script};
use serde_json::{Value, json};

use super::{Desk, of_kind};

const FULL: [&str; 2] = ["--preset", "full"];

impl Desk {
    /// The model makes these calls of the server `peer` in one reply, and then finishes.
    fn calling(calls: &[(&str, Value)]) -> Self {
        Self::new(turns(calls))
    }

    fn server(&self) -> Value {
        let notes = self.sandbox.path().join("notes");
        json!({"command": node(), "args": [peer_script("mcp/server.js")], "env": {"NOTES": notes}})
    }

    /// What has happened to the server, without process ids.
    fn notes(&self) -> Vec<String> {
        let without_id = |line: &str| line.trim_end_matches(char::is_numeric).trim_end().to_owned();
        self.whole_notes().lines().map(without_id).collect()
    }

    fn whole_notes(&self) -> String {
        fs::read_to_string(self.sandbox.path().join("notes")).unwrap_or_default()
    }

    fn server_ids(&self) -> Vec<u32> {
        let notes = self.whole_notes();
        notes.lines().filter_map(|line| line.strip_prefix("started ")?.parse().ok()).collect()
    }

    /// The servers' tools in the `number`th request.
    fn offered(&self, number: usize) -> Vec<String> {
        let tools = self.model.requests()[number]["tools"].as_array().unwrap().clone();
        let names = tools.iter().map(|tool| tool["name"].as_str().unwrap().to_owned());
        names.filter(|name| name.starts_with("mcp__")).collect()
    }

    /// What the model was told of each call, in the `number`th request.
    fn told(&self, number: usize) -> Vec<String> {
        let text = |result: &Value| result["content"].as_str().unwrap().to_owned();
        self.last_blocks(number).iter().map(text).collect()
    }
}

fn turns(calls: &[(&str, Value)]) -> [Turn; 2] {
    let call = |turn: Turn, (name, input): &(&str, Value)| {
        turn.and_call(&format!("mcp__peer__{name}"), input.clone())
    };
    [calls.iter().fold(Turn::empty(), call), Turn::text("Done.")]
}

fn warnings(events: &[Value]) -> String {
    let warnings = of_kind(events, "warning");
    warnings.iter().map(|event| format!("{}\n", event["message"].as_str().unwrap())).collect()
}
