//! An agent in one folder: its settings, its tools, and the conversation that it is having.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use muster_secrets::Keys;

use crate::commands::{Command, Commands};
use crate::config::Config;
use crate::conversation::estimate::{Estimate, Estimator};
use crate::conversation::{Conversation, Header, Session};
use crate::mcp::Servers;
use crate::memory::Memory;
use crate::model::{Client, Message, ModelInfo, Request, Role};
use crate::permissions::{AccessSwitch, Policy};
use crate::prompt::system_prompt;
use crate::telemetry::Telemetry;
use crate::tools::{Lease, ProjectWriter, Registry};
use crate::{Failure, FailureKind, Host};

const SOFT_LIMIT: u64 = 180_000;

pub struct Agent {
    pub(crate) kit: Arc<Kit>,
    pub(crate) model: String,
    pub(crate) nudging: Option<crate::run::nudges::Nudging>,
    /// What the server says of the model. The outer `None` until it has been asked.
    pub(crate) model_info: Option<Option<ModelInfo>>,
    pub(crate) session: Session,
    pub(crate) conversation: Conversation,
    /// In a subtask, whose messages are not kept.
    pub(crate) is_aside: bool,
    /// The model has answered since the session was opened.
    pub(crate) has_news: bool,
    pub(crate) estimator: Estimator,
    pub(crate) totals: Totals,
    pub(crate) part: crate::coordinator::Part,
}

/// What does not change while the agent lives.
pub(crate) struct Kit {
    pub host: Host,
    pub config: Config,
    pub client: Client,
    pub tools: Registry,
    pub policy: Arc<Policy>,
    pub mcp: Arc<Servers>,
    pub lease: Lease,
    pub commands: Commands,
    pub keys: Keys,
    pub memory: Memory,
    pub telemetry: Arc<Telemetry>,
    pub last_seq: AtomicU64,
}

/// Since this process opened the agent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub turns: u32,
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub denied_calls: u32,
}

impl std::ops::AddAssign for Totals {
    fn add_assign(&mut self, more: Self) {
        self.turns += more.turns;
        self.input_tokens += more.input_tokens;
        self.output_tokens += more.output_tokens;
        self.denied_calls += more.denied_calls;
    }
}

#[derive(Clone, Debug, Default)]
pub enum Beginning {
    #[default]
    New,
    /// A new session with this id.
    Named(String),
    /// An id, or `latest`.
    Resume(String),
}

impl Agent {
    /// Sends nothing, and writes nothing for a new session.
    pub fn open(
        host: Host,
        config: Config,
        writer: Arc<dyn ProjectWriter>,
        beginning: Beginning,
    ) -> Result<Self, Failure> {
        let usage = |message: String| FailureKind::Usage.because(message);
        let endpoint = config.endpoint(&host)?;
        let key = endpoint.key.as_ref().map(|key| key.value.as_str());
        let variables = host
            .variables
            .iter()
            .chain(&config.env)
            .map(|(name, value)| (name.as_str(), value.as_str()));
        let mut tools = Registry::built_in(&host, &config.env, writer);
        let lease = tools.as_mut().map(|tools| Lease::open(&host, tools)).unwrap_or_default();
        let mcp = Servers::new(&host, &config);
        let keys = mcp.with_secrets(lease.with_tokens(Keys::among(variables).and(key)));
        let mut kit = Kit {
            client: Client::new(endpoint.clone()).map_err(|error| usage(error.message))?,
            tools: tools.map_err(|error| {
                usage(format!("{} cannot be opened: {error}", host.root.display()))
            })?,
            policy: Policy::new(&host, &config).into(),
            mcp: mcp.into(),
            lease,
            commands: Commands::load(&host, &config),
            memory: Memory::open(&host, &config, &endpoint, &keys),
            telemetry: Telemetry::new(&host, &keys, config.verbose).into(),
            last_seq: AtomicU64::default(),
            keys,
            host,
            config,
        };
        let offered: Vec<_> = kit.tools.definitions().into_iter().map(|tool| tool.name).collect();
        let mut warnings = kit.config.rules.mistyped_denials(&offered);
        let mut fresh = |id| kit.new_session(id, &mut warnings).map_err(usage);
        let (session, conversation) = match beginning {
            Beginning::New => (fresh(None)?, Conversation::default()),
            Beginning::Named(id) => (fresh(Some(id))?, Conversation::default()),
            Beginning::Resume(id) => {
                Session::open(&kit.host.data_dir, &kit.host.root, &id, kit.keys.clone())
                    .map_err(usage)?
            }
        };
        kit.config.warnings.extend(warnings);
        Ok(Self {
            model: kit.config.model.clone(),
            nudging: None,
            model_info: None,
            session,
            conversation,
            is_aside: false,
            has_news: false,
            estimator: Estimator::load(&kit.host.data_dir, kit.config.chars_per_token),
            totals: Totals::default(),
            part: Default::default(),
            kit: kit.into(),
        })
    }

    /// Starts a new session. The old one can still be resumed.
    pub fn clear(&mut self) {
        self.offer_to_memory();
        // A fresh id is never refused.
        if let Ok(session) = self.kit.new_session(None, &mut Vec::new()) {
            (self.session, self.conversation) = (session, Conversation::default());
            self.estimator.forget_count();
            self.nudge_anew();
        }
    }

