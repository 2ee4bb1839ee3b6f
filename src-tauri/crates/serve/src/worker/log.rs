//! A job's output on the disk: one event's JSON a line.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use muster_remote::wire::{Done, Line, Stream};

/// A longer line goes on in the next event.
const MAX_LINE_BYTES: usize = 256 << 10;
const MAX_LOG_BYTES: u64 = 1 << 30;

/// How much there is to read.
#[derive(Clone, Default)]
pub struct Extent {
    pub lines: u64,
    /// Follows the lines. It is kept here, so that a full disk cannot lose it.
    pub done: Option<Done>,
}

pub struct Log {
    file: File,
    lines: u64,
    bytes: u64,
    /// The start of a line of stdout, and of stderr.
    open: [Vec<u8>; 2],
    /// Once a write has failed, the file may end in half an event.
    fault: Option<String>,
}

impl Log {
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self {
            file: File::create(path)?,
            lines: 0,
            bytes: 0,
            open: Default::default(),
            fault: None,
        })
    }

    /// Gives how many events the file now has.
    pub fn append(&mut self, stream: Stream, printed: &[u8]) -> io::Result<u64> {
        let (open, mut lines) = (&mut self.open[stream as usize], Vec::new());
        for piece in printed.split_inclusive(|byte| *byte == b'\n') {
            open.extend_from_slice(piece);
            if open.ends_with(b"\n") {
                lines.push(Line::new(stream, &std::mem::take(open)));
            } else if open.len() > MAX_LINE_BYTES {
                let starts_a_character = |at: &usize| open[*at] & 0xc0 != 0x80;
                let cut = (MAX_LINE_BYTES - 3..=MAX_LINE_BYTES).rfind(starts_a_character);
                lines.push(Line::new(
                    stream,
                    open.drain(..cut.unwrap_or(MAX_LINE_BYTES)).as_slice(),
                ));
            }
        }
        self.write(&lines)
    }

    /// Gives how many events the file has, and why any output is missing.
    pub fn finish(mut self) -> (u64, Option<io::Error>) {
        let open = [Stream::Stdout, Stream::Stderr].into_iter().zip(&self.open);
        let last: Vec<_> = open
            .filter(|(_, rest)| !rest.is_empty())
            .map(|(stream, rest)| Line::new(stream, rest))
            .collect();
        let lost = self.write(&last).err();
        (self.lines, lost)
    }

    fn write(&mut self, lines: &[Line]) -> io::Result<u64> {
        let mut text = Vec::new();
        for line in lines {
            serde_json::to_writer(&mut text, line)?;
            text.push(b'\n');
        }
        self.bytes += text.len() as u64;
        if self.bytes > MAX_LOG_BYTES {
            self.fault.get_or_insert(format!("it is over {} MiB", MAX_LOG_BYTES >> 20));
        }
        self.fault =
            self.fault.take().or_else(|| Some(self.file.write_all(&text).err()?.to_string()));
        if let Some(fault) = &self.fault {
            return Err(io::Error::other(fault.clone()));
        }
        self.lines += lines.len() as u64;
        Ok(self.lines)
    }
}
