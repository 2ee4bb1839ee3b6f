//! The cases for `muster mcp`, registered with the engine by `muster mcp install`.

use std::fs;

use serde_json::json;

use crate::model::Reply;
use crate::rig::Rig;

const DECISION: &str = "The heron stays";

/// Registers the server, and has the model log a decision through it.
fn prepare(rig: &Rig) {
    rig.muster(&["mcp", "install", "--tool", rig.engine]);
    let name = match rig.engine {
        "codex" => "saipen_checkpoint",
        "gemini" => "mcp_muster_saipen_checkpoint",
        "opencode" => "muster_saipen_checkpoint",
        "cline" => "muster__saipen_checkpoint",
        _ => "mcp__muster__saipen_checkpoint",
    };
    rig.model.script([Reply::Call(name, json!({"kind": "DEC", "text": DECISION}))]);
}

fn is_logged(rig: &Rig) -> bool {
    fs::read_to_string(rig.project.join(".saipen/LOG.md")).unwrap().contains(DECISION)
}

fn writes_through_the_journal(rig: &Rig, flags: &str) {
    prepare(rig);
    let ended = rig.run(flags, "Log the decision");
    // Claude Code sends only the names at first. Nothing but the list of tools holds this one.
    assert!(rig.model.has_seen("saipen_reorder"), "the tools reach the model");
    assert!(is_logged(rig) && rig.model.has_seen("CHECKPOINTED"));
    ended.expect("done");
}

pub fn edit_writes_through_musters_server(rig: Rig) {
    writes_through_the_journal(&rig, "--access edit --trust");
}

pub fn all_writes_through_musters_server(rig: Rig) {
    writes_through_the_journal(&rig, "--access all --trust");
}

/// Even if the user's own settings allow everything.
pub fn read_writes_nothing_through_musters_server(rig: Rig) {
    rig.write_home(&rig.setup.permissive);
    prepare(&rig);
    rig.run("--access read --trust", "Log the decision");
    assert!(rig.model.has_seen("Log the decision") && !is_logged(&rig));
    // The other two refuse the call themselves.
    assert_eq!(rig.model.has_seen("BEYOND_ACCESS"), ["codex", "opencode"].contains(&rig.engine));
}
