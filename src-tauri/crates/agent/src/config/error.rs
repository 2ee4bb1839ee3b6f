//! Why the settings cannot be used.

use std::fmt::Display;

use muster_secrets::keychain;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    /// `place` is a file, a variable or a flag.
    #[error("{place}: {cause}")]
    Invalid { place: String, cause: String },
    /// It says how to supply one.
    #[error("{0}")]
    NoKey(String),
    #[error(
        "No model is chosen. Choose one in Settings under Built-in agent, or set OPENAI_MODEL."
    )]
    NoModel,
    #[error(transparent)]
    Keychain(#[from] keychain::Error),
}

impl ConfigError {
    pub(super) fn invalid(place: impl Display, cause: impl Display) -> Self {
        Self::Invalid { place: place.to_string(), cause: cause.to_string() }
    }
}
