//! Redacting text that has escape sequences between its letters.
//!
//! The redactor sees the text alone. The sequences wait here, and are put back as it comes out.

use std::collections::VecDeque;

use muster_secrets::{Keys, Kind, Redactor, Sink};

/// Beyond this, sequences go ahead of a word that is still held back.
const MAX_WAITING_BYTES: usize = 256 << 10;

pub(super) struct Masker {
    redactor: Redactor,
    weaver: Weaver,
}

#[derive(Default)]
struct Weaver {
    /// Bytes of text that have gone into the redactor, and that have come out.
    pushed: usize,
    returned: usize,
    /// Each with its offset in that text.
    waiting: VecDeque<(usize, Insert)>,
    waiting_bytes: usize,
    out: String,
}

enum Insert {
    Escapes(String),
    /// The byte here stands for a move of the cursor, and is not recorded.
    Separator,
}

impl Masker {
    pub fn new(keys: Keys) -> Self {
        Self { redactor: Redactor::new(keys), weaver: Weaver::default() }
    }

    pub fn text(&mut self, text: &str) {
        self.weaver.pushed += text.len();
        self.redactor.push(text, &mut self.weaver);
    }

    /// Tells the redactor of a space or a line break that a move of the cursor has made.
    pub fn separate(&mut self, separator: &str) {
        self.weaver.waiting.push_back((self.weaver.pushed, Insert::Separator));
        self.text(separator);
    }

    pub fn escape(&mut self, sequence: &str) {
        let Weaver { pushed, waiting, waiting_bytes, .. } = &mut self.weaver;
        *waiting_bytes += sequence.len();
        match waiting.back_mut() {
            Some((at, Insert::Escapes(escapes))) if at == pushed => escapes.push_str(sequence),
            _ => waiting.push_back((*pushed, Insert::Escapes(sequence.into()))),
        }
    }

    pub fn release(&mut self) -> String {
        self.redactor.release(&mut self.weaver);
        self.weaver.put_back_escapes();
        if self.weaver.waiting_bytes > MAX_WAITING_BYTES {
            self.weaver.let_escapes_pass();
        }
        std::mem::take(&mut self.weaver.out)
    }

    pub fn finish(&mut self) {
        self.redactor.finish(&mut self.weaver);
    }
}

impl Weaver {
    fn put_back_escapes(&mut self) {
        while let Some((at, Insert::Escapes(escapes))) = self.waiting.front()
            && *at == self.returned
        {
            self.out.push_str(escapes);
            self.waiting_bytes -= escapes.len();
            self.waiting.pop_front();
        }
    }

    fn let_escapes_pass(&mut self) {
        self.waiting.retain(|(_, insert)| match insert {
            Insert::Escapes(escapes) => {
                self.out.push_str(escapes);
                false
            }
            Insert::Separator => true,
        });
        self.waiting_bytes = 0;
    }

    fn weave(&mut self, mut text: &str, write: fn(&mut String, &str)) {
        while !text.is_empty() {
            self.put_back_escapes();
            let next = self.waiting.front().map_or(text.len(), |(at, _)| at - self.returned);
            let length = next.clamp(1, text.len());
            if next == 0 {
                self.waiting.pop_front();
            } else {
                write(&mut self.out, &text[..length]);
            }
            self.returned += length;
            text = &text[length..];
        }
    }
}

impl Sink for Weaver {
    fn keep(&mut self, text: &str) {
        self.weave(text, String::push_str);
    }

    fn hide(&mut self, text: &str, mark: Option<Kind>) {
        self.put_back_escapes();
        self.out.extend(mark.map(Kind::mark));
        // The program counts on the rows that a private key takes.
        self.weave(text, |out, hidden| out.extend(hidden.matches('\n')));
    }
}
