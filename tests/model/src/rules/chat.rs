//! A request to OpenAI's chat completions.

use std::collections::HashSet;

use serde_json::Value;

use super::{Verdict, blocks, has_text, is_name, list, require, schema, unknown_field};

/// Without the sampling fields, which reasoning models reject.
const FIELDS: &str = "model messages max_tokens max_completion_tokens stream stream_options tools \
                      tool_choice parallel_tool_calls stop reasoning_effort response_format user";

pub fn check(body: &Value) -> Verdict {
    require!(body.is_object(), "the request body is not a JSON object");
    if let Some(name) = unknown_field(body, FIELDS) {
        return Err(format!("Unsupported parameter: '{name}'"));
    }
    require!(has_text(&body["model"]), "you must provide a model parameter");
    require!(
        body.get("stream_options").is_none() || body["stream"] == true,
        "stream_options: only allowed when 'stream' is enabled"
    );
    tools(body)?;
    history(list(&body["messages"]))
}

fn tools(body: &Value) -> Verdict {
    let tools = list(&body["tools"]);
    require!(body.get("tools").is_none() || !tools.is_empty(), "tools: empty array");
    let mut names = HashSet::new();
    for (at, tool) in tools.iter().enumerate() {
        let function = &tool["function"];
        require!(tool["type"] == "function", "tools[{at}].type: must be 'function'");
        require!(
            is_name(&function["name"], 64) && names.insert(function["name"].as_str()),
            "tools[{at}].function.name: must be unique and match '^[a-zA-Z0-9_-]+$'"
        );
        schema::check(&function["parameters"])
            .map_err(|why| format!("tools[{at}].function.parameters: {why}"))?;
    }
    let Some(choice) = body.get("tool_choice") else { return Ok(()) };
    let is_word = ["auto", "none", "required"].iter().any(|word| choice == word);
    require!(
        !tools.is_empty() && (is_word || names.contains(&choice["function"]["name"].as_str())),
        "tool_choice: {choice} is not a choice among the tools"
    );
    Ok(())
}

fn history(messages: &[Value]) -> Verdict {
    require!(!messages.is_empty(), "messages: empty array");
    let (mut ids, mut open) = (HashSet::new(), Vec::new());
    for (at, message) in messages.iter().enumerate() {
        let role = message["role"].as_str().unwrap_or_default();
        if role == "tool" {
            let call =
                open.iter().position(|id| *id == &message["tool_call_id"]).ok_or_else(|| {
                    format!(
                        "messages[{at}]: role 'tool' must answer a preceding message's 'tool_calls'"
                    )
                })?;
            open.remove(call);
            require!(!message["content"].is_null(), "messages[{at}].content: expected a string");
            continue;
        }
        answered(&open)?;
        require!(
            ["system", "developer", "user", "assistant"].contains(&role),
            "messages[{at}].role: Invalid value {role:?}"
        );
        for call in list(&message["tool_calls"]) {
            let (id, function) = (&call["id"], &call["function"]);
            require!(
                role == "assistant" && call["type"] == "function" && has_text(&function["name"]),
                "messages[{at}].tool_calls: each must be an assistant's call of a named function"
            );
            require!(
                has_text(id) && ids.insert(id.as_str()),
                "messages[{at}].tool_calls: ids must be unique"
            );
            let json = function["arguments"].as_str().map(serde_json::from_str::<Value>);
            require!(
                matches!(json, Some(Ok(_))),
                "messages[{at}].tool_calls: arguments must be a string of JSON"
            );
            open.push(id);
        }
        let content = blocks(&message["content"]);
        require!(
            !open.is_empty() || content.iter().any(|part| has_text(&part["text"])),
            "messages[{at}].content: must not be empty"
        );
    }
    answered(&open)
}

fn answered(open: &[&Value]) -> Verdict {
    require!(
        open.is_empty(),
        "a message with 'tool_calls' must be followed by a tool message for each: {} has none",
        open[0]
    );
    Ok(())
}
