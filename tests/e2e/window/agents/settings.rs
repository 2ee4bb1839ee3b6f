use super::*;

fn codex(part: &str) -> String {
    format!("[data-engine=codex] {part}")
}

#[test]
fn an_engine_is_found_and_overridden_and_a_refusal_keeps_the_text() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    go_to(&window, "settings");
    window.wait_for_text(&codex(".hint"), "npm install -g @openai/codex");
    window.wait_for_exactly("[data-engine=claude-code] .status", &["Not found"]);
    sandbox.install_agent("claude", json!([]));
    window.click("[data-action=look-again]");
    window.wait_for_exactly("[data-engine=claude-code] .version", &["1.2.3"]);

    let own = sandbox.install_agent("my-codex", json!([]));
    let path = own.path().to_str().unwrap();
    let save = || window.click(&codex("[type=submit]"));
    window.click(&codex("[aria-expanded]"));
    window.fill(&codex("[name=path]"), path);
    window.fill(&codex("[name=args]"), "--dangerously-bypass-approvals-and-sandbox");
    window.fill(&codex("[name=env]"), "COLOUR");
    save();
    window.wait_for_text(&codex("[role=alert]"), "NAME=value");
    window.type_into(&codex("[name=env]"), "=red");
    save();
    window.wait_for_text(&codex("[role=alert]"), "--dangerously-bypass");
    window.fill(&codex("[name=args]"), "--model");
    window.press("Return");
    window.type_text("small");
    save();
    let saved = json!({"path": path, "extra_args": ["--model", "small"], "env": {"COLOUR": "red"}});
    wait_until_saved(&sandbox, "engine_overrides", json!({"codex": saved}));
    window.wait_for_exactly(&codex(".status"), &["Installed"]);

    window.click("[data-field=fallback] button");
    choose(&window, "Codex");
    wait_until_saved(&sandbox, "autopilot_fallback_engine", json!("codex"));
    for field in ["path", "args", "env"] {
        window.fill(&codex(&format!("[name={field}]")), "");
    }
    save();
    wait_until_saved(&sandbox, "engine_overrides", json!({}));
    window.wait_for_exactly(&codex(".status"), &["Not found"]);
}

#[test]
fn the_limits_on_runs_and_autopilot_are_saved() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    go_to(&window, "settings");
    window.wait_for(&codex(".status"));
    for (key, typed, saved) in [
        ("autopilot_max_runs", "7", json!(7)),
        ("autopilot_max_minutes", "1.5", json!(1.5)),
        ("autopilot_max_cost_usd", "0.25", json!(0.25)),
        ("autopilot_max_cost_usd", "", Value::Null),
        ("autopilot_parallel", "3", json!(3)),
        ("transcript_limit_mib", "64", json!(64)),
        ("runs_kept", "30", json!(30)),
        ("agent_output_buffer_size", "800", json!(800)),
    ] {
        window.fill(&format!("[name={key}]"), typed);
        window.press("Return");
        wait_until_saved(&sandbox, key, saved);
    }
    window.fill("[name=agent_output_buffer_size]", "99");
    window.press("Return");
    window.wait_for_text("[data-section=runs] [role=alert]", "from 100");
    window.click("[name=notifications]");
    wait_until_saved(&sandbox, "notifications", json!(false));
    assert_eq!(sandbox.settings()["agent_output_buffer_size"], 800);
}
