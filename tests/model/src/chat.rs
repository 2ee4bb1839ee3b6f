//! A turn in the form of OpenAI's chat completions.

use serde_json::{Value, json};

use crate::Turn;
use crate::http::Answer;
use crate::turn::{Ending, Part, halves};

pub fn error(kind: &str, message: &str) -> Value {
    json!({"error": {"message": message, "type": kind, "param": null, "code": null}})
}

pub fn whole(turn: &Turn, request: &Value) -> Value {
    let (mut text, mut thought, mut calls) = (String::new(), String::new(), Vec::new());
    for part in &turn.parts {
        match part {
            Part::Text(pieces) => text.push_str(&pieces.concat()),
            Part::Thinking(more) => thought.push_str(more),
            Part::Call { id, name, input } => {
                let function = json!({"name": name, "arguments": input});
                calls.push(json!({"id": id, "type": "function", "function": function}));
            }
            Part::RedactedThinking | Part::Block(_) => {}
        }
    }
    let mut message = json!({"role": "assistant", "content": text, "refusal": turn.explanation});
    if !thought.is_empty() {
        message["reasoning_content"] = thought.into();
    }
    if !calls.is_empty() {
        message["tool_calls"] = calls.into();
    }
    let choice = json!({"index": 0, "message": message, "finish_reason": finish_reason(turn)});
    let mut completion = envelope("chat.completion", request, json!([choice]));
    completion["usage"] = usage(turn, request);
    completion
}

pub fn stream(turn: &Turn, request: &Value) -> Answer {
    let mut deltas = vec![json!({"role": "assistant", "content": null})];
    let mut index = 0;
    for part in &turn.parts {
        match part {
            Part::Text(pieces) => deltas.extend(pieces.iter().map(|text| json!({"content": text}))),
            Part::Thinking(thought) => deltas.push(json!({"reasoning_content": thought})),
            Part::Call { id, name, input } => {
                let function = json!({"name": name, "arguments": ""});
                let start =
                    json!({"index": index, "id": id, "type": "function", "function": function});
                let rest = halves(input)
                    .map(|half| json!({"index": index, "function": {"arguments": half}}));
                deltas
                    .extend([start].iter().chain(&rest).map(|call| json!({"tool_calls": [call]})));
                index += 1;
            }
            Part::RedactedThinking | Part::Block(_) => {}
        }
    }
    let chunk = |delta: Value, reason: Option<&str>| {
        let choice = json!({"index": 0, "delta": delta, "finish_reason": reason});
        event(envelope("chat.completion.chunk", request, json!([choice])))
    };
    let mut closing = Vec::new();
    match &turn.ending {
        Ending::Whole => {
            closing.push(chunk(json!({"refusal": turn.explanation}), Some(finish_reason(turn))));
            if request["stream_options"]["include_usage"] == true {
                let mut last = envelope("chat.completion.chunk", request, json!([]));
                last["usage"] = usage(turn, request);
                closing.push(event(last));
            }
            closing.push(event("[DONE]"));
        }
        Ending::CutOff | Ending::Disconnected => {}
        Ending::Error(kind) => closing.push(event(error(kind, &turn.error_text(kind)))),
    }
    Answer::stream(deltas.into_iter().map(|delta| chunk(delta, None)).collect(), closing)
}

fn envelope(object: &str, request: &Value, choices: Value) -> Value {
    let model = &request["model"];
    json!({"id": "chatcmpl-1", "object": object, "created": 1, "model": model, "choices": choices})
}

fn finish_reason(turn: &Turn) -> &str {
    match turn.stop_reason() {
        "end_turn" | "stop_sequence" => "stop",
        "tool_use" => "tool_calls",
        "max_tokens" => "length",
        "refusal" => "content_filter",
        other => other,
    }
}

fn usage(turn: &Turn, request: &Value) -> Value {
    let (input, output) = turn.tokens(request);
    json!({
        "prompt_tokens": input,
        "completion_tokens": output,
        "total_tokens": input.saturating_add(output),
        "prompt_tokens_details": {"cached_tokens": turn.cached_tokens},
    })
}

fn event(data: impl std::fmt::Display) -> String {
    format!("data: {data}\n\n")
}
