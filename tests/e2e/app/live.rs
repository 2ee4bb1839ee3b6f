use std::fs;
use std::time::Duration;

use muster_app::{Event, ScanErrorKind};
use muster_tests::{Sandbox, wait_until};
use serde_json::json;

use super::Running;

#[test]
fn an_edit_announces_its_own_project_once_and_a_read_announces_nothing() {
    let sandbox = Sandbox::new();
    let [edited, read, last] = ["edited", "read", "sentinel"].map(|name| sandbox.workspace(name));
    let running = Running::start(&sandbox);
    let before = running.announced().len();

    edited.set_state(&[("task", "T-2")]);
    running.wait_for_task(edited.root(), "T-2");
    edited.read("STATE.md");
    read.read("STATE.md");
    // Events arrive in order, so anything that those reads caused comes before this.
    last.set_state(&[("task", "T-2")]);
    wait_until("the last edit", || running.announced()[before..].contains(&"sentinel".into()));

    assert_eq!(running.announced()[before..], ["edited", "sentinel"]);
}

#[test]
fn folders_made_after_the_start_are_watched_too() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let running = Running::start(&sandbox);
    let outbox = |status| format!("# OUTBOX\n\n## HUNT-1: A crash\n- **status:** {status}\n");

    shop.write("extensions/subs/saihunt/STATE.md", "---\nphase: HUNT\n---\n");
    shop.write("extensions/subs/saihunt/kitchen/OUTBOX.md", outbox("draft"));
    running.wait_for_row(shop.root(), "the draft", |row| {
        row.sub_agents.iter().any(|s| s.outbox.draft == 1)
    });
    assert_eq!(running.app.needs_you_count(), 0);

    shop.write("extensions/subs/saihunt/kitchen/OUTBOX.md", outbox("ready"));
    wait_until("the package to need its owner", || running.app.needs_you_count() == 1);
}

#[test]
fn a_workspace_that_is_deleted_and_restored_comes_back_live() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let running = Running::start(&sandbox);

    fs::remove_dir_all(shop.file("")).unwrap();
    running.wait_for_names(&[]);
    wait_until("the error", || {
        running.app.snapshot().scan.errors.iter().any(|e| e.kind == ScanErrorKind::Vanished)
    });

    sandbox.workspace("shop");
    running.wait_for_task(shop.root(), "T-1");
    shop.set_state(&[("task", "T-2")]);
    running.wait_for_task(shop.root(), "T-2");
    wait_until("the error to clear", || running.app.snapshot().scan.errors.is_empty());
}

#[cfg(unix)]
#[test]
fn a_workspace_swapped_for_another_is_followed() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let other = muster_tests::Workspace::create(sandbox.path().join("other"));
    other.set_state(&[("task", "T-7")]);
    let running = Running::start(&sandbox);

    fs::rename(shop.root(), sandbox.path().join("old")).unwrap();
    running.wait_for_names(&[]);
    fs::rename(other.root(), shop.root()).unwrap();
    running.app.rescan();
    running.wait_for_task(shop.root(), "T-7");
    shop.set_state(&[("task", "T-8")]);
    running.wait_for_task(shop.root(), "T-8");
}

#[test]
fn git_state_follows_head_the_index_and_selection() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let running = Running::start(&sandbox);
    let wait_for_git = |branch: &str, dirty: bool| {
        running.wait_for_row(shop.root(), &format!("{branch}, dirty: {dirty}"), |row| {
            row.git.as_ref().is_some_and(|git| git.branch == branch && git.dirty == dirty)
        })
    };

    sandbox.commit_all(shop.root());
    wait_for_git("main", false);
    sandbox.git(shop.root(), &["switch", "--create", "topic"]);
    wait_for_git("topic", false);
    fs::write(shop.root().join("new.txt"), "new").unwrap();
    running.app.refresh_projects(&[shop.root().to_owned()]);
    wait_for_git("topic", true);
    sandbox.commit_all(shop.root());
    wait_for_git("topic", false);
}

#[cfg(unix)]
#[test]
fn a_repository_that_hangs_delays_no_row() {
    let sandbox = Sandbox::new();
    let stuck: Vec<_> = (0..6).map(|n| sandbox.workspace(&format!("stuck-{n}"))).collect();
    for project in &stuck {
        sandbox.commit_all(project.root());
        let index = project.root().join(".git/index");
        fs::remove_file(&index).unwrap();
        // Opening a pipe waits for a writer, as opening anything on a dead mount would.
        assert!(sandbox.command("mkfifo").arg(&index).status().unwrap().success());
    }
    let well = sandbox.workspace("well");
    sandbox.commit_all(well.root());

    let running = Running::start(&sandbox);

    running.wait_for_row(well.root(), "the branch", |row| row.git.is_some());
    stuck[0].set_state(&[("task", "T-2")]);
    running.wait_for_task(stuck[0].root(), "T-2");
    let snapshot = running.app.snapshot();
    assert_eq!(snapshot.projects.iter().filter(|row| row.git.is_none()).count(), stuck.len());
    assert_eq!(snapshot.scan.errors, [], "git has failed instead of hanging");
}

