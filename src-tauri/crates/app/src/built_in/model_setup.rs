//! What Settings shows and does about the agent's model. A key goes in here, and never comes out.

use std::fmt::Display;
use std::time::Duration;

use muster_agent::config::{self, Chosen, Config, Server};
use muster_agent::model::{Client, Message, ModelInfo, Progress, Provider, Request};
use muster_agent::{Cancel, Host};
use muster_engines::table::BUILT_IN;
use serde::Serialize;
use serde_json::{Map, json};
use ts_rs::TS;

use crate::{ApiError, App, ErrorCode, Result, Settings};

/// A local server may have to load its model first.
const PATIENCE: Duration = Duration::from_secs(120);
const TEST_TOKENS: u32 = 16;

/// What is in force, once the user's file and the environment have had their say.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ModelSetup {
    pub provider: Provider,
    pub base_url: String,
    /// What a key is saved for.
    pub origin: String,
    pub model: Option<String>,
    /// Variables that outrank these settings.
    pub overriding: Vec<String>,
    pub needs_key: bool,
    /// The variable whose key is in use.
    pub key_variable: Option<String>,
    /// A variable whose key is for another server.
    pub withheld_variable: Option<String>,
    /// The variable in which to supply a key.
    pub wanted_variable: String,
    pub is_key_stored: bool,
    pub keychain_problem: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ModelAnswer {
    pub model: String,
    pub text: String,
}

impl App {
    pub fn model_setup(&self) -> Result<ModelSetup> {
        let (host, chosen, server) = self.model_server()?;
        let key = server.key_status(&host);
        Ok(ModelSetup {
            model: match Config::without_project(&host, &chosen) {
                Err(config::ConfigError::NoModel) => None,
                loaded => Some(loaded.map_err(ApiError::invalid_setting)?.model),
            },
            overriding: server.overriding_variables(&host),
            needs_key: server.is_hosted(),
            key_variable: key.variable,
            withheld_variable: key.withheld,
            wanted_variable: key.wanted.into(),
            is_key_stored: key.is_stored == Ok(true),
            keychain_problem: key.is_stored.err().map(|problem| problem.to_string()),
            provider: server.provider,
            base_url: server.base_url,
            origin: server.origin,
        })
    }

    /// It is checked here and not when the settings are read. There a bad value gives way to the
    /// default, which would send code meant for a local model to a hosted one.
    pub fn set_model_address(&self, base_url: Option<&str>) -> Result<Settings> {
        base_url.map(config::origin_of).transpose().map_err(ApiError::invalid_setting)?;
        self.change_settings(Map::from_iter([("agent_base_url".into(), json!(base_url))]))
    }

    /// The page names the server that it showed, so a key is never saved for one that it did not.
    pub fn save_model_key(&self, provider: Provider, origin: &str, key: &str) -> Result<()> {
        config::store_key(provider, Some(origin), key).map_err(ApiError::invalid_setting)
    }

    pub fn forget_model_key(&self, provider: Provider, origin: &str) -> Result<()> {
        config::forget_key(provider, Some(origin)).map(drop).map_err(ApiError::invalid_setting)
    }

    pub fn list_models(&self) -> Result<Vec<ModelInfo>> {
        let (host, _, server) = self.model_server()?;
        let client = Client::new(server.endpoint(&host).map_err(ApiError::invalid_setting)?)
            .map_err(failed)?;
        wait_for(client.models())?.map_err(failed)
    }

    /// One small streamed request. A failure is reported at once, where a run would try again.
    pub fn test_model(&self) -> Result<ModelAnswer> {
        let (host, chosen, _) = self.model_server()?;
        let config = Config::without_project(&host, &chosen).map_err(ApiError::invalid_setting)?;
        let client = Client::new(config.endpoint(&host).map_err(ApiError::invalid_setting)?)
            .map_err(failed)?;
        let request = Request {
            model: &config.model,
            system: "This is a test of the connection.",
            tools: &[],
            messages: &[Message::user("Reply with the word OK.")],
            max_tokens: TEST_TOKENS,
            extra: &Map::new(),
        };
        let (cancel, mut first_failure) = (Cancel::new(), None);
        let reply = wait_for(client.reply(&request, &cancel, &mut |progress| {
            if let Progress::Retry { cause, .. } = progress {
                first_failure = Some(cause.to_owned());
                cancel.cancel();
            }
        }))?;
        let reply = reply.map_err(|error| failed(first_failure.unwrap_or(error.message)))?;
        let keys: Vec<_> = client.endpoint().key.iter().map(|key| key.value.as_str()).collect();
        let shown = |text: &str| {
            muster_secrets::redact_with_keys(text.trim(), &keys).chars().take(200).collect()
        };
        let text = shown(&Message::assistant(reply.content).text());
        Ok(ModelAnswer { model: shown(&reply.model), text })
    }

    /// As a launch would find it: a window started from a menu lacks the shell's variables.
    pub(crate) fn model_server(&self) -> Result<(Host, Chosen, Server)> {
        let overrides = self.settings().engine_overrides.remove(BUILT_IN).unwrap_or_default();
        let environment = self.environment_of(&overrides);
        // No project is read, so any folder will do.
        let mut host = self.agent_host(&std::env::temp_dir()).map_err(ApiError::invalid_setting)?;
        host.variables =
            environment.iter().map(|(name, value)| (name.into(), value.into())).collect();
        let chosen = self.agent_choices(&host.root);
        let server = Server::load(&host, &chosen).map_err(ApiError::invalid_setting)?;
        Ok((host, chosen, server))
    }
}

fn wait_for<T>(work: impl Future<Output = T>) -> Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(failed)?;
    let outcome = runtime.block_on(async { tokio::time::timeout(PATIENCE, work).await });
    // Dropping it would wait for a name lookup that hangs.
    runtime.shutdown_background();
    outcome.map_err(|_| failed(format!("The server did not answer in {} s.", PATIENCE.as_secs())))
}

fn failed(cause: impl Display) -> ApiError {
    ApiError::new(ErrorCode::ModelFailed, cause.to_string())
}
