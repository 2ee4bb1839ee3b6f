//! `memory.json`: an array of entries, read and written whole.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use jiff::Timestamp;
use muster_files::ReadError;

use super::fault;
use crate::memory::entry::{Entry, Retention};

pub fn load(path: &Path) -> Result<Vec<Entry>, String> {
    let text = match muster_files::read_unicode(path) {
        Err(ReadError::Missing) => return Ok(Vec::new()),
        read => read.map_err(|error| format!("{} {error}", path.display()))?,
    };
    let json = text.trim();
    // Go writes an empty list as `null`.
    if json.is_empty() || json == "null" {
        return Ok(Vec::new());
    }
    serde_json::from_str(json)
        .map_err(|error| fault(path, "is no list of entries, and is left as it is", &error))
}

pub fn recent(path: &Path, count: usize) -> Result<Vec<Entry>, String> {
    let mut entries = load(path)?;
    entries.reverse();
    entries.sort_by_key(|entry| Reverse(entry.timestamp));
    entries.truncate(count);
    Ok(entries)
}

pub fn change(
    path: &Path,
    new: Option<&Entry>,
    retention: Retention,
    now: Timestamp,
) -> Result<(), String> {
    let mut entries = load(path)?;
    let new = new.filter(|new| entries.iter().all(|entry| entry.id != new.id));
    entries.extend(new.cloned());
    let times: Vec<_> = entries.iter().map(|entry| entry.timestamp).collect();
    let expired: HashSet<_> = retention.expired(&times, now).into_iter().collect();
    if new.is_none() && expired.is_empty() {
        return Ok(());
    }
    let kept = entries.iter().enumerate().filter(|(position, _)| !expired.contains(position));
    serde_json::to_string_pretty(&kept.map(|(_, entry)| entry).collect::<Vec<_>>())
        .map_err(Into::into)
        .and_then(|text| muster_files::replace(path, (text + "\n").as_bytes()))
        .map_err(|error| fault(path, "cannot be written", &error))
}
