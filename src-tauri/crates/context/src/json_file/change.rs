//! A planned change to a settings file: shown first, and then committed.

use std::path::PathBuf;
use std::{fs, io};

use muster_files::Text;

use super::original::Bookkeeping;
use super::{Fault, FaultKind, read_if_there};

#[derive(Clone, Debug)]
pub struct Change {
    pub path: PathBuf,
    /// `None` where there is no file.
    pub old: Option<Vec<u8>>,
    pub new: Option<Vec<u8>>,
    pub(super) bookkeeping: Bookkeeping,
}

impl Change {
    pub fn is_empty(&self) -> bool {
        self.old == self.new
    }

    /// The old and the new text, for a preview. A missing file's is empty.
    pub fn texts(&self) -> [String; 2] {
        [&self.old, &self.new]
            .map(|bytes| Text::decode(bytes.clone().unwrap_or_default()).as_str().to_owned())
    }

    /// Refuses if the file is no longer what was read. Writes through a link, and keeps the mode.
    pub fn commit(&self) -> Result<(), Fault> {
        if self.is_empty() {
            return Ok(());
        }
        if read_if_there(&self.path)? != self.old {
            return Err(FaultKind::Stale.at(&self.path, "has changed since it was read"));
        }
        // Replacing would succeed all the same, since that needs only the folder's permission.
        if fs::metadata(&self.path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(FaultKind::Unwritable.at(&self.path, "is read-only"));
        }
        self.write().map_err(|error| {
            FaultKind::Unwritable.at(&self.path, format!("cannot be written: {error}"))
        })?;
        // Without its record, removal still takes our entries out, and only the layout may differ.
        self.bookkeeping.carry_out(&self.path).ok();
        Ok(())
    }

    fn write(&self) -> io::Result<()> {
        match &self.new {
            Some(bytes) => {
                self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
                muster_files::replace(&self.path, bytes)
            }
            // The user has linked it since, so the file is no longer ours to delete.
            None if self.path.is_symlink() => muster_files::replace(&self.path, b"{}\n"),
            None => fs::remove_file(&self.path),
        }
    }
}
