//! Where the model is. Only the user decides it, never a project.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use reqwest::Url;

use super::layer::Layer;
use super::{Chosen, ConfigError, keys, outside_projects};
use crate::Host;
use crate::model::{Endpoint, Provider};

const DEFAULT_TIMEOUT_SECONDS: u64 = 600;
const MAX_TIMEOUT_SECONDS: u64 = 7 * 24 * 60 * 60;

/// A provider's own address and variables.
pub(super) struct Names {
    pub id: &'static str,
    pub home: &'static str,
    pub base_url: &'static str,
    pub model: &'static str,
    /// Each with whether it is a bearer token.
    pub keys: &'static [(&'static str, bool)],
}

impl Names {
    pub fn of(provider: Provider) -> Self {
        match provider {
            Provider::Anthropic => Self {
                id: "anthropic",
                home: "https://api.anthropic.com",
                base_url: "ANTHROPIC_BASE_URL",
                model: "ANTHROPIC_MODEL",
                keys: &[("ANTHROPIC_API_KEY", false), ("ANTHROPIC_AUTH_TOKEN", true)],
            },
            Provider::OpenAi => Self {
                id: "openai",
                home: "https://api.openai.com",
                base_url: "OPENAI_BASE_URL",
                model: "OPENAI_MODEL",
                keys: &[("OPENAI_API_KEY", true)],
            },
        }
    }
}

pub(super) fn provider_named(name: &str) -> Result<Provider, String> {
    let mut providers = [Provider::Anthropic, Provider::OpenAi].into_iter();
    let found = providers.find(|provider| Names::of(*provider).id.eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("{name:?} is no provider; use anthropic or openai"))
}

#[derive(Clone)]
pub(super) struct Address {
    pub url: String,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Default,
    File(PathBuf),
    Settings,
    Variable(&'static str),
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Default => write!(out, "the base URL"),
            Self::File(path) => write!(out, "{}: baseUrl", path.display()),
            Self::Settings => write!(out, "the base URL in Settings"),
            Self::Variable(name) => write!(out, "{name}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub provider: Provider,
    pub base_url: String,
    /// Scheme, host and port. A key belongs to one.
    pub origin: String,
    pub(super) source: Source,
    api_version: Option<String>,
    timeout: Duration,
}

impl Server {
    /// Needs no project and no model, as when a key is stored or models are listed.
    pub fn load(host: &Host, chosen: &Chosen) -> Result<Self, ConfigError> {
        Self::of(&outside_projects(host, chosen)?)
    }

    pub(super) fn of(all: &Layer) -> Result<Self, ConfigError> {
        let provider = all.provider.unwrap_or_default();
        let home = || Address { url: Names::of(provider).home.into(), source: Source::Default };
        let Address { url, source } = all.address.clone().unwrap_or_else(home);
        let seconds = all.timeout_seconds.filter(|seconds| *seconds > 0);
        Ok(Self {
            provider,
            origin: origin_of(&url).map_err(|cause| ConfigError::invalid(&source, cause))?,
            base_url: url.trim_end_matches('/').to_owned(),
            source,
            api_version: all.api_version.clone(),
            timeout: Duration::from_secs(
                seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS).min(MAX_TIMEOUT_SECONDS),
            ),
        })
    }

    /// Reads the keychain unless the environment has a key, so it may block.
    pub fn endpoint(&self, host: &Host) -> Result<Endpoint, ConfigError> {
        Ok(Endpoint {
            provider: self.provider,
            base_url: self.base_url.clone(),
            key: keys::find(self, host)?,
            api_version: self.api_version.clone(),
            timeout: self.timeout,
        })
    }

    /// Whether it is the provider's own service, which always needs a key.
    pub fn is_hosted(&self) -> bool {
        self.origin == Names::of(self.provider).home
    }

    /// The variables that are set and outrank Muster's own settings.
    pub fn overriding_variables(&self, host: &Host) -> Vec<String> {
        let theirs = Names::of(self.provider);
        let names = ["MUSTER_BASE_URL", theirs.base_url, "MUSTER_MODEL", theirs.model];
        let set = names.into_iter().filter(|name| host.variable(name).is_some());
        let provider = host.own_variable("PROVIDER").map(|(name, _)| name);
        provider.into_iter().chain(set.map(str::to_owned)).collect()
    }
}

/// The error never quotes the address, which may hold a password.
pub fn origin_of(address: &str) -> Result<String, String> {
    let url = Url::parse(address).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("expected an address that starts with http:// or https://")?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err("the address must not hold a name or password; supply a key instead".into());
    }
    if url.query().is_some() || url.fragment().is_some() {
        return Err("the address must not have a ? or # part".into());
    }
    Ok(url.origin().ascii_serialization())
}
