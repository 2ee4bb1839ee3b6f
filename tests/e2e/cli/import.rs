use std::fs;

use muster_tests::Sandbox;
use serde_json::json;

#[test]
fn saipenviews_settings_are_previewed_and_imported_with_the_old_ones_kept() {
    let sandbox = Sandbox::new();
    let before = fs::read(sandbox.data_dir().join("config.json")).unwrap();
    let theirs = json!({
        "hotkeys": ["ctrl+alt+x", "alt+f15"], "snap_hotkey": "ctrl+q", "scan_delay_ms": 10,
        "frameless": true, "font_family": "Verdana_m1", "zoom_level": 1, "scan_depth": 0,
        "engine_overrides": {"codex": {"path": "/no/such/codex"}},
    });
    fs::write(sandbox.home().join("config.json"), theirs.to_string()).unwrap();
    let import =
        |flags: &[&str]| sandbox.muster(&[&["import-settings", "config.json"], flags].concat());

    let preview = import(&["--dry-run"]).expect_success();
    assert_eq!(
        preview.stdout,
        "Would change: frameless, font_family\nNot needed in Muster: scan_delay_ms\n"
    );
    assert!(preview.stderr.contains("scan_depth cannot be 0") && preview.stderr.contains("codex"));
    assert_eq!(fs::read(sandbox.data_dir().join("config.json")).unwrap(), before);

    let report = import(&["--json"]).json();
    assert_eq!(fs::read(report["backup"].as_str().unwrap()).unwrap(), before);
    let settings = sandbox.settings();
    assert_eq!((&settings["frameless"], &settings["scan_depth"]), (&json!(true), &json!(null)));
    assert_eq!(import(&["--json"]).json()["changed"], json!([]));
}

#[test]
fn a_file_that_holds_no_settings_is_refused_by_name() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.home().join("cut.json"), "{\"theme\": ").unwrap();
    fs::write(sandbox.home().join("other.json"), "{\"name\": 1}").unwrap();
    for (file, cause) in [
        ("absent.json", "cannot be opened"),
        ("cut.json", "is not a JSON object"),
        ("other.json", "holds none of SAIPENVIEW's settings"),
    ] {
        let refusal = sandbox.muster(&["import-settings", file]);
        assert_eq!(refusal.code, Some(1));
        assert!(refusal.stderr.contains(&format!("{file} {cause}")), "{}", refusal.stderr);
    }
}
