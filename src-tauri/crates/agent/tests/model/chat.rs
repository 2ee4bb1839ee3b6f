use std::collections::HashSet;

use muster_agent::model::Provider::OpenAi;
use muster_agent::model::{Block, Client, ErrorKind, Message, StopReason, Usage};
use muster_scripted_model::{ScriptedModel, Turn};
use serde_json::{Value, json};

use crate::{PROVIDERS, Talk, calls, client, endpoint, outcome, stream};

fn call(call: Value) -> Value {
    json!({"choices": [{"delta": {"tool_calls": [call]}}]})
}

fn end(reason: &str) -> Value {
    json!({"choices": [{"delta": {}, "finish_reason": reason}]})
}

#[tokio::test]
async fn a_conversation_is_translated_both_ways() {
    let first = Turn::call("read", json!({"path": "é"})).after_text("Look").after_thinking("Hmm");
    let model = ScriptedModel::start([first.usage(30, 5).cached(20), Turn::text("Done")]);
    let (client, mut talk) = (client(OpenAi, &model), Talk::new("Hi"));
    talk.messages.push(Message::user("Again"));
    talk.extra.insert("thinking".into(), json!({"type": "adaptive"}));
    talk.extra.insert("tool_choice".into(), json!({"type": "any"}));
    let mut reply = talk.ask(&client).await.unwrap();
    assert_eq!((talk.text.concat().as_str(), talk.thinking.as_str()), ("Look", "Hmm"));
    assert_eq!(reply.usage, Usage { input_tokens: 30, cached_tokens: 20, output_tokens: 5 });

    reply.content.insert(0, Block::Raw(json!({"type": "thinking", "thinking": "Earlier"})));
    talk.answer(&reply, "no such file", true);
    talk.messages.last_mut().unwrap().content.push(Block::text("Go on"));
    assert_eq!(talk.ask(&client).await.unwrap().stop, StopReason::EndTurn);
    let function = json!({"name": "read", "arguments": "{\"path\":\"é\"}"});
    let schema = &talk.tools[0].input_schema;
    let expected = json!({
        "model": "m", "max_tokens": 64, "stream": true, "stream_options": {"include_usage": true},
        "tool_choice": "required",
        "tools": [{"type": "function",
                   "function": {"name": "read", "description": "Reads", "parameters": schema}}],
        "messages": [
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": "Hi\n\nAgain"},
            {"role": "assistant", "content": "Look",
             "tool_calls": [{"id": "toolu_1", "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": "toolu_1", "content": "Error: no such file"},
            {"role": "user", "content": "Go on"},
        ],
    });
    assert_eq!(model.requests()[1], expected);
}

#[tokio::test]
async fn calls_are_told_apart_however_the_server_numbers_them() {
    let whole =
        |path: &str| json!({"name": "read", "arguments": json!({"path": path}).to_string()});
    let opening = json!({"name": "read", "arguments": "{\"path\":"});
    for chunks in [
        vec![
            json!({"index": 0, "id": "a", "function": opening}),
            json!({"index": 1, "id": "b", "function": whole("2")}),
            json!({"index": 0, "id": "a", "function": {"name": "read", "arguments": "\"1\"}"}}),
        ],
        vec![json!({"function": whole("1")}), json!({"function": whole("2")})],
        vec![
            json!({"index": 0, "function": whole("1")}),
            json!({"index": 0, "function": whole("2")}),
        ],
        vec![
            json!({"index": 0, "id": "a", "function": whole("1")}),
            json!({"index": 0, "id": "b", "function": {"name": "read", "arguments": {"path": "2"}}}),
        ],
    ] {
        let events = chunks.into_iter().map(call).chain([end("stop")]).collect();
        let reply = outcome(OpenAi, stream(events)).await.unwrap();
        let [(first_id, "read", first), (second_id, "read", second)] = calls(&reply)[..] else {
            panic!("{reply:?}")
        };
        assert_eq!((first, second), (&json!({"path": "1"}), &json!({"path": "2"})));
        assert!(!first_id.is_empty() && first_id != second_id);
        assert_eq!(reply.stop, StopReason::ToolUse);
    }
}

#[tokio::test]
async fn an_id_that_the_server_repeats_is_replaced() {
    for provider in PROVIDERS {
        let twins = Turn::call("read", json!({})).with_id("0").and_call("read", json!({}));
        let model = ScriptedModel::answering(move |_| twins.clone().with_id("0"));
        let (client, mut talk) = (client(provider, &model), Talk::new("Hi"));
        let mut ids = HashSet::new();
        for _ in 0..3 {
            let reply = talk.ask(&client).await.unwrap();
            ids.extend(calls(&reply).iter().map(|call| call.0.to_owned()));
            talk.answer(&reply, "text", false);
        }
        assert_eq!(ids.len(), 6);
    }
}

#[tokio::test]
async fn a_call_without_a_name_is_marked() {
    let events = json!([call(json!({"index": 0, "function": {"arguments": "{}"}})), end("stop")]);
    let reply = outcome(OpenAi, stream(events)).await.unwrap();
    assert_eq!(reply.malformed[0].1, "The call names no tool.");
}

#[tokio::test]
async fn finish_reasons_become_stop_reasons() {
    let refused = Turn::empty().stop("refusal").with_message("No");
    for (turn, expected) in [
        (Turn::text("Long").stop("max_tokens"), StopReason::MaxTokens),
        (refused, StopReason::Refusal { explanation: "No".into() }),
        (Turn::text("Odd").stop("abort"), StopReason::Unknown("abort".into())),
    ] {
        assert_eq!(outcome(OpenAi, turn).await.unwrap().stop, expected);
    }
}

#[tokio::test]
async fn done_without_a_finish_reason_is_no_success() {
    let events = "data: {\"choices\":[{\"delta\":{\"content\":\"Hal\"}}]}\n\ndata: [DONE]\n\n";
    assert_eq!(outcome(OpenAi, Turn::events(events)).await.unwrap_err().kind, ErrorKind::Transient);
}

#[tokio::test]
async fn the_caps_new_name_is_used_once_the_server_asks_for_it() {
    let model = ScriptedModel::answering(|request| match request.get("max_tokens") {
        Some(_) => Turn::error(400, "invalid_request_error")
            .with_message("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."),
        None => Turn::text("Hello"),
    });
    let client = client(OpenAi, &model);
    for _ in 0..2 {
        Talk::new("Hi").ask(&client.clone()).await.unwrap();
    }
    let caps: Value =
        model.requests().iter().map(|it| it["max_completion_tokens"].clone()).collect();
    assert_eq!(caps, json!([null, 64, 64]));
}

#[tokio::test]
async fn a_local_server_needs_no_key_and_a_gateway_keeps_its_path() {
    let model = ScriptedModel::start([Turn::text("Hello")]);
    model.allow_keyless();
    for path in ["", "/v1beta/openai/", "/proxy"] {
        let mut endpoint = endpoint(OpenAi, &format!("{}{path}", model.url()), "");
        endpoint.key = None;
        let reply = Talk::new("Hi").ask(&Client::new(endpoint).unwrap()).await;
        assert_eq!(reply.is_ok(), path.is_empty());
    }
    let log = model.log();
    let paths: Vec<_> = log.iter().map(|seen| seen.path.replace("/chat/completions", "")).collect();
    assert_eq!(paths, ["/v1", "/v1beta/openai", "/proxy/v1"]);
    assert!(!log[0].headers.contains_key("authorization"));
}
