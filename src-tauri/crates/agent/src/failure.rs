//! Why a run, or setting one up, did not succeed.

use crate::config::ConfigError;
use crate::model::{ErrorKind, ModelError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub kind: FailureKind,
    pub message: String,
    pub detail: Option<FailureDetail>,
}

/// The causes for which an editor's protocol has a word of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureDetail {
    NoKey,
    Refusal,
    TurnCap,
    TokenCap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    Task,
    Cancelled,
    /// The input, the settings or the key is at fault.
    Usage,
    /// A cap on turns, time or tokens.
    Budget,
    /// Trying again later may work.
    Transient,
}

impl FailureKind {
    pub fn because(self, message: impl Into<String>) -> Failure {
        Failure { kind: self, message: message.into(), detail: None }
    }
}

impl Failure {
    pub(crate) fn cancelled() -> Self {
        FailureKind::Cancelled.because("The run was cancelled.")
    }

    pub(crate) fn with(self, detail: FailureDetail) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn exit_code(&self) -> u8 {
        match self.kind {
            FailureKind::Task | FailureKind::Cancelled => 1,
            FailureKind::Usage => 2,
            FailureKind::Budget => 4,
            FailureKind::Transient => 5,
        }
    }
}

impl From<ModelError> for Failure {
    fn from(error: ModelError) -> Self {
        let kind = match error.kind {
            ErrorKind::Cancelled => return Self::cancelled(),
            ErrorKind::Authentication => FailureKind::Usage,
            ErrorKind::RateLimited | ErrorKind::Transient => FailureKind::Transient,
            _ => FailureKind::Task,
        };
        kind.because(error.message)
    }
}

impl From<ConfigError> for Failure {
    fn from(error: ConfigError) -> Self {
        let detail = matches!(error, ConfigError::NoKey(_)).then_some(FailureDetail::NoKey);
        Self { detail, ..FailureKind::Usage.because(error.to_string()) }
    }
}
