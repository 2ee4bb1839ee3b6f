//! `IDENTITY.md`, which ties a journal to its project wherever that is moved.

use std::fs;
use std::path::Path;

use muster_files::{ReadError, read_bytes};

use super::commit::receipt;
use super::disk::{contents, failed, inside};
use super::record::Record;
use super::{Journal, Lineage, OPS, Policy, Role, SETTLED, Target, Transaction};
use crate::write::{Code, Refusal};

const IDENTITY: &str = ".saipen/IDENTITY.md";
const MIGRATION: &str = "op-migrate-lineage";

impl Journal {
    /// `None` if the file is missing.
    pub(super) fn lineage(&self) -> Result<Option<String>, Refusal> {
        let Some(bytes) = contents(&inside(&self.root, IDENTITY)?, IDENTITY)? else {
            return Ok(None);
        };
        parse(&bytes).map(Some).ok_or_else(|| lost("is malformed"))
    }

    pub(super) fn lineage_for(&self, transaction: &Transaction) -> Result<Option<String>, Refusal> {
        // A write that changes the file could not be recovered by what the file said.
        if transaction.targets.iter().any(|target| target.path == IDENTITY) {
            return Ok(None);
        }
        match (&transaction.lineage, self.lineage()) {
            (Lineage::AsFound, found) => Ok(found.ok().flatten()),
            (Lineage::Ensure { fresh }, Ok(None)) => {
                self.create_identity(fresh, transaction).map(|()| Some(fresh.clone()))
            }
            (Lineage::Ensure { .. }, found) => found,
        }
    }

    fn create_identity(&self, lineage: &str, cause: &Transaction) -> Result<(), Refusal> {
        if let Some(earlier) = receipt(&self.root, MIGRATION) {
            if earlier["status"] != "ABORTED" {
                return Err(lost("was created and is now gone"));
            }
            // By way of a rename, since half a folder in `ops/` would count as damaged.
            self.open_scratch(&[])?;
            let folders = [OPS, SETTLED].map(|folder| self.root.join(folder).join(MIGRATION));
            if let Some(aborted) = folders.iter().find(|folder| folder.exists()) {
                fs::rename(aborted, self.scratch().join(MIGRATION))
                    .map_err(failed("remove", aborted.display()))?;
            }
        }
        let after = Some(format!("---\nproject_lineage: {lineage}\n---\n").into_bytes());
        let migration = Transaction {
            op_id: MIGRATION.into(),
            operation: "migrate_lineage".into(),
            agent: "saipen".into(),
            payload_hash: "lineage-migration".into(),
            policy: Policy::None,
            lineage: Lineage::AsFound,
            targets: vec![Target {
                path: IDENTITY.into(),
                role: Role::Manifest,
                before: None,
                after,
            }],
            reads: Vec::new(),
            metadata: None,
            ..*cause
        };
        self.write(&Record::new(&migration, &self.root, None), &migration)
    }
}

/// Whether the file is malformed, or was created and is gone. The engine then refuses every write.
pub fn lineage_is_lost(root: &Path) -> bool {
    match read_bytes(&root.join(IDENTITY)) {
        Ok(bytes) => parse(&bytes).is_none(),
        Err(ReadError::Missing) => {
            receipt(root, MIGRATION).is_some_and(|earlier| earlier["status"] != "ABORTED")
        }
        Err(_) => true,
    }
}

fn parse(bytes: &[u8]) -> Option<String> {
    let lines: Vec<_> = str::from_utf8(bytes).ok()?.trim().lines().map(str::trim).collect();
    let ["---", field, "---"] = lines[..] else { return None };
    let lineage = field.strip_prefix("project_lineage:")?.trim();
    let digits = lineage.strip_prefix("lineage-")?;
    crate::format::is_hex(digits, 32).then(|| lineage.to_owned())
}

fn lost(how: &str) -> Refusal {
    Code::RecoveryRequired.because(format!(
        "{IDENTITY} {how}. Restore it from git or a backup: a project must keep one lineage."
    ))
}
