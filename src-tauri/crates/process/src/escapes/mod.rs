//! Plain text from what a program writes.

mod split;
#[cfg(test)]
mod tests;

pub use split::{Csi, Piece, Splitter};

/// No terminal is wider, and a sequence of a few bytes must not become megabytes.
const MAX_GAP: usize = 1000;

/// Takes bytes that are cut anywhere. Invalid UTF-8 becomes U+FFFD, every line ends in `\n`, and
/// escape sequences and control characters other than `\n` and `\t` are removed.
#[derive(Default)]
pub struct Plain {
    splitter: Splitter,
    /// A `\r` has just ended the line, so a `\n` must not end another.
    after_return: bool,
    cursor: Cursor,
}

/// For text that is whole.
pub fn plain(text: &str) -> String {
    let (mut stripper, mut plain) = (Plain::default(), String::new());
    stripper.push(text.as_bytes(), &mut plain);
    stripper.finish(&mut plain);
    plain
}

impl Plain {
    pub fn push(&mut self, bytes: &[u8], out: &mut String) {
        let after_return = &mut self.after_return;
        self.splitter.push(bytes, &mut |piece| match piece {
            Piece::Text(text) => {
                let ended = text.strip_prefix('\n').filter(|_| *after_return);
                out.push_str(ended.unwrap_or(text));
                *after_return = false;
            }
            Piece::Control('\r') if !*after_return => {
                out.push('\n');
                *after_return = true;
            }
            Piece::Control(_) | Piece::Sequence(_) => {}
        });
    }

    pub fn finish(&mut self, out: &mut String) {
        self.splitter.finish(&mut |piece| {
            if let Piece::Text(text) = piece {
                out.push_str(text);
            }
        });
        *self = Self::default();
    }
}

/// Appends the text of a `Record::Screen`. A move of the cursor becomes spaces or a line break, so
/// words that were drawn apart stay apart. Use one `Plain` for all the records of a transcript.
pub fn screen_text(data: &str, plain: &mut Plain, out: &mut String) {
    let cursor = &mut plain.cursor;
    plain.splitter.push(data.as_bytes(), &mut |piece| match piece {
        Piece::Text(text) => cursor.write(text, out),
        Piece::Control('\r') => cursor.column = 0,
        Piece::Control('\x08') => cursor.column = cursor.column.saturating_sub(1),
        Piece::Control('\x0b' | '\x0c') => cursor.leave_row(),
        Piece::Control(_) => {}
        Piece::Sequence(sequence) => cursor.follow(sequence),
    });
}

/// Where the next text will be drawn. Moves that no text follows leave no trace.
#[derive(Default)]
struct Cursor {
    /// Known only after an absolute move.
    row: Option<usize>,
    column: usize,
    /// The row and the width of the line that is being written out.
    line_row: Option<usize>,
    width: usize,
    is_elsewhere: bool,
}

impl Cursor {
    fn write(&mut self, text: &str, out: &mut String) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                out.push('\n');
                *self = Self::default();
            }
            if line.is_empty() {
                continue;
            }
            let has_moved = self.is_elsewhere || self.row != self.line_row;
            if self.width > 0 && (has_moved || self.column < self.width) {
                out.push('\n');
                self.width = 0;
            }
            out.extend(std::iter::repeat_n(' ', (self.column - self.width).min(MAX_GAP)));
            out.push_str(line);
            self.column += line.chars().count();
            (self.width, self.line_row, self.is_elsewhere) = (self.column, self.row, false);
        }
    }

    fn follow(&mut self, sequence: &str) {
        let Some(csi) = Csi::parse(sequence).filter(|csi| csi.prefix.is_empty()) else {
            if matches!(sequence, "\x1bD" | "\x1bE" | "\x1bM" | "\x1b8" | "\x1bc") {
                self.leave_row();
            }
            return;
        };
        match csi.action {
            "C" | "a" => self.column += csi.number(0),
            "D" => self.column = self.column.saturating_sub(csi.number(0)),
            "G" | "`" => self.column = csi.number(0) - 1,
            "H" | "f" => (self.row, self.column) = (Some(csi.number(0)), csi.number(1) - 1),
            "A" | "B" | "E" | "F" | "d" | "e" | "u" => self.leave_row(),
            _ => {}
        }
    }

    fn leave_row(&mut self) {
        (self.row, self.column, self.is_elsewhere) = (None, 0, true);
    }
}
