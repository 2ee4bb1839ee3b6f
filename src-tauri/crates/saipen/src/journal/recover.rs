//! Finishing or dropping writes that were interrupted. Nothing is ever rolled back.

use std::fs;

use super::disk::{contents, failed, inside};
use super::record::{Change, Record, Status};
use super::scan::{SIDECAR, Unfinished};
use super::scratch::sync_drafts;
use super::{Journal, Ownership, Step, h16};
use crate::write::{Code, Operation, Refusal, Resolution};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// `Clean`, or `Recovered` if any write was finished or dropped.
    pub code: Code,
    pub changed_files: Vec<String>,
}

impl Journal {
    /// Clears the way for a write: one interrupted write is recovered, and anything more refused.
    pub fn preflight(&self, rules: Ownership) -> Result<Recovery, Refusal> {
        let entries = self.scan()?;
        if let Some(entry) = entries.iter().flatten().find(|e| e.record.status == Status::Conflict)
        {
            self.may_touch(entry, rules)?;
            return Err(in_the_way(&entry.record));
        }
        let entries = entries.into_iter().collect::<Result<Vec<_>, _>>()?;
        if entries.len() > 1 {
            return Err(Code::RecoveryRequired
                .because(format!("{} writes were interrupted. Recover them first.", entries.len()))
                .try_instead(Operation::Recover));
        }
        self.recover_each(entries, rules)
    }

    /// Works oldest first, and stops at the first write that cannot be settled.
    pub fn recover(&self, rules: Ownership) -> Result<Recovery, Refusal> {
        self.recover_each(self.scan()?.into_iter().collect::<Result<_, _>>()?, rules)
    }

    fn recover_each(
        &self,
        entries: Vec<Unfinished>,
        rules: Ownership,
    ) -> Result<Recovery, Refusal> {
        let code = if entries.is_empty() { Code::Clean } else { Code::Recovered };
        let mut changed_files = Vec::new();
        for entry in entries {
            let result = self.recover_one(entry, rules, &mut changed_files);
            self.sweep();
            result?;
        }
        Ok(Recovery { code, changed_files })
    }

    fn recover_one(
        &self,
        mut entry: Unfinished,
        rules: Ownership,
        changed: &mut Vec<String>,
    ) -> Result<(), Refusal> {
        self.may_touch(&entry, rules)?;
        if entry.record.status == Status::Conflict {
            return Err(conflict(&entry.record, "Its files were changed by something else."));
        }
        self.take_over(&entry)?;
        let is_untouched = entry.record.status == Status::Prepared
            && !entry.record.targets.iter().any(|change| change.applied);
        let outcome = if is_untouched { Ok(()) } else { self.roll_forward(&mut entry, changed) };
        let Unfinished { mut record, folder, .. } = entry;
        record.status = match &outcome {
            Ok(()) if is_untouched => Status::Aborted,
            Ok(()) => Status::Committed,
            Err(refusal) if refusal.code == Code::Conflict => Status::Conflict,
            Err(_) => return outcome.map_err(|refusal| refusal.try_instead(Operation::Recover)),
        };
        self.sync_targets(&record.targets)?;
        self.save_record(&record, &folder)?;
        outcome.map_err(|refusal| conflict(&record, &refusal.message))?;
        self.file_receipt(&record.op_id, record.status, rules);
        Ok(())
    }

    /// Opens the scratch folder, and folds a sidecar into its record.
    pub(super) fn take_over(&self, entry: &Unfinished) -> Result<(), Refusal> {
        self.open_scratch(&entry.record.targets)?;
        if entry.has_sidecar {
            self.save_record(&entry.record, &entry.folder)?;
            fs::remove_file(entry.folder.join(SIDECAR)).map_err(failed("remove", SIDECAR))?;
        }
        Ok(())
    }

    fn roll_forward(
        &self,
        entry: &mut Unfinished,
        changed: &mut Vec<String>,
    ) -> Result<(), Refusal> {
        let differs = |path: &str| Code::Conflict.because(format!("{path} has changed since."));
        if let Some(path) = self.changed_input(&entry.record)? {
            // Muster saves no progress as it goes, and whoever resolves this must see what was done.
            for change in &mut entry.record.targets {
                change.applied |= self.live_hash(change)? == change.after_hash;
            }
            return Err(differs(&path));
        }
        for index in 0..entry.record.targets.len() {
            let change = &entry.record.targets[index];
            if self.live_hash(change)? != change.after_hash {
                if change.applied {
                    return Err(differs(&change.path));
                }
                self.draft_staged(entry, index)?;
                if self.live_hash(change)? != change.before_hash {
                    return Err(differs(&change.path));
                }
                self.apply(change, &inside(&self.root, &change.path)?)?;
                changed.push(change.path.clone());
                self.reached(Step::Applied(index));
            }
            entry.record = entry.record.at(entry.record.status, index + 1);
        }
        self.verify(&entry.record)?;
        self.reached(Step::Verified);
        Ok(())
    }

    fn draft_staged(&self, entry: &Unfinished, index: usize) -> Result<(), Refusal> {
        let change = &entry.record.targets[index];
        let Some(staged) = entry.staged(index).filter(|_| change.writes()) else { return Ok(()) };
        let bytes =
            contents(&staged, &change.path)?.filter(|bytes| h16(bytes) == change.after_hash);
        let bytes = bytes.ok_or_else(|| {
            Code::Conflict.because(format!("The journal's copy of {} is damaged.", change.path))
        })?;
        self.remove_engine_draft(change, &bytes);
        sync_drafts(self.draft(change, &bytes)?.into_iter().collect())
    }

    /// The engine drafts a target as `<name>.tmp`. Its contents tell it from a person's own file.
    fn remove_engine_draft(&self, change: &Change, staged: &[u8]) {
        let draft = self.root.join(format!("{}.tmp", change.path));
        if matches!(contents(&draft, ""), Ok(Some(bytes)) if staged.starts_with(&bytes)) {
            fs::remove_file(draft).ok();
        }
    }
}

pub(super) fn conflict(record: &Record, cause: &str) -> Refusal {
    let (id, operation) = (&record.op_id, &record.operation);
    Code::Conflict
        .because(format!(
            "The write {id} ({operation}) stopped part way. {cause} Look over the files, then resolve it; they stay as they are."
        ))
        .try_instead(Operation::Resolve { journal: id.clone(), resolution: Resolution::AcceptLive })
}

/// Why nothing else can be written while this record is unfinished.
pub(super) fn in_the_way(record: &Record) -> Refusal {
    if record.status == Status::Conflict {
        let refusal = conflict(record, "Until it is resolved, nothing else can be written.");
        return Refusal { code: Code::RecoveryConflict, ..refusal };
    }
    Code::RecoveryRequired
        .because(format!("The write {} was interrupted. Recover it first.", record.op_id))
        .try_instead(Operation::Recover)
}
