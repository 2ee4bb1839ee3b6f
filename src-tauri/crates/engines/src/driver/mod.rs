//! The one interface behind every way to run an agent.
//!
//! A driver knows what an agent's bytes mean and does no I/O. The supervisor owns the process, the
//! transcript and the clock, and carries out the events that the driver gives it.

mod acp;
mod aider;
mod fields;
mod json_lines;
mod lane;
mod plain;
mod report;
mod stream;
mod terminal;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use lane::{Lane, WorkerStatus};
pub use terminal::Terminal;

use crate::{Answer, Usage};

pub(crate) use acp::{Acp, Conversation};
pub(crate) use aider::Aider;
pub(crate) use plain::{Piped, Plain};
pub(crate) use stream::{Format, Stream};

pub trait Driver: Send {
    /// The process has started.
    fn start(&mut self, _events: &mut Vec<Event>) {}

    /// A piece of stdout, cut anywhere.
    fn output(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>);

    /// A piece of stderr, cut anywhere.
    fn errors(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>) {
        events.push(Event::Text(Channel::Stderr, bytes));
    }

    /// There has been no output for a moment.
    fn quiet(&mut self, _events: &mut Vec<Event>) {}

    /// The error says why this run does not take it.
    fn input(&mut self, _input: Input, _events: &mut Vec<Event>) -> Result<(), String> {
        Err("this run reads no input".into())
    }

    /// The user has stopped the run. Gives whether the agent was told, and deserves a moment.
    fn cancel(&mut self, _events: &mut Vec<Event>) -> bool {
        false
    }

    /// Stdout has ended.
    fn end(&mut self, _events: &mut Vec<Event>) {}
}

/// What the user gives a running agent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "RunInput")]
pub enum Input {
    /// Typed into a terminal.
    Keys {
        data: String,
    },
    Resize {
        columns: u16,
        rows: u16,
    },
    /// Sent over ACP when the current turn ends.
    Message {
        text: String,
    },
    Answer {
        question: u32,
        answer: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A piece of text, cut anywhere. A line stays open until its newline comes.
    Text(Channel, Vec<u8>),
    Record(Record),
    /// The id that resumes this conversation.
    Session(String),
    /// The totals so far.
    Usage(Usage),
    /// Something was refused for want of permission. The text says what.
    Denied(String),
    /// The run has failed, whatever its exit code. The text says why.
    Failed(String),
    /// The engine has said, in a field meant for it, that a usage limit is reached.
    Limited {
        resets: Option<Timestamp>,
    },
    Asked {
        id: u32,
        title: String,
        detail: String,
        answers: Vec<Answer>,
    },
    /// The question with this id no longer waits.
    Settled(u32),
    /// For the process's stdin.
    Send(Vec<u8>),
    CloseInput,
    /// The conversation is over. The process is ended if it lingers, and its exit code is not judged.
    Finished,
}

/// Whose text a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    Stdout,
    Stderr,
    /// Markdown. A blank line ends each message.
    Agent,
    Thought,
    User,
}

/// What a transcript holds besides lines of text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "TranscriptRecord")]
pub enum Record {
    /// `summary` is the command or path in one line. `input` is all of it, if there is more.
    ToolCall {
        id: String,
        name: String,
        summary: String,
        input: String,
    },
    ToolResult {
        id: String,
        status: ToolStatus,
        output: String,
    },
    /// From Muster or the engine, not from the model.
    Notice {
        level: Level,
        text: String,
    },
    /// Terminal output with its escape sequences. The terminal driver has redacted it.
    Screen {
        data: String,
    },
    Resize {
        columns: u16,
        rows: u16,
    },
    /// What one of a coordinator's workers did.
    InLane {
        lane: Lane,
        record: Box<Record>,
    },
    /// Only in a lane: where its worker now stands.
    Worker {
        task: String,
        status: WorkerStatus,
        detail: String,
        /// Its worktree is kept, under the lane's id.
        is_kept: bool,
    },
    /// Only in a lane: a whole message, in Markdown.
    Message {
        text: String,
        is_thought: bool,
    },
}

impl Record {
    /// The text in it that is to be redacted, folded and searched.
    pub(crate) fn prose_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::ToolCall { name, summary, input, .. } => vec![name, summary, input],
            Self::ToolResult { output: text, .. }
            | Self::Notice { text, .. }
            | Self::Message { text, .. } => vec![text],
            Self::Worker { task, detail, .. } => vec![task, detail],
            Self::InLane { record, .. } => record.prose_mut(),
            Self::Screen { .. } | Self::Resize { .. } => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ToolStatus {
    Ok,
    Failed,
    Denied,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "NoticeLevel")]
pub enum Level {
    Info,
    Warning,
    Error,
}
