//! What a worktree holds that is nowhere else.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::base::Base;
use super::creation::open_project;
use super::record::Record;
use super::{Assignment, WorkState, Worktree};
use crate::Checkout;
use crate::changes::content::content;
use crate::changes::disk::git_mode;
use crate::changes::path::{Entry, GitPath};
use crate::changes::{ChangeKind, Content, MAX_COMPARED_BYTES, Preview, Result};

/// Ignored folders that a build makes again, besides those that are tagged as caches.
const REBUILT: [&str; 6] = ["node_modules", "__pycache__", ".venv", ".gradle", ".tox", "target"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeptWork {
    pub id: String,
    /// The project. `null` if the record cannot be read.
    pub root: Option<PathBuf>,
    /// The worktree.
    pub folder: PathBuf,
    #[serde(flatten)]
    pub assignment: Assignment,
    pub state: WorkState,
    /// Why the worker failed.
    pub reason: Option<String>,
    /// The changes that are not merged.
    pub files: Vec<KeptFile>,
    /// Those that no branch has, newest first.
    pub commits: Vec<KeptCommit>,
    /// What a merge never takes: ignored files, inner repositories and `.saipen`.
    pub leftovers: Vec<String>,
    /// Why it cannot be listed in full, or not merged.
    pub problem: Option<String>,
    /// Of all that removing it would lose.
    pub fingerprint: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeptFile {
    pub path: String,
    pub kind: ChangeKind,
    /// The project's file has changed too, and the two do not merge.
    pub conflicts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeptCommit {
    pub id: String,
    pub subject: String,
}

/// A worktree against its base.
pub(super) struct Work {
    pub own: Checkout,
    pub base: Base,
    pub edits: Vec<Edit>,
    passed_over: Vec<GitPath>,
}

#[derive(Debug)]
pub(super) struct Edit {
    pub path: GitPath,
    pub before: Option<Entry>,
    pub after: Option<Entry>,
}

impl KeptWork {
    pub fn is_empty(&self) -> bool {
        let is_bare = self.files.is_empty() && self.commits.is_empty() && self.leftovers.is_empty();
        is_bare && self.problem.is_none()
    }
}

impl Worktree {
    /// Never fails, so that damaged work is still listed. Writes nothing.
    pub fn inspect(&self) -> KeptWork {
        let mut kept = KeptWork {
            id: self.id.clone(),
            root: None,
            folder: self.top(),
            assignment: Assignment::default(),
            state: WorkState::Interrupted,
            reason: None,
            files: Vec::new(),
            commits: Vec::new(),
            leftovers: Vec::new(),
            problem: None,
            fingerprint: String::new(),
        };
        let mut digest = Sha256::new();
        kept.problem = self.describe(&mut kept, &mut digest).err().map(|error| error.to_string());
        digest.update(format!("{:?} {:?} {:?}", kept.commits, kept.leftovers, kept.problem));
        kept.fingerprint = format!("{:x}", digest.finalize());
        kept
    }

    /// The two sides of each change that is not merged, by name. `only` picks one.
    pub fn previews(&self, only: Option<&str>) -> Result<Vec<(String, Preview)>> {
        let Work { own, base, edits, .. } = self.work(&self.record()?, only)?;
        let preview = |Edit { path, after, .. }: &Edit| {
            let new = if after.is_some() { own.file_content(path) } else { Content::Absent };
            let (old, fingerprint) = (base.content(&own, path), format!("{after:?}"));
            (own.name(path), Preview { old, new, is_from_index: false, fingerprint })
        };
        Ok(edits.iter().map(preview).collect())
    }

    pub(super) fn work(&self, record: &Record, only: Option<&str>) -> Result<Work> {
        let (own, base) = (self.checkout(record)?, Base::open(self)?);
        let known = base.paths();
        let walk = own.walk(&known, &self.data_folder(record).unwrap_or_default())?;
        let is_wanted = |path: &&GitPath| only.is_none_or(|name| own.name(path) == name);
        let mut edits = Vec::new();
        for path in known.union(&walk.files).filter(is_wanted) {
            let after = walk.files.contains(path).then(|| own.identify(path)).transpose()?;
            let before = base.entry(path);
            edits.extend((before != after).then(|| Edit { path: path.clone(), before, after }));
        }
        Ok(Work { own, base, edits, passed_over: walk.passed_over })
    }

    fn describe(&self, kept: &mut KeptWork, digest: &mut Sha256) -> Result<()> {
        let record = self.record()?;
        (kept.root, kept.assignment) = (Some(record.root.clone()), record.assignment.clone());
        kept.reason = record.reason.clone();
        kept.state = match record.state {
            WorkState::Working if !self.is_claimed() => WorkState::Interrupted,
            state => state,
        };
        if record.state == WorkState::Unfinished {
            return Ok(());
        }
        let work = self.work(&record, None)?;
        digest.update(format!("{:?}", work.edits));
        let file = |edit: &Edit| KeptFile {
            path: work.own.name(&edit.path),
            kind: match (edit.before, edit.after) {
                (None, _) => ChangeKind::Added,
                (_, None) => ChangeKind::Deleted,
                _ => ChangeKind::Modified,
            },
            conflicts: false,
        };
        kept.files = work.edits.iter().map(file).collect();
        let leftovers = work.passed_over.iter().filter(|path| !is_worthless(&work.own.place(path)));
        kept.leftovers = leftovers.map(|path| work.own.name(path)).collect();
        kept.commits = self.commits(&work.own)?;
        for (file, step) in kept.files.iter_mut().zip(work.plan(&open_project(&record.root)?)?) {
            file.conflicts = step.is_conflict();
        }
        Ok(())
    }

    fn commits(&self, own: &Checkout) -> Result<Vec<KeptCommit>> {
        let mut walk = own.repository.revwalk()?;
        walk.push_head()?;
        for elsewhere in ["refs/heads/*", "refs/remotes/*"] {
            walk.hide_glob(elsewhere)?;
        }
        if let Ok(start) = own.repository.refname_to_id(&self.start_ref()) {
            walk.hide(start)?;
        }
        let describe = |id: Result<git2::Oid, git2::Error>| {
            let commit = own.repository.find_commit(id?)?;
            let subject = String::from_utf8_lossy(commit.summary_bytes().unwrap_or_default());
            Ok(KeptCommit { id: format!("{:.12}", commit.id()), subject: subject.into_owned() })
        };
        walk.map(describe).collect()
    }
}

impl Checkout {
    pub(super) fn file_content(&self, path: &GitPath) -> Content {
        let read = |found: fs::Metadata| match found.len() {
            size if size > MAX_COMPARED_BYTES => Ok(Content::TooLarge { size }),
            _ => self.read(path, &found).map(|bytes| content(git_mode(&found), bytes)),
        };
        let read = self.place(path).symlink_metadata().and_then(read);
        read.unwrap_or_else(|error| Content::Unreadable { cause: error.to_string() })
    }
}

fn is_worthless(place: &Path) -> bool {
    let Ok(mut entries) = fs::read_dir(place) else { return false };
    entries.next().is_none()
        || place.join("CACHEDIR.TAG").exists()
        || REBUILT.iter().any(|name| place.ends_with(name))
}
