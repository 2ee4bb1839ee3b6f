//! One run: from the user's words to a `complete` or an `error` event.

mod calls;
mod compacting;
mod emitter;
mod gate;
pub(crate) mod nudges;
mod replay;
mod servers;
mod turns;

use std::future::pending;
use std::pin::pin;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

pub(crate) use emitter::Emitter;
use gate::Gate;
use tokio::time::{Instant, sleep_until};

use crate::commands::Expanded;
use crate::events::EventKind;
use crate::model::{Block, Message, Role};
use crate::{Agent, Cancel, Face, Failure, FailureKind};

const STOPPED: &str = "[This request was stopped. Go on with it only if you are asked to.]";
const INTERRUPTED: &str = "The agent was interrupted before this call's result was saved. It may or may not have run, so check before you repeat it.";

impl Agent {
    /// However it ends, the history is one that the next run can go on from.
    pub async fn run(
        &mut self,
        input: &str,
        cancel: &Cancel,
        face: &dyn Face,
    ) -> Result<(), Failure> {
        let (kit, cancel, turn) = (self.kit.clone(), cancel.child_token(), AtomicU32::new(0));
        let emitter = Emitter::traced(face, &kit, &self.session.id, input);
        kit.memory.take_problems().iter().for_each(|problem| emitter.warn(problem));
        let after = |time: Option<Duration>| Instant::now().checked_add(time?);
        let mut deadline = after(kit.config.max_seconds.map(Duration::from_secs));
        let (mut beat, mut is_out_of_time) = (after(kit.config.heartbeat), false);
        let outcome = {
            let mut work = pin!(self.work(input, &turn, &cancel, &emitter));
            loop {
                tokio::select! {
                    outcome = &mut work => break outcome,
                    () = until(deadline) => {
                        (deadline, is_out_of_time) = (None, true);
                        cancel.cancel();
                    }
                    () = until(beat) => {
                        emitter.emit(EventKind::Heartbeat { turn: turn.load(Ordering::Relaxed) });
                        beat = after(kit.config.heartbeat);
                    }
                }
            }
        };
        let outcome =
            outcome.map_err(|failure| match kit.config.max_seconds.filter(|_| is_out_of_time) {
                Some(seconds) => {
                    FailureKind::Budget.because(format!("The run reached its cap of {seconds} s."))
                }
                None if cancel.is_cancelled() => Failure::cancelled(),
                None => Failure { message: emitter.clean(&failure.message), ..failure },
            });
        emitter.emit(match &outcome {
            Ok(()) => EventKind::Complete { session_id: self.session.id.clone() },
            Err(failure) => EventKind::Error { message: failure.message.clone() },
        });
        outcome
    }

    async fn work(
        &mut self,
        input: &str,
        turn: &AtomicU32,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<(), Failure> {
        let kit = self.kit.clone();
        let gate = Gate { kit: &kit, emitter, cancel };
        let expanded = kit.commands.expand(input.trim(), &kit.tools, &gate, cancel).await;
        let plain = || Expanded { prompt: input.to_owned(), model: None, is_subtask: false };
        let Expanded { prompt, model, is_subtask } =
            expanded.map_err(|cause| FailureKind::Task.because(cause))?.unwrap_or_else(plain);
        if prompt.trim().is_empty() {
            return Err(FailureKind::Usage.because("The prompt is empty."));
        }
        self.answer_open_calls()?;
        self.offer_server_tools(cancel, emitter).await?;
        let (prompt, usual_model) =
            (Message::user(kit.keys.redact_own(&prompt)), self.model.clone());
        self.set_model(model.as_deref().unwrap_or(&usual_model));
        let outcome = match is_subtask {
            true => self.run_aside(input, prompt, turn, cancel, emitter).await,
            false if kit.config.coordinates => self.coordinate(prompt, turn, cancel, emitter).await,
            false => self.answer(prompt, turn, cancel, emitter).await,
        };
        self.set_model(&usual_model);
        outcome
    }

    pub(crate) async fn answer(
        &mut self,
        prompt: Message,
        turn: &AtomicU32,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<(), Failure> {
        let before = self.conversation.clone();
        let prompt = self.nudged_prompt(prompt, emitter);
        self.keep(prompt)?;
        let outcome = self.take_turns(turn, cancel, emitter).await;
        match &outcome {
            // Otherwise the next prompt would read as an addition to this one.
            Err(_) if cancel.is_cancelled() => self.keep(Message::user(STOPPED))?,
            // A prompt that was refused would be sent, and refused, with every later one.
            Err(failure)
                if failure.kind == FailureKind::Task && self.conversation.awaits_first_reply() =>
            {
                self.replace(before)?
            }
            _ => {}
        }
        outcome
    }

    /// In a conversation of its own, of which only the answer is kept.
    async fn run_aside(
        &mut self,
        input: &str,
        prompt: Message,
        turn: &AtomicU32,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<(), Failure> {
        let main = std::mem::take(&mut self.conversation);
        self.is_aside = true;
        let outcome = self.answer(prompt, turn, cancel, emitter).await;
        self.is_aside = false;
        let aside = std::mem::replace(&mut self.conversation, main);
        self.estimator.forget_count();
        outcome?;
        let last = aside.messages().last().filter(|last| last.role == Role::Assistant);
        let Some(answer) = last.map(Message::text).filter(|text| !text.is_empty()) else {
            return Ok(());
        };
        self.keep(Message::user(self.kit.keys.redact_own(input)))?;
        self.keep(Message::assistant(vec![Block::text(answer)]))
    }

    /// A crash may have left calls without results, and the API takes no such history.
    fn answer_open_calls(&mut self) -> Result<(), Failure> {
        let result = |id: &str| Block::ToolResult {
            tool_use_id: id.into(),
            content: INTERRUPTED.into(),
            is_error: true,
        };
        let results: Vec<_> = self.conversation.open_calls().into_iter().map(result).collect();
        if results.is_empty() { Ok(()) } else { self.keep(Message::results(results)) }
    }
}

async fn until(time: Option<Instant>) {
    match time {
        Some(time) => sleep_until(time).await,
        None => pending().await,
    }
}
