//! A client of the Agent Client Protocol, version 1: JSON-RPC over the agent's stdin and stdout.

mod lanes;
mod permissions;
mod rpc;
mod session;
mod tools;
mod turn;

use std::collections::VecDeque;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::fields::text;
use super::json_lines::{JsonLines, Piece};
use super::report::Report;
use super::{Channel, Driver, Event, Input};
use crate::{Access, Usage};
use permissions::Permissions;
use rpc::Rpc;
use tools::Tools;

/// What a run is to be.
pub(crate) struct Conversation {
    /// The engine's name.
    pub agent: &'static str,
    /// It keeps to its access level by itself, and exits when its work is saved.
    pub is_built_in: bool,
    pub root: PathBuf,
    pub access: Access,
    /// The session mode that the access level needs.
    pub mode: Option<&'static str>,
    /// What else the level needs, in the agent's own terms.
    pub meta: Option<Value>,
    pub resume: Option<String>,
    pub prompt: String,
}

/// Which answer is awaited. One request is open at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Initializing,
    Opening,
    SettingMode,
    Prompting,
    Cancelling,
    Over,
}

pub(crate) struct Acp {
    conversation: Conversation,
    stage: Stage,
    session: String,
    /// The names of the ways to sign in.
    sign_ins: Vec<String>,
    /// Prompts that wait for their turn.
    queue: VecDeque<String>,
    message_id: Value,
    usage: Usage,
    lines: JsonLines,
    rpc: Rpc,
    tools: Tools,
    permissions: Permissions,
    report: Report,
}

impl Acp {
    pub fn new(mut conversation: Conversation) -> Self {
        let granted = if conversation.is_built_in { Access::Read } else { conversation.access };
        Self {
            queue: [std::mem::take(&mut conversation.prompt)].into(),
            permissions: Permissions::new(granted, conversation.root.clone()),
            conversation,
            stage: Stage::Initializing,
            session: String::new(),
            sign_ins: Vec::new(),
            message_id: Value::Null,
            usage: Usage::default(),
            lines: JsonLines::default(),
            rpc: Rpc::default(),
            tools: Tools::default(),
            report: Report::default(),
        }
    }

    fn read(&mut self, pieces: Vec<Piece>) {
        for piece in pieces {
            match piece {
                Piece::Text(text) => self.report.stdout(text),
                Piece::Object(message, line) if message.get("jsonrpc").is_none() => {
                    self.report.stdout(line);
                }
                _ if self.stage == Stage::Over => {}
                // It may have been a request, and the agent would wait for its answer for ever.
                Piece::Overflow => {
                    self.fail("sent a message of more than 32 MiB or 1,000,000 values")
                }
                Piece::Object(message, _) => self.receive(&message),
            }
        }
    }

    /// Both sides number their requests, so only the lack of a method marks an answer.
    fn receive(&mut self, message: &Value) {
        let params = &message["params"];
        match (message["method"].as_str(), message.get("id")) {
            (Some("session/update"), None) => self.update(&params["update"]),
            (Some("_muster/event"), None) => self.own_event(params),
            (Some("$/cancel_request"), None) => {
                self.permissions.withdraw(&params["requestId"], &mut self.report);
            }
            (Some(_), None) => {}
            (Some("session/request_permission"), Some(id)) if self.stage == Stage::Cancelling => {
                permissions::respond_cancelled(id, &mut self.report);
            }
            (Some("session/request_permission"), Some(id)) => {
                let call = self.tools.show(&params["toolCall"], &mut self.report);
                self.permissions.request(id, &call, &params["options"], &mut self.report);
            }
            (Some(method), Some(id)) => rpc::method_not_found(id, method, &mut self.report),
            (None, _) if !self.rpc.is_answer(message) => {}
            (None, _) if !message["error"].is_null() => self.refused(&message["error"]),
            (None, _) => match self.stage {
                Stage::Initializing => self.initialized(&message["result"]),
                Stage::Opening => self.opened(&message["result"]),
                Stage::SettingMode => self.next_turn(),
                Stage::Prompting | Stage::Cancelling => self.turn_ended(&message["result"]),
                Stage::Over => {}
            },
        }
    }

