//! What is noted beside a worktree: whose it is, and how its work ended.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{Claim, Worktree, at};
use crate::changes::{ChangeError, Result};

pub(super) const FORMAT_VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Assignment {
    /// From 1.
    pub worker: u32,
    pub task: String,
    /// In seconds since 1970.
    pub created: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WorkState {
    /// It is half made or half removed, and holds nothing of a worker's.
    Unfinished,
    Working,
    /// Its coordinator ended without a word.
    Interrupted,
    Stopped,
    Failed,
    Conflict,
    /// Its files are merged, and something else is left.
    Merged,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub format_version: u64,
    pub root: PathBuf,
    /// The project's folder from the repository's top: empty, or ending in `/`.
    pub prefix: String,
    #[serde(flatten)]
    pub assignment: Assignment,
    pub state: WorkState,
    pub reason: Option<String>,
}

impl Worktree {
    pub(super) fn record(&self) -> Result<Record> {
        let path = self.record_path();
        let refuse = |cause: String| ChangeError::Refused(format!("{} {cause}", path.display()));
        let damaged = |error| refuse(format!("is damaged: {error}"));
        let file = muster_files::read_file(&path).map_err(|cause| refuse(cause.to_string()))?;
        let value: Value = serde_json::from_str(&file.text).map_err(damaged)?;
        if value["format_version"].as_u64().is_some_and(|version| version > FORMAT_VERSION) {
            return Err(refuse("is from a newer Muster".into()));
        }
        serde_json::from_value(value).map_err(damaged)
    }

    fn record_path(&self) -> PathBuf {
        self.folder.join("work.json")
    }
}

impl Claim {
    pub fn settle(&self, state: WorkState, reason: Option<&str>) -> Result<()> {
        self.note(&Record { state, reason: reason.map(Into::into), ..self.worktree.record()? })
    }

    pub(super) fn note(&self, record: &Record) -> Result<()> {
        let path = self.worktree.record_path();
        let text = serde_json::to_string_pretty(record).map_err(|error| at(&path)(error.into()))?;
        muster_files::replace(&path, (text + "\n").as_bytes()).map_err(at(&path))
    }
}
