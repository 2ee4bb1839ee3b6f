//! The order and content of messages in Anthropic's API.

use std::collections::HashSet;

use serde_json::Value;

use super::{Context, Purpose, Verdict, blocks, has_text, is_name, list, require};
use crate::signatures::is_thinking;

/// Consecutive messages of one role are allowed: the real API joins them.
pub fn check(messages: &Value, context: &Context) -> Verdict {
    let messages = list(messages);
    require!(!messages.is_empty(), "messages: at least one message is required");
    require!(messages[0]["role"] == "user", "messages.0: the first message must use the user role");
    let (mut ids, mut open) = (HashSet::new(), Vec::new());
    for (at, message) in messages.iter().enumerate() {
        let role = &message["role"];
        require!(
            role == "user" || role == "assistant" || role == "system" && context.is_beta,
            "messages.{at}.role: Unexpected role {role}"
        );
        let content = blocks(&message["content"]);
        require!(!content.is_empty(), "messages.{at}: all messages must have non-empty content");
        let mut calls = Vec::new();
        for (place, block) in content.iter().enumerate() {
            let path = format!("messages.{at}.content.{place}");
            check_block(block, role == "user").map_err(|fault| format!("{path}: {fault}"))?;
            if block["type"] == "tool_result" {
                let id = &block["tool_use_id"];
                let Some(call) = open.iter().position(|open| open == id) else {
                    return Err(format!(
                        "{path}: unexpected `tool_use_id` found in `tool_result` blocks: {id}. Each \
                         must answer, once, a `tool_use` block in the previous message"
                    ));
                };
                open.remove(call);
                continue;
            }
            answered(&open, at)?;
            if block["type"] == "tool_use" {
                let is_new = ids.insert(block["id"].to_string());
                require!(is_new, "{path}: `tool_use` ids must be unique");
                calls.push(block["id"].clone());
            }
        }
        answered(&open, at)?;
        open = calls;
    }
    answered(&open, messages.len())?;
    let may_continue = context.is_paused || context.purpose == Purpose::Count;
    require!(
        may_continue || messages[messages.len() - 1]["role"] != "assistant",
        "messages: the conversation must end with a user message"
    );
    Ok(())
}

fn answered(open: &[Value], next: usize) -> Verdict {
    require!(
        open.is_empty(),
        "messages.{}: `tool_use` ids were found without `tool_result` blocks immediately after: {}",
        next - 1,
        Value::from(open)
    );
    Ok(())
}

/// A kind that is not known here passes, since a script may have sent it.
fn check_block(block: &Value, is_users: bool) -> Verdict {
    require!(!(is_users && is_thinking(block)), "thinking may only be in assistant messages");
    match block["type"].as_str().ok_or("type: Field required")? {
        "text" => {
            require!(has_text(&block["text"]), "text content blocks must be non-empty");
        }
        "tool_use" => {
            require!(!is_users, "`tool_use` blocks may only be in assistant messages");
            require!(is_name(&block["id"], 256), "id: should match pattern '^[a-zA-Z0-9_-]+$'");
            require!(has_text(&block["name"]), "name: String should have at least 1 character");
            require!(block["input"].is_object(), "input: Input should be a valid dictionary");
        }
        "tool_result" => {
            require!(is_users, "`tool_result` blocks may only be in user messages");
            let is_empty = block["content"] == "" || blocks(&block["content"]).is_empty();
            require!(
                !(is_empty && block["is_error"] == true),
                "content cannot be empty if `is_error` is true"
            );
        }
        _ => {}
    }
    Ok(())
}
