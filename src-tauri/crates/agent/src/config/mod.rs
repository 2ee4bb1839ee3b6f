//! The agent's settings, from every place that has a say.
//!
//! Each place gives a layer. In rising order they are the user's file, Muster's own settings, the
//! project's two files, the environment and the flags.

mod confined;
mod error;
mod file;
mod folders;
mod instructions;
mod keys;
mod layer;
mod models;
mod server;
mod trust;
mod variables;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Map, Value};

pub use confined::Confinement;
pub use error::ConfigError;
pub(crate) use file::variables as variables_of;
pub(crate) use keys::is_key_variable;
pub use keys::{KeyStatus, forget_key, store_key};
pub use models::DEFAULT_MODEL;
pub use server::{Server, origin_of};
pub(crate) use trust::HOW_TO_TRUST;

use crate::Host;
use crate::model::{Endpoint, Provider};
use crate::permissions::{AccessSwitch, Preset, Rules};
use layer::Layer;

/// What the user chose in Muster's own settings.
#[derive(Clone, Debug, Default)]
pub struct Chosen {
    pub provider: Provider,
    pub base_url: Option<String>,
    pub model: Option<String>,
    pub is_trusted: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub model: Option<String>,
    pub preset: Option<String>,
    /// Replaces the preset, and nothing in the settings can raise it.
    pub access: Option<Level>,
    pub max_turns: Option<u32>,
    pub verbose: bool,
    /// `None` leaves it to the settings.
    pub coordinates: Option<bool>,
    /// From an editor, in the form of the `mcpServers` setting.
    pub mcp_servers: Map<String, Value>,
}

/// The window's access level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Read,
    Edit,
    All,
}

/// There is no `Debug`, since `env` may hold secrets.
#[derive(Clone)]
pub struct Config {
    pub server: Server,
    pub model: String,
    /// For one reply.
    pub max_tokens: u32,
    /// More fields for the body of a request.
    pub extra: Map<String, Value>,
    pub context_limit: Option<u64>,
    pub chars_per_token: u32,
    pub auto_compaction: bool,
    pub max_turns: u32,
    pub max_seconds: Option<u64>,
    /// For a whole run.
    pub max_output_tokens: Option<u64>,
    pub heartbeat: Option<Duration>,
    pub verbose: bool,
    /// Each prompt is split among workers.
    pub coordinates: bool,
    pub is_trusted: bool,
    /// For the programs that the agent starts.
    pub env: BTreeMap<String, String>,
    pub dream: Dream,
    /// What was asked for and not done.
    pub warnings: Vec<String>,
    pub(crate) rules: Rules,
    /// By name, each with the file that defines it.
    pub(crate) commands: BTreeMap<String, (PathBuf, Value)>,
    pub(crate) mcp_servers: layer::McpServers,
    caps: instructions::Caps,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dream {
    pub is_enabled: bool,
    pub uses_sqlite: bool,
    pub skips_import: bool,
    pub uses_batches: bool,
    /// 0 is unlimited.
    pub max_entries: usize,
    /// 0 is unlimited.
    pub max_age_days: u32,
}

impl Config {
    pub fn load(host: &Host, chosen: &Chosen, flags: &Flags) -> Result<Self, ConfigError> {
        let mut warnings = Vec::new();
        let mut all = users_own(host, chosen, &mut warnings)?;
        all.add(file::shared_servers(host, chosen.is_trusted, &mut warnings));
        for path in file::of_project(host) {
            let mut layer = file::read(&path, &mut warnings)?;
            warnings.extend(trust::drop_server(&mut layer, &path));
            if !chosen.is_trusted {
                warnings.extend(trust::keep_what_tightens(&mut layer, &all, &path));
            }
            all.add(layer);
        }
        all.denied.extend(file::saved_denials(host)?);
        all.add(variables::read(host, all.provider.unwrap_or_default())?);
        all.add(Layer {
            model: filled(flags.model.as_deref()).map(layer::Model::Typed),
            preset: (flags.preset.as_deref().map(Preset::named).transpose())
                .map_err(|cause| ConfigError::invalid("--preset", cause))?,
            max_turns: flags.max_turns,
            verbose: flags.verbose.then_some(true),
            coordinates: flags.coordinates,
            mcp_servers: (flags.mcp_servers.iter())
                .map(|(name, fields)| (name.clone(), (None, fields.clone())))
                .collect(),
            ..Layer::default()
        });
        Self::resolve(all, chosen.is_trusted, flags.access, warnings)
    }

