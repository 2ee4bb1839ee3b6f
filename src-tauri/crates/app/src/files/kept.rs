//! Text that is in no project file: unsaved edits, and the versions that lost a conflict.
//!
//! Each file has a folder under the data folder's `editor/`. A discarded version is a plain copy,
//! so it can be fetched without Muster too.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use muster_files::{Text, replace};
use muster_saipen::journal::h16;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::FileEdit;
use crate::{ApiError, App, ErrorCode, Result};

const FOLDER: &str = "editor";
/// Of a file's whole folder, stated in its `OWNER`.
const FORMAT_VERSION: u32 = 1;
const OWNER: &str = "file.json";
const DRAFT: &str = "unsaved.json";
const VERSIONS_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ProjectFile {
    pub root: PathBuf,
    pub path: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "VersionSide")]
pub enum Side {
    /// Typed in the editor.
    Mine,
    /// Found on disk.
    Theirs,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DiscardedVersion {
    pub id: String,
    pub side: Side,
    #[ts(type = "string")]
    pub at: Timestamp,
}

impl App {
    /// In every project, so that the window can mark them before any is opened.
    pub fn unsaved_files(&self) -> Vec<ProjectFile> {
        entries(&self.surroundings().data_dir.join(FOLDER))
            .filter(|folder| folder.join(DRAFT).exists())
            .filter_map(|folder| read_json(&folder.join(OWNER)).ok()?)
            .collect()
    }

    pub fn unsaved_edit(&self, root: &Path, path: &str) -> Result<Option<FileEdit>> {
        read_json(&self.shelf(root, path).folder.join(DRAFT))
    }

    /// `None` forgets the edit. Neither needs the file or its project to be there still.
    pub fn keep_edit(&self, root: &Path, path: &str, edit: Option<&FileEdit>) -> Result<()> {
        let shelf = self.shelf(root, path);
        let Some(edit) = edit else { return shelf.forget_edit() };
        shelf.put(DRAFT, &serde_json::to_vec(edit).expect("an edit is only text"))
    }

    /// Files typed text among the discarded versions, before the editor drops it.
    pub fn discard_text(&self, root: &Path, path: &str, text: &str) -> Result<()> {
        self.shelf(root, path).discard(Side::Mine, text.as_bytes(), self.surroundings().now())
    }

    /// Files a file's bytes and its unsaved text among the discarded versions, before it is deleted.
    pub(crate) fn discard_file(&self, root: &Path, path: &str) -> Result<()> {
        if let Ok(bytes) = muster_files::read_bytes(&root.join(path)) {
            self.shelf(root, path).discard(Side::Theirs, &bytes, self.surroundings().now())?;
        }
        if let Ok(Some(edit)) = self.unsaved_edit(root, path) {
            self.discard_text(root, path, &edit.text)?;
        }
        self.keep_edit(root, path, None)
    }

    /// Newest first.
    pub fn discarded_versions(&self, root: &Path, path: &str) -> Vec<DiscardedVersion> {
        self.shelf(root, path).versions()
    }

    pub fn discarded_text(&self, root: &Path, path: &str, id: &str) -> Result<String> {
        let shelf = self.shelf(root, path);
        let version = shelf.versions().into_iter().find(|version| version.id == id);
        let bytes = version.and_then(|version| fs::read(shelf.folder.join(version.id)).ok());
        bytes.map(|bytes| Text::decode(bytes).with_plain_endings()).ok_or_else(|| {
            ApiError::new(ErrorCode::NoSuchFile, format!("that version of {path} is gone"))
        })
    }

    pub(super) fn shelf(&self, root: &Path, path: &str) -> Shelf {
        let name = h16(&[root.as_os_str().as_encoded_bytes(), b"\0", path.as_bytes()].concat());
        Shelf {
            folder: self.surroundings().data_dir.join(FOLDER).join(name),
            owner: ProjectFile { root: root.to_owned(), path: path.to_owned() },
        }
    }
}

pub(super) struct Shelf {
    folder: PathBuf,
    owner: ProjectFile,
}

impl Shelf {
    pub fn discard(&self, side: Side, bytes: &[u8], now: Timestamp) -> Result<()> {
        let older = self.versions();
        let after_newest = older.first().map_or(0, |newest| newest.at.as_millisecond() + 1);
        let side = if side == Side::Mine { "mine" } else { "theirs" };
        self.put(&format!("{}-{side}.txt", now.as_millisecond().max(after_newest)), bytes)?;
        for version in older.iter().skip(VERSIONS_KEPT - 1) {
            fs::remove_file(self.folder.join(&version.id)).ok();
        }
        Ok(())
    }

    fn versions(&self) -> Vec<DiscardedVersion> {
        let version = |file: PathBuf| {
            let id = file.file_name()?.to_str()?.to_owned();
            let (time, side) = id.strip_suffix(".txt")?.split_once('-')?;
            let side = if side == "mine" { Side::Mine } else { Side::Theirs };
            let at = Timestamp::from_millisecond(time.parse().ok()?).ok()?;
            Some(DiscardedVersion { id, side, at })
        };
        let mut versions: Vec<_> = entries(&self.folder).filter_map(version).collect();
        versions.sort_by_key(|version| std::cmp::Reverse(version.at));
        versions
    }

    fn put(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let write = || {
            let mut folders = fs::DirBuilder::new();
            // The original may be private.
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
            folders.recursive(true).create(&self.folder)?;
            if !self.folder.join(OWNER).exists() {
                let mut owner = serde_json::to_value(&self.owner)?;
                owner["format"] = FORMAT_VERSION.into();
                replace(&self.folder.join(OWNER), owner.to_string().as_bytes())?;
            }
            replace(&self.folder.join(name), bytes)
        };
        write().map_err(|error| ApiError::cannot_write(&self.folder.join(name), &error))
    }

    fn forget_edit(&self) -> Result<()> {
        let draft = self.folder.join(DRAFT);
        let removed = if self.versions().is_empty() {
            fs::remove_dir_all(&self.folder)
        } else {
            fs::remove_file(&draft)
        };
        unless_missing(removed).map(drop).map_err(|error| ApiError::cannot_write(&draft, &error))
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn read_json<T: DeserializeOwned>(file: &Path) -> Result<Option<T>> {
    let read = || Ok(serde_json::from_slice(&fs::read(file)?)?);
    unless_missing(read()).map_err(|error| {
        ApiError::new(ErrorCode::Io, format!("{} cannot be read: {error}", file.display()))
    })
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
