//! Bringing a worktree's changes into the project's working files, and nowhere else.
//!
//! A file is merged whole or left alone, so no conflict marker is ever written. Merging again is
//! harmless, which is what makes a crash in the middle safe.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;

use git2::{MergeFileInput, merge_file};
use serde::Serialize;
use ts_rs::TS;

use super::contents::{Edit, Work};
use super::creation::open_project;
use super::{Claim, WorkState, at};
use crate::Checkout;
use crate::changes::disk::{OnDisk, permissions, write};
use crate::changes::path::{EXECUTABLE, Entry, GitPath};
use crate::changes::{ChangeError, Content, Result};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "MergedWork")]
pub struct Merged {
    /// The files whose changes the project now has.
    pub files: Vec<String>,
    pub conflicts: Vec<String>,
}

/// What one edit takes. `found` is what the project had when that was worked out.
pub(super) enum Step {
    AlreadyThere,
    Conflict,
    Delete {
        found: Entry,
    },
    /// With no `bytes`, the worker's file as it is.
    Write {
        found: Option<Entry>,
        mode: u32,
        bytes: Option<Vec<u8>>,
    },
}

impl Step {
    pub fn is_conflict(&self) -> bool {
        matches!(self, Self::Conflict)
    }
}

impl Claim {
    /// With a conflict it changes nothing, unless it `skips_conflicts`: half a change may not build.
    pub fn merge(&self, skips_conflicts: bool) -> Result<Merged> {
        let record = self.worktree.record()?;
        if record.state == WorkState::Unfinished {
            return Ok(Merged::default());
        }
        let project = open_project(&record.root)?;
        let mut work = self.worktree.work(&record, None)?;
        let turn = self.worktree.folder.with_file_name("merge.lock");
        let turn = File::create(&turn).map_err(at(&turn))?;
        turn.lock().ok();
        let merged = work.merge_into(&project, skips_conflicts);
        turn.unlock().ok();
        let merged = merged?;
        if merged.conflicts.is_empty() {
            self.settle(WorkState::Merged, None)?;
        } else if record.state == WorkState::Working {
            self.settle(WorkState::Conflict, None)?;
        }
        Ok(merged)
    }
}

impl Work {
    /// A step for each edit.
    pub fn plan(&self, project: &Checkout) -> Result<Vec<Step>> {
        let mut leaving = BTreeSet::new();
        for Edit { path, before, after } in &self.edits {
            if after.is_none() && project.holds(path, *before) {
                leaving.insert(path.clone());
            }
        }
        self.edits.iter().map(|edit| self.step(project, edit, &leaving)).collect()
    }

    fn step(&self, project: &Checkout, edit: &Edit, leaving: &BTreeSet<GitPath>) -> Result<Step> {
        let found = match project.on_disk(&edit.path) {
            OnDisk::File(_) => Some(project.identify(&edit.path)?),
            OnDisk::Nothing => None,
            // A file is replaced by a folder, or the other way round.
            OnDisk::Obstacle if edit.after.is_none() => None,
            OnDisk::Obstacle if makes_way(project, &edit.path, leaving) => None,
            OnDisk::Obstacle => return Ok(Step::Conflict),
        };
        Ok(match (edit.before, found, edit.after) {
            (_, ours, theirs) if ours == theirs => Step::AlreadyThere,
            (before, Some(ours), None) if before == found => Step::Delete { found: ours },
            (before, _, Some(theirs)) if before == found => {
                Step::Write { found, mode: theirs.mode, bytes: None }
            }
            (Some(before), Some(ours), Some(theirs)) => {
                let mode = if theirs.mode == before.mode { ours.mode } else { theirs.mode };
                match self.combined(project, &edit.path) {
                    None => Step::Conflict,
                    bytes => Step::Write { found, mode, bytes },
                }
            }
            _ => Step::Conflict,
        })
    }

