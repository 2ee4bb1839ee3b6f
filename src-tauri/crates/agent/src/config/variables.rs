//! What the environment says.

use std::str::FromStr;

use super::ConfigError;
use super::layer::{Layer, Model, check_chars_per_token};
use super::server::{Address, Names, Source, provider_named};
use crate::Host;
use crate::model::Provider;
use crate::permissions::Preset;

/// `provider` is the one that the settings give. Only its own variables count.
pub(super) fn read(host: &Host, provider: Provider) -> Result<Layer, ConfigError> {
    let named = parse(host, "PROVIDER", provider_named)?;
    let names = Names::of(named.unwrap_or(provider));
    let either = |ours: &'static str, theirs: &'static str| {
        [ours, theirs].into_iter().find_map(|name| Some((name, host.variable(name)?.to_owned())))
    };
    let switch = |name| host.own_variable(name).map(|_| host.switch(name));
    Ok(Layer {
        provider: named,
        address: either("MUSTER_BASE_URL", names.base_url)
            .map(|(name, url)| Address { url, source: Source::Variable(name) }),
        model: either("MUSTER_MODEL", names.model).map(|(_, name)| Model::Typed(name)),
        preset: parse(host, "PERMISSION_PRESET", Preset::named)?,
        context_limit: parse(host, "CONTEXT_LIMIT_EST", number)?,
        chars_per_token: parse(host, "CHARS_PER_TOKEN", |text| {
            check_chars_per_token(number(text)?)
        })?,
        verbose: switch("DEBUG_COMPACTION").filter(|is_on| *is_on),
        coordinates: switch("COORDINATOR_MODE"),
        disable_compaction: switch("DISABLE_AUTO_COMPACTION"),
        max_turns: parse(host, "MAX_TURNS", number)?,
        max_seconds: parse(host, "TIMEOUT_SECS", number)?,
        max_output_tokens: parse(host, "MAX_TOKENS", number)?,
        heartbeat_seconds: parse(host, "HEARTBEAT_INTERVAL_SECS", number)?,
        markdown_max_bytes: parse(host, "MAX_PROJECT_MARKDOWN_BYTES", number)?,
        markdown_max_files: parse(host, "PROJECT_MARKDOWN_MAX_FILES", number)?,
        dream_sqlite: parse(host, "DREAM_BACKEND", is_sqlite)?,
        dream_skip_import: switch("DREAM_SKIP_JSON_IMPORT"),
        dream_batch: switch("DREAM_BATCH"),
        dream_max_entries: parse(host, "DREAM_MAX_ENTRIES", number)?,
        dream_max_age_days: parse(host, "DREAM_MAX_AGE_DAYS", number)?,
        ..Layer::default()
    })
}

fn parse<T>(
    host: &Host,
    name: &str,
    check: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, ConfigError> {
    let Some((name, value)) = host.own_variable(name) else { return Ok(None) };
    check(value).map(Some).map_err(|cause| ConfigError::invalid(name, cause))
}

/// The bound keeps every sum of times and tokens from overflowing.
fn number<T: FromStr>(text: &str) -> Result<T, String> {
    let parsed = text.parse::<u32>().ok().and_then(|_| text.parse().ok());
    parsed.ok_or_else(|| format!("{text:?} is not a whole number from 0 to {}", u32::MAX))
}

fn is_sqlite(backend: &str) -> Result<bool, String> {
    match backend.to_ascii_lowercase().as_str() {
        "sqlite" => Ok(true),
        "json" => Ok(false),
        _ => Err(format!("{backend:?} is no store; use json or sqlite")),
    }
}
