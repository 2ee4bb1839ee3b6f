//! The answers to a write. The codes are the protocol's wherever it has one.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Operation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[ts(rename = "WriteCode")]
pub enum Code {
    // Successes.
    Initialized,
    TicketAdded,
    UserRequestRecorded,
    Claimed,
    Transitioned,
    Checkpointed,
    Block,
    Unblock,
    Finished,
    SubCollected,
    /// There was nothing to collect.
    SubCollect,
    AlreadyCollected,
    AlreadyApplied,
    Committed,
    Noop,
    Clean,
    Recovered,
    Resolved,

    // The request cannot be carried out on this workspace.
    ValidationFailed,
    IncompleteTicket,
    InvalidId,
    TicketNotFound,
    TicketNotWorkable,
    NotTopWorkable,
    AlreadyClaimed,
    ActiveTicketMismatch,
    IllegalTicketLifecycle,
    IllegalTransition,
    IllegalPhase,
    InvalidManifest,
    MalformedPackage,
    PackageIncomplete,
    AlreadyInitialized,
    ReadOnly,
    /// Protocol 8's brake: the project is blocked, or waits for a person.
    WaitBlocked,
    ContinuationReserved,
    UnauthorizedLifecycleWrite,

    // Only the project's own engine can make this write.
    /// It has to be asked directly.
    EngineRequired,
    EngineNotApproved,
    /// There is no engine or no Python on this machine.
    EngineUnavailable,
    /// It ran and gave no answer, so files may have changed.
    EngineFailed,

    // The write could not be made now.
    WriterBusy,
    StaleState,
    RecoveryRequired,
    RecoveryConflict,
    CorruptJournal,
    ProjectMismatch,
    Conflict,
    NeedsRepair,
    PathEscape,
    Io,
}

/// The step that clears the way for what was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Remedy {
    /// Text that only a person can supply is left empty.
    Operation { operation: Operation },
    /// Mend this rule's findings.
    Repair { rule: String },
    /// Let Muster run the SAIPEN engine in this folder, then ask again.
    ApproveEngine { home: PathBuf },
}

/// Nothing was written, unless the code is `Conflict`, `RecoveryRequired` or `EngineFailed`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    pub message: String,
    pub remedy: Option<Box<Remedy>>,
}

impl Code {
    /// Whether the project's own engine may do what Muster refused. See [`crate::plan::delegation`].
    pub fn calls_for_engine(self) -> bool {
        matches!(self, Self::EngineRequired | Self::UnauthorizedLifecycleWrite)
    }

    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into(), remedy: None }
    }
}

impl Refusal {
    pub(crate) fn try_instead(self, operation: Operation) -> Self {
        Self { remedy: Some(Remedy::Operation { operation }.into()), ..self }
    }

    pub fn repair(self, rule: &str) -> Self {
        Self { remedy: Some(Remedy::Repair { rule: rule.to_owned() }.into()), ..self }
    }
}
