//! Which model is asked, and how hard it thinks.

use serde_json::{Map, Value, json};

use super::layer::{Layer, Model};
use super::{ConfigError, Server};
use crate::model::Provider;

pub const DEFAULT_MODEL: &str = "claude-sonnet-5-6";
/// Claude Code's names, which the API does not know.
const ALIASES: [(&str, &str); 8] = [
    ("default", DEFAULT_MODEL),
    ("sonnet", DEFAULT_MODEL),
    ("opusplan", DEFAULT_MODEL),
    ("opus", "claude-opus-5-6"),
    ("best", "claude-opus-5-6"),
    ("haiku", "claude-haiku-5-5"),
    ("fable", "claude-fable-5-2"),
    ("mythos", "claude-mythos-5-2"),
];
const MIN_THINKING_TOKENS: u64 = 1024;

/// Claude Code asks for a long context with a suffix.
fn without_suffix(name: &str) -> &str {
    name.strip_suffix("[1m]").unwrap_or(name)
}

fn aliased(name: &str) -> Option<&'static str> {
    let found = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(without_suffix(name)));
    found.map(|(_, id)| *id)
}

pub(super) fn is_alias(name: &str) -> bool {
    aliased(name).is_some()
}

pub(super) fn id(provider: Provider, name: &str) -> String {
    match provider {
        Provider::Anthropic => aliased(name).unwrap_or(without_suffix(name)).to_owned(),
        Provider::OpenAi => name.to_owned(),
    }
}

pub(super) fn choose(
    all: &Layer,
    server: &Server,
    warnings: &mut Vec<String>,
) -> Result<String, ConfigError> {
    match (&all.model, server.provider) {
        (Some(Model::Typed(name) | Model::Shared(name)), provider) => Ok(id(provider, name)),
        (None, Provider::Anthropic) => Ok(DEFAULT_MODEL.into()),
        (None, Provider::OpenAi) if server.is_hosted() => Err(ConfigError::NoModel),
        // llama.cpp serves its one model under any name.
        (None, Provider::OpenAi) => {
            warnings.push(
                "No model is chosen, so the server is asked for \"default\". Choose one in Settings or set OPENAI_MODEL".into(),
            );
            Ok("default".into())
        }
    }
}

pub(super) fn body_fields(
    all: &Layer,
    provider: Provider,
) -> Result<Map<String, Value>, ConfigError> {
    let mut fields = Map::new();
    if provider == Provider::OpenAi {
        fields.extend(all.effort.iter().map(|effort| ("reasoning_effort".into(), json!(effort))));
        return Ok(fields);
    }
    if let Some(thinking) = &all.thinking {
        let allowed = MIN_THINKING_TOKENS..u64::from(all.max_tokens());
        let fits = thinking["budget_tokens"].as_u64().is_some_and(|n| allowed.contains(&n));
        if thinking["type"] == "enabled" && !fits {
            let cause = format!(
                "budget_tokens must be at least {} and below maxTokens, which is {}",
                allowed.start, allowed.end
            );
            return Err(ConfigError::invalid("the setting thinking", cause));
        }
        fields.insert("thinking".into(), thinking.clone());
    }
    if let Some(effort) = &all.effort {
        fields.insert("output_config".into(), json!({"effort": effort}));
    }
    Ok(fields)
}