    /// `None` unless all three are files whose changed lines lie apart.
    fn combined(&self, project: &Checkout, path: &GitPath) -> Option<Vec<u8>> {
        let sides = [
            self.base.content(&self.own, path),
            project.file_content(path),
            self.own.file_content(path),
        ];
        let [before, ours, theirs] = sides.map(|side| match side {
            Content::File { bytes, .. } => Some(bytes),
            _ => None,
        });
        let sides = [before?, ours?, theirs?];
        if sides.iter().any(|bytes| bytes.contains(&0)) {
            return None;
        }
        let [before, ours, theirs] = sides.each_ref().map(|bytes| {
            let mut input = MergeFileInput::new();
            input.content(bytes);
            input
        });
        let result = merge_file(&before, &ours, &theirs, None).ok()?;
        result.is_automergeable().then(|| result.content().to_vec())
    }

    fn merge_into(&mut self, project: &Checkout, skips_conflicts: bool) -> Result<Merged> {
        let (steps, edits) = (self.plan(project)?, std::mem::take(&mut self.edits));
        let (conflicts, mut clean): (Vec<_>, Vec<_>) =
            edits.into_iter().zip(steps).partition(|(_, step)| step.is_conflict());
        if !conflicts.is_empty() && !skips_conflicts {
            clean.clear();
        }
        let names =
            |all: &[(Edit, Step)]| all.iter().map(|(edit, _)| self.own.name(&edit.path)).collect();
        let merged = Merged { files: names(&clean), conflicts: names(&conflicts) };
        // Deletions make way.
        clean.sort_by_key(|(edit, _)| edit.after.is_some());
        let applied = clean.into_iter().try_for_each(|(edit, step)| {
            self.apply(project, &edit.path, step)?;
            match edit.after {
                Some(entry) => self.base.set(&self.own, &edit.path, entry, false),
                None => self.base.forget(&edit.path),
            }
        });
        self.base.save()?;
        applied.map(|()| merged)
    }

    fn apply(&self, project: &Checkout, path: &GitPath, step: Step) -> Result<()> {
        let confirm = |found| match project.holds(path, found) {
            true => Ok(()),
            false => Err(ChangeError::Refused(format!(
                "{} was edited during the merge, which stopped there",
                project.name(path)
            ))),
        };
        match step {
            Step::AlreadyThere | Step::Conflict => Ok(()),
            Step::Delete { found } => confirm(Some(found)).and_then(|()| project.remove(path)),
            Step::Write { found, mode, bytes } => {
                let bytes = bytes.map_or_else(|| self.own.bytes(path), Ok)?;
                let bits =
                    |side: &Checkout| permissions(&side.place(path).symlink_metadata().ok()?);
                // The user's permissions stay, but for the one bit that git knows.
                let bits = bits(project).or_else(|| bits(&self.own)).map(|bits| match mode {
                    EXECUTABLE if bits & 0o100 != 0 => bits,
                    EXECUTABLE => bits | ((bits & 0o444) >> 2),
                    _ => bits & !0o111,
                });
                confirm(found)?;
                write(&project.place(path), &bytes, mode, bits).map_err(project.failed(path))
            }
        }
    }
}

/// Whether what is in the way of `path` goes with the files that are `leaving`.
fn makes_way(project: &Checkout, path: &GitPath, leaving: &BTreeSet<GitPath>) -> bool {
    fn empties(place: &Path, is_leaving: &dyn Fn(&Path) -> bool) -> bool {
        let is_folder = place.symlink_metadata().is_ok_and(|found| found.is_dir());
        let inside = fs::read_dir(place).into_iter().flatten().flatten();
        let inside: Vec<_> = inside.filter(|_| is_folder).map(|entry| entry.path()).collect();
        is_leaving(place) || !inside.is_empty() && inside.iter().all(|it| empties(it, is_leaving))
    }
    let leaving: BTreeSet<_> = leaving.iter().map(|path| project.place(path)).collect();
    let place = project.place(path);
    place.ancestors().skip(1).any(|above| leaving.contains(above))
        || empties(&place, &|place| leaving.contains(place))
}
