use std::fs;

use muster_tests::Sandbox;
use serde_json::json;

#[test]
fn a_healthy_server_passes_under_both_names() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"pinned_roots": [sandbox.path().join("gone")]}));
    let report = sandbox.muster(&["doctor"]).expect_success().stdout;
    assert!(report.contains("config.json") && report.contains("gone cannot be opened"), "{report}");
    assert_eq!(sandbox.muster(&["--dry-run"]).expect_success().stdout, report);
}

#[test]
fn each_problem_is_named() {
    let sandbox = Sandbox::new();
    let roots = [sandbox.path().join("unplugged"), sandbox.home().join("../projects")];
    sandbox.configure(json!({"scan_roots": roots, "scan_depth": 99}));
    let report = sandbox.muster(&["doctor", "--json"]).expect_code(1).json();
    let checks =
        report["checks"].as_array().unwrap().iter().filter(|check| check["status"] == "problem");
    let problems: Vec<_> = checks.map(|check| check["message"].as_str().unwrap()).collect();
    let causes =
        ["scan_depth cannot be 99", "unplugged cannot be opened", "not the folder's real path"];
    assert_eq!(problems.len(), causes.len());
    assert!(
        problems.iter().zip(causes).all(|(problem, cause)| problem.contains(cause)),
        "{problems:?}"
    );
}

#[test]
fn a_broken_settings_file_is_reported_and_left_alone() {
    let sandbox = Sandbox::new();
    let file = sandbox.data_dir().join("config.json");
    fs::write(&file, "{\n  oops\n}").unwrap();
    assert!(sandbox.muster(&["doctor"]).expect_code(1).stdout.contains("line 2 column 3"));
    assert_eq!(fs::read_to_string(file).unwrap(), "{\n  oops\n}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_window_cannot_be_opened_without_a_display() {
    let sandbox = Sandbox::new();
    for command in ["open", "toggle"] {
        assert!(sandbox.muster(&[command]).expect_code(1).stderr.contains("no display"));
    }
}

#[test]
fn the_built_in_agent_is_not_called_ready_without_a_model() {
    let sandbox = Sandbox::new();
    let report = sandbox.muster(&["doctor", "--json"]).expect_success().json();
    let checks = report["checks"].as_array().unwrap();
    let engines: Vec<_> = checks.iter().filter(|check| check["subject"] == "engine").collect();
    assert_eq!(engines.len(), 1, "{engines:?}");
    assert_eq!(engines[0]["status"], "note");
    assert!(engines[0]["message"].as_str().unwrap().contains("needs an API key"));
}
