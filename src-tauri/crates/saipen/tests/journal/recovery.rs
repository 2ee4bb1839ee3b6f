use std::fs;
use std::path::Path;

use muster_saipen::journal::{Ownership, Recovery, Step, Transaction, h16};
use muster_saipen::write::{Code, Operation, Refusal, Remedy, Resolution};
use serde_json::{Value, json};

use crate::support::*;

/// A project whose add stopped after the log, and that add's folder.
fn interrupted() -> (Project, String) {
    let project = Project::new();
    let folder = project.crash_at(Step::Applied(0), &project.add());
    (project, folder)
}

fn recover(project: &Project) -> Result<Recovery, Refusal> {
    project.lock().recover(Ownership::Any)
}

fn resolve(project: &Project, id: &str, resolution: Resolution) -> Result<(), Refusal> {
    project.lock().resolve(id, resolution, "bob", NOW.parse().unwrap(), Ownership::Any)
}

fn id(folder: &str) -> &str {
    folder.rsplit('/').next().unwrap()
}

fn everything(root: &Path) -> Vec<(String, Value)> {
    let mut paths: Vec<_> = walk(root).filter(|path| !path.starts_with(".saipen/locks")).collect();
    paths.sort();
    let read = |path: &String| {
        let text = fs::read_to_string(root.join(path)).unwrap();
        let record = serde_json::from_str(&text).ok().filter(|_| path.ends_with("operation.json"));
        record.unwrap_or(text.into())
    };
    paths.iter().map(|path| (path.clone(), read(path))).collect()
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_crashes_recover_as_the_engine_recovers_them() {
    for case in reference("fixtures/recovery") {
        let described: Value =
            serde_json::from_slice(&fs::read(case.join("case.json")).unwrap()).unwrap();
        let (project, expect) = (Project::copy_of(&case.join("before")), &described["expect"]);
        let code = |result: Result<Recovery, Refusal>| {
            json!(result.map_or_else(|refusal| refusal.code, |done| done.code))
        };
        let first = recover(&project);
        if let Ok(done) = &first {
            assert_eq!(json!(done.changed_files), expect["changed_files"], "{case:?}");
        }
        assert_eq!(code(first), expect["code"], "{case:?}");
        assert_eq!(everything(&project.root), everything(&case.join("after")), "{case:?}");
        assert_eq!(code(recover(&project)), expect["second_recover_code"], "{case:?}");
        let may_write = project.lock().preflight(Ownership::Any).is_ok();
        assert_eq!(may_write, expect["next_ticket_add_code"] == "TICKET_ADDED", "{case:?}");
    }
}

#[test]
fn what_is_damaged_foreign_or_unknown_is_left_exactly_as_it_is() {
    use Code::*;
    let in_record = [
        ("\"status\"", "", CorruptJournal, "not valid"),
        ("\"op_id\": \"", "\"op_id\": \"x", CorruptJournal, "another write"),
        (
            "\"path\": \".saipen/LOG.md",
            "\"path\": \"other.md",
            CorruptJournal,
            "contents of other.md",
        ),
        (LINEAGE, "lineage-1", ProjectMismatch, "another project"),
        ("\"save\"", "\"release\"", RecoveryRequired, "saipen recover"),
        ("core_fast", "sub_sync", RecoveryRequired, "sub_sync"),
        ("\"board\"", "\"intake\"", RecoveryRequired, "later release"),
        ("tree-missing-v1", "ops-receipt-sha256:0", RecoveryRequired, "later release"),
        (
            ".saipen/BOARD.md\",\n      \"role\": \"board\",\n      \"action\": \"write",
            "../a.md\", \"role\": \"board\", \"action\": \"delete_file",
            PathEscape,
            "../a.md",
        ),
    ];
    let beside_it = [
        ("append.intent.json", "{}", RecoveryRequired, "append.intent.json"),
        ("progress.json", "{", CorruptJournal, "progress.json"),
        ("progress.json", r#"{"status": "COMMITTED"}"#, CorruptJournal, "progress.json"),
        ("progress.json", r#"{"applied_frontier": 3}"#, CorruptJournal, "progress.json"),
        ("../stray", "", CorruptJournal, "not a folder"),
        ("../empty/other", "", CorruptJournal, "does not exist"),
    ];
    let check = |spoil: &dyn Fn(&Project, &str), code, words| {
        let (project, folder) = interrupted();
        spoil(&project, &folder);
        let journal = project.lock();
        let before = everything(&project.root);
        refused(journal.recover(Ownership::Any), code, words);
        refused(journal.preflight(Ownership::Any), code, words);
        assert_eq!(everything(&project.root), before);
    };
    for (old, new, code, words) in in_record {
        check(
            &|project, folder| project.edit(&format!("{folder}/operation.json"), old, new),
            code,
            words,
        );
    }
    for (name, text, code, words) in beside_it {
        check(&|project, folder| project.write(&format!("{folder}/{name}"), text), code, words);
    }
}

#[test]
fn a_later_engines_sidecar_and_keys_and_an_older_ones_names_are_understood() {
    let (project, folder) = interrupted();
    let file = |name: &str| format!("{folder}/{name}");
    project.edit(&file("operation.json"), "\"APPLYING\"", "\"PREPARED\", \"novel\": [1]");
    project.write(&file("progress.json"), r#"{"status": "APPLYING", "applied_frontier": 0}"#);
    let staged = project.root.join(file(&format!("1_{}.staged", h16(BOARD.as_bytes()))));
    fs::rename(staged, project.root.join(file("1_.saipen__BOARD.md.staged"))).unwrap();
    project.write(".saipen/BOARD.md.tmp", "# Boa");
    project.write(".saipen/STATE.md.tmp", "a person's own");

    assert_eq!(project.lock().preflight(Ownership::Any).unwrap().changed_files, [BOARD, STATE]);
    assert_eq!(project.record("settled", id(&folder))["novel"], json!([1]));
    assert!(!project.has(".saipen/BOARD.md.tmp") && project.has(".saipen/STATE.md.tmp"));
}

#[test]
fn a_damaged_staged_file_is_never_written() {
    let (project, folder) = interrupted();
    let board = project.read(BOARD);
    project.write(&format!("{folder}/1_{}.staged", h16(BOARD.as_bytes())), "torn");
    refused(recover(&project), Code::Conflict, "damaged");
    assert_eq!(project.read(BOARD), board);
}

#[test]
fn only_a_lineage_lets_a_journal_move() {
    assert!(recover(&Project::copy_of(&interrupted().0.root)).is_ok());
    let project = Project::empty();
    project.crash_at(Step::Applying, &project.save(&[("a.md", Some("a"))]));
    refused(recover(&Project::copy_of(&project.root)), Code::ProjectMismatch, "another project");
    assert_eq!(recover(&project).unwrap().changed_files, ["a.md"]);
}

#[test]
fn under_protocol_8_anothers_journal_is_left_to_its_engine() {
    refused(
        interrupted().0.lock().recover(Ownership::OnlyOurs),
        Code::RecoveryRequired,
        "saipen recover",
    );
}

#[test]
fn several_interrupted_writes_wait_for_a_recovery_and_go_oldest_first() {
    let project = Project::new();
    let older = Transaction { op_id: "z".into(), ..project.save(&[("a.md", Some("one"))]) };
    let mut newer = project.save(&[("a.md", Some("two"))]);
    newer.created_at = "2026-03-15T00:00:00Z".parse().unwrap();
    newer.targets[0].before = Some("one".into());
    let folder = project.root.join(project.crash_at(Step::Applying, &older));
    fs::rename(&folder, project.root.join("aside")).unwrap();
    project.write("a.md", "one");
    project.crash_at(Step::Applying, &newer);
    fs::remove_file(project.root.join("a.md")).unwrap();
    fs::rename(project.root.join("aside"), folder).unwrap();

    let refusal =
        refused(project.lock().preflight(Ownership::Any), Code::RecoveryRequired, "2 writes");
    assert_eq!(refusal.remedy, Some(Remedy::Operation { operation: Operation::Recover }.into()));
    recover(&project).unwrap();
    assert_eq!(project.read("a.md"), "two");
}

#[test]
fn a_conflict_is_resolved_once_the_files_pass_again() {
    let (project, folder) = interrupted();
    let id = id(&folder);
    refused(resolve(&project, id, Resolution::AcceptLive), Code::RecoveryRequired, "Recover");
    project.edit(STATE, "mode: full", "mode: no-publish");
    refused(recover(&project), Code::Conflict, STATE);
    refused(resolve(&project, id, Resolution::AcceptLive), Code::NeedsRepair, "`last_event`");
    project.edit(STATE, "last_event: 1", "last_event: 2");
    let before = project.files();
    resolve(&project, id, Resolution::AcceptLive).unwrap();

    let record = project.record("settled", id);
    let keys = [
        "status",
        "resolution",
        "resolved_at",
        "resolver_agent",
        "resolution_applied_targets",
        "resolution_skipped_targets",
    ];
    assert_eq!(
        json!(keys.map(|key| &record[key])),
        json!(["RESOLVED", "accept_live", NOW, "bob", [LOG, BOARD], [STATE]])
    );
    assert_eq!(project.files(), before);
    project.lock().commit(&project.add()).unwrap();
}

#[test]
fn a_conflict_whose_written_files_moved_on_can_still_be_dropped() {
    let project = Project::new();
    let save = project.save(&[("a.md", Some("a")), ("b.md", Some("b"))]);
    project.crash_at(Step::Applied(0), &save);
    project.write("b.md", "by hand");
    refused(recover(&project), Code::Conflict, "b.md");
    project.write("a.md", "by hand");
    refused(
        resolve(&project, &save.op_id, Resolution::AcceptLive),
        Code::Conflict,
        "Drop the write",
    );
    resolve(&project, &save.op_id, Resolution::Replan).unwrap();
    assert_eq!(recover(&project).unwrap().code, Code::Clean);
}
