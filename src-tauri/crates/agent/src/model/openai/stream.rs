//! Assembling a completion from its chunks.

use std::collections::HashMap;
use std::ops::ControlFlow;

use muster_net::sse::Event;
use serde_json::Value;

use crate::model::draft::{Assembly, Draft, Part, parse_event};
use crate::model::request::Listener;
use crate::model::{ModelError, Progress, StopReason, Usage};

#[derive(Default)]
pub struct Stream {
    text: String,
    refusal: String,
    calls: Vec<Part>,
    /// From the server's index to a place in `calls`.
    places: HashMap<Option<u64>, usize>,
    finish_reason: Option<String>,
    usage: Usage,
    model: Option<String>,
}

impl Assembly for Stream {
    fn take(
        &mut self,
        event: &Event,
        progress: &mut Listener<'_>,
    ) -> Result<ControlFlow<()>, ModelError> {
        match (event.name.as_str(), event.data.trim()) {
            (_, "[DONE]") => return Ok(ControlFlow::Break(())),
            ("message_start", _) => {
                return Err(ModelError::malformed("it starts as Anthropic's messages do"));
            }
            (_, "") | ("ping", _) => {}
            _ => self.add(&parse_event(event)?, "delta", progress)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The finish reason is the proof of an end. Some servers leave `[DONE]` out, and a gateway may
    /// send it after its own source broke off.
    fn finish(self) -> Result<Draft, ModelError> {
        let stop = match self.finish_reason.ok_or_else(ModelError::cut_off)?.as_str() {
            reason if reason == "content_filter" || !self.refusal.is_empty() => {
                StopReason::Refusal { explanation: self.refusal }
            }
            // Several servers say `stop` after calls too.
            "stop" if self.calls.is_empty() => StopReason::EndTurn,
            "stop" | "tool_calls" => StopReason::ToolUse,
            "length" => StopReason::MaxTokens,
            other => StopReason::Unknown(other.to_owned()),
        };
        let mut text = Part::default();
        text.append("type", "text");
        text.append("text", &self.text);
        let parts = [text].into_iter().chain(self.calls).collect();
        Ok(Draft { parts, stop, usage: self.usage, model: self.model })
    }

    fn whole(completion: Value, progress: &mut Listener<'_>) -> Result<Draft, ModelError> {
        let mut stream = Self::default();
        stream.add(&completion, "message", progress)?;
        match stream.finish_reason {
            Some(_) => stream.finish(),
            None => Err(ModelError::malformed("it is not a finished chat completion")),
        }
    }
}

impl Stream {
    /// `field` names where the choice keeps its content.
    fn add(
        &mut self,
        chunk: &Value,
        field: &str,
        progress: &mut Listener<'_>,
    ) -> Result<(), ModelError> {
        if !chunk["error"].is_null() {
            return Err(ModelError::from_event(chunk));
        }
        let (choice, usage) = (&chunk["choices"][0], &chunk["usage"]);
        let delta = &choice[field];
        if let Some(thought) = filled(&delta["reasoning_content"]).or(filled(&delta["reasoning"])) {
            progress(Progress::Thinking(thought));
        }
        let pieces = delta["content"].as_array().into_iter().flatten().map(|piece| &piece["text"]);
        for text in pieces.chain([&delta["content"]]).filter_map(filled) {
            self.text.push_str(text);
            progress(Progress::Text(text));
        }
        self.refusal.extend(filled(&delta["refusal"]));
        for call in delta["tool_calls"].as_array().into_iter().flatten() {
            self.add_to_call(call);
        }
        if let Some(reason) = filled(&choice["finish_reason"]) {
            self.finish_reason = Some(reason.to_owned());
        }
        if self.model.is_none() {
            self.model = filled(&chunk["model"]).map(str::to_owned);
        }
        let set = |count: &mut u64, value: &Value| *count = value.as_u64().unwrap_or(*count);
        set(&mut self.usage.input_tokens, &usage["prompt_tokens"]);
        set(&mut self.usage.cached_tokens, &usage["prompt_tokens_details"]["cached_tokens"]);
        set(&mut self.usage.output_tokens, &usage["completion_tokens"]);
        Ok(())
    }

    fn add_to_call(&mut self, piece: &Value) {
        let (index, function) = (piece["index"].as_u64(), &piece["function"]);
        let (id, name) = (filled(&piece["id"]), filled(&function["name"]));
        // Some servers give every call the same index, or none. A new one then shows by its name
        // coming again: with another id, or after input that is already whole.
        let is_another = |call: &Part| {
            let is_whole = || serde_json::from_str::<Value>(&call.input_json).is_ok();
            let has_more = || function["arguments"] != "";
            name.is_some()
                && !call.text("name").is_empty()
                && match id {
                    Some(id) => id != call.text("id"),
                    None => index.is_none() || is_whole() && has_more(),
                }
        };
        let known = self.places.get(&index).copied();
        let place = known.filter(|&place| !is_another(&self.calls[place])).unwrap_or_else(|| {
            self.places.insert(index, self.calls.len());
            self.calls.push(Part::default());
            self.calls.len() - 1
        });
        let call = &mut self.calls[place];
        for (field, value) in [("type", Some("tool_use")), ("id", id), ("name", name)] {
            if let Some(value) = value {
                call.fields.entry(field).or_insert_with(|| value.into());
            }
        }
        match &function["arguments"] {
            Value::Null => {}
            Value::String(fragment) => call.input_json.push_str(fragment),
            parsed => call.input_json.push_str(&parsed.to_string()),
        }
    }
}

fn filled(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}
