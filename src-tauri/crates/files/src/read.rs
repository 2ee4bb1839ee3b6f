//! Reading a file that may be missing, huge, or not a file at all.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

use crate::Text;

const MIB: u64 = 1024 * 1024;
pub const MAX_FILE_BYTES: u64 = 64 * MIB;

/// Each message completes a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("does not exist")]
    Missing,
    #[error("is a folder, pipe or device, not a file")]
    NotAFile,
    #[error("is {:.1} MiB ({bytes} bytes), over the limit of {} MiB", *bytes as f64 / MIB as f64, MAX_FILE_BYTES / MIB)]
    TooLarge { bytes: u64 },
    #[error("has more than 2,000,000 lines and fields, which is over the limit")]
    TooManyLines,
    #[error("cannot be read: {0}")]
    Unreadable(String),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

#[derive(Debug)]
pub struct ReadFile {
    pub text: Text,
    pub modified: Option<SystemTime>,
}

pub fn read_file(path: &Path) -> Result<ReadFile, ReadError> {
    read(path).map(|(bytes, modified)| ReadFile { text: Text::decode(bytes), modified })
}

/// For settings and instructions, where a wrong guess at the encoding would go unnoticed.
pub fn read_unicode(path: &Path) -> Result<Text, ReadError> {
    let text = read_file(path)?.text;
    text.doubt().map(ReadError::Unreadable).map_or(Ok(text), Err)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    read(path).map(|(bytes, _)| bytes)
}

/// The same as [`read_file`], and quicker if the file still starts with `earlier`. Every byte is
/// compared, since no size or time can tell an append from a rewrite.
pub fn read_file_again(path: &Path, earlier: &Text) -> Result<ReadFile, ReadError> {
    let (mut file, size, modified) = open(path)?;
    let known = earlier.bytes();
    if size < known.len() || !starts_with(&mut file, known) {
        return read_file(path);
    }
    let added = read_rest(file, known.len(), size)?;
    Ok(ReadFile { text: earlier.extended(&added), modified })
}

fn starts_with(file: &mut File, bytes: &[u8]) -> bool {
    // Small enough to stay in the processor's cache.
    let mut buffer = vec![0; bytes.len().clamp(1, 64 * 1024)];
    bytes.chunks(buffer.len()).all(|expected| {
        let found = &mut buffer[..expected.len()];
        file.read_exact(found).is_ok() && found == expected
    })
}

fn read(path: &Path) -> Result<(Vec<u8>, Option<SystemTime>), ReadError> {
    let (file, size, modified) = open(path)?;
    Ok((read_rest(file, 0, size)?, modified))
}

/// The file, its size and its time.
fn open(path: &Path) -> Result<(File, usize, Option<SystemTime>), ReadError> {
    let file = open_without_waiting(path).map_err(|error| match error.into() {
        ReadError::Unreadable(_) if path.is_dir() => ReadError::NotAFile,
        other => other,
    })?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(ReadError::NotAFile);
    }
    Ok((file, within_limit(metadata.len())?, metadata.modified().ok()))
}

fn read_rest(file: File, done: usize, size: usize) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::with_capacity(size - done + 1);
    // The file may be growing while it is read.
    file.take(MAX_FILE_BYTES + 1 - done as u64).read_to_end(&mut bytes)?;
    within_limit((done + bytes.len()) as u64)?;
    Ok(bytes)
}

fn within_limit(bytes: u64) -> Result<usize, ReadError> {
    match bytes {
        0..=MAX_FILE_BYTES => Ok(bytes as usize),
        _ => Err(ReadError::TooLarge { bytes }),
    }
}

/// An ordinary open of a named pipe waits for a writer, for ever.
fn open_without_waiting(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    options.read(true).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_failure_names_its_cause() {
        let folder = tempfile::tempdir().unwrap();
        let cause = |name| read_file(&folder.path().join(name)).unwrap_err().to_string();
        File::create(folder.path().join("huge")).unwrap().set_len(65 * MIB).unwrap();
        assert_eq!(cause("huge"), "is 65.0 MiB (68157440 bytes), over the limit of 64 MiB");
        assert_eq!(cause("absent"), "does not exist");
        assert_eq!(cause(""), "is a folder, pipe or device, not a file");
    }

    #[cfg(unix)]
    #[test]
    fn a_pipe_or_a_link_loop_does_not_hang() {
        let folder = tempfile::tempdir().unwrap();
        let (pipe, link) = (folder.path().join("pipe"), folder.path().join("link"));
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        std::os::unix::fs::symlink(&link, &link).unwrap();
        assert_eq!(read_file(&pipe).unwrap_err(), ReadError::NotAFile);
        assert!(read_file(&link).unwrap_err().to_string().contains("symbolic links"));
    }
}
