//! STATE, BOARD and LOG as Reader mode shows them. It parses what is in the editor, saved or not.

use std::collections::BTreeMap;

use muster_files::lines;
use muster_saipen::format::board::Board;
use muster_saipen::format::state::State;
use muster_saipen::workspace::Document;
use serde::Serialize;
use ts_rs::TS;

use super::FileKind;
use crate::project::{TimelineEntry, folded};

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReaderRow {
    pub line: u32,
    pub content: ReaderContent,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ReaderContent {
    Field { key: String, value: String },
    Ticket { checkbox: char, id: String, title: String, fields: Vec<(String, String)> },
    Event { entry: TimelineEntry },
    Heading { text: String },
    Text { text: String },
}

/// A row for each line that says something. A log may be given a few lines at a time.
pub fn reader_rows(kind: FileKind, text: &str) -> Vec<ReaderRow> {
    if muster_files::has_too_many_lines(text) {
        let text = format!("This file {}.", muster_files::ReadError::TooManyLines);
        return vec![ReaderRow { line: 1, content: ReaderContent::Text { text } }];
    }
    let mut parsed = match kind {
        FileKind::State => fields(text),
        FileKind::Board => tickets(text),
        FileKind::Log => events(text),
        FileKind::Markdown | FileKind::Json | FileKind::Yaml => BTreeMap::new(),
    };
    lines(text)
        .filter(|line| !line.is_blank() && (kind == FileKind::Log || line.text.trim() != "---"))
        .map(|line| ReaderRow {
            line: line.number,
            content: parsed.remove(&line.number).unwrap_or_else(|| unparsed(line.text)),
        })
        .collect()
}

fn unparsed(line: &str) -> ReaderContent {
    match line.trim_start_matches('#').strip_prefix(' ').filter(|_| line.starts_with('#')) {
        Some(title) => ReaderContent::Heading { text: folded(title) },
        None => ReaderContent::Text { text: folded(line) },
    }
}

fn fields(text: &str) -> BTreeMap<u32, ReaderContent> {
    (State::parse(text).fields.iter())
        .map(|field| {
            let (key, value) = (field.key.clone(), folded(&field.value.to_string()));
            (field.place.line, ReaderContent::Field { key, value })
        })
        .collect()
}

fn tickets(text: &str) -> BTreeMap<u32, ReaderContent> {
    (Board::parse(text).tickets.iter())
        .filter_map(|ticket| {
            let (priority, title) = ticket.priority_and_title();
            let priority = priority.map(|priority| (String::new(), format!("P{priority}")));
            let loose = ticket.loose_parts.iter().map(|part| (String::new(), part.clone()));
            let content = ReaderContent::Ticket {
                checkbox: ticket.checkbox?,
                id: ticket.id.clone(),
                title: folded(title),
                fields: priority.into_iter().chain(ticket.fields.clone()).chain(loose).collect(),
            };
            Some((ticket.place.line, content))
        })
        .collect()
}

fn events(text: &str) -> BTreeMap<u32, ReaderContent> {
    let log = Document::new("", text.into(), |_| ());
    lines(text)
        .filter(|line| !line.text.starts_with('#'))
        .map(|line| (line.number, ReaderContent::Event { entry: TimelineEntry::new((&log, line)) }))
        .collect()
}
