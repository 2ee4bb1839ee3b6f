//! One JSON object in, and at most one out.

use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::context_tokens;
use crate::hooks::{ContextSize, Delivery, Moment};

pub(super) const EDITING_TOOLS: [&str; 4] = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
/// The usual windows, for a session that has not named its own yet.
const WINDOWS: [u64; 2] = [200_000, 1_000_000];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub name: String,
    /// `None` for an event that no nudge goes with.
    pub moment: Option<Moment>,
    pub session_id: String,
    pub folder: Option<PathBuf>,
    pub transcript: Option<PathBuf>,
    pub window: Option<u64>,
    pub is_subagent: bool,
}

/// Any field may be missing or change its type. The large ones are skipped without being kept.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Input {
    hook_event_name: Value,
    session_id: Value,
    cwd: Value,
    transcript_path: Value,
    tool_name: Value,
    context_window: Value,
    agent_id: Value,
}

impl Event {
    /// Returns at the end of the object, whether or not the input is closed.
    pub fn read(input: impl Read) -> Result<Self, String> {
        let mut input = BufReader::with_capacity(64 * 1024, input);
        if input.fill_buf().is_ok_and(|start| start.starts_with(b"\xEF\xBB\xBF")) {
            input.consume(3);
        }
        let input = Input::deserialize(&mut serde_json::Deserializer::from_reader(input))
            .map_err(|error| format!("the input is not a hook event: {error}"))?;
        let name = input.hook_event_name.as_str().ok_or("the input has no hook_event_name")?;
        let is_edit = EDITING_TOOLS.iter().any(|tool| input.tool_name == *tool);
        Ok(Self {
            name: name.to_owned(),
            moment: match name {
                "SessionStart" => Some(Moment::Start),
                "UserPromptSubmit" => Some(Moment::Prompt),
                "PostToolUse" => Some(Moment::AfterTools { edits: is_edit.into() }),
                _ => None,
            },
            session_id: input.session_id.as_str().unwrap_or_default().to_owned(),
            folder: input.cwd.as_str().map(PathBuf::from),
            transcript: input.transcript_path.as_str().map(PathBuf::from),
            window: input.context_window["context_window_size"].as_u64().filter(|size| *size > 0),
            is_subagent: input.agent_id.as_str().is_some_and(|id| !id.is_empty()),
        })
    }

    /// `window` is the last that the session has named.
    pub fn context_size(&self, window: Option<u64>) -> Option<ContextSize> {
        let tokens = context_tokens(self.transcript.as_ref()?)?;
        let usual = WINDOWS.into_iter().find(|window| tokens <= *window);
        Some(ContextSize { tokens, window: window.or(usual).unwrap_or(tokens) })
    }
}

/// What to print. Plain text would be lost after a tool call.
pub fn answer(event: &Event, Delivery { text, problems }: &Delivery) -> Option<String> {
    let mut answer = serde_json::Map::new();
    if !text.is_empty() {
        let output = json!({"hookEventName": event.name, "additionalContext": text});
        answer.insert("hookSpecificOutput".into(), output);
    }
    if !problems.is_empty() {
        answer.insert("systemMessage".into(), format!("Muster: {}", problems.join("\n")).into());
    }
    (!answer.is_empty()).then(|| Value::Object(answer).to_string())
}

/// Turns a panic, a dead mount or an input that never comes into an error. `work` may still be
/// running afterwards, so this is for a process that is about to exit.
pub fn unfailing<T: Send + 'static>(
    patience: Duration,
    work: impl FnOnce() -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || drop(sender.send(work()))).map_err(|it| it.to_string())?;
    receiver.recv_timeout(patience).unwrap_or_else(|error| match error {
        RecvTimeoutError::Timeout => Err(format!("gave up after {patience:?}")),
        RecvTimeoutError::Disconnected => Err("stopped on an internal error".into()),
    })
}
