//! Which of the files on disk count as a repository's work.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry};
use std::path::Path;

use git2::{ObjectType, Oid};

use crate::Checkout;
use crate::changes::Result;
use crate::changes::disk::git_mode;
use crate::changes::path::{Entry, GitPath};

/// There is one `.saipen`, the project's own, so that its lock and its log are never forked.
pub(super) const PROTOCOL_FOLDER: &[u8] = b".saipen";

#[derive(Default)]
pub(super) struct Walk {
    pub files: BTreeSet<GitPath>,
    /// What is ignored, an inner repository, or no ordinary file. A folder ends in `/`.
    pub passed_over: Vec<GitPath>,
}

impl Checkout {
    /// `known` files count even where they are ignored. `avoided` is passed over.
    pub(super) fn walk(&self, known: &BTreeSet<GitPath>, avoided: &Path) -> Result<Walk> {
        let (mut walk, mut ahead) = (Walk::default(), vec![GitPath(Vec::new())]);
        let holds_known = |folder: &GitPath| {
            known.range(folder..).next().is_some_and(|next| next.0.starts_with(&folder.0))
        };
        while let Some(folder) = ahead.pop() {
            let entries = fs::read_dir(self.place(&folder)).and_then(Iterator::collect);
            let entries: Vec<DirEntry> = match entries {
                Ok(entries) => entries,
                // Its known files would seem to be deleted.
                Err(error) if folder.0.is_empty() || holds_known(&folder) => {
                    return Err(self.failed(&folder)(error));
                }
                Err(_) => {
                    walk.passed_over.push(folder);
                    continue;
                }
            };
            for entry in entries {
                let (name, place) = (entry.file_name().into_encoded_bytes(), entry.path());
                if folder.0.is_empty() && name == b".git" {
                    continue;
                }
                let mut path = GitPath([&folder.0[..], &name].concat());
                let kind = entry.file_type().map_err(self.failed(&path))?;
                let is_reserved =
                    [b".git", PROTOCOL_FOLDER].iter().any(|it| name.eq_ignore_ascii_case(it));
                path.0.extend(kind.is_dir().then_some(b'/'));
                let is_ignored = || self.repository.is_path_ignored(path.native());
                let counts = match kind.is_dir() {
                    _ if is_reserved || place == avoided => false,
                    true => holds_known(&path) || !(place.join(".git").exists() || is_ignored()?),
                    false if kind.is_file() || kind.is_symlink() => {
                        known.contains(&path) || !is_ignored()?
                    }
                    false => false,
                };
                match (counts, kind.is_dir()) {
                    (true, true) => ahead.push(path),
                    (true, false) => drop(walk.files.insert(path)),
                    (false, _) => walk.passed_over.push(path),
                }
            }
        }
        walk.passed_over.sort();
        Ok(walk)
    }

    /// The id that a file's bytes would have, past any filter.
    pub(super) fn identify(&self, path: &GitPath) -> Result<Entry> {
        let found = self.place(path).symlink_metadata().map_err(self.failed(path))?;
        let id = if found.is_symlink() {
            let target = self.read(path, &found).map_err(self.failed(path))?;
            Oid::hash_object(ObjectType::Blob, &target)?
        } else {
            Oid::hash_file(ObjectType::Blob, self.place(path))?
        };
        Ok(Entry { mode: git_mode(&found), id })
    }

    pub(super) fn bytes(&self, path: &GitPath) -> Result<Vec<u8>> {
        let found = self.place(path).symlink_metadata();
        found.and_then(|found| self.read(path, &found)).map_err(self.failed(path))
    }

    pub(super) fn size(&self, path: &GitPath) -> Result<u64> {
        Ok(self.place(path).symlink_metadata().map_err(self.failed(path))?.len())
    }
}
