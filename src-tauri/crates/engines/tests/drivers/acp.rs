//! The course of an ACP conversation, and each way that it can go wrong.

use muster_engines::driver::Input;
use muster_engines::{Access, Mode, Request, Resume};
use serde_json::{Value, json};

use crate::support::{Client, prompt, request};

fn failed(why: &str) -> [String; 3] {
    [format!("Failed {why}"), "CloseInput".into(), "Finished".into()]
}

fn chunk(text: &str) -> Value {
    json!({"content": {"type": "text", "text": text}})
}

#[test]
fn a_message_waits_for_the_turn_to_end_and_usage_adds_up() {
    let mut client = Client::prompting(Access::Read);
    assert_eq!(client.update("agent_thought_chunk", chunk("Hm")), ["Thought Hm"]);
    assert_eq!(client.update("agent_message_chunk", chunk("Hi\n")), ["Thought \n\n", "Agent Hi\n"]);
    let message = Input::Message { text: "And test it".into() };
    assert_eq!(client.input(message.clone()).unwrap(), ["Agent \n", "User And test it\n\n"]);
    let cost = json!({"cost": {"amount": 0.5, "currency": "USD"}});
    assert_eq!(client.update("usage_update", cost), ["Usage ? ? $0.5"]);

    let usage = json!({"inputTokens": 3, "cachedReadTokens": 4, "outputTokens": 2});
    let ended = json!({"stopReason": "end_turn", "usage": usage});
    assert_eq!(client.answer(3, ended.clone()), ["Usage 7 2 $0.5", &prompt(4, "And test it")]);
    assert_eq!(client.answer(4, ended), ["Usage 14 4 $0.5", "CloseInput", "Finished"]);
    assert_eq!(client.input(message), Err("this run is ending".into()));
    assert_eq!(client.end(), [""; 0]);
}

#[test]
fn input_that_cannot_be_sent_is_refused() {
    let mut client = Client::prompting(Access::Read);
    let inputs = [Input::Keys { data: "y".into() }, Input::Message { text: " ".into() }];
    let errors = inputs.map(|input| client.input(input).unwrap_err());
    assert_eq!(errors, ["this run has no terminal", "the message is empty"]);
}

#[test]
fn updates_are_merged_into_one_call_and_one_result() {
    let mut client = Client::prompting(Access::All);
    let announced = json!({"toolCallId": "c", "title": "Write", "kind": "edit", "rawInput": {}});
    assert_eq!(client.update("tool_call", announced), [""; 0]);
    let diff = json!({"type": "diff", "path": "a", "oldText": "1\n2\n3", "newText": "1\nb\n3"});
    let filled = json!({"toolCallId": "c", "rawInput": {"path": "a"}, "content": [diff]});
    assert_eq!(client.update("tool_call_update", filled), ["Call c edit [a]"]);
    let done = json!({"toolCallId": "c", "status": "completed", "content": null});
    let result = "Result c Ok --- a\n+++ a\n@@ -1,3 +1,3 @@\n 1\n-2\n+b\n 3\n";
    assert_eq!(client.update("tool_call_update", done.clone()), [result]);
    assert_eq!(client.update("tool_call_update", done), [""; 0]);
}

