//! Edits to STATE.md.

use super::{Draft, Manner, rewrite, unavailable};
use crate::format::is_digits;
use crate::format::state::{State, Value};
use crate::workspace::{Document, STATE_PATH};
use crate::write::{Code, Refusal};

impl Draft<'_> {
    /// STATE, for an operation that is pointless if it cannot be changed.
    pub fn state(&self) -> Result<&Document<State>, Refusal> {
        let Some(state) = self.workspace.state.as_ref().filter(|state| !state.text.looks_binary())
        else {
            return Err(Code::ValidationFailed
                .because(unavailable(self.before, STATE_PATH) + ".")
                .repair("file.missing"));
        };
        match state.problems.first() {
            None => Ok(state),
            Some(problem) => {
                let message = format!(
                    "{STATE_PATH} cannot be parsed (line {}: {}).",
                    problem.line, problem.message
                );
                Err(Code::ValidationFailed.because(message).repair("state.frontmatter"))
            }
        }
    }

    pub fn set_text(&mut self, key: &str, text: &str) -> Result<(), Refusal> {
        self.set(key, Some(Value::Text(text.to_owned())))
    }

    /// `None` removes the field. A STATE that cannot be parsed is left alone, with a note.
    pub fn set(&mut self, key: &str, value: Option<Value>) -> Result<(), Refusal> {
        if let Err(refusal) = self.state() {
            self.note(format!("{} It was left as it is.", refusal.message));
            return Ok(());
        }
        self.workspace.state.as_mut().map_or(Ok(()), |state| set_field(state, key, value))
    }

    /// Records that STATE has seen the log up to `last_event`, and when.
    pub(super) fn stamp(&mut self, last_event: u64) -> Result<(), Refusal> {
        let state = self.workspace.state.as_ref();
        // An old workspace that never kept the count would fail on its next hand-written event.
        let keeps_count = state.is_some_and(|state| {
            state.field("last_event").is_some() || state.integer("schema_version") >= Some(3)
        });
        if keeps_count || self.manner == Manner::Engine {
            self.set(
                "last_event",
                Some(Value::Integer(last_event.try_into().unwrap_or(i64::MAX))),
            )?;
        }
        self.set_text("updated", &self.now())?;
        self.context.agent.as_deref().map_or(Ok(()), |agent| self.set_text("agent", agent))
    }
}

/// Replaces the field in place, or adds it before the closing fence.
pub(crate) fn set_field(
    state: &mut Document<State>,
    key: &str,
    value: Option<Value>,
) -> Result<(), Refusal> {
    let field = state.field(key);
    if field.map(|field| &field.value) == value.as_ref() {
        return Ok(());
    }
    let fence = state.closing_fence.as_ref().map_or(state.text.len(), |fence| fence.span.start);
    let span = field.map_or(fence..fence, |field| field.place.span.clone());
    let own_ending =
        ["\r\n", "\n", "\r"].into_iter().find(|ending| state.text[span.clone()].ends_with(ending));
    let ending = own_ending.unwrap_or_else(|| state.text.usual_line_ending());
    let lines = value.map(|value| render(key, &value).replace('\n', ending)).unwrap_or_default();
    rewrite(state, State::parse, |text| text.splice(span, &lines))
}

fn render(key: &str, value: &Value) -> String {
    let scalar = |value: &Value| match value {
        Value::Text(text) => quoted_if_needed(text),
        other => other.to_string(),
    };
    match value {
        Value::List(items) => format!(
            "{key}:\n{}",
            items.iter().map(|item| format!("  - {}\n", scalar(item))).collect::<String>()
        ),
        value => format!("{key}: {}\n", scalar(value)),
    }
}

/// Quotes whatever would otherwise read back as another type, or trouble a YAML reader.
pub(crate) fn quoted_if_needed(text: &str) -> String {
    let looks_typed =
        is_digits(text.strip_prefix('-').unwrap_or(text)) || ["", "true", "false"].contains(&text);
    if looks_typed || text.contains(|c: char| c.is_whitespace() || "`:,[]{}&*!|>'\"%@".contains(c))
    {
        format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
    } else {
        text.to_owned()
    }
}
