//! What differs from an upload, as an archive of the changed files and a summary.
//!
//! Deletions are named in the summary, so a file that was merely left out never looks deleted.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::skips::Rules;
use super::walk::{Kind, Listing, is_executable, kind_of};
use super::{ArchiveError, Entry, LeftOut, Reason, Result, is_reached_directly, pack, read};

const SUMMARY: &str = ".muster-changes.json";
/// The summary has to stay below the cap on a file.
const MAX_LEFT_OUT: usize = 1000;

/// The fingerprint of each file and link of an upload.
pub type Manifest = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub deleted: Vec<String>,
    /// New or changed, and not in the archive.
    pub left_out: Vec<LeftOut>,
}

pub(super) fn fingerprint(entry: &Entry) -> Option<String> {
    match entry {
        Entry::File { bytes, is_executable } => {
            Some(format!("{:x} {is_executable}", Sha256::digest(bytes)))
        }
        Entry::Link { target } => Some(format!("link {target}")),
        Entry::Folder | Entry::Copy { .. } => None,
    }
}

/// New files are skipped as in an upload. Uploaded ones count whatever the ignore files now say.
pub fn pack_changes(root: &Path, uploaded: &Manifest, out: impl Write) -> Result<()> {
    let mut listing = Listing::of(root, Some(Rules::forgiving()))?;
    let is_new = |name: &String| !uploaded.contains_key(name) && name != SUMMARY;
    listing.items.retain(|(name, kind)| is_new(name) && !matches!(kind, Kind::Folder));
    listing.left_out.retain(|one| is_new(&one.path) && one.reason != Reason::Local);
    let mut deleted = Vec::new();
    for (name, before) in uploaded.iter().filter(|(name, _)| *name != SUMMARY) {
        let kind = match root.join(name).symlink_metadata() {
            _ if !is_reached_directly(root, name) => Ok(Kind::Folder),
            Ok(found) => kind_of(root, name, &found, true),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Kind::Folder),
            Err(_) => Err(Reason::Unreadable),
        };
        match kind {
            Ok(Kind::Folder) => deleted.push(name.clone()),
            Ok(kind) if fingerprint_at(&root.join(name), &kind).as_ref() == Some(before) => {}
            Ok(kind) => listing.items.push((name.clone(), kind)),
            Err(reason) => listing.leave(name.clone(), reason),
        }
    }
    pack::check_caps(&listing)?;
    let mut left_out = std::mem::take(&mut listing.left_out);
    left_out.sort_by_key(|one| one.reason);
    left_out.truncate(MAX_LEFT_OUT);
    let summary = serde_json::to_vec(&Summary { deleted, left_out }).unwrap_or_default();
    pack::write(root, listing, Some((SUMMARY, &summary)), out).map(drop)
}

fn fingerprint_at(path: &Path, kind: &Kind) -> Option<String> {
    fingerprint(&match kind {
        Kind::Link { target } => Entry::Link { target: target.clone() },
        _ => Entry::File {
            bytes: fs::read(path).ok()?,
            is_executable: is_executable(&path.metadata().ok()?),
        },
    })
}

/// Calls `visit` with each file and link that is new or changed.
pub fn read_changes(
    archive: impl Read + Seek,
    mut visit: impl FnMut(&str, Entry) -> Result<()>,
) -> Result<Summary> {
    let mut summary = None;
    read(archive, |name, entry| match entry {
        Entry::File { bytes, .. } if name == SUMMARY => {
            summary = serde_json::from_slice(&bytes).ok();
            Ok(())
        }
        Entry::Folder => Ok(()),
        Entry::Copy { .. } => Err(ArchiveError::Special(name.to_owned())),
        _ => visit(name, entry),
    })?;
    summary.ok_or_else(|| ArchiveError::Damaged("it has no readable summary".into()))
}
