//! Launching, watching and answering agents.

mod asking;
mod autopilot;
mod built_in;
mod console;
mod coordinator;
mod history;
mod launching;
mod looks;
mod settings;
mod terminal;
mod workers;

use std::fs;

use muster_tests::Agent;
use serde_json::json;

use super::*;

const CONSOLE: &str = ".console [data-row]";
const STATUS: &str = "[data-run-pane] header .status";
const ABOUT: &str = "[data-run-pane] .about";
const LISTED: &str = "[data-run] .name";
const SCREEN: &str = "[data-terminal] .xterm-rows";

/// A control of the run that is on screen.
fn in_pane(action: &str) -> String {
    format!("[data-run-pane] [data-action={action}]")
}

#[track_caller]
fn pick(window: &Window<'_>, choice: &str, value: &str) {
    let option = format!("[data-choice={choice}] [value={value}]");
    window.click(&format!("{option}:enabled"));
    window.wait_for(&format!("{option}[aria-pressed=true]"));
}

/// Launches from the project's row, once the row says which engine it will launch.
#[track_caller]
fn launch_from_row(window: &Window<'_>, project: &str) {
    window.click(&row(project, "[data-action=launch][aria-label*='Claude Code']"));
    window.wait_for_exactly(".detail h1", &[project]);
    window.wait_for("[data-run-pane]");
}

/// Launches without the page's controls, for a test that is about what follows.
#[track_caller]
fn launch_behind(window: &Window<'_>, project: &Workspace, engine: &str, mode: &str) {
    let launch = json!({"engine": engine, "mode": mode, "access": "edit", "instruction": "Go on"});
    window.invoke("launch", json!({"root": project.root(), "launch": launch})).unwrap();
}

/// Lets an agent go past its step `{"await": name}`.
fn release(project: &Workspace, name: &str) {
    fs::write(project.root().join(name), "").unwrap();
}

/// The arguments of the agent's run with this number, from 0, joined by spaces.
#[track_caller]
fn arguments(agent: &Agent, number: usize) -> String {
    let call =
        muster_tests::wait_for("the agent to start", || agent.calls().into_iter().nth(number));
    let words: Vec<String> = serde_json::from_value(call["arguments"].clone()).unwrap();
    words.join(" ")
}

fn says(text: &str) -> Value {
    from_claude("assistant", json!({"type": "text", "text": text}))
}

fn from_claude(role: &str, block: Value) -> Value {
    json!({"json": {"type": role, "message": {"content": [block]}}})
}

/// The step with which claude-code closes its stream.
fn closes() -> Value {
    json!({"json": {
        "type": "result", "subtype": "success", "is_error": false, "session_id": "s-1",
        "total_cost_usd": 0.42, "usage": {"input_tokens": 12_300, "output_tokens": 850},
    }})
}

/// A turn with one of everything that a console shows. Its tool call waits for the file `go`.
pub fn varied_turn() -> Value {
    let call =
        json!({"type": "tool_use", "id": "c1", "name": "Bash", "input": {"command": "npm test"}});
    let result =
        json!({"type": "tool_result", "tool_use_id": "c1", "content": "12 passing\n0 failing"});
    json!([
        from_claude("assistant", json!({"type": "thinking", "thinking": "The basket needs a total."})),
        says("## Plan\n\n- Add the **basket** page\n- Run `npm test`\n\nSee <img src=x> and [this](https://example.com)."),
        {"err": "a deprecated flag\n"},
        from_claude("assistant", call),
        {"await": "go"},
        from_claude("user", result),
        says("The basket page is in place."),
        closes(),
    ])
}