    /// Call this before the process exits. Gives the last warnings.
    pub async fn close(mut self) -> Vec<String> {
        self.estimator.save(&self.kit.host.data_dir);
        self.offer_to_memory();
        let undeleted = self.kit.lease.close().await;
        let Kit { memory, telemetry, mcp, keys, .. } = &*self.kit;
        let ((), lost_traces, ()) = tokio::join!(memory.drain(), telemetry.close(), mcp.close());
        memory
            .take_problems()
            .into_iter()
            .chain(lost_traces)
            .chain(undeleted)
            .map(|warning| keys.redact(&muster_process::escapes::plain(&warning)))
            .collect()
    }

    /// Whether closing will wait for a summary.
    pub fn has_memory_to_save(&self) -> bool {
        self.has_news && self.kit.memory.is_on()
    }

    /// For a front end that leaves stderr free.
    pub fn log_to_stderr_if_verbose(&self) {
        if self.kit.config.verbose {
            self.kit.telemetry.echo_to_stderr();
        }
    }

    /// For a front end to redact what the user typed.
    pub fn keys(&self) -> Keys {
        self.kit.keys.clone()
    }

    pub fn tokens(&self) -> Estimate {
        let Header { system, tools, .. } = &self.session.header;
        let estimate =
            self.estimator.estimate(&self.model, system, tools, self.conversation.messages());
        Estimate { limit: self.limit(), ..estimate }
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    pub fn model(&self) -> &str {
        &self.model
    }

    pub fn set_model(&mut self, model: &str) {
        let model = self.kit.config.model_named(model);
        if model != self.model {
            (self.model, self.model_info) = (model, None);
            self.estimator.forget_count();
        }
    }

    pub async fn models(&self) -> Result<Vec<ModelInfo>, Failure> {
        Ok(self.kit.client.models().await?)
    }

    /// The preset or access level in force.
    pub fn mode(&self) -> &str {
        self.kit.policy.name()
    }

    pub fn access(&self) -> AccessSwitch {
        self.kit.config.rules.access.clone()
    }

    pub fn commands(&self) -> &[Command] {
        self.kit.commands.list()
    }

    pub fn session_id(&self) -> &str {
        &self.session.id
    }

    /// Whether there is anything to resume.
    pub fn is_saved(&self) -> bool {
        self.session.is_saved()
    }

    pub fn root(&self) -> &Path {
        &self.kit.host.root
    }

    /// What in the settings, instructions and commands was passed over, and why.
    pub fn warnings(&self) -> Vec<String> {
        let all = self.kit.config.warnings.iter().chain(self.kit.commands.problems());
        all.map(|warning| self.kit.keys.redact(&muster_process::escapes::plain(warning))).collect()
    }

    pub(crate) fn limit(&self) -> u64 {
        let window = self.model_info.iter().flatten().find_map(|info| info.max_input_tokens);
        let of_model = window.map_or(SOFT_LIMIT, |window| SOFT_LIMIT.min(window / 10 * 9));
        self.kit.config.context_limit.unwrap_or(of_model)
    }

    pub(crate) fn request<'a>(&'a self, messages: &'a [Message]) -> Request<'a> {
        let (config, Header { system, tools, .. }) = (&self.kit.config, &self.session.header);
        let most = self.model_info.iter().flatten().find_map(|info| info.max_tokens);
        // A thinking budget must stay below `max_tokens`, so with one the run's cap is checked only after.
        let cap = config.max_output_tokens.filter(|_| !config.extra.contains_key("thinking"));
        let cap = cap.and_then(|cap| u32::try_from(cap).ok());
        let max_tokens = most.into_iter().chain(cap).fold(config.max_tokens, u32::min);
        Request { model: &self.model, system, tools, messages, max_tokens, extra: &config.extra }
    }

    fn offer_to_memory(&mut self) {
        if std::mem::take(&mut self.has_news) {
            self.kit.memory.offer(&self.session.id, &self.model, self.conversation.messages());
        }
    }

    /// Puts another history in the place of this one, in the session's file too.
    pub(crate) fn replace(&mut self, conversation: Conversation) -> Result<(), Failure> {
        if !self.is_aside {
            self.session.replace(conversation.messages()).map_err(unsaved)?;
            self.nudge_again();
        }
        self.conversation = conversation;
        self.estimator.forget_count();
        Ok(())
    }

    /// Adds a message to the history and to the session's file.
    pub(crate) fn keep(&mut self, message: Message) -> Result<(), Failure> {
        self.has_news |= message.role == Role::Assistant;
        let appended = self.conversation.append(message.clone());
        appended.map_err(|fault| {
            FailureKind::Task.because(format!("The model's reply cannot be used: {fault}."))
        })?;
        if self.is_aside { Ok(()) } else { self.session.add(&message).map_err(unsaved) }
    }
}

pub(crate) fn unsaved(error: std::io::Error) -> Failure {
    FailureKind::Task
        .because(format!("The session cannot be saved in Muster's data folder: {error}"))
}

impl Kit {
    fn new_session(
        &self,
        id: Option<String>,
        warnings: &mut Vec<String>,
    ) -> Result<Session, String> {
        let parts = [
            self.tools.protocol_prompt().unwrap_or_default(),
            self.config.instructions(&self.host, warnings),
            self.memory.recall(),
        ];
        let mut tools = self.tools.definitions();
        tools.retain(|tool| self.policy.is_allowed(&tool.name));
        let system = self.keys.redact_own(&system_prompt(&self.host, &parts));
        let header = Header { root: self.host.root.clone(), system, tools };
        let id = id.unwrap_or_else(|| uuid::Uuid::new_v4().to_string());
        Session::new(&self.host.data_dir, id, header, self.keys.clone())
    }
}
