//! A reply as the server gave it, and the one place where it is made fit for the history.

use std::collections::HashSet;
use std::ops::ControlFlow;

use muster_net::sse::Event;
use serde_json::{Map, Value};
use uuid::Uuid;

use super::request::Listener;
use super::{Block, Message, ModelError, Reply, StopReason, Usage};

/// How one API's answers become a draft.
pub(super) trait Assembly: Default {
    /// Breaks at the stream's last event.
    fn take(
        &mut self,
        event: &Event,
        progress: &mut Listener<'_>,
    ) -> Result<ControlFlow<()>, ModelError>;

    /// Fails unless the reply reached its end.
    fn finish(self) -> Result<Draft, ModelError>;

    /// From an answer that was not streamed.
    fn whole(answer: Value, progress: &mut Listener<'_>) -> Result<Draft, ModelError>;
}

pub(super) struct Draft {
    pub parts: Vec<Part>,
    pub stop: StopReason,
    pub usage: Usage,
    pub model: Option<String>,
}

/// One block, in Anthropic's shape.
#[derive(Default)]
pub(super) struct Part {
    pub fields: Map<String, Value>,
    /// The fragments of a call's input. If there are any, they stand in for `input`.
    pub input_json: String,
    /// The server never said that it was complete.
    pub is_open: bool,
}

impl Draft {
    pub fn into_reply(self, asked_model: &str, history: &[Message]) -> Result<Reply, ModelError> {
        let is_truncated =
            matches!(self.stop, StopReason::MaxTokens | StopReason::ContextWindowExceeded);
        let earlier = history.iter().flat_map(|message| &message.content);
        let mut ids: HashSet<String> = earlier.filter_map(call_id).map(str::to_owned).collect();
        let (mut content, mut malformed) = (Vec::new(), Vec::new());
        let count = self.parts.len();
        for (index, mut part) in self.parts.into_iter().enumerate() {
            // Some servers close the JSON of a truncated call, so that it parses proves nothing.
            part.is_open |= is_truncated && index + 1 == count;
            match part.text("type") {
                "" => return Err(ModelError::malformed("a block has no type")),
                "tool_result" => return Err(ModelError::malformed("it holds a tool's result")),
                "tool_use" => content.push(part.into_call(&mut ids, &mut malformed)),
                "text" if part.text("text").trim().is_empty() => {}
                "text" => {
                    let text = part.remove_text("text");
                    content.push(Block::Text { text, extra: part.into_extra() });
                }
                // It ended before its signature, and would be rejected in every later request.
                "thinking" if part.is_open && part.text("signature").is_empty() => {}
                _ => content.extend(part.into_raw()),
            }
        }
        let model = self.model.unwrap_or_else(|| asked_model.to_owned());
        Ok(Reply {
            content,
            malformed,
            stop: self.stop,
            usage: self.usage,
            model,
            request_id: None,
        })
    }
}

impl Part {
    pub fn of(block: Value) -> Result<Self, ModelError> {
        match block {
            Value::Object(fields) => Ok(Self { fields, ..Self::default() }),
            _ => Err(ModelError::malformed("a block is not an object")),
        }
    }

    pub fn text(&self, field: &str) -> &str {
        self.fields.get(field).and_then(Value::as_str).unwrap_or_default()
    }

    pub fn append(&mut self, field: &str, more: &str) {
        match self.fields.get_mut(field) {
            Some(Value::String(text)) => text.push_str(more),
            _ => drop(self.fields.insert(field.to_owned(), more.into())),
        }
    }

    fn remove_text(&mut self, field: &str) -> String {
        match self.fields.shift_remove(field) {
            Some(Value::String(text)) => text,
            _ => String::new(),
        }
    }

    fn into_extra(mut self) -> Map<String, Value> {
        self.fields.shift_remove("type");
        self.fields
    }

    /// `None` for a server's own call that was cut short, which it would not take back.
    fn into_raw(mut self) -> Option<Block> {
        if !self.input_json.trim().is_empty() {
            self.fields.insert("input".to_owned(), serde_json::from_str(&self.input_json).ok()?);
        }
        Some(Block::Raw(self.fields.into()))
    }

    fn into_call(mut self, ids: &mut HashSet<String>, faults: &mut Vec<(String, String)>) -> Block {
        let mut id = self.remove_text("id");
        // Local servers leave ids out, or number them from zero in each reply.
        if id.is_empty() || !ids.insert(id.clone()) {
            id = format!("call_{}", Uuid::new_v4().simple());
        }
        let (mut name, mut input) = (self.remove_text("name"), self.remove_input());
        if name.is_empty() {
            (name, input) = ("unnamed".to_owned(), Err("The call names no tool.".to_owned()));
        }
        let input = input.unwrap_or_else(|cause| {
            faults.push((id.clone(), cause));
            Map::new()
        });
        Block::ToolUse { id, name, input: input.into(), extra: self.into_extra() }
    }

    fn remove_input(&mut self) -> Result<Map<String, Value>, String> {
        let given = self.fields.shift_remove("input").filter(|input| !input.is_null());
        if self.is_open {
            return Err("The call's input was cut short.".to_owned());
        }
        let input = match self.input_json.trim() {
            "" => given.unwrap_or_else(|| Map::new().into()),
            json => serde_json::from_str(json)
                .map_err(|error| format!("The call's input is not valid JSON: {error}."))?,
        };
        match input {
            Value::Object(fields) => Ok(fields),
            _ => Err("The call's input is not a JSON object.".to_owned()),
        }
    }
}

fn call_id(block: &Block) -> Option<&str> {
    match block {
        Block::ToolUse { id, .. } => Some(id),
        _ => None,
    }
}

pub(super) fn parse_event(event: &Event) -> Result<Value, ModelError> {
    match serde_json::from_str(&event.data) {
        Ok(object @ Value::Object(_)) => Ok(object),
        Ok(_) => Err(ModelError::malformed("an event is not an object")),
        Err(error) => Err(ModelError::malformed(format!("an event is not JSON ({error})"))),
    }
}
