//! The working files themselves, byte for byte and with no link followed.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use git2::{ObjectType, Oid};

use super::Result;
use super::path::{EXECUTABLE, Entry, FILE, GitPath, LINK};
use crate::Checkout;

pub(super) enum OnDisk {
    Nothing,
    /// A link counts as one.
    File(Metadata),
    /// A folder that holds something, a pipe, or a file where a folder above would have to be.
    Obstacle,
}

impl Checkout {
    pub(super) fn top(&self) -> &Path {
        self.repository.workdir().unwrap_or_else(|| self.repository.path())
    }

    pub(super) fn place(&self, path: &GitPath) -> PathBuf {
        self.top().join(path.native())
    }

    pub(super) fn on_disk(&self, path: &GitPath) -> OnDisk {
        let is_no_folder = |above: &Path| {
            self.top().join(above).symlink_metadata().is_ok_and(|found| !found.is_dir())
        };
        if path.native().ancestors().skip(1).any(is_no_folder) {
            return OnDisk::Obstacle;
        }
        let place = self.place(path);
        let is_empty_folder = || fs::read_dir(&place).is_ok_and(|mut all| all.next().is_none());
        match place.symlink_metadata() {
            Ok(found) if found.is_file() || found.is_symlink() => OnDisk::File(found),
            Ok(_) if is_empty_folder() => OnDisk::Nothing,
            Err(error) if error.kind() == io::ErrorKind::NotFound => OnDisk::Nothing,
            _ => OnDisk::Obstacle,
        }
    }

    /// What git stores for a link is its target.
    pub(super) fn read(&self, path: &GitPath, found: &Metadata) -> io::Result<Vec<u8>> {
        if found.is_symlink() {
            return Ok(fs::read_link(self.place(path))?.into_os_string().into_encoded_bytes());
        }
        fs::read(self.place(path))
    }

    /// Copies a file into the object store, past any filter.
    pub(super) fn store(&self, path: &GitPath, found: &Metadata) -> Result<Entry> {
        let id = if found.len() <= super::MAX_COMPARED_BYTES {
            self.repository.blob(&self.read(path, found).map_err(self.failed(path))?)?
        } else {
            let mut blob = self.repository.blob_writer(None)?;
            fs::File::open(self.place(path))
                .and_then(|mut file| io::copy(&mut file, &mut blob))
                .map_err(self.failed(path))?;
            blob.commit()?
        };
        Ok(Entry { mode: git_mode(found), id })
    }

    /// Whether the disk has exactly these bytes there, or nothing if `entry` is `None`.
    pub(super) fn holds(&self, path: &GitPath, entry: Option<Entry>) -> bool {
        match (self.on_disk(path), entry) {
            (OnDisk::Nothing, None) => true,
            (OnDisk::File(found), Some(entry)) if found.is_symlink() => self
                .read(path, &found)
                .is_ok_and(|target| Oid::hash_object(ObjectType::Blob, &target) == Ok(entry.id)),
            (OnDisk::File(_), Some(entry)) => {
                Oid::hash_file(ObjectType::Blob, self.place(path)) == Ok(entry.id)
            }
            _ => false,
        }
    }

    pub(super) fn put(&self, path: &GitPath, entry: Entry, permissions: Option<u32>) -> Result<()> {
        let blob = self.repository.find_blob(entry.id)?;
        write(&self.place(path), blob.content(), entry.mode, permissions).map_err(self.failed(path))
    }

    /// Folders that this leaves empty go too, short of the project's own.
    pub(super) fn remove(&self, path: &GitPath) -> Result<()> {
        let (place, project) = (self.place(path), self.top().join(&self.prefix));
        fs::remove_file(&place).map_err(self.failed(path))?;
        let mut above = place.ancestors().skip(1).take_while(|folder| *folder != project);
        above.try_for_each(fs::remove_dir).ok();
        Ok(())
    }
}

pub(super) fn git_mode(found: &Metadata) -> u32 {
    match permissions(found) {
        _ if found.is_symlink() => LINK,
        Some(bits) if bits & 0o100 != 0 => EXECUTABLE,
        _ => FILE,
    }
}

#[cfg(unix)]
pub(super) fn permissions(found: &Metadata) -> Option<u32> {
    use std::os::unix::fs::PermissionsExt;
    found.is_file().then(|| found.permissions().mode() & 0o777)
}

#[cfg(not(unix))]
pub(super) fn permissions(_: &Metadata) -> Option<u32> {
    None
}

#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn write(
    place: &Path,
    bytes: &[u8],
    mode: u32,
    permissions: Option<u32>,
) -> io::Result<()> {
    place.parent().map_or(Ok(()), fs::create_dir_all)?;
    match place.symlink_metadata() {
        Ok(found) if found.is_dir() => fs::remove_dir(place)?,
        Ok(found) if found.is_symlink() || mode == LINK => fs::remove_file(place)?,
        _ => {}
    }
    #[cfg(unix)]
    if mode == LINK {
        return std::os::unix::fs::symlink(super::path::native(bytes), place);
    }
    muster_files::replace(place, bytes)?;
    #[cfg(unix)]
    fs::set_permissions(
        place,
        std::os::unix::fs::PermissionsExt::from_mode(permissions.unwrap_or(mode & 0o777)),
    )?;
    Ok(())
}
