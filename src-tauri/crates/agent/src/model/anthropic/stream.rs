//! Assembling a message from its events.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use muster_net::sse::Event;
use serde_json::Value;

use crate::model::draft::{Assembly, Draft, Part, parse_event};
use crate::model::request::Listener;
use crate::model::{ModelError, Progress, StopReason, Usage};

/// The prompt's three parts, and then the reply.
const COUNTERS: [&str; 4] =
    ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens", "output_tokens"];

#[derive(Default)]
pub struct Stream {
    /// By index, since the deltas of several blocks may interleave.
    parts: BTreeMap<u64, Part>,
    counts: [u64; 4],
    model: Option<String>,
    stop: Option<StopReason>,
    has_ended: bool,
}

impl Assembly for Stream {
    fn take(
        &mut self,
        event: &Event,
        progress: &mut Listener<'_>,
    ) -> Result<ControlFlow<()>, ModelError> {
        // An event that we do not know need not even be JSON.
        let ours = ["message", "content_block", "error"];
        if !event.name.is_empty() && !ours.iter().any(|start| event.name.starts_with(start)) {
            return Ok(ControlFlow::Continue(()));
        }
        if event.data == "[DONE]" {
            return Err(ModelError::malformed("it ends as OpenAI's chat does, not as a message"));
        }
        let mut data = parse_event(event)?;
        let kind = data["type"].take();
        match kind.as_str().unwrap_or(&event.name) {
            "message_start" if !self.parts.is_empty() => return Err(ModelError::cut_off()),
            "message_start" => self.note(&data["message"], &data["message"]["usage"]),
            "content_block_start" => {
                let part = Part { is_open: true, ..Part::of(data["content_block"].take())? };
                self.start(index(&data)?, part, progress)?;
            }
            "content_block_delta" => extend(self.part(&data)?, &data["delta"], progress)?,
            "content_block_stop" => self.part(&data)?.is_open = false,
            "message_delta" => self.note(&data["delta"], &data["usage"]),
            "message_stop" => {
                self.has_ended = true;
                return Ok(ControlFlow::Break(()));
            }
            _ if data["error"].is_object() || data["error"].is_string() => {
                return Err(ModelError::from_event(&data));
            }
            "error" => return Err(ModelError::from_event(&data)),
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn finish(self) -> Result<Draft, ModelError> {
        if !self.has_ended {
            return Err(ModelError::cut_off());
        }
        let stop = self.stop.ok_or_else(|| ModelError::malformed("it has no stop reason"))?;
        let [fresh, written, cached_tokens, output_tokens] = self.counts;
        let input_tokens = fresh.saturating_add(written).saturating_add(cached_tokens);
        let usage = Usage { input_tokens, cached_tokens, output_tokens };
        Ok(Draft { parts: self.parts.into_values().collect(), stop, usage, model: self.model })
    }

    fn whole(mut message: Value, progress: &mut Listener<'_>) -> Result<Draft, ModelError> {
        if !message["error"].is_null() {
            return Err(ModelError::from_event(&message));
        }
        let Some(Value::Array(blocks)) = message.get_mut("content").map(Value::take) else {
            return Err(ModelError::malformed("it is not a message"));
        };
        let mut stream = Self { has_ended: true, ..Self::default() };
        stream.note(&message, &message["usage"]);
        for (index, block) in (0..).zip(blocks) {
            stream.start(index, Part::of(block)?, progress)?;
        }
        stream.finish()
    }
}

impl Stream {
    fn start(
        &mut self,
        index: u64,
        part: Part,
        progress: &mut Listener<'_>,
    ) -> Result<(), ModelError> {
        match part.text("type") {
            "text" if !part.text("text").is_empty() => progress(Progress::Text(part.text("text"))),
            "thinking" if !part.text("thinking").is_empty() => {
                progress(Progress::Thinking(part.text("thinking")));
            }
            _ => {}
        }
        match self.parts.insert(index, part) {
            Some(_) => Err(ModelError::malformed(format!("block {index} starts twice"))),
            None => Ok(()),
        }
    }

    fn part(&mut self, event: &Value) -> Result<&mut Part, ModelError> {
        let index = index(event)?;
        let part = self.parts.get_mut(&index);
        part.ok_or_else(|| ModelError::malformed(format!("block {index} never started")))
    }

    /// Counters are totals so far: a later one replaces an earlier one.
    fn note(&mut self, message: &Value, usage: &Value) {
        for (count, name) in self.counts.iter_mut().zip(COUNTERS) {
            *count = usage[name].as_u64().unwrap_or(*count);
        }
        if let Some(model) = message["model"].as_str() {
            self.model = Some(model.to_owned());
        }
        if let Some(reason) = message["stop_reason"].as_str() {
            self.stop = Some(stop_reason(reason, &message["stop_details"]));
        }
    }
}

fn index(event: &Value) -> Result<u64, ModelError> {
    event["index"].as_u64().ok_or_else(|| ModelError::malformed("a block has no index"))
}

fn extend(part: &mut Part, delta: &Value, progress: &mut Listener<'_>) -> Result<(), ModelError> {
    let text = |field: &str| {
        delta[field]
            .as_str()
            .ok_or_else(|| ModelError::malformed(format!("a delta has no {field}")))
    };
    match delta["type"].as_str().unwrap_or_default() {
        "text_delta" => {
            part.append("text", text("text")?);
            progress(Progress::Text(text("text")?));
        }
        "thinking_delta" => {
            part.append("thinking", text("thinking")?);
            progress(Progress::Thinking(text("thinking")?));
        }
        "input_json_delta" => part.input_json.push_str(text("partial_json")?),
        "signature_delta" => {
            drop(part.fields.insert("signature".into(), text("signature")?.into()))
        }
        "citations_delta" => match part.fields.entry("citations").or_insert(Value::Null) {
            Value::Array(citations) => citations.push(delta["citation"].clone()),
            none => *none = vec![delta["citation"].clone()].into(),
        },
        _ => {}
    }
    Ok(())
}

fn stop_reason(reason: &str, details: &Value) -> StopReason {
    match reason {
        "end_turn" => StopReason::EndTurn,
        "stop_sequence" => StopReason::StopSequence,
        "tool_use" => StopReason::ToolUse,
        "max_tokens" => StopReason::MaxTokens,
        "pause_turn" => StopReason::PauseTurn,
        "refusal" => {
            let explanation = details["explanation"].as_str().unwrap_or_default().to_owned();
            StopReason::Refusal { explanation }
        }
        "model_context_window_exceeded" => StopReason::ContextWindowExceeded,
        "schema_enforcement_failed" => StopReason::SchemaEnforcementFailed,
        other => StopReason::Unknown(other.to_owned()),
    }
}
