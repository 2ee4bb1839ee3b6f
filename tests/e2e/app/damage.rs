//! Muster's own files, damaged in each way: the app and the command line start, and say so.

use std::fs;
use std::path::Path;

use muster_app::NoticeKind;
use muster_tests::{Sandbox, wait_until};
use serde_json::json;

use super::Running;

const PAGE: usize = 4096;

/// Garbage at the start, cut short, and garbage in each later page in turn.
fn damaged(sound: &[u8]) -> Vec<Vec<u8>> {
    let spoiled = |start: usize| {
        let mut bytes = sound.to_vec();
        bytes.iter_mut().skip(start).take(PAGE).for_each(|byte| *byte = 0xA5);
        bytes
    };
    let mut all: Vec<_> = (0..sound.len()).step_by(PAGE).map(spoiled).collect();
    all.extend([sound[..sound.len() / 2].to_vec(), sound[..50].to_vec()]);
    all
}

/// With its log folded in, so that the bytes are the whole database.
fn whole_database(path: &Path) -> Vec<u8> {
    let connection = rusqlite::Connection::open(path).unwrap();
    connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    drop(connection);
    fs::read(path).unwrap()
}

fn rows_in(index: &Path) -> rusqlite::Result<i64> {
    rusqlite::Connection::open(index)?
        .query_row("SELECT count(*) FROM projects", [], |row| row.get(0))
}

#[test]
fn a_damaged_index_is_set_aside_with_a_notice() {
    let first = Sandbox::new();
    first.workspace("shop");
    let (_running, index) = (Running::start(&first), first.data_dir().join("index.sqlite"));
    wait_until("the row to be saved", || rows_in(&index) == Ok(1));

    for bytes in damaged(&whole_database(&index)) {
        let sandbox = Sandbox::new();
        sandbox.workspace("mill");
        let index = sandbox.data_dir().join("index.sqlite");
        fs::write(&index, &bytes).unwrap();

        let running = Running::start(&sandbox);

        let notice = running.app.notices().remove(0);
        assert_eq!(notice.kind, NoticeKind::Index);
        assert!(fs::read(notice.detail).unwrap() == bytes);
        assert_eq!(running.names(), ["mill"]);
        wait_until("the row to be saved", || rows_in(&index) == Ok(1));
    }
}

#[test]
fn a_run_history_is_set_aside_and_rebuilt_wherever_the_damage_is() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let muster = |arguments: &[&str]| {
        sandbox.muster(&[&["-C", shop.root_str()], arguments].concat()).expect_success()
    };
    let launch = || muster(&["run", "generic-cli", "echo hello"]);
    launch();
    let database = sandbox.data_dir().join("runs.sqlite");
    let sound = whole_database(&database);
    // SQLite itself finds nothing wrong with this one.
    let mut garbled = sound.clone();
    let text = garbled.windows(9).enumerate().filter(|(_, it)| it == b"\"engine\":");
    text.map(|(at, _)| at).collect::<Vec<_>>().into_iter().for_each(|at| garbled[at] = 0xFF);

    for (round, bytes) in (1..).zip(damaged(&sound).into_iter().chain([garbled])) {
        fs::write(&database, bytes).unwrap();

        let (launched, listed) = (launch(), muster(&["runs", "--json"]));

        let said = launched.stderr + &listed.stderr;
        let kept = format!("runs.damaged-{round}.sqlite");
        assert!(said.contains("was damaged") && said.contains(&kept), "round {round}: {said}");
        assert!(sandbox.data_dir().join(kept).exists());
        assert_eq!(listed.json().as_array().unwrap().len(), round + 1);
        whole_database(&database);
    }
}

#[test]
fn an_open_window_goes_on_with_the_history_that_the_command_line_rebuilt() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let launch = || sandbox.muster(&["-C", shop.root_str(), "run", "generic-cli", "echo hello"]);
    launch().expect_success();
    let running = Running::start(&sandbox);
    let other = rusqlite::Connection::open(sandbox.data_dir().join("runs.sqlite")).unwrap();
    other.execute("UPDATE runs SET run = 'garbage'", []).unwrap();

    assert!(sandbox.muster(&["runs", "--all"]).expect_success().stderr.contains("was damaged"));
    launch().expect_success();

    let listed = running.app.runs_in(None, "").unwrap();
    assert_eq!((listed.len(), running.app.notices()), (2, vec![]));
}

#[test]
fn damaged_settings_and_themes_are_set_aside_with_a_notice() {
    let theme = include_bytes!("../../../themes/nord.json").as_slice();
    let settings = json!({"scan_roots": [], "font_family": "x".repeat(PAGE)}).to_string();
    for (file, sound, kind) in [
        ("config.json", settings.as_bytes(), NoticeKind::Settings),
        ("themes/mine.json", theme, NoticeKind::Theme),
    ] {
        for bytes in damaged(sound) {
            let sandbox = Sandbox::new();
            let path = sandbox.data_dir().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, &bytes).unwrap();
            let listed = sandbox.muster(&["runs", "--all"]).expect_success();
            assert_eq!(listed.stderr.contains(file), kind == NoticeKind::Settings);

            let running = Running::open(&sandbox);
            // Before anything scans, since the default roots are the real machine's.
            running.change(json!({"scan_roots": []})).unwrap();

            let notice = running.app.snapshot().notices.remove(0);
            assert_eq!(notice.kind, kind);
            let (_, kept) = notice.detail.split_once(". It is kept as ").unwrap();
            assert!(fs::read(kept).unwrap() == bytes);
        }
    }
}
