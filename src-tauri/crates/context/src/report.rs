//! What status and the list of packs tell a front end.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ContextScope")]
pub enum Scope {
    Global,
    Project,
}

/// Where an adapter, pack or profile came from. A later layer replaces an earlier one's item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ContextLayer")]
pub enum Layer {
    #[default]
    BuiltIn,
    Company,
    User,
    Project,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Verbosity {
    Minimal,
    Standard,
    #[default]
    Full,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ContextFormat")]
pub enum Format {
    #[default]
    Markdown,
    PlainProse,
}

/// The first that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ContextLabel")]
pub enum Label {
    Unreadable,
    NotFound,
    Orphaned,
    NotInjected,
    Stale,
    Current,
}

/// Why the tool does not get all of our text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "NotLoadedReason")]
pub enum Reason {
    /// There is no sound block to load.
    NotInjected,
    /// Muster cannot read the file, so it cannot tell.
    Unreadable,
    /// The text ends beyond the tool's size limit. Moving the block up may help.
    PastLimit,
    /// The tool reads another file instead.
    Hidden,
    /// The file lacks the front matter that makes the tool apply it.
    FrontMatter,
    /// The tool reads only files that its configuration names.
    NotListed,
    /// The user has told the tool not to trust the project.
    Untrusted,
}

/// How we know that the tool reads this file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ContextEvidence")]
pub enum Evidence {
    /// Seen in the real tool's request to its model.
    Observed,
    #[default]
    Documented,
    /// Second-hand and unverified.
    Reported,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OtherSection {
    pub name: String,
    pub tokens: usize,
}

/// One target of one tool.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ContextRow")]
pub struct Row {
    pub adapter: String,
    pub name: String,
    pub scope: Scope,
    /// As the adapter spells it: below `~`, or relative to the project.
    pub path: String,
    pub file_exists: bool,
    pub injected: bool,
    pub orphaned: bool,
    pub stale: bool,
    pub file_size_bytes: u64,
    pub file_token_est: usize,
    /// The tokens of our own block, under any prefix.
    pub sap_devs_tokens: usize,
    pub other_sections: Vec<OtherSection>,
    pub loaded: bool,
    /// `null` if it is loaded.
    pub reason: Option<Reason>,
    /// Why, and what to do, if the block is present and not loaded, orphaned or unreadable.
    pub explanation: Option<String>,
    pub label: Label,
    pub detected: bool,
    pub evidence: Evidence,
    /// The prefix of a block of ours that was written under another one, and can be migrated.
    pub old_prefix: Option<String>,
    /// `null` at global scope.
    pub root: Option<PathBuf>,
    /// `path`, made absolute. Links are not resolved.
    pub file: PathBuf,
}

/// A file that could not be used, and was left as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ContextProblem")]
pub struct Problem {
    /// A file, or the address of a source.
    pub path: String,
    /// Completes a sentence that starts with `path`.
    pub message: String,
}

impl Problem {
    pub(crate) fn new(path: impl AsRef<Path>, message: impl ToString) -> Self {
        Self { path: path.as_ref().to_string_lossy().into_owned(), message: message.to_string() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.path, self.message)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Query {
    /// An adapter's id.
    pub tool: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ContextStatus")]
pub struct Status {
    pub rows: Vec<Row>,
    /// Targets that cannot be read, and adapters, packs and profiles that cannot be loaded.
    pub errors: Vec<Problem>,
    /// Whole sentences, such as that a target in append mode has no status.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PackInfo {
    pub id: String,
    pub name: String,
    pub description: String,
    pub tags: Vec<String>,
    /// The last layer that had a say.
    pub layer: Layer,
    /// The pack's folder in that layer. `null` for a built-in pack.
    pub folder: Option<PathBuf>,
    pub base: bool,
    /// With the active profile applied.
    pub weight: i64,
    /// Of its context and constraints in full.
    pub tokens: usize,
    /// Whether the active profile lets it into the text. A tool's budget may still drop it.
    pub active: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ProfileInfo {
    pub id: String,
    pub name: String,
    pub description: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct PackList {
    /// In the order of the text.
    pub packs: Vec<PackInfo>,
    /// `all` and `minimal` come first.
    pub profiles: Vec<ProfileInfo>,
    pub problems: Vec<Problem>,
}
