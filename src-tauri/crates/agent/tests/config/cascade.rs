use std::time::Duration;

use muster_agent::config::{DEFAULT_MODEL, Dream};
use muster_agent::model::Provider;
use serde_json::{Value, json};

use crate::place::{LOCAL, PROJECT, Place, USER, utf16};

#[test]
fn nothing_needs_to_be_set() {
    let config = Place::new().config();
    assert_eq!((config.model.as_str(), config.max_tokens), (DEFAULT_MODEL, 8096));
    assert_eq!(config.server.base_url, "https://api.anthropic.com");
    assert_eq!((config.max_turns, config.chars_per_token, config.context_limit), (200, 4, None));
    assert_eq!((config.heartbeat, config.auto_compaction), (Some(Duration::from_secs(30)), true));
    assert_eq!((config.dream, config.warnings), (Dream::default(), vec![]));
}

#[test]
fn each_place_outranks_the_one_before() {
    let mut place = Place::trusted();
    assert_eq!(place.json(USER, json!({"model": "user"})).config().model, "user");
    place.chosen.model = Some("chosen".into());
    assert_eq!(place.config().model, "chosen");
    assert_eq!(place.json(PROJECT, json!({"model": "project"})).config().model, "project");
    assert_eq!(place.json(LOCAL, json!({"model": "local"})).config().model, "local");
    assert_eq!(place.set("ANTHROPIC_MODEL", "theirs").config().model, "theirs");
    assert_eq!(place.set("MUSTER_MODEL", "ours").config().model, "ours");
    place.flags.model = Some("flag".into());
    assert_eq!(place.config().model, "flag");
}

#[test]
fn variables_set_limits_under_any_prefix() {
    let mut place = Place::trusted();
    place.json(USER, json!({"dreamEnabled": true, "disableAutoCompaction": true, "maxTokens": 99}));
    place.set("MUSTER_TIMEOUT_SECS", "60").set("DROVER_CODE_MAX_TOKENS", "5000");
    place.set("DROVER_CODE_HEARTBEAT_INTERVAL_SECS", "0").set("MUSTER_CONTEXT_LIMIT_EST", "900");
    place.set("MUSTER_DISABLE_AUTO_COMPACTION", "0").set("DROVER_CODE_CHARS_PER_TOKEN", "3");
    place.set("MUSTER_DREAM_BACKEND", "SQLite").set("MUSTER_DREAM_BATCH", "yes");
    place.set("MUSTER_DREAM_MAX_ENTRIES", "7").set("MUSTER_DREAM_MAX_AGE_DAYS", "30");
    let config = place.set("DROVER_CODE_DREAM_SKIP_JSON_IMPORT", "on").config();
    assert_eq!((config.max_seconds, config.max_output_tokens), (Some(60), Some(5000)));
    assert_eq!((config.max_tokens, config.heartbeat, config.auto_compaction), (99, None, true));
    assert_eq!((config.context_limit, config.chars_per_token), (Some(900), 3));
    let dream = Dream {
        is_enabled: true,
        uses_sqlite: true,
        skips_import: true,
        uses_batches: true,
        max_entries: 7,
        max_age_days: 30,
    };
    assert_eq!(config.dream, dream);
}

#[test]
fn claude_codes_own_file_loads_however_it_was_saved() {
    let text = format!(
        "{:#}",
        json!({
            "$schema": "https://json.schemastore.org/claude-code-settings.json",
            "model": "opus[1m]",
            "alwaysThinkingEnabled": true,
            "permissions": {"allow": ["Bash(npm run test:*)"], "deny": ["WebFetch"], "defaultMode": "acceptEdits"},
            "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]},
            "env": {"BASH_DEFAULT_TIMEOUT_MS": 30000, "ANTHROPIC_AUTH_TOKEN": "for-claude-code", "GRÜSS": "dich"},
            "statusLine": null,
        })
    );
    for bytes in [text.clone().into_bytes(), format!("\u{feff}{text}").into_bytes(), utf16(&text)] {
        let place = Place::new();
        let config = place.write(USER, bytes).config();
        assert_eq!((config.model.as_str(), config.warnings), ("claude-opus-5-6", vec![]));
        assert_eq!(json!(config.env), json!({"BASH_DEFAULT_TIMEOUT_MS": "30000", "GRÜSS": "dich"}));
        assert_eq!(place.verdicts(), "allow ask allow ask ask ask deny ask");
    }
}

