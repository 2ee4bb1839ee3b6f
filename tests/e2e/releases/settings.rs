//! A settings file with every key away from its default, in a data folder of its own.

use muster_app::{App, Settings, Surroundings};
use muster_tests::Process;
use serde_json::{Value, json};

use super::stage::Stage;

const FILE: &str = "settings/config.json";
const UNUSUAL: &str = r#"{
    "scan_roots": ["/home/ann/work", "~/Проекты"], "scan_depth": 9, "exclude_dirs": ["archive"],
    "auto_scan": false, "rescan_interval": 45, "max_watches": 700,
    "approved_engines": ["/home/ann/saipen"], "trusted_roots": ["/home/ann/work/shop"],
    "default_engine": "codex", "default_mode": "terminal", "default_access": "read",
    "engine_overrides": {"codex": {"extra_args": ["--model", "small"], "env": {"COLOUR": "no"}}},
    "agent_output_buffer_size": 800, "transcript_limit_mib": 16, "runs_kept": 30,
    "notifications": false, "autopilot_parallel": 3, "autopilot_max_runs": 7,
    "autopilot_max_minutes": 90.5, "autopilot_max_cost_usd": 2.5, "autopilot_fallback_engine": "gemini",
    "agent_provider": "openai", "agent_base_url": "http://127.0.0.1:8080/v1", "agent_model": "small",
    "workers": ["https://worker.example"], "github_api_url": "https://github.example/api/v3",
    "context_prefix": "acme", "context_profile": "minimal", "context_sources": ["/home/ann/packs"],
    "pinned_roots": ["/home/ann/work/shop"], "hidden_roots": ["/home/ann/work/old"],
    "show_hidden": true, "filter_phase": "BUILD", "sort_order": "name_desc", "search_query": "café",
    "selected_root": "/home/ann/work/shop", "collapsed_sections": {"/home/ann/work/shop": {"DONE": true}},
    "custom_commands": [{"label": "Test", "command": "make test"}],
    "terminal_command": "xterm -e", "editor_command": "code --wait",
    "hotkeys": ["ctrl+alt+m"], "snap_hotkey": ["ctrl+j"], "force_quit_hotkeys": ["ctrl+alt+shift+k"],
    "always_on_top": true, "frameless": true, "layout_swap": true, "font_family": "DejaVu Sans",
    "show_on_launch": false, "close_to_tray": false, "no_tray_explained": true,
    "flash_changes": false, "compact_mode": true, "file_viewer_default": "reader",
    "top_panel_collapsed": true, "zoom_level": 1.25,
    "theme": "system", "theme_dark": "nord", "theme_light": "vintageclassic", "locale": "de",
    "sidebar_width": 280, "window_width": 900, "window_height": 600, "window_x": -40, "window_y": 25
}"#;

pub fn record(stage: &Stage) {
    stage.write(FILE, r#"{"from_a_later_release": {"kept": [1, "two"]}}"#);
    import(stage, UNUSUAL);
    let saved = in_use(stage);
    for (key, default) in json!(Settings::default()).as_object().unwrap() {
        assert_ne!(saved[key], *default, "give {key} an unusual value");
    }
}

/// What is in use after a save that changes one key, and the key that Muster does not know.
pub fn read(stage: &Stage) -> Value {
    let as_opened = in_use(stage);
    import(stage, r#"{"runs_kept": 31}"#);
    let mut after_a_save = in_use(stage);
    assert_eq!(after_a_save["runs_kept"], 31);
    after_a_save["runs_kept"] = as_opened["runs_kept"].clone();
    assert_eq!(after_a_save, as_opened);
    let file: Value = serde_json::from_str(&stage.read(FILE)).unwrap();
    json!({"in_use": as_opened, "unknown": file["from_a_later_release"]})
}

fn import(stage: &Stage, settings: &str) {
    stage.write("temp/offered.json", settings);
    let mut command = stage.command("", &["import-settings", "../temp/offered.json"]);
    let ended = Process::start(command.env("MUSTER_HOME", stage.path("settings"))).finish();
    assert_eq!((&ended.json()["problems"], ended.stderr.as_str()), (&json!([]), ""));
}

fn in_use(stage: &Stage) -> Value {
    let app = App::open(Surroundings {
        home: Some(stage.sandbox.home()),
        data_dir: stage.path("settings"),
        variables: Default::default(),
        clock: std::sync::Arc::new(jiff::Timestamp::now),
    });
    assert_eq!(app.settings_problems(), [""; 0]);
    json!(app.settings())
}
