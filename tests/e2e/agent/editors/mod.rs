//! `muster bridge` and `muster acp`, as editors use them.

mod bad_input;
mod extension;

use std::process::Command;

use muster_scripted_model::{Gate, ScriptedModel, Turn};
use muster_tests::Process;
use serde_json::json;

use super::Desk;

impl Desk {
    /// With a model that does as its prompt's first word says, so that a client can steer it.
    fn obedient() -> Self {
        let (never, mut has_stumbled) = (Gate::new(), false);
        let model = ScriptedModel::answering(move |request| {
            let blocks = &request["messages"].as_array().unwrap().last().unwrap()["content"];
            let is_hook = |text: &str| text.starts_with("<muster-hook>");
            let mut blocks = blocks.as_array().unwrap().iter();
            let block = blocks.rfind(|block| !block["text"].as_str().is_some_and(is_hook)).unwrap();
            let Some(prompt) = block["text"].as_str() else { return Turn::text("Done.") };
            let write = |path: &str| json!({"path": path, "content": "new\n"});
            match prompt.split_once(' ').unwrap_or((prompt, "")) {
                ("write", path) => Turn::call("write_file", write(path)).after_text("Writing."),
                ("both", path) => Turn::call("write_file", write(path))
                    .and_call("bash", json!({"command": "echo both"})),
                ("edit", path) => Turn::call(
                    "edit_file",
                    json!({"path": path, "old_string": "new", "new_string": "newer"}),
                ),
                ("run", command) => Turn::call("bash", json!({"command": command})),
                ("stall", _) => Turn::text("Let me see. ").held(&never),
                ("stumble", _) if !std::mem::replace(&mut has_stumbled, true) => {
                    Turn::text("A false start, soon cut short. ").error_event("overloaded_error")
                }
                ("leak", _) => Turn::pieces(<[&str; 2]>::from(ScriptedModel::KEY.split_at(12))),
                ("refuse", _) => Turn::text("No.").stop("refusal"),
                ("ramble", _) => Turn::text("And so").stop("max_tokens"),
                ("model", _) => Turn::text(request["model"].as_str().unwrap()),
                ("recall", _) => {
                    Turn::text(request["messages"][0]["content"][0]["text"].to_string())
                }
                _ => Turn::pieces(["You said: ", prompt]),
            }
        });
        Self::with_model(model)
    }

    fn client(&self, script: &str) -> Command {
        let mut command = self.sandbox.peer(script);
        command.current_dir(self.project.root()).envs(self.variables.iter().cloned());
        command
    }
}

/// The scripts are tests for Node's own runner, which exits with 0 also when it has run none.
#[track_caller]
fn expect_to_pass(client: &mut Command) {
    let finished = Process::start(client.env("NODE_OPTIONS", "--test-reporter=tap")).finish();
    assert!(finished.expect_success().stdout.contains("\nok 1 - "));
}

#[test]
fn vscode_jsonrpc_completes_an_exchange_with_the_bridge() {
    let desk = Desk::obedient();
    expect_to_pass(&mut desk.client("editors/bridge.js"));
}

#[test]
fn the_official_acp_sdk_completes_an_exchange_that_keeps_to_its_schema() {
    let desk = Desk::obedient();
    expect_to_pass(&mut desk.client("editors/acp.js"));
}
