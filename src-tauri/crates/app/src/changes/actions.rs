//! Commit, revert, delete and undo. None of them runs while an agent does.

use std::path::Path;

use muster_git::Checkout;
use muster_git::changes::{ChangeError, Choice, GitProgram};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::is_protocol_file;
use crate::{ApiError, App, ErrorCode, Result};

#[derive(Clone, Debug, Deserialize, TS)]
pub struct TickedFile {
    pub path: String,
    pub fingerprint: String,
}

/// Files as they were shown. An action is refused if HEAD or any of them has changed since.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Selection {
    pub position: String,
    pub files: Vec<TickedFile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CommitResult {
    pub id: String,
    /// Files that were not ticked, and that one of the repository's hooks put in.
    pub added_by_hooks: Vec<String>,
    pub warning: Option<String>,
}

impl Selection {
    fn choice(&self) -> Choice<'_> {
        let files = self.files.iter().map(|it| (it.path.as_str(), it.fingerprint.as_str()));
        Choice { position: &self.position, files: files.collect() }
    }
}

impl App {
    pub fn commit_changes(
        &self,
        root: &Path,
        selection: &Selection,
        message: &str,
    ) -> Result<CommitResult> {
        let made = self
            .act(root, |checkout, git| checkout.commit_chosen(git, &selection.choice(), message))?;
        Ok(CommitResult {
            id: made.id,
            added_by_hooks: made.added_by_hooks,
            warning: made.warning.as_deref().map(muster_secrets::redact),
        })
    }

    pub fn revert_changes(&self, root: &Path, selection: &Selection) -> Result<()> {
        let now = self.surroundings().now().as_second();
        self.act(root, |checkout, git| checkout.revert(git, &selection.choice(), now))
    }

    /// The files that deleting `selection` would keep no copy of.
    pub fn too_large_to_keep(&self, root: &Path, selection: &Selection) -> Result<Vec<String>> {
        let checkout = self.checkout(root)?;
        let chosen = checkout.confirm(&selection.choice())?;
        Ok(checkout.too_large_to_keep(&chosen).into_iter().map(|it| it.name.clone()).collect())
    }

    pub fn delete_untracked(&self, root: &Path, selection: &Selection) -> Result<()> {
        if let Some(file) = selection.files.iter().find(|file| is_protocol_file(&file.path)) {
            let message = format!("{} is the project's own state, and is not deleted", file.path);
            return Err(ApiError::new(ErrorCode::FileRefused, message));
        }
        let now = self.surroundings().now().as_second();
        self.act(root, |checkout, _| checkout.delete_untracked(&selection.choice(), now))
    }

    /// `reference` is that of a `WayBack`.
    pub fn undo_discard(&self, root: &Path, reference: &str) -> Result<()> {
        self.act(root, |checkout, git| checkout.undo(git, reference))
    }

    fn act<T>(
        &self,
        root: &Path,
        action: impl FnOnce(&Checkout, &GitProgram<'_>) -> Result<T, ChangeError>,
    ) -> Result<T> {
        let (checkout, environment) = (self.checkout(root)?, self.child_environment());
        let _no_agent = self.hold_project(root)?;
        let outcome = action(&checkout, &GitProgram::new(&environment));
        self.fleet().refresh(root);
        Ok(outcome?)
    }
}
