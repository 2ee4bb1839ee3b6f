//! The way back from a revert or a deletion: a commit under `refs/muster/undo/`.
//!
//! A revert is saved in the shape of a stash: the working files, with HEAD and the staged files as
//! parents. A deletion is a commit of the deleted files alone. The message holds what a tree cannot.

use std::collections::BTreeMap;
use std::fs::Metadata;

use git2::{Commit, Index, IndexEntry, IndexTime, Signature, Time, Tree};
use sha2::{Digest, Sha256};

use super::disk::permissions;
use super::path::{Entry, GitPath};
use super::{ChangeError, Result};
use crate::Checkout;

const KEPT_PER_PROJECT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discard {
    Revert,
    Delete,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// The full name of its ref.
    pub reference: String,
    pub action: Discard,
    pub file_count: usize,
    /// In seconds since 1970.
    pub time: i64,
}

/// `None` stands for a path that had nothing at it.
#[derive(Default)]
pub(super) struct Contents {
    pub files: BTreeMap<GitPath, Option<Entry>>,
    pub index: BTreeMap<GitPath, Option<Entry>>,
    /// By name, where they are not the ones that git would give.
    pub permissions: BTreeMap<String, u32>,
}

impl Checkout {
    /// Newest first.
    pub fn saved(&self) -> Result<Vec<Saved>> {
        let read = |reference: git2::Reference<'_>| {
            let commit = reference.peel_to_commit().ok()?;
            Some(Saved {
                reference: reference.name().ok()?.to_owned(),
                action: if commit.parent_count() > 0 { Discard::Revert } else { Discard::Delete },
                file_count: trailers(&commit, "Files: ").next()?.parse().ok()?,
                time: commit.time().seconds(),
            })
        };
        let references = self.repository.references_glob(&format!("{}*", self.namespace()))?;
        let mut all: Vec<Saved> = references.flatten().filter_map(read).collect();
        all.sort_by(|a, b| b.reference.cmp(&a.reference));
        Ok(all)
    }

    pub(super) fn keep(&self, into: &mut Contents, path: &GitPath, found: &Metadata) -> Result<()> {
        let entry = self.store(path, found)?;
        let unusual = permissions(found).filter(|bits| *bits != entry.mode & 0o777);
        into.permissions.extend(unusual.map(|bits| (self.name(path), bits)));
        into.files.insert(path.clone(), Some(entry));
        Ok(())
    }

    /// Gives the name of the new ref.
    pub(super) fn save(
        &self,
        action: Discard,
        contents: &Contents,
        file_count: usize,
        now: i64,
    ) -> Result<String> {
        let repository = &self.repository;
        let author = Signature::new("Muster", "muster@localhost", &Time::new(now, 0))?;
        let commit = |message: &str, tree: Tree<'_>, parents: &[Commit<'_>]| {
            let parents: Vec<_> = parents.iter().collect();
            repository.commit(None, &author, &author, message, &tree, &parents)
        };
        let (mut parents, mut base) = (Vec::new(), None);
        if action == Discard::Revert {
            base = self.head_tree()?;
            parents.extend(base.as_ref().map(|_| repository.head()?.peel_to_commit()).transpose()?);
            let staged = self.tree_with(base.as_ref(), &contents.index)?;
            parents.push(repository.find_commit(commit("Staged files\n", staged, &parents)?)?);
        }
        let verb = if action == Discard::Revert { "reverted" } else { "deleted" };
        let mut message = format!("Files before Muster {verb} them\n\nFiles: {file_count}\n");
        let permissions = contents.permissions.iter();
        message.extend(permissions.map(|(name, bits)| format!("Mode: {bits:o} {name}\n")));
        let id = commit(&message, self.tree_with(base.as_ref(), &contents.files)?, &parents)?;

        let (earlier, namespace) = (self.saved()?, self.namespace());
        let last = earlier.first().and_then(|it| it.reference[namespace.len()..].parse().ok());
        let reference = format!("{namespace}{:06}", last.unwrap_or(0_u64) + 1);
        repository.reference(&reference, id, false, "")?;
        for old in earlier.iter().skip(KEPT_PER_PROJECT - 1) {
            self.forget(&old.reference)?;
        }
        Ok(reference)
    }

    /// What was saved, and the tree that it was saved as a difference from.
    pub(super) fn load(&self, reference: &str) -> Result<(Contents, Option<Tree<'_>>)> {
        if self.saved()?.iter().all(|saved| saved.reference != reference) {
            return Err(ChangeError::Refused(format!("{reference} is no longer there to undo")));
        }
        let commit = self.repository.find_reference(reference)?.peel_to_commit()?;
        let staged = commit.parents().next_back();
        let base = staged.as_ref().and_then(|staged| staged.parents().next());
        let base = base.map(|head| head.tree()).transpose()?;
        let staged = staged.map(|staged| staged.tree()).transpose()?;
        let mode = |line: &str| {
            let (bits, name) = line.split_once(' ')?;
            Some((name.to_owned(), u32::from_str_radix(bits, 8).ok()? & 0o777))
        };
        let contents = Contents {
            files: self.tree_changes(base.as_ref(), Some(&commit.tree()?))?,
            index: self.tree_changes(base.as_ref(), staged.as_ref())?,
            permissions: trailers(&commit, "Mode: ").filter_map(mode).collect(),
        };
        Ok((contents, base))
    }

    pub(super) fn forget(&self, reference: &str) -> Result<()> {
        Ok(self.repository.find_reference(reference)?.delete()?)
    }

    /// Projects in one repository, and its linked worktrees, share its refs.
    fn namespace(&self) -> String {
        let git_dir = self.repository.path().file_name().unwrap_or_default();
        let worktree = if self.repository.is_worktree() { git_dir } else { Default::default() };
        let project = Sha256::digest(format!("{}/{}", worktree.display(), self.prefix));
        format!("refs/muster/undo/{:.8}/", format!("{project:x}"))
    }

    fn tree_with(
        &self,
        base: Option<&Tree<'_>>,
        entries: &BTreeMap<GitPath, Option<Entry>>,
    ) -> Result<Tree<'_>> {
        let mut index = Index::new()?;
        base.map(|tree| index.read_tree(tree)).transpose()?;
        for (path, entry) in entries {
            match entry {
                Some(entry) => index.add(&index_entry(path, *entry))?,
                None => index.remove_path(&path.native())?,
            }
        }
        Ok(self.repository.find_tree(index.write_tree_to(&self.repository)?)?)
    }
}

fn trailers<'a>(commit: &'a Commit<'_>, key: &'a str) -> impl Iterator<Item = &'a str> {
    commit.message().unwrap_or_default().lines().filter_map(move |line| line.strip_prefix(key))
}

pub(super) fn index_entry(path: &GitPath, Entry { mode, id }: Entry) -> IndexEntry {
    let never = IndexTime::new(0, 0);
    IndexEntry {
        ctime: never,
        mtime: never,
        dev: 0,
        ino: 0,
        mode,
        uid: 0,
        gid: 0,
        file_size: 0,
        id,
        flags: 0,
        flags_extended: 0,
        path: path.0.clone(),
    }
}
