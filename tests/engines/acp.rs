//! The cases for ACP runs.

use serde_json::Value;

use crate::model::Reply;
use crate::rig::{Ended, Rig, finish, wait};

/// Has the agent write a file at `read`, and answers its request from another process.
fn answer_a_request(rig: &Rig, reply: Reply, answer: &str) -> Ended {
    rig.write_home(&rig.setup.permissive);
    rig.model.script([reply]);
    let mut muster = rig.start("--mode acp --access read --trust", "Create hello.txt");
    let mut run = Value::Null;
    wait(&mut muster, || {
        run = rig.muster(&["runs", "--json"]).json()[0].clone();
        run["questions"][0].is_object()
    });
    if !muster.is_running() {
        panic!("it ended {} without asking", rig.ended(muster.finish()).run["outcome"]);
    }
    assert!(run["questions"][0].to_string().contains("hello.txt"), "{run}");
    assert_eq!(rig.hello(), None);
    rig.muster(&["runs", "answer", run["id"].as_str().unwrap(), answer]);
    rig.ended(finish(muster))
}

pub fn a_request_is_granted(rig: Rig) {
    let ended = answer_a_request(&rig, rig.write(), "allow").expect("done");
    assert_eq!(rig.hello().as_deref(), Some("hi\n"));
    assert!(ended.transcript.contains("Done."));
}

/// Codex does not ask about a command that it can try in its sandbox.
pub fn a_request_is_rejected(rig: Rig) {
    answer_a_request(&rig, if rig.engine == "codex" { rig.write() } else { rig.touch() }, "reject")
        .expect("denied");
    assert_eq!(rig.changes(), "");
}

pub fn edit_writes_unasked(rig: Rig) {
    rig.model.script([rig.write()]);
    rig.run("--mode acp --access edit", "Create hello.txt").expect("done");
    assert_eq!(rig.hello().as_deref(), Some("hi\n"));
}

pub fn a_session_is_resumed(rig: Rig) {
    rig.model.script([rig.touch(), Reply::Text("A grey bird.".into())]);
    let first = rig.run("--mode acp --access all", "Remember the heron").expect("done");
    assert_eq!(rig.hello().as_deref(), Some(""));
    rig.model.script([]);
    let second = rig.run(&format!("--resume {}", first.id()), "What was it?").expect("done");
    assert!(rig.model.has_seen("Remember the heron") && rig.model.has_seen("What was it?"));
    assert!(!second.transcript.contains("A grey bird."), "the history is not shown again");
}
