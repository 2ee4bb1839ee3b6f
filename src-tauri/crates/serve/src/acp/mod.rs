//! The agent's side of the Agent Client Protocol, version 1. Editors and the window reach it so.

mod choices;
mod client;
mod display;
mod face;
mod history;
mod lanes;
mod prompt;
mod session;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use muster_files::lock;

use client::Client;
use muster_agent::config::Flags;
use muster_agent::{Agent, Beginning, Cancel, Failure};
use muster_app::App;
use serde_json::{Value, json};
use session::Session;

use crate::rpc::{self, Dialect, Fault, Framing, Peer, Reply, Request, Service, Work, text};

const DIALECT: Dialect = Dialect {
    framing: Framing::Lines,
    cancel_method: "$/cancel_request",
    cancel_field: "requestId",
};

pub struct Options {
    pub flags: Flags,
    /// Nothing is asked, so whatever needs permission is denied.
    pub is_unattended: bool,
}

/// Clones share their sessions.
#[derive(Clone)]
struct Server {
    app: App,
    options: Arc<Options>,
    peer: Arc<Peer>,
    client: Client,
    sessions: Arc<Mutex<HashMap<String, Arc<Session>>>>,
}

/// Serves stdin and stdout until stdin ends or `stop` is cancelled.
pub async fn serve(app: App, options: Options, stop: Cancel) {
    let peer = rpc::connect(&app, DIALECT, &stop);
    let (client, sessions) = Default::default();
    let mut server = Server { app, options: options.into(), peer: peer.clone(), client, sessions };
    rpc::serve(&peer, &mut server).await;
    let sessions = std::mem::take(&mut *server.sessions());
    futures_util::future::join_all(sessions.values().map(|session| session.close())).await;
}

impl Service for Server {
    fn request(&mut self, Request { method, params, cancel, .. }: Request) -> Result<Work, Fault> {
        match method.as_str() {
            "initialize" => {
                self.client = Client::of(&params);
                rpc::ready(self.client.greeting())
            }
            "authenticate" => {
                client::check_sign_in(text(&params, "methodId")?)?;
                Ok(Box::pin(self.clone().look_for_key()))
            }
            "session/new" => Ok(Box::pin(self.clone().open(params, Beginning::New, false))),
            "session/load" | "session/resume" => {
                let beginning = Beginning::Resume(text(&params, "sessionId")?.into());
                Ok(Box::pin(self.clone().open(params, beginning, method == "session/load")))
            }
            "session/list" => history::list(&self.app, &params),
            "session/prompt" => self.session(&params)?.prompt(&params["prompt"], cancel),
            "session/set_mode" => {
                self.session(&params)?.choose(choices::MODE, text(&params, "modeId")?)?;
                rpc::ready(json!({}))
            }
            "session/set_config_option" => {
                let (choice, value) = (text(&params, "configId")?, text(&params, "value")?);
                rpc::ready(self.session(&params)?.choose(choice, value)?)
            }
            "session/close" => {
                let session = self.session(&params)?;
                self.sessions().remove(&session.id);
                Ok(Box::pin(async move {
                    session.close().await;
                    Ok(json!({}).into())
                }))
            }
            _ => Err(Fault::no_method(&method)),
        }
    }

    fn notification(&mut self, method: &str, params: &Value) {
        if let ("session/cancel", Ok(session)) = (method, self.session(params)) {
            session.cancel();
        }
    }
}

impl Server {
    async fn open(
        self,
        params: Value,
        beginning: Beginning,
        replays: bool,
    ) -> Result<Reply, Fault> {
        let root = folder(&params)?;
        let host =
            self.app.agent_host(&root).map_err(|failure| Fault::bad_params(failure.message))?;
        // An editor loads a thread again when it is reopened, and its file is still locked by us.
        let open = self.session(&params).ok().filter(|session| {
            matches!(beginning, Beginning::Resume(_)) && session.root == host.root
        });
        let session = match open {
            Some(session) => session,
            None => {
                let mcp_servers = muster_agent::mcp::from_acp(&params["mcpServers"]);
                let flags = Flags { mcp_servers, ..self.options.flags.clone() };
                let app = self.app.clone();
                let agent = rpc::blocking(move || -> Result<Agent, Failure> {
                    app.open_agent(host, &flags, beginning)
                });
                let agent = agent.await.map_err(|failure| self.client.fault(failure))?;
                agent.log_to_stderr_if_verbose();
                Arc::new(Session::new(agent, self.peer.clone(), self.client, &self.options).await)
            }
        };
        let reply = session.introduce(replays)?;
        self.sessions().insert(session.id.clone(), session);
        Ok(reply)
    }

    async fn look_for_key(self) -> Result<Reply, Fault> {
        let found = rpc::blocking(move || -> Result<(), Failure> {
            let host = self.app.agent_host(Path::new("."))?;
            self.app.agent_config(&host, &self.options.flags)?.endpoint(&host)?;
            Ok(())
        });
        found.await?;
        Ok(json!({}).into())
    }

    fn session(&self, params: &Value) -> Result<Arc<Session>, Fault> {
        let id = text(params, "sessionId")?;
        let session = self.sessions().get(id).cloned();
        session
            .ok_or_else(|| Fault::bad_params(format!("No session with the id {id:.100} is open.")))
    }

    fn sessions(&self) -> MutexGuard<'_, HashMap<String, Arc<Session>>> {
        lock(&self.sessions)
    }
}

fn folder(params: &Value) -> Result<PathBuf, Fault> {
    let path = Some(PathBuf::from(text(params, "cwd")?)).filter(|path| path.is_absolute());
    path.ok_or_else(|| Fault::bad_params("cwd must be an absolute path."))
}
