//! `muster mcp`, against the official SDK's client.

mod bad_input;
mod reading;
mod registration;
mod writing;

use std::path::Path;
use std::process::Command;

use muster_tests::{Process, Sandbox};
use serde_json::{Value, json};

/// The SDK's client, set to make `calls`, a list of `[name, arguments]`, from `folder`.
fn client(sandbox: &Sandbox, folder: &Path, calls: Value) -> Command {
    let mut command = sandbox.peer("mcp/calls.js");
    command.current_dir(folder).arg(calls.to_string());
    command
}

#[track_caller]
fn exchange(client: &mut Command) -> Value {
    Process::start(client).finish().expect_success().json()
}

#[track_caller]
fn results(client: &mut Command) -> Vec<Value> {
    exchange(client)["results"].as_array().unwrap().clone()
}

#[track_caller]
fn text(result: &Value) -> &str {
    result["content"][0]["text"].as_str().unwrap_or_else(|| panic!("no text in {result}"))
}

/// A success is `CODE`, and a refusal `!CODE`.
fn codes(results: &[Value]) -> Value {
    let code = |result: &Value| {
        let mark = if result["isError"] == true { "!" } else { "" };
        format!("{mark}{}", result["structuredContent"]["code"].as_str().unwrap_or_default())
    };
    json!(results.iter().map(code).collect::<Vec<_>>())
}

#[track_caller]
fn assert_says(result: &Value, parts: &[&str]) {
    for part in parts {
        assert!(text(result).contains(part), "{part:?} is not in:\n{}", text(result));
    }
}
