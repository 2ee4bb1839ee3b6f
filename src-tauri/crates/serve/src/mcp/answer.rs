//! What a tool gives back. A model reads it, so it is short and holds no secret.

use muster_agent::Keys;
use muster_app::ApiError;
use muster_process::escapes::plain;
use rmcp::model::{CallToolResult, ContentBlock};
use serde::Serialize;
use serde_json::{Value, json};

const MAX_TEXT_BYTES: usize = 40_000;
const MAX_LINE_BYTES: usize = 1000;
const MAX_DIFF_BYTES: usize = 8000;
const DEFAULT_ITEMS: usize = 50;
const MAX_ITEMS: usize = 200;

pub(super) enum Answer {
    Text(String),
    /// `data` is what the command line prints under `--json`.
    Write {
        ok: bool,
        text: String,
        data: Value,
    },
}

pub(super) struct Refusal {
    pub code: Value,
    pub message: String,
}

pub(super) type Outcome = Result<Answer, Refusal>;

impl Refusal {
    pub fn new(code: impl Serialize, message: impl Into<String>) -> Self {
        Self { code: json!(code), message: message.into() }
    }

    pub fn usage(message: impl Into<String>) -> Self {
        Self::new("USAGE", message)
    }
}

impl From<ApiError> for Refusal {
    fn from(error: ApiError) -> Self {
        Self::new(error.code, error.message)
    }
}

/// The name that a code or a kind has in JSON.
pub(super) fn word(value: impl Serialize) -> String {
    json!(value).as_str().unwrap_or_default().to_owned()
}

/// A part of a long list, with a last line that says how to get the next.
pub(super) fn page(lines: Vec<String>, offset: Option<usize>, limit: Option<usize>) -> String {
    let (total, offset) = (lines.len(), offset.unwrap_or(0));
    let limit = limit.unwrap_or(DEFAULT_ITEMS).clamp(1, MAX_ITEMS);
    // Room is left for a heading, and for masks that are longer than what they hide.
    let mut room = MAX_TEXT_BYTES * 3 / 4;
    let fits = |line: &String| {
        room = room.saturating_sub(line.len().min(MAX_LINE_BYTES));
        room > 0
    };
    let mut shown: Vec<_> = lines.into_iter().skip(offset).take(limit).take_while(fits).collect();
    let next = offset.saturating_add(shown.len());
    if next < total {
        shown.push(format!("{} more. Call again with offset {next}.", total - next));
    } else if shown.is_empty() && total > 0 {
        shown.push(format!("There are only {total}."));
    }
    shown.join("\n")
}

pub(super) fn result(outcome: Outcome, keys: &Keys) -> CallToolResult {
    let (ok, text, mut data) = match outcome {
        Ok(Answer::Text(text)) => (true, text, None),
        Ok(Answer::Write { ok, text, data }) => (ok, text, Some(data)),
        Err(Refusal { code, message }) => {
            let text = format!("{}: {message}", word(&code));
            (false, text, Some(json!({"ok": false, "code": code, "message": message})))
        }
    };
    let content = vec![ContentBlock::text(fit(&text, MAX_TEXT_BYTES, keys))];
    let mut result =
        if ok { CallToolResult::success(content) } else { CallToolResult::error(content) };
    data.iter_mut().for_each(|data| fit_all(data, keys));
    result.structured_content = data;
    result
}

fn fit_all(value: &mut Value, keys: &Keys) {
    match value {
        Value::String(text) => *text = fit(text, MAX_DIFF_BYTES, keys),
        Value::Array(items) => {
            items.truncate(DEFAULT_ITEMS);
            items.iter_mut().for_each(|item| fit_all(item, keys));
        }
        Value::Object(fields) => fields.values_mut().for_each(|field| fit_all(field, keys)),
        _ => {}
    }
}

/// Masked before it is cut, since half a key is not recognised.
fn fit(text: &str, most: usize, keys: &Keys) -> String {
    let safe = keys.redact(&plain(text));
    let lines: Vec<_> = safe.split('\n').map(|line| cut(line, MAX_LINE_BYTES)).collect();
    cut(&lines.join("\n"), most)
}

fn cut(text: &str, most: usize) -> String {
    match text.floor_char_boundary(most) {
        end if end == text.len() => text.to_owned(),
        end => format!("{} [{} more bytes are cut]", &text[..end], text.len() - end),
    }
}
