//! A coordinator's workers, in ACP's words.
//!
//! ACP has no notion of them. Each is shown as a tool call that lasts as long as it works, and
//! `_meta.muster.worker` says whose an update is.

use std::sync::{Mutex, MutexGuard};

use muster_agent::coordinator::{Label, Status};
use muster_agent::events::EventKind;
use muster_files::lock;
use serde_json::{Value, json};

#[derive(Default)]
pub struct Lanes(Mutex<Vec<Label>>);

impl Lanes {
    /// The kind of update, and the update, for a worker's status or words.
    pub fn update_for(&self, kind: &EventKind) -> Option<(&'static str, Value)> {
        let (id, text, meta) = match kind {
            EventKind::WorkerStatus { label, status, detail, is_kept } => {
                let worker = json!({
                    "id": label.id, "number": label.worker, "task": label.task,
                    "status": status, "detail": detail, "is_kept": is_kept,
                });
                let mut update = about(&label.id, detail, json!({"worker": worker}));
                update["status"] = progress(*status).into();
                if *status != Status::Waiting {
                    return Some(("tool_call_update", update));
                }
                self.labels().push(label.clone());
                (update["title"], update["kind"]) = (label.title().into(), "other".into());
                return Some(("tool_call", update));
            }
            EventKind::WorkerEvent { worker, id, event } => {
                let (voice, text) = match &**event {
                    EventKind::Text { text } => ("message", text.clone()),
                    EventKind::Thinking { text } => ("thought", text.clone()),
                    EventKind::Warning { message } => ("warning", message.clone()),
                    other => ("info", other.remark()?),
                };
                (id, text, json!({"worker": {"id": id, "number": worker}, "voice": voice}))
            }
            _ => return None,
        };
        Some(("tool_call_update", about(id, &text, meta)))
    }

    /// Names the worker in a call, or in the update of one, that is a worker's.
    pub fn label(&self, call: &mut Value) {
        let owner = call["toolCallId"].as_str().and_then(|id| id.split_once(':'));
        let labels = self.labels();
        let Some(label) = owner.and_then(|(id, _)| labels.iter().find(|label| label.id == id))
        else {
            return;
        };
        call["_meta"]["muster"]["worker"] = json!({"id": label.id, "number": label.worker});
        if let Some(title) = call["title"].as_str() {
            call["title"] = format!("Worker {}: {title}", label.worker).into();
        }
    }

    fn labels(&self) -> MutexGuard<'_, Vec<Label>> {
        lock(&self.0)
    }
}

fn about(id: &str, text: &str, meta: Value) -> Value {
    let content = json!([{"type": "content", "content": {"type": "text", "text": text}}]);
    json!({"toolCallId": id, "content": content, "_meta": {"muster": meta}})
}

fn progress(status: Status) -> &'static str {
    match status {
        Status::Waiting => "pending",
        Status::Working | Status::Finished => "in_progress",
        Status::Merged | Status::Unchanged => "completed",
        Status::Conflict | Status::Failed | Status::Stopped => "failed",
    }
}
