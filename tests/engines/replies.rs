//! One reply, as the event stream of each maker's API. Each costs 10 tokens in and 5 out.

use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::{Value, json};

use crate::model::Reply;

pub const FAILURE: &str = "scripted failure";

pub fn protocol(path: &str) -> Option<fn(&Reply, &str) -> String> {
    match path.split('?').next()? {
        path if path.ends_with("/messages") => Some(messages),
        path if path.ends_with("/responses") => Some(responses),
        path if path.ends_with(":streamGenerateContent") => Some(gemini),
        path if path.ends_with("/chat/completions") => Some(chat),
        _ => None,
    }
}

pub fn fresh_id() -> String {
    static LAST: AtomicU32 = AtomicU32::new(0);
    format!("id_{}", LAST.fetch_add(1, Ordering::Relaxed))
}

pub fn error() -> String {
    let error = json!({"type": "invalid_request_error", "message": FAILURE, "code": 400});
    json!({"type": "error", "error": error}).to_string()
}

fn events(events: Value) -> String {
    let event = |event: &Value| match event["type"].as_str() {
        Some(name) => format!("event: {name}\ndata: {event}\n\n"),
        None => format!("data: {event}\n\n"),
    };
    events.as_array().unwrap().iter().map(event).collect()
}

fn text(reply: &Reply) -> &str {
    if let Reply::Text(text) = reply { text } else { "" }
}

fn messages(reply: &Reply, id: &str) -> String {
    let (block, delta, stop) = match reply {
        Reply::Call(name, input) => (
            json!({"type": "tool_use", "id": id, "name": name, "input": {}}),
            json!({"type": "input_json_delta", "partial_json": input.to_string()}),
            "tool_use",
        ),
        _ => (
            json!({"type": "text", "text": ""}),
            json!({"type": "text_delta", "text": text(reply)}),
            "end_turn",
        ),
    };
    events(json!([
        {"type": "message_start", "message": {
            "id": id, "type": "message", "role": "assistant", "model": "m", "content": [],
            "usage": {"input_tokens": 10, "output_tokens": 1},
        }},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 5}},
        {"type": "message_stop"},
    ]))
}

fn responses(reply: &Reply, id: &str) -> String {
    let item = match reply {
        Reply::Call(name, input) => json!({
            "type": "function_call", "call_id": id, "name": name, "arguments": input.to_string(),
        }),
        _ => json!({
            "type": "message", "role": "assistant", "id": id,
            "content": [{"type": "output_text", "text": text(reply)}],
        }),
    };
    let usage = json!({"input_tokens": 10, "output_tokens": 5, "total_tokens": 15});
    events(json!([
        {"type": "response.created", "response": {"id": id}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": id, "usage": usage}},
    ]))
}

fn gemini(reply: &Reply, _id: &str) -> String {
    let part = match reply {
        Reply::Call(name, input) => json!({"functionCall": {"name": name, "args": input}}),
        _ => json!({"text": text(reply)}),
    };
    events(json!([{
        "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": 10, "candidatesTokenCount": 5, "totalTokenCount": 15},
    }]))
}

fn chat(reply: &Reply, id: &str) -> String {
    let (delta, reason) = match reply {
        Reply::Call(name, input) => {
            let function = json!({"name": name, "arguments": input.to_string()});
            let call = json!({"index": 0, "id": id, "type": "function", "function": function});
            (json!({"role": "assistant", "tool_calls": [call]}), "tool_calls")
        }
        _ => (json!({"role": "assistant", "content": text(reply)}), "stop"),
    };
    let usage = json!({"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15});
    let chunks = json!([
        {"id": id, "choices": [{"index": 0, "delta": delta}]},
        {"id": id, "choices": [{"index": 0, "delta": {}, "finish_reason": reason}], "usage": usage},
    ]);
    events(chunks) + "data: [DONE]\n\n"
}
