//! JSON-RPC 2.0, one message to a line.

use serde_json::{Value, json};

use crate::driver::Event;
use crate::driver::fields::cause;
use crate::driver::report::Report;

pub const AUTHENTICATION_REQUIRED: i32 = -32000;
const METHOD_NOT_FOUND: i32 = -32601;

#[derive(Default)]
pub struct Rpc {
    last_id: u64,
}

impl Rpc {
    pub fn request(&mut self, method: &str, params: Value, report: &mut Report) {
        self.last_id += 1;
        let id = self.last_id;
        send(json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}), report);
    }

    /// Whether this answers the open request. An agent that could not read it cannot give its id.
    pub fn is_answer(&self, response: &Value) -> bool {
        response["id"] == self.last_id || response["id"].is_null() && response["error"].is_object()
    }
}

pub fn notify(method: &str, params: Value, report: &mut Report) {
    send(json!({"jsonrpc": "2.0", "method": method, "params": params}), report);
}

pub fn respond(id: &Value, result: Value, report: &mut Report) {
    send(json!({"jsonrpc": "2.0", "id": id, "result": result}), report);
}

pub fn method_not_found(id: &Value, method: &str, report: &mut Report) {
    let error = json!({"code": METHOD_NOT_FOUND, "message": format!("Method not found: {method}")});
    send(json!({"jsonrpc": "2.0", "id": id, "error": error}), report);
}

/// The message is often just "Internal error", with the cause in the data.
pub fn describe(error: &Value) -> String {
    let (message, data) = (cause(&error["message"]), cause(&error["data"]));
    match (message.is_empty(), message.contains(&data)) {
        (true, _) => error.to_string(),
        (false, true) => message,
        (false, false) => format!("{message}: {data}"),
    }
}

fn send(message: Value, report: &mut Report) {
    report.push(Event::Send(format!("{message}\n").into()));
}
