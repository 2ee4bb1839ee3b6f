//! Appending to a transcript, within its size limit.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::{CHANNEL_LETTERS, RECORD_LETTER, TAG, segment_path};
use crate::driver::{Channel, Record};

const SEGMENTS: u64 = 8;

pub(crate) struct Writer {
    folder: PathBuf,
    file: BufWriter<File>,
    segment_bytes: u64,
    /// The starts of the segments after the first. The last is being written.
    later_starts: VecDeque<u64>,
    length: u64,
    /// How much of `length` has been cut from the middle.
    dropped: u64,
    open_line: Option<Channel>,
}

impl Writer {
    pub fn create(folder: &Path, limit_bytes: u64) -> io::Result<Self> {
        Ok(Self {
            folder: folder.to_owned(),
            file: BufWriter::new(File::create_new(segment_path(folder, 0))?),
            segment_bytes: limit_bytes.div_ceil(SEGMENTS),
            later_starts: VecDeque::new(),
            length: 0,
            dropped: 0,
            open_line: None,
        })
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// `text` holds no control character but newline and tab.
    pub fn text(&mut self, channel: Channel, mut text: &str) -> io::Result<()> {
        while !text.is_empty() {
            if self.open_line.is_some_and(|open| open != channel) {
                self.interrupt_line()?;
            }
            if self.room() == 0 {
                self.next_segment()?;
            }
            let (now, later) = text.split_at(self.fitting(text));
            self.lines(channel, now)?;
            text = later;
        }
        Ok(())
    }

    pub fn record(&mut self, record: &Record) -> io::Result<()> {
        self.interrupt_line()?;
        if self.room() == 0 {
            self.next_segment()?;
        }
        let mut line = vec![TAG, RECORD_LETTER];
        serde_json::to_writer(&mut line, record)?;
        line.push(b'\n');
        self.write(&line)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.interrupt_line()?;
        self.flush()
    }

    fn used(&self) -> u64 {
        self.length - self.later_starts.back().unwrap_or(&0)
    }

    /// A segment runs over to finish a line, but an endless line must be broken to be cut.
    fn room(&self) -> u64 {
        let size = self.segment_bytes * if self.open_line.is_some() { 2 } else { 1 };
        size.saturating_sub(self.used())
    }

    /// How much of `text` goes in this segment: up to the first line end at or past its size.
    fn fitting(&self, text: &str) -> usize {
        let left = |size: u64| size.saturating_sub(self.used()).min(text.len() as u64) as usize;
        let (soft, hard) = (left(self.segment_bytes), left(self.segment_bytes * 2));
        let from = soft.saturating_sub(1);
        memchr::memchr(b'\n', &text.as_bytes()[from..hard])
            .map_or_else(|| text.ceil_char_boundary(hard), |newline| from + newline + 1)
    }

    fn lines(&mut self, channel: Channel, text: &str) -> io::Result<()> {
        match CHANNEL_LETTERS.iter().find(|(known, _)| *known == channel) {
            None => self.write(text.as_bytes())?,
            Some((_, letter)) => {
                for line in text.split_inclusive('\n') {
                    if self.open_line.take().is_none() {
                        self.write(&[TAG, *letter])?;
                    }
                    self.write(line.as_bytes())?;
                }
            }
        }
        self.open_line = (!text.ends_with('\n')).then_some(channel);
        Ok(())
    }

    fn interrupt_line(&mut self) -> io::Result<()> {
        self.open_line.take().map_or(Ok(()), |_| self.write(&[TAG, b'\n']))
    }

    fn next_segment(&mut self) -> io::Result<()> {
        self.interrupt_line()?;
        self.flush()?;
        self.file = BufWriter::new(File::create_new(segment_path(&self.folder, self.length))?);
        self.later_starts.push_back(self.length);
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.length += bytes.len() as u64;
        // By bytes and not by count, since segments run over.
        while self.length - self.dropped > self.segment_bytes * SEGMENTS
            && let [oldest, next, _, ..] = *self.later_starts.make_contiguous()
        {
            fs::remove_file(segment_path(&self.folder, oldest))?;
            self.later_starts.pop_front();
            self.dropped += next - oldest;
        }
        self.file.write_all(bytes)
    }
}
