//! A write, decided and not yet made.

use std::fmt::Write;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transaction {
    pub op_id: String,
    pub operation: String,
    pub created_at: Timestamp,
    pub agent: String,
    pub payload_hash: String,
    pub policy: Policy,
    pub lineage: Lineage,
    /// In the order that they are written.
    pub targets: Vec<Target>,
    /// Inputs that are not written: each path with the token that it must still have.
    pub reads: Vec<(String, String)>,
    pub metadata: Option<Value>,
    /// Protocol 8 indexes `settled/`, so there a finished receipt has to stay in `ops/`.
    pub receipt_stays_in_ops: bool,
}

impl Transaction {
    /// The writes that log no event came from SAIPENVIEW, and keep the form of its records: they
    /// do not depend on sealed logs, and list what they read among their preconditions too.
    pub(crate) fn is_in_viewers_form(&self) -> bool {
        self.op_id.starts_with("viewer-")
    }
}

/// What is checked once the files are written, besides their hashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Policy {
    None,
    CoreFast,
    SubCollect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lineage {
    /// Use the one in `IDENTITY.md`, and create that file with this value if it is missing.
    Ensure { fresh: String },
    /// Use the one in `IDENTITY.md` if there is a valid one, and create nothing.
    AsFound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Log,
    Board,
    State,
    Manifest,
    Generic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// From the project's root, with `/`.
    pub path: String,
    pub role: Role,
    /// The bytes that the decision was made on; `None` for a file that must not exist yet.
    pub before: Option<Vec<u8>>,
    /// `None` deletes the file.
    pub after: Option<Vec<u8>>,
}

/// The first 16 hex digits of SHA-256, which is how a journal names a file's contents.
pub fn h16(bytes: &[u8]) -> String {
    format!("{:.16x}", Sha256::digest(bytes))
}

/// Hashes a request as the protocol's engine does: sorted keys, its separators, and ASCII only.
pub fn payload_hash(request: &Value) -> String {
    h16(canonical_json(request).as_bytes())
}

fn canonical_json(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(canonical_json).collect::<Vec<_>>().join(", "))
        }
        Value::Object(members) => {
            let mut members: Vec<_> = members.iter().collect();
            members.sort_by_key(|(key, _)| *key);
            let member = |(key, value): (&String, &Value)| {
                format!("{}: {}", canonical_json(&key.as_str().into()), canonical_json(value))
            };
            format!("{{{}}}", members.into_iter().map(member).collect::<Vec<_>>().join(", "))
        }
        scalar => scalar.to_string().encode_utf16().fold(String::new(), |mut text, unit| {
            match u8::try_from(unit) {
                Ok(ascii @ ..0x7f) => text.push(ascii.into()),
                _ => write!(text, "\\u{unit:04x}").unwrap_or_default(),
            }
            text
        }),
    }
}
