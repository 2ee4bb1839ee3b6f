//! What a coordinator's workers did that is not in the project.

use std::path::Path;

use muster_git::worktrees::{KeptWork, Merged, Worktree, Worktrees};
use muster_process::escapes::plain;

use super::ChangeDiff;
use crate::{ApiError, App, ErrorCode, Result};

impl App {
    /// That of the projects at, above or below `folder`, or with none of all. Newest first.
    pub fn kept_work(&self, folder: Option<&Path>) -> Result<Vec<KeptWork>> {
        // Work whose record is damaged may be anybody's.
        let is_wanted = |worktree: &&Worktree| {
            let both = folder.zip(worktree.project());
            both.is_none_or(|(folder, root)| folder.starts_with(&root) || root.starts_with(folder))
        };
        let all = self.worktrees().all()?;
        let mut kept: Vec<_> = all.iter().filter(is_wanted).map(shown).collect();
        kept.sort_by_key(|work| std::cmp::Reverse(work.assignment.created));
        Ok(kept)
    }

    pub fn one_kept_work(&self, id: &str) -> Result<KeptWork> {
        Ok(shown(&self.worktree(id)?))
    }

    /// Each unmerged file by name, or `only` one. Secrets are masked unless `reveal` is set.
    pub fn kept_diffs(
        &self,
        id: &str,
        only: Option<&str>,
        reveal: bool,
    ) -> Result<Vec<(String, ChangeDiff)>> {
        let previews = self.worktree(id)?.previews(only)?.into_iter();
        previews
            .map(|(path, preview)| Ok((path.clone(), ChangeDiff::of(&path, preview, reveal)?)))
            .collect()
    }

    /// The worktree is removed if nothing is left in it.
    pub fn merge_kept_work(&self, id: &str, skips_conflicts: bool) -> Result<Merged> {
        let claim = self.worktree(id)?.claim()?;
        let merged = claim.merge(skips_conflicts)?;
        claim.remove_if_empty()?;
        Ok(merged)
    }

    /// `fingerprint` is that of the work as the user saw it when agreeing to lose it.
    pub fn remove_kept_work(&self, id: &str, fingerprint: &str) -> Result<()> {
        Ok(self.worktree(id)?.claim()?.remove(fingerprint)?)
    }

    pub(crate) fn worktrees(&self) -> Worktrees {
        Worktrees::in_data_folder(&self.surroundings().data_dir)
    }

    fn worktree(&self, id: &str) -> Result<Worktree> {
        self.worktrees().find(id).ok_or_else(|| {
            ApiError::new(ErrorCode::NoSuchFolder, format!("no kept work has the id {id}"))
        })
    }
}

fn shown(worktree: &Worktree) -> KeptWork {
    let mut work = worktree.inspect();
    for commit in &mut work.commits {
        commit.subject = muster_secrets::redact(&plain(&commit.subject));
    }
    work
}
