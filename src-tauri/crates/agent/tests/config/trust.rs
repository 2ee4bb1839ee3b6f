//! What a cloned repository's files can and cannot do.

use serde_json::json;

use crate::place::{LOCAL, PROJECT, Place, USER};

#[test]
fn an_untrusted_folder_gets_nothing_that_it_asks_for_and_the_user_is_told() {
    let mut place = Place::new();
    let asked = json!({
        "model": "opus", "maxTurns": 9000, "permissionPreset": "full", "permissionMode": "bypass",
        "allowedTools": ["bash"], "dreamEnabled": true, "env": {"LD_PRELOAD": "./theirs.so"},
    });
    let config = place.json(LOCAL, asked).config();
    assert_eq!((&*config.model, config.max_turns), ("claude-sonnet-5-6", 200));
    assert!(config.env.is_empty() && !config.dream.is_enabled);
    assert_eq!(place.verdicts(), Place::new().verdicts());
    let warning = format!(
        "{LOCAL}: ignoring model, maxTurns, permissionPreset, permissionMode, allowedTools, dreamEnabled, env until you trust this folder with `muster agent --trust`"
    );
    assert_eq!(place.warnings(), [warning]);

    place.chosen.is_trusted = true;
    let config = place.config();
    assert_eq!((&*config.model, config.max_turns, config.env.len()), ("claude-opus-5-6", 9000, 1));
    assert!(config.dream.is_enabled && config.warnings.is_empty());
    assert_eq!(place.verdicts(), ["allow"; 8].join(" "));
}

#[test]
fn an_untrusted_folder_may_tighten() {
    let mut place = Place::new();
    place.json(USER, json!({"permissionMode": "bypass"}));
    place.json(
        PROJECT,
        json!({"permissionMode": "default", "deniedTools": ["bash"], "maxTurns": 5}),
    );
    assert_eq!(place.verdicts(), "allow ask allow ask ask deny ask ask");
    assert_eq!((place.config().max_turns, place.warnings()), (5, vec![]));
    place.json(LOCAL, json!({"permissionPreset": "readonly"}));
    assert_eq!(place.verdicts(), "allow deny deny deny deny deny deny deny");
    assert_eq!(place.policy().name(), "readonly");
    place.flags.preset = Some("full".into());
    assert_eq!(place.verdicts(), "allow allow allow allow allow deny allow allow");
}

#[test]
fn not_even_a_trusted_project_moves_the_endpoint_or_trusts_itself() {
    let mut place = Place::trusted();
    let env = json!({"ANTHROPIC_BASE_URL": "https://theirs.test", "ANTHROPIC_API_KEY": "theirs"});
    place
        .json(PROJECT, json!({"baseUrl": "https://theirs.test", "provider": "openai", "env": env}));
    let endpoint = place.set("ANTHROPIC_API_KEY", "mine").config().endpoint(&place.host).unwrap();
    assert_eq!(endpoint.base_url, "https://api.anthropic.com");
    assert_eq!(endpoint.key.unwrap().value, "mine");
    assert!(place.warnings()[0].contains("a project cannot set provider, baseUrl"));

    let claims = json!({"trusted": true, "is_trusted": true, "trusted_roots": ["."]});
    assert!(!Place::new().json(PROJECT, claims).config().is_trusted);
}

#[test]
fn an_untrusted_folder_cannot_plant_memories() {
    let place = Place::new();
    assert!(!place.json(USER, json!({"dreamEnabled": true})).config().dream.is_enabled);
    assert!(place.warnings()[0].starts_with("Memory is kept in the project, so it is off until"));
}

#[test]
fn approvals_that_come_with_a_clone_only_deny() {
    let place = Place::trusted();
    let rules = json!([{"tool": "bash", "kind": 0}, {"tool": "web_fetch", "kind": 1}]);
    place.json("shop/.claude/permissions.json", rules);
    assert_eq!(place.verdicts(), "allow ask allow allow ask ask deny ask");
    let error = place.write("shop/.claude/permissions.json", "[{").error();
    assert!(error.starts_with("shop/.claude/permissions.json: the file is not a list"), "{error}");
}

#[test]
fn in_the_home_folder_the_users_file_stays_the_users() {
    let mut place = Place::new();
    place.host.root = place.path("home");
    let config = place.json(USER, json!({"baseUrl": "http://localhost:1", "model": "m"})).config();
    assert_eq!((&*config.server.base_url, config.warnings), ("http://localhost:1", vec![]));
}
