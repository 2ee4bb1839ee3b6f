//! Headless runs that print one JSON object to a line, in a dialect for each engine.

mod agy;
mod claude_code;
mod cline;
mod codex;
mod gemini;
mod goose;
mod opencode;

use serde_json::Value;

use super::json_lines::{JsonLines, Piece};
use super::report::Report;
use super::{Channel, Driver, Event};
use crate::Access;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Format {
    Agy,
    ClaudeCode,
    Cline,
    Codex,
    Gemini,
    Goose,
    OpenCode,
}

trait Dialect: Send {
    fn read(&mut self, line: &Value, report: &mut Report) -> Reading;

    /// Looks at a piece of stderr for what the stream leaves out.
    fn overhear(&mut self, _errors: &[u8], _report: &mut Report) {}
}

/// What a line says about the stream.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    /// More must follow.
    Underway,
    /// The stream may end here.
    Complete,
    /// An event that says neither.
    Aside,
    /// Not an event that the dialect can vouch for, so it is shown as text.
    Foreign,
}

pub(crate) struct Stream {
    engine: &'static str,
    dialect: Box<dyn Dialect>,
    lines: JsonLines,
    report: Report,
    is_underway: bool,
}

impl Stream {
    pub fn new(engine: &'static str, format: Format, access: Access) -> Self {
        let dialect: Box<dyn Dialect> = match format {
            Format::Agy => Box::<agy::Agy>::default(),
            Format::ClaudeCode => Box::<claude_code::ClaudeCode>::default(),
            Format::Cline => Box::<cline::Cline>::default(),
            Format::Codex => Box::new(codex::Codex::new(access)),
            Format::Gemini => Box::<gemini::Gemini>::default(),
            Format::Goose => Box::<goose::Goose>::default(),
            Format::OpenCode => Box::<opencode::OpenCode>::default(),
        };
        let (lines, report) = Default::default();
        Self { engine, dialect, lines, report, is_underway: false }
    }

    fn read(&mut self, pieces: Vec<Piece>) {
        for piece in pieces {
            match piece {
                Piece::Text(text) => self.report.stdout(text),
                Piece::Overflow => {}
                Piece::Object(object, line) => match self.dialect.read(&object, &mut self.report) {
                    Reading::Underway => self.is_underway = true,
                    Reading::Complete => self.is_underway = false,
                    Reading::Aside => {}
                    Reading::Foreign => self.report.stdout(line),
                },
            }
        }
    }
}

impl Driver for Stream {
    fn output(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>) {
        let pieces = self.lines.feed(bytes);
        self.read(pieces);
        self.report.hand_over(events);
    }

    fn errors(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>) {
        self.dialect.overhear(&bytes, &mut self.report);
        events.push(Event::Text(Channel::Stderr, bytes));
        self.report.hand_over(events);
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        let pieces = self.lines.finish();
        self.read(pieces);
        self.report.end_message();
        if self.is_underway {
            self.report.fail(format!("{}'s output ended before its result", self.engine));
        }
        self.report.hand_over(events);
    }
}
