//! Making a write. Everything that needs space is written before any target is touched.
//!
//! Progress is not saved between targets: recovery tells from a target's hash whether it was done.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use muster_files::{MAX_FILE_BYTES, create_like, read_bytes, rename, sync_folder};
use serde_json::Value;

use super::disk::{failed, inside};
use super::record::{RECORD, Record, Status};
use super::recover::{conflict, in_the_way};
use super::scratch::sync_drafts;
use super::{Journal, LOCKS, OPS, Ownership, RECOVERY, SETTLED, Step, Transaction, token};
use crate::format::manifest::is_sub_name;
use crate::write::{Code, Operation, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Committed {
    Written,
    /// The same request was committed before under the same id.
    AlreadyApplied,
}

impl Journal {
    /// Only after `Conflict` or `RecoveryRequired` can a target have changed.
    pub fn commit(&self, transaction: &Transaction) -> Result<Committed, Refusal> {
        self.check_form(transaction)?;
        if let Some(earlier) = receipt(&self.root, &transaction.op_id) {
            return repeated(transaction, &earlier);
        }
        if let Some(entry) = self.scan()?.into_iter().next() {
            return Err(in_the_way(&entry?.record));
        }
        let mut record = Record::new(transaction, &self.root, None);
        self.check_targets(&record)?;
        record.project_lineage = self.lineage_for(transaction)?;
        self.write(&record, transaction).map(|()| Committed::Written)
    }

    fn check_form(&self, transaction: &Transaction) -> Result<(), Refusal> {
        // An id names a folder, and the protocol has one rule for all such names.
        if !is_sub_name(&transaction.op_id) {
            let id = &transaction.op_id;
            return Err(Code::InvalidId.because(format!("`{id}` cannot be the id of a write.")));
        }
        let reserved = [LOCKS, OPS, SETTLED].map(|folder| self.root.join(folder));
        let mut seen = HashSet::new();
        for target in &transaction.targets {
            let (path, place) = (&target.path, inside(&self.root, &target.path)?);
            let size = target.after.as_ref().map_or(0, Vec::len) as u64;
            let fault = if reserved.iter().any(|folder| place.starts_with(folder)) {
                "belongs to the journal itself"
            } else if size > MAX_FILE_BYTES {
                "would be over the limit of 64 MiB"
            } else if !seen.insert(place) {
                "would be written twice"
            } else {
                continue;
            };
            return Err(Code::ValidationFailed.because(format!("{path} {fault}.")));
        }
        Ok(())
    }

    pub(super) fn write(&self, record: &Record, transaction: &Transaction) -> Result<(), Refusal> {
        let folder = self.root.join(OPS).join(&record.op_id);
        let mut done = 0;
        let result = self.prepare(record, transaction).and_then(|()| {
            self.publish(&folder)?;
            self.carry_out(record, &folder, &mut done)
        });
        let result = match result {
            Ok(()) => {
                let stays = transaction.receipt_stays_in_ops;
                let rules = if stays { Ownership::OnlyOurs } else { Ownership::Any };
                self.file_receipt(&record.op_id, Status::Committed, rules);
                Ok(())
            }
            Err(refusal) if done == 0 && self.withdraw(&folder) => Err(refusal),
            Err(refusal) if refusal.code == Code::Io => Err(Code::RecoveryRequired
                .because(format!("{refusal} The write is safe in the journal; recover to end it."))
                .try_instead(Operation::Recover)),
            Err(refusal) => {
                // If this cannot be saved, recovery comes to the same conflict.
                self.save_record(&record.at(Status::Conflict, done), &folder).ok();
                Err(conflict(record, &refusal.message))
            }
        };
        self.sweep();
        result
    }

    fn prepare(&self, record: &Record, transaction: &Transaction) -> Result<(), Refusal> {
        self.open_scratch(&record.targets)?;
        let folder = self.scratch().join("journal");
        fs::create_dir(&folder).map_err(failed("write to", RECOVERY))?;
        let mut drafts = Vec::new();
        for (index, (change, target)) in record.targets.iter().zip(&transaction.targets).enumerate()
        {
            drafts.extend(self.draft(change, target.after.as_deref().unwrap_or_default())?);
            if let Some(bytes) = &target.after {
                // The copy of a private file must be private too.
                let like = self.root.join(&change.path);
                let staged =
                    create_like(&folder.join(change.staged_name(index)), bytes, Some(&like));
                drafts.push(staged.map_err(failed("write to", RECOVERY))?);
            }
        }
        let all = record.targets.len();
        for (status, done) in
            [(Status::Prepared, 0), (Status::Applying, 0), (Status::Committed, all)]
        {
            drafts.push(self.draft_record(&record.at(status, done))?);
        }
        sync_drafts(drafts)?;
        self.put_record(Status::Prepared, &folder)
    }

    /// A folder in `ops/` without its record would block every writer, so it arrives whole.
    fn publish(&self, folder: &Path) -> Result<(), Refusal> {
        rename(&self.scratch().join("journal"), folder).map_err(failed("write to", OPS))?;
        self.reached(Step::Prepared);
        self.put_record(Status::Applying, folder)?;
        sync_folder(&self.root.join(OPS)).map_err(failed("write to", OPS))?;
        self.reached(Step::Applying);
        Ok(())
    }

    /// Takes back a journal that has touched nothing, and says whether it is gone.
    fn withdraw(&self, folder: &Path) -> bool {
        if rename(folder, &self.scratch().join("journal")).is_ok() {
            sync_folder(&self.root.join(OPS)).ok();
        }
        !folder.exists()
    }

    /// No sync comes between the first check and the last, to give a hand edit the least room.
    fn carry_out(&self, record: &Record, folder: &Path, done: &mut usize) -> Result<(), Refusal> {
        if let Some(path) = self.changed_input(record)? {
            return Err(stale(&path));
        }
        self.check_targets(record)?;
        for (index, change) in record.targets.iter().enumerate() {
            let target = inside(&self.root, &change.path)?;
            let live = token::hash(&target, &change.path)?;
            if live != change.after_hash {
                if live != change.before_hash {
                    return Err(stale(&change.path));
                }
                self.apply(change, &target)?;
            }
            *done = index + 1;
            self.reached(Step::Applied(index));
        }
        self.verify(record)?;
        self.sync_targets(&record.targets)?;
        self.reached(Step::Verified);
        self.put_record(Status::Committed, folder)?;
        self.reached(Step::Saved);
        Ok(())
    }

    fn check_targets(&self, record: &Record) -> Result<(), Refusal> {
        for change in &record.targets {
            if self.live_hash(change)? != change.before_hash {
                return Err(stale(&change.path));
            }
        }
        Ok(())
    }
}

/// The record with this id, finished or not; `Null` if it cannot be read.
pub(super) fn receipt(root: &Path, id: &str) -> Option<Value> {
    let folders = [OPS, SETTLED].map(|folder| root.join(folder).join(id));
    let folder = folders.into_iter().find(|folder| folder.exists())?;
    let bytes = read_bytes(&folder.join(RECORD)).unwrap_or_default();
    Some(crate::format::json_or_null(&bytes))
}

fn stale(what: &str) -> Refusal {
    Code::StaleState.because(format!("{what} changed after it was read."))
}

fn repeated(transaction: &Transaction, earlier: &Value) -> Result<Committed, Refusal> {
    let id = &transaction.op_id;
    if earlier["semantic_payload_hash"] != transaction.payload_hash
        || earlier["operation"] != transaction.operation
    {
        Err(Code::ValidationFailed.because(format!("The id {id} was used for another request.")))
    } else if earlier["status"] == "COMMITTED" {
        Ok(Committed::AlreadyApplied)
    } else {
        Err(Code::RecoveryRequired
            .because(format!("The write {id} was begun and not committed. Recover, then ask anew."))
            .try_instead(Operation::Recover))
    }
}
