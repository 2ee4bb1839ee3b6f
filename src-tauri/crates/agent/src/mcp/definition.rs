//! One entry of `mcpServers`, in the form that Claude Code and most other clients use.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use muster_process::Environment;
use muster_secrets::is_secret;
use reqwest::Url;
use reqwest::header::{HeaderName, HeaderValue};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::Host;
use crate::config::{is_key_variable, variables_of};
use crate::tools::{filled, without_keys};

const STARTUP_SECONDS: u32 = 30;
const CALL_SECONDS: u32 = 120;

/// There is no `Debug`, since it holds credentials.
pub(super) struct Definition {
    pub reach: Reach,
    /// The command line or address, with no variable filled in.
    pub target: String,
    pub secrets: Vec<String>,
    pub startup_timeout: Duration,
    /// For a call that reports no progress.
    pub call_timeout: Duration,
}

pub(super) enum Reach {
    Process(Launch),
    Http { url: String, headers: Vec<(HeaderName, HeaderValue)> },
}

pub(super) struct Launch {
    pub command: String,
    pub arguments: Vec<String>,
    pub folder: PathBuf,
    pub environment: Environment,
}

/// ACP's `mcpServers`, a list whose variables and headers are lists too, as the settings' map.
pub fn from_acp(servers: &Value) -> Map<String, Value> {
    let by_name = |list: &Value, value: &dyn Fn(&Value) -> Value| {
        let items = list.as_array().into_iter().flatten();
        let named = |item: &Value| (item["name"].as_str().unwrap_or_default().into(), value(item));
        items.map(named).collect::<Map<_, _>>()
    };
    by_name(servers, &|server| {
        let pairs = |key: &str| by_name(&server[key], &|pair| pair["value"].clone());
        json!({
            "type": server["type"], "command": server["command"], "args": server["args"],
            "url": server["url"], "env": pairs("env"), "headers": pairs("headers"),
        })
    })
}

struct Entry<'a> {
    fields: &'a Value,
    /// An editor has filled in its variables already.
    expands: bool,
    host: &'a Host,
    added: &'a BTreeMap<String, String>,
}

impl Definition {
    /// `None` if it is switched off. `added` is the `env` setting.
    pub fn read(
        fields: &Value,
        expands: bool,
        host: &Host,
        added: &BTreeMap<String, String>,
    ) -> Result<Option<Self>, String> {
        if !fields.is_object() {
            return Err("expected an object with a `command` or a `url`".into());
        }
        let entry = Entry { fields, expands, host, added };
        if entry.field("disabled")? == Some(true) || entry.field("enabled")? == Some(false) {
            return Ok(None);
        }
        let (kind, command, url): (Option<String>, Option<String>, Option<String>) =
            (entry.field("type")?, entry.field("command")?, entry.field("url")?);
        let mut secrets = Vec::new();
        let (reach, target) = match (kind.as_deref(), filled(command), filled(url)) {
            (None | Some("stdio"), Some(command), _) => entry.process(command, &mut secrets)?,
            (None | Some("http" | "streamable-http" | "streamableHttp"), _, Some(url)) => {
                (entry.http(&url, &mut secrets)?, url)
            }
            (None | Some("stdio" | "http" | "streamable-http" | "streamableHttp"), ..) => {
                return Err("it needs a `command`, or a `url` for the type http".into());
            }
            (Some(other), ..) => {
                return Err(format!("the type {other:?} is not supported; use stdio or http"));
            }
        };
        Ok(Some(Self {
            reach,
            target,
            secrets,
            startup_timeout: entry.seconds("startupTimeoutSeconds", STARTUP_SECONDS)?,
            call_timeout: entry.seconds("timeoutSeconds", CALL_SECONDS)?,
        }))
    }
}

impl Entry<'_> {
    fn process(
        &self,
        command: String,
        secrets: &mut Vec<String>,
    ) -> Result<(Reach, String), String> {
        let arguments: Vec<String> = self.field("args")?.unwrap_or_default();
        let mut environment = without_keys(self.host, self.added);
        for (name, value) in self.pairs("env")? {
            environment.set(&name, &value);
            secrets.extend(is_secret(&name, &value).then_some(value));
        }
        let folder: String = self.field("cwd")?.unwrap_or_default();
        let launch = Launch {
            command: self.expand(&command)?,
            arguments: arguments.iter().map(|text| self.expand(text)).collect::<Result<_, _>>()?,
            folder: self.host.root.join(self.expand(&folder)?).components().collect(),
            environment,
        };
        Ok((Reach::Process(launch), [vec![command], arguments].concat().join(" ")))
    }

    fn http(&self, url: &str, secrets: &mut Vec<String>) -> Result<Reach, String> {
        let url = Url::parse(&self.expand(url)?).map_err(|error| format!("url: {error}"))?;
        if !["http", "https"].contains(&url.scheme()) {
            return Err("url: it must start with http:// or https://".into());
        }
        let in_query = url.query_pairs().filter(|(name, value)| is_secret(name, value));
        secrets.extend(in_query.map(|(_, value)| value.into_owned()));
        let mut headers = Vec::new();
        for (name, text) in self.pairs("headers")? {
            let invalid = || format!("headers: {name:?} cannot be sent with that name or value");
            let header = HeaderName::try_from(&name).map_err(|_| invalid())?;
            let mut value = HeaderValue::try_from(&text).map_err(|_| invalid())?;
            if header.as_str().ends_with("authorization") || is_secret(&name, &text) {
                value.set_sensitive(true);
                secrets.extend(text.split_whitespace().last().map(str::to_owned));
            }
            headers.push((header, value));
        }
        Ok(Reach::Http { url: url.into(), headers })
    }

    fn field<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, String> {
        Option::<T>::deserialize(&self.fields[key]).map_err(|error| format!("{key}: {error}"))
    }

    fn seconds(&self, key: &str, default: u32) -> Result<Duration, String> {
        let seconds = self.field::<u32>(key)?.filter(|seconds| *seconds > 0).unwrap_or(default);
        Ok(Duration::from_secs(seconds.into()))
    }

    fn pairs(&self, key: &str) -> Result<Vec<(String, String)>, String> {
        let pairs = variables_of(self.field(key)?.unwrap_or_default());
        let pairs = pairs.map_err(|cause| format!("{key}: {cause}"))?;
        pairs.into_iter().map(|(name, value)| Ok((name, self.expand(&value)?))).collect()
    }

    /// Fills in `${NAME}` and `${NAME:-default}`, once.
    fn expand(&self, text: &str) -> Result<String, String> {
        let (mut filled, mut rest) = (String::new(), text);
        while let Some((before, after)) = rest.split_once("${").filter(|_| self.expands)
            && let Some((inner, after)) = after.split_once('}')
        {
            let (name, default) =
                inner.split_once(":-").map_or((inner, None), |(name, text)| (name, Some(text)));
            if is_key_variable(name) {
                return Err(format!("{name} is the agent's own key, which no server is given"));
            }
            let value = self.added.get(name).map(String::as_str).or(self.host.variable(name));
            filled += before;
            filled += value.or(default).ok_or_else(|| format!("the variable {name} is not set"))?;
            rest = after;
        }
        Ok(filled + rest)
    }
}
