//! What a worker and its clients say to each other. Fields are only ever added.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The header in which a client names itself, so that its workspace is kept from other clients.
pub const CLAIM: &str = "muster-claim";

/// There is no `Debug`, because `env` may hold keys.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Exec {
    /// For the worker's shell.
    pub command: String,
    /// In place of `command`: a program and its arguments.
    pub argv: Vec<String>,
    pub env: Option<BTreeMap<String, String>>,
    /// Small files, kept outside the workspace. An argument that is one's name becomes its path.
    pub files: BTreeMap<String, String>,
    /// Whether stdin stays open for input.
    pub input: bool,
    pub timeout_seconds: Option<f64>,
    /// Ends the job once no client has followed it for this long.
    pub unwatched_seconds: Option<f64>,
    /// With one, a request that is sent twice starts one job.
    pub job_id: Option<String>,
}

impl Exec {
    pub fn shell(command: impl Into<String>) -> Self {
        Self { command: command.into(), ..Self::default() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Started {
    pub job_id: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub version: String,
    /// Where jobs run, on the worker.
    pub workspace: String,
    /// The ids of the jobs that have not ended.
    pub running: Vec<String>,
    /// Why an upload from this client would be refused now.
    pub busy: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stream {
    Stdout,
    Stderr,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub stream: Stream,
    pub line: String,
    /// No newline follows: the line goes on in the next event, or the output ended without one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub partial: bool,
    /// The line as it was printed, if that is not UTF-8.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bytes: Option<Vec<u8>>,
}

impl Line {
    pub fn new(stream: Stream, printed: &[u8]) -> Self {
        let text = printed.strip_suffix(b"\n").unwrap_or(printed);
        Self {
            stream,
            line: String::from_utf8_lossy(text).into_owned(),
            partial: text.len() == printed.len(),
            bytes: str::from_utf8(text).is_err().then(|| text.to_vec()),
        }
    }

    /// Exactly what was printed.
    pub fn into_printed(self) -> Vec<u8> {
        let mut printed = self.bytes.unwrap_or_else(|| self.line.into_bytes());
        printed.extend((!self.partial).then_some(b'\n'));
        printed
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Done {
    pub done: bool,
    /// 124 after a timeout, and -1 if anything else ended the job.
    pub exit_code: i32,
    /// Why the job did not exit by itself, as a sentence.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum JobEvent {
    Line(Line),
    Done(Done),
}
