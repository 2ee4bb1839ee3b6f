//! Reading the fields of an engine's JSON, any of which may be missing or of another type.

use serde_json::Value;

const LONGEST_SUMMARY: usize = 300;

/// The keys under which the engines' tools name their command or subject, the most telling first.
const SUBJECT_KEYS: &str = "command commands cmd CommandLine file_path filePath notebook_path \
                            TargetFile AbsolutePath pattern query url path dir_path description";

/// Empty unless it is a string.
pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Empty unless it is an array.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The sum of those of `keys` that hold a count.
pub(super) fn total(object: &Value, keys: &[&str]) -> Option<u64> {
    keys.iter().filter_map(|key| object[key].as_u64()).reduce(u64::saturating_add)
}

pub(super) fn add(so_far: Option<u64>, more: Option<u64>) -> Option<u64> {
    so_far.into_iter().chain(more).reduce(u64::saturating_add)
}

/// Engines print 0 for a model whose price they do not know.
pub(super) fn cost(value: &Value) -> Option<f64> {
    value.as_f64().filter(|&cost| cost > 0.0)
}

/// The text of a tool's result: a string, content blocks, or else the JSON itself.
pub(super) fn content(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(blocks) => blocks.iter().map(content).collect::<Vec<_>>().join("\n"),
        _ => match (&value["text"], text(&value["type"])) {
            (Value::String(text), _) => text.clone(),
            (_, kind @ ("image" | "audio" | "document")) => format!("[{kind}]"),
            _ => value.to_string(),
        },
    }
}

/// The innermost message of an error, which engines wrap in objects and in JSON within strings.
pub(super) fn cause(error: &Value) -> String {
    match error {
        Value::Null => String::new(),
        Value::String(message) => match serde_json::from_str(message) {
            Ok(inner @ Value::Object(_)) => cause(&inner),
            _ => message.trim().to_owned(),
        },
        _ => (["error", "data", "message", "details", "name"].iter())
            .map(|key| &error[key])
            .find(|inner| inner.is_string() || inner.is_object())
            .map_or_else(|| error.to_string(), cause),
    }
}

/// The command or path that a tool's input is about.
pub(super) fn subject(input: &Value) -> Option<String> {
    let mut values = SUBJECT_KEYS.split_whitespace().map(|key| (key, &input[key]));
    values.find_map(|(key, value)| match value {
        Value::String(text) if !text.is_empty() => Some(text.clone()),
        Value::Array(words) if words.first().is_some_and(Value::is_string) => {
            let separator = if key == "commands" { "; " } else { " " };
            Some(words.iter().map(text).collect::<Vec<_>>().join(separator))
        }
        _ => None,
    })
}

/// All of a tool's input, unless `summary` already says it all.
pub(super) fn beyond(summary: &str, input: &Value) -> String {
    match input {
        Value::Null => String::new(),
        Value::Object(fields) if fields.is_empty() => String::new(),
        Value::Object(fields) if fields.len() == 1 && subject(input).is_some() => {
            subject(input).filter(|subject| subject != summary).unwrap_or_default()
        }
        _ => format!("{input:#}"),
    }
}

/// Cut between words, because half of a secret would not be recognised and redacted.
pub(super) fn one_line(text: &str) -> String {
    let text = text.trim();
    let mut line = text.lines().next().unwrap_or_default();
    if line.len() > LONGEST_SUMMARY {
        let start = &line[..line.floor_char_boundary(LONGEST_SUMMARY)];
        line = start.rsplit_once(char::is_whitespace).map_or("", |(words, _)| words);
    }
    if line.len() == text.len() { line.into() } else { format!("{line} …") }
}