#[test]
fn the_mode_is_set_before_the_prompt_is_sent() {
    let mut client = Client::opening("codex", Access::Read);
    let modes = json!({"currentModeId": "agent", "availableModes": [{"id": "read-only"}]});
    assert_eq!(
        client.answer(2, json!({"sessionId": "s", "modes": modes})),
        ["Session s", r#"Send 3 session/set_mode {"sessionId":"s","modeId":"read-only"}"#]
    );
    assert_eq!(client.answer(3, json!({})), [prompt(4, "Go on")]);

    let mut client = Client::opening("codex", Access::Read);
    let setting = json!({"id": "m", "category": "mode", "options": [{"value": "read-only"}]});
    assert_eq!(
        client.answer(2, json!({"sessionId": "s", "configOptions": [setting]}))[1],
        r#"Send 3 session/set_config_option {"sessionId":"s","configId":"m","value":"read-only"}"#
    );
    let error = json!({"code": -32603, "message": "Internal error", "data": {"details": "locked"}});
    assert_eq!(
        client.receive(json!({"id": 3, "error": error})),
        failed("Codex could not set the access level: Internal error: locked")
    );
}

#[test]
fn an_agent_without_the_mode_is_not_prompted() {
    let modes = json!({"currentModeId": "agent", "availableModes": [{"id": "agent"}]});
    for session in [json!({"sessionId": "s", "modes": modes}), json!({"sessionId": "s"})] {
        assert_eq!(
            Client::opening("codex", Access::Read).answer(2, session)[1..],
            failed("Codex does not offer the mode read-only, which access level read needs")
        );
    }
}

#[test]
fn a_session_is_resumed_in_the_way_that_the_agent_offers() {
    let resume = Some(Resume::Session("s".into()));
    let request = Request { resume, ..request(Mode::Acp, Access::Read, "Go on") };
    let initialize = |can: Value| {
        let mut client = Client::start("opencode", &request);
        (client.answer(1, json!({"protocolVersion": 1, "agentCapabilities": can})), client)
    };
    let params = r#"{"cwd":"/home/user/project","mcpServers":[],"sessionId":"s"}"#;

    let both = json!({"loadSession": true, "sessionCapabilities": {"resume": {}}});
    assert_eq!(initialize(both).0, [format!("Send 2 session/resume {params}")]);
    assert_eq!(initialize(json!({})).0, failed("OpenCode cannot resume a session over ACP"));

    let (sent, mut client) = initialize(json!({"loadSession": true}));
    assert_eq!(sent, [format!("Send 2 session/load {params}")]);
    assert_eq!(client.update("agent_message_chunk", chunk("said last time")), [""; 0]);
    assert_eq!(client.answer(2, Value::Null), ["Session s", &prompt(3, "Go on")]);
}

#[test]
fn a_turn_that_stops_short_fails_with_its_reason() {
    for (reason, why) in [
        ("refusal", "refused to go on"),
        ("max_tokens", "stopped at the most tokens that one reply may have"),
        ("max_turn_requests", "stopped at the most requests that one turn may make"),
        ("cancelled", "cancelled its own turn"),
        ("tired", "stopped for an unknown reason: \"tired\""),
    ] {
        let events = Client::prompting(Access::Read).answer(3, json!({"stopReason": reason}));
        assert_eq!(events, failed(&format!("OpenCode {why}")));
    }
}

#[test]
fn errors_name_their_cause() {
    for (id, code, message, why) in [
        (
            json!(3),
            -32000,
            "Auth expired",
            "needs you to sign in; do so in a terminal: Auth expired",
        ),
        (json!(3), -32000, "Quota exceeded", "failed: Quota exceeded"),
        (json!(null), -32700, "Parse error", "failed: Parse error"),
    ] {
        let error = json!({"id": id, "error": {"code": code, "message": message}});
        let events = Client::prompting(Access::Read).receive(error);
        assert_eq!(events, failed(&format!("OpenCode {why}")));
    }
    let mut client = Client::start("opencode", &request(Mode::Acp, Access::Read, "Go on"));
    assert_eq!(
        client.answer(1, json!({"protocolVersion": 2})),
        failed("OpenCode speaks ACP version 2, and Muster only 1")
    );
    assert_eq!(
        Client::opening("opencode", Access::Read).answer(2, json!({})),
        failed("OpenCode opened a session and gave no id for it")
    );
}

#[test]
fn junk_and_strange_messages_do_not_end_the_turn() {
    let mut client = Client::prompting(Access::Read);
    let junk = "Loading…\n{\"level\":\"info\",\"id\":3}\n{\"jsonrpc\":\n";
    assert_eq!(client.print(junk), [format!("Stdout {junk}")]);
    assert_eq!(
        client.receive(json!({"id": 3, "method": "fs/read_text_file"})),
        [r#"Reply 3 {"code":-32601,"message":"Method not found: fs/read_text_file"}"#]
    );
    assert_eq!(client.receive(json!({"method": "_vendor/news"})), [""; 0]);
    assert_eq!(client.update("something_newer", json!({})), [""; 0]);
    assert_eq!(client.answer(2, json!({"stopReason": "end_turn"})), [""; 0]);
    assert_eq!(client.answer(3, json!({"stopReason": "end_turn"})), ["CloseInput", "Finished"]);
}

#[test]
fn a_message_too_long_to_read_ends_the_run() {
    let events = Client::prompting(Access::Read).print(&"{".repeat((32 << 20) + 1));
    assert_eq!(
        events[..3],
        failed("OpenCode sent a message of more than 32 MiB or 1,000,000 values")
    );
}

#[test]
fn an_early_exit_says_how_far_the_agent_came() {
    let clients = [
        Client::start("opencode", &request(Mode::Acp, Access::Read, "Go on")),
        Client::opening("opencode", Access::Read),
        Client::prompting(Access::Read),
    ];
    assert_eq!(
        clients.map(|mut client| client.end()),
        [
            ["Failed OpenCode ended without speaking ACP"],
            ["Failed OpenCode ended before its session was ready"],
            ["Failed OpenCode ended in the middle of a turn"],
        ]
    );
}

#[test]
fn a_run_stopped_before_its_prompt_never_sends_it() {
    let mut client = Client::opening("opencode", Access::All);
    let events = client.step(|driver, events| assert!(!driver.cancel(events)));
    assert_eq!(events, ["CloseInput", "Finished"]);
    assert_eq!(client.answer(2, json!({"sessionId": "s"})), [""; 0]);
}
