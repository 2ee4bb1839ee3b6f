//! The part of a transcript that is one worker's.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Record;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Lane {
    /// The workers of one prompt share all of it but the number after the last `-`.
    pub id: String,
    /// From 1.
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WorkerStatus {
    Waiting,
    Working,
    Finished,
    Merged,
    Unchanged,
    Conflict,
    Failed,
    Stopped,
}

impl Lane {
    pub(crate) fn name(&self) -> String {
        format!("Worker {}", self.number)
    }

    pub(super) fn holding(self, record: Record) -> Record {
        Record::InLane { lane: self, record: record.into() }
    }
}
