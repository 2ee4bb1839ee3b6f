//! What the table of tools against scopes shows, which is small enough to send for a whole fleet.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::context::{Label, Problem, Row, Status};

/// Of a tool with several targets in one scope, the last in this order shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ContextCell")]
pub enum Cell {
    NotFound,
    NotInjected,
    Current,
    OldPrefix,
    NotLoaded,
    Stale,
    Orphaned,
    Unreadable,
}

impl Cell {
    fn of(row: &Row) -> Self {
        match row.label {
            Label::Unreadable => Self::Unreadable,
            Label::Orphaned => Self::Orphaned,
            Label::Stale => Self::Stale,
            Label::Current if !row.loaded => Self::NotLoaded,
            _ if row.old_prefix.is_some() => Self::OldPrefix,
            Label::Current => Self::Current,
            Label::NotInjected => Self::NotInjected,
            Label::NotFound => Self::NotFound,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct ScopeSummary {
    /// `null` is the global scope.
    pub root: Option<PathBuf>,
    /// By adapter. A tool that has no target in this scope is left out.
    #[ts(type = "Partial<Record<string, ContextCell>>")]
    pub cells: BTreeMap<String, Cell>,
    pub detected: BTreeSet<String>,
    /// The detected tools, and those with a block in a file that no detected tool reads.
    pub in_use: BTreeSet<String>,
    /// Whether a pack, adapter, profile or target of this scope's own cannot be read.
    pub has_errors: bool,
    /// Why the scope as a whole could not be read.
    pub failure: Option<String>,
    /// Rises whenever the scope is read again.
    pub revision: u64,
}

impl ScopeSummary {
    pub(super) fn of(root: Option<&Path>, status: &Status) -> Self {
        let is_own = |error: &Problem| root.is_none_or(|it| Path::new(&error.path).starts_with(it));
        let mut summary = Self { has_errors: status.errors.iter().any(is_own), ..Self::default() };
        for row in &status.rows {
            let cell = summary.cells.entry(row.adapter.clone()).or_insert(Cell::NotFound);
            *cell = Cell::of(row).max(*cell);
            summary.detected.extend(row.detected.then(|| row.adapter.clone()));
            let is_covered = || status.rows.iter().any(|it| it.detected && it.file == row.file);
            if row.detected || Cell::of(row) > Cell::NotInjected && !is_covered() {
                summary.in_use.insert(row.adapter.clone());
            }
        }
        summary
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ContextUpdate")]
pub struct Update {
    pub changed: Vec<ScopeSummary>,
    pub removed: Vec<PathBuf>,
    /// The tools' names, by adapter.
    #[ts(type = "Partial<Record<string, string>>")]
    pub names: BTreeMap<String, String>,
    /// Rises whenever the packs are read again.
    pub packs_revision: u64,
    /// How many scopes have yet to be read.
    pub waiting: usize,
    /// Why some files cannot be watched.
    pub unwatched: Option<String>,
}
