//! Taking a layer out of a zip or tar.gz archive, such as a git host makes of a repository.

use std::fs;
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};

use muster_files::MAX_FILE_BYTES;

pub(super) const LAYER: [&str; 3] = ["adapters", "packs", "profiles"];
const MAX_FILES: usize = 10_000;

/// The Markdown and YAML files of an archive. Links, and names that climb, are left out.
#[derive(Default)]
struct Contents {
    files: Vec<(PathBuf, Vec<u8>)>,
    bytes: u64,
}

/// Replaces `folder` only once the new content is complete.
pub(super) fn unpack(archive: &[u8], folder: &Path) -> io::Result<()> {
    let files = read(archive)?.files;
    let top_of = |(name, _): &(PathBuf, Vec<u8>)| {
        let depth = name.iter().position(|part| LAYER.iter().any(|known| part == *known))?;
        Some((depth, name.iter().take(depth).collect::<PathBuf>()))
    };
    let (_, top) = (files.iter().filter_map(top_of).min())
        .ok_or_else(|| io::Error::other("the archive has no packs, profiles or adapters folder"))?;
    let scratch = tempfile::tempdir_in(folder.parent().unwrap_or(folder))?;
    let (new, old) = (scratch.path().join("new"), scratch.path().join("old"));
    for (name, bytes) in &files {
        let Ok(below) = name.strip_prefix(&top) else { continue };
        let path = new.join(below);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)?;
    }
    if folder.exists() {
        muster_files::rename(folder, &old)?;
    }
    muster_files::rename(&new, folder).inspect_err(|_| drop(fs::rename(&old, folder)))
}

fn read(archive: &[u8]) -> io::Result<Contents> {
    let mut contents = Contents::default();
    if archive.starts_with(b"PK") {
        let mut zip = zip::ZipArchive::new(Cursor::new(archive))?;
        for index in 0..zip.len() {
            let entry = zip.by_index(index)?;
            if let Some(name) = entry.enclosed_name().filter(|_| entry.is_file()) {
                contents.add(&name, entry)?;
            }
        }
    } else if archive.starts_with(b"\x1f\x8b") {
        for entry in tar::Archive::new(flate2::read::GzDecoder::new(archive)).entries()? {
            let entry = entry?;
            if entry.header().entry_type().is_file() {
                let name = entry.path()?.into_owned();
                contents.add(&name, entry)?;
            }
        }
    } else {
        return Err(io::Error::other("it is neither a zip nor a tar.gz archive"));
    }
    Ok(contents)
}

impl Contents {
    fn add(&mut self, name: &Path, entry: impl Read) -> io::Result<()> {
        let name: PathBuf = name.components().filter(|part| *part != Component::CurDir).collect();
        let is_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
        let is_content =
            name.extension().is_some_and(|end| ["md", "yaml", "yml"].iter().any(|it| end == *it));
        if !is_inside || !is_content {
            return Ok(());
        }
        let mut bytes = Vec::new();
        self.bytes += entry.take(MAX_FILE_BYTES + 1 - self.bytes).read_to_end(&mut bytes)? as u64;
        if self.bytes > MAX_FILE_BYTES || self.files.len() == MAX_FILES {
            return Err(io::Error::other("the archive holds over 64 MiB of text, or 10,000 files"));
        }
        self.files.push((name, bytes));
        Ok(())
    }
}
