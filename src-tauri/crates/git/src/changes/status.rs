//! Which of a project's files differ from HEAD.

use std::collections::BTreeMap;

use git2::{Delta, DiffFindOptions, DiffOptions, IndexEntryExtendedFlag, RepositoryState, Tree};
use serde::Serialize;
use ts_rs::TS;

use super::path::{Entry, GitPath, SUBMODULE};
use super::{ChangeError, Choice, Result};
use crate::Checkout;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    Conflicted,
    /// New, and in the index.
    Added,
    Modified,
    Deleted,
    Renamed,
    Untracked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Staging {
    Unstaged,
    Staged,
    /// Staged, and changed again since.
    Partly,
}

#[derive(Clone, Debug)]
pub struct Change {
    pub name: String,
    pub renamed_from: Option<String>,
    pub kind: ChangeKind,
    pub staging: Staging,
    pub(super) path: GitPath,
    pub(super) old_path: Option<GitPath>,
    /// For a rename, what HEAD has at the old path.
    pub(super) committed: Option<Entry>,
    pub(super) staged: Option<Entry>,
}

impl Change {
    /// A repository inside this one, whether or not it is a submodule.
    pub fn is_repository(&self) -> bool {
        let mut entries = self.committed.iter().chain(&self.staged);
        self.path.0.ends_with(b"/") || entries.any(|entry| entry.mode == SUBMODULE)
    }
}

impl Checkout {
    /// Tracked files first, each group in order of path. Ignored files take no part.
    pub fn changes(&self) -> Result<Vec<Change>> {
        let (head, index) = (self.head_tree()?, self.repository.index()?);
        let change = |path: &GitPath, old_path: Option<GitPath>, kind, staging| Change {
            name: self.name(path),
            renamed_from: old_path.as_ref().map(|old| self.name(old)),
            kind,
            staging,
            committed: old_path.as_ref().unwrap_or(path).in_tree(head.as_ref()),
            staged: path.in_index(&index),
            path: path.clone(),
            old_path,
        };
        let mut found = BTreeMap::new();

        let mut staged = self.repository.diff_tree_to_index(
            head.as_ref(),
            Some(&index),
            Some(&mut self.within_project()),
        )?;
        staged.find_similar(Some(DiffFindOptions::new().renames(true)))?;
        for delta in staged.deltas() {
            let (path, kind) = (GitPath::of(&delta.new_file()), kind_of(delta.status()));
            let old_path = (kind == ChangeKind::Renamed).then(|| GitPath::of(&delta.old_file()));
            found.insert(path.clone(), change(&path, old_path, kind, Staging::Staged));
        }

        let mut with_new = self.within_project();
        with_new.include_untracked(true).recurse_untracked_dirs(true);
        let unstaged = self.repository.diff_index_to_workdir(Some(&index), Some(&mut with_new))?;
        for delta in unstaged.deltas() {
            let (path, kind) = (GitPath::of(&delta.new_file()), kind_of(delta.status()));
            let is_outside_sparse_checkout = kind == ChangeKind::Deleted
                && index.get_path(&path.native(), 0).is_some_and(|entry| {
                    IndexEntryExtendedFlag::from_bits_truncate(entry.flags_extended)
                        .is_skip_worktree()
                });
            match found.get_mut(&path) {
                _ if is_outside_sparse_checkout => {}
                // `git rm --cached`: the deletion is the change, and the file is a bystander.
                Some(_) if kind == ChangeKind::Untracked => {}
                Some(known) if kind == ChangeKind::Conflicted => known.kind = kind,
                Some(known) => {
                    known.staging = Staging::Partly;
                    if (known.kind, kind) == (ChangeKind::Modified, ChangeKind::Deleted) {
                        known.kind = kind;
                    }
                }
                None => {
                    found.insert(path.clone(), change(&path, None, kind, Staging::Unstaged));
                }
            }
        }
        let mut changes: Vec<Change> = found.into_values().collect();
        changes.retain(|change| change.path.0.starts_with(self.prefix.as_bytes()));
        changes.sort_by_key(|change| change.kind == ChangeKind::Untracked);
        Ok(changes)
    }

    /// The branch and its commit: where a new commit would go.
    pub fn position(&self) -> Result<String> {
        Ok(format!("{} {}", self.branch()?, self.head()?.unwrap_or_default()))
    }

    /// A commit made meanwhile would conclude this with some of its files missing.
    pub fn unfinished_operation(&self) -> Option<&'static str> {
        use RepositoryState::*;
        match self.repository.state() {
            Clean | Bisect => None,
            Merge => Some("merge"),
            Revert | RevertSequence => Some("revert"),
            CherryPick | CherryPickSequence => Some("cherry-pick"),
            Rebase | RebaseInteractive | RebaseMerge => Some("rebase"),
            ApplyMailbox | ApplyMailboxOrRebase => Some("am"),
        }
    }

    /// Whether the repository ignores the project's whole folder.
    pub fn is_ignored(&self) -> bool {
        !self.prefix.is_empty() && self.repository.is_path_ignored(&self.prefix) == Ok(true)
    }

    /// The chosen changes, provided that each is still what was shown.
    pub fn confirm(&self, choice: &Choice<'_>) -> Result<Vec<Change>> {
        if choice.files.is_empty() {
            return Err(ChangeError::Refused("no file is ticked".into()));
        }
        if let Some(operation) = self.unfinished_operation() {
            let advice = format!("a git {operation} is under way; finish or abort it first");
            return Err(ChangeError::Refused(advice));
        }
        if self.position()? != choice.position {
            return Err(ChangeError::Stale(vec!["HEAD".into()]));
        }
        let mut current: BTreeMap<String, Change> =
            self.changes()?.into_iter().map(|change| (change.name.clone(), change)).collect();
        let (mut chosen, mut stale) = (Vec::new(), Vec::new());
        for &(name, fingerprint) in &choice.files {
            match current.remove(name) {
                Some(change) if self.preview(&change).fingerprint == fingerprint => {
                    chosen.push(change);
                }
                _ => stale.push(name.to_owned()),
            }
        }
        if let Some(conflict) = chosen.iter().find(|it| it.kind == ChangeKind::Conflicted) {
            let advice = format!("{} has a conflict; resolve it and stage it first", conflict.name);
            return Err(ChangeError::Refused(advice));
        }
        if stale.is_empty() { Ok(chosen) } else { Err(ChangeError::Stale(stale)) }
    }

    /// `None` before the first commit.
    pub(super) fn head_tree(&self) -> Result<Option<Tree<'_>>> {
        let tree = self.head()?.map(|_| self.repository.head()?.peel_to_tree());
        Ok(tree.transpose()?)
    }

    fn within_project(&self) -> DiffOptions {
        let mut options = DiffOptions::new();
        options.include_typechange(true);
        if let Some(folder) = self.prefix.strip_suffix('/') {
            options.pathspec(folder).disable_pathspec_match(true);
        }
        options
    }
}

fn kind_of(delta: Delta) -> ChangeKind {
    match delta {
        Delta::Conflicted => ChangeKind::Conflicted,
        Delta::Added => ChangeKind::Added,
        Delta::Deleted => ChangeKind::Deleted,
        Delta::Renamed => ChangeKind::Renamed,
        Delta::Untracked => ChangeKind::Untracked,
        _ => ChangeKind::Modified,
    }
}
