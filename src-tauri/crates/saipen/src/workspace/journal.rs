//! Noticing writes that were begun and never settled.

use jiff::Timestamp;
use muster_files::read_file;
use serde_json::Value;

use super::read::Reader;
use crate::format::{json_or_null, stamp};

const OPS: &str = ".saipen/recovery/ops";
const SETTLED: [&str; 3] = ["COMMITTED", "ABORTED", "RESOLVED"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfinishedJournal {
    pub id: String,
    pub record_path: String,
    pub operation: Option<String>,
    /// `None` when the record is missing or damaged.
    pub status: Option<String>,
    pub created: Option<Timestamp>,
}

pub(super) fn read_unfinished(reader: &mut Reader<'_>) -> Vec<UnfinishedJournal> {
    reader.folders.push(".saipen/recovery".into());
    let mut unfinished = Vec::new();
    for entry in reader.list(OPS) {
        let id = entry.trim_end_matches('/');
        let json = |name: &str| -> Value {
            let file = read_file(&reader.root.join(OPS).join(id).join(name));
            file.map(|file| json_or_null(file.text.as_bytes())).unwrap_or_default()
        };
        let (record, progress) = (json("operation.json"), json("progress.json"));
        let status = progress["status"].as_str().or(record["status"].as_str());
        if status.is_some_and(|status| SETTLED.contains(&status)) {
            continue;
        }
        // A writer may settle it in place, which only a watch on its own folder would see.
        if entry.ends_with('/') {
            reader.folders.push(format!("{OPS}/{id}"));
        }
        unfinished.push(UnfinishedJournal {
            id: id.to_owned(),
            record_path: format!("{OPS}/{id}/operation.json"),
            operation: record["operation"].as_str().map(str::to_owned),
            status: status.map(str::to_owned),
            created: record["created_at"].as_str().and_then(stamp::parse_utc),
        });
    }
    unfinished
}
