//! Questions about commits and remotes.

use git2::{Branch, Oid};

use crate::{Checkout, GitError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownCommit {
    pub id: String,
    pub on_remote_branch: bool,
}

impl Checkout {
    /// Commits on HEAD that its upstream lacks; `None` without an upstream.
    pub fn ahead_of_upstream(&self) -> Option<usize> {
        let branch = Branch::wrap(self.repository.head().ok()?);
        let (local, upstream) = (branch.get().target()?, branch.upstream().ok()?.get().target()?);
        self.repository.graph_ahead_behind(local, upstream).ok().map(|(ahead, _)| ahead)
    }

    pub fn has_remote_branches(&self) -> Result<bool, GitError> {
        Ok(!self.remote_tips()?.is_empty())
    }

    /// Looks up a full or abbreviated id.
    pub fn commit(&self, id: &str) -> Result<Option<KnownCommit>, GitError> {
        let Ok(commit) = self.repository.find_commit_by_prefix(id) else { return Ok(None) };
        let id = commit.id();
        let reaches =
            |&tip: &Oid| tip == id || self.repository.graph_descendant_of(tip, id) == Ok(true);
        let on_remote_branch = self.remote_tips()?.iter().any(reaches);
        Ok(Some(KnownCommit { id: id.to_string(), on_remote_branch }))
    }

    fn remote_tips(&self) -> Result<Vec<Oid>, GitError> {
        let references = self.repository.references_glob("refs/remotes/*")?;
        Ok(references.filter_map(|reference| reference.ok()?.target()).collect())
    }
}
