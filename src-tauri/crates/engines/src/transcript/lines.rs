//! Walking a transcript line by line, without holding more of a long line than is wanted.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;

use super::{RECORD_LETTER, Segment, TAG, channel_of};
use crate::driver::{Channel, Record};

const BLOCK_BYTES: usize = 64 << 10;

pub(super) enum Line<'a> {
    /// `hidden` counts the bytes beyond those that were wanted.
    Text {
        channel: Channel,
        text: &'a [u8],
        hidden: u64,
        is_open: bool,
    },
    Record(Record),
    Cut {
        bytes: u64,
    },
}

/// Calls `visit` with each line from offset `from`, and with where that line starts and ends.
pub(super) fn walk(
    segments: &[Segment],
    from: u64,
    wanted_bytes: usize,
    mut visit: impl FnMut(Line<'_>, u64, u64) -> ControlFlow<()>,
) -> io::Result<()> {
    let (mut at, mut kept) = (from, Vec::new());
    for segment in segments.iter().filter(|segment| segment.end > from) {
        if at < segment.start {
            if visit(Line::Cut { bytes: segment.start - at }, at, segment.start).is_break() {
                return Ok(());
            }
            at = segment.start;
        }
        let mut reader =
            BufReader::with_capacity(BLOCK_BYTES, segment.at(at)?.take(segment.end - at));
        while at < segment.end {
            let (length, is_open) = read_line(&mut reader, &mut kept, wanted_bytes)?;
            let end = at + length + u64::from(!is_open);
            let hidden = length - kept.len() as u64;
            let text =
                |channel, text| Line::Text { channel, text: unmarked(text), hidden, is_open };
            let line = match &kept[..] {
                // Still being written, or cut short by a crash.
                [] | [TAG] | [TAG, RECORD_LETTER, ..] if is_open => return Ok(()),
                [TAG, RECORD_LETTER, json @ ..] => serde_json::from_slice(json)
                    .map_or_else(|_| text(Channel::Stdout, json), Line::Record),
                [TAG, letter, rest @ ..] => text(channel_of(*letter), rest),
                whole => text(Channel::Stdout, whole),
            };
            if visit(line, at, end).is_break() {
                return Ok(());
            }
            at = end;
        }
    }
    Ok(())
}

fn unmarked(text: &[u8]) -> &[u8] {
    text.strip_suffix(&[TAG]).unwrap_or(text)
}

/// Gives the line's length without its newline, and whether it has none. A record is kept whole.
fn read_line(
    reader: &mut impl BufRead,
    kept: &mut Vec<u8>,
    wanted_bytes: usize,
) -> io::Result<(u64, bool)> {
    kept.clear();
    let mut length = 0;
    loop {
        let block = reader.fill_buf()?;
        let newline = memchr::memchr(b'\n', block);
        let part = &block[..newline.unwrap_or(block.len())];
        let is_record = kept.iter().chain(part).take(2).eq(&[TAG, RECORD_LETTER]);
        let room = if is_record { usize::MAX } else { wanted_bytes.saturating_sub(kept.len()) };
        kept.extend_from_slice(&part[..part.len().min(room)]);
        let (taken, is_at_end) = (part.len(), block.is_empty());
        length += taken as u64;
        reader.consume(taken + usize::from(newline.is_some()));
        if newline.is_some() || is_at_end {
            return Ok((length, is_at_end));
        }
    }
}

/// The start of the `count`th line before offset `end`, or of a nearer one `max_bytes` away.
pub(super) fn start_before(
    segments: &[Segment],
    end: u64,
    count: usize,
    max_bytes: u64,
) -> io::Result<u64> {
    let (mut found, mut scanned, mut block) = (0, 0, vec![0; BLOCK_BYTES]);
    for segment in segments.iter().rev().filter(|segment| segment.start < end.min(segment.end)) {
        let top = segment.end.min(end);
        let mut is_enough = |start: u64| {
            found += 1;
            found >= count || scanned + (top - start) >= max_bytes
        };
        // The last byte ends a line and starts none.
        let mut upper = top - 1;
        while upper > segment.start {
            let lower = upper.saturating_sub(BLOCK_BYTES as u64).max(segment.start);
            let block = &mut block[..(upper - lower) as usize];
            segment.at(lower)?.read_exact(block)?;
            let mut starts = memchr::memrchr_iter(b'\n', block).map(|at| lower + at as u64 + 1);
            if let Some(start) = starts.find(|start| is_enough(*start)) {
                return Ok(start);
            }
            upper = lower;
        }
        if is_enough(segment.start) {
            return Ok(segment.start);
        }
        scanned += top - segment.start;
    }
    Ok(0)
}
