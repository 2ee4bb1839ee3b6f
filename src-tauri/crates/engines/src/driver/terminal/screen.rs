//! The screen as the program believes it to be, and the record of how it was drawn.

use std::num::NonZeroU16;

use muster_secrets::Keys;

use super::drawing;
use super::masking::Masker;
use muster_process::escapes::Piece;

pub(super) struct Screen {
    /// It sees secrets unmasked, since a mark's width would move the cursor.
    parser: vt100::Parser,
    masker: Masker,
    /// The row and column at which the last text ended, unless that text has been moved or erased.
    text_end: Option<(u16, u16)>,
}

impl Screen {
    pub fn new(columns: u16, rows: u16, keys: Keys) -> Self {
        let parser = vt100::Parser::new(at_least_one(rows), at_least_one(columns), 0);
        Self { parser, masker: Masker::new(keys), text_end: Some((0, 0)) }
    }

    pub fn state(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.set_size(at_least_one(rows), at_least_one(columns));
    }

    pub fn draw(&mut self, piece: Piece<'_>) {
        let mut encoded = [0; 4];
        let drawing = match piece {
            Piece::Text(text) => return self.write(text),
            Piece::Control(control) => drawing::control(control.encode_utf8(&mut encoded)),
            Piece::Sequence(sequence) => drawing::sequence(sequence),
        };
        if let Some(drawing) = drawing {
            self.parser.process(drawing.for_vt100().as_bytes());
            self.masker.escape(&drawing.sequence);
            if drawing.disturbs_text {
                self.text_end = None;
            }
        }
    }

    /// Ends the word if the cursor has left it. Programs that repaint single cells move away and
    /// back between two letters, so this waits for more text or a pause.
    pub fn settle(&mut self) {
        let cursor @ (row, column) = self.state().cursor_position();
        match self.text_end.replace(cursor) {
            Some(end) if end == cursor => {}
            Some((end_row, end)) if end_row == row && end < column => self.masker.separate(" "),
            _ => self.masker.separate("\n"),
        }
    }

    /// What can be recorded by now.
    pub fn release(&mut self) -> String {
        self.masker.release()
    }

    pub fn finish(&mut self) {
        self.masker.finish();
    }

    fn write(&mut self, text: &str) {
        if !text.starts_with('\n') {
            self.settle();
        }
        self.parser.process(text.as_bytes());
        self.masker.text(text);
        self.text_end = Some(self.state().cursor_position());
    }
}

fn at_least_one(size: u16) -> NonZeroU16 {
    NonZeroU16::new(size).unwrap_or(NonZeroU16::MIN)
}
