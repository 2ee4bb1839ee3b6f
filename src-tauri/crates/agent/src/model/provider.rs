//! Where a model is, and how to get in.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ModelProvider")]
pub enum Provider {
    /// Anthropic's Messages API.
    #[default]
    Anthropic,
    /// OpenAI-compatible chat.
    OpenAi,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    pub provider: Provider,
    /// With or without a final `/v1`.
    pub base_url: String,
    /// A local server may need none.
    pub key: Option<Key>,
    /// The `anthropic-version` header. `None` is the current one.
    pub api_version: Option<String>,
    /// For one whole request.
    pub timeout: Duration,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Key {
    pub value: String,
    /// It goes in `Authorization` and never in `x-api-key`.
    pub is_bearer: bool,
    /// The variable's name, or the keychain, for messages.
    pub source: String,
}

impl fmt::Debug for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the key from {}", self.source)
    }
}
