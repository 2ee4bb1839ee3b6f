//! Going through a tar, a tar.gz or a zip. Nothing is passed on before it has been checked.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, BufReader, Read, Seek};

use flate2::read::MultiGzDecoder;
use tar::EntryType;
use zip::ZipArchive;

use super::names::{checked, link_stays_inside};
use super::{ArchiveError, MAX_ENTRIES, MAX_FILE_BYTES, MAX_TOTAL_BYTES, Result};

/// The library reads a long name whole, so headers need a cap of their own.
const MAX_HEADER_BYTES: u64 = 128 << 10;
/// Some programs pad a tar to a large block.
const MAX_PADDING_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Folder,
    File {
        bytes: Vec<u8>,
        is_executable: bool,
    },
    /// It leads to somewhere inside the workspace.
    Link {
        target: String,
    },
    /// A hard link: the same file as an earlier entry.
    Copy {
        of: String,
    },
}

/// Calls `visit` with each entry and its name, which is relative and holds no `..`.
pub fn read(
    mut archive: impl Read + Seek,
    visit: impl FnMut(&str, Entry) -> Result<()>,
) -> Result<()> {
    let mut start = Vec::new();
    archive.rewind().map_err(damaged)?;
    archive.by_ref().take(512).read_to_end(&mut start).map_err(damaged)?;
    archive.rewind().map_err(damaged)?;
    let mut checker = Checker { visit, entries: 0, bytes: 0 };
    match start[..] {
        [0x1f, 0x8b, ..] => checker.tar(MultiGzDecoder::new(archive)),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => checker.zip(BufReader::new(archive)),
        _ if is_tar(&start) => checker.tar(BufReader::new(archive)),
        _ => Err(ArchiveError::Unknown),
    }
}

/// An empty tar is all zeros. The oldest kind has no mark, but an octal checksum like the others.
fn is_tar(start: &[u8]) -> bool {
    let is_octal = |byte: &u8| matches!(byte, b'0'..=b'7' | b' ' | 0);
    start.len() == 512 && start[148..156].iter().all(is_octal)
}

fn damaged(cause: impl Display) -> ArchiveError {
    ArchiveError::Damaged(cause.to_string().chars().take(200).filter(|c| !c.is_control()).collect())
}

struct Checker<V> {
    visit: V,
    entries: usize,
    bytes: u64,
}

impl<V: FnMut(&str, Entry) -> Result<()>> Checker<V> {
    fn tar(&mut self, mut source: impl Read) -> Result<()> {
        let allowance = Cell::new(MAX_HEADER_BYTES);
        let mut tar = tar::Archive::new(Rationed { source: &mut source, allowance: &allowance });
        for entry in tar.entries().map_err(damaged)? {
            let mut entry = entry.map_err(damaged)?;
            let kind = entry.header().entry_type();
            self.count()?;
            if kind != EntryType::XGlobalHeader {
                let name = checked(&entry.path_bytes())?;
                let target = entry.link_name_bytes().unwrap_or_default().into_owned();
                let entry = match kind {
                    EntryType::Directory => Entry::Folder,
                    EntryType::Symlink => link(&name, &target)?,
                    EntryType::Link => {
                        Entry::Copy { of: checked(&target).map_err(|_| bad_link(&name, &target))? }
                    }
                    EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => {
                        allowance.set(MAX_FILE_BYTES + MAX_HEADER_BYTES);
                        let mode = entry.header().mode().unwrap_or_default();
                        let bytes = self.content(&name, entry.size(), &mut entry)?;
                        Entry::File { bytes, is_executable: mode & 0o100 != 0 }
                    }
                    _ => return Err(ArchiveError::Special(name)),
                };
                self.pass(&name, entry)?;
            }
            allowance.set(MAX_HEADER_BYTES);
        }
        // The checksum of a gzip comes last.
        match io::copy(&mut source.take(MAX_PADDING_BYTES), &mut io::sink()).map_err(damaged)? {
            MAX_PADDING_BYTES => {
                Err(damaged("too much follows its end, which may expand beyond the size limit"))
            }
            _ => Ok(()),
        }
    }

    fn zip(&mut self, source: impl Read + Seek) -> Result<()> {
        let mut zip = ZipArchive::new(source).map_err(damaged)?;
        if zip.len() > MAX_ENTRIES {
            return Err(ArchiveError::TooMany);
        }
        if zip.decompressed_size().is_some_and(|size| size > MAX_TOTAL_BYTES.into()) {
            return Err(ArchiveError::TooLarge);
        }
        for index in 0..zip.len() {
            let mut file = zip.by_index(index).map_err(damaged)?;
            // Windows PowerShell writes backslashes.
            let spelled = file.name().map_err(damaged)?.replace('\\', "/");
            let name = checked(spelled.as_bytes())?;
            let (is_link, mode) = (file.is_symlink(), file.unix_mode().unwrap_or_default());
            let entry = if spelled.ends_with('/') {
                Entry::Folder
            } else if is_link {
                link(&name, &self.content(&name, file.size(), &mut file)?)?
            } else {
                let bytes = self.content(&name, file.size(), &mut file)?;
                Entry::File { bytes, is_executable: mode & 0o100 != 0 }
            };
            self.pass(&name, entry)?;
        }
        Ok(())
    }

    fn count(&mut self) -> Result<()> {
        self.entries += 1;
        // One more may describe the rest.
        if self.entries > MAX_ENTRIES + 1 { Err(ArchiveError::TooMany) } else { Ok(()) }
    }

    /// The declared size is believed only as a reason to refuse.
    fn content(&mut self, name: &str, size: u64, source: &mut impl Read) -> Result<Vec<u8>> {
        self.bytes = self.bytes.saturating_add(size);
        if size > MAX_FILE_BYTES {
            return Err(ArchiveError::FileTooLarge(name.to_owned()));
        }
        if self.bytes > MAX_TOTAL_BYTES {
            return Err(ArchiveError::TooLarge);
        }
        let mut bytes = Vec::with_capacity(size as usize);
        match source.take(size + 1).read_to_end(&mut bytes).map_err(damaged)? as u64 == size {
            true => Ok(bytes),
            false => Err(damaged(format!("{name:?} does not have the size that it declares"))),
        }
    }

    fn pass(&mut self, name: &str, entry: Entry) -> Result<()> {
        match (name, &entry) {
            ("", Entry::Folder) => Ok(()),
            ("", _) => Err(ArchiveError::Path { name: String::new(), fault: "is empty" }),
            _ => (self.visit)(name, entry),
        }
    }
}

fn link(name: &str, target: &[u8]) -> Result<Entry> {
    let inside = str::from_utf8(target).ok().filter(|target| link_stays_inside(name, target));
    Ok(Entry::Link { target: inside.ok_or_else(|| bad_link(name, target))?.to_owned() })
}

fn bad_link(name: &str, target: &[u8]) -> ArchiveError {
    let target = String::from_utf8_lossy(target).chars().take(200).collect();
    ArchiveError::Link { name: name.to_owned(), target }
}

/// Gives no more than it is allowed. It also fails at the end, where the library would take a tar
/// that was cut between two entries for a whole one.
struct Rationed<'a, R> {
    source: R,
    allowance: &'a Cell<u64>,
}

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        let left = self.allowance.get().checked_sub(count as u64);
        self.allowance.set(left.ok_or_else(|| io::Error::other("a header is too large"))?);
        match count {
            0 if !buffer.is_empty() => Err(io::Error::other("its end is missing")),
            _ => Ok(count),
        }
    }
}
