use muster_agent::config::Level;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use proptest::{collection, option};
use serde_json::{Map, Value, json};

use crate::place::{CALLS, LOCAL, PROJECT, Place, USER, intent};

const PRESETS: [&str; 4] = ["default", "unikernel", "full", "readonly"];

/// A valid settings file, with any of these keys.
fn settings() -> impl Strategy<Value = Value> {
    let one_of = |values: Value| select(values.as_array().unwrap().clone()).boxed();
    let tools = || {
        subsequence(CALLS.map(|(tool, _)| tool).to_vec(), 0..4)
            .prop_map(|tools| json!(tools))
            .boxed()
    };
    let keys = [
        ("model", one_of(json!(["one", "two", "three"]))),
        ("baseUrl", one_of(json!(["http://one.test", "http://two.test"]))),
        ("anthropicVersion", one_of(json!(["2023-06-01", "2026-10-21"]))),
        ("permissionPreset", one_of(json!(PRESETS))),
        ("permissionMode", one_of(json!(["default", "plan", "bypass"]))),
        ("allowedTools", tools()),
        ("deniedTools", tools()),
        ("maxTurns", one_of(json!([0, 1, 50, 5000]))),
        ("maxTokens", one_of(json!([0, 100, 64000]))),
        ("dreamEnabled", one_of(json!([true, false]))),
        ("env", collection::btree_map("[ABC]", "[a-z]", 0..3).prop_map(|env| json!(env)).boxed()),
        ("unknown", one_of(json!([null, 1, [{}], {"model": "four"}]))),
    ];
    let keys =
        keys.map(|(key, value)| option::of(value.prop_map(move |value| (key.to_owned(), value))));
    keys.prop_map(|pairs| Value::Object(pairs.into_iter().flatten().collect()))
}

fn access() -> impl Strategy<Value = Option<Level>> {
    option::weighted(0.3, select(vec![Level::Read, Level::Edit, Level::All]))
}

fn with_files([user, project, local]: &[Value; 3]) -> Place {
    let place = Place::trusted();
    place.json(USER, user.clone()).json(PROJECT, project.clone()).json(LOCAL, local.clone());
    place
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_denial_anywhere_always_wins(
        files in [settings(), settings(), settings()],
        access in access(),
        preset in option::of(select(PRESETS.to_vec())),
        is_trusted: bool,
    ) {
        let mut place = with_files(&files);
        (place.flags.access, place.flags.preset) = (access, preset.map(str::to_owned));
        place.chosen.is_trusted = is_trusted;
        let policy = place.policy();
        policy.remember(&intent("bash", CALLS[5].1, "")).unwrap();
        for ((tool, _), verdict) in CALLS.into_iter().zip(place.verdicts().split(' ')) {
            let lists = files.iter().filter_map(|file| file["deniedTools"].as_array());
            let is_denied = lists.flatten().any(|name| name == tool);
            prop_assert_eq!(policy.is_allowed(tool), !is_denied);
            prop_assert!(!is_denied || verdict == "deny", "{} is {}", tool, verdict);
        }
    }

    #[test]
    fn an_untrusted_folder_widens_nothing(
        user in settings(),
        project in settings(),
        local in settings(),
        access in access(),
    ) {
        let mut place = Place::new();
        place.flags.access = access;
        let (alone, before) = (place.json(USER, user).config(), place.verdicts());
        let config = place.json(PROJECT, project).json(LOCAL, local).config();
        for (before, after) in before.split(' ').zip(place.verdicts().split(' ')) {
            // A question and the sandbox each allow something that the other does not.
            prop_assert!(before == after || before == "allow" || after == "deny", "{} became {}", before, after);
        }
        prop_assert!(config.max_turns <= alone.max_turns && config.max_tokens <= alone.max_tokens);
        prop_assert!(!config.dream.is_enabled);
        prop_assert_eq!((config.server, config.model, config.env), (alone.server, alone.model, alone.env));
    }

    #[test]
    fn three_trusted_files_act_as_their_merge(files in [settings(), settings(), settings()]) {
        let mut merged = Map::new();
        for (index, file) in files.iter().enumerate() {
            for (key, value) in file.as_object().unwrap().clone() {
                match (merged.get_mut(&key), value) {
                    _ if index > 0 && ["baseUrl", "anthropicVersion"].contains(&key.as_str()) => {}
                    (Some(Value::Array(list)), Value::Array(more)) => list.extend(more),
                    (Some(Value::Object(map)), Value::Object(more)) => map.extend(more),
                    (_, value) => drop(merged.insert(key, value)),
                }
            }
        }
        let facts = |place: Place| {
            let config = place.config();
            let limits = (config.max_turns, config.max_tokens, place.policy().asks_once_per_reply());
            (config.server.base_url, config.model, config.env, config.dream, limits, place.verdicts())
        };
        let one = with_files(&[Value::Object(merged), json!({}), json!({})]);
        prop_assert_eq!(facts(with_files(&files)), facts(one));
    }

    #[test]
    fn a_damaged_file_loads_or_is_named(file in settings(), at: prop::sample::Index, byte: u8) {
        let mut bytes = file.to_string().into_bytes();
        *at.get_mut(&mut bytes) = byte;
        let place = Place::trusted();
        if place.write(PROJECT, bytes).load().is_err() {
            prop_assert!(place.error().starts_with(PROJECT), "{}", place.error());
        }
    }
}
