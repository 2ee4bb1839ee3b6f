//! A transcript in pages of bounded size, for the window.

use std::io;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Transcript;
use super::lines::{Line, start_before, walk};
use crate::driver::{Channel, Record};

const MAX_ENTRIES: usize = 2000;
/// A page ends with the line that passes this.
const PAGE_BYTES: u64 = 1 << 20;
const FOLDED_BYTES: usize = 4000;
const UNFOLDED_BYTES: usize = 256 << 10;

/// Offsets are an entry's `at`, or a page's `start` or `next`.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "span", rename_all = "snake_case")]
#[ts(rename = "TranscriptSpan")]
pub enum Span {
    From {
        at: u64,
        count: usize,
    },
    Before {
        at: u64,
        count: usize,
    },
    Last {
        count: usize,
    },
    /// One entry, with much more of its text.
    Unfolded {
        at: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TranscriptPage")]
pub struct Page {
    pub entries: Vec<Entry>,
    /// 0 if nothing comes before.
    pub start: u64,
    /// Where to read on. A line that is still growing starts here, and so comes again.
    pub next: u64,
    /// Whether the page reaches the end of the transcript.
    pub is_last: bool,
    /// Where the transcript ends.
    pub length: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TranscriptEntry")]
pub struct Entry {
    pub at: u64,
    pub content: Content,
    /// How many bytes of its text are folded away.
    pub hidden: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "TranscriptContent")]
pub enum Content {
    Line {
        channel: Channel,
        text: String,
    },
    /// This much was dropped to stay within the size limit.
    Cut {
        bytes: u64,
    },
    #[serde(untagged)]
    Record(Record),
}

impl Transcript {
    pub fn page(&self, span: Span) -> io::Result<Page> {
        let segments = self.segments()?;
        let length = segments.last().map_or(0, |segment| segment.end);
        let backwards = |end: u64, count: usize| {
            let start = start_before(&segments, end, count.min(MAX_ENTRIES), PAGE_BYTES)?;
            io::Result::Ok((start, end, usize::MAX))
        };
        let (start, end, count) = match span {
            Span::From { at, count } => (at, at.saturating_add(PAGE_BYTES), count.min(MAX_ENTRIES)),
            Span::Unfolded { at } => (at, length, 1),
            Span::Before { at, count } => backwards(at, count)?,
            Span::Last { count } => backwards(length, count)?,
        };
        let is_unfolded = matches!(span, Span::Unfolded { .. });
        let shown_bytes = if is_unfolded { UNFOLDED_BYTES } else { FOLDED_BYTES };
        let mut page = Page { entries: Vec::new(), start, next: start, is_last: true, length };
        walk(&segments, start, shown_bytes, |line, at, line_end| {
            if at >= end || page.entries.len() >= count {
                page.is_last = false;
                return ControlFlow::Break(());
            }
            page.next =
                if matches!(line, Line::Text { is_open: true, .. }) { at } else { line_end };
            page.entries.push(entry(line, at, shown_bytes));
            ControlFlow::Continue(())
        })?;
        Ok(page)
    }
}

fn entry(line: Line<'_>, at: u64, shown_bytes: usize) -> Entry {
    let (content, hidden) = match line {
        Line::Cut { bytes } => (Content::Cut { bytes }, 0),
        Line::Text { channel, text, hidden, .. } => {
            let whole = text.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let hidden = hidden + (text.len() - whole.len()) as u64;
            (Content::Line { channel, text: whole.to_owned() }, hidden)
        }
        Line::Record(mut record) => {
            let fold = |text: &mut String| {
                let length = text.len();
                text.truncate(text.floor_char_boundary(shown_bytes));
                (length - text.len()) as u64
            };
            let hidden = record.prose_mut().into_iter().map(fold).sum();
            (Content::Record(record), hidden)
        }
    };
    Entry { at, content, hidden }
}
