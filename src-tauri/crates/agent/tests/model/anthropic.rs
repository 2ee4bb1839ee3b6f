use muster_agent::Cancel;
use muster_agent::model::Provider::Anthropic;
use muster_agent::model::{Block, Client, ErrorKind, StopReason, Usage};
use muster_scripted_model::{ScriptedModel, Turn};
use serde_json::{Value, json};

use crate::{PROVIDERS, Talk, calls, client, endpoint, outcome, stream};

fn start(index: u32, block: Value) -> Value {
    json!({"type": "content_block_start", "index": index, "content_block": block})
}

fn delta(index: u32, kind: &str, field: &str, value: impl Into<Value>) -> Value {
    let delta = json!({"type": kind, field: value.into()});
    json!({"type": "content_block_delta", "index": index, "delta": delta})
}

fn stop(index: u32) -> Value {
    json!({"type": "content_block_stop", "index": index})
}

fn end(reason: &str) -> Value {
    json!({"type": "message_delta", "delta": {"stop_reason": reason}})
}

#[tokio::test]
async fn a_request_asks_for_caching_and_never_for_a_temperature() {
    let model = ScriptedModel::start([Turn::pieces(["Hel", "lo"]).usage(90, 7).cached(60)]);
    let mut talk = Talk::new("Hi");
    talk.extra.insert("temperature".into(), json!(0));
    talk.extra.insert("thinking".into(), json!({"type": "adaptive"}));
    let reply = talk.ask(&client(Anthropic, &model)).await.unwrap();

    assert_eq!(talk.text, ["Hel", "lo"]);
    assert_eq!(reply.content, [Block::text("Hello")]);
    assert_eq!(reply.usage, Usage { input_tokens: 90, cached_tokens: 60, output_tokens: 7 });
    assert_eq!(reply.request_id.as_deref(), Some("req_1"));
    let expected = json!({
        "model": "m", "system": "Be brief.", "tools": talk.tools, "max_tokens": 64, "stream": true,
        "messages": [{"role": "user", "content": [{"type": "text", "text": "Hi"}]}],
        "cache_control": {"type": "ephemeral"}, "thinking": {"type": "adaptive"},
    });
    assert_eq!(model.requests(), [expected]);
    let headers = &model.log()[0].headers;
    assert_eq!(headers["anthropic-version"], "2026-10-21");
    assert!(headers.contains_key("x-api-key") && !headers.contains_key("authorization"));
}

#[tokio::test]
async fn the_endpoint_chooses_version_and_bearer_and_a_null_turns_caching_off() {
    let model = ScriptedModel::start([Turn::text("Hello")]);
    let mut endpoint = endpoint(Anthropic, &format!("{}/v1/", model.url()), ScriptedModel::KEY);
    endpoint.api_version = Some("2023-06-01".into());
    endpoint.key.as_mut().unwrap().is_bearer = true;
    let mut talk = Talk::new("Hi");
    talk.extra.insert("cache_control".into(), Value::Null);
    talk.ask(&Client::new(endpoint).unwrap()).await.unwrap();

    let seen = &model.log()[0];
    assert_eq!(seen.headers["anthropic-version"], "2023-06-01");
    assert!(seen.headers.contains_key("authorization") && !seen.headers.contains_key("x-api-key"));
    assert_eq!(seen.body.get("cache_control"), None);
}

#[tokio::test]
async fn thinking_and_unknown_blocks_go_back_as_they_came() {
    let novel = json!({"type": "hologram", "depth": [1, 2]});
    let call = json!({"type": "tool_use", "id": "t", "name": "read", "input": {}, "caller": "me"});
    let first = Turn::block(novel.clone()).and_block(call.clone()).stop("tool_use");
    let first = first.after_thinking("").after_redacted_thinking().after_thinking("Hmm");
    let model = ScriptedModel::start([first, Turn::text("Done")]);
    let (client, mut talk) = (client(Anthropic, &model), Talk::new("Hi"));
    let reply = talk.ask(&client).await.unwrap();
    assert_eq!(talk.thinking, "Hmm");
    assert_eq!(reply.content.iter().filter(|block| block.is_thinking()).count(), 3);

    talk.answer(&reply, "text", false);
    talk.ask(&client).await.unwrap();
    let returned = &model.requests()[1]["messages"][1]["content"];
    assert_eq!((&returned[3], &returned[4]), (&novel, &call));
}

