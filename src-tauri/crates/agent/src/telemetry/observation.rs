//! One step of a run, as an OTLP span with Langfuse's attributes.

use std::time::{Instant, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};
use uuid::Uuid;

const STATUS_ERROR: u8 = 2;

pub struct Observation {
    pub id: String,
    parent: Option<String>,
    name: String,
    /// The system's clock whatever the host's says, since the server compares it with its own.
    began: (SystemTime, Instant),
    attributes: Vec<Value>,
    has_failed: bool,
}

impl Observation {
    pub fn begin(kind: &str, name: &str, parent: Option<&str>) -> Self {
        let mut observation = Self {
            id: format!("{:016x}", Uuid::new_v4().as_u64_pair().1),
            parent: parent.map(str::to_owned),
            name: name.to_owned(),
            began: (SystemTime::now(), Instant::now()),
            attributes: Vec::new(),
            has_failed: false,
        };
        observation.set("type", kind);
        observation
    }

    /// `name` is what follows `langfuse.observation.`.
    pub fn set(&mut self, name: &str, value: &str) {
        self.attributes.push(attribute(&format!("langfuse.observation.{name}"), value));
    }

    pub fn fail(&mut self, message: &str) {
        self.has_failed = true;
        self.set("level", "ERROR");
        self.set("status_message", message);
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.began.1.elapsed().as_millis() as u64
    }

    /// `shared` is the attributes that every span of the trace has.
    pub fn end(mut self, trace_id: &str, shared: &[Value]) -> Value {
        let start = self.began.0.duration_since(UNIX_EPOCH).unwrap_or_default();
        let end = start + self.began.1.elapsed();
        self.attributes.extend_from_slice(shared);
        let mut span = json!({
            "traceId": trace_id,
            "spanId": self.id,
            "name": self.name,
            "startTimeUnixNano": start.as_nanos().to_string(),
            "endTimeUnixNano": end.as_nanos().to_string(),
            "attributes": self.attributes,
        });
        if let Some(parent) = self.parent {
            span["parentSpanId"] = parent.into();
        }
        if self.has_failed {
            span["status"] = json!({"code": STATUS_ERROR});
        }
        span
    }
}

pub fn attribute(key: &str, value: &str) -> Value {
    json!({"key": key, "value": {"stringValue": value}})
}

pub fn truncated(mut text: String, most_characters: usize) -> String {
    if let Some((end, _)) = text.char_indices().nth(most_characters) {
        text.truncate(end);
    }
    text
}
