//! The other side: what is sent to it, and the answers that are awaited from it.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use muster_agent::{Cancel, Keys};
use muster_files::lock;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{Dialect, Fault};

pub struct Peer {
    pub(super) dialect: Dialect,
    /// The client has left, or the server is stopping.
    pub(super) ended: Cancel,
    keys: Keys,
    last_id: AtomicU64,
    awaited: Mutex<HashMap<u64, oneshot::Sender<Value>>>,
}

/// Dropped before its answer, it tells the client, which can then take its question off the screen.
struct OpenRequest {
    peer: Arc<Peer>,
    id: u64,
}

impl Peer {
    pub(super) fn new(dialect: Dialect, keys: Keys, ended: Cancel) -> Self {
        Self { dialect, ended, keys, last_id: AtomicU64::default(), awaited: Mutex::default() }
    }

    pub fn notify(&self, method: &str, params: Value) {
        self.send(json!({"jsonrpc": "2.0", "method": method, "params": params}));
    }

    /// Sends at once. Gives the result, which is `null` if the answer was an error.
    pub fn request(
        self: &Arc<Self>,
        method: &str,
        params: Value,
    ) -> impl Future<Output = Value> + Send + use<> {
        let id = self.last_id.fetch_add(1, Ordering::Relaxed) + 1;
        let (sender, result) = oneshot::channel();
        self.awaited().insert(id, sender);
        self.send(json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}));
        let request = OpenRequest { peer: self.clone(), id };
        async move {
            let _request = request;
            result.await.unwrap_or_default()
        }
    }

    pub(super) fn take_answer(&self, id: &Value, result: Value) {
        if let Some(sender) = id.as_u64().and_then(|id| self.awaited().remove(&id)) {
            sender.send(result).ok();
        }
    }

    pub(super) fn respond(&self, id: &Value, outcome: Result<Value, Fault>) {
        self.send(match outcome {
            Ok(result) => json!({"jsonrpc": "2.0", "id": id, "result": result}),
            Err(Fault { code, message, data }) => {
                // It may quote what the client sent, or a settings file.
                let message = self.keys.redact(&muster_process::escapes::plain(&message));
                let mut error = json!({"code": code, "message": message});
                if let Some(data) = data {
                    error["data"] = *data;
                }
                json!({"jsonrpc": "2.0", "id": id, "error": error})
            }
        });
    }

    /// Blocks while the client does not read, so nothing is dropped and nothing piles up.
    fn send(&self, message: Value) {
        let (frame, mut stdout) = (self.dialect.framing.frame(&message), io::stdout().lock());
        if stdout.write_all(frame.as_bytes()).and_then(|()| stdout.flush()).is_err() {
            self.ended.cancel();
        }
    }

    fn awaited(&self) -> MutexGuard<'_, HashMap<u64, oneshot::Sender<Value>>> {
        lock(&self.awaited)
    }
}

impl Drop for OpenRequest {
    fn drop(&mut self) {
        let is_unanswered = self.peer.awaited().remove(&self.id).is_some();
        if is_unanswered {
            let Dialect { cancel_method, cancel_field, .. } = self.peer.dialect;
            self.peer.notify(cancel_method, json!({cancel_field: self.id}));
        }
    }
}
