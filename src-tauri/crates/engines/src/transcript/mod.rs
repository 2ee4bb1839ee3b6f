//! What a run said, on disk.
//!
//! A transcript is UTF-8 lines. A line of stdout is stored as it is, so that capturing costs little
//! more than a pipe. Any other line starts with [`TAG`] and a letter: that of its channel, or `j`
//! for a [`Record`] in JSON. A line that ends with [`TAG`] had no newline of its own.
//!
//! The lines lie in segment files, each named for its offset in the whole. Beyond the size limit
//! the oldest segment but the first is deleted, so a gap between offsets marks the cut.

mod lines;
mod page;
mod prose;
mod reader;
mod search;
mod writer;

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::path::{Path, PathBuf};

pub use page::{Content, Entry, Page, Span};
pub use prose::Prose;
pub use reader::{Piece, Reader};
pub use search::{Match, Needle};
pub(crate) use writer::Writer;

use crate::driver::Channel;
#[cfg(doc)]
use crate::driver::Record;

const TAG: u8 = 0x1f;
const RECORD_LETTER: u8 = b'j';
const CHANNEL_LETTERS: [(Channel, u8); 4] = [
    (Channel::Stderr, b'e'),
    (Channel::Agent, b'a'),
    (Channel::Thought, b't'),
    (Channel::User, b'u'),
];

/// A letter from a later release reads as stdout.
fn channel_of(letter: u8) -> Channel {
    let known = CHANNEL_LETTERS.iter().find(|(_, known)| *known == letter);
    known.map_or(Channel::Stdout, |(channel, _)| *channel)
}

/// Any process may read one, also while it grows.
#[derive(Clone, Debug)]
pub struct Transcript {
    folder: PathBuf,
}

struct Segment {
    start: u64,
    end: u64,
    file: File,
}

impl Segment {
    fn at(&self, offset: u64) -> io::Result<&File> {
        (&self.file).seek(SeekFrom::Start(offset - self.start))?;
        Ok(&self.file)
    }
}

impl Transcript {
    pub(crate) fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// In order, and open, so that the writer's deleting one does not disturb a reader.
    fn segments(&self) -> io::Result<Vec<Segment>> {
        let mut starts = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let name = entry?.file_name();
            starts.extend(name.to_str().and_then(|n| n.strip_suffix(".log")?.parse::<u64>().ok()));
        }
        starts.sort_unstable();
        let mut segments = Vec::new();
        for start in starts {
            match File::open(segment_path(&self.folder, start)) {
                Ok(file) => {
                    segments.push(Segment { start, end: start + file.metadata()?.len(), file })
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        Ok(segments)
    }
}

fn segment_path(folder: &Path, start: u64) -> PathBuf {
    folder.join(format!("{start:012}.log"))
}

#[cfg(test)]
mod tests;
