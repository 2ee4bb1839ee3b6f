//! One prompt, what the agent says meanwhile, and how it stops.

use serde_json::{Value, json};

use super::{Acp, Stage, lanes};
use crate::driver::fields::{add, content, cost, items, text, total};
use crate::driver::{Channel, Level};

impl Acp {
    pub(super) fn next_turn(&mut self) {
        let Some(prompt) = self.queue.pop_front() else { return self.finish() };
        let prompt = json!([{"type": "text", "text": prompt}]);
        let params = json!({"sessionId": self.session, "prompt": prompt});
        self.request(Stage::Prompting, "session/prompt", params);
    }

    pub(super) fn update(&mut self, update: &Value) {
        // Loading a session replays its history, which an earlier transcript holds.
        if !matches!(self.stage, Stage::Prompting | Stage::Cancelling) {
            return;
        }
        if let Some(record) = lanes::record(update) {
            return self.report.record(record);
        }
        match text(&update["sessionUpdate"]) {
            "agent_message_chunk" => self.chunk(Channel::Agent, update),
            "agent_thought_chunk" => self.chunk(Channel::Thought, update),
            "tool_call" | "tool_call_update" => {
                self.tools.update(update, &mut self.permissions, &mut self.report);
            }
            "plan" => {
                let steps = items(&update["entries"]).iter().map(|entry| {
                    let mark = if entry["status"] == "completed" { 'x' } else { ' ' };
                    format!("- [{mark}] {}\n", text(&entry["content"]))
                });
                self.report.message(Channel::Thought, &steps.collect::<String>());
            }
            "usage_update" if update["cost"]["currency"] == "USD" => {
                if let Some(cost) = cost(&update["cost"]["amount"]) {
                    self.usage.cost_usd = Some(cost);
                    self.report.usage(self.usage);
                }
            }
            "current_mode_update" => {
                let mode = text(&update["currentModeId"]);
                self.report.notice(Level::Info, format!("The session's mode is now {mode}"));
            }
            _ => {}
        }
    }

    /// What the built-in agent says that ACP has no words for.
    pub(super) fn own_event(&mut self, params: &Value) {
        if let Ok(level) = serde_json::from_value(params["level"].clone()) {
            self.report.notice(level, text(&params["text"]));
        }
        if params["usage"].is_object() {
            // The turn's figures so far. Its end gives them again, and only then are they added.
            let settled = self.usage;
            self.count(&params["usage"]);
            self.usage = settled;
        }
    }

    fn chunk(&mut self, channel: Channel, update: &Value) {
        if update["messageId"] != self.message_id {
            self.message_id = update["messageId"].clone();
            self.report.end_message();
        }
        self.report.delta(channel, &content(&update["content"]));
    }

    pub(super) fn turn_ended(&mut self, result: &Value) {
        self.report.end_message();
        self.tools.end_turn(&mut self.report);
        self.permissions.cancel_all(&mut self.report);
        self.count(&result["usage"]);
        match text(&result["stopReason"]) {
            _ if self.stage == Stage::Cancelling => self.finish(),
            "end_turn" => self.next_turn(),
            // Some agents give up the turn when a request is rejected.
            "cancelled" if self.permissions.has_rejected() => self.next_turn(),
            "cancelled" => self.fail("cancelled its own turn"),
            "refusal" => self.fail("refused to go on"),
            "max_tokens" => self.fail("stopped at the most tokens that one reply may have"),
            "max_turn_requests" => self.fail("stopped at the most requests that one turn may make"),
            _ => self.fail(&format!("stopped for an unknown reason: {}", result["stopReason"])),
        }
    }

    fn count(&mut self, turn: &Value) {
        if turn.is_object() {
            let input = total(turn, &["inputTokens", "cachedReadTokens", "cachedWriteTokens"]);
            self.usage.input_tokens = add(self.usage.input_tokens, input);
            self.usage.output_tokens = add(self.usage.output_tokens, turn["outputTokens"].as_u64());
            self.report.usage(self.usage);
        }
    }
}
