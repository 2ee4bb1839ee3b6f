//! The body of a request.

use serde_json::{Map, Value, json};

use crate::model::{Block, Message, Request, Role, ToolDefinition};

pub const NEW_CAP_NAME: &str = "max_completion_tokens";

pub fn body(request: &Request<'_>, is_streamed: bool, has_new_name: bool) -> Map<String, Value> {
    let mut messages = Vec::new();
    if !request.system.trim().is_empty() {
        messages.push(json!({"role": "system", "content": request.system}));
    }
    for message in request.messages {
        translate(message, &mut messages);
    }
    let mut body = Map::new();
    let mut set = |name: &str, value: Value| drop(body.insert(name.to_owned(), value));
    set("model", request.model.into());
    set("messages", messages.into());
    set(if has_new_name { NEW_CAP_NAME } else { "max_tokens" }, request.max_tokens.into());
    if !request.tools.is_empty() {
        set("tools", request.tools.iter().map(function).collect());
    }
    if is_streamed {
        set("stream", true.into());
        set("stream_options", json!({"include_usage": true}));
    }
    for (name, value) in request.extra_fields() {
        match name {
            "thinking" | "cache_control" => {}
            "stop_sequences" => set("stop", value.clone()),
            "output_config" => set("reasoning_effort", value["effort"].clone()),
            "tool_choice" => set(name, tool_choice(value)),
            _ => set(name, value.clone()),
        }
    }
    body.retain(|_, value| !value.is_null());
    body
}

/// Thinking and unknown blocks have no counterpart here, and are left out.
fn translate(message: &Message, out: &mut Vec<Value>) {
    let mut calls = Vec::new();
    for block in &message.content {
        match block {
            Block::ToolUse { id, name, input, .. } => {
                let function = json!({"name": name, "arguments": input.to_string()});
                calls.push(json!({"id": id, "type": "function", "function": function}));
            }
            Block::ToolResult { tool_use_id, content, is_error } => {
                // There is no flag for a failure, so the text must tell.
                let content = format!("{}{content}", if *is_error { "Error: " } else { "" });
                out.push(json!({"role": "tool", "tool_call_id": tool_use_id, "content": content}));
            }
            Block::Text { .. } | Block::Raw(_) => {}
        }
    }
    let text = message.text();
    if !calls.is_empty() {
        let text = Some(text).filter(|text| !text.is_empty());
        out.push(json!({"role": "assistant", "content": text, "tool_calls": calls}));
    } else if !text.is_empty() {
        say(message.role, text, out);
    }
}

/// Joins a role's consecutive messages, because many chat templates insist that roles alternate.
fn say(role: Role, text: String, out: &mut Vec<Value>) {
    let role = json!(role);
    let last = out.last_mut().filter(|last| last["role"] == role);
    match last.map(|last| &mut last["content"]) {
        Some(Value::String(earlier)) => earlier.extend(["\n\n", &text]),
        _ => out.push(json!({"role": role, "content": text})),
    }
}

fn function(tool: &ToolDefinition) -> Value {
    let ToolDefinition { name, description, input_schema } = tool;
    let function = json!({"name": name, "description": description, "parameters": input_schema});
    json!({"type": "function", "function": function})
}

fn tool_choice(choice: &Value) -> Value {
    match choice["type"].as_str() {
        Some("any") => "required".into(),
        Some(word @ ("auto" | "none")) => word.into(),
        Some("tool") => json!({"type": "function", "function": {"name": choice["name"]}}),
        _ => choice.clone(),
    }
}
