//! The agent's events and questions, in ACP's words.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use muster_agent::events::{Event, EventKind};
use muster_agent::{AskedCall, BoxFuture, Decision, Face, Question};
use muster_files::lock;
use serde_json::{Value, json};

use super::client::Client;
use super::display;
use super::lanes::Lanes;
use crate::markdown::fenced;
use crate::rpc::Peer;

/// For one turn.
pub struct Editor {
    peer: Arc<Peer>,
    session: String,
    root: PathBuf,
    client: Client,
    is_unattended: bool,
    lanes: Lanes,
    /// The calls that show a diff, which their result is not to replace.
    with_diff: Mutex<HashSet<String>>,
    /// The number of the event that began the message in progress, or 0.
    message_id: AtomicU64,
    input_tokens: AtomicU64,
    output_tokens: AtomicU64,
}

impl Editor {
    pub fn new(
        peer: Arc<Peer>,
        session: String,
        root: PathBuf,
        client: Client,
        is_unattended: bool,
    ) -> Self {
        let (lanes, with_diff, message_id, input_tokens, output_tokens) = Default::default();
        Self {
            peer,
            session,
            root,
            client,
            is_unattended,
            lanes,
            with_diff,
            message_id,
            input_tokens,
            output_tokens,
        }
    }

    pub fn usage(&self) -> Value {
        let (input, output) = (self.input_tokens.load(Relaxed), self.output_tokens.load(Relaxed));
        json!({"inputTokens": input, "outputTokens": output, "totalTokens": input + output})
    }

    pub fn notice(&self, level: &str, text: &str) {
        if self.client.is_muster {
            let event = json!({"sessionId": self.session, "level": level, "text": text});
            self.peer.notify("_muster/event", event);
        } else if self.client.shows_notices {
            self.update("notice", json!({"severity": level, "title": text}));
        } else {
            let content = json!({"type": "text", "text": format!("\n\n> {text}\n\n")});
            let id = uuid::Uuid::new_v4().to_string();
            self.update("agent_message_chunk", json!({"messageId": id, "content": content}));
        }
    }

    pub fn update(&self, kind: &str, mut update: Value) {
        update["sessionUpdate"] = kind.into();
        self.lanes.label(&mut update);
        self.peer.notify("session/update", json!({"sessionId": self.session, "update": update}));
    }

    /// Keeps its lines and signs in a client that renders Markdown.
    fn verbatim(&self, text: &str) -> Value {
        match self.client.is_muster {
            true => words(text),
            false => words(&fenced("", text.trim_end_matches('\n'))),
        }
    }

    fn described(&self, id: &str, tool: &str, summary: &str, input: &Value) -> Value {
        let mut call = described(id, tool, summary, input);
        if !self.client.is_muster {
            display::enrich(&mut call, &self.root);
        }
        call
    }

    fn note_diff(&self, id: &str, call: &Value) {
        if !self.client.is_muster && call["content"][0]["type"] == "diff" {
            self.with_diff().insert(id.to_owned());
        }
    }

    fn with_diff(&self) -> MutexGuard<'_, HashSet<String>> {
        lock(&self.with_diff)
    }

    fn chunk(&self, kind: &str, text: &str, seq: u64) {
        // The sequence is the agent's, so no two turns share an id.
        let first = self
            .message_id
            .compare_exchange(0, seq, Relaxed, Relaxed)
            .map_or_else(|first| first, |_| seq);
        self.update(
            kind,
            json!({"messageId": first.to_string(), "content": {"type": "text", "text": text}}),
        );
    }
}

