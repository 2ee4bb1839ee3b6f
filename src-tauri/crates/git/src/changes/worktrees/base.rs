//! What a worktree's files were before the worker: the third side of every merge.
//!
//! The list is a git index. Contents that the first commit lacks lie beside it, so that nothing
//! uncommitted is written into the user's repository.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use git2::{Index, IndexEntry};

use super::{Worktree, at};
use crate::Checkout;
use crate::changes::content::content;
use crate::changes::path::{Entry, GitPath};
use crate::changes::saved::index_entry;
use crate::changes::{Content, MAX_COMPARED_BYTES, Result};

const LIST: &str = "index";

pub(super) struct Base {
    list: Index,
    folder: PathBuf,
}

impl Base {
    pub fn create(worktree: &Worktree) -> Result<Self> {
        let folder = worktree.folder.join("base");
        fs::create_dir_all(&folder).map_err(at(&folder))?;
        Ok(Self { list: Index::open(&folder.join(LIST))?, folder })
    }

    pub fn open(worktree: &Worktree) -> Result<Self> {
        let folder = worktree.folder.join("base");
        // Git takes a missing index for an empty one.
        let list = folder.join(LIST);
        list.metadata().map_err(at(&list))?;
        Ok(Self { list: Index::open(&list)?, folder })
    }

    pub fn paths(&self) -> BTreeSet<GitPath> {
        self.list.iter().map(|entry| GitPath(entry.path)).collect()
    }

    pub fn entry(&self, path: &GitPath) -> Option<Entry> {
        path.in_index(&self.list)
    }

    /// Takes the file that `own` has, which is `entry`. One too large to merge is only listed.
    pub fn set(
        &mut self,
        own: &Checkout,
        path: &GitPath,
        entry: Entry,
        is_committed: bool,
    ) -> Result<()> {
        let size = own.size(path)?;
        if !is_committed && size <= MAX_COMPARED_BYTES {
            let copy = self.folder.join(entry.id.to_string());
            fs::write(&copy, own.bytes(path)?).map_err(at(&copy))?;
        }
        let file_size = u32::try_from(size).unwrap_or(u32::MAX);
        Ok(self.list.add(&IndexEntry { file_size, ..index_entry(path, entry) })?)
    }

    pub fn forget(&mut self, path: &GitPath) -> Result<()> {
        Ok(self.list.remove(&path.native(), 0)?)
    }

    pub fn save(&mut self) -> Result<()> {
        // Only a claim's holder writes, so git's own lock can only be left from a crash.
        fs::remove_file(self.folder.join(LIST).with_extension("lock")).ok();
        Ok(self.list.write()?)
    }

    pub fn content(&self, own: &Checkout, path: &GitPath) -> Content {
        let Some(IndexEntry { id, mode, file_size, .. }) = self.list.get_path(&path.native(), 0)
        else {
            return Content::Absent;
        };
        if u64::from(file_size) > MAX_COMPARED_BYTES {
            return Content::TooLarge { size: file_size.into() };
        }
        let committed = |_| own.repository.find_blob(id).map(|blob| blob.content().to_vec());
        match fs::read(self.folder.join(id.to_string())).or_else(committed) {
            Ok(bytes) => content(mode, bytes),
            Err(error) => Content::Unreadable { cause: error.message().to_owned() },
        }
    }
}
