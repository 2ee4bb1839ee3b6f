//! Muster and the protocol's engine on one project.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use muster_saipen::core_fast;
use muster_saipen::journal::{Journal, Ownership, Step, token};
use muster_saipen::write::{Code, Resolution};

use crate::crash::{ENGINE_CASES, at_every_step};
use crate::support::*;

const ADD: [&str; 6] = ["ticket", "add", "P2", "From the engine", "--verify", "look at it"];

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_engine_and_muster_keep_each_other_out() {
    let project = Project::new();
    let held = project.lock();
    assert_eq!(project.engine(&ADD)["code"], "WRITER_BUSY");
    drop(held);
    assert_eq!(project.engine(&ADD)["code"], "TICKET_ADDED");

    let script = "import sys\nfrom saipen_engine.lock import project_writer_lock\n\
                  with project_writer_lock('.'):\n print('held', flush=True)\n sys.stdin.read()";
    let mut engine =
        project.python(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    assert_eq!(
        BufReader::new(engine.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(),
        "held"
    );
    refused(
        Journal::lock(&project.root, Duration::from_millis(50)).map(drop),
        Code::WriterBusy,
        "",
    );
    drop(engine.stdin.take());
    project.lock().commit(&project.add()).unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_engine_recovers_a_crash_at_any_step_of_ours() {
    for case in ENGINE_CASES {
        at_every_step(case, |project, _| {
            let answer = project.engine(&["recover"]);
            assert_eq!(answer["ok"], true, "{answer}");
            false
        });
    }
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_engine_crashes_are_recovered_at_every_point() {
    for point in ["PREPARE", "LOG", "BOARD", "STATE", "VERIFIED"] {
        let project = Project::new();
        for name in ["b/LOG-002.md", "LOG-001.md", "z.md", "a/c/d.md"] {
            project.write(&format!(".saipen/logs/{name}"), "# Log\n");
        }
        let crash =
            project.engine_command(&ADD).env(format!("NITRO_CRASH_AFTER_{point}"), "1").output();
        assert_eq!(crash.unwrap().status.code(), Some(87));
        let id = project.workspace().unfinished_journals.remove(0).id;
        let logs = token(&project.root, ".saipen/logs").unwrap();
        assert_eq!(project.record("ops", &id)["read_preconditions"][".saipen/logs"], logs);
        let twin = Project::copy_of(&project.root);

        assert_eq!(project.lock().recover(Ownership::Any).unwrap().code, Code::Recovered);
        assert_eq!(twin.engine(&["recover"])["code"], "RECOVERED");
        assert_eq!(project.files(), twin.files());
        assert_eq!(project.record("settled", &id), twin.record("settled", &id));
        assert_eq!(core_fast::check(&project.workspace()), Ok(()));
        assert_eq!(project.engine(&ADD)["code"], "TICKET_ADDED");
    }
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_engine_heeds_our_conflict_and_our_resolution() {
    let project = Project::new();
    let add = project.add();
    project.crash_at(Step::Applied(1), &add);
    project.edit(STATE, "last_event: 1", "last_event: 2\nhuman_note: hello");
    refused(project.lock().recover(Ownership::Any), Code::Conflict, STATE);
    assert_eq!(project.engine(&ADD)["code"], "RECOVERY_CONFLICT");
    let now = NOW.parse().unwrap();
    project.lock().resolve(&add.op_id, Resolution::AcceptLive, "ann", now, Ownership::Any).unwrap();
    assert_eq!(project.engine(&ADD)["code"], "TICKET_ADDED");
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_token_of_a_trees_files_is_ours() {
    let project = Project::new();
    for name in ["a/b", "a.b", "a-b/c", "z"] {
        project.write(&format!("tree/{name}"), name);
    }
    let script = "import pathlib\nfrom saipen_engine.journal import hash_tree\nprint(hash_tree(pathlib.Path('tree')))";
    let token = succeeded(project.python(script).output().unwrap()).trim().to_owned();
    assert!(token.starts_with("tree-sha256:"));
    let mut add = project.add();
    add.reads.push(("tree".into(), token));
    project.write("tree/z", "changed");
    refused(project.lock().commit(&add), Code::StaleState, "tree");
    project.write("tree/z", "z");
    project.lock().commit(&add).unwrap();
}
