//! What the real APIs reject. Each fault is worded as they word it, with the path of the field first.

mod chat;
mod history;
mod messages;
mod schema;

use std::borrow::Cow;

use serde_json::{Value, json};

pub use chat::check as chat;
pub use messages::{Context, Purpose, check as messages};

pub const VERSION: &str = "2026-10-21";
pub const OLD_VERSION: &str = "2023-06-01";

type Verdict = Result<(), String>;

/// Fails with the message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($message)+));
        }
    };
}
use require;

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Content may be a plain string, which stands for one text block.
pub fn blocks(content: &Value) -> Cow<'_, [Value]> {
    match content {
        Value::String(text) => vec![json!({"type": "text", "text": text})].into(),
        _ => list(content).into(),
    }
}

pub fn is_name(value: &Value, longest: usize) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-';
    value
        .as_str()
        .is_some_and(|name| (1..=longest).contains(&name.len()) && name.bytes().all(is_allowed))
}

fn has_text(value: &Value) -> bool {
    value.as_str().is_some_and(|text| !text.trim().is_empty())
}

/// `known` is a list of names with spaces between them.
fn unknown_field<'a>(object: &'a Value, known: &str) -> Option<&'a String> {
    object.as_object()?.keys().find(|name| !known.split_whitespace().any(|known| known == *name))
}
