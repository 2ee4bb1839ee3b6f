//! The one way into a transcript: everything is made plain and redacted here.

use std::io;

use muster_secrets::{Keys, Redactor};

use crate::driver::{Channel, Record};
use crate::transcript::Writer;
use muster_process::escapes::{self, Plain};

/// Enough for an error's last words.
const TAIL_BYTES: usize = 2000;

pub(super) struct Recorder {
    writer: Writer,
    pub keys: Keys,
    streams: Vec<Stream>,
    plain: String,
    safe: String,
    masked_elsewhere: bool,
    /// The first failure to write. Nothing is written after it.
    pub fault: Option<io::Error>,
}

struct Stream {
    channel: Channel,
    plain: Plain,
    redactor: Redactor,
    tail: String,
}

impl Recorder {
    pub fn new(writer: Writer, keys: Keys) -> Self {
        let (plain, safe) = Default::default();
        Self {
            writer,
            keys,
            streams: Vec::new(),
            plain,
            safe,
            masked_elsewhere: false,
            fault: None,
        }
    }

    pub fn text(&mut self, channel: Channel, bytes: &[u8]) {
        let index = self.streams.iter().position(|stream| stream.channel == channel);
        let index = index.unwrap_or_else(|| {
            let redactor = Redactor::new(self.keys.clone());
            self.streams.push(Stream {
                channel,
                plain: Plain::default(),
                redactor,
                tail: String::new(),
            });
            self.streams.len() - 1
        });
        self.advance(index, |stream, plain, safe| {
            stream.plain.push(bytes, plain);
            stream.redactor.push(plain, safe);
        });
    }

    pub fn record(&mut self, mut record: Record) {
        // So that words come before the call that followed them.
        self.release();
        for text in record.prose_mut() {
            *text = self.clean(text);
        }
        self.attempt(|recorder| recorder.writer.record(&record));
    }

    /// For text that is whole.
    pub fn clean(&mut self, text: &str) -> String {
        let plain = escapes::plain(text);
        let safe = self.keys.redact(&plain);
        self.masked_elsewhere |= safe != plain;
        safe
    }

    /// Shows unfinished lines as far as that is safe.
    pub fn release(&mut self) {
        for index in 0..self.streams.len() {
            self.advance(index, |stream, _, safe| stream.redactor.release(safe));
        }
    }

    pub fn end_streams(&mut self) {
        for index in 0..self.streams.len() {
            self.advance(index, |stream, plain, safe| {
                stream.plain.finish(plain);
                stream.redactor.push(plain, safe);
                stream.redactor.finish(safe);
            });
        }
    }

    pub fn close(&mut self) {
        self.attempt(|recorder| recorder.writer.finish());
    }

    /// Gives where the transcript now ends.
    pub fn flush(&mut self) -> u64 {
        self.attempt(|recorder| recorder.writer.flush());
        self.writer.length()
    }

    pub fn has_masked(&self) -> bool {
        self.masked_elsewhere || self.streams.iter().any(|stream| stream.redactor.found() > 0)
    }

    pub fn tail(&self, channel: Channel) -> &str {
        let stream = self.streams.iter().find(|stream| stream.channel == channel);
        stream.map_or("", |stream| stream.tail.trim())
    }

    fn advance(&mut self, index: usize, step: impl FnOnce(&mut Stream, &mut String, &mut String)) {
        self.plain.clear();
        self.safe.clear();
        let stream = &mut self.streams[index];
        step(stream, &mut self.plain, &mut self.safe);
        let start_of_tail =
            |text: &str| text.floor_char_boundary(text.len().saturating_sub(TAIL_BYTES));
        stream.tail += &self.safe[start_of_tail(&self.safe)..];
        stream.tail.drain(..start_of_tail(&stream.tail));
        let channel = stream.channel;
        self.attempt(|recorder| recorder.writer.text(channel, &recorder.safe));
    }

    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> io::Result<()>) {
        if self.fault.is_none() {
            self.fault = write(self).err();
        }
    }
}
