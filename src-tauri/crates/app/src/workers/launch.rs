//! Turning a job for this machine into one for a worker.

use std::collections::BTreeMap;
use std::path::PathBuf;

use muster_agent::config::Config;
use muster_agent::model::Provider;
use muster_engines::table::Engine;
use muster_engines::{Job, Mode};
use muster_remote::wire::Exec;
use muster_remote::{address_of, is_in_clear};
use serde::Deserialize;
use ts_rs::TS;

use super::driver::Relayed;
use super::relay::Order;
use super::{TOKEN_VARIABLE, greet};
use crate::agents::Launch;
use crate::{ApiError, App, ErrorCode, Result};

/// Blanked when a key is sent, so that none of the worker's own is used, or goes to another server.
const MODEL_VARIABLES: [&str; 6] = [
    "MUSTER_API_KEY",
    "ANTHROPIC_API_KEY",
    "ANTHROPIC_AUTH_TOKEN",
    "ANTHROPIC_BASE_URL",
    "OPENAI_API_KEY",
    "OPENAI_BASE_URL",
];

#[derive(Clone, Debug, Deserialize, TS)]
pub struct Destination {
    pub url: String,
    pub key: KeyChoice,
}

/// Whether the built-in agent takes this machine's model and its key along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum KeyChoice {
    Keep,
    Send,
    /// Even as plain HTTP over a network. The user has been warned.
    SendInClear,
}

/// What only a launch finds out. A preview reads no secret and makes no request.
#[derive(Default)]
pub(crate) struct Reached {
    pub workspace: Option<PathBuf>,
    token: String,
    model: BTreeMap<String, String>,
}

impl Destination {
    pub(crate) fn check(&self, engine: &Engine, launch: &Launch) -> Result<()> {
        let url = address_of(&self.url).map_err(ApiError::invalid_launch)?;
        Err(ApiError::invalid_launch(if launch.mode == Mode::Terminal {
            "a worker has no terminal; choose another mode".into()
        } else if launch.resume.is_some() {
            "a run cannot be resumed on a worker".into()
        } else if launch.coordinator == Some(true) {
            "a coordinator needs the repository, which is not sent to a worker".into()
        } else if self.key != KeyChoice::Keep && !engine.is_built_in() {
            format!(
                "only the built-in agent can take a key along; give {} its own on the worker",
                engine.name
            )
        } else if self.key == KeyChoice::Send && is_in_clear(&url) {
            format!(
                "{url} is plain HTTP, so anyone on the way could read the key; use https, or insist with --in-clear"
            )
        } else {
            return Ok(());
        }))
    }

    /// `job` starts Muster's own program, which stands in for the engine's.
    pub(crate) fn relay(&self, mut job: Job, Reached { token, model, .. }: Reached) -> Result<Job> {
        let (url, invocation) = (address_of(&self.url)?, &mut job.invocation);
        let program = invocation.adapter.unwrap_or(job.engine.program).to_owned();
        let words = match job.engine.is_shell() {
            true => vec![job.instruction.clone()],
            false => [vec![program], std::mem::take(&mut invocation.arguments)].concat(),
        };
        // A run masks the secrets of its environment.
        job.environment.set(TOKEN_VARIABLE, &token);
        model.iter().for_each(|(name, value)| job.environment.set(name, value));
        let exec = Exec {
            env: Some(model.into_iter().chain(invocation.variables.drain(..)).collect()),
            files: invocation
                .rules
                .take()
                .map(|it| (it.name.into(), it.text.into()))
                .into_iter()
                .collect(),
            input: invocation.has_input,
            ..Exec::default()
        };
        let order = Order { exec, is_shell: job.engine.is_shell() };
        invocation.driver =
            invocation.driver.take().map(|inner| Box::new(Relayed::new(order, inner)) as _);
        invocation.arguments = [vec!["relay".into(), url.clone(), "--".into()], words].concat();
        invocation.has_input = true;
        Ok(Job { worker: Some(url), ..job })
    }
}

impl App {
    /// So that a wrong token or a busy worker is a refusal, and not a failed run.
    pub(crate) fn reach(&self, destination: &Destination) -> Result<Reached> {
        let (worker, token) = self.worker_at(&destination.url)?;
        let status = greet(&worker)?;
        if let Some(why) = status.busy {
            let message = format!("The worker at {} is busy. {why}", worker.url());
            return Err(ApiError::new(ErrorCode::WorkerFailed, message));
        }
        let model = match destination.key {
            KeyChoice::Keep => BTreeMap::new(),
            KeyChoice::Send | KeyChoice::SendInClear => self.model_variables()?,
        };
        Ok(Reached { workspace: Some(status.workspace.into()), token, model })
    }

    fn model_variables(&self) -> Result<BTreeMap<String, String>> {
        let (host, chosen, _) = self.model_server()?;
        let config = Config::without_project(&host, &chosen).map_err(ApiError::invalid_setting)?;
        let endpoint = config.endpoint(&host).map_err(ApiError::invalid_setting)?;
        let is_bearer = endpoint.key.as_ref().is_some_and(|key| key.is_bearer);
        let (provider, key_variable) = match endpoint.provider {
            Provider::Anthropic if is_bearer => ("anthropic", "ANTHROPIC_AUTH_TOKEN"),
            Provider::Anthropic => ("anthropic", "ANTHROPIC_API_KEY"),
            Provider::OpenAi => ("openai", "OPENAI_API_KEY"),
        };
        let chosen = [
            ("MUSTER_PROVIDER", provider.to_owned()),
            ("MUSTER_BASE_URL", endpoint.base_url),
            ("MUSTER_MODEL", config.model),
            (key_variable, endpoint.key.map(|key| key.value).unwrap_or_default()),
        ];
        let blanks = MODEL_VARIABLES.into_iter().map(|name| (name, String::new()));
        Ok(blanks.chain(chosen).map(|(name, value)| (name.to_owned(), value)).collect())
    }
}
