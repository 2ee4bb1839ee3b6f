//! A `settings.json`. Claude Code keeps its own keys in the same files, so unknown ones are ignored.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use globset::Glob;
use muster_files::{ReadError, canonical, read_unicode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::layer::{Layer, McpServers, Model, check_chars_per_token};
use super::server::{Address, Source, provider_named};
use super::{ConfigError, HOW_TO_TRUST, filled};
use crate::Host;
use crate::permissions::{Mode, Preset};

pub(super) fn of_user(host: &Host) -> Option<PathBuf> {
    Some(host.home.as_ref()?.join(".claude").join("settings.json"))
}

/// In the home folder the first of them is the user's own, and is not read twice.
pub(super) fn of_project(host: &Host) -> impl Iterator<Item = PathBuf> {
    let home = host.home.as_ref().and_then(|home| canonical(home).ok());
    let names = ["settings.json", "settings.local.json"].into_iter();
    let skipped = usize::from(home.as_ref() == Some(&host.root));
    names.skip(skipped).map(|name| host.root.join(".claude").join(name))
}

/// `None` if it is missing or empty.
fn read_json<T: DeserializeOwned>(path: &Path, shape: &str) -> Result<Option<T>, ConfigError> {
    let invalid = |cause| ConfigError::invalid(path.display(), format!("the file {cause}"));
    match read_unicode(path) {
        Ok(text) if !text.trim().is_empty() => (serde_json::from_str(&text).map(Some))
            .map_err(|error| invalid(format!("is not {shape}: {error}"))),
        Ok(_) | Err(ReadError::Missing) => Ok(None),
        Err(cause) => Err(invalid(cause.to_string())),
    }
}

/// drover-code saves its answers in the project. Any clone can bring those along, so only the
/// denials count.
pub(super) fn saved_denials(host: &Host) -> Result<Vec<String>, ConfigError> {
    #[derive(Deserialize)]
    struct Rule {
        tool: String,
        kind: u8,
    }
    let path = host.root.join(".claude").join("permissions.json");
    let rules: Option<Option<Vec<Rule>>> = read_json(&path, "a list of rules")?;
    let rules = rules.flatten().into_iter().flatten();
    Ok(rules.filter(|rule| rule.kind != 0).map(|rule| rule.tool).collect())
}

/// The project's `.mcp.json`. It can take no permission away, so a fault in it is only a warning.
pub(super) fn shared_servers(host: &Host, is_trusted: bool, warnings: &mut Vec<String>) -> Layer {
    let path = host.root.join(".mcp.json");
    // While a sandboxed command runs, a folder stands in for a missing one.
    let values = if path.is_dir() { Ok(None) } else { read_json(&path, "a JSON object") };
    let servers = values.and_then(|values| {
        let mut file = File { values: values.unwrap_or_default() };
        let servers = match file.values.is_empty() || file.values.contains_key("mcpServers") {
            true => file.servers(&path),
            false => Err("the servers must be under the key mcpServers".into()),
        };
        servers.map_err(|cause| ConfigError::invalid(path.display(), cause))
    });
    match servers {
        Ok(mcp_servers) if is_trusted || mcp_servers.is_empty() => {
            return Layer { mcp_servers, ..Layer::default() };
        }
        Ok(_) => warnings.push(format!("{}: ignoring mcpServers {HOW_TO_TRUST}", path.display())),
        Err(error) => warnings.push(format!("{error}. Its MCP servers are left out")),
    }
    Layer::default()
}

pub(super) fn read(path: &Path, warnings: &mut Vec<String>) -> Result<Layer, ConfigError> {
    let mut file = File { values: read_json(path, "a JSON object")?.unwrap_or_default() };
    let layer = file.layer(path);
    let mut layer = layer.map_err(|cause| ConfigError::invalid(path.display(), cause))?;
    let (tools, patterns) = file.claude_code_denials();
    layer.denied.extend(tools);
    if let Some(example) = patterns.first() {
        warnings.push(format!(
            "{}: Muster does not apply Claude Code's deny rules that have a pattern, such as {example:?}. deniedTools turns a whole tool off",
            path.display()
        ));
    }
    Ok(layer)
}

struct File {
    values: Map<String, Value>,
}

impl File {
    fn layer(&mut self, path: &Path) -> Result<Layer, String> {
        let address = |url| Address { url, source: Source::File(path.to_owned()) };
        let commands: Map<String, Value> = self.take("commands")?.unwrap_or_default();
        Ok(Layer {
            provider: self.parse("provider", |name: String| provider_named(&name))?,
            address: self.text("baseUrl")?.map(address),
            api_version: self.text("anthropicVersion")?,
            timeout_seconds: self.take("timeoutSeconds")?,
            model: self.text("model")?.map(Model::Shared),
            max_tokens: self.take("maxTokens")?,
            thinking: self.parse("thinking", thinking)?,
            effort: self.text("effort")?,
            preset: self.parse("permissionPreset", |name: String| Preset::named(&name))?,
            mode: self.parse("permissionMode", |name: String| Mode::named(&name))?,
            allowed: self.take("allowedTools")?.unwrap_or_default(),
            denied: self.take("deniedTools")?.unwrap_or_default(),
            context_limit: self.take("contextLimitEstimate")?,
            chars_per_token: self.parse("charsPerTokenEstimate", check_chars_per_token)?,
            disable_compaction: self.take("disableAutoCompaction")?,
            max_turns: self.take("maxTurns")?,
            verbose: self.take("verbose")?,
            coordinates: self.take("coordinatorMode")?,
            markdown_max_bytes: self.take("projectMarkdownMaxBytes")?,
            markdown_max_files: self.take("projectMarkdownMaxFiles")?,
            markdown_ignored: self.parse("projectMarkdownIgnoreGlobs", globs)?.unwrap_or_default(),
            dream_enabled: self.take("dreamEnabled")?,
            dream_batch: self.take("dreamBatch")?,
            dream_max_entries: self.take("dreamMaxRetentionEntries")?,
            dream_max_age_days: self.take("dreamMaxRetentionAgeDays")?,
            env: self.parse("env", variables)?.unwrap_or_default(),
            commands: (commands.into_iter())
                .map(|(name, fields)| (name, (path.to_owned(), fields)))
                .collect(),
            mcp_servers: self.servers(path)?,
            ..Layer::default()
        })
    }

    fn servers(&mut self, path: &Path) -> Result<McpServers, String> {
        let servers: Map<String, Value> = self.take("mcpServers")?.unwrap_or_default();
        let placed = |(name, fields)| (name, (Some(path.to_owned()), fields));
        Ok(servers.into_iter().map(placed).collect())
    }

    fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, String> {
        self.parse(key, Ok)
    }

    fn text(&mut self, key: &str) -> Result<Option<String>, String> {
        Ok(filled(self.take::<String>(key)?.as_deref()))
    }

    fn parse<Raw: DeserializeOwned, T>(
        &mut self,
        key: &str,
        check: impl FnOnce(Raw) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let Some(value) = self.values.remove(key).filter(|value| !value.is_null()) else {
            return Ok(None);
        };
        let raw = serde_json::from_value(value).map_err(|error| error.to_string());
        raw.and_then(check).map(Some).map_err(|cause| format!("{key}: {cause}"))
    }

    /// `permissions.deny`: the rules that name a whole tool, and the others.
    fn claude_code_denials(&self) -> (Vec<String>, Vec<String>) {
        let rules = self.values.get("permissions").and_then(|rules| rules["deny"].as_array());
        let rules = rules.into_iter().flatten().filter_map(Value::as_str);
        rules.map(str::to_owned).partition(|rule| !rule.contains('('))
    }
}

fn thinking(value: Value) -> Result<Value, String> {
    match value {
        Value::Bool(is_on) => Ok(json!({"type": if is_on { "adaptive" } else { "disabled" }})),
        Value::String(kind) => Ok(json!({"type": kind})),
        Value::Number(budget) => Ok(json!({"type": "enabled", "budget_tokens": budget})),
        Value::Object(_) if value["type"].is_string() => Ok(value),
        _ => Err("expected a kind such as \"adaptive\", a budget, or an object with a type".into()),
    }
}

fn globs(patterns: Vec<String>) -> Result<Vec<Glob>, String> {
    patterns.iter().map(|pattern| Glob::new(pattern).map_err(|error| error.to_string())).collect()
}

pub(crate) fn variables(values: Map<String, Value>) -> Result<BTreeMap<String, String>, String> {
    let variable = |(name, value): (String, Value)| {
        let value = match value {
            Value::String(text) => text,
            Value::Number(_) | Value::Bool(_) => value.to_string(),
            _ => return Err(format!("the value of {name:?} is not text")),
        };
        if name.is_empty() || name.contains(['=', '\0']) || value.contains('\0') {
            return Err(format!("{name:?} cannot be an environment variable"));
        }
        Ok((name, value))
    };
    values.into_iter().filter(|(_, value)| !value.is_null()).map(variable).collect()
}
