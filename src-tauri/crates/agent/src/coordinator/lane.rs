//! A worker's face: it labels what the worker does, and passes it on.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use muster_files::lock;

use super::Label;
use crate::events::{Event, EventKind};
use crate::run::Emitter;
use crate::{BoxFuture, Decision, Face, Question, Totals};

/// The tokens of one run, whoever used them.
pub(super) struct Spending {
    before: Totals,
    input: AtomicU64,
    output: AtomicU64,
}

impl Spending {
    pub fn after(before: Totals) -> Self {
        Self { before, input: AtomicU64::default(), output: AtomicU64::default() }
    }

    pub fn output_tokens(&self) -> u64 {
        self.output.load(Relaxed)
    }

    pub fn add(&self, input_tokens: u64, output_tokens: u64, emitter: &Emitter<'_>) {
        let total = |sum: &AtomicU64, more| sum.fetch_add(more, Relaxed) + more;
        emitter.emit(EventKind::Usage {
            input_tokens,
            output_tokens,
            total_input_tokens: self.before.input_tokens + total(&self.input, input_tokens),
            total_output_tokens: self.before.output_tokens + total(&self.output, output_tokens),
        });
    }
}

pub(super) struct Lane<'a> {
    label: &'a Label,
    spending: &'a Spending,
    /// The coordinator's.
    emitter: &'a Emitter<'a>,
    /// Fragments from several workers would interleave, so each message goes on whole.
    unfinished: Mutex<Vec<EventKind>>,
}

impl<'a> Lane<'a> {
    pub fn new(label: &'a Label, spending: &'a Spending, emitter: &'a Emitter<'a>) -> Self {
        Self { label, spending, emitter, unfinished: Mutex::default() }
    }

    pub fn end_messages(&self) {
        let messages = std::mem::take(&mut *self.unfinished());
        messages.into_iter().for_each(|message| self.pass_on(message));
    }

    fn pass_on(&self, mut event: EventKind) {
        if let EventKind::ToolCall { id, .. } | EventKind::ToolResult { id, .. } = &mut event {
            *id = self.call_id(id);
        }
        let Label { worker, id, .. } = self.label.clone();
        self.emitter.emit(EventKind::WorkerEvent { worker, id, event: event.into() });
    }

    /// Some servers number the calls of every conversation from the same start.
    fn call_id(&self, own: &str) -> String {
        format!("{}:{own}", self.label.id)
    }

    fn unfinished(&self) -> MutexGuard<'_, Vec<EventKind>> {
        lock(&self.unfinished)
    }
}

impl Face for Lane<'_> {
    fn hear(&self, Event { kind, .. }: &Event) {
        match kind {
            EventKind::Text { text: more } | EventKind::Thinking { text: more } => {
                let mut unfinished = self.unfinished();
                match (unfinished.last_mut(), kind) {
                    (Some(EventKind::Text { text }), EventKind::Text { .. })
                    | (Some(EventKind::Thinking { text }), EventKind::Thinking { .. }) => {
                        *text += more;
                    }
                    _ => unfinished.push(kind.clone()),
                }
            }
            EventKind::Retry { .. } => {
                self.unfinished().clear();
                self.pass_on(kind.clone());
            }
            EventKind::Usage { input_tokens, output_tokens, .. } => {
                self.end_messages();
                self.spending.add(*input_tokens, *output_tokens, self.emitter);
            }
            _ => {
                self.end_messages();
                self.pass_on(kind.clone());
            }
        }
    }

    fn ask(&self, mut question: Question) -> Option<BoxFuture<'static, Decision>> {
        question.calls.iter_mut().for_each(|call| call.id = self.call_id(&call.id));
        self.emitter.face.ask(Question { worker: Some(self.label.clone()), ..question })
    }
}
