//! Muster's hooks, run by the real Claude Code.

use std::fs;

use muster_tests::Workspace;
use serde_json::json;

use crate::model::Reply;
use crate::rig::Rig;
use crate::setups;

pub fn hook_messages_reach_the_model(rig: Rig) {
    let project = Workspace::at(rig.project.clone());
    let messages = rig.project.join(".context/hooks/messages");
    project.set_state(&[("human_note", "Use rye")]);
    rig.muster(&["hook", "message", "edit", "check-human-note", "pending"]);
    fs::write(messages.join("check-human-note/pending.txt"), "The baker says: {{.Note}}").unwrap();
    let ask = |replies: Vec<Reply>| {
        rig.model.script(replies);
        rig.run("--access edit --trust", "Go on").expect("done");
    };

    for scope in ["--local", "--user"] {
        rig.muster(&["hook", "install", scope]);
        ask(Vec::new());
        assert!(rig.model.has_seen("│ The baker says: Use rye\n"), "{scope}");
        rig.muster(&["hook", "uninstall", scope]);
    }

    rig.muster(&["hook", "install"]);
    let board = project.file("BOARD.md");
    let edit = json!({"file_path": board, "old_string": "needs: T-1", "new_string": "needs: T-9"});
    let mut with_threshold = rig.setup.variables.clone();
    // Each scripted reply is counted at 15 tokens, which only the transcript can tell the hook.
    with_threshold["MUSTER_HOOK_BILLING_TOKENS"] = "12".into();
    let mut overrides = rig.sandbox.settings()["engine_overrides"].clone();
    overrides[rig.engine]["env"] = with_threshold;
    rig.sandbox.configure(json!({"engine_overrides": overrides}));
    ask(vec![setups::read(rig.engine, &board), Reply::Call("Edit", edit)]);
    for text in ["│ Phase: BUILD\n", "(board.needs-dangling)", "about 15 tokens, past the 12"] {
        assert!(rig.model.has_seen(text), "{text}");
    }

    rig.muster(&["hook", "uninstall"]);
    ask(Vec::new());
    assert!(rig.model.has_seen("Go on") && !rig.model.has_seen("From Muster"));
}