#[tokio::test]
async fn blocks_may_interleave_among_events_and_deltas_that_are_unknown() {
    let usage = json!({"input_tokens": 5, "cache_creation_input_tokens": 10, "output_tokens": 1});
    let events = json!([
        {"type": "message_start", "message": {"model": "m-2", "usage": usage}},
        start(1, json!({"type": "tool_use", "id": "a", "name": "read"})),
        start(0, json!({"type": "text", "text": ""})),
        start(2, json!({"type": "server_tool_use", "id": "s", "input": {}})),
        start(3, json!({"type": "text", "text": "\n\n"})),
        delta(1, "input_json_delta", "partial_json", "{\"path\":"),
        delta(0, "text_delta", "text", "See"),
        delta(0, "citations_delta", "citation", json!({"page": 1})),
        delta(0, "sparkle_delta", "sparkle", 1),
        {"type": "novelty"},
        delta(2, "input_json_delta", "partial_json", "{\"q\":1}"),
        delta(1, "input_json_delta", "partial_json", "\"a\"}"),
        stop(0), stop(1), stop(2), stop(3),
        {"type": "message_delta", "delta": {}, "usage": {"output_tokens": 4}},
        {"type": "message_delta", "delta": {}, "usage": {"input_tokens": null, "output_tokens": 9}},
        end("tool_use"),
        {"type": "message_stop"},
    ]);
    let reply = outcome(Anthropic, stream(events)).await.unwrap();
    let expected = json!([
        {"type": "text", "text": "See", "citations": [{"page": 1}]},
        {"type": "tool_use", "id": "a", "name": "read", "input": {"path": "a"}},
        {"type": "server_tool_use", "id": "s", "input": {"q": 1}},
    ]);
    assert_eq!(json!(reply.content), expected);
    assert_eq!(reply.usage, Usage { input_tokens: 15, cached_tokens: 0, output_tokens: 9 });
    assert_eq!(reply.model, "m-2");
}

#[tokio::test]
async fn every_stop_reason_is_told_apart() {
    for (name, expected) in [
        ("end_turn", StopReason::EndTurn),
        ("stop_sequence", StopReason::StopSequence),
        ("tool_use", StopReason::ToolUse),
        ("max_tokens", StopReason::MaxTokens),
        ("pause_turn", StopReason::PauseTurn),
        ("refusal", StopReason::Refusal { explanation: "Why".into() }),
        ("model_context_window_exceeded", StopReason::ContextWindowExceeded),
        ("schema_enforcement_failed", StopReason::SchemaEnforcementFailed),
        ("bored", StopReason::Unknown("bored".into())),
    ] {
        let turn = Turn::text("Well").stop(name).with_message("Why");
        assert_eq!(outcome(Anthropic, turn).await.unwrap().stop, expected);
    }
}

#[tokio::test]
async fn broken_and_truncated_calls_are_marked_and_can_be_sent_back() {
    for provider in PROVIDERS {
        let turn = Turn::raw_call("read", "{broken").and_raw_call("read", "[1]");
        let turn = turn.and_raw_call("read", "").and_call("read", json!({"path": "a"}));
        let model = ScriptedModel::start([turn.stop("max_tokens"), Turn::text("Sorry")]);
        let (client, mut talk) = (client(provider, &model), Talk::new("Hi"));
        let reply = talk.ask(&client).await.unwrap();

        let faults: Vec<_> =
            reply.malformed.iter().map(|(id, why)| format!("{id} {why}")).collect();
        assert_eq!(faults.len(), 3, "{faults:?}");
        assert!(faults[0].starts_with("toolu_1 The call's input is not valid JSON"));
        assert_eq!(faults[1], "toolu_2 The call's input is not a JSON object.");
        assert_eq!(faults[2], "toolu_4 The call's input was cut short.");
        assert!(calls(&reply).iter().all(|(_, _, input)| **input == json!({})));
        talk.answer(&reply, "no", true);
        talk.ask(&client).await.unwrap();
    }
}

#[tokio::test]
async fn thinking_that_ends_before_its_signature_is_left_out() {
    let thinking = start(0, json!({"type": "thinking", "thinking": "So", "signature": ""}));
    let events = json!([thinking, stop(0), end("max_tokens"), {"type": "message_stop"}]);
    assert_eq!(outcome(Anthropic, stream(events)).await.unwrap().content, []);
}

#[tokio::test]
async fn a_stream_that_breaks_the_rules_names_what_is_wrong() {
    let text = start(0, json!({"type": "text", "text": ""}));
    for (turn, cause) in [
        (stream(json!([delta(3, "text_delta", "text", "x")])), "block 3 never started"),
        (stream(json!([text, text])), "block 0 starts twice"),
        (stream(json!([text, stop(0), {"type": "message_stop"}])), "no stop reason"),
        (stream(json!([7])), "not an object"),
        (Turn::events("event: message_start\ndata: {oops\n\n"), "not JSON"),
        (Turn::raw(200, "text/html", "<p>Sign in</p>"), "text/html"),
        (Turn::raw(200, "application/json", "[]"), "not a message"),
    ] {
        let error = outcome(Anthropic, turn).await.unwrap_err();
        assert_eq!(error.kind, ErrorKind::Malformed, "{error}");
        assert!(error.message.contains(cause), "{error}");
    }
}

#[tokio::test]
async fn a_whole_message_is_read_whether_asked_for_or_not() {
    for provider in PROVIDERS {
        let turn = Turn::call("read", json!({"path": "a"})).after_text("Look").usage(8, 3);
        let model = ScriptedModel::start([turn.clone().unstreamed(), turn]);
        let (client, mut talk) = (client(provider, &model), Talk::new("Hi"));
        let unasked = talk.ask(&client).await.unwrap();
        assert_eq!(talk.text, ["Look"]);
        for reply in [unasked, client.complete(&talk.request(), &Cancel::new()).await.unwrap()] {
            assert_eq!(reply.content[0], Block::text("Look"));
            assert_eq!(calls(&reply)[0].2, &json!({"path": "a"}));
            assert_eq!((reply.stop, reply.usage.input_tokens), (StopReason::ToolUse, 8));
        }
        let asked = &model.requests()[1];
        assert_eq!((asked.get("stream"), asked.get("cache_control")), (None, None));
    }
}
