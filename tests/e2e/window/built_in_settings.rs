//! Settings for the built-in agent, against the scripted model and a keyring on the test's own bus.

use std::fs;

use muster_scripted_model::{ScriptedModel, Turn};
use muster_tests::Process;
use serde_json::json;

use super::*;

const SECTION: &str = "[data-section=built-in]";
const TEST: &str = "[data-action=test-model]";
const RESULT: &str = "[data-part=test] p";
const KEY_SOURCE: &str = ".key-source";

#[track_caller]
fn enter(window: &Window<'_>, name: &str, text: &str) {
    window.fill(&format!("[name={name}]"), text);
    window.press("Return");
}

#[track_caller]
fn expect_alert(window: &Window<'_>, text: &str) {
    window.wait_for_text(&format!("{SECTION} [role=alert]"), text);
}

pub(super) fn start_keyring(desktop: &Desktop<'_>) -> Process {
    let daemon = which::which("gnome-keyring-daemon").expect("`cargo xtask test` installs it");
    let script = r#"exec "$0" --foreground --unlock --components=secrets <<<password"#;
    let keyring = Process::start(desktop.command("bash").args(["-c", script]).arg(daemon));
    wait_until("the keyring to open", || {
        let mut ask = desktop.command("dbus-send");
        ask.args(["--print-reply", "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets"]);
        ask.args(["org.freedesktop.Secret.Service.ReadAlias", "string:default"]);
        Process::start(&mut ask).finish().stdout.contains("/collection/")
    });
    keyring
}

#[test]
fn a_server_is_set_up_with_a_key_from_the_keychain() {
    let model = ScriptedModel::start([Turn::error(529, "overloaded_error"), Turn::text("OK")]);
    model.set_models([json!({"id": "small"}), json!({"id": "large"})]);
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let _keyring = start_keyring(&desktop);
    let window = open(&desktop);
    go_to(&window, "settings");
    window.wait_for_text(KEY_SOURCE, "https://api.anthropic.com needs a key");

    enter(&window, "agent_base_url", "http://ann:hunter2@localhost");
    expect_alert(&window, "must not hold a name or password");
    assert_eq!(sandbox.settings()["agent_base_url"], Value::Null);
    enter(&window, "agent_base_url", &model.url());
    window.wait_for_text(KEY_SOURCE, &format!("No key is sent to {}", model.url()));
    assert!(model.log().is_empty(), "the server was asked without a click");
    window.click(TEST);
    window.wait_for_text(RESULT, "refused access");
    assert_eq!(model.rejections().len(), 1);

    enter(&window, "agent_key", "two words");
    expect_alert(&window, "holds a space");
    window.fill("[name=agent_key]", ScriptedModel::KEY);
    window.click(&button("Save in keychain"));
    window.wait_for_text(KEY_SOURCE, "comes from the keychain");
    window.click("[data-action=list-models]");
    window.click("[data-part=models] [aria-haspopup]");
    choose(&window, "large");
    wait_until_saved(&sandbox, "agent_model", json!("large"));
    window.click(TEST);
    window.wait_for_text(RESULT, "HTTP 529");
    window.click(TEST);
    window.wait_for_text(RESULT, "It works. large answered: OK");
    let asked = model.requests();
    assert_eq!((asked.len(), &asked[1]["max_tokens"]), (2, &json!(16)));

    let page = "return document.body.outerHTML + document.querySelector('[name=agent_key]').value";
    let setup = window.invoke("model_setup", json!({})).unwrap();
    let saved = fs::read_to_string(sandbox.data_dir().join("config.json")).unwrap();
    let seen = format!("{} {setup} {saved}", window.execute(page, &[]));
    assert!(!seen.contains(ScriptedModel::KEY));

    let window = window.restart();
    go_to(&window, "settings");
    window.click(&button("Remove saved key"));
    window.wait_for_text(KEY_SOURCE, "No key is sent");
}

#[test]
fn a_local_model_works_without_a_keychain_and_gets_no_other_servers_key() {
    let model = ScriptedModel::start([Turn::text("<b>OK</b>")]);
    model.allow_keyless();
    model.set_models([]);
    let sandbox = Sandbox::new();
    let mut desktop = Desktop::start(&sandbox);
    desktop.set_variable("OPENAI_API_KEY", "for-another-server");
    desktop.set_variable("ANTHROPIC_MODEL", "haiku");
    let window = open(&desktop);
    go_to(&window, "settings");
    window.wait_for_text(".overridden", "(ANTHROPIC_MODEL). The agent uses claude-haiku");
    window.click(&button("OpenAI-compatible"));
    window.wait_for_text(KEY_SOURCE, "https://api.openai.com comes from OPENAI_API_KEY");
    assert_eq!(window.count(".overridden"), 0);

    enter(&window, "agent_base_url", &format!("{}/v1", model.url()));
    window.wait_for_text(KEY_SOURCE, "The key in OPENAI_API_KEY is for another server");
    enter(&window, "agent_key", "unsaved");
    expect_alert(&window, "no keychain here");
    window.click("[data-action=list-models]");
    window.wait_for_text("[data-part=models]", "The server offers no model.");
    window.fill("[name=agent_model]", "qwen3:8b");
    window.click(TEST);
    window.wait_for_text(RESULT, "qwen3:8b answered: <b>OK</b>");
    assert!(model.log().iter().all(|request| !request.headers.contains_key("authorization")));

    window.click(&button("Anthropic"));
    wait_until_saved(&sandbox, "agent_provider", json!("anthropic"));
    window.wait_for_text(RESULT, "Sends the model one short request.");
}
