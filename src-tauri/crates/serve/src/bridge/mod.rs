//! The IDE bridge: one conversation with the agent, over JSON-RPC with Content-Length headers.

mod face;

use std::path::Path;
use std::sync::Arc;

use face::Ide;
use muster_agent::config::Flags;
use muster_agent::{Agent, Beginning, Cancel, Failure};
use muster_app::App;
use serde_json::{Value, json};
use tokio::sync::Mutex;

use crate::rpc::{self, Dialect, Fault, Framing, Peer, Reply, Request, Service, Work, text};

const DIALECT: Dialect =
    Dialect { framing: Framing::Headers, cancel_method: "$/cancelRequest", cancel_field: "id" };

pub struct Options {
    pub flags: Flags,
    pub beginning: Beginning,
}

struct Server {
    conversation: Arc<Conversation>,
    /// By request id: the run in progress, and those that wait for it.
    runs: Vec<(Value, Cancel)>,
}

struct Conversation {
    app: App,
    options: Options,
    peer: Arc<Peer>,
    /// Opened by the first run that can, so that a missing key is an answer and not an exit.
    agent: Mutex<Option<Agent>>,
}

/// Serves stdin and stdout, in the current folder, until stdin ends or `stop` is cancelled.
pub async fn serve(app: App, options: Options, stop: Cancel) {
    let peer = rpc::connect(&app, DIALECT, &stop);
    let conversation = Conversation { app, options, peer: peer.clone(), agent: Mutex::default() };
    let mut server = Server { conversation: conversation.into(), runs: Vec::new() };
    rpc::serve(&peer, &mut server).await;
    let agent = server.conversation.agent.lock().await.take();
    if let Some(agent) = agent {
        rpc::close(agent).await;
    }
}

impl Service for Server {
    fn request(&mut self, Request { id, method, params, cancel }: Request) -> Result<Work, Fault> {
        match method.as_str() {
            "initialize" => rpc::ready(json!({
                "capabilities": {"execute": true, "streamTokens": true, "cancel": true, "permissions": true},
                "serverInfo": {"name": "muster", "version": env!("CARGO_PKG_VERSION")},
            })),
            "ping" => rpc::ready("pong".into()),
            "drover/execute" => {
                let input = text(&params, "input")?.to_owned();
                if input.trim().is_empty() {
                    return Err(Fault::bad_params("input is empty."));
                }
                self.runs.retain(|(_, run)| !run.is_cancelled());
                self.runs.push((id.clone(), cancel.clone()));
                Ok(Box::pin(self.conversation.clone().execute(id, input, cancel)))
            }
            "drover/cancel" => rpc::ready(json!({"cancelled": self.cancel(&params["id"])})),
            _ => Err(Fault::no_method(&method)),
        }
    }

    fn notification(&mut self, method: &str, params: &Value) {
        if method == "drover/cancel" {
            self.cancel(&params["id"]);
        }
    }
}

impl Server {
    /// With no id, every run. Gives whether there was one to cancel.
    fn cancel(&self, id: &Value) -> bool {
        let meant = self.runs.iter().filter(|(of_run, _)| id.is_null() || of_run == id);
        let live: Vec<_> = meant.filter(|(_, run)| !run.is_cancelled()).collect();
        live.iter().for_each(|(_, run)| run.cancel());
        !live.is_empty()
    }
}

impl Conversation {
    /// The lock is fair, so prompts run in the order in which they came.
    async fn execute(
        self: Arc<Self>,
        id: Value,
        input: String,
        cancel: Cancel,
    ) -> Result<Reply, Fault> {
        let place = cancel.run_until_cancelled(self.agent.lock()).await;
        let mut place = place.filter(|_| !cancel.is_cancelled()).ok_or_else(Fault::cancelled)?;
        let agent = match place.take() {
            Some(agent) => agent,
            None => {
                let this = self.clone();
                rpc::blocking(move || this.open()).await?
            }
        };
        let (agent, ide) = (place.insert(agent), Ide::new(self.peer.clone(), id));
        let outcome = agent.run(&input, &cancel, &ide).await;
        let session_id = agent.is_saved().then(|| agent.session_id());
        match outcome {
            Ok(()) => Ok(json!({"output": ide.output(), "session_id": session_id}).into()),
            Err(failure) => {
                let data = Some(json!({"session_id": session_id}).into());
                Err(Fault { data, ..failure.into() })
            }
        }
    }

    fn open(&self) -> Result<Agent, Failure> {
        let Options { flags, beginning } = &self.options;
        let host = self.app.agent_host(Path::new("."))?;
        let agent = self.app.open_agent(host, flags, beginning.clone())?;
        agent.log_to_stderr_if_verbose();
        for message in agent.warnings() {
            self.peer.notify("drover/warning", json!({"message": message}));
        }
        Ok(agent)
    }
}
