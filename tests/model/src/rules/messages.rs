//! The fields of a request to Anthropic's Messages API.

use std::collections::HashSet;

use serde_json::Value;

use super::{Verdict, blocks, has_text, history, is_name, list, require, schema, unknown_field};

const PROMPT_FIELDS: &str = "model messages system tools tool_choice thinking output_config \
                             cache_control";
const REPLY_FIELDS: &str = "max_tokens stream stop_sequences metadata service_tier";
const SAMPLING_FIELDS: &str = "temperature top_p top_k";
const TOOL_FIELDS: &str = "type name description input_schema cache_control strict";

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Reply,
    Count,
    Batch,
}

pub struct Context {
    pub purpose: Purpose,
    /// It still has the sampling fields.
    pub is_old_version: bool,
    /// A beta brings fields that are not known here.
    pub is_beta: bool,
    pub is_paused: bool,
}

pub fn check(body: &Value, context: &Context) -> Verdict {
    require!(body.is_object(), "the request body is not a JSON object");
    let is_count = context.purpose == Purpose::Count;
    let reply = if is_count { "" } else { REPLY_FIELDS };
    let sampling = if context.is_old_version { SAMPLING_FIELDS } else { "" };
    if let Some(name) = unknown_field(body, &format!("{PROMPT_FIELDS} {reply} {sampling}")) {
        require!(context.is_beta, "{name}: Extra inputs are not permitted");
    }
    require!(has_text(&body["model"]), "model: Field required");
    require!(is_count || body["max_tokens"].as_u64() >= Some(1), "max_tokens: must be at least 1");
    require!(
        context.purpose != Purpose::Batch || body["stream"] != true,
        "stream: streaming is not supported in a batch"
    );
    for block in blocks(&body["system"]).iter() {
        require!(has_text(&block["text"]), "system: text content blocks must be non-empty");
    }
    tools(body, context)?;
    thinking(body)?;
    history::check(&body["messages"], context)?;
    let content = list(&body["messages"]).iter().flat_map(|message| list(&message["content"]));
    let all = content.chain(list(&body["system"])).chain(list(&body["tools"])).chain([body]);
    let markers = all.filter(|item| item["cache_control"].is_object()).count();
    require!(markers <= 4, "A maximum of 4 blocks with cache_control may be provided");
    Ok(())
}

fn tools(body: &Value, context: &Context) -> Verdict {
    let mut names = HashSet::new();
    for (at, tool) in list(&body["tools"]).iter().enumerate() {
        let pattern = "^[a-zA-Z0-9_-]{1,128}$";
        require!(is_name(&tool["name"], 128), "tools.{at}.name: should match pattern '{pattern}'");
        require!(names.insert(tool["name"].as_str()), "tools: Tool names must be unique");
        if tool.get("type").is_some_and(|kind| kind != "custom") {
            require!(context.is_beta, "tools.{at}.type: {} is no known tool type", tool["type"]);
            continue;
        }
        if let Some(name) = unknown_field(tool, TOOL_FIELDS) {
            require!(context.is_beta, "tools.{at}.{name}: Extra inputs are not permitted");
        }
        schema::check(&tool["input_schema"])
            .map_err(|why| format!("tools.{at}.input_schema: {why}"))?;
    }
    let Some(choice) = body.get("tool_choice") else { return Ok(()) };
    require!(!names.is_empty(), "tool_choice: may only be specified while providing tools");
    match choice["type"].as_str() {
        Some("auto" | "any" | "none") => Ok(()),
        Some("tool") if names.contains(&choice["name"].as_str()) => Ok(()),
        _ => Err(format!("tool_choice: {choice} is not a choice among the tools")),
    }
}

fn thinking(body: &Value) -> Verdict {
    let Some(thinking) = body.get("thinking") else { return Ok(()) };
    let below = body["max_tokens"].as_u64().unwrap_or(u64::MAX);
    match (thinking["type"].as_str(), thinking["budget_tokens"].as_u64()) {
        (Some("adaptive" | "between_tools" | "disabled"), _) => Ok(()),
        (Some("enabled"), Some(budget)) if (1024..below).contains(&budget) => Ok(()),
        (Some("enabled"), _) => {
            Err("thinking.budget_tokens: must be at least 1024, and less than max_tokens"
                .to_owned())
        }
        _ => Err(format!("thinking.type: {} is not a kind of thinking", thinking["type"])),
    }
}
