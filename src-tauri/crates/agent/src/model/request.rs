//! What is asked of a model, and what is heard while it answers.

use std::time::Duration;

use serde_json::{Map, Value};

use super::{Message, ToolDefinition};

/// Current models reject the sampling fields, and the others have their own place in a request.
const NEVER_EXTRA: [&str; 9] = [
    "temperature",
    "top_p",
    "top_k",
    "model",
    "system",
    "tools",
    "messages",
    "max_tokens",
    "stream",
];

#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub model: &'a str,
    pub system: &'a str,
    pub tools: &'a [ToolDefinition],
    pub messages: &'a [Message],
    pub max_tokens: u32,
    /// Further fields of the body in Anthropic's shape, such as `thinking` and `tool_choice`. A null
    /// removes a field that would be sent otherwise.
    pub extra: &'a Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress<'a> {
    Text(&'a str),
    Thinking(&'a str),
    /// `attempt`, counted from 1, has failed. What it streamed is void.
    Retry {
        attempt: u32,
        max_attempts: u32,
        wait: Duration,
        cause: &'a str,
    },
}

pub(super) type Listener<'a> = dyn FnMut(Progress<'_>) + Send + 'a;

impl Request<'_> {
    pub(super) fn extra_fields(&self) -> impl Iterator<Item = (&str, &Value)> {
        let fields = self.extra.iter().map(|(name, value)| (name.as_str(), value));
        // Both APIs reject a choice among no tools.
        fields.filter(|(name, _)| {
            !(NEVER_EXTRA.contains(name) || *name == "tool_choice" && self.tools.is_empty())
        })
    }
}
