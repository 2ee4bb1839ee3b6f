//! From a folder to a tar.gz.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use tar::{Builder, EntryType, Header};

use super::skips::Rules;
use super::walk::{Kind, Listing, is_executable};
use super::{ArchiveError, LeftOut, MAX_ENTRIES, MAX_TOTAL_BYTES, Result};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Packed {
    pub files: usize,
    /// Before compression.
    pub bytes: u64,
    pub left_out: Vec<LeftOut>,
}

/// A project as it is sent to a worker: within the caps, and without secrets, builds or what is ignored.
pub fn pack(
    root: &Path,
    data_dir: &Path,
    global_ignore: Option<&Path>,
    out: impl Write,
) -> Result<Packed> {
    let listing = Listing::of(root, Some(Rules::around(root, data_dir, global_ignore)?))?;
    check_caps(&listing)?;
    write(root, listing, None, out)
}

/// All but devices and links that lead outside.
pub fn pack_everything(root: &Path, out: impl Write) -> Result<Packed> {
    write(root, Listing::of(root, None)?, None, out)
}

pub(super) fn check_caps(listing: &Listing) -> Result<()> {
    let mut by_top = BTreeMap::<&str, u64>::new();
    for (name, kind) in &listing.items {
        if let Kind::File { size } = kind {
            *by_top.entry(name.split('/').next().unwrap_or(name)).or_default() += size;
        }
    }
    match by_top.iter().max_by_key(|(_, bytes)| **bytes) {
        Some((largest, _)) if by_top.values().sum::<u64>() > MAX_TOTAL_BYTES => {
            Err(ArchiveError::ProjectTooLarge((*largest).to_owned()))
        }
        _ if listing.items.len() > MAX_ENTRIES => Err(ArchiveError::TooMany),
        _ => Ok(()),
    }
}

/// `extra` is a file that is not on the disk.
pub(super) fn write(
    root: &Path,
    Listing { items, left_out }: Listing,
    extra: Option<(&str, &[u8])>,
    out: impl Write,
) -> Result<Packed> {
    let mut tar = Builder::new(GzEncoder::new(BufWriter::new(out), Compression::fast()));
    let mut packed = Packed { left_out, ..Packed::default() };
    for (name, kind) in &items {
        packed.bytes +=
            append(&mut tar, root, name, kind).map_err(ArchiveError::io("packed", name))?;
        packed.files += usize::from(!matches!(kind, Kind::Folder));
    }
    let finish = || {
        if let Some((name, bytes)) = extra {
            tar.append_data(
                &mut header(EntryType::Regular, 0o644, bytes.len() as u64),
                name,
                bytes,
            )?;
        }
        tar.into_inner()?.finish()?.flush()
    };
    finish().map_err(ArchiveError::io("written", "the archive"))?;
    Ok(packed)
}

/// Gives the size of the content.
fn append(tar: &mut Builder<impl Write>, root: &Path, name: &str, kind: &Kind) -> io::Result<u64> {
    match kind {
        Kind::Folder => {
            tar.append_data(&mut header(EntryType::Directory, 0o755, 0), name, io::empty())?;
        }
        Kind::Link { target } => {
            let mut header = header(EntryType::Symlink, 0o777, 0);
            // The library would tidy the target, and the link would come back as changed.
            match header.set_link_name_literal(target) {
                Ok(()) => tar.append_data(&mut header, name, io::empty())?,
                Err(_) => tar.append_link(&mut header, name, target)?,
            }
        }
        Kind::File { .. } => {
            let file = File::open(root.join(name))?;
            let found = file.metadata()?;
            let mode = if is_executable(&found) { 0o755 } else { 0o644 };
            let mut header = header(EntryType::Regular, mode, found.len());
            let age = found
                .modified()
                .ok()
                .and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
            header.set_mtime(age.unwrap_or_default().as_secs());
            let mut content = file.take(found.len());
            tar.append_data(&mut header, name, &mut content)?;
            return match content.limit() {
                0 => Ok(found.len()),
                _ => Err(io::Error::other("it changed while it was read")),
            };
        }
    }
    Ok(0)
}

fn header(kind: EntryType, mode: u32, size: u64) -> Header {
    let mut header = Header::new_gnu();
    header.set_entry_type(kind);
    header.set_mode(mode);
    header.set_size(size);
    header.set_uid(0);
    header.set_gid(0);
    header
}
