//! The body of a request. It borrows the history, which is long and is sent with every turn.

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::model::{Message, Request, ToolDefinition};

#[derive(Serialize)]
pub struct Body<'a> {
    model: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    system: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    tools: &'a [ToolDefinition],
    messages: &'a [Message],
    #[serde(flatten)]
    options: Map<String, Value>,
}

impl<'a> Body<'a> {
    pub fn new(request: &Request<'a>, is_streamed: bool) -> Self {
        let mut options = Map::new();
        options.insert("max_tokens".to_owned(), request.max_tokens.into());
        if is_streamed {
            options.insert("stream".to_owned(), true.into());
            // At the top level it marks the end of the prompt, wherever that has grown to.
            options.insert("cache_control".to_owned(), json!({"type": "ephemeral"}));
        }
        options.extend(request.extra_fields().map(|(name, value)| (name.into(), value.clone())));
        options.retain(|_, value| !value.is_null());
        let system = Some(request.system).filter(|system| !system.trim().is_empty());
        let Request { model, tools, messages, .. } = *request;
        Self { model, system, tools, messages, options }
    }

    /// The counting route rejects what does not shape the prompt.
    pub fn for_counting(request: &Request<'a>) -> Self {
        let mut body = Self::new(request, false);
        body.options.retain(|name, _| name == "thinking" || name == "tool_choice");
        body
    }
}
