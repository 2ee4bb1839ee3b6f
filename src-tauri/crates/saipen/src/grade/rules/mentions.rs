//! Finding the lines of the logs that hold some words, and remembering them for the next grading.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use memchr::memmem;
use muster_files::{LineStart, lines_from, lock};

use super::files::is_sealed;
use crate::workspace::Document;

/// A place where the log holds some words.
#[derive(Clone, Copy)]
pub(super) struct Mention<'a> {
    pub path: &'a str,
    pub line: u32,
    pub text: &'a str,
    /// The rest of the line, after the words.
    pub rest: &'a str,
    /// Sorts from the oldest.
    pub order: (u32, u32),
}

impl Mention<'_> {
    pub fn is_sealed(&self) -> bool {
        is_sealed(self.path)
    }
}

/// Small, since every line may be one.
#[derive(Clone)]
struct Place {
    log: u32,
    line: u32,
    span: Range<u32>,
    rest: u32,
}

type Found = HashMap<&'static str, Arc<[Place]>>;

#[derive(Default)]
pub(super) struct Mentions {
    /// The logs that could be read as text, oldest first.
    pub logs: Vec<Document>,
    found: Mutex<Found>,
    /// What was found up to `new_lines` in the last log.
    earlier: Found,
    new_lines: LineStart,
}

impl Mentions {
    /// For `logs` that are these, if any, with more lines from `new_lines` on.
    pub fn continued(&self, logs: Vec<Document>, new_lines: LineStart) -> Self {
        let earlier = if self.logs.is_empty() { Found::new() } else { lock(&self.found).clone() };
        Self { logs, found: Mutex::default(), earlier, new_lines }
    }

    /// Each line that holds `words`, oldest first.
    pub fn of(&self, words: &'static str) -> impl Iterator<Item = Mention<'_>> {
        let places = lock(&self.found).entry(words).or_insert_with(|| self.search(words)).clone();
        (0..places.len()).map(move |index| {
            let Place { log, line, ref span, rest } = places[index];
            let Document { path, text, .. } = &self.logs[log as usize];
            let from = |start: u32| &text[start as usize..span.end as usize];
            Mention { path, line, text: from(span.start), rest: from(rest), order: (log, line) }
        })
    }

    fn search(&self, words: &'static str) -> Arc<[Place]> {
        match self.earlier.get(words) {
            Some(earlier) => {
                let added = self.search_in(self.logs.len() - 1, self.new_lines, words);
                earlier.iter().cloned().chain(added).collect()
            }
            None => (0..self.logs.len())
                .flat_map(|log| self.search_in(log, LineStart::default(), words))
                .collect(),
        }
    }

    /// A log without the words is not split into lines.
    fn search_in(&self, log: usize, from: LineStart, words: &str) -> impl Iterator<Item = Place> {
        let (text, mut rest) = (self.logs[log].text.as_str(), None);
        memmem::find_iter(&text.as_bytes()[from.offset..], words).filter_map(move |at| {
            let at = from.offset + at;
            let rest = rest.get_or_insert_with(|| lines_from(text, from).peekable());
            while rest.next_if(|line| line.span().end <= at).is_some() {}
            let line = rest.next_if(|line| line.span().start <= at)?;
            let start = line.span().start;
            Some(Place {
                log: log as u32,
                line: line.number,
                span: start as u32..(start + line.text.len()) as u32,
                rest: (at + words.len()) as u32,
            })
        })
    }
}