    fn request(&mut self, stage: Stage, method: &str, params: Value) {
        self.stage = stage;
        self.rpc.request(method, params, &mut self.report);
    }

    fn refused(&mut self, error: &Value) {
        let cause = rpc::describe(error);
        let is_about_signing_in = text(&error["message"]).to_lowercase().contains("auth");
        match self.stage {
            Stage::Cancelling => self.finish(),
            stage
                if error["code"] == rpc::AUTHENTICATION_REQUIRED
                    && (stage != Stage::Prompting || is_about_signing_in) =>
            {
                let ways = match self.sign_ins.join(", ") {
                    ways if ways.is_empty() => ways,
                    ways => format!(" ({ways})"),
                };
                self.fail(&format!("needs you to sign in{ways}; do so in a terminal: {cause}"));
            }
            Stage::Initializing => self.fail(&format!("refused the connection: {cause}")),
            Stage::Opening => self.fail(&format!("could not open the session: {cause}")),
            Stage::SettingMode => self.fail(&format!("could not set the access level: {cause}")),
            Stage::Prompting | Stage::Over => self.fail(&format!("failed: {cause}")),
        }
    }

    /// `what` continues a sentence that starts with the agent's name.
    fn fail(&mut self, what: &str) {
        self.report.fail(format!("{} {what}", self.conversation.agent));
        self.finish();
    }

    fn finish(&mut self) {
        self.stage = Stage::Over;
        self.report.end_message();
        self.permissions.cancel_all(&mut self.report);
        self.report.push(Event::CloseInput);
        if !self.conversation.is_built_in {
            self.report.push(Event::Finished);
        }
    }
}

impl Driver for Acp {
    fn start(&mut self, events: &mut Vec<Event>) {
        self.initialize();
        self.report.hand_over(events);
    }

    fn output(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>) {
        let pieces = self.lines.feed(bytes);
        self.read(pieces);
        self.report.hand_over(events);
    }

    fn input(&mut self, input: Input, events: &mut Vec<Event>) -> Result<(), String> {
        match input {
            _ if matches!(self.stage, Stage::Cancelling | Stage::Over) => {
                return Err("this run is ending".into());
            }
            Input::Message { text } if text.trim().is_empty() => {
                return Err("the message is empty".into());
            }
            Input::Message { text } => {
                self.report.message(Channel::User, &text);
                self.queue.push_back(text);
            }
            Input::Answer { question, answer } => {
                self.permissions.answer(question, &answer, &mut self.report)?;
            }
            Input::Keys { .. } | Input::Resize { .. } => {
                return Err("this run has no terminal".into());
            }
        }
        self.report.hand_over(events);
        Ok(())
    }

    fn cancel(&mut self, events: &mut Vec<Event>) -> bool {
        match self.stage {
            Stage::Prompting => {
                self.stage = Stage::Cancelling;
                rpc::notify("session/cancel", json!({"sessionId": self.session}), &mut self.report);
                self.permissions.cancel_all(&mut self.report);
            }
            Stage::Cancelling | Stage::Over => {}
            _ => self.finish(),
        }
        self.report.hand_over(events);
        self.stage == Stage::Cancelling
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        let pieces = self.lines.finish();
        self.read(pieces);
        self.report.end_message();
        self.permissions.forget_all(&mut self.report);
        let agent = self.conversation.agent;
        match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Cancelling | Stage::Over => {}
            Stage::Initializing => self.report.fail(format!("{agent} ended without speaking ACP")),
            Stage::Prompting => self.report.fail(format!("{agent} ended in the middle of a turn")),
            _ => self.report.fail(format!("{agent} ended before its session was ready")),
        }
        self.report.hand_over(events);
    }
}
