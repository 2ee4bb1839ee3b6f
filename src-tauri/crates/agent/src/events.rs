//! What happens in a run. `--jsonl` prints these, so names and fields are only ever added to.

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;

use crate::coordinator::{Label, Report, Status};

/// Its text is redacted, and holds no control character but newline and tab.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    #[serde(flatten)]
    pub kind: EventKind,
    /// From 1, without gaps.
    pub seq: u64,
    pub ts: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EventKind {
    /// Only in the replay of a session.
    User {
        text: String,
    },
    /// A fragment of the reply.
    Text {
        text: String,
    },
    Thinking {
        text: String,
    },
    ToolCall {
        call_index: usize,
        id: String,
        name: String,
        input: Value,
        input_summary: String,
    },
    ToolResult {
        call_index: usize,
        id: String,
        name: String,
        output: String,
        output_summary: String,
        is_error: bool,
        /// It did not run, for want of permission.
        is_denied: bool,
    },
    Usage {
        input_tokens: u64,
        output_tokens: u64,
        total_input_tokens: u64,
        total_output_tokens: u64,
    },
    /// Ends the run.
    Error {
        message: String,
    },
    /// Ends the run.
    Complete {
        session_id: String,
    },
    Heartbeat {
        turn: u32,
    },
    PermissionRequest {
        tool_name: String,
        summary: String,
    },
    CompactionStart {
        round: u32,
        max_rounds: u32,
        estimated_tokens_before: u64,
    },
    CompactionDone {
        round: u32,
        estimated_tokens_after: u64,
        duration_ms: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    },
    /// The request is sent again after a wait. Text since the last request began is void.
    Retry {
        attempt: u32,
        max_attempts: u32,
        wait_ms: u64,
        message: String,
    },
    Warning {
        message: String,
    },
    /// A coordinator's worker is named, or its status has changed.
    WorkerStatus {
        #[serde(flatten)]
        label: Label,
        status: Status,
        detail: String,
        /// `muster worktrees` lists it under its id.
        is_kept: bool,
    },
    /// What a worker did. Its texts come whole, and its usage counts as the run's.
    WorkerEvent {
        worker: u32,
        id: String,
        event: Box<EventKind>,
    },
    CoordinatorReport(Report),
}

impl EventKind {
    /// A sentence on a retry or a compaction, for a face that has no better way to show one.
    pub fn remark(&self) -> Option<String> {
        match self {
            Self::Retry { attempt, max_attempts, wait_ms, message } => Some(format!(
                "{message} Trying again in {:.1} s (attempt {attempt} of {max_attempts}).",
                *wait_ms as f64 / 1000.0
            )),
            Self::CompactionDone { estimated_tokens_after, error: None, .. } => Some(format!(
                "The conversation was compacted to about {estimated_tokens_after} tokens."
            )),
            _ => None,
        }
    }
}
