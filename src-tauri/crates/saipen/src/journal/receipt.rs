//! Telling a journaled write from an edit by hand, whichever process made it.

use std::fs;
use std::path::Path;

use jiff::Timestamp;
use muster_files::{has_too_many_json_values, read_bytes};

use super::record::{RECORD, Record};
use super::{OPS, SETTLED, h16};

/// How long before a file's own time its journal may last have been touched.
const LEAD_SECONDS: i64 = 10;

/// Whether a write gave the file at `path` these bytes at about the time `written`.
pub fn has_receipt(root: &Path, path: &str, bytes: &[u8], written: Timestamp) -> bool {
    let is_recent = |folder: &Path| {
        let touched = fs::metadata(folder).and_then(|found| found.modified()).ok();
        let touched = touched.and_then(|time| Timestamp::try_from(time).ok());
        touched.is_some_and(|touched| touched.as_second() + LEAD_SECONDS >= written.as_second())
    };
    let hash = std::cell::LazyCell::new(|| h16(bytes));
    let wrote_them = |folder: &Path| {
        let stored = read_bytes(&folder.join(RECORD)).unwrap_or_default();
        !has_too_many_json_values(&stored)
            && serde_json::from_slice(&stored).is_ok_and(|record: Record| {
                record.targets.iter().any(|it| it.path == path && it.after_hash == *hash)
            })
    };
    // In this order, since a receipt may move from the first to the second meanwhile.
    [OPS, SETTLED]
        .into_iter()
        .map(|folder| root.join(folder))
        .filter(|folder| is_recent(folder))
        .flat_map(|folder| fs::read_dir(folder).into_iter().flatten().flatten())
        .map(|entry| entry.path())
        .filter(|folder| is_recent(folder))
        .any(|folder| wrote_them(&folder))
}
