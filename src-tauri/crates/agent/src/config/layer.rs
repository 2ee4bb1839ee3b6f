//! What one place says, and how two are merged: scalars replace, lists append, maps merge by key.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::Value;

use super::models;
use super::server::Address;
use crate::model::Provider;
use crate::permissions::{Mode, Preset};

/// By name, each with the file that defines it, unless an editor did.
pub(crate) type McpServers = BTreeMap<String, (Option<PathBuf>, Value)>;

#[derive(Clone, PartialEq)]
pub(super) enum Model {
    /// Meant for this agent.
    Typed(String),
    /// From a file that Claude Code reads too.
    Shared(String),
}

#[derive(Default)]
pub(super) struct Layer {
    pub provider: Option<Provider>,
    pub address: Option<Address>,
    pub api_version: Option<String>,
    pub timeout_seconds: Option<u64>,
    pub model: Option<Model>,
    pub max_tokens: Option<u32>,
    pub thinking: Option<Value>,
    pub effort: Option<String>,

    pub preset: Option<Preset>,
    /// Presets that an untrusted folder names. They can only take away from the one in force.
    pub limits: Vec<Preset>,
    pub mode: Option<Mode>,
    pub allowed: Vec<String>,
    pub denied: Vec<String>,

    pub context_limit: Option<u64>,
    pub chars_per_token: Option<u32>,
    pub disable_compaction: Option<bool>,
    pub max_turns: Option<u32>,
    pub max_seconds: Option<u64>,
    pub max_output_tokens: Option<u64>,
    pub heartbeat_seconds: Option<u64>,
    pub verbose: Option<bool>,
    pub coordinates: Option<bool>,

    pub markdown_max_bytes: Option<usize>,
    pub markdown_max_files: Option<usize>,
    pub markdown_ignored: Vec<globset::Glob>,

    pub dream_enabled: Option<bool>,
    pub dream_sqlite: Option<bool>,
    pub dream_skip_import: Option<bool>,
    pub dream_batch: Option<bool>,
    pub dream_max_entries: Option<usize>,
    pub dream_max_age_days: Option<u32>,

    pub env: BTreeMap<String, String>,
    pub commands: BTreeMap<String, (PathBuf, Value)>,
    pub mcp_servers: McpServers,
}

impl Layer {
    pub fn add(&mut self, mut above: Self) {
        // An address and a model mean nothing to another provider.
        if above.provider.is_some_and(|provider| provider != self.provider.unwrap_or_default()) {
            (self.address, self.model) = (None, None);
        }
        if above.provider.or(self.provider) == Some(Provider::OpenAi) {
            above
                .model
                .take_if(|model| matches!(model, Model::Shared(name) if models::is_alias(name)));
        }
        if above.preset.is_some() {
            self.limits.clear();
        }
        macro_rules! replace {
            ($($field:ident)*) => { $(self.$field = above.$field.or(self.$field.take());)* };
        }
        replace!(provider address api_version timeout_seconds model max_tokens thinking effort);
        replace!(preset mode context_limit chars_per_token disable_compaction verbose);
        replace!(max_turns max_seconds max_output_tokens heartbeat_seconds coordinates);
        replace!(markdown_max_bytes markdown_max_files dream_enabled dream_sqlite);
        replace!(dream_skip_import dream_batch dream_max_entries dream_max_age_days);
        self.limits.extend(above.limits);
        self.allowed.extend(above.allowed);
        self.denied.extend(above.denied);
        self.markdown_ignored.extend(above.markdown_ignored);
        self.env.extend(above.env);
        self.commands.extend(above.commands);
        self.mcp_servers.extend(above.mcp_servers);
    }

    pub fn max_tokens(&self) -> u32 {
        self.max_tokens.filter(|limit| *limit > 0).unwrap_or(8096)
    }

    pub fn max_turns(&self) -> u32 {
        self.max_turns.filter(|limit| *limit > 0).unwrap_or(200)
    }

    pub fn markdown_max_bytes(&self) -> usize {
        unlimited_if_zero(self.markdown_max_bytes.unwrap_or(64 * 1024))
    }

    pub fn markdown_max_files(&self) -> usize {
        unlimited_if_zero(self.markdown_max_files.unwrap_or(32))
    }
}

fn unlimited_if_zero(limit: usize) -> usize {
    if limit == 0 { usize::MAX } else { limit }
}

pub(super) fn check_chars_per_token(count: u32) -> Result<u32, String> {
    match count {
        1..=32 => Ok(count),
        _ => Err(format!("{count} is not from 1 to 32")),
    }
}
