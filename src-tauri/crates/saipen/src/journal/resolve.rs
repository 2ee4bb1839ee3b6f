//! Settling a conflict. The project's files stay as they are.

use jiff::Timestamp;
use serde_json::json;

use super::record::{Record, Status};
use super::recover::in_the_way;
use super::{Journal, Ownership};
use crate::format::stamp::utc;
use crate::write::{Code, Operation, Refusal, Resolution};

impl Journal {
    pub fn resolve(
        &self,
        id: &str,
        resolution: Resolution,
        agent: &str,
        now: Timestamp,
        rules: Ownership,
    ) -> Result<(), Refusal> {
        let mut entries = self.scan()?.into_iter().collect::<Result<Vec<_>, _>>()?;
        let Some(position) = entries.iter().position(|entry| entry.record.op_id == id) else {
            return Err(Code::ValidationFailed.because(format!("No write `{id}` is unfinished.")));
        };
        let entry = entries.remove(position);
        self.may_touch(&entry, rules)?;
        if entry.record.status != Status::Conflict {
            return Err(in_the_way(&entry.record));
        }
        // Recovery works oldest first and stops at a conflict, so that one must be resolvable.
        if let Some(older) = entries[..position].first() {
            return Err(Refusal { code: Code::RecoveryRequired, ..in_the_way(&older.record) });
        }
        // The protocol asks this of `replan` too, which leaves no way out once the log has grown.
        if resolution == Resolution::AcceptLive {
            self.check_written(&entry.record, |change| change.applied).map_err(|refusal| {
                (refusal.code.because(format!("{refusal} Drop the write instead of accepting it.")))
                    .try_instead(Operation::Resolve {
                        journal: id.into(),
                        resolution: Resolution::Replan,
                    })
            })?;
        }
        self.check_policy(&entry.record).map_err(|reason| {
            Code::NeedsRepair.because(format!("{reason} Correct that by hand, then resolve again."))
        })?;

        let record = resolved(entry.record.clone(), resolution, agent, now);
        let saved = self.take_over(&entry).and_then(|()| self.save_record(&record, &entry.folder));
        self.sweep();
        saved.map(|()| self.file_receipt(id, Status::Resolved, rules))
    }
}

fn resolved(mut record: Record, resolution: Resolution, agent: &str, now: Timestamp) -> Record {
    let paths = |applied| -> Vec<_> {
        record.targets.iter().filter(|c| c.applied == applied).map(|c| &c.path).collect()
    };
    let evidence = match resolution {
        Resolution::AcceptLive => "live accepted",
        Resolution::Replan => "operation retired; fresh plan required",
    };
    let facts = [
        ("resolution", json!(resolution)),
        ("resolved_at", json!(utc(now))),
        ("resolver_agent", json!(agent)),
        ("resolution_applied_targets", json!(paths(true))),
        ("resolution_skipped_targets", json!(paths(false))),
        ("resolution_evidence", json!(evidence)),
    ];
    record.other.extend(facts.map(|(key, value)| (key.to_owned(), value)));
    Record { status: Status::Resolved, ..record }
}