impl Face for Editor {
    fn hear(&self, Event { kind, seq, .. }: &Event) {
        if let Some((name, update)) = self.lanes.update_for(kind) {
            return self.update(name, update);
        }
        // What is left of a worker's events are its calls, whose ids say whose they are.
        let kind = if let EventKind::WorkerEvent { event, .. } = kind { event } else { kind };
        if !matches!(
            kind,
            EventKind::Text { .. } | EventKind::Thinking { .. } | EventKind::Heartbeat { .. }
        ) {
            self.message_id.store(0, Relaxed);
        }
        match kind {
            EventKind::User { text } => {
                self.chunk("user_message_chunk", text, *seq);
                self.message_id.store(0, Relaxed);
            }
            EventKind::Text { text } => self.chunk("agent_message_chunk", text, *seq),
            EventKind::Thinking { text } => self.chunk("agent_thought_chunk", text, *seq),
            EventKind::ToolCall { id, name, input, input_summary, .. } => {
                let mut call = self.described(id, name, input_summary, input);
                call["status"] = "in_progress".into();
                self.note_diff(id, &call);
                self.update("tool_call", call);
            }
            EventKind::ToolResult { id, output, is_error, is_denied, .. } => {
                let status = if *is_error { "failed" } else { "completed" };
                let meta = is_denied.then(|| json!({"muster": {"denied": true}}));
                let mut result = json!({"toolCallId": id, "status": status, "_meta": meta});
                if !self.with_diff().remove(id) || *is_error {
                    result["content"] = json!([self.verbatim(output)]);
                }
                self.update("tool_call_update", result);
            }
            EventKind::Usage { input_tokens, output_tokens, .. } => {
                self.input_tokens.fetch_add(*input_tokens, Relaxed);
                self.output_tokens.fetch_add(*output_tokens, Relaxed);
                if self.client.is_muster {
                    let event = json!({"sessionId": self.session, "usage": self.usage()});
                    self.peer.notify("_muster/event", event);
                }
            }
            EventKind::Warning { message } => self.notice("warning", message),
            EventKind::Retry { .. } | EventKind::CompactionDone { .. } => {
                kind.remark().iter().for_each(|remark| self.notice("info", remark));
            }
            _ => {}
        }
    }

    fn ask(
        &self,
        Question { calls, always, .. }: Question,
    ) -> Option<BoxFuture<'static, Decision>> {
        let first = calls.first().filter(|_| !self.is_unattended)?;
        let mut call =
            self.described(&first.id, &first.intent.tool, &first.intent.summary, &first.input);
        // "BUILD" or "origin" alone would not say what is asked.
        if call["kind"] == "other" {
            call["title"] =
                format!("{} {}", first.intent.tool, first.intent.summary).trim_end().into();
        }
        // The diff says it better than the texts that it was made from.
        if let Some(change) = &first.intent.change {
            call["rawInput"] = json!({"path": first.intent.summary});
            call["locations"] = json!([{"path": change.path.to_string_lossy()}]);
        }
        let effect = |call: &AskedCall| match &call.intent.change {
            // Two texts that differ only where they are masked would look alike.
            Some(change) if change.diff.contains("[REDACTED:") => Some(self.verbatim(&change.diff)),
            Some(change) => Some(
                json!({"type": "diff", "path": change.path.to_string_lossy(), "oldText": change.before, "newText": change.after}),
            ),
            None => (calls.len() > 1)
                .then(|| self.verbatim(&format!("{}: {}", call.intent.tool, call.intent.summary))),
        };
        call["content"] = calls.iter().filter_map(effect).collect();
        self.lanes.label(&mut call);
        if calls.len() == 1 {
            self.note_diff(&first.id, &call);
        }
        let option =
            |id: &str, name: &str, kind: &str| json!({"optionId": id, "name": name, "kind": kind});
        let always =
            always.map(|what| option("always", &format!("Always allow {what}"), "allow_always"));
        let options = [
            Some(option("once", "Allow", "allow_once")),
            always,
            Some(option("deny", "Deny", "reject_once")),
        ];
        let options: Vec<_> = options.into_iter().flatten().collect();
        let result = self.peer.request(
            "session/request_permission",
            json!({"sessionId": self.session, "toolCall": call, "options": options}),
        );
        Some(Box::pin(async move {
            match result.await["outcome"]["optionId"].as_str() {
                Some("once") => Decision::Once,
                Some("always") => Decision::Always,
                _ => Decision::Deny,
            }
        }))
    }
}

fn described(id: &str, tool: &str, summary: &str, input: &Value) -> Value {
    let kind = match tool {
        "read_file" | "list_directory" | "file_info" | "git_status" | "git_diff" | "git_log" => {
            "read"
        }
        "write_file" | "edit_file" => "edit",
        "glob" | "grep" => "search",
        "bash" => "execute",
        "web_fetch" => "fetch",
        _ => "other",
    };
    let title = if summary.is_empty() { tool } else { summary };
    json!({"toolCallId": id, "name": tool, "title": title, "kind": kind, "rawInput": input, "_meta": {"muster": {"tool": tool}}})
}

fn words(text: &str) -> Value {
    json!({"type": "content", "content": {"type": "text", "text": text}})
}
