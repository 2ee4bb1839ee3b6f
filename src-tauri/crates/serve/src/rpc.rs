//! JSON-RPC 2.0 on stdin and stdout, one message to a line. Both sides may send requests.

use std::collections::HashMap;
use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

const MAX_MESSAGE_BYTES: u64 = 32 << 20;
const QUEUED_MESSAGES: usize = 16;

pub struct Fault {
    pub code: i32,
    pub message: String,
}

impl Fault {
    pub const PARSE: i32 = -32700;
    pub const INVALID_REQUEST: i32 = -32600;
    pub const NO_METHOD: i32 = -32601;
    pub const BAD_PARAMS: i32 = -32602;
    pub const FAILED: i32 = -32603;

    pub fn new(code: i32, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

/// Reads stdin on a thread of its own. The channel closes when stdin does.
pub fn incoming() -> mpsc::Receiver<Result<Value, Fault>> {
    let (sender, messages) = mpsc::channel(QUEUED_MESSAGES);
    std::thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        while let Ok(Some(message)) = read_message(&mut stdin) {
            if sender.blocking_send(message).is_err() {
                return;
            }
        }
    });
    messages
}

fn read_message(input: &mut impl BufRead) -> io::Result<Option<Result<Value, Fault>>> {
    let mut line = Vec::new();
    while line.trim_ascii().is_empty() {
        line.clear();
        if input.by_ref().take(MAX_MESSAGE_BYTES + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
    }
    if line.len() as u64 > MAX_MESSAGE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(Fault::new(
            Fault::INVALID_REQUEST,
            "The message is larger than 32 MiB.",
        ))));
    }
    let parsed = serde_json::from_slice(&line);
    Ok(Some(
        parsed
            .map_err(|error| Fault::new(Fault::PARSE, format!("The message is not JSON: {error}"))),
    ))
}

/// The other side.
#[derive(Default)]
pub struct Peer {
    last_id: AtomicU64,
    awaited: Mutex<HashMap<u64, oneshot::Sender<Value>>>,
}

impl Peer {
    pub fn notify(&self, method: &str, params: Value) {
        send(json!({"jsonrpc": "2.0", "method": method, "params": params}));
    }

    /// Gives the result, which is `null` if the answer was an error.
    pub fn request(&self, method: &str, params: Value) -> oneshot::Receiver<Value> {
        let (id, (sender, result)) =
            (self.last_id.fetch_add(1, Ordering::Relaxed) + 1, oneshot::channel());
        let mut awaited = self.awaited.lock().unwrap_or_else(PoisonError::into_inner);
        awaited.retain(|_, sender| !sender.is_closed());
        awaited.insert(id, sender);
        send(json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}));
        result
    }

    pub fn take_answer(&self, mut answer: Value) {
        let mut awaited = self.awaited.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sender) = answer["id"].as_u64().and_then(|id| awaited.remove(&id)) {
            sender.send(answer["result"].take()).ok();
        }
    }

    pub fn respond(&self, id: &Value, outcome: Result<Value, Fault>) {
        send(match outcome {
            Ok(result) => json!({"jsonrpc": "2.0", "id": id, "result": result}),
            Err(Fault { code, message }) => {
                json!({"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": message}})
            }
        });
    }
}

/// A peer that has gone is noticed by the end of stdin.
fn send(message: Value) {
    io::stdout().lock().write_all(format!("{message}\n").as_bytes()).ok();
}
