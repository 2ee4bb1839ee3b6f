//! Finding text in a transcript.

use std::io;
use std::ops::ControlFlow;

use regex::bytes::{Regex, RegexBuilder};
use serde::Serialize;
use ts_rs::TS;

use super::Transcript;
use super::lines::{Line, walk};
use crate::driver::Record;
use muster_process::escapes::{Plain, screen_text};

const MAX_NEEDLE_BYTES: usize = 500;
const CONTEXT_BYTES: usize = 80;

/// Text to find literally, in any case.
pub struct Needle(Regex);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "TranscriptMatch")]
pub struct Match {
    /// The entry that holds it.
    pub at: u64,
    pub excerpt: String,
}

impl Needle {
    /// `None` for text that is blank or too long.
    pub fn new(text: &str) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| (1..=MAX_NEEDLE_BYTES).contains(&text.len()))?;
        RegexBuilder::new(&regex::escape(text)).case_insensitive(true).build().ok().map(Self)
    }

    /// The first match, with some of its line around it.
    pub fn excerpt(&self, text: &[u8]) -> Option<String> {
        let found = self.0.find(text)?;
        let is_in_line = |byte: &&u8| **byte != b'\n';
        let before = text[..found.start()].iter().rev().take(CONTEXT_BYTES).take_while(is_in_line);
        let after = text[found.end()..].iter().take(CONTEXT_BYTES).take_while(is_in_line);
        let around = &text[found.start() - before.count()..found.end() + after.count()];
        Some(around.utf8_chunks().map(|chunk| chunk.valid()).collect::<String>().trim().to_owned())
    }
}

impl Transcript {
    /// The first match at or after offset `from`.
    pub fn find(&self, needle: &Needle, from: u64) -> io::Result<Option<Match>> {
        let (mut found, mut plain, mut screen) = (None, Plain::default(), String::new());
        walk(&self.segments()?, from, usize::MAX, |line, at, _| {
            let excerpt = match line {
                Line::Text { text, .. } => needle.excerpt(text),
                Line::Record(Record::Screen { data }) => {
                    // A terminal's output is cut anywhere, so a match may begin in an earlier piece.
                    screen.drain(
                        ..screen.floor_char_boundary(screen.len().saturating_sub(MAX_NEEDLE_BYTES)),
                    );
                    screen_text(&data, &mut plain, &mut screen);
                    needle.excerpt(screen.as_bytes())
                }
                Line::Record(mut record) => {
                    record.prose_mut().into_iter().find_map(|text| needle.excerpt(text.as_bytes()))
                }
                Line::Cut { .. } => None,
            };
            found = excerpt.map(|excerpt| Match { at, excerpt });
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(found)
    }
}
