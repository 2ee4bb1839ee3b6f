use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use muster_tests::{Sandbox, Workspace};
use serde_json::json;

use super::{initialized, muster_in};

fn contents(project: &Workspace) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(project.root()).into_iter().map(Result::unwrap);
    entries
        .map(|entry| (entry.path().to_owned(), fs::read(entry.path()).unwrap_or_default()))
        .collect()
}

const ADD: &[&str] = &["ticket", "add", "Sell bread", "--verify", "a loaf is sold"];

#[test]
fn every_command_answers_with_its_code_and_keeps_the_project_conformant() {
    let sandbox = Sandbox::new();
    let shop = initialized(&sandbox, "shop");
    let steps: &[(&[&str], &str)] = &[
        (ADD, "TICKET_ADDED"),
        (
            &[
                "ticket",
                "add",
                "Sell cake",
                "--verify",
                "sold",
                "--priority",
                "p0",
                "--needs",
                "T-1",
            ],
            "TICKET_ADDED",
        ),
        (&["ticket", "move", "T-1", "--before", "T-2"], "COMMITTED"),
        (&["ticket", "move", "T-2"], "NOOP"),
        (&["ticket", "block", "T-2", "no oven"], "BLOCK"),
        (&["ticket", "unblock", "T-2", "oven came"], "UNBLOCK"),
        (&["ticket", "start", "T-1"], "CLAIMED"),
        (&["phase", "build", "--reason", "recipe chosen"], "TRANSITIONED"),
        (&["phase", "VERIFY", "T-1"], "TRANSITIONED"),
        (&["log", "RUN", "tasted -> PASS conf: high", "--ticket", "T-1"], "CHECKPOINTED"),
        (&["phase", "REVIEW"], "TRANSITIONED"),
        (&["phase", "SHIP"], "TRANSITIONED"),
        (&["ticket", "done", "T-1"], "FINISHED"),
        (&["ticket", "done", "T-2", "--verified", "I ate a slice"], "FINISHED"),
        (&["ticket", "reopen", "T-2"], "COMMITTED"),
        (&["record", "Mended the sign"], "COMMITTED"),
        (&["note", "42"], "COMMITTED"),
        (&["note", "--clear"], "COMMITTED"),
        (
            &["state", "mode=no-publish", "requires=git, shell", "--unset", "saipen_home"],
            "COMMITTED",
        ),
        (&["seal"], "NOOP"),
        (&["recover"], "CLEAN"),
    ];
    for (arguments, code) in steps {
        let result = muster_in(&sandbox, &shop, arguments).expect_success().json();
        assert_eq!((&result["ok"], &result["code"]), (&json!(true), &json!(code)), "{arguments:?}");
        muster_in(&sandbox, &shop, &["check", "--as", "7.225.0"]).expect_success();
    }
    let row = muster_in(&sandbox, &shop, &["check"]).json();
    assert_eq!(row["tickets"], json!({"DOING": 0, "TODO": 2, "DONE": 1, "BLOCKED": 0}));
    assert!(shop.read("STATE.md").ends_with("requires:\n  - git\n  - shell\n---\n"));
}

#[test]
fn a_result_has_the_documented_shape() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let shape = |result: serde_json::Value| {
        json!(["ok", "code", "changed_files", "ticket"].map(|key| result[key].clone()))
    };
    let files = [".saipen/LOG.md", ".saipen/BOARD.md", ".saipen/STATE.md"];
    assert_eq!(
        shape(muster_in(&sandbox, &shop, ADD).expect_success().json()),
        json!([true, "TICKET_ADDED", files, "T-3"])
    );
    let refused = muster_in(&sandbox, &shop, &["ticket", "start", "T-9"]).expect_code(1).json();
    assert_eq!(refused["message"], "T-9 is not on the board.");
    assert_eq!(shape(refused), json!([false, "TICKET_NOT_FOUND", [], null]));
}

#[test]
fn a_dry_run_or_a_refusal_leaves_no_trace() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let before = contents(&shop);

    let preview = sandbox
        .muster(&[&["-C", shop.root_str()], ADD, &["--dry-run"]].concat())
        .expect_success()
        .stdout;
    let refusal =
        sandbox.muster(&["-C", shop.root_str(), "ticket", "done", "T-1"]).expect_code(1).stderr;

    assert!(
        preview.contains("+++ b/.saipen/BOARD.md\n")
            && preview.contains("\n+- [ ] T-3 [P2] Sell bread | verify: a loaf is sold\n"),
        "{preview}"
    );
    assert!(
        refusal.contains("T-1 is in BUILD")
            && refusal.contains("try: muster ticket done T-1 --verified"),
        "{refusal}"
    );
    assert_eq!(contents(&shop), before);
}

#[test]
fn init_refuses_a_folder_that_already_belongs_to_a_project() {
    let sandbox = Sandbox::new();
    let shop = initialized(&sandbox, "shop");
    let [inside, bare] =
        [shop.root().join("src"), sandbox.scan_root().join("bare")].map(Workspace::at);
    [&inside, &bare].iter().for_each(|project| fs::create_dir(project.root()).unwrap());
    for project in [&shop, &inside] {
        assert_eq!(
            muster_in(&sandbox, project, &["init"]).expect_code(1).json()["code"],
            "ALREADY_INITIALIZED"
        );
    }
    assert!(
        muster_in(&sandbox, &bare, &["init", "--agent", "gpt-5"])
            .expect_code(1)
            .stdout
            .contains("state.agent-model")
    );
    muster_in(&sandbox, &bare, &["init", "--dry-run"]).expect_success();
    assert_eq!(contents(&bare).len(), 1);
}

#[test]
fn manual_work_records_where_git_stood_and_the_journal_stays_out_of_git() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    sandbox.commit_all(shop.root());
    fs::write(shop.root().join("sign.txt"), "open").unwrap();

    muster_in(&sandbox, &shop, &["record", "Mended  the sign"]).expect_success();

    let head = sandbox.git(shop.root(), &["rev-parse", "HEAD"]);
    assert!(shop.read("LOG.md").ends_with(&format!(
        "manual work recorded -- Mended the sign -- at {} (1 dirty files)\n",
        &head[..7]
    )));
    let status = sandbox.git(shop.root(), &["status", "--porcelain"]);
    assert!(
        status.contains("LOG.md") && !status.contains("recovery") && !status.contains("locks"),
        "{status}"
    );
}

#[test]
fn a_held_lock_is_reported_and_nothing_changes() {
    let sandbox = Sandbox::new();
    let shop = initialized(&sandbox, "shop");
    let before = contents(&shop);
    let lock = fs::File::open(shop.file("locks/core.lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(muster_in(&sandbox, &shop, ADD).expect_code(1).json()["code"], "WRITER_BUSY");
    drop(lock);
    assert_eq!(contents(&shop), before);
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_named_and_nothing_changes() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    let shop = initialized(&sandbox, "shop");
    let before = contents(&shop);
    let set_mode =
        |mode| fs::set_permissions(shop.file(""), PermissionsExt::from_mode(mode)).unwrap();
    set_mode(0o555);
    let refusal = sandbox.muster_unprivileged(&[&["-C", shop.root_str()], ADD].concat());
    set_mode(0o755);

    assert!(refusal.expect_code(1).stderr.contains("permission is denied"));
    assert_eq!(
        muster_in(&sandbox, &shop, &["inbox"])
            .json()
            .as_array()
            .unwrap()
            .iter()
            .filter(|item| item["kind"] == "journal")
            .count(),
        0
    );
    assert!(before.iter().all(|(path, bytes)| fs::read(path).unwrap_or_default() == *bytes));
}
