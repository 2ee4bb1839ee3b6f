//! What is known when a hook runs.

use std::path::PathBuf;

use super::Standing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Start,
    Prompt,
    /// After tools that can change files, of which `edits` were sure to.
    AfterTools {
        edits: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContextSize {
    pub tokens: u64,
    pub window: u64,
}

/// The instruction files that the agent has loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Instructions {
    pub tokens: u64,
    pub stale_files: Vec<PathBuf>,
}

#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub has_workspace: bool,
    /// Only if its files have changed since the last moment.
    pub standing: Option<Standing>,
    pub context: Option<ContextSize>,
    pub billing_threshold: Option<u64>,
    /// Needed only while the session `wants_instructions`.
    pub instructions: Option<Instructions>,
    pub is_built_in: bool,
    /// It works for another agent, and hears only of the failures that it causes.
    pub is_delegate: bool,
}
