//! JSON-RPC 2.0 on stdin and stdout, for the bridge and for ACP. Both sides may send requests.

mod framing;
mod message;
mod peer;

use std::io::{self, Write};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use muster_agent::{Agent, BoxFuture, Cancel};
use muster_app::App;
use serde_json::Value;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

pub use framing::{Framing, Reader};
use message::Message;
pub use message::{Fault, text};
pub use peer::Peer;

const QUEUED_MESSAGES: usize = 4;

/// What differs between the protocols below the level of their methods.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub framing: Framing,
    /// The notification that withdraws a request.
    pub cancel_method: &'static str,
    /// Its field that holds the request's id.
    pub cancel_field: &'static str,
}

pub struct Request {
    pub id: Value,
    pub method: String,
    pub params: Value,
    /// Cancelled when the request is withdrawn, the client leaves, or the request has been answered.
    pub cancel: Cancel,
}

pub struct Reply {
    pub result: Value,
    /// Runs once the result has been sent.
    pub afterwards: Option<Box<dyn FnOnce() + Send>>,
}

/// The part of a request's handling that runs beside all others.
pub type Work = BoxFuture<'static, Result<Reply, Fault>>;

/// Its methods are called in the order of the messages, so a cancel never overtakes its request.
pub trait Service {
    fn request(&mut self, request: Request) -> Result<Work, Fault>;

    fn notification(&mut self, method: &str, params: &Value);
}

impl From<Value> for Reply {
    fn from(result: Value) -> Self {
        Self { result, afterwards: None }
    }
}

pub fn ready(result: Value) -> Result<Work, Fault> {
    Ok(Box::pin(async { Ok(result.into()) }))
}

/// For what may wait on the disk or the keychain, while other requests are served.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}

pub fn connect(app: &App, dialect: Dialect, stop: &Cancel) -> Arc<Peer> {
    let keys = app.surroundings().keys();
    Arc::new(Peer::new(dialect, keys, stop.child_token()))
}

/// Returns when the client has left or the server is stopped, and every request has wound up.
pub async fn serve(peer: &Arc<Peer>, service: &mut impl Service) {
    let Dialect { framing, cancel_method, cancel_field } = peer.dialect;
    let (mut incoming, mut tasks) = (incoming(framing), JoinSet::new());
    let mut open: Vec<(Value, Cancel)> = Vec::new();
    while let Some(Some(message)) = peer.ended.run_until_cancelled(incoming.recv()).await {
        while tasks.try_join_next().is_some() {}
        open.retain(|(_, cancel)| !cancel.is_cancelled());
        match message.map_or_else(|fault| Message::Invalid(Value::Null, fault), Message::from) {
            Message::Invalid(id, fault) => peer.respond(&id, Err(fault)),
            Message::Answer { id, result } => peer.take_answer(&id, result),
            Message::Notification { method, params } if method == cancel_method => {
                let meant = open.iter().filter(|(id, _)| *id == params[cancel_field]);
                meant.for_each(|(_, cancel)| cancel.cancel());
            }
            Message::Notification { method, params } => service.notification(&method, &params),
            Message::Request { id, method, params } => {
                let cancel = peer.ended.child_token();
                open.push((id.clone(), cancel.clone()));
                let request = Request { id: id.clone(), method, params, cancel: cancel.clone() };
                tasks.spawn(answer(peer.clone(), id, cancel, service.request(request)));
            }
        }
    }
    peer.ended.cancel();
    while tasks.join_next().await.is_some() {}
}

/// The client has left, or has no more use for the agent, so its last warnings go to stderr.
pub async fn close(agent: Agent) {
    for warning in agent.close().await {
        writeln!(io::stderr(), "warning: {warning}").ok();
    }
}

async fn answer(peer: Arc<Peer>, id: Value, cancel: Cancel, work: Result<Work, Fault>) {
    let outcome = AssertUnwindSafe(async { work?.await }).catch_unwind().await;
    cancel.cancel();
    let crashed = |_| Err(Fault::new(Fault::FAILED, "Muster has a bug; its stderr says where."));
    match outcome.unwrap_or_else(crashed) {
        Ok(Reply { result, afterwards }) => {
            peer.respond(&id, Ok(result));
            afterwards.into_iter().for_each(|work| work());
        }
        Err(fault) => peer.respond(&id, Err(fault)),
    }
}

/// Reads stdin on a thread of its own. The channel closes when stdin does.
pub fn incoming(framing: Framing) -> mpsc::Receiver<Result<Value, Fault>> {
    let (sender, messages) = mpsc::channel(QUEUED_MESSAGES);
    std::thread::spawn(move || {
        let mut reader = Reader::new(framing, io::stdin().lock());
        while let Ok(Some(message)) = reader.read() {
            if sender.blocking_send(message).is_err() {
                return;
            }
        }
    });
    messages
}
