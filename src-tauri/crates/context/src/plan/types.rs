//! What a front end asks for, and the plan that it shows before anything is written.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Format, Problem, Verbosity};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InjectAction")]
pub enum Action {
    /// Writes the block, or brings it up to date.
    #[default]
    Inject,
    /// Brings the blocks that exist up to date, detected or not, and adds none.
    Update,
    Uninstall,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "InjectRequest")]
pub struct Request {
    /// The project. `null` is the global scope.
    pub root: Option<PathBuf>,
    /// An adapter's id. With `null`, `inject` takes the detected tools and the other actions all.
    pub tool: Option<String>,
    pub action: Action,
    pub verbosity: Option<Verbosity>,
    /// Puts the block at the top of the file, below any front matter.
    pub move_up: bool,
    /// Takes over a block of ours that has another prefix.
    pub migrate: bool,
    /// The user has seen the warnings that need consent, and agrees.
    pub consent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InjectEffect")]
pub enum Effect {
    FileCreated,
    SectionAdded,
    Updated,
    Unchanged,
    SectionRemoved,
    FileDeleted,
    /// The file that ours had replaced is back.
    FileRestored,
    /// There is nothing of ours to remove.
    NotFound,
    /// See `error`. The file is left as it is.
    Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InjectWarningCode")]
pub enum WarningCode {
    /// The new file would stop a tool from reading one that the user wrote.
    HidesRules,
    /// A link leads out of the project, into its `.git`, or to a file that is not instructions.
    LeavesProject,
    /// A file that is not ours would be replaced whole. Uninstalling brings it back.
    ReplacesFile,
    /// The file has other hard links, which would keep the old text.
    SplitsHardLink,
    /// The text would end beyond the tool's limit. `move_up` may help.
    PastLimit,
    /// The tool would not load the block for another reason.
    NotLoaded,
    /// The file has a block of ours under another prefix. `migrate` takes it over.
    OldPrefix,
    /// Another tool reads the block that is being removed.
    Shared,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InjectWarning")]
pub struct Warning {
    pub code: WarningCode,
    /// A sentence in the user's language.
    pub message: String,
    /// The file is written only if the request has `consent`.
    pub needs_consent: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InjectTarget")]
pub struct TargetName {
    pub adapter: String,
    pub name: String,
    /// As in its row.
    pub path: String,
}

/// What happens to one file, however many tools read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InjectChange")]
pub struct Change {
    /// With links resolved.
    pub file: PathBuf,
    pub targets: Vec<TargetName>,
    pub effect: Effect,
    /// Unified. Empty if no byte changes.
    pub diff: String,
    pub warnings: Vec<Warning>,
    pub error: Option<Problem>,
}

/// What one adapter's text is made of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InjectStats")]
pub struct Stats {
    pub adapter: String,
    pub packs: Vec<String>,
    pub bytes: usize,
    /// 0 is unlimited.
    pub budget: usize,
    pub verbosity: Verbosity,
    pub format: Format,
    pub trimmed: bool,
}

/// The text of an export adapter, and what the user is to do with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InjectExport")]
pub struct Export {
    pub adapter: String,
    pub instructions: String,
    /// For the clipboard. `null` if it goes to a file, which is among the changes.
    pub text: Option<String>,
}

/// A preview, or after applying it, what was done.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InjectPlan")]
pub struct Plan {
    pub changes: Vec<Change>,
    pub exports: Vec<Export>,
    pub stats: Vec<Stats>,
    /// Whole sentences about no one file, such as that a budget leaves no pack.
    pub warnings: Vec<String>,
    /// Adapters, packs and profiles that cannot be loaded.
    pub errors: Vec<Problem>,
    /// Of every file before and after. Consent does not change it.
    pub fingerprint: String,
}

impl Change {
    pub fn needs_consent(&self) -> bool {
        self.warnings.iter().any(|warning| warning.needs_consent)
    }
}

impl Plan {
    pub fn has_failed(&self) -> bool {
        !self.errors.is_empty() || self.changes.iter().any(|change| change.error.is_some())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// `causes` names the files that could not be loaded, since its adapter may be among them.
    #[error("there is no tool \"{id}\"; the tools are {}{causes}", known.join(", "))]
    NoSuchTool { id: String, known: Vec<String>, causes: String },
    #[error("a file or a pack has changed since the preview, so nothing was written")]
    StalePreview,
    #[error("{} is not a folder", .0.display())]
    NoSuchFolder(PathBuf),
    #[error("{0}")]
    Ledger(Problem),
}
