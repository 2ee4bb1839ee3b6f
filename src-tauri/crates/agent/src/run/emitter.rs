//! The one way out to a face: events are numbered, made plain and redacted here.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use muster_files::lock;
use muster_process::escapes::{Plain, plain};
use muster_secrets::Redactor;
use serde_json::Value;

use crate::Face;
use crate::agent::Kit;
use crate::events::{Event, EventKind};
use crate::model::{ModelError, Progress, Reply, Request};
use crate::telemetry::Trace;

const INPUT_SUMMARY_CHARS: usize = 100;
const OUTPUT_SUMMARY_CHARS: usize = 80;
/// The field of a tool's input that says most about a call.
const SUBJECTS: [&str; 9] =
    ["command", "pattern", "path", "url", "message", "phase", "name", "action", "text"];
const MASKED: &str = "Something that looks like a secret was masked in the output.";

pub(crate) struct Emitter<'a> {
    pub face: &'a dyn Face,
    kit: Arc<Kit>,
    /// `None` while history is replayed.
    trace: Option<Trace>,
    streaming: Mutex<Option<Streaming>>,
    has_warned: AtomicBool,
}

/// A text or a thought that is arriving in fragments.
struct Streaming {
    is_thought: bool,
    plain: Plain,
    redactor: Redactor,
}

impl<'a> Emitter<'a> {
    pub fn new(face: &'a dyn Face, kit: &Arc<Kit>) -> Self {
        Self {
            face,
            kit: kit.clone(),
            trace: None,
            streaming: Mutex::default(),
            has_warned: AtomicBool::default(),
        }
    }

    /// For a run, whose events are also logged and traced.
    pub fn traced(face: &'a dyn Face, kit: &Arc<Kit>, session_id: &str, input: &str) -> Self {
        Self { trace: Some(kit.telemetry.trace(session_id, input)), ..Self::new(face, kit) }
    }

    pub async fn generation(
        &self,
        request: &Request<'_>,
        asking: impl Future<Output = Result<Reply, ModelError>>,
    ) -> Result<Reply, ModelError> {
        match &self.trace {
            Some(trace) => trace.generation(request, asking).await,
            None => asking.await,
        }
    }

    /// For an event whose text is already clean.
    pub fn emit(&self, kind: EventKind) {
        if !matches!(kind, EventKind::Heartbeat { .. }) {
            self.end_fragments();
        }
        self.send(kind);
    }

    pub fn progress(&self, progress: Progress<'_>) {
        match progress {
            Progress::Text(text) => self.fragment(false, text),
            Progress::Thinking(text) => self.fragment(true, text),
            Progress::Retry { attempt, max_attempts, wait, cause } => {
                let (wait_ms, message) = (wait.as_millis() as u64, self.clean(cause));
                self.emit(EventKind::Retry { attempt, max_attempts, wait_ms, message });
            }
        }
    }

    /// An end that may turn out to be a secret is held back until more is known.
    fn fragment(&self, is_thought: bool, text: &str) {
        let taken = self.take_streaming();
        let mut stream = match taken {
            Some(stream) if stream.is_thought == is_thought => stream,
            other => {
                other.into_iter().for_each(|other| self.end(other));
                Streaming {
                    is_thought,
                    plain: Plain::default(),
                    redactor: Redactor::new(self.kit.keys.clone()),
                }
            }
        };
        let (mut plain, mut safe) = (String::new(), String::new());
        stream.plain.push(text.as_bytes(), &mut plain);
        stream.redactor.push(&plain, &mut safe);
        stream.redactor.release(&mut safe);
        self.send_text(is_thought, safe);
        *lock(&self.streaming) = Some(stream);
    }

    pub fn end_fragments(&self) {
        self.take_streaming().into_iter().for_each(|stream| self.end(stream));
    }

    pub fn tool_call(&self, call_index: usize, id: &str, name: &str, input: &Value) {
        let input = self.clean_value(input, &|text| self.clean(text));
        let subject = SUBJECTS.iter().find_map(|key| input[key].as_str()).map(str::to_owned);
        let is_empty = input.as_object().is_some_and(|fields| fields.is_empty());
        let subject =
            subject.unwrap_or_else(|| if is_empty { String::new() } else { input.to_string() });
        let (id, name, input_summary) =
            (plain(id), self.clean(name), summary(&subject, INPUT_SUMMARY_CHARS));
        self.emit(EventKind::ToolCall { call_index, id, name, input, input_summary });
    }

    pub fn tool_result(
        &self,
        call_index: usize,
        id: &str,
        name: &str,
        output: &str,
        is_error: bool,
        is_denied: bool,
    ) {
        let (id, name, output) = (plain(id), self.clean(name), self.clean(output));
        let output_summary = summary(&output, OUTPUT_SUMMARY_CHARS);
        self.emit(EventKind::ToolResult {
            call_index,
            id,
            name,
            output,
            output_summary,
            is_error,
            is_denied,
        });
    }

    pub fn warn(&self, message: &str) {
        self.emit(EventKind::Warning { message: self.clean(message) });
    }

    pub fn clean(&self, text: &str) -> String {
        let plain = plain(text);
        let safe = self.kit.keys.redact(&plain);
        if safe != plain {
            self.note_masking();
        }
        safe
    }

    pub fn clean_value(&self, value: &Value, clean: &dyn Fn(&str) -> String) -> Value {
        match value {
            Value::String(text) => clean(text).into(),
            Value::Array(items) => items.iter().map(|item| self.clean_value(item, clean)).collect(),
            Value::Object(fields) => fields
                .iter()
                .map(|(name, field)| (clean(name), self.clean_value(field, clean)))
                .collect(),
            other => other.clone(),
        }
    }

    /// Once in a run.
    pub fn note_masking(&self) {
        if !self.has_warned.swap(true, Ordering::Relaxed) {
            self.emit(EventKind::Warning { message: MASKED.into() });
        }
    }

    fn end(&self, mut stream: Streaming) {
        let (mut plain, mut safe) = (String::new(), String::new());
        stream.plain.finish(&mut plain);
        stream.redactor.push(&plain, &mut safe);
        stream.redactor.finish(&mut safe);
        self.send_text(stream.is_thought, safe);
        if stream.redactor.found() > 0 {
            self.note_masking();
        }
    }

    fn take_streaming(&self) -> Option<Streaming> {
        lock(&self.streaming).take()
    }

    fn send_text(&self, is_thought: bool, text: String) {
        if !text.is_empty() {
            self.send(if is_thought {
                EventKind::Thinking { text }
            } else {
                EventKind::Text { text }
            });
        }
    }

    fn send(&self, kind: EventKind) {
        self.trace.iter().for_each(|trace| trace.hear(&kind));
        let seq = self.kit.last_seq.fetch_add(1, Ordering::Relaxed) + 1;
        self.face.hear(&Event { kind, seq, ts: self.kit.host.now() });
    }
}

/// On one line, and at most `chars` long.
fn summary(text: &str, chars: usize) -> String {
    let words = text.split_whitespace().flat_map(|word| [" ", word]).skip(1);
    let mut line: Vec<char> = words.flat_map(str::chars).take(chars + 1).collect();
    if line.len() > chars {
        line.splice(chars - 1.., ['…']);
    }
    line.into_iter().collect()
}
