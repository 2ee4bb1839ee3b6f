use std::fs;
use std::time::Duration;

use muster_saipen::journal::{Committed, Journal, Ownership, Step, Transaction, h16, receipt_ids};
use muster_saipen::write::Code;

use crate::support::*;

#[test]
fn a_commit_leaves_its_files_and_one_receipt() {
    let project = Project::new();
    let add = project.add();
    assert_eq!(project.lock().commit(&add), Ok(Committed::Written));

    for target in &add.targets {
        assert_eq!(Some(project.read(&target.path).into_bytes()), target.after);
    }
    let left: Vec<_> = walk(&project.root.join(".saipen/recovery")).collect();
    assert_eq!(left, [format!("settled/{}/operation.json", add.op_id)]);
    assert_eq!(project.record("settled", &add.op_id)["status"], "COMMITTED");
    assert_eq!(receipt_ids(&project.root), [add.op_id].into());
}

#[test]
fn an_id_stands_for_one_request() {
    let project = Project::new();
    let (add, journal) = (project.add(), project.lock());
    journal.commit(&add).unwrap();
    assert_eq!(journal.commit(&add), Ok(Committed::AlreadyApplied));
    let other = Transaction { payload_hash: "other".into(), ..add.clone() };
    refused(journal.commit(&other), Code::ValidationFailed, "another request");
    refused(journal.commit(&Transaction { op_id: "../x".into(), ..add }), Code::InvalidId, "../x");
}

#[test]
fn files_can_be_created_saved_and_deleted_where_there_was_no_workspace() {
    let project = Project::empty();
    project.write("old.md", "old");
    project.write("notes.md.tmp", "a person's own");
    let long = format!("a/b/{}.md", "n".repeat(250));
    let files =
        [(STATE, Some("")), (&*long, Some("deep")), ("notes.md", Some("new")), ("old.md", None)];
    project.lock().commit(&project.save(&files)).unwrap();
    let expected =
        [(STATE, ""), (&long, "deep"), ("notes.md", "new"), ("notes.md.tmp", "a person's own")];
    assert_eq!(project.files(), expected.map(|(path, text)| (path.into(), text.into())).into());
}

#[test]
fn a_hand_edit_before_the_first_target_aborts_and_leaves_no_journal() {
    for (path, edited_at) in [LOG, STATE, ".saipen/logs/LOG-001.md"]
        .into_iter()
        .flat_map(|path| [Step::Drafted, Step::Prepared, Step::Applying].map(|step| (path, step)))
    {
        let project = Project::new();
        let (add, mut expected, file) = (project.add(), project.files(), project.root.join(path));
        let journal = project.lock().with_hook(move |step| {
            if step == edited_at {
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                fs::write(&file, "by hand").unwrap();
            }
        });
        refused(journal.commit(&add), Code::StaleState, "changed after it was read");
        expected.insert(path.into(), "by hand".into());
        assert_eq!((project.files(), receipt_ids(&project.root).len()), (expected, 0));
    }
}

#[test]
fn a_hand_edit_between_targets_is_kept_and_marks_a_conflict() {
    let project = Project::new();
    let (add, board) = (project.add(), project.root.join(BOARD));
    let journal = project.lock().with_hook(move |step| {
        if step == Step::Applied(0) {
            fs::write(&board, "by hand").unwrap();
        }
    });
    assert!(refused(journal.commit(&add), Code::Conflict, BOARD).remedy.is_some());
    assert_eq!((project.read(BOARD).as_str(), project.files().len()), ("by hand", 4));
    refused(journal.preflight(Ownership::Any), Code::RecoveryConflict, &add.op_id);
    refused(
        journal.commit(&project.save(&[("a.md", Some(""))])),
        Code::RecoveryConflict,
        &add.op_id,
    );
}

#[test]
fn a_rename_that_fails_part_way_is_left_for_recovery() {
    let project = Project::new();
    let (add, root) = (project.add(), project.root.clone());
    let journal = project.lock().with_hook(move |step| {
        if step == Step::Applied(0) {
            fs::remove_file(root.join(format!(".saipen/.muster-{}.tmp", h16(b"BOARD.md"))))
                .unwrap();
        }
    });
    refused(journal.commit(&add), Code::RecoveryRequired, BOARD);
    assert_eq!(journal.recover(Ownership::Any).unwrap().changed_files, [BOARD, STATE]);
}

