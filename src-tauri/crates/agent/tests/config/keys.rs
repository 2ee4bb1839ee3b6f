//! Keys from the environment. These hosts name no session, so no keychain is reached.

use std::time::Duration;

use muster_agent::model::Provider;
use serde_json::json;

use crate::place::{Place, USER};

/// Its source, and whether it is a bearer token.
fn key(place: &Place) -> Option<(String, bool)> {
    place.config().endpoint(&place.host).unwrap().key.map(|key| (key.source, key.is_bearer))
}

fn error(place: &Place) -> String {
    place.config().endpoint(&place.host).unwrap_err().to_string()
}

#[test]
fn a_missing_key_says_every_way_to_supply_one() {
    let mut place = Place::new();
    let message = error(place.set("OPENAI_API_KEY", "for-another").set("ANTHROPIC_API_KEY", " "));
    for way in ["Set ANTHROPIC_API_KEY", "Settings", "`muster agent key set`", "OPENAI_BASE_URL"] {
        assert!(message.contains(way), "{message}");
    }
    let mut place = Place::new();
    place.set("MUSTER_PROVIDER", "openai").set("MUSTER_MODEL", "m");
    assert!(error(place.set("ANTHROPIC_API_KEY", "for-another")).contains("Set OPENAI_API_KEY"));
}

#[test]
fn the_variables_are_tried_in_order() {
    let mut place = Place::new();
    for (name, is_bearer) in
        [("ANTHROPIC_AUTH_TOKEN", true), ("ANTHROPIC_API_KEY", false), ("MUSTER_API_KEY", false)]
    {
        assert_eq!(key(place.set(name, "value")), Some((name.into(), is_bearer)));
    }
}

#[test]
fn a_server_of_the_users_own_needs_no_key_and_no_model() {
    let mut place = Place::new();
    place.set("MUSTER_PROVIDER", "openai").set("OPENAI_BASE_URL", "http://localhost:8080/v1/");
    assert_eq!(key(&place), None);
    assert_eq!(place.config().server.base_url, "http://localhost:8080/v1");
    assert!(place.warnings()[0].starts_with("No model is chosen"));
}

#[test]
fn a_providers_key_does_not_follow_an_address_typed_into_settings() {
    let mut place = Place::new();
    place.chosen.provider = Provider::OpenAi;
    place.chosen.model = Some("m".into());
    place.chosen.base_url = Some("https://API.openai.com:443/v1".into());
    assert!(key(place.set("OPENAI_API_KEY", "value")).is_some());
    for other in ["https://gateway.test/v1", "http://api.openai.com", "https://api.openai.com.test"]
    {
        place.chosen.base_url = Some(other.into());
        assert_eq!(key(&place), None, "{other}");
    }
    let status = place.config().server.key_status(&place.host);
    assert_eq!((status.variable, status.withheld), (None, Some("OPENAI_API_KEY".into())));
    assert_eq!(key(place.set("MUSTER_API_KEY", "value")), Some(("MUSTER_API_KEY".into(), true)));
}

#[test]
fn a_gateways_key_goes_to_that_gateway_only() {
    let mut place = Place::new();
    place.set("ANTHROPIC_BASE_URL", "https://gateway.test").set("ANTHROPIC_AUTH_TOKEN", "value");
    assert!(key(&place).is_some());
    assert_eq!(key(place.set("MUSTER_BASE_URL", "https://other.test")), None);
}

#[test]
fn the_users_file_describes_a_gateway() {
    let mut place = Place::new();
    let settings = json!({"baseUrl": "https://gateway.test", "anthropicVersion": "2023-06-01", "timeoutSeconds": 9});
    place.json(USER, settings);
    let endpoint = place.set("ANTHROPIC_API_KEY", "value").config().endpoint(&place.host).unwrap();
    assert_eq!((&*endpoint.base_url, endpoint.key.is_some()), ("https://gateway.test", true));
    assert_eq!(endpoint.api_version.as_deref(), Some("2023-06-01"));
    assert_eq!(endpoint.timeout, Duration::from_secs(9));
}

#[test]
fn a_key_that_was_pasted_badly_is_named_and_not_shown() {
    let message = error(Place::new().set("ANTHROPIC_API_KEY", "“hunter2”"));
    assert!(message.starts_with("ANTHROPIC_API_KEY: it holds") && !message.contains("hunter2"));
}