    /// What holds where no project has a say.
    pub fn without_project(host: &Host, chosen: &Chosen) -> Result<Self, ConfigError> {
        Self::resolve(outside_projects(host, chosen)?, true, None, Vec::new())
    }

    /// Reads the keychain unless the environment has a key, so it may block.
    pub fn endpoint(&self, host: &Host) -> Result<Endpoint, ConfigError> {
        self.server.endpoint(host)
    }

    /// The user's and the project's instruction files, joined. Empty if there are none.
    pub fn instructions(&self, host: &Host, warnings: &mut Vec<String>) -> String {
        instructions::collect(host, &self.caps, warnings)
    }

    /// The id for a name that may be an alias such as `opus`.
    pub(crate) fn model_named(&self, name: &str) -> String {
        models::id(self.server.provider, name)
    }

    fn resolve(
        mut all: Layer,
        is_trusted: bool,
        access: Option<Level>,
        mut warnings: Vec<String>,
    ) -> Result<Self, ConfigError> {
        let server = Server::of(&all)?;
        let wants_memory = all.dream_enabled.unwrap_or(false);
        if wants_memory && !is_trusted {
            warnings.push(format!("Memory is kept in the project, so it is off {HOW_TO_TRUST}"));
        }
        all.env.retain(|name, _| !keys::is_key_variable(name));
        Ok(Self {
            model: models::choose(&all, &server, &mut warnings)?,
            max_tokens: all.max_tokens(),
            extra: models::body_fields(&all, server.provider)?,
            server,
            context_limit: all.context_limit.filter(|limit| *limit > 0),
            chars_per_token: all.chars_per_token.unwrap_or(4),
            auto_compaction: !all.disable_compaction.unwrap_or(false),
            max_turns: all.max_turns(),
            max_seconds: all.max_seconds.filter(|limit| *limit > 0),
            max_output_tokens: all.max_output_tokens.filter(|limit| *limit > 0),
            heartbeat: Some(Duration::from_secs(all.heartbeat_seconds.unwrap_or(30)))
                .filter(|interval| !interval.is_zero()),
            verbose: all.verbose.unwrap_or(false),
            coordinates: all.coordinates.unwrap_or(false),
            is_trusted,
            dream: Dream {
                is_enabled: wants_memory && is_trusted,
                uses_sqlite: all.dream_sqlite.unwrap_or(false),
                skips_import: all.dream_skip_import.unwrap_or(false),
                uses_batches: all.dream_batch.unwrap_or(false),
                max_entries: all.dream_max_entries.unwrap_or(0),
                max_age_days: all.dream_max_age_days.unwrap_or(0),
            },
            warnings,
            caps: instructions::Caps {
                max_bytes: all.markdown_max_bytes(),
                max_files: all.markdown_max_files(),
                ignored: all.markdown_ignored,
            },
            rules: Rules {
                preset: all.preset.unwrap_or_default(),
                limits: all.limits,
                mode: all.mode.unwrap_or_default(),
                access: AccessSwitch::new(access),
                allowed: all.allowed,
                denied: all.denied,
            },
            env: all.env,
            commands: all.commands,
            mcp_servers: all.mcp_servers,
        })
    }
}

fn outside_projects(host: &Host, chosen: &Chosen) -> Result<Layer, ConfigError> {
    let mut all = users_own(host, chosen, &mut Vec::new())?;
    all.add(variables::read(host, all.provider.unwrap_or_default())?);
    Ok(all)
}

/// The user's file, with Muster's own settings over it.
fn users_own(
    host: &Host,
    chosen: &Chosen,
    warnings: &mut Vec<String>,
) -> Result<Layer, ConfigError> {
    let mut all = match file::of_user(host) {
        Some(path) => file::read(&path, warnings)?,
        None => Layer::default(),
    };
    let (base_url, model) = (filled(chosen.base_url.as_deref()), filled(chosen.model.as_deref()));
    // Settings that nobody has touched are no choice.
    let is_chosen = chosen.provider != Provider::default() || base_url.is_some() || model.is_some();
    all.add(Layer {
        provider: is_chosen.then_some(chosen.provider),
        address: base_url.map(|url| server::Address { url, source: server::Source::Settings }),
        model: model.map(layer::Model::Typed),
        ..Layer::default()
    });
    Ok(all)
}

fn filled(text: Option<&str>) -> Option<String> {
    text.map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned)
}
