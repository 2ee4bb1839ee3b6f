//! One project's protocol files, as they stood when read.

mod journal;
mod locate;
mod read;
mod subs;

use std::ops::Deref;
use std::path::PathBuf;

use jiff::Timestamp;
use muster_files::{ReadError, Text};

use crate::format::board::Board;
use crate::format::manifest::Manifest;
use crate::format::outbox::Outbox;
use crate::format::state::State;
use crate::format::sub_board::SubBoard;
pub use journal::UnfinishedJournal;
pub use locate::{holds_workspace, locate};

pub const FOLDER: &str = ".saipen";
pub const STATE_PATH: &str = ".saipen/STATE.md";
pub const BOARD_PATH: &str = ".saipen/BOARD.md";
pub const LOG_PATH: &str = ".saipen/LOG.md";

/// A file that was read, with what its parser made of it.
#[derive(Clone, Debug)]
pub struct Document<T = ()> {
    /// From the project's root, with `/`.
    pub path: String,
    pub text: Text,
    pub modified: Option<Timestamp>,
    pub parsed: T,
}

impl<T> Document<T> {
    pub fn new(path: impl Into<String>, text: Text, parse: impl FnOnce(&str) -> T) -> Self {
        Self { path: path.into(), parsed: parse(&text), text, modified: None }
    }
}

impl<T> Deref for Document<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.parsed
    }
}

/// A required file that is missing, or any file or folder that is there and could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    pub path: String,
    pub cause: ReadError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubKind {
    /// A folder under `extensions/subs/`.
    Member,
    /// `extensions/subs/TEMPLATE`, which new sub-agents are copied from.
    Template,
    /// The translator's own folder, or an older layout. Only its outbox is graded.
    Elsewhere,
}

#[derive(Clone, Debug)]
pub struct SubAgent {
    pub name: String,
    pub kind: SubKind,
    pub folder: String,
    pub state: Option<Document<State>>,
    pub board: Option<Document<SubBoard>>,
    pub log: Option<Document>,
    pub outbox: Option<Document<Outbox>>,
}

#[derive(Clone, Debug, Default)]
pub struct Workspace {
    pub root: PathBuf,
    pub state: Option<Document<State>>,
    pub board: Option<Document<Board>>,
    pub log: Option<Document>,
    /// `logs/LOG-<n>.md`, by number.
    pub sealed_logs: Vec<Document>,
    pub identity: Option<Document>,
    pub user_person: Option<Document>,
    pub digest: Option<Document>,
    pub markhunt_progress: Option<Document>,
    pub knowledge: Vec<Document>,
    pub manifest: Option<Document<Manifest>>,
    /// By name, the template included.
    pub subs: Vec<SubAgent>,
    /// The sub-agent protocol files that differ from those in `saipen_home`.
    pub stale_protocol_files: Vec<String>,
    /// The exact release, from protocol 8's `MANIFEST.json`.
    pub protocol_version: Option<String>,
    pub unfinished_journals: Vec<UnfinishedJournal>,
    /// What `.saipen/` holds. A folder's name ends in `/`.
    pub entries: Vec<String>,
    pub unread: Vec<Unread>,
    /// The folders that were read, from the root: a change in any other cannot matter.
    pub folders: Vec<String>,
}

impl Workspace {
    /// The whole history, oldest first.
    pub fn logs(&self) -> impl DoubleEndedIterator<Item = &Document> + Clone {
        self.sealed_logs.iter().chain(&self.log)
    }

    /// The sub-agents that do work, or have left a package.
    pub fn live_subs(&self) -> impl Iterator<Item = &SubAgent> {
        let has_run = |sub: &SubAgent| sub.state.is_some() || sub.outbox.is_some();
        self.subs.iter().filter(move |sub| sub.kind != SubKind::Template && has_run(sub))
    }

    /// The path and text of every file that was read.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &Text)> {
        fn of<T>(document: &Option<Document<T>>) -> Option<(&str, &Text)> {
            document.as_ref().map(|document| (document.path.as_str(), &document.text))
        }
        let extras = [&self.identity, &self.user_person, &self.digest, &self.markhunt_progress];
        let plain = self.logs().chain(&self.knowledge).chain(extras.into_iter().flatten());
        let of_subs = self
            .subs
            .iter()
            .flat_map(|sub| [of(&sub.state), of(&sub.board), of(&sub.log), of(&sub.outbox)]);
        [of(&self.state), of(&self.board), of(&self.manifest)]
            .into_iter()
            .chain(of_subs)
            .flatten()
            .chain(plain.map(|document| (document.path.as_str(), &document.text)))
    }
}
