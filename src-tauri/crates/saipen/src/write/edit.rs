//! Saving a file that a person edited whole. A new failure is told, not refused.

use std::cell::OnceCell;

use serde_json::json;

use super::writer::LOCK_PATIENCE;
use super::{Code, Refusal, Writer, Written};
use crate::Workspace;
use crate::journal::{Journal, Lineage, Policy, Role, Target, Transaction, h16, payload_hash};
use crate::plan::draft::USER;
use crate::plan::{Context, Failures, Outcome, Plan, refuse_if_too_new};
use crate::workspace::{BOARD_PATH, LOG_PATH, STATE_PATH};

const OUTSIDE_JOURNAL: &str = "An unfinished write is in conflict, so this was saved outside the journal. Resolve that write next.";

impl Writer<'_> {
    /// Replaces the bytes `before`, or creates the file. The notes name each failure that is new.
    pub fn save_file(
        &self,
        path: &str,
        before: Option<&[u8]>,
        after: &[u8],
    ) -> Result<Written, Refusal> {
        let role = match path {
            STATE_PATH => Role::State,
            BOARD_PATH => Role::Board,
            LOG_PATH => Role::Log,
            _ => Role::Generic,
        };
        let (before, after) = (before.map(Vec::from), Some(after.to_vec()));
        let target = Target { path: path.to_owned(), role, before, after };
        let (now, known) = ((self.clock)(), OnceCell::new());
        let planner = |workspace: &Workspace, context: &Context| {
            refuse_if_too_new(workspace)?;
            known.get_or_init(|| Failures::of(workspace, now));
            Ok(plan(&target, context))
        };
        let workspace = Workspace::read(self.root);
        let is_in_conflict = (workspace.unfinished_journals.iter())
            .any(|journal| journal.status.as_deref() == Some("CONFLICT"));
        // A conflict stops every journaled write, and may need this very edit to be resolved.
        let mut written = if is_in_conflict && !self.dry_run {
            let mut written = Written::from(planner(&workspace, &self.context()?)?);
            Journal::lock(self.root, LOCK_PATIENCE)?.replace_unrecorded(&target)?;
            written.outcome.notes.push(OUTSIDE_JOURNAL.to_owned());
            written
        } else {
            self.write(planner)?
        };
        let saved = Workspace::read(self.root);
        let failures = known.get().into_iter().flat_map(|known| known.new_in(&saved, now));
        written.outcome.notes.extend(failures.map(|failure| {
            let line = failure.line.map(|line| format!(":{line}")).unwrap_or_default();
            format!("New failure at {}{line}: {} ({})", failure.file, failure.message, failure.rule)
        }));
        Ok(written)
    }
}

fn plan(target: &Target, context: &Context) -> Plan {
    const OPERATION: &str = "viewer-file";
    let hash = target.after.as_deref().map(h16);
    let transaction = Transaction {
        op_id: format!("{OPERATION}-{}", context.nonce),
        operation: OPERATION.into(),
        created_at: context.now,
        agent: USER.into(),
        payload_hash: payload_hash(
            &json!({"operation": OPERATION, "path": target.path, "hash": hash}),
        ),
        policy: Policy::None,
        lineage: Lineage::AsFound,
        targets: vec![target.clone()],
        reads: Vec::new(),
        metadata: None,
        receipt_stays_in_ops: false,
    };
    let outcome = Outcome::new(Code::Committed, format!("Saved {}.", target.path));
    Plan { outcome, transaction: Some(transaction) }
}
