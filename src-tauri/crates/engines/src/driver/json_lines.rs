//! Splits output into JSON objects, one to a line, and the text between them.

use std::mem::take;
use std::sync::LazyLock;

use memchr::{memchr, memmem};
use regex::{Captures, Regex};
use serde_json::Value;

const LONGEST_LINE: usize = 32 << 20;

pub(super) enum Piece {
    /// Any number of lines, cut anywhere.
    Text(Vec<u8>),
    /// An object, and the line that held it.
    Object(Value, Vec<u8>),
    /// The line that follows as text began like an object, but is too large to parse.
    Overflow,
}

#[derive(Default)]
pub(super) struct JsonLines {
    /// The start of a line that begins with a brace.
    held: Vec<u8>,
    /// The last piece ended inside a line of text.
    is_in_text: bool,
}

impl JsonLines {
    pub fn feed(&mut self, bytes: Vec<u8>) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let mut rest = &bytes[..];
        while let Some(&first) = rest.first() {
            let length;
            if self.held.is_empty() && (self.is_in_text || first != b'{') {
                length = memmem::find(rest, b"\n{").map_or(rest.len(), |newline| newline + 1);
                self.is_in_text = rest[length - 1] != b'\n';
                if length == bytes.len() {
                    return vec![Piece::Text(bytes)];
                }
                push_text(&mut pieces, rest[..length].to_vec());
            } else {
                let newline = memchr(b'\n', rest);
                length = newline.map_or(rest.len(), |newline| newline + 1);
                self.held.extend_from_slice(&rest[..length]);
                if self.held.len() > LONGEST_LINE {
                    pieces.extend([Piece::Overflow, Piece::Text(take(&mut self.held))]);
                    self.is_in_text = newline.is_none();
                } else if newline.is_some() {
                    self.release(&mut pieces);
                }
            }
            rest = &rest[length..];
        }
        pieces
    }

    /// The last line, if it had no newline.
    pub fn finish(&mut self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        if !self.held.is_empty() {
            self.release(&mut pieces);
        }
        pieces
    }

    fn release(&mut self, pieces: &mut Vec<Piece>) {
        let line = take(&mut self.held);
        if muster_files::has_too_many_json_values(&line) {
            return pieces.extend([Piece::Overflow, Piece::Text(line)]);
        }
        match parse(&line) {
            Some(object) => pieces.push(Piece::Object(object, line)),
            None => push_text(pieces, line),
        }
    }
}

fn push_text(pieces: &mut Vec<Piece>, text: Vec<u8>) {
    match pieces.last_mut() {
        Some(Piece::Text(last)) => last.extend(text),
        _ => pieces.push(Piece::Text(text)),
    }
}

/// A tool's output can put invalid UTF-8 in a line, and JavaScript cuts strings between the halves
/// of a surrogate pair. Neither is a reason to lose the event.
fn parse(line: &[u8]) -> Option<Value> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        let pair = r"ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}";
        Regex::new(&format!(r"(?i)\\(?:{pair}|(ud[89a-f][0-9a-f]{{2}})|\\)"))
            .expect("a valid pattern")
    });

    if !line.trim_ascii_end().ends_with(b"}") {
        return None;
    }
    let line = String::from_utf8_lossy(line);
    serde_json::from_str(&line).ok().or_else(|| {
        let mend = |found: &Captures| found.get(1).map_or(&found[0], |_| "\u{fffd}").to_owned();
        serde_json::from_str(&ESCAPE.replace_all(&line, mend)).ok()
    })
}
