//! A transcript as plain text, for a terminal or a file.

use std::io::{self, Write};

use super::Piece;
use crate::driver::{Channel, Level, Record, ToolStatus, WorkerStatus};
use muster_process::escapes::{Plain, screen_text};

#[derive(Default)]
pub struct Prose {
    screen: Plain,
    is_within_line: bool,
    last_channel: Option<Channel>,
}

impl Prose {
    pub fn write(&mut self, piece: &Piece<'_>, out: &mut dyn Write) -> io::Result<()> {
        if let Piece::Text(channel, _) = piece
            && self.last_channel.replace(*channel) != Some(*channel)
        {
            self.end_line(out)?;
        }
        match piece {
            Piece::Text(Channel::User, text) => self.indented("> ", text, out),
            Piece::Text(Channel::Thought, text) => self.indented("~ ", text, out),
            Piece::Text(_, text) => self.put(text, out),
            Piece::Cut { bytes } => self.line(&format!("[{bytes} bytes were cut here]"), "", out),
            Piece::Record(Record::ToolCall { name, summary, input, .. }) => {
                self.line(&format!("[{name}] {summary}"), input, out)
            }
            Piece::Record(Record::ToolResult { status, output, .. }) => {
                let word = match status {
                    ToolStatus::Ok => "[ok]",
                    ToolStatus::Failed => "[failed]",
                    ToolStatus::Denied => "[denied]",
                };
                self.line(word, output, out)
            }
            Piece::Record(Record::Notice { level, text }) => {
                let word = match level {
                    Level::Info => "note",
                    Level::Warning => "warning",
                    Level::Error => "error",
                };
                self.line(&format!("[{word}] {text}"), "", out)
            }
            Piece::Record(Record::Screen { data }) => {
                let mut text = String::new();
                screen_text(data, &mut self.screen, &mut text);
                self.put(text.as_bytes(), out)
            }
            Piece::Record(Record::Resize { .. }) => Ok(()),
            Piece::Record(Record::InLane { lane, record }) => {
                let mut text = Vec::new();
                Self::default().write(&Piece::Record((**record).clone()), &mut text)?;
                self.end_line(out)?;
                self.indented(&format!("{}: ", lane.name()), &text, out)?;
                self.end_line(out)
            }
            Piece::Record(Record::Worker { task, status, detail, .. }) => {
                let is_new = *status == WorkerStatus::Waiting;
                self.line(
                    &if is_new { format!("[task] {task}") } else { format!("[status] {detail}") },
                    "",
                    out,
                )
            }
            Piece::Record(Record::Message { text, is_thought }) => {
                self.indented(if *is_thought { "~ " } else { "" }, text.as_bytes(), out)
            }
        }
    }

    pub fn end_line(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.put(if self.is_within_line { b"\n" } else { b"" }, out)
    }

    fn line(&mut self, heading: &str, body: &str, out: &mut dyn Write) -> io::Result<()> {
        self.end_line(out)?;
        writeln!(out, "{}", heading.trim_end())?;
        self.indented("    ", body.as_bytes(), out)?;
        self.end_line(out)
    }

    fn indented(&mut self, indent: &str, text: &[u8], out: &mut dyn Write) -> io::Result<()> {
        text.split_inclusive(|byte| *byte == b'\n').try_for_each(|line| {
            if !self.is_within_line && line != b"\n" {
                out.write_all(indent.as_bytes())?;
            }
            self.put(line, out)
        })
    }

    fn put(&mut self, text: &[u8], out: &mut dyn Write) -> io::Result<()> {
        self.is_within_line = text.last().map_or(self.is_within_line, |last| *last != b'\n');
        out.write_all(text)
    }
}
