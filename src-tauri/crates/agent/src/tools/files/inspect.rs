//! Looking at files and folders.

use std::io::ErrorKind;
use std::sync::Arc;

use cap_std::fs::Metadata;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Deserialize;

use super::text_at;
use crate::permissions::Category;
use crate::tools::boundary::{Boundary, Place};
use crate::tools::typed::heed;
use crate::tools::{Call, Output};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ReadFile {
    /// From the project's root.
    path: String,
    /// Counted from 1.
    start_line: Option<usize>,
    /// Inclusive.
    end_line: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OnePath {
    /// From the project's root, which is `.`.
    path: String,
}

pub(super) fn read_file(boundary: Arc<Boundary>, input: ReadFile) -> Result<Call, String> {
    let place = boundary.resolve(&input.path)?;
    let (first, last) = (input.start_line.unwrap_or(1), input.end_line.unwrap_or(usize::MAX));
    if first == 0 || last < first {
        return Err("Lines count from 1, and end_line cannot come before start_line.".into());
    }
    Ok(Call::blocking(Category::Read, place.to_string(), move |_| {
        let text = text_at(&boundary, &place)?;
        if text.is_empty() {
            Ok(format!("[{place} is empty.]"))
        } else if input.start_line.or(input.end_line).is_some() {
            numbered(&place, &text, first, last)
        } else {
            Ok(text.as_str().to_owned())
        }
    }))
}

fn numbered(place: &Place, text: &str, first: usize, last: usize) -> Output {
    let lines = (1..).zip(text.lines()).take(last).skip(first - 1);
    let shown: String =
        lines.map(|(number, line): (usize, _)| format!("{number:>6}\t{line}\n")).collect();
    if shown.is_empty() {
        return Err(format!("{place} ends at line {}, before line {first}.", text.lines().count()));
    }
    Ok(shown)
}

pub(super) fn list_directory(boundary: Arc<Boundary>, input: OnePath) -> Result<Call, String> {
    let place = boundary.folder(&input.path)?;
    Ok(Call::blocking(Category::Read, place.to_string(), move |cancel| {
        let mut rows = Vec::new();
        for entry in boundary.handle.read_dir(place.path()).map_err(|error| place.unread(error))? {
            heed(cancel)?;
            let entry = entry.map_err(|error| place.unread(error))?;
            let facts = match entry.metadata() {
                Ok(found) => format!("{:<7} {:>10} {}", kind(&found), found.len(), time(&found)),
                Err(error) => format!("unknown ({error})"),
            };
            rows.push((entry.file_name(), facts));
        }
        if rows.is_empty() {
            return Ok(format!("[{place} is empty.]"));
        }
        rows.sort();
        Ok(rows.iter().map(|(name, facts)| format!("{facts} {}\n", name.display())).collect())
    }))
}

pub(super) fn file_info(boundary: Arc<Boundary>, input: OnePath) -> Result<Call, String> {
    let place = boundary.resolve_parents(&input.path)?;
    Ok(Call::blocking(Category::Read, place.to_string(), move |_| {
        let found = match boundary.handle.symlink_metadata(place.path()) {
            Ok(found) => found,
            Err(error) => {
                let is_missing =
                    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
                return if is_missing { Ok(place.unread(error)) } else { Err(place.unread(error)) };
            }
        };
        let (kind, size, mode, time) = (kind(&found), found.len(), mode(&found), time(&found));
        let mut facts =
            format!("path: {place}\nkind: {kind}\nsize: {size}\nmode: {mode}\nmodified: {time}\n");
        if let Ok(target) = boundary.handle.read_link_contents(place.path()) {
            facts += &format!("target: {}\n", target.display());
        }
        Ok(facts)
    }))
}

fn kind(metadata: &Metadata) -> &'static str {
    match metadata.file_type() {
        kind if kind.is_symlink() => "link",
        kind if kind.is_dir() => "folder",
        kind if kind.is_file() => "file",
        _ => "special",
    }
}

fn time(metadata: &Metadata) -> String {
    let time = metadata.modified().ok().and_then(|time| Timestamp::try_from(time.into_std()).ok());
    time.map_or_else(|| "unknown".into(), |time| format!("{time:.0}"))
}

#[cfg(unix)]
fn mode(metadata: &Metadata) -> String {
    format!("{:04o}", cap_std::fs::MetadataExt::mode(metadata) & 0o7777)
}

#[cfg(not(unix))]
fn mode(metadata: &Metadata) -> String {
    if metadata.permissions().readonly() { "read-only" } else { "writable" }.into()
}
