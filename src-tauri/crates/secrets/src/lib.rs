//! Keeps keys in the keychain. Finds keys, tokens and passwords in text, and masks them.
//!
//! One pass finds the telltales of every pattern. A pattern is compiled when some text first has its
//! telltale, and runs only on such lines, so this costs nothing at start-up and little for prose.

pub mod keychain;
mod keys;
mod patterns;
mod pem;
mod stream;
mod telltales;

use std::cmp::Reverse;
use std::ops::Range;

use memchr::memmem;

pub use keys::{Keys, is_secret};
pub use stream::{Redactor, Sink};

/// How every mark starts.
pub const MARK_OPENING: &str = "[REDACTED:";

/// Where two findings start together and are as long, the earlier kind here names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    ConfiguredKey,
    PrivateKey,
    ApiKey,
    Jwt,
    Bearer,
    Password,
    Token,
    Secret,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::ConfiguredKey => "configured_key",
            Self::PrivateKey => "private_key",
            Self::ApiKey => "api_key",
            Self::Jwt => "jwt",
            Self::Bearer => "bearer",
            Self::Password => "password",
            Self::Token => "token",
            Self::Secret => "secret",
        }
    }

    /// What stands in for a secret of this kind.
    pub fn mark(self) -> String {
        format!("{MARK_OPENING}{}]", self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub kind: Kind,
    /// In bytes.
    pub range: Range<usize>,
}

impl Finding {
    /// `text` is the one searched. This moves later findings, so go from last to first.
    pub fn redact(&self, text: &mut String) {
        text.replace_range(self.range.clone(), &self.kind.mark());
    }
}

/// In order, with overlaps merged.
pub fn detect(text: &str) -> Vec<Finding> {
    detect_with_keys(text, &[])
}

/// Also finds `keys`, the values of the keys that the user has configured.
pub(crate) fn detect_with_keys(text: &str, keys: &[&str]) -> Vec<Finding> {
    Keys::exactly(keys.iter().copied()).detect(text)
}

/// Drops what lies in an earlier pass's marks, and merges overlaps.
fn tidy(text: &str, mut found: Vec<Finding>) -> Vec<Finding> {
    if found.is_empty() {
        return found;
    }
    let marks = marks(text);
    found.retain(|Finding { range, .. }| {
        let before = &marks[..marks.partition_point(|mark| mark.start <= range.start)];
        before.last().is_none_or(|mark| mark.end < range.end)
    });
    found.sort_by_key(|finding| (finding.range.start, Reverse(finding.range.end), finding.kind));
    found.dedup_by(|next, kept| {
        let overlaps = next.range.start < kept.range.end;
        if overlaps {
            kept.range.end = kept.range.end.max(next.range.end);
        }
        overlaps
    });
    found
}

/// A second pass changes nothing.
pub fn redact(text: &str) -> String {
    redact_with_keys(text, &[])
}

pub fn redact_with_keys(text: &str, keys: &[&str]) -> String {
    Keys::exactly(keys.iter().copied()).redact(text)
}

/// Where an earlier pass left its marks.
fn marks(text: &str) -> Vec<Range<usize>> {
    let mark = |start: usize| {
        let rest = &text[start + MARK_OPENING.len()..];
        let after = rest.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_');
        Some(start..text.len() - after.strip_prefix(']')?.len())
    };
    memmem::find_iter(text.as_bytes(), MARK_OPENING).filter_map(mark).collect()
}
