//! `operation.json`. Keys that are not named here survive a rewrite.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Transaction, h16};
use crate::format::stamp::utc;

pub(super) const RECORD: &str = "operation.json";
pub(crate) const WRITER: &str = "muster";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) enum Status {
    Prepared,
    Applying,
    Verified,
    Conflict,
    Committed,
    Aborted,
    Resolved,
}

impl Status {
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Committed | Self::Aborted | Self::Resolved)
    }
}

/// Roles, actions and policies are text, because a later release's must be read to be left alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Record {
    pub op_id: String,
    pub operation: String,
    pub created_at: String,
    pub agent: String,
    pub project_identity: String,
    pub project_lineage: Option<String>,
    pub semantic_payload_hash: String,
    #[serde(default)]
    pub preconditions: Map<String, Value>,
    #[serde(default)]
    pub read_preconditions: Map<String, Value>,
    #[serde(default = "no_policy")]
    pub verification_policy: String,
    pub status: Status,
    #[serde(default)]
    pub progress_index: usize,
    pub targets: Vec<Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub receipt_metadata: Option<Value>,
    #[serde(flatten)]
    pub other: Map<String, Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Change {
    pub path: String,
    pub role: String,
    #[serde(default = "write")]
    pub action: String,
    pub before_hash: String,
    pub after_hash: String,
    pub applied: bool,
    #[serde(flatten)]
    pub other: Map<String, Value>,
}

fn no_policy() -> String {
    "none".into()
}

fn write() -> String {
    "write".into()
}

impl Change {
    pub fn writes(&self) -> bool {
        self.action == "write"
    }

    pub fn staged_name(&self, index: usize) -> String {
        format!("{index}_{}.staged", h16(self.path.as_bytes()))
    }
}

impl Record {
    pub fn new(transaction: &Transaction, root: &Path, lineage: Option<String>) -> Self {
        let hash = |bytes: &Option<Vec<u8>>| bytes.as_deref().map(h16).unwrap_or_default();
        let targets: Vec<_> = (transaction.targets.iter())
            .map(|target| Change {
                path: target.path.clone(),
                role: word(target.role),
                action: if target.after.is_some() { write() } else { "delete_file".into() },
                before_hash: hash(&target.before),
                after_hash: hash(&target.after),
                applied: false,
                other: Map::new(),
            })
            .collect();
        let existing = targets.iter().filter(|change| !change.before_hash.is_empty());
        let also_read = transaction.reads.iter().filter(|_| transaction.is_in_viewers_form());
        let also_read = also_read.map(|(path, token)| (path, token));
        let mut receipt_metadata = transaction.metadata.clone();
        if transaction.receipt_stays_in_ops
            && let Value::Object(metadata) = receipt_metadata.get_or_insert(json!({}))
        {
            metadata.insert("writer".into(), WRITER.into());
        }
        Self {
            op_id: transaction.op_id.clone(),
            operation: transaction.operation.clone(),
            created_at: utc(transaction.created_at),
            agent: transaction.agent.clone(),
            project_identity: project_identity(root),
            project_lineage: lineage,
            semantic_payload_hash: transaction.payload_hash.clone(),
            preconditions: (existing.map(|c| (&c.path, &c.before_hash)).chain(also_read))
                .map(|(path, token)| (path.clone(), json!(token)))
                .collect(),
            read_preconditions: (transaction.reads.iter())
                .map(|(path, token)| (path.clone(), json!(token)))
                .collect(),
            verification_policy: word(transaction.policy),
            status: Status::Prepared,
            progress_index: 0,
            targets,
            receipt_metadata,
            other: Map::new(),
        }
    }

    pub fn is_ours(&self) -> bool {
        self.receipt_metadata.as_ref().is_some_and(|metadata| metadata["writer"] == WRITER)
    }

    /// The same record with the first `done` targets marked as applied.
    pub fn at(&self, status: Status, done: usize) -> Self {
        let mut record = self.clone();
        record.targets.iter_mut().take(done).for_each(|change| change.applied = true);
        Self { status, progress_index: done.max(self.progress_index), ..record }
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("a record holds only JSON values")
    }
}

pub(super) fn project_identity(root: &Path) -> String {
    let path = root.to_string_lossy();
    if cfg!(windows) {
        path.replacen(r"\\?\UNC\", r"\\", 1).trim_start_matches(r"\\?\").to_lowercase()
    } else {
        path.into_owned()
    }
}

/// How an enum's variant is spelled in a record.
pub(super) fn word(variant: impl Serialize) -> String {
    json!(variant).as_str().unwrap_or_default().to_owned()
}
