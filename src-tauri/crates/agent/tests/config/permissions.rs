//! Verdicts are listed in the order of `CALLS`: read, write, protocol, commit, push, shell, web, dangerous.

use muster_agent::config::Level;
use muster_agent::permissions::{Category, Verdict};
use muster_agent::tools::{Change, Intent};
use serde_json::json;

use crate::place::{CALLS, Place, USER, intent};

#[test]
fn each_preset_has_its_row() {
    let mut place = Place::trusted();
    for (preset, row) in [
        ("default", "allow ask allow allow ask ask ask ask"),
        ("unikernel", "allow allow allow confine deny confine deny deny"),
        ("full", "allow allow allow allow allow allow allow allow"),
        ("readonly", "allow deny deny deny deny deny deny deny"),
    ] {
        assert_eq!(place.set("DROVER_CODE_PERMISSION_PRESET", preset).verdicts(), row);
        assert_eq!(place.policy().name(), preset);
    }
    let denial = place.policy().judge(&intent("bash", Category::System, "ls"));
    assert_eq!(
        denial,
        Verdict::Deny("The readonly preset does not allow running commands.".into())
    );
}

#[test]
fn a_commit_in_an_untrusted_folder_is_asked_for_since_it_runs_hooks() {
    assert_eq!(Place::new().verdicts(), "allow ask allow ask ask ask ask ask");
}

#[test]
fn the_deny_list_covers_reads_and_beats_everything() {
    let mut place = Place::trusted();
    let settings = json!({"deniedTools": ["read_file", "Bash"], "allowedTools": ["bash"], "permissionMode": "bypass"});
    assert_eq!(
        place.json(USER, settings).verdicts(),
        "deny allow allow allow allow deny allow allow"
    );
    place.flags.access = Some(Level::All);
    assert_eq!(place.verdicts(), "deny allow allow allow allow deny allow allow");
    assert!(!place.policy().is_allowed("read_file") && place.policy().is_allowed("glob"));
}

#[test]
fn the_allow_list_beats_the_preset_but_covers_nothing_dangerous() {
    let place = Place::trusted();
    place.json(USER, json!({"allowedTools": ["bash", "edit_file"]}));
    assert_eq!(place.verdicts(), "allow ask allow allow ask allow ask ask");
    place
        .json(USER, json!({"allowedTools": ["bash", "edit_file"], "permissionPreset": "readonly"}));
    assert_eq!(place.verdicts(), "allow deny deny deny deny allow deny deny");
}

#[test]
fn bypass_answers_questions_and_lifts_no_denial_or_sandbox() {
    let mut place = Place::new();
    assert_eq!(
        place.json(USER, json!({"permissionMode": "bypass"})).verdicts(),
        ["allow"; 8].join(" ")
    );
    place.flags.preset = Some("unikernel".into());
    assert_eq!(place.verdicts(), "allow allow allow confine deny confine deny deny");
}

#[test]
fn plan_mode_gathers_the_same_questions() {
    let place = Place::new();
    assert!(!place.policy().asks_once_per_reply());
    assert!(place.json(USER, json!({"permissionMode": "plan"})).policy().asks_once_per_reply());
    assert_eq!(place.verdicts(), Place::new().verdicts());
}

#[test]
fn no_setting_raises_the_access_level() {
    let mut place = Place::trusted();
    let tools = CALLS.map(|(tool, _)| tool);
    place.json(
        USER,
        json!({"permissionPreset": "full", "permissionMode": "bypass", "allowedTools": tools}),
    );
    place.flags.access = Some(Level::Read);
    assert_eq!(place.verdicts(), "allow ask ask ask ask ask ask ask");
    place.flags.access = Some(Level::Edit);
    assert_eq!(place.verdicts(), "allow allow allow ask ask ask ask ask");
}

#[test]
fn changing_musters_own_data_is_dangerous() {
    let mut place = Place::new();
    place.flags.access = Some(Level::Edit);
    place.host.data_dir = place.path("shop/_data");
    let writing = |name| {
        let change = Change {
            path: place.path(name),
            before: None,
            after: "{}".into(),
            diff: String::new(),
        };
        place
            .policy()
            .judge(&Intent { change: Some(change), ..intent("write_file", Category::Write, "") })
    };
    assert_eq!(writing("shop/config.json"), Verdict::Allow);
    assert_eq!(writing("shop/_data/config.json"), Verdict::Ask { always: None });
}
