//! The agent's events and questions, in the bridge's words.

use std::sync::{Arc, Mutex, MutexGuard};

use muster_agent::events::{Event, EventKind};
use muster_agent::{AskedCall, BoxFuture, Decision, Face, Question};
use muster_files::lock;
use serde_json::{Value, json};

use crate::rpc::Peer;

/// For one run.
pub struct Ide {
    peer: Arc<Peer>,
    request_id: Value,
    said: Mutex<Said>,
}

#[derive(Default)]
struct Said {
    replies: Vec<String>,
    /// A retry makes it void.
    unfinished: String,
}

impl Ide {
    pub fn new(peer: Arc<Peer>, request_id: Value) -> Self {
        Self { peer, request_id, said: Mutex::default() }
    }

    /// The text of each of the run's replies, with blank lines between.
    pub fn output(&self) -> String {
        self.said().replies.join("\n\n")
    }

    fn said(&self) -> MutexGuard<'_, Said> {
        lock(&self.said)
    }
}

impl Said {
    fn hear(&mut self, kind: &EventKind) {
        match kind {
            EventKind::Text { text } => self.unfinished += text,
            EventKind::Retry { .. } => self.unfinished.clear(),
            EventKind::Usage { .. } | EventKind::Complete { .. } if !self.unfinished.is_empty() => {
                self.replies.push(std::mem::take(&mut self.unfinished));
            }
            _ => {}
        }
    }
}

impl Face for Ide {
    fn hear(&self, event: &Event) {
        self.said().hear(&event.kind);
        let mut params = json!(event);
        params["request_id"] = self.request_id.clone();
        self.peer.notify("drover/event", params);
    }

    fn ask(&self, question: Question) -> Option<BoxFuture<'static, Decision>> {
        let first = question.calls.first()?;
        let in_words = |call: &AskedCall| format!("{}: {}", call.intent.tool, call.intent.summary);
        // A client that does not know `calls` must still show all that its answer covers.
        let summary = match question.calls.len() {
            1 => first.intent.summary.clone(),
            _ => question.calls.iter().map(in_words).collect::<Vec<_>>().join("\n"),
        };
        let params = json!({
            "request_id": self.request_id,
            "tool_name": first.intent.tool,
            "input": first.input,
            "summary": summary,
            "worker": question.worker,
            "always": question.always,
            "calls": question.calls.iter().map(described).collect::<Vec<_>>(),
        });
        let result = self.peer.request("drover/permission", params);
        Some(Box::pin(async move {
            match result.await["decision"].as_str() {
                Some("allow") => Decision::Once,
                Some("always") => Decision::Always,
                _ => Decision::Deny,
            }
        }))
    }
}

fn described(AskedCall { id, input, intent, .. }: &AskedCall) -> Value {
    let change = intent.change.as_ref().map(|change| {
        let path = change.path.to_string_lossy();
        json!({"path": path, "before": change.before, "after": change.after, "diff": change.diff})
    });
    json!({"id": id, "tool_name": intent.tool, "input": input, "summary": intent.summary, "change": change})
}
