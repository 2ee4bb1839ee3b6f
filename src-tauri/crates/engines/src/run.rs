//! One run of an agent, as every front end sees it.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::autopilot::Halt;
use crate::table::{self, Resume};

/// The history stores this as JSON, so a field that is added needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Run {
    pub id: String,
    pub root: PathBuf,
    /// The project's name.
    pub name: String,
    pub engine: String,
    pub mode: Mode,
    pub access: Access,
    /// The start of it. The transcript has it whole.
    pub instruction: String,
    /// Muster wrote the instruction, because none was given.
    pub continues: bool,
    pub ticket: Option<String>,
    /// The run whose conversation this one continues.
    pub resumes: Option<String>,
    pub autopilot: bool,
    /// It was launched to split its work among workers.
    #[serde(default)]
    pub coordinator: bool,
    /// The address of the worker that it ran on, if it left this machine.
    #[serde(default)]
    pub worker: Option<String>,
    #[ts(type = "string")]
    pub started: Timestamp,
    #[ts(type = "string | null")]
    pub ended: Option<Timestamp>,
    pub outcome: Outcome,
    pub exit_code: Option<i32>,
    /// Why the outcome is not `done`.
    pub reason: Option<String>,
    /// The engine would not work in a folder that the user has not trusted.
    pub needs_trust: bool,
    /// The run ended at a usage limit.
    pub limit: Option<UsageLimit>,
    /// Why autopilot stopped after this run.
    pub halt: Option<Halt>,
    /// The engine's own id for the conversation.
    pub session: Option<String>,
    pub is_resumable: bool,
    pub usage: Usage,
    pub questions: Vec<Question>,
    /// Whether the user has looked at how it ended.
    pub seen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct UsageLimit {
    #[ts(type = "string | null")]
    pub resets: Option<Timestamp>,
}

/// What changes from moment to moment in a live run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Pulse {
    pub id: String,
    /// Where the transcript ends.
    pub length: u64,
    /// `null` until the first sample.
    pub load: Option<Load>,
}

/// Of the whole process tree. One busy core is 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Load {
    pub cpu_percent: f32,
    pub memory_bytes: u64,
    pub processes: usize,
}

impl Run {
    pub fn is_running(&self) -> bool {
        self.outcome == Outcome::Running
    }

    /// How its engine would continue it in the same mode, if it can.
    pub fn resumption(&self) -> Option<Resume> {
        let engine = table::engine(&self.engine).filter(|_| self.worker.is_none())?;
        let mut ways =
            self.session.clone().map(Resume::Session).into_iter().chain([Resume::Latest]);
        ways.find(|way| engine.can_resume(self.mode, way))
    }
}

/// What an agent may do without asking. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    Read,
    Edit,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RunMode")]
pub enum Mode {
    Headless,
    Terminal,
    Acp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Done,
    /// It ended well, but something that it tried was refused.
    Denied,
    Failed,
    Killed,
    /// Its owner ended without recording an outcome.
    Interrupted,
}

impl Access {
    pub const EACH: [Self; 3] = [Self::Read, Self::Edit, Self::All];

    pub fn name(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Edit => "edit",
            Self::All => "all",
        }
    }
}

impl Mode {
    pub const EACH: [Self; 3] = [Self::Headless, Self::Terminal, Self::Acp];

    pub fn name(self) -> &'static str {
        match self {
            Self::Headless => "headless",
            Self::Terminal => "terminal",
            Self::Acp => "acp",
        }
    }
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Done => "done",
            Self::Denied => "denied",
            Self::Failed => "failed",
            Self::Killed => "killed",
            Self::Interrupted => "interrupted",
        }
    }
}

/// What the engine did not report is `null`, never zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Usage {
    /// Cached ones included.
    pub input_tokens: Option<u64>,
    pub output_tokens: Option<u64>,
    pub cost_usd: Option<f64>,
}

/// A request for permission that waits for the user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "PermissionQuestion")]
pub struct Question {
    /// Unique within the run.
    pub id: u32,
    /// What the agent wants to do, in one line.
    pub title: String,
    /// The command, paths or diff, if the agent gave more than the title.
    pub detail: String,
    pub answers: Vec<Answer>,
    #[ts(type = "string")]
    pub since: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "PermissionAnswer")]
pub struct Answer {
    pub id: String,
    /// In the agent's words.
    pub label: String,
    pub kind: AnswerKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AnswerKind {
    AllowOnce,
    AllowAlways,
    RejectOnce,
    RejectAlways,
}
