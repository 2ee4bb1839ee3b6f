//! A turn in the form of Anthropic's Messages API.

use serde_json::{Value, json};

use crate::Turn;
use crate::http::Answer;
use crate::signatures::Chain;
use crate::turn::{Ending, Part, halves};

pub fn error(kind: &str, message: &str) -> Value {
    json!({"type": "error", "error": {"type": kind, "message": message}})
}

pub fn whole(turn: &Turn, request: &Value) -> Value {
    let (input, output) = turn.tokens(request);
    let details = turn.explanation.as_ref().map(|explanation| json!({"explanation": explanation}));
    json!({
        "id": "msg_scripted",
        "type": "message",
        "role": "assistant",
        "model": request["model"],
        "content": blocks(turn, request),
        "stop_reason": turn.stop_reason(),
        "stop_sequence": null,
        "stop_details": details,
        "usage": {
            "input_tokens": input.saturating_sub(turn.cached_tokens),
            "cache_creation_input_tokens": 0,
            "cache_read_input_tokens": turn.cached_tokens,
            "output_tokens": output,
        },
    })
}

pub fn stream(turn: &Turn, request: &Value) -> Answer {
    let mut message = whole(turn, request);
    let blocks = std::mem::replace(&mut message["content"], json!([]));
    let output = std::mem::replace(&mut message["usage"]["output_tokens"], json!(1));
    let (reason, details) = (message["stop_reason"].take(), message["stop_details"].take());
    let mut opening =
        vec![json!({"type": "message_start", "message": message}), json!({"type": "ping"})];
    let mut closing = Vec::new();
    for (index, part) in turn.parts.iter().enumerate() {
        opening.append(&mut closing);
        let (start, deltas) = split(part, blocks[index].clone());
        opening
            .push(json!({"type": "content_block_start", "index": index, "content_block": start}));
        for delta in deltas {
            opening.push(json!({"type": "content_block_delta", "index": index, "delta": delta}));
        }
        closing.push(json!({"type": "content_block_stop", "index": index}));
    }
    match &turn.ending {
        Ending::Whole => {
            let delta =
                json!({"stop_reason": reason, "stop_sequence": null, "stop_details": details});
            let usage = json!({"output_tokens": output});
            closing.push(json!({"type": "message_delta", "delta": delta, "usage": usage}));
            closing.push(json!({"type": "message_stop"}));
        }
        Ending::CutOff | Ending::Disconnected => closing.clear(),
        Ending::Error(kind) => closing = vec![error(kind, &turn.error_text(kind))],
    }
    Answer::stream(opening.iter().map(event).collect(), closing.iter().map(event).collect())
}

fn blocks(turn: &Turn, request: &Value) -> Vec<Value> {
    let mut chain = Chain::after(request);
    let block = |part: &Part| {
        let block = match part {
            Part::Text(pieces) => json!({"type": "text", "text": pieces.concat()}),
            Part::Thinking(thought) => {
                json!({"type": "thinking", "thinking": thought, "signature": chain.sign(thought)})
            }
            Part::RedactedThinking => json!({"type": "redacted_thinking", "data": chain.sign("")}),
            Part::Call { id, name, input } => {
                let input = serde_json::from_str(input).unwrap_or_else(|_| json!(input));
                json!({"type": "tool_use", "id": id, "name": name, "input": input})
            }
            Part::Block(block) => block.clone(),
        };
        chain.add(&json!("assistant"), &block);
        block
    };
    turn.parts.iter().map(block).collect()
}

/// A block as it starts, and the deltas that complete it.
fn split(part: &Part, mut block: Value) -> (Value, Vec<Value>) {
    let deltas = match part {
        Part::Text(pieces) => {
            block["text"] = json!("");
            pieces.iter().map(|text| json!({"type": "text_delta", "text": text})).collect()
        }
        Part::Thinking(thought) => {
            block["thinking"] = json!("");
            let signature = std::mem::replace(&mut block["signature"], json!(""));
            vec![
                json!({"type": "thinking_delta", "thinking": thought}),
                json!({"type": "signature_delta", "signature": signature}),
            ]
        }
        Part::Call { input, .. } => {
            block["input"] = json!({});
            halves(input)
                .map(|half| json!({"type": "input_json_delta", "partial_json": half}))
                .into()
        }
        Part::RedactedThinking | Part::Block(_) => Vec::new(),
    };
    (block, deltas)
}

fn event(data: &Value) -> String {
    format!("event: {}\ndata: {data}\n\n", data["type"].as_str().unwrap_or_default())
}
