//! The loop: ask the model, carry out its calls, and ask again until it has finished.

use std::sync::atomic::{AtomicU32, Ordering};

use super::calls::Calls;
use super::emitter::Emitter;
use super::gate::Gate;
use crate::conversation::call_ids;
use crate::events::EventKind;
use crate::model::{ErrorKind, Message, ModelError, Progress, Reply, StopReason};
use crate::{Agent, Cancel, Failure, FailureDetail, FailureKind};

/// How many replies in a row may be unusable.
const MAX_SETBACKS: u32 = 3;
/// The kept messages hold four rounds of results, which must leave room for all else.
const RESULTS_PER_CONTEXT: u64 = 6;
const CUT_OFF: &str = "Not run: your reply reached its token limit. Make smaller calls, such as writing a long file in parts.";
const OVER_BUDGET: &str = "Not run: the run has used up its tokens.";

enum Next {
    Finish,
    Continue,
    /// The reply was of no use, for this reason.
    Again(Failure),
    TooLong(String),
}

impl Agent {
    pub(super) async fn take_turns(
        &mut self,
        turn: &AtomicU32,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<(), Failure> {
        let (mut setbacks, used_before) = (0, self.totals.output_tokens);
        loop {
            let max_turns = self.kit.config.max_turns;
            if cancel.is_cancelled() {
                return Err(Failure::cancelled());
            } else if turn.fetch_add(1, Ordering::Relaxed) >= max_turns {
                return Err(FailureKind::Budget
                    .because(format!("The run reached its cap of {max_turns} turns."))
                    .with(FailureDetail::TurnCap));
            }
            self.make_room(cancel, emitter).await?;
            let next = match self.ask_the_model(cancel, emitter).await {
                Err(error) if error.kind == ErrorKind::ContextTooLong => {
                    Next::TooLong(error.message)
                }
                reply => self.act_on(reply?, used_before, cancel, emitter).await?,
            };
            setbacks = if matches!(next, Next::Continue) { 0 } else { setbacks + 1 };
            self.check_tokens(used_before)?;
            match next {
                Next::Finish => return Ok(()),
                Next::Again(failure) if setbacks >= MAX_SETBACKS => return Err(failure),
                Next::Continue | Next::Again(_) => {}
                Next::TooLong(cause) => self.shrink(setbacks, &cause, cancel, emitter).await?,
            }
        }
    }

    async fn ask_the_model(
        &mut self,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<Reply, ModelError> {
        let messages = self.conversation.snapshot();
        let mut progress = |progress: Progress<'_>| emitter.progress(progress);
        self.totals.turns += 1;
        let request = self.request(&messages);
        let asking = self.kit.client.reply(&request, cancel, &mut progress);
        let reply = emitter.generation(&request, asking).await?;
        let (header, usage) = (&self.session.header, reply.usage);
        self.estimator.observe(
            &self.model,
            &header.system,
            &header.tools,
            &messages,
            usage.input_tokens,
        );
        self.totals.input_tokens += usage.input_tokens;
        self.totals.output_tokens += usage.output_tokens;
        emitter.emit(EventKind::Usage {
            input_tokens: usage.input_tokens,
            output_tokens: usage.output_tokens,
            total_input_tokens: self.totals.input_tokens,
            total_output_tokens: self.totals.output_tokens,
        });
        Ok(reply)
    }

    async fn act_on(
        &mut self,
        reply: Reply,
        used_before: u64,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<Next, Failure> {
        let task = |message: String| FailureKind::Task.because(message);
        match &reply.stop {
            StopReason::Refusal { explanation } => {
                return Err(task(
                    format!("The model refused to go on. {explanation}").trim_end().into(),
                )
                .with(FailureDetail::Refusal));
            }
            StopReason::Unknown(reason) => {
                return Err(task(format!(
                    "The model stopped for a reason that Muster does not know: {reason}"
                )));
            }
            StopReason::ContextWindowExceeded => return Ok(Next::TooLong(String::new())),
            StopReason::SchemaEnforcementFailed => {
                let failure = task(
                    "The model's reply did not keep to a tool's schema, and was discarded.".into(),
                );
                emitter.warn(&failure.message);
                return Ok(Next::Again(failure));
            }
            _ => {}
        }
        let mut message = Message::assistant(reply.content.clone());
        let has_calls = !call_ids(&message).is_empty();
        // The API takes no message that ends in a thought.
        while message.content.pop_if(|block| block.is_thinking()).is_some() {}
        if !message.content.is_empty() {
            self.keep(message)?;
        } else if reply.stop != StopReason::MaxTokens && self.conversation.awaits_first_reply() {
            return Ok(Next::Again(task("The model's reply was empty.".into())));
        }
        let is_cut_off = reply.stop == StopReason::MaxTokens;
        let cut_off = || {
            let most = self.request(&[]).max_tokens;
            FailureKind::Budget.because(format!("The model's reply was cut off at {most} tokens. Raise maxTokens, or ask it to go on.")).with(FailureDetail::TokenCap)
        };
        let next = match reply.stop {
            _ if is_cut_off && has_calls => Next::Again(cut_off()),
            _ if is_cut_off => return Err(cut_off()),
            _ if has_calls => Next::Continue,
            StopReason::PauseTurn => return Ok(Next::Continue),
            StopReason::ToolUse => {
                return Err(task(
                    "The model said that it was calling a tool, and named none.".into(),
                ));
            }
            _ => return Ok(Next::Finish),
        };
        let kit = self.kit.clone();
        let gate = Gate { kit: &kit, emitter, cancel };
        let mut calls = Calls::new(
            &gate,
            &reply,
            self.estimator.chars(&self.model, self.limit() / RESULTS_PER_CONTEXT),
        );
        let results = match self.check_tokens(used_before) {
            Err(_) => calls.refuse(OVER_BUDGET),
            Ok(()) if is_cut_off => calls.refuse(CUT_OFF),
            Ok(()) => calls.run().await,
        };
        kit.mcp.take_warnings().iter().for_each(|warning| emitter.warn(warning));
        self.totals.denied_calls += calls.denied;
        let results = self.nudged_results(results, &reply, emitter);
        self.keep(results)?;
        Ok(next)
    }

    fn check_tokens(&self, used_before: u64) -> Result<(), Failure> {
        let own = self.totals.output_tokens - used_before;
        let used = self.part.shared_output_tokens().unwrap_or(own);
        match self.kit.config.max_output_tokens.filter(|cap| used > *cap) {
            Some(cap) => Err(FailureKind::Budget
                .because(format!("The run has used {used} output tokens, and its cap is {cap}."))
                .with(FailureDetail::TokenCap)),
            None => Ok(()),
        }
    }
}
