//! The two sides of a change, and the fingerprint that binds an action to them.

use std::fs::Metadata;

use git2::Repository;
use sha2::{Digest, Sha256};

use super::disk::{OnDisk, git_mode};
use super::path::{EXECUTABLE, Entry, LINK, SUBMODULE};
use super::{Change, ChangeKind, Staging};
use crate::Checkout;

/// A larger file is not read. Its size and times stand in for its bytes.
pub const MAX_COMPARED_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Absent,
    File {
        bytes: Vec<u8>,
        is_executable: bool,
    },
    Link {
        target: Vec<u8>,
    },
    TooLarge {
        size: u64,
    },
    /// The commit that an inner repository is at.
    Repository {
        commit: String,
    },
    Unreadable {
        cause: String,
    },
}

pub struct Preview {
    /// What HEAD has.
    pub old: Content,
    /// What a commit would record.
    pub new: Content,
    /// The working file does not show the change, so `new` is the staged version.
    pub is_from_index: bool,
    /// SHA-256 of the names, of what HEAD and the index have, and of the working file.
    pub fingerprint: String,
}

impl Checkout {
    pub fn preview(&self, change: &Change) -> Preview {
        let old = self.stored(change.committed);
        let mut digest = Sha256::new();
        let Change { name, renamed_from, kind, committed, staged, .. } = change;
        digest.update(format!("{name:?} {renamed_from:?} {kind:?} {committed:?} {staged:?}\n"));

        let working = match self.on_disk(&change.path) {
            OnDisk::File(found) => {
                let content = self.working(change, &found);
                if matches!(content, Content::TooLarge { .. } | Content::Unreadable { .. }) {
                    digest.update(stamp(&found));
                }
                content
            }
            _ if change.is_repository() => self.inner_repository(change),
            _ => Content::Absent,
        };
        match &working {
            Content::File { bytes, is_executable } => {
                digest.update([b'f', u8::from(*is_executable)]);
                digest.update(bytes);
            }
            other => digest.update(format!("{other:?}")),
        }

        let is_from_index = match (change.kind, change.staging) {
            (ChangeKind::Deleted, Staging::Staged) => working != Content::Absent,
            (ChangeKind::Added | ChangeKind::Renamed, _) => working == Content::Absent,
            (ChangeKind::Modified, Staging::Partly) => {
                working == old && !matches!(old, Content::TooLarge { .. })
            }
            // As for a submodule that is not checked out.
            (ChangeKind::Modified, Staging::Staged) => working == Content::Absent,
            _ => false,
        };
        let new = if is_from_index { self.stored(change.staged) } else { working };
        Preview { old, new, is_from_index, fingerprint: format!("{:x}", digest.finalize()) }
    }

    fn working(&self, change: &Change, found: &Metadata) -> Content {
        if found.len() > MAX_COMPARED_BYTES {
            return Content::TooLarge { size: found.len() };
        }
        let is_off = |key| self.repository.config().and_then(|it| it.get_bool(key)) == Ok(false);
        let on_disk = git_mode(found);
        // Where the disk has no links or no executable bit, git keeps what the index says.
        let mode = match change.staged.map(|entry| entry.mode) {
            Some(staged) if staged == on_disk || staged == SUBMODULE || on_disk == LINK => on_disk,
            Some(LINK) if is_off("core.symlinks") => LINK,
            Some(staged) if staged != LINK && is_off("core.filemode") => staged,
            _ => on_disk,
        };
        match self.read(&change.path, found) {
            Ok(bytes) => content(mode, bytes),
            Err(error) => Content::Unreadable { cause: error.to_string() },
        }
    }

    fn stored(&self, entry: Option<Entry>) -> Content {
        let Some(Entry { mode, id }) = entry else { return Content::Absent };
        if mode == SUBMODULE {
            return Content::Repository { commit: id.to_string() };
        }
        let read = || {
            let size = self.repository.odb()?.read_header(id)?.0 as u64;
            if size > MAX_COMPARED_BYTES {
                return Ok(Content::TooLarge { size });
            }
            Ok(content(mode, self.repository.find_blob(id)?.content().to_vec()))
        };
        read().unwrap_or_else(|error: git2::Error| Content::Unreadable {
            cause: error.message().to_owned(),
        })
    }

    fn inner_repository(&self, change: &Change) -> Content {
        let Ok(inner) = Repository::open(self.place(&change.path)) else { return Content::Absent };
        let commit = inner.refname_to_id("HEAD").map(|id| id.to_string()).unwrap_or_default();
        Content::Repository { commit }
    }
}

pub(super) fn content(mode: u32, bytes: Vec<u8>) -> Content {
    match mode {
        LINK => Content::Link { target: bytes },
        _ => Content::File { bytes, is_executable: mode == EXECUTABLE },
    }
}

fn stamp(found: &Metadata) -> String {
    let stamp = format!("{} {:?}", found.len(), found.modified().ok());
    #[cfg(unix)]
    let stamp = {
        use std::os::unix::fs::MetadataExt;
        format!("{stamp} {} {} {}", found.ino(), found.ctime(), found.ctime_nsec())
    };
    stamp
}