#[test]
fn a_deny_rule_that_is_not_applied_is_reported() {
    let place = Place::new();
    place.json(USER, json!({"permissions": {"deny": ["Read(./.env)"]}}));
    assert!(place.warnings()[0].contains("does not apply"), "{:?}", place.warnings());
}

#[test]
fn another_provider_inherits_no_address_and_no_model() {
    let mut place = Place::trusted();
    place.json(USER, json!({"model": "claude-haiku-5-5", "baseUrl": "https://gateway.test"}));
    place.json(PROJECT, json!({"model": "opus"}));
    place.set("ANTHROPIC_MODEL", "sonnet").set("ANTHROPIC_BASE_URL", "https://other.test");
    place.chosen.provider = Provider::OpenAi;
    assert!(place.error().contains("OPENAI_MODEL"));
    place.chosen.model = Some("qwen".into());
    let config = place.config();
    assert_eq!((&*config.model, &*config.server.base_url), ("qwen", "https://api.openai.com"));
    let config = place.set("MUSTER_PROVIDER", "anthropic").config();
    assert_eq!((&*config.model, &*config.server.base_url), (DEFAULT_MODEL, "https://other.test"));
}

#[test]
fn thinking_and_effort_become_each_providers_fields() {
    let mut place = Place::new();
    place.json(USER, json!({"thinking": 2048, "effort": "high"}));
    let thinking = json!({"type": "enabled", "budget_tokens": 2048});
    let expected = json!({"thinking": thinking, "output_config": {"effort": "high"}});
    assert_eq!(Value::Object(place.config().extra), expected);
    place.set("MUSTER_PROVIDER", "openai").set("OPENAI_MODEL", "m");
    assert_eq!(Value::Object(place.config().extra), json!({"reasoning_effort": "high"}));
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    for (text, cause) in [
        ("{\"model\": }", "the file is not a JSON object: expected value at line 1 column 11"),
        ("[]", "the file is not a JSON object"),
        (r#"{"maxTokens": "lots"}"#, "maxTokens: invalid type: string \"lots\""),
        (r#"{"deniedTools": "bash"}"#, "deniedTools: invalid type"),
        (r#"{"permissionPreset": "yolo"}"#, "permissionPreset: \"yolo\" is no preset"),
        (r#"{"charsPerTokenEstimate": 33}"#, "charsPerTokenEstimate: 33 is not from 1 to 32"),
        (r#"{"projectMarkdownIgnoreGlobs": ["["]}"#, "projectMarkdownIgnoreGlobs: error parsing"),
        (r#"{"env": {"A=B": "c"}}"#, "env: \"A=B\" cannot be an environment variable"),
    ] {
        let error = Place::new().write(LOCAL, text).error();
        assert!(error.starts_with(&format!("{LOCAL}: {cause}")), "{error}");
    }
    let error = Place::new().json(USER, json!({"thinking": 9000})).error();
    assert!(error.contains("below maxTokens, which is 8096"), "{error}");
}

#[test]
fn a_bad_variable_or_flag_is_named_with_its_cause() {
    for (name, value, cause) in [
        ("DROVER_CODE_TIMEOUT_SECS", "5m", "\"5m\" is not a whole number"),
        ("MUSTER_TIMEOUT_SECS", "18446744073709551615", "\"18446744073709551615\" is not a whole"),
        ("MUSTER_PROVIDER", "ollama", "\"ollama\" is no provider; use anthropic or openai"),
        ("MUSTER_DREAM_BACKEND", "redis", "\"redis\" is no store"),
        ("ANTHROPIC_BASE_URL", "localhost:8080", "expected an address that starts with http"),
        ("MUSTER_BASE_URL", "https://ann:hunter2@gateway.test", "the address must not hold"),
    ] {
        let error = Place::new().set(name, value).error();
        assert!(error.starts_with(&format!("{name}: {cause}")), "{error}");
        assert!(!error.contains("hunter2"));
    }
    let mut place = Place::new();
    place.flags.preset = Some("safe".into());
    assert!(place.error().starts_with("--preset: \"safe\" is no preset; use default, unikernel"));
}
