//! The user's MCP servers, whose tools join the agent's own.
//!
//! Nothing is started before the first prompt. A server that fails is a warning, never a failure.

mod connection;
mod definition;
mod names;
mod process;
mod schema;
mod server;
mod tool;

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::future::join_all;
use muster_files::lock;
use muster_process::escapes::plain;
use muster_secrets::Keys;
use serde::Serialize;

pub use definition::from_acp;
pub(crate) use names::{covers, is_mcp_tool};

use crate::Host;
use crate::config::Config;
use crate::permissions::Policy;
use crate::tools::Tool;
use definition::Definition;
use server::{Server, Warnings};
use tool::RemoteTool;

/// OpenAI's API takes 128 tools, the agent's own included.
const MAX_TOOLS: usize = 90;

pub struct Servers {
    servers: Vec<Arc<Server>>,
    /// Those whose settings cannot be used.
    unusable: Vec<ServerReport>,
    warnings: Warnings,
}

#[derive(Clone, Debug, Serialize)]
pub struct ServerReport {
    pub name: String,
    /// The file that defines it, or `editor`.
    pub source: String,
    /// The command or address, as written there.
    pub target: String,
    pub state: ServerState,
    /// Why it failed.
    pub problem: Option<String>,
    pub tools: Vec<ToolReport>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerState {
    Connected,
    Failed,
    /// The permission rules would refuse every call, so it was not started.
    Denied,
}

#[derive(Clone, Debug, Serialize)]
pub struct ToolReport {
    pub name: String,
    pub description: String,
}

pub(crate) struct Connected {
    pub tools: Vec<Arc<dyn Tool>>,
    pub reports: Vec<ServerReport>,
}

impl Servers {
    /// Starts nothing.
    pub fn new(host: &Host, config: &Config) -> Self {
        let mut all = Self { servers: Vec::new(), unusable: Vec::new(), warnings: Arc::default() };
        let mut prefixes = HashSet::new();
        for (name, (source, fields)) in &config.mcp_servers {
            let read = Definition::read(fields, source.is_some(), host, &config.env);
            let source = source.as_ref().map_or("editor".into(), |path| path.display().to_string());
            let problem = match read {
                Ok(None) => continue,
                Ok(Some(definition)) if prefixes.insert(names::prefix(name)) => {
                    let warnings = all.warnings.clone();
                    all.servers.push(Server::new(name, source, definition, warnings).into());
                    continue;
                }
                Ok(Some(_)) => "its name is too like another server's".into(),
                Err(problem) => problem,
            };
            all.unusable.push(ServerReport {
                name: name.clone(),
                target: String::new(),
                state: ServerState::Failed,
                problem: Some(format!("{source}: {problem}")),
                tools: Vec::new(),
                source,
            });
        }
        all
    }

    /// Adds the credentials that the servers are given.
    pub(crate) fn with_secrets(&self, keys: Keys) -> Keys {
        let secrets = self.servers.iter().flat_map(|server| &server.definition.secrets);
        secrets.fold(keys, |keys, secret| keys.and(Some(secret)))
    }

    /// Starts each server, asks for its tools and stops it again. Also gives the warnings.
    pub async fn survey(host: &Host, config: &Config) -> (Vec<ServerReport>, Vec<String>) {
        let servers = Self::new(host, config);
        let mut reports = servers.connect(&Policy::new(host, config)).await.reports;
        servers.close().await;
        let variables = host.variables.iter().chain(&config.env);
        let keys = Keys::among(variables.map(|(name, value)| (name.as_str(), value.as_str())));
        let keys = servers.with_secrets(keys);
        let clean = |text: &mut String| *text = keys.redact(&plain(text));
        for ServerReport { target, problem, tools, .. } in &mut reports {
            let descriptions = tools.iter_mut().map(|tool| &mut tool.description);
            descriptions.chain(problem).chain([target]).for_each(clean);
        }
        let mut warnings = servers.take_warnings();
        warnings.iter_mut().for_each(clean);
        (reports, warnings)
    }

    /// All at once, so that a slow server costs its own timeout and no more.
    pub(crate) async fn connect(&self, policy: &Policy) -> Connected {
        let listings = self.servers.iter().map(|server| async {
            match policy.may_call_server(&names::prefix(&server.name)) {
                true => Some(server.list_tools().await),
                false => None,
            }
        });
        let mut all = Connected { tools: Vec::new(), reports: self.unusable.clone() };
        let mut taken = HashSet::new();
        for (server, listing) in self.servers.iter().zip(join_all(listings).await) {
            let (state, problem, listed) = match listing {
                Some(Ok(listed)) => (ServerState::Connected, None, listed),
                Some(Err(problem)) => (ServerState::Failed, Some(problem), Vec::new()),
                None => (ServerState::Denied, None, Vec::new()),
            };
            let mut tools = server.offer(listed, policy, &mut taken);
            let room = MAX_TOOLS - all.tools.len();
            if tools.len() > room {
                server.warn(&format!(
                    "has {} tools that are left out, since a model is given {MAX_TOOLS} at most. deniedTools makes room",
                    tools.len() - room
                ));
                tools.truncate(room);
            }
            all.reports.push(ServerReport {
                name: server.name.clone(),
                source: server.source.clone(),
                target: server.definition.target.clone(),
                state,
                problem,
                tools: tools.iter().map(RemoteTool::report).collect(),
            });
            all.tools.extend(tools.into_iter().map(|tool| Arc::new(tool) as Arc<dyn Tool>));
        }
        all.reports.sort_by(|a, b| a.name.cmp(&b.name));
        all
    }

    pub(crate) fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.warnings))
    }

    /// Returns when every process that a server started is gone.
    pub(crate) async fn close(&self) {
        join_all(self.servers.iter().map(|server| server.close())).await;
    }
}

impl ServerReport {
    pub(crate) fn warning(&self) -> Option<String> {
        let problem = self.problem.as_ref()?;
        Some(format!("The MCP server {} is left out: {problem}", self.name))
    }
}
