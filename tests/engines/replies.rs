//! One reply, in the form of each maker's API. Each costs 10 tokens in and 5 out.

use std::sync::atomic::{AtomicU32, Ordering};

use muster_scripted_model::Turn;
use serde_json::{Value, json};

use crate::model::Reply;

pub const FAILURE: &str = "scripted failure";

pub const ROUTES: &[&str] =
    &["/messages", "/chat/completions", "/responses", ":streamGenerateContent"];

/// The scripted server speaks Messages and chat. The other two APIs show by their name for the prompt.
pub fn turn(reply: &Reply, request: &Value) -> Turn {
    match reply {
        Reply::Error => Turn::raw(400, "application/json", error()),
        _ if request.get("input").is_some() => Turn::events(responses(reply, request, &fresh_id())),
        _ if request.get("contents").is_some() => Turn::events(gemini(reply)),
        Reply::Call(name, input) => Turn::call(name, input.clone()).usage(10, 5),
        Reply::Text(text) => Turn::text(text).usage(10, 5),
    }
}

fn fresh_id() -> String {
    static LAST: AtomicU32 = AtomicU32::new(0);
    format!("id_{}", LAST.fetch_add(1, Ordering::Relaxed))
}

fn error() -> String {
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

/// Codex groups the tools of an MCP server, and a call has to name the group.
fn namespace<'a>(request: &'a Value, name: &str) -> Option<&'a Value> {
    let tools = |of: &'a Value| of["tools"].as_array().into_iter().flatten();
    let group = tools(request).find(|group| tools(group).any(|tool| tool["name"] == name));
    group.map(|group| &group["name"])
}

fn responses(reply: &Reply, request: &Value, id: &str) -> String {
    let item = match reply {
        Reply::Call(name, input) => json!({
            "type": "function_call", "call_id": id, "name": name, "arguments": input.to_string(),
            "namespace": namespace(request, name),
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

fn gemini(reply: &Reply) -> String {
    let part = match reply {
        Reply::Call(name, input) => json!({"functionCall": {"name": name, "args": input}}),
        _ => json!({"text": text(reply)}),
    };
    events(json!([{
        "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": 10, "candidatesTokenCount": 5, "totalTokenCount": 15},
    }]))
}
