//! Hook messages, as the built-in agent gets them.

use muster_scripted_model::{ScriptedModel, Turn};
use serde_json::{Value, json};

use super::{Desk, assert_mentions, of_kind};

const OVERRIDE: &str = ".context/hooks/messages/check-human-note/pending.txt";

fn messages(desk: &Desk, number: usize) -> Vec<Value> {
    desk.model.requests()[number]["messages"].as_array().unwrap().clone()
}

#[cfg(unix)]
#[test]
fn nudges_join_the_newest_message_and_change_nothing_before_it() {
    let breaking = "b=$(<.saipen/BOARD.md); echo \"${b/needs: T-1/needs: T-9}\" > .saipen/BOARD.md";
    let desk = Desk::new([
        Turn::call("bash", json!({"command": breaking})).after_thinking("Hm."),
        Turn::call("write_file", json!({"path": "made", "content": "x"})),
        Turn::text("Done."),
        Turn::text("Back."),
    ]);
    desk.project.set_state(&[("human_note", "Use rye")]);
    let inject = ["-C", desk.project.root_str(), "inject", "--project", "--tool", "codex"];
    desk.sandbox.muster(&inject).expect_success();
    desk.write("AGENTS.md", desk.read("AGENTS.md").replacen("-->\n", "-->\nOld words.\n", 1));
    let events = desk.events(&["--preset", "full"], 0);

    let last = messages(&desk, 2);
    assert_eq!(last[0]["content"][0]["text"], "Go");
    assert_mentions(&last[0]["content"][1]["text"], &["Phase: BUILD", "│ Use rye", "AGENTS.md"]);
    assert_mentions(
        &last[2]["content"][0]["content"],
        &["board.needs-dangling", "saipen_findings"],
    );
    assert_eq!(Value::from(last.clone()).to_string().matches("<muster-hook>").count(), 2);
    assert_eq!((&messages(&desk, 0)[..], &messages(&desk, 1)[..]), (&last[..1], &last[..3]));
    assert!(!Value::from(events).to_string().contains("muster-hook"));

    desk.events(&["--resume", "latest"], 0);
    let resumed = messages(&desk, 3);
    assert_eq!(resumed[..5], last);
    assert_mentions(&resumed[6], &["Conformance failures so far: 1"]);
}

#[test]
fn a_long_task_is_warned_before_its_compaction_and_told_the_note_again_after() {
    let mut turns = 0;
    let model = ScriptedModel::answering(move |request| {
        turns += 1;
        let turn = match request["tools"].is_array() {
            false => Turn::text("Pages were written."),
            true if turns > 14 => Turn::text("Done."),
            true => {
                Turn::call("write_file", json!({"path": "page", "content": "word ".repeat(1200)}))
            }
        };
        turn.usage(request.to_string().len() as u64 / 4, 10)
    });
    let desk = Desk::with_model(model).with("MUSTER_CONTEXT_LIMIT_EST", 20_000);
    desk.project.set_state(&[("human_note", "Use rye")]);
    desk.events(&["--preset", "full"], 0);
    let sent = Vec::from_iter(desk.model.requests().iter().map(|it| it["messages"].to_string()));
    let compacted = sent.iter().position(|it| it.contains("Pages were written.")).unwrap();
    assert_mentions(&sent[compacted - 2], &["has grown long", "% full, at about"]);
    assert!(!sent[compacted].contains("Use rye"));
    assert_mentions(&sent[compacted + 1], &["│ Use rye", "Phase: BUILD"]);
}

#[test]
fn a_folders_overrides_wait_for_its_trust_and_all_can_be_switched_off() {
    let desk = Desk::new(["One.", "Two.", "Three."].map(Turn::text));
    desk.project.set_state(&[("human_note", "Use rye")]);
    desk.write(OVERRIDE, "The baker says: {{.Note}}");
    let events = desk.events(&[], 0);
    assert_mentions(&of_kind(&events, "warning")[0]["message"], &["pending.txt is ignored until"]);
    assert_mentions(&messages(&desk, 0)[0], &["│ Use rye"]);

    desk.sandbox.configure(json!({"trusted_roots": [desk.project.root()]}));
    desk.events(&[], 0);
    assert_mentions(&messages(&desk, 1)[0], &["│ The baker says: Use rye"]);

    let desk = desk.with("MUSTER_HOOKS", "off");
    desk.events(&[], 0);
    assert_eq!(messages(&desk, 2)[0]["content"], json!([{"type": "text", "text": "Go"}]));
}
