use std::fs;

use muster_app::{ErrorCode, NoticeKind};
use muster_tests::Sandbox;
use serde_json::json;

use super::Running;

#[test]
fn a_saipenview_file_loads_and_keeps_the_keys_that_we_do_not_know() {
    let sandbox = Sandbox::new();
    let theirs = json!({"scan_roots": [], "scan_depth": 3, "snap_hotkey": "ctrl+q", "zoom_level": 1.25,
        "sort_order": "name_desc", "collapsed_sections": {"c:\\x": {"tickets": true}}, "window_x": null});
    let marked: Vec<u8> =
        format!("\u{feff}{theirs:#}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(sandbox.data_dir().join("config.json"), marked).unwrap();
    let running = Running::open(&sandbox);
    assert_eq!((running.app.settings().scan_depth, running.app.settings_problems()), (3, vec![]));

    running.change(json!({"compact_mode": true})).unwrap();

    let mut expected = theirs;
    expected["compact_mode"] = true.into();
    expected["format_version"] = 1.into();
    assert_eq!(sandbox.settings(), expected);
}

#[test]
fn an_unreadable_file_is_set_aside_and_reported() {
    let sandbox = Sandbox::new();
    let broken = "{\"scan_roots\": [\"/precious\",";
    fs::write(sandbox.data_dir().join("config.json"), broken).unwrap();
    let running = Running::open(&sandbox);

    running.change(json!({"scan_roots": []})).unwrap();

    let notice = running.app.snapshot().notices.remove(0);
    assert_eq!(notice.kind, NoticeKind::Settings);
    let (cause, kept) = notice.detail.split_once(". It is kept as ").unwrap();
    assert!(cause.contains("line 1"), "{cause}");
    assert_eq!(fs::read_to_string(kept).unwrap(), broken);
}

#[test]
fn a_file_broken_while_running_does_not_reset_the_settings() {
    let sandbox = Sandbox::new();
    let running = Running::open(&sandbox);
    fs::write(sandbox.data_dir().join("config.json"), "{oops").unwrap();

    let settings = running.change(json!({"compact_mode": true})).unwrap();

    assert_eq!(settings.scan_roots, Some(vec![sandbox.scan_root()]));
}

#[test]
fn one_bad_value_costs_only_itself() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"scan_depth": "deep", "rescan_interval": 60}));
    let running = Running::open(&sandbox);
    let settings = running.app.settings();
    assert_eq!((settings.scan_depth, settings.rescan_interval), (6, 60));
    assert!(running.app.settings_problems()[0].contains("scan_depth cannot be \"deep\""));
}

#[test]
fn an_invalid_patch_changes_nothing() {
    let sandbox = Sandbox::new();
    let (running, before) = (Running::open(&sandbox), sandbox.settings());
    for (patch, cause) in [
        (json!({"compact_mode": true, "rescan_interval": 9}), "10 seconds or more"),
        (json!({"scan_depth": 0}), "from 1 to 32"),
        (json!({"colour": "red"}), "no setting named colour"),
    ] {
        let error = running.change(patch).unwrap_err();
        assert!(
            error.code == ErrorCode::InvalidSetting && error.message.contains(cause),
            "{error}"
        );
    }
    assert_eq!(sandbox.settings(), before);
}

#[test]
fn two_processes_keep_each_others_changes() {
    let sandbox = Sandbox::new();
    let (one, other) = (Running::open(&sandbox), Running::open(&sandbox));
    one.app.set_pinned("/a".as_ref(), true).unwrap();
    other.app.set_pinned("/b".as_ref(), true).unwrap();
    assert_eq!(sandbox.settings()["pinned_roots"], json!(["/a", "/b"]));
}

#[test]
fn adding_a_root_keeps_a_missing_one_and_merges_spellings() {
    let sandbox = Sandbox::new();
    let unplugged = sandbox.path().join("unplugged");
    sandbox.configure(json!({"scan_roots": [unplugged]}));
    let code = sandbox.home().join("code");
    fs::create_dir(&code).unwrap();
    let app = Running::open(&sandbox).app;

    let spellings =
        ["~/code".into(), code.join("../code/"), format!("\"{}\"", code.display()).into()];
    assert_eq!(app.add_roots(&spellings).unwrap().scan_roots, Some(vec![unplugged.clone(), code]));
    assert!(app.add_roots(&[unplugged]).unwrap_err().message.ends_with("does not exist"));
}
