//! Committing chosen files and no others.
//!
//! The commit is built in an index of its own, so a failure leaves the real one as it was.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::{fs, io};

use git2::{Oid, Tree};

use super::path::{Entry, GitPath};
use super::program::Git;
use super::{Change, ChangeError, ChangeKind, Choice, Content, GitProgram, Result};
use crate::Checkout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Committed {
    pub id: String,
    /// Files that were not chosen, and that a hook put in.
    pub added_by_hooks: Vec<String>,
    /// What went wrong after the commit was made.
    pub warning: Option<String>,
}

impl Checkout {
    pub fn commit_chosen(
        &self,
        program: &GitProgram<'_>,
        choice: &Choice<'_>,
        message: &str,
    ) -> Result<Committed> {
        if message.trim().is_empty() {
            return Err(ChangeError::Refused("a commit needs a message".into()));
        }
        let (chosen, before) = (self.confirm(choice)?, self.head_tree()?);
        let git_dir = self.repository.path();
        let failed =
            |source: io::Error| ChangeError::Io { path: git_dir.display().to_string(), source };
        // Git moves the index into place, so it has to be on the same disk.
        let scratch = tempfile::tempdir_in(git_dir).map_err(failed)?;
        let (index, message_file) = (scratch.path().join("index"), scratch.path().join("message"));
        fs::write(&message_file, message).map_err(failed)?;

        let git = program.at(self.top());
        let mut output = OsStr::new("--index-output=").to_owned();
        output.push(&index);
        // Starting from the real index spares git reading every file again.
        let source: &[&str] = if before.is_some() { &["--reset", "HEAD"] } else { &["--empty"] };
        git.run(
            [OsStr::new("read-tree"), &output].into_iter().chain(source.iter().map(OsStr::new)),
        )?;
        let draft = git.with_index(&index);
        self.stage_in(&draft, &chosen)?;
        // Git has read the files by now, so if they are still as shown, then so is what it read.
        self.confirm(choice)?;

        let arguments = ["commit", "--quiet", "--cleanup=whitespace", "--file"].map(OsStr::new);
        let outcome = draft.run(arguments.into_iter().chain([message_file.as_os_str()]));
        // A hook that runs after the commit can fail or hang without undoing it.
        let warning = match outcome {
            Err(error) if !self.has_committed(&index, choice)? => return Err(error),
            outcome => outcome.err().map(|error| error.to_string()),
        };
        self.catch_up(&git, &chosen, before.as_ref(), warning)
    }

    fn stage_in(&self, draft: &Git<'_>, chosen: &[Change]) -> Result<()> {
        let (mut entries, mut working) = (BTreeMap::new(), Vec::new());
        for change in chosen {
            let preview = self.preview(change);
            if let Content::Repository { .. } = preview.new
                && (change.kind == ChangeKind::Untracked || preview.new == preview.old)
            {
                let advice = format!("{} is a repository of its own; commit there", change.name);
                return Err(ChangeError::Refused(advice));
            }
            entries.extend(change.old_path.iter().map(|old| (old.clone(), None)));
            if preview.new == Content::Absent {
                entries.insert(change.path.clone(), None);
                continue;
            }
            // The staged entry has the mode, where the disk cannot say.
            entries.extend(change.staged.map(|entry| (change.path.clone(), Some(entry))));
            working.extend((!preview.is_from_index).then_some(&change.path));
        }
        draft.set_entries(&entries)?;
        draft.run_on(&["update-index", "--add"], working)
    }

    fn has_committed(&self, index: &std::path::Path, choice: &Choice<'_>) -> Result<bool> {
        let drafted = || git2::Index::open(index)?.write_tree_to(&self.repository);
        let head: Option<Oid> = self.head_tree()?.map(|tree| tree.id());
        Ok(self.position()? != choice.position && drafted().ok() == head)
    }

    /// Brings the real index up to the commit, for the files that are in it.
    fn catch_up(
        &self,
        git: &Git<'_>,
        chosen: &[Change],
        before: Option<&Tree<'_>>,
        warning: Option<String>,
    ) -> Result<Committed> {
        let after = self.head_tree()?;
        let now = |path: &GitPath| (path.clone(), path.in_tree(after.as_ref()));
        let paths = chosen.iter().flat_map(|change| change.old_path.iter().chain([&change.path]));
        let mut entries: BTreeMap<GitPath, Option<Entry>> = paths.map(now).collect();
        let mut added_by_hooks = Vec::new();
        for (path, entry) in self.tree_changes(before, after.as_ref())? {
            if entries.insert(path.clone(), entry).is_none() {
                added_by_hooks.push(self.name(&path));
            }
        }
        let behind = git.set_entries(&entries).err().map(|error| {
            format!("The index still has the old files; `git reset` mends that. {error}")
        });
        git.refresh_index();
        let id = self.head()?.unwrap_or_default();
        Ok(Committed { id, added_by_hooks, warning: behind.or(warning) })
    }

    /// What `new` has wherever it differs from `old`.
    pub(super) fn tree_changes(
        &self,
        old: Option<&Tree<'_>>,
        new: Option<&Tree<'_>>,
    ) -> Result<BTreeMap<GitPath, Option<Entry>>> {
        let diff = self.repository.diff_tree_to_tree(old, new, None)?;
        let paths = diff.deltas().map(|delta| GitPath::of(&delta.new_file()));
        Ok(paths.map(|path| (path.clone(), path.in_tree(new))).collect())
    }
}
