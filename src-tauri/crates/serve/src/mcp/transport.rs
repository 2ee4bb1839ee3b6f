//! Stdin and stdout. rmcp's own transport passes over a bad line in silence, and this one says
//! what is wrong with it.

use std::io::{self, Write};

use rmcp::RoleServer;
use rmcp::model::{ClientJsonRpcMessage, ServerJsonRpcMessage};
use rmcp::transport::Transport;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::Receiver;

use crate::rpc::{self, Fault};

pub(super) struct Stdio(Receiver<Result<Value, Fault>>);

impl Stdio {
    pub fn open() -> Self {
        Self(rpc::incoming(rpc::Framing::Lines))
    }
}

impl Transport<RoleServer> for Stdio {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        std::future::ready(write(&message))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        loop {
            let received = self.0.recv().await?.map_err(|fault| (Value::Null, fault));
            match received.and_then(understand) {
                Ok(Some(message)) => return Some(message),
                Ok(None) => {}
                Err((id, Fault { code, message, .. })) => {
                    let error = json!({"code": code, "message": message});
                    write(&json!({"jsonrpc": "2.0", "id": id, "error": error})).ok()?;
                }
            }
        }
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `None` for what takes no answer: a notification that makes no sense, or an answer, since this
/// server asks nothing.
fn understand(message: Value) -> Result<Option<ClientJsonRpcMessage>, (Value, Fault)> {
    let (has_id, method) = (message.get("id").is_some(), &message["method"]);
    let id = message.get("id").filter(|id| id.is_string() || id.is_i64()).cloned();
    let refuse = |code, why: &str| (id.clone().unwrap_or_default(), Fault::new(code, why));
    let is_answer = message.get("result").or(message.get("error")).is_some();
    let why = if !message.is_object() {
        "A message must be one JSON object. Batches are not taken."
    } else if is_answer && method.is_null() {
        return Ok(None);
    } else if !method.is_string() {
        "The message has no method."
    } else if has_id && id.is_none() {
        "An id must be a string or a whole number."
    } else if message["jsonrpc"] != "2.0" {
        "The message must have \"jsonrpc\": \"2.0\"."
    } else {
        return match serde_json::from_value(message) {
            Ok(message @ ClientJsonRpcMessage::Request(_)) => Ok(Some(message)),
            _ if has_id => Err(refuse(Fault::BAD_PARAMS, "The params do not fit the method.")),
            notification => Ok(notification.ok()),
        };
    };
    Err(refuse(Fault::INVALID_REQUEST, why))
}

fn write(message: &impl Serialize) -> io::Result<()> {
    let line = serde_json::to_string(message)? + "\n";
    io::stdout().lock().write_all(line.as_bytes())
}