#[test]
fn a_result_that_fails_its_policy_is_a_conflict() {
    let project = Project::new();
    let mut add = project.add();
    add.targets.pop();
    refused(project.lock().commit(&add), Code::Conflict, "`last_event`");
}

#[test]
fn a_lineage_is_made_once() {
    let project = Project::new();
    let identity = project.read(IDENTITY);
    fs::remove_file(project.root.join(IDENTITY)).unwrap();
    project.lock().commit(&project.save(&[("a.md", Some(""))])).unwrap();
    assert!(!project.has(IDENTITY));
    project.lock().commit(&project.add()).unwrap();
    assert_eq!(project.read(IDENTITY), identity);

    fs::remove_file(project.root.join(IDENTITY)).unwrap();
    refused(project.lock().commit(&project.add()), Code::RecoveryRequired, "now gone");
    project.write(IDENTITY, "lineage");
    refused(project.lock().commit(&project.add()), Code::RecoveryRequired, "malformed");
}

#[test]
fn a_path_must_be_the_projects_own() {
    let project = Project::new();
    let commit = |path| project.lock().commit(&project.save(&[(path, Some("x"))]));
    for path in ["../a.md", "a/../../a.md", "/a.md", "a\\b.md", "", ".git/config", "a/.GIT/b.md"] {
        refused(commit(path), Code::PathEscape, "not a file of this project");
    }
    refused(commit(".saipen/locks/core.lock"), Code::ValidationFailed, "journal itself");
}

#[cfg(unix)]
#[test]
fn links_are_followed_only_within_the_project_and_modes_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (project, outside) = (Project::new(), Project::new());
    let commit = |path| project.lock().commit(&project.save(&[(path, Some("new"))]));
    let untouched = outside.files();
    for (link, to) in [("folder", ""), ("file.md", LOG), ("dangling.md", "absent.md")] {
        symlink(outside.root.join(to), project.root.join(link)).unwrap();
    }
    for path in ["folder/new/a.md", "file.md", "dangling.md"] {
        refused(commit(path), Code::PathEscape, path);
    }
    let linked = Project::empty();
    symlink(outside.root.join(".saipen"), linked.root.join(".saipen")).unwrap();
    refused(Journal::lock(&linked.root, Duration::ZERO).map(drop), Code::PathEscape, ".saipen");
    assert_eq!((outside.files(), outside.has(".saipen/locks")), (untouched, false));

    fs::set_permissions(project.root.join(LOG), PermissionsExt::from_mode(0o600)).unwrap();
    symlink(LOG, project.root.join("log.md")).unwrap();
    commit("log.md").unwrap();
    assert!(project.root.join("log.md").is_symlink());
    let mode = project.root.join(LOG).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((project.read(LOG).as_str(), mode), ("new", 0o600));
}

#[test]
fn eight_writers_take_turns_and_lose_nothing() {
    let project = Project::new();
    let held = project.lock();
    refused(
        Journal::lock(&project.root, Duration::from_millis(20)).map(drop),
        Code::WriterBusy,
        "Try again",
    );
    drop(held);
    let add_five = || {
        (0..5)
            .for_each(|_| assert_eq!(project.lock().commit(&project.add()), Ok(Committed::Written)))
    };
    std::thread::scope(|scope| (0..8).for_each(|_| drop(scope.spawn(add_five))));
    assert_eq!(project.workspace().board.unwrap().well_formed().count(), 41);
}

#[test]
fn the_journal_is_kept_out_of_git_without_touching_a_tracked_file() {
    let top = Project::empty();
    top.git("init -q");
    top.write(".git/info/exclude", "*.bak");
    top.write(".gitignore", "locks/\n");
    top.write("app [1]/.saipen/LOG.md", "");
    top.git("add .");
    let save = Project::empty().save(&[("a.md", Some(""))]);
    let lock = || Journal::lock(&top.root.join("app [1]"), Duration::ZERO).unwrap();
    lock().commit(&save).unwrap();
    lock();
    assert_eq!(top.git("ls-files -z --others --modified --exclude-standard"), "app [1]/a.md\0");
    assert_eq!(top.read(".git/info/exclude"), "*.bak\n/app \\[1]/.saipen/recovery/\n");
}
