//! Git's paths, which are bytes and need not be text.

use std::fmt::Write;
use std::io;
use std::path::PathBuf;

use git2::{DiffFile, Index, Oid, Tree};

use super::ChangeError;
use crate::Checkout;

pub(super) const FILE: u32 = 0o100644;
pub(super) const EXECUTABLE: u32 = 0o100755;
pub(super) const LINK: u32 = 0o120000;
pub(super) const SUBMODULE: u32 = 0o160000;

/// From the top of the worktree.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GitPath(pub Vec<u8>);

/// What a tree or the index holds at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub mode: u32,
    pub id: Oid,
}

impl GitPath {
    pub fn of(file: &DiffFile<'_>) -> Self {
        Self(file.path_bytes().unwrap_or_default().to_vec())
    }

    pub fn native(&self) -> PathBuf {
        native(&self.0)
    }

    pub fn in_tree(&self, tree: Option<&Tree<'_>>) -> Option<Entry> {
        let found = tree?.get_path(&self.native()).ok()?;
        let is_folder = found.kind() == Some(git2::ObjectType::Tree);
        (!is_folder).then(|| Entry { mode: found.filemode() as u32, id: found.id() })
    }

    pub fn in_index(&self, index: &Index) -> Option<Entry> {
        index.get_path(&self.native(), 0).map(|found| Entry { mode: found.mode, id: found.id })
    }
}

#[cfg(unix)]
pub(super) fn native(bytes: &[u8]) -> PathBuf {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(not(unix))]
pub(super) fn native(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

impl Checkout {
    /// From the project's folder, with what cannot be shown escaped. No two paths share a name.
    pub(super) fn name(&self, path: &GitPath) -> String {
        let below = path.0.strip_prefix(self.prefix.as_bytes());
        let mut name = if below.is_some() { "" } else { ":/" }.to_owned();
        for chunk in below.unwrap_or(&path.0).utf8_chunks() {
            for c in chunk.valid().chars() {
                let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
                if c.is_control() || c == '\\' || reorders {
                    name.extend(c.escape_default());
                } else {
                    name.push(c);
                }
            }
            for byte in chunk.invalid() {
                write!(name, "\\x{byte:02x}").expect("a string takes any text");
            }
        }
        name
    }

    pub(super) fn failed(&self, path: &GitPath) -> impl FnOnce(io::Error) -> ChangeError {
        move |source| ChangeError::Io { path: self.name(path), source }
    }
}