#[test]
fn the_background_rescan_finds_new_projects_and_a_returned_root() {
    let sandbox = Sandbox::new();
    let drive = sandbox.path().join("drive");
    sandbox.configure(json!({"rescan_interval": 10, "scan_roots": [sandbox.scan_root(), drive]}));
    let running = Running::start(&sandbox);
    let errors = running.app.snapshot().scan.errors;
    assert_eq!(
        errors.iter().map(|error| error.kind).collect::<Vec<_>>(),
        [ScanErrorKind::RootMissing]
    );

    sandbox.workspace("new");
    muster_tests::Workspace::create(drive.join("back"));

    running.wait_for_names(&["back", "new"]);
    wait_until("the error to clear", || running.app.snapshot().scan.errors.is_empty());
}

#[test]
fn projects_that_cannot_be_watched_are_polled_and_that_is_said() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"max_watches": 2}));
    let projects = ["a", "b", "c"].map(|name| sandbox.workspace(name));
    let running = Running::start(&sandbox);
    let scan = running.app.snapshot().scan;
    assert_eq!((scan.polled, scan.polling_cause.unwrap().contains("max_watches")), (2, true));

    for task in ["T-2", "T-33"] {
        projects.iter().for_each(|project| project.set_state(&[("task", task)]));
        projects.iter().for_each(|project| running.wait_for_task(project.root(), task));
    }

    running.change(json!({"max_watches": null})).unwrap();
    wait_until("polling to end", || running.app.snapshot().scan.polled == 0);
}

#[cfg(target_os = "linux")]
#[test]
fn each_project_takes_two_watches_which_are_released_with_it() {
    let sandbox = Sandbox::new();
    for number in 0..100 {
        let project = sandbox.workspace(&format!("p{number}"));
        fs::create_dir_all(project.root().join("node_modules/left-pad/lib")).unwrap();
        fs::create_dir_all(project.root().join("src")).unwrap();
    }
    let watches_by_watcher = super::watch_counter(&sandbox.scan_root());

    let running = Running::start(&sandbox);
    assert_eq!(watches_by_watcher(), [200]);

    running.change(json!({"scan_roots": []})).unwrap();
    running.wait_for_names(&[]);
    wait_until("the watches to be released", || watches_by_watcher().is_empty());
}

#[test]
fn the_last_known_rows_are_loaded_from_the_index_and_then_corrected() {
    let sandbox = Sandbox::new();
    let [kept, _] = ["kept", "removed"].map(|name| sandbox.workspace(name));
    drop(Running::start(&sandbox));
    fs::remove_dir_all(sandbox.scan_root().join("removed")).unwrap();
    kept.set_state(&[("task", "T-2")]);

    let running = Running::start(&sandbox);

    let removed = sandbox.scan_root().join("removed");
    let was_withdrawn = |event: &Event| matches!(event, Event::Projects { removed: gone, .. } if gone.contains(&removed));
    wait_until("a row that only the index knew", || {
        running.events.lock().unwrap().iter().any(was_withdrawn)
    });
    running.wait_for_names(&["kept"]);
    running.wait_for_task(kept.root(), "T-2");
}

#[test]
fn a_held_scan_waits_for_the_window_only_with_rows_to_show_and_not_for_ever() {
    let sandbox = Sandbox::new();
    let held = |longest| {
        let running = Running::open(&sandbox);
        running.app.hold_first_scan(longest);
        running.app.start_fleet();
        running
    };
    let hour = Duration::from_secs(3600);
    let known = sandbox.workspace("known");
    held(hour).wait_for_names(&["known"]);

    sandbox.workspace("new");
    known.set_state(&[("task", "T-2")]);
    let running = held(hour);
    running.app.refresh_projects(&[known.root().to_owned()]);
    running.wait_for_task(known.root(), "T-2");
    let scan = running.app.snapshot().scan;
    assert_eq!((scan.running, scan.folders, scan.found), (true, 0, 0));
    running.app.window_drawn();
    running.wait_for_names(&["known", "new"]);
    drop(running);

    sandbox.workspace("newer");
    held(Duration::from_millis(50)).wait_for_names(&["known", "new", "newer"]);
}

#[test]
fn a_damaged_or_newer_index_is_rebuilt() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop");
    let path = sandbox.data_dir().join("index.sqlite");
    let assert_rebuilt = || {
        let running = Running::start(&sandbox);
        assert_eq!(
            (running.names(), running.app.snapshot().scan.errors),
            (vec!["shop".into()], vec![])
        );
        drop(running);
        let index = rusqlite::Connection::open(&path).unwrap();
        let rows =
            || index.query_row("SELECT count(*) FROM projects", [], |row| row.get::<_, i64>(0));
        wait_until("the row to be saved", || rows() == Ok(1));
        index
    };

    fs::write(&path, "not a database, but long enough to be taken for a header".repeat(9)).unwrap();
    let index = assert_rebuilt();
    index
        .execute_batch(
            "DROP TABLE projects; CREATE TABLE projects (other); PRAGMA user_version = 99",
        )
        .unwrap();
    assert_rebuilt();
}
