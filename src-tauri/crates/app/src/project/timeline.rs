//! A project's whole history, newest first, a page at a time.

use std::collections::{HashSet, VecDeque};
use std::path::Path;

use jiff::Timestamp;
use muster_files::{Line, lines};
use muster_fleet::Query;
use muster_saipen::format::log::{self, Event};
use muster_saipen::format::ticket_ids;
use muster_saipen::workspace::Document;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, Result};

const MAX_PAGE: usize = 1000;
const LONGEST_SHOWN_LINE: usize = 8000;

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct TimelineQuery {
    /// Keeps the lines that name this ticket anywhere.
    pub ticket: Option<String>,
    /// Keeps the lines that hold this text, in any case.
    pub text: Option<String>,
    /// Counted from the newest line.
    pub offset: usize,
    pub limit: usize,
    /// A file and line whose position the page should report.
    #[ts(optional)]
    pub locate: Option<(String, u32)>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TimelineEntry {
    pub file: String,
    pub line: u32,
    /// `null` for a line that is not a well-formed event; `text` then holds the line.
    pub id: Option<u64>,
    #[ts(type = "string | null")]
    pub at: Option<Timestamp>,
    pub ticket: Option<String>,
    pub agent: Option<String>,
    pub kind: Option<String>,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TimelinePage {
    /// How many lines pass the filters.
    pub total: usize,
    pub entries: Vec<TimelineEntry>,
    /// The offset of the line asked for with `locate`.
    pub located: Option<usize>,
    /// Every ticket that the history files an event under, most recent first. First page only.
    pub tickets: Vec<String>,
}

impl App {
    pub fn timeline(&self, root: &Path, query: &TimelineQuery) -> Result<TimelinePage> {
        let loaded = self.loaded(root)?;
        let text = query.text.as_deref().and_then(Query::new);
        let ticket = query.ticket.as_deref().filter(|ticket| !ticket.is_empty());
        let passes = |line: &Line<'_>| {
            ticket.is_none_or(|ticket| names(line.text, ticket))
                && text.as_ref().is_none_or(|text| text.is_match(line.text))
        };
        let logs = loaded.workspace.logs();
        let mut kept: Vec<_> =
            logs.clone().flat_map(entry_lines).filter(|(_, line)| passes(line)).collect();
        kept.reverse();
        let position = |(file, number): &(String, u32)| {
            kept.iter().position(|(log, line)| line.number == *number && log.path == *file)
        };
        Ok(TimelinePage {
            total: kept.len(),
            entries: kept
                .iter()
                .skip(query.offset)
                .take(query.limit.min(MAX_PAGE))
                .copied()
                .map(TimelineEntry::new)
                .collect(),
            located: query.locate.as_ref().and_then(position),
            tickets: if query.offset == 0 { tickets_in(logs) } else { Vec::new() },
        })
    }
}

pub(super) fn latest<'a>(
    logs: impl DoubleEndedIterator<Item = &'a Document>,
    count: usize,
) -> Vec<TimelineEntry> {
    let tail_of = |log| {
        let mut tail = VecDeque::with_capacity(count + 1);
        for entry in entry_lines(log) {
            tail.push_front(entry);
            tail.truncate(count);
        }
        tail
    };
    logs.rev().flat_map(tail_of).take(count).map(TimelineEntry::new).collect()
}

fn entry_lines(log: &Document) -> impl Iterator<Item = (&Document, Line<'_>)> {
    lines(&log.text)
        .filter(|line| !line.is_blank() && !line.text.starts_with('#'))
        .map(move |line| (log, line))
}

fn tickets_in<'a>(logs: impl Iterator<Item = &'a Document>) -> Vec<String> {
    let slots: Vec<_> =
        logs.flat_map(|log| log::events(&log.text)).filter_map(|event| event.ticket).collect();
    let mut seen = HashSet::new();
    slots
        .into_iter()
        .rev()
        .flat_map(ticket_ids)
        .filter(|id| seen.insert(*id))
        .map(str::to_owned)
        .collect()
}

/// `T-1` is named by neither `T-12` nor `HUNT-1`.
fn names(line: &str, ticket: &str) -> bool {
    line.match_indices(ticket).any(|(start, _)| {
        !line[..start].ends_with(char::is_alphanumeric)
            && !line[start + ticket.len()..].starts_with(char::is_alphanumeric)
    })
}

impl TimelineEntry {
    pub(crate) fn new((log, line): (&Document, Line<'_>)) -> Self {
        let event = Event::parse(line);
        let (when, text) = match event {
            Some(event) => (event.when, event.text),
            None => log::split_date(line.text.strip_prefix("- ").unwrap_or(line.text)),
        };
        // A date that gives no instant stays in the text, where it can still be read.
        let text = if event.is_none() && when.instant().is_none() { line.text } else { text };
        Self {
            file: log.path.clone(),
            line: line.number,
            id: event.map(|event| event.id),
            at: when.instant(),
            ticket: event.and_then(|event| event.ticket).map(str::to_owned),
            agent: event.and_then(|event| event.agent).map(str::to_owned),
            kind: event.map(|event| event.kind.to_owned()),
            text: folded(text),
        }
    }
}

/// One line of several megabytes would freeze the window.
pub(crate) fn folded(line: &str) -> String {
    muster_files::shortened(line, LONGEST_SHOWN_LINE)
}
