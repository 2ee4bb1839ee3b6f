//! One changed file, line by line.

use std::path::Path;

use muster_files::Text;
use muster_git::changes::{Content, LinePair, Preview, hunks};
use serde::Serialize;
use ts_rs::TS;

use super::masking::Document;
use crate::{App, Result};

/// A minified file is one line, and drawing all of it would stall the page.
const MAX_LINE_CHARS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "DiffSide")]
pub enum Side {
    Absent,
    Text { encoding: String, has_crlf: bool, lacks_final_newline: bool, is_executable: bool },
    Binary { size: usize, is_executable: bool },
    TooLarge { size: u64 },
    Link,
    Repository { commit: String },
    Unreadable { cause: String },
}

/// An added line has no old number, and a removed line no new one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ChangedLine {
    pub old: Option<u32>,
    pub new: Option<u32>,
    pub text: String,
    /// How many characters are left off its end.
    pub cut: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ChangeDiff {
    pub fingerprint: String,
    /// What HEAD has.
    pub old: Side,
    /// What a commit would record.
    pub new: Side,
    /// The working file does not show the change, so `new` is the staged version.
    pub is_from_index: bool,
    /// Whether these lines hold a secret, masked or not.
    pub has_secret: bool,
    pub hunks: Vec<Vec<ChangedLine>>,
}

impl App {
    /// `None` if the file no longer differs. Secrets are masked unless `reveal` is set.
    pub fn change_diff(&self, root: &Path, path: &str, reveal: bool) -> Result<Option<ChangeDiff>> {
        let checkout = self.checkout(root)?;
        let change = checkout.changes()?.into_iter().find(|change| change.name == path);
        let Some(preview) = change.map(|change| checkout.preview(&change)) else { return Ok(None) };
        ChangeDiff::of(path, preview, reveal).map(Some)
    }
}

impl ChangeDiff {
    pub(crate) fn of(path: &str, preview: Preview, reveal: bool) -> Result<Self> {
        let ((old, old_text), (new, new_text)) = (read(&preview.old), read(&preview.new));
        let (mut shown, mut has_secret) = (Vec::new(), false);
        // Text that replaces something else is all new, and has to be seen before it is committed.
        if let Some(new_text) = new_text {
            let old_text = old_text.unwrap_or_default();
            let (before, after) = (Document::new(path, &old_text), Document::new(path, &new_text));
            for hunk in hunks(&old_text, &new_text)? {
                let lines = hunk.into_iter().map(|LinePair { old, new }| {
                    let (side, number) =
                        new.map_or((&before, old.unwrap_or(1)), |number| (&after, number));
                    has_secret |= side.has_secret_in(number);
                    let text = if reveal { side.line(number).into() } else { side.masked(number) };
                    ChangedLine::new(old, new, text)
                });
                shown.push(lines.collect());
            }
        }
        let Preview { fingerprint, is_from_index, .. } = preview;
        Ok(Self { fingerprint, old, new, is_from_index, has_secret, hunks: shown })
    }
}

impl ChangedLine {
    fn new(old: Option<u32>, new: Option<u32>, mut text: String) -> Self {
        let end = text.char_indices().nth(MAX_LINE_CHARS).map_or(text.len(), |(at, _)| at);
        let cut = text.split_off(end).chars().count();
        Self { old, new, text, cut }
    }
}

pub(super) fn adds_secret(path: &str, preview: &Preview) -> bool {
    let Some(text) = read(&preview.new).1 else { return false };
    let after = Document::new(path, &text);
    if !after.has_secret() {
        return false;
    }
    let Ok(hunks) = hunks(&read(&preview.old).1.unwrap_or_default(), &text) else { return true };
    let added = hunks.iter().flatten().filter(|line| line.old.is_none());
    added.filter_map(|line| line.new).any(|number| after.has_secret_in(number))
}

/// The text, if there is any to compare. Its line ends are made plain, because git may convert
/// them, and then every line would seem to differ.
fn read(content: &Content) -> (Side, Option<String>) {
    match content {
        Content::Absent => (Side::Absent, Some(String::new())),
        Content::Link { target } => (Side::Link, Some(String::from_utf8_lossy(target).into())),
        &Content::TooLarge { size } => (Side::TooLarge { size }, None),
        Content::Repository { commit } => (Side::Repository { commit: commit.clone() }, None),
        Content::Unreadable { cause } => (Side::Unreadable { cause: cause.clone() }, None),
        &Content::File { ref bytes, is_executable } => {
            let text = Text::decode(bytes.clone());
            if text.looks_binary() {
                return (Side::Binary { size: bytes.len(), is_executable }, None);
            }
            let side = Side::Text {
                encoding: text.form(),
                has_crlf: text.contains("\r\n"),
                lacks_final_newline: !text.is_empty() && !text.ends_with('\n'),
                is_executable,
            };
            (side, Some(text.replace("\r\n", "\n")))
        }
    }
}
