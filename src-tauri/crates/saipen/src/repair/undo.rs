//! Putting back what a repair changed.

use muster_files::Text;

use super::mending::{self, target, text_of};
use crate::Workspace;
use crate::journal::{Target, h16};
use crate::plan::{Context, Outcome, Plan, refuse_if_too_new};
use crate::write::{Code, Refusal};

/// One file as it was before a repair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Earlier {
    pub path: String,
    /// `None` if the repair created the file.
    pub bytes: Option<Vec<u8>>,
    /// The hash of what the repair left.
    pub repaired: String,
}

impl From<&Target> for Earlier {
    fn from(Target { path, before, after, .. }: &Target) -> Self {
        let repaired = after.as_deref().map(h16).unwrap_or_default();
        Self { path: path.clone(), bytes: before.clone(), repaired }
    }
}

/// `files` are in the order that the repair wrote them.
pub fn undo(workspace: &Workspace, files: &[Earlier], context: &Context) -> Result<Plan, Refusal> {
    refuse_if_too_new(workspace)?;
    let restore = |Earlier { path, bytes, repaired }: &Earlier| {
        let live = text_of(workspace, path).map(Text::bytes).filter(|live| h16(live) == *repaired);
        live.map(|live| target(path, Some(live), bytes.as_deref())).ok_or_else(|| {
            Code::StaleState.because(format!(
                "{path} has changed since the repair, and undoing it would lose that change. Nothing was written."
            ))
        })
    };
    // Backwards, so that a sealed log's events are in LOG.md before their segment goes.
    let targets = files.iter().rev().map(restore).collect::<Result<_, _>>()?;
    let outcome = Outcome::new(Code::Committed, "Undid the last repair.");
    Ok(Plan {
        outcome,
        transaction: mending::transaction(super::UNDO, workspace, targets, context),
    })
}
