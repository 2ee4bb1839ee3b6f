//! Keeping a conversation within the model's context.

use std::time::Instant;

use serde_json::Map;

use super::emitter::Emitter;
use crate::conversation::compaction::{self, INPUT_CHARS, INSTRUCTION, KEPT_MESSAGES};
use crate::events::EventKind;
use crate::model::{ErrorKind, Message, Progress, Request, StopReason};
use crate::{Agent, Cancel, Face, Failure, FailureKind};

const MAX_ROUNDS: u32 = 3;
const SUMMARY_TOKENS: u32 = 4096;
/// Below this, hardly any model's window is near, and asking for it would only delay the reply.
const ASK_FOR_WINDOW_AT: u64 = 12_000;
/// A server with a small window may refuse even the usual number of kept messages.
const KEPT_AT_LEAST: usize = 2;
const LEAST_INPUT_CHARS: usize = 4000;

impl Agent {
    /// Summarises all but the last few messages.
    pub async fn compact(&mut self, cancel: &Cancel, face: &dyn Face) -> Result<(), Failure> {
        let cut = compaction::cut(self.conversation.messages(), KEPT_MESSAGES, 0);
        let cut = cut
            .ok_or_else(|| FailureKind::Usage.because("There is not enough history to compact."))?;
        let emitter = Emitter::traced(face, &self.kit, &self.session.id, "/compact");
        self.compact_at(cut, 1, cancel, &emitter).await
    }

    /// Before each request.
    pub(super) async fn make_room(
        &mut self,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<(), Failure> {
        if self.model_info.is_none() && self.tokens().total > ASK_FOR_WINDOW_AT {
            self.model_info =
                cancel.run_until_cancelled(self.kit.client.model_info(&self.model)).await;
        }
        if !self.kit.config.auto_compaction {
            return Ok(());
        }
        self.count_if_near_the_limit(cancel).await;
        for round in 1.. {
            let tokens = self.tokens();
            if tokens.total <= tokens.limit {
                break;
            }
            let room = (tokens.limit / 2).saturating_sub(tokens.system + tokens.tools);
            let (messages, room) =
                (self.conversation.messages(), self.estimator.chars(&self.model, room));
            let last_resort =
                || compaction::cut(messages, KEPT_AT_LEAST, room).filter(|_| round > 1);
            let cut = compaction::cut(messages, KEPT_MESSAGES, room).or_else(last_resort);
            match cut.filter(|_| round <= MAX_ROUNDS) {
                Some(cut) => self.compact_at(cut, round, cancel, emitter).await?,
                // The limit is soft, and the server may well take it.
                None if round == 1 => break,
                None => {
                    return Err(FailureKind::Task.because(format!(
                        "After compaction the conversation still has about {} tokens, and the limit is {}. Raise contextLimitEstimate, or start a new session.",
                        tokens.total, tokens.limit
                    )));
                }
            }
        }
        Ok(())
    }

    /// After the server has refused the conversation as too long, for the `round`th time running.
    pub(super) async fn shrink(
        &mut self,
        round: u32,
        cause: &str,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<(), Failure> {
        let messages = self.conversation.messages();
        let cut = [KEPT_MESSAGES, KEPT_AT_LEAST]
            .into_iter()
            .find_map(|kept| compaction::cut(messages, kept, 0));
        let may_shrink = round <= MAX_ROUNDS && self.kit.config.auto_compaction;
        match cut.filter(|_| may_shrink) {
            Some(cut) => self.compact_at(cut, round, cancel, emitter).await,
            None if may_shrink && let Some(shorter) = compaction::with_shorter_results(messages) => {
                emitter.warn("A tool's result does not fit in the model's context, and was shortened.");
                self.replace(shorter)
            }
            None => Err(FailureKind::Task.because(format!(
                "The conversation does not fit in the model's context, and was not made to. Start a new session, or use a model with a larger context. {cause}"
            ))),
        }
    }

    async fn count_if_near_the_limit(&mut self, cancel: &Cancel) {
        let (tokens, messages) = (self.tokens(), self.conversation.snapshot());
        if tokens.total > tokens.limit / 10 * 9
            && let Some(counted) =
                self.kit.client.count_tokens(&self.request(&messages), cancel).await
        {
            let header = &self.session.header;
            self.estimator.observe(&self.model, &header.system, &header.tools, &messages, counted);
        }
    }

    async fn compact_at(
        &mut self,
        cut: usize,
        round: u32,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<(), Failure> {
        let (began, estimated_tokens_before) = (Instant::now(), self.tokens().total);
        emitter.emit(EventKind::CompactionStart {
            round,
            max_rounds: MAX_ROUNDS,
            estimated_tokens_before,
        });
        let outcome = self.swap_in_summary(cut, cancel, emitter).await;
        emitter.emit(EventKind::CompactionDone {
            round,
            estimated_tokens_after: self.tokens().total,
            duration_ms: began.elapsed().as_millis() as u64,
            error: outcome.as_ref().err().map(|failure| emitter.clean(&failure.message)),
        });
        outcome
    }

    /// A failure leaves the history as it was.
    async fn swap_in_summary(
        &mut self,
        cut: usize,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<(), Failure> {
        let (messages, extra) = (self.conversation.snapshot(), Map::new());
        let mut most_chars = INPUT_CHARS;
        let mut only_retries = |progress: Progress<'_>| {
            if matches!(progress, Progress::Retry { .. }) {
                emitter.progress(progress);
            }
        };
        let reply = loop {
            let text = compaction::as_text(&messages[..cut], most_chars);
            most_chars = text.chars().count() / 2;
            let asked = [Message::user(text)];
            let request = Request {
                system: INSTRUCTION,
                tools: &[],
                max_tokens: SUMMARY_TOKENS,
                extra: &extra,
                ..self.request(&asked)
            };
            let reply = self.kit.client.reply(&request, cancel, &mut only_retries);
            match emitter.generation(&request, reply).await {
                Err(error)
                    if error.kind == ErrorKind::ContextTooLong
                        && most_chars >= LEAST_INPUT_CHARS => {}
                reply => break reply?,
            }
        };
        self.totals.input_tokens += reply.usage.input_tokens;
        self.totals.output_tokens += reply.usage.output_tokens;
        let summary = Message::assistant(reply.content).text();
        let compacted = match reply.stop {
            StopReason::EndTurn | StopReason::StopSequence => {
                compaction::compacted(&messages, cut, &summary)
            }
            // One that filled its room has said a great deal. One that thinking crowded out has not.
            StopReason::MaxTokens if summary.len() > SUMMARY_TOKENS as usize => {
                compaction::compacted(&messages, cut, &summary)
            }
            _ => Err("the model did not finish the summary"),
        };
        self.replace(
            compacted.map_err(|fault| {
                FailureKind::Task.because(format!("Compaction failed: {fault}."))
            })?,
        )
    }
}
