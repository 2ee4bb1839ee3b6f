//! Replacing a file in one step, by way of the boundary's handle.

use std::io::{self, Write};

use cap_std::fs::{Dir, File, Metadata, OpenOptions};
use muster_files::ReadError;

use crate::tools::boundary::{Boundary, Place};

/// What is at `place` now, or `None` if nothing is.
pub(super) fn current(boundary: &Boundary, place: &Place) -> Result<Option<Vec<u8>>, String> {
    match boundary.read(place) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(ReadError::Missing) => Ok(None),
        Err(error) => Err(place.unread(error)),
    }
}

/// Writes `after` only if the file still holds `before`, and is still where it was judged to be.
pub(super) fn save(
    boundary: &Boundary,
    place: &Place,
    before: Option<&[u8]>,
    after: &[u8],
) -> Result<(), String> {
    let failed = |error: io::Error| format!("{place} cannot be written: {error}.");
    let refuse_if_changed = || {
        if boundary.resolve(place.path())? == *place
            && current(boundary, place)?.as_deref() == before
        {
            return Ok(());
        }
        Err(format!(
            "{place} changed after this call was prepared, so nothing was written. Read it again."
        ))
    };
    refuse_if_changed()?;
    let (Some(parent), Some(name)) = (place.parent(), place.path().file_name()) else {
        return Err(place.unread(ReadError::NotAFile));
    };
    if !parent.is_root() {
        boundary.handle.create_dir_all(parent.path()).map_err(failed)?;
    }
    let folder = boundary.handle.open_dir(parent.path()).map_err(failed)?;
    let draft = format!(".muster-{}.tmp", uuid::Uuid::new_v4().simple());
    write_draft(&folder, &draft, folder.metadata(name).ok(), after)
        .map_err(failed)
        // A sync takes long enough for an editor to save meanwhile.
        .and_then(|()| refuse_if_changed())
        .and_then(|()| folder.rename(&draft, &folder, name).map_err(failed))
        .inspect_err(|_| drop(folder.remove_file(&draft)))
}

fn write_draft(folder: &Dir, name: &str, like: Option<Metadata>, bytes: &[u8]) -> io::Result<()> {
    let mut file = folder.open_with(name, OpenOptions::new().write(true).create_new(true))?;
    if let Some(like) = like {
        give_to_owner(&file, &like);
        // Some disks have no modes, and refuse to set any.
        if file.metadata()?.permissions() != like.permissions() {
            file.set_permissions(like.permissions())?;
        }
    }
    file.write_all(bytes)?;
    file.sync_all()
}

/// Only root may give a file away, so failing is usual.
#[cfg(unix)]
fn give_to_owner(file: &File, like: &Metadata) {
    use std::os::unix::fs::fchown;

    use cap_std::fs::MetadataExt;

    fchown(file, Some(like.uid()), Some(like.gid()))
        .or_else(|_| fchown(file, None, Some(like.gid())))
        .ok();
}

#[cfg(not(unix))]
fn give_to_owner(_: &File, _: &Metadata) {}
