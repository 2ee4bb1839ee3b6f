//! One run. Its id is the request id in the log and the trace id in Langfuse.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use muster_files::lock;
use muster_process::escapes::plain;
use muster_secrets::Keys;
use serde_json::{Value, json};
use tracing::instrument::WithSubscriber;
use tracing::{Dispatch, Instrument, Span, debug, error, info, info_span, warn};
use uuid::Uuid;

use super::Telemetry;
use super::export::Exporter;
use super::observation::{Observation, attribute, truncated};
use crate::events::EventKind;
use crate::model::{Block, ModelError, Reply, Request};

const NAME: &str = "agent-run";
const MOST_TOOL_CHARACTERS: usize = 2048;
const MOST_TEXT_CHARACTERS: usize = 16_384;

/// The run ends when this is dropped.
pub struct Trace {
    id: String,
    span: Span,
    log: Dispatch,
    exporter: Option<Arc<Exporter>>,
    shared_attributes: [Value; 3],
    keys: Keys,
    run_id: String,
    steps: Mutex<Steps>,
}

#[derive(Default)]
struct Steps {
    run: Option<Observation>,
    /// The latest generation, whose reply made the calls that follow.
    generation_id: Option<String>,
    tools: HashMap<String, Observation>,
}

impl Telemetry {
    pub fn trace(&self, session_id: &str, input: &str) -> Trace {
        let (id, user_id) = (Uuid::new_v4().simple().to_string(), self.user_id.as_str());
        let span = || info_span!("run", request_id = id, user_id, session_id);
        let mut run = Observation::begin("span", NAME, None);
        let trace = Trace {
            span: tracing::dispatcher::with_default(&self.log, span),
            id,
            log: self.log.clone(),
            exporter: self.exporter.clone(),
            shared_attributes: [
                attribute("langfuse.trace.name", NAME),
                attribute("user.id", user_id),
                attribute("session.id", session_id),
            ],
            keys: self.keys.clone(),
            run_id: run.id.clone(),
            steps: Mutex::default(),
        };
        trace.describe(&mut run, "input", MOST_TEXT_CHARACTERS, || input.to_owned());
        trace.steps().run = Some(run);
        trace.log(|| info!("run began"));
        trace
    }
}

impl Trace {
    /// Makes a request to the model, and records it. What the client logs carries the run's ids.
    pub async fn generation(
        &self,
        request: &Request<'_>,
        asking: impl Future<Output = Result<Reply, ModelError>>,
    ) -> Result<Reply, ModelError> {
        let model = request.model;
        let mut step = Observation::begin("generation", "model", Some(&self.run_id));
        self.log(|| debug!(model, messages = request.messages.len(), "model asked"));
        let outcome = asking.instrument(self.span.clone()).with_subscriber(self.log.clone()).await;

        step.set("model.name", model);
        // The earlier messages are in the earlier steps.
        let latest = request.messages.last().map_or(&[][..], |message| &message.content);
        self.describe(&mut step, "input", MOST_TEXT_CHARACTERS, || as_text(latest));
        match &outcome {
            Ok(reply) => self.note_reply(&mut step, model, reply),
            Err(error) => step.fail(&self.clean(&error.message, MOST_TOOL_CHARACTERS)),
        }
        self.steps().generation_id = Some(step.id.clone());
        self.export(step);
        outcome
    }

    /// The event's text is redacted already.
    pub fn hear(&self, event: &EventKind) {
        match event {
            EventKind::ToolCall { id, name, input, input_summary, .. } => {
                let mut steps = self.steps();
                let mut step = Observation::begin("tool", name, steps.generation_id.as_deref());
                self.describe(&mut step, "input", MOST_TOOL_CHARACTERS, || input.to_string());
                steps.tools.insert(id.clone(), step);
                self.log(|| debug!(tool = name, input = input_summary, "tool called"));
            }
            EventKind::ToolResult {
                id, name, output, output_summary, is_error, is_denied, ..
            } => {
                let Some(mut step) = self.steps().tools.remove(id) else { return };
                let duration_ms = step.elapsed_ms();
                self.log(|| info!(tool = name, is_error, is_denied, duration_ms, "tool ended"));
                self.describe(&mut step, "output", MOST_TOOL_CHARACTERS, || output.clone());
                if *is_error {
                    step.fail(output_summary);
                }
                self.export(step);
            }
            EventKind::CompactionDone { round, estimated_tokens_after, error, .. } => {
                self.log(|| {
                    info!(round, estimated_tokens_after, cause = error, "compaction ended")
                });
            }
            EventKind::Warning { message } => self.log(|| warn!("{message}")),
            EventKind::Error { message } => {
                self.log(|| error!(cause = message, "run failed"));
                self.steps().run.iter_mut().for_each(|run| run.fail(message));
            }
            _ => {}
        }
    }

    fn note_reply(&self, step: &mut Observation, model: &str, reply: &Reply) {
        let (usage, stop_reason) =
            (reply.usage, self.clean(reply.stop.name(), MOST_TOOL_CHARACTERS));
        self.log(|| {
            info!(
                model,
                stop_reason,
                input_tokens = usage.input_tokens,
                output_tokens = usage.output_tokens,
                duration_ms = step.elapsed_ms(),
                model_request_id = reply.request_id,
                "model replied"
            );
        });
        // Langfuse adds the kinds up, so the cached tokens must not be among the input too.
        let mut details = json!({
            "input": usage.input_tokens.saturating_sub(usage.cached_tokens),
            "output": usage.output_tokens,
        });
        if usage.cached_tokens > 0 {
            details["cache_read_input_tokens"] = usage.cached_tokens.into();
        }
        step.set("usage_details", &details.to_string());
        step.set("metadata.stop_reason", &stop_reason);
        self.describe(step, "output", MOST_TEXT_CHARACTERS, || as_text(&reply.content));
    }

    /// Costs nothing without an exporter.
    fn describe(&self, step: &mut Observation, name: &str, most: usize, text: impl Fn() -> String) {
        if self.exporter.is_some() {
            step.set(name, &self.clean(&text(), most));
        }
    }

    /// Clipping comes last, since half a secret would not be recognised.
    fn clean(&self, text: &str, most_characters: usize) -> String {
        truncated(self.keys.redact(&plain(text)), most_characters)
    }

    fn export(&self, step: Observation) {
        if let Some(exporter) = &self.exporter {
            exporter.send(step.end(&self.id, &self.shared_attributes));
        }
    }

    fn log(&self, write: impl FnOnce()) {
        tracing::dispatcher::with_default(&self.log, || self.span.in_scope(write));
    }

    fn steps(&self) -> MutexGuard<'_, Steps> {
        lock(&self.steps)
    }
}

impl Drop for Trace {
    fn drop(&mut self) {
        let Some(run) = self.steps().run.take() else { return };
        self.log(|| info!(duration_ms = run.elapsed_ms(), "run ended"));
        self.export(run);
    }
}

/// Calls and results are only named, since each has a step of its own.
fn as_text(blocks: &[Block]) -> String {
    let parts = blocks.iter().filter_map(|block| match block {
        Block::Text { text, .. } => Some(text.clone()),
        Block::ToolUse { id, name, .. } => Some(format!("[call {id} to {name}]")),
        Block::ToolResult { tool_use_id, .. } => Some(format!("[result of {tool_use_id}]")),
        Block::Raw(_) => None,
    });
    parts.collect::<Vec<_>>().join("\n")
}
