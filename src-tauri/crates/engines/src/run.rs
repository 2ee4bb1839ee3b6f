//! One run of an agent, as every front end sees it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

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
