//! The Changes tab: a project's uncommitted work.

mod actions;
mod diff;
mod kept;
mod masking;

use std::path::Path;

use jiff::Timestamp;
use muster_git::Checkout;
use muster_git::changes::{Change, ChangeError, Content, Discard, Preview};
use muster_saipen::workspace::FOLDER;
use serde::Serialize;
use ts_rs::TS;

use crate::{ApiError, App, ErrorCode, Result};
pub use actions::{CommitResult, Selection, TickedFile};
pub use diff::{ChangeDiff, ChangedLine, Side};
pub use muster_git::changes::{ChangeKind, Staging};
pub use muster_git::worktrees::{KeptWork, Merged, WorkState};

/// Each listed file is read, and a folder that should have been ignored can hold a million.
const MAX_LISTED: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ChangedFile {
    /// From the project's root. Control characters, `\` and bytes that are not UTF-8 are escaped.
    pub path: String,
    pub renamed_from: Option<String>,
    pub kind: ChangeKind,
    pub staging: Staging,
    pub fingerprint: String,
    /// An added line holds something that looks like a credential.
    pub has_secret: bool,
    pub can_commit: bool,
    pub can_revert: bool,
    pub can_delete: bool,
}

/// A revert or a deletion that can be undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct WayBack {
    pub reference: String,
    pub is_deletion: bool,
    pub file_count: usize,
    #[ts(type = "string")]
    pub time: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Changes {
    /// The branch and commit that these differ from. Pass it back in a `Selection`.
    pub position: String,
    /// Tracked files first.
    pub files: Vec<ChangedFile>,
    pub unlisted: usize,
    /// The repository ignores the project's whole folder.
    pub is_ignored: bool,
    /// The git command, such as `merge`, that has to be finished before anything is done here.
    pub unfinished: Option<&'static str>,
    /// Newest first.
    pub ways_back: Vec<WayBack>,
}

impl App {
    /// `None` if the project is in no repository. Runs nothing and writes nothing.
    pub fn changes(&self, root: &Path) -> Result<Option<Changes>> {
        let Some(checkout) = self.checkout_if_any(root)? else { return Ok(None) };
        let (position, all) = (checkout.position()?, checkout.changes()?);
        let listed = all.iter().take(MAX_LISTED);
        let ways_back = checkout.saved()?.into_iter().map(|saved| WayBack {
            reference: saved.reference,
            is_deletion: saved.action == Discard::Delete,
            file_count: saved.file_count,
            time: Timestamp::from_second(saved.time).unwrap_or_default(),
        });
        Ok(Some(Changes {
            position,
            files: listed.map(|it| ChangedFile::new(it, &checkout.preview(it))).collect(),
            unlisted: all.len().saturating_sub(MAX_LISTED),
            is_ignored: checkout.is_ignored(),
            unfinished: checkout.unfinished_operation(),
            ways_back: ways_back.collect(),
        }))
    }

    fn checkout_if_any(&self, root: &Path) -> Result<Option<Checkout>> {
        Ok(Checkout::open(&self.project_folder(root)?).map_err(ChangeError::from)?)
    }

    fn checkout(&self, root: &Path) -> Result<Checkout> {
        self.checkout_if_any(root)?.ok_or_else(|| {
            ApiError::new(ErrorCode::Git, format!("{} is in no git repository", root.display()))
        })
    }
}

impl ChangedFile {
    fn new(change: &Change, preview: &Preview) -> Self {
        let kind = change.kind;
        let (is_settled, is_tracked) =
            (kind != ChangeKind::Conflicted, kind != ChangeKind::Untracked);
        let is_inner_work = change.is_repository() && (!is_tracked || preview.new == preview.old);
        let is_unreadable = matches!(preview.new, Content::Unreadable { .. });
        let can_discard = is_settled && !change.is_repository() && !is_unreadable;
        Self {
            path: change.name.clone(),
            renamed_from: change.renamed_from.clone(),
            kind,
            staging: change.staging,
            fingerprint: preview.fingerprint.clone(),
            has_secret: diff::adds_secret(&change.name, preview),
            can_commit: is_settled && !is_inner_work && !is_unreadable,
            can_revert: can_discard && is_tracked,
            can_delete: can_discard && !is_tracked && !is_protocol_file(&change.name),
        }
    }
}

/// Without these the project would leave the fleet, and take its Undo with it.
fn is_protocol_file(path: &str) -> bool {
    Path::new(path).starts_with(FOLDER)
}

impl From<ChangeError> for ApiError {
    fn from(error: ChangeError) -> Self {
        let code = match error {
            ChangeError::Stale(_) => ErrorCode::StalePreview,
            ChangeError::WouldOverwrite(_) => ErrorCode::WouldOverwrite,
            ChangeError::Io { .. } => ErrorCode::Io,
            _ => ErrorCode::Git,
        };
        // A hook that looks for secrets prints the one that it finds.
        Self::new(code, muster_secrets::redact(&error.to_string()))
    }
}
