//! What the agent's events and reports do to the screen.

use std::time::{Duration, Instant};

use muster_agent::Estimate;
use muster_agent::coordinator::Status;
use muster_agent::events::EventKind;

use super::item::{Item, ToolRow, ToolState};
use super::look::short_count;
use super::state::{Activity, State};
use super::worker::{Facts, Report};

impl State {
    pub fn hear(&mut self, event: EventKind) {
        match event {
            EventKind::User { text } => {
                self.editor.remember(text.clone(), &self.look);
                self.history.push(Item::User(text));
            }
            EventKind::Text { text } => self.stream(Item::Reply(text)),
            EventKind::Thinking { text } => self.stream(Item::Thinking(text)),
            EventKind::ToolCall { id, name, input_summary, .. } => {
                self.history.push(Item::Tool(ToolRow::new(id, name, input_summary)));
                self.history.settle();
            }
            EventKind::ToolResult { id, output, output_summary, is_error, is_denied, .. } => {
                let state = match (is_denied, is_error) {
                    (true, _) => ToolState::Denied,
                    (false, true) => ToolState::Failed,
                    (false, false) => ToolState::Done,
                };
                if let Some(tool) = self.history.tool_mut(&id) {
                    tool.finish(state, output_summary, &output);
                }
            }
            EventKind::Usage {
                input_tokens,
                output_tokens,
                total_input_tokens,
                total_output_tokens,
            } => {
                self.facts.input_tokens = total_input_tokens;
                self.facts.output_tokens = total_output_tokens;
                if input_tokens > 0 {
                    self.facts.context_tokens = input_tokens + output_tokens;
                }
                self.history.settle();
                self.set_activity(Activity::Working);
            }
            EventKind::Retry { attempt, max_attempts, wait_ms, message } => {
                self.history.void_unsettled_text();
                let until = Instant::now() + Duration::from_millis(wait_ms);
                self.set_activity(Activity::Waiting {
                    until,
                    attempt,
                    max_attempts,
                    cause: message,
                });
            }
            EventKind::CompactionStart { .. } => self.set_activity(Activity::Compacting),
            EventKind::CompactionDone { estimated_tokens_after, error, .. } => {
                self.set_activity(Activity::Working);
                if error.is_none() {
                    self.facts.context_tokens = estimated_tokens_after;
                    let tokens = short_count(estimated_tokens_after);
                    let note = self.look.say_with("tui-compacted", &[("tokens", &tokens)]);
                    self.history.push(Item::Note(note));
                }
            }
            EventKind::Warning { message } => self.history.push(Item::Warning(message)),
            EventKind::Error { message } => self.fail(message),
            EventKind::WorkerStatus { label, status, detail, .. } => {
                let text = format!("{}: {detail}", label.title());
                let is_bad = matches!(status, Status::Conflict | Status::Failed);
                self.history.push(if is_bad { Item::Warning(text) } else { Item::Note(text) });
                self.history.settle();
            }
            EventKind::WorkerEvent { worker, event, .. } => self.hear_worker(worker, *event),
            EventKind::Complete { .. }
            | EventKind::CoordinatorReport(_)
            | EventKind::Heartbeat { .. }
            | EventKind::PermissionRequest { .. } => {}
        }
    }

    fn hear_worker(&mut self, worker: u32, event: EventKind) {
        let who = self.look.say_with("tui-worker", &[("number", &worker.to_string())]);
        let item = match event {
            EventKind::ToolResult { .. } => return self.hear(event),
            EventKind::ToolCall { id, name, input_summary, .. } => {
                Item::Tool(ToolRow::new(id, name, input_summary).of(&who))
            }
            EventKind::Text { text } => Item::Reply(format!("**{who}**\n\n{text}")),
            EventKind::Warning { message } => Item::Warning(format!("{who}: {message}")),
            other => match other.remark() {
                Some(remark) => Item::Note(format!("{who}: {remark}")),
                None => return,
            },
        };
        self.history.push(item);
        self.history.settle();
    }

    pub fn finish(&mut self, report: Report, facts: Facts) {
        self.facts = facts;
        let model = self.look.say_with("tui-model-is", &[("model", &self.facts.model)]);
        match report {
            Report::Nothing => {}
            Report::Failed(message) => self.fail(self.keys.redact(&message)),
            Report::Cleared => {
                self.history.clear();
                self.history.push(Item::Note(self.look.say("tui-cleared")));
            }
            Report::Models(Ok(models)) => self.history.push(Item::List(model, models)),
            Report::Models(Err(cause)) => {
                self.history.push(Item::Note(model));
                let cause = self.keys.redact(&cause);
                let warning = self.look.say_with("tui-no-models", &[("cause", &cause)]);
                self.history.push(Item::Warning(warning));
            }
            Report::ModelSet => self.history.push(Item::Note(model)),
            Report::Tokens(estimate) => self.show_tokens(&estimate),
        }
        (self.work, self.dialog) = (None, None);
        self.begin_next();
    }

    fn stream(&mut self, fragment: Item) {
        self.history.continue_with(fragment);
        self.set_activity(Activity::Working);
    }

    fn set_activity(&mut self, activity: Activity) {
        if let Some(work) = &mut self.work {
            work.activity = activity;
        }
    }

    fn fail(&mut self, message: String) {
        if self.is_stopping() {
            return self.history.push(Item::Note(self.look.say("tui-stopped")));
        }
        self.history.push(Item::Error(message));
        self.give_queue_back();
    }

    fn show_tokens(&mut self, estimate: &Estimate) {
        let counts = [
            ("system", estimate.system),
            ("tools", estimate.tools),
            ("messages", estimate.messages),
            ("last-turn", estimate.last_turn),
            ("total", estimate.total),
            ("limit", estimate.limit),
            ("input", self.facts.input_tokens),
            ("output", self.facts.output_tokens),
        ];
        let row = |(id, count)| (self.look.say(&format!("tui-tokens-{id}")), format!("{count:>9}"));
        self.history.push(Item::List(self.look.say("tui-tokens"), counts.map(row).into()));
    }
}
