//! Reading a transcript from start to end, in blocks, also while it grows.

use std::io::{self, Read};

use super::{RECORD_LETTER, TAG, Transcript, channel_of};
use crate::driver::{Channel, Record};

const BLOCK_BYTES: u64 = 256 << 10;

pub enum Piece<'a> {
    /// Any number of lines, cut anywhere.
    Text(Channel, &'a [u8]),
    Record(Record),
    Cut {
        bytes: u64,
    },
}

pub struct Reader {
    transcript: Transcript,
    at: u64,
    within: Within,
    block: Vec<u8>,
}

/// The kind of line that the last block ended in.
enum Within {
    Stdout,
    Tag,
    Line(Channel),
    Record(Vec<u8>),
}

impl Transcript {
    pub fn reader(&self) -> Reader {
        Reader { transcript: self.clone(), at: 0, within: Within::Stdout, block: Vec::new() }
    }
}

impl Reader {
    /// Gives `take` all that has been written since the last call.
    pub fn read_on(&mut self, mut take: impl FnMut(Piece<'_>) -> io::Result<()>) -> io::Result<()> {
        for segment in self.transcript.segments()? {
            if self.at < segment.start {
                take(Piece::Cut { bytes: segment.start - self.at })?;
                (self.at, self.within) = (segment.start, Within::Stdout);
            }
            while self.at < segment.end {
                self.block.resize(BLOCK_BYTES.min(segment.end - self.at) as usize, 0);
                segment.at(self.at)?.read_exact(&mut self.block)?;
                self.at += self.block.len() as u64;
                self.within.decode(&self.block, &mut take)?;
            }
        }
        Ok(())
    }
}

impl Within {
    fn decode(
        &mut self,
        mut block: &[u8],
        take: &mut impl FnMut(Piece<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        while let Some(&first) = block.first() {
            let line_end = || memchr::memchr(b'\n', block).map(|newline| newline + 1);
            let (used, next) = match self {
                Self::Stdout if first == TAG => (1, Some(Self::Tag)),
                Self::Stdout => {
                    let used = memchr::memchr(TAG, block).unwrap_or(block.len());
                    take(Piece::Text(Channel::Stdout, &block[..used]))?;
                    (used, None)
                }
                Self::Tag if first == b'\n' => (1, Some(Self::Stdout)),
                Self::Tag if first == RECORD_LETTER => (1, Some(Self::Record(Vec::new()))),
                Self::Tag => (1, Some(Self::Line(channel_of(first)))),
                Self::Line(_) if first == TAG => (1, Some(Self::Tag)),
                Self::Line(channel) => {
                    let stop = memchr::memchr2(b'\n', TAG, block);
                    let ends = stop.is_some_and(|at| block[at] == b'\n');
                    let used = stop.unwrap_or(block.len()) + usize::from(ends);
                    take(Piece::Text(*channel, &block[..used]))?;
                    (used, ends.then_some(Self::Stdout))
                }
                Self::Record(json) => {
                    let end = line_end();
                    let used = end.unwrap_or(block.len());
                    json.extend_from_slice(&block[..used]);
                    if end.is_some() {
                        let record = serde_json::from_slice(json).map(Piece::Record);
                        take(record.unwrap_or(Piece::Text(Channel::Stdout, json)))?;
                    }
                    (used, end.map(|_| Self::Stdout))
                }
            };
            block = &block[used..];
            if let Some(next) = next {
                *self = next;
            }
        }
        Ok(())
    }
}
