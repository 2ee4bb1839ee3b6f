//! From an archive to a folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use super::changes::fingerprint;
use super::{ArchiveError, Entry, MAX_TOTAL_BYTES, Manifest, Result, read};

/// `into` is an empty folder. After an error it may hold part of the archive, and nothing else is touched.
pub fn unpack(archive: impl Read + Seek, into: &Path) -> Result<Manifest> {
    let (mut manifest, mut links, mut written) = (Manifest::new(), BTreeMap::new(), 0);
    read(archive, |name, entry| {
        let path = into.join(name);
        let folder = if entry == Entry::Folder { &path } else { path.parent().unwrap_or(into) };
        fs::create_dir_all(folder).map_err(failure(name))?;
        let entry = match entry {
            Entry::Copy { of } if manifest.contains_key(&of) && !links.contains_key(&of) => {
                let source = into.join(of);
                let is_executable = source.metadata().is_ok_and(|it| super::is_executable(&it));
                Entry::File { bytes: fs::read(source).map_err(failure(name))?, is_executable }
            }
            other => other,
        };
        manifest.extend(fingerprint(&entry).map(|print| (name.to_owned(), print)));
        match entry {
            Entry::Folder => Ok(()),
            Entry::Copy { of } => Err(ArchiveError::Link { name: name.to_owned(), target: of }),
            Entry::Link { target } => {
                links.insert(name.to_owned(), target);
                Ok(())
            }
            Entry::File { bytes, is_executable } => {
                // Hard links expand without adding to the archive.
                written += bytes.len() as u64;
                if written > MAX_TOTAL_BYTES {
                    return Err(ArchiveError::TooLarge);
                }
                write(&path, &bytes, is_executable).map_err(failure(name))
            }
        }
    })?;
    // Last, so that nothing is ever written through one.
    for (name, target) in links {
        link(&target, &into.join(&name)).map_err(failure(&name))?;
    }
    Ok(manifest)
}

fn failure(name: &str) -> impl FnOnce(io::Error) -> ArchiveError {
    use io::ErrorKind::{AlreadyExists, IsADirectory, NotADirectory};
    move |cause| match cause.kind() {
        AlreadyExists | IsADirectory | NotADirectory => ArchiveError::Path {
            name: name.to_owned(),
            fault: "clashes with another entry, as when one lies behind a link or a file",
        },
        _ => ArchiveError::io("written", name)(cause),
    }
}

#[cfg_attr(not(unix), allow(unused_variables))]
fn write(path: &Path, bytes: &[u8], is_executable: bool) -> io::Result<()> {
    let mut file = File::create(path)?;
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(if is_executable {
        0o755
    } else {
        0o644
    }))?;
    file.write_all(bytes)
}

pub fn link(target: &str, path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(target, path);
    #[cfg(windows)]
    return std::os::windows::fs::symlink_file(target.replace('/', "\\"), path);
}
