//! The agent's side of the Agent Client Protocol, version 1. The window reaches the agent this way.

mod face;
mod lanes;

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use face::Editor;
use muster_agent::config::Flags;
use muster_agent::{Agent, Beginning, Cancel, Failure, FailureKind};
use muster_app::App;
use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio::task::JoinSet;

use crate::rpc::{self, Fault, Peer};

pub struct Options {
    pub flags: Flags,
    /// Nothing is asked, so whatever needs permission is denied.
    pub is_unattended: bool,
}

struct Server {
    app: App,
    options: Options,
    peer: Arc<Peer>,
    sessions: HashMap<String, Session>,
    turns: JoinSet<()>,
}

struct Session {
    /// Locked for the length of a turn.
    agent: Arc<Mutex<Agent>>,
    turn: Cancel,
}

/// Serves stdin and stdout until stdin ends or `stop` is cancelled.
pub async fn serve(app: App, options: Options, stop: Cancel) {
    let mut server = Server {
        app,
        options,
        peer: Arc::default(),
        sessions: HashMap::new(),
        turns: JoinSet::new(),
    };
    let mut incoming = rpc::incoming();
    while let Some(Some(message)) = stop.run_until_cancelled(incoming.recv()).await {
        match message {
            Ok(message) => server.receive(message),
            Err(fault) => server.peer.respond(&Value::Null, Err(fault)),
        }
    }
    server.sessions.values().for_each(|session| session.turn.cancel());
    while server.turns.join_next().await.is_some() {}
    for agent in server.sessions.into_values().filter_map(|session| Arc::into_inner(session.agent))
    {
        // The editor has left, or is about to.
        for warning in agent.into_inner().close().await {
            writeln!(std::io::stderr(), "warning: {warning}").ok();
        }
    }
}

impl Server {
    fn receive(&mut self, message: Value) {
        let params = &message["params"];
        let (method, id) = match (message["method"].as_str(), message.get("id")) {
            (Some(method), Some(id)) => (method, id),
            (Some("session/cancel"), None) => {
                return self.session(params).into_iter().for_each(|session| session.turn.cancel());
            }
            (Some(_), None) => return,
            (None, Some(_)) => return self.peer.take_answer(message),
            (None, None) => {
                return self.peer.respond(
                    &Value::Null,
                    Err(Fault::new(Fault::INVALID_REQUEST, "The message has no method.")),
                );
            }
        };
        let outcome = match method {
            "initialize" => Ok(json!({
                "protocolVersion": 1,
                "agentInfo": {"name": "muster", "title": "Muster", "version": env!("CARGO_PKG_VERSION")},
                "agentCapabilities": {"loadSession": true, "mcpCapabilities": {"http": true}, "sessionCapabilities": {"resume": {}}},
                "authMethods": [],
            })),
            "session/new" => self.open(params, Beginning::New, false),
            "session/load" | "session/resume" => text(params, "sessionId").and_then(|id| {
                self.open(params, Beginning::Resume(id.into()), method == "session/load")
            }),
            "session/prompt" => match self.prompt(id.clone(), params) {
                Ok(()) => return,
                Err(fault) => Err(fault),
            },
            _ => Err(Fault::new(Fault::NO_METHOD, format!("Method not found: {method}"))),
        };
        self.peer.respond(id, outcome);
    }

    fn open(
        &mut self,
        params: &Value,
        beginning: Beginning,
        replays: bool,
    ) -> Result<Value, Fault> {
        let host = self.app.agent_host(Path::new(text(params, "cwd")?)).map_err(failed)?;
        let mcp_servers = muster_agent::mcp::from_acp(&params["mcpServers"]);
        let flags = Flags { mcp_servers, ..self.options.flags.clone() };
        let agent = self.app.open_agent(host, &flags, beginning).map_err(failed)?;
        let (id, editor) = (agent.session_id().to_owned(), self.editor(&agent));
        agent.log_to_stderr_if_verbose();
        agent.warnings().iter().for_each(|warning| editor.notice("warning", warning));
        if replays {
            agent.replay(&editor);
        }
        self.sessions
            .insert(id.clone(), Session { agent: Arc::new(agent.into()), turn: Cancel::new() });
        Ok(json!({"sessionId": id}))
    }

    fn prompt(&mut self, id: Value, params: &Value) -> Result<(), Fault> {
        let parts = params["prompt"].as_array().into_iter().flatten();
        let parts: Vec<_> =
            parts.filter_map(|part| part["text"].as_str().or(part["uri"].as_str())).collect();
        let (prompt, cancel, session) = (parts.join("\n"), Cancel::new(), self.session(params)?);
        let agent = session.agent.clone().try_lock_owned();
        let mut agent = agent.map_err(|_| {
            Fault::new(Fault::INVALID_REQUEST, "This session is in the middle of a turn.")
        })?;
        session.turn = cancel.clone();
        let (editor, peer) = (self.editor(&agent), self.peer.clone());
        while self.turns.try_join_next().is_some() {}
        self.turns.spawn(async move {
            let outcome = agent.run(&prompt, &cancel, &editor).await;
            drop(agent);
            let ending = |reason: &str| Ok(json!({"stopReason": reason, "usage": editor.usage()}));
            peer.respond(
                &id,
                match outcome {
                    Ok(()) => ending("end_turn"),
                    Err(failure) if failure.kind == FailureKind::Cancelled => ending("cancelled"),
                    Err(failure) => Err(failed(failure)),
                },
            );
        });
        Ok(())
    }

    fn session(&mut self, params: &Value) -> Result<&mut Session, Fault> {
        let id = text(params, "sessionId")?;
        self.sessions.get_mut(id).ok_or_else(|| {
            Fault::new(Fault::BAD_PARAMS, format!("No session with the id {id} is open."))
        })
    }

    fn editor(&self, agent: &Agent) -> Editor {
        Editor::new(self.peer.clone(), agent.session_id().to_owned(), self.options.is_unattended)
    }
}

fn text<'a>(params: &'a Value, key: &str) -> Result<&'a str, Fault> {
    params[key]
        .as_str()
        .ok_or_else(|| Fault::new(Fault::BAD_PARAMS, format!("{key} must be a string.")))
}

fn failed(failure: Failure) -> Fault {
    Fault::new(Fault::FAILED, failure.message)
}
