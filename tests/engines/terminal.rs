//! The case for runs in a terminal.

use std::fs;

use serde_json::json;

use crate::model::Reply;
use crate::rig::{Ended, Rig, finish, wait};

const PROMPT: &str = "- fix \"it\" & 'that' --help";

/// At `read`, the level that passes the most.
pub fn a_terminal_is_prompted_stopped_and_resumed(rig: Rig) {
    answer_first_run_questions(&rig);
    let first = converse(&rig, "--mode terminal --access read --trust", PROMPT, "Kingfisher");
    // Cline does not tell its session's id, and Gemini would prompt without the history.
    let is_resumable = !["cline", "gemini"].contains(&rig.engine);
    assert_eq!(first.run["is_resumable"], is_resumable);
    if is_resumable {
        converse(&rig, &format!("--resume {}", first.id()), "Name another bird", "Cormorant");
        assert!(rig.model.has_seen(PROMPT));
    }
}

/// Stops the run once `reply` is on its screen.
fn converse(rig: &Rig, flags: &str, prompt: &str, reply: &str) -> Ended {
    rig.model.script(vec![Reply::Text(reply.into()); 4]);
    let mut muster = rig.start(flags, prompt);
    wait(&mut muster, || {
        let runs = rig.muster(&["runs", "--json"]).json();
        let id = runs[0]["id"].as_str();
        id.is_some_and(|id| rig.muster(&["runs", "show", id]).stdout.contains(reply))
    });
    rig.muster(&["runs", "stop", "--all"]);
    let ended = rig.ended(finish(muster)).expect("killed");
    assert!(ended.transcript.contains(reply) && rig.model.has_seen(prompt));
    ended
}

fn answer_first_run_questions(rig: &Rig) {
    let project = rig.project.to_str().unwrap();
    match rig.engine {
        "claude-code" => {
            let state = json!({
                "hasCompletedOnboarding": true,
                "customApiKeyResponses": {"approved": ["dummy"]},
                "projects": {project: {"hasTrustDialogAccepted": true}},
            });
            rig.write_home(&[(".claude.json", state.to_string())]);
        }
        "codex" => {
            let config = fs::read_to_string(rig.sandbox.home().join(".codex/config.toml")).unwrap();
            let trust = format!("[projects.'{project}']\ntrust_level = 'trusted'\n");
            rig.write_home(&[(".codex/config.toml", config + &trust)]);
        }
        "aider" => {
            let settings = "check-update: false\nshow-release-notes: false\n\
                            show-model-warnings: false\n";
            rig.write_home(&[(".aider.conf.yml", settings.into())]);
        }
        _ => {}
    }
}
