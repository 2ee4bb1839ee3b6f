//! The kinds of message, and the errors that answer one.

use muster_agent::{Failure, FailureDetail, FailureKind};
use serde_json::Value;

pub enum Message {
    Request {
        id: Value,
        method: String,
        params: Value,
    },
    Notification {
        method: String,
        params: Value,
    },
    /// `result` is `null` if the answer is an error.
    Answer {
        id: Value,
        result: Value,
    },
    /// With the id, if it has a usable one.
    Invalid(Value, Fault),
}

pub struct Fault {
    pub code: i32,
    pub message: String,
    pub data: Option<Box<Value>>,
}

impl From<Value> for Message {
    fn from(message: Value) -> Self {
        let invalid = |id: Option<Value>, why: &str| {
            Self::Invalid(id.unwrap_or_default(), Fault::new(Fault::INVALID_REQUEST, why))
        };
        let Value::Object(mut fields) = message else {
            return invalid(None, "A message must be one JSON object. Batches are not taken.");
        };
        let (id, params) = (fields.remove("id"), fields.remove("params").unwrap_or_default());
        let is_answer = fields.contains_key("result") || fields.contains_key("error");
        match (fields.remove("method"), id) {
            (_, Some(Value::Bool(_) | Value::Array(_) | Value::Object(_))) => {
                invalid(None, "An id must be a string or a number.")
            }
            (Some(Value::String(method)), Some(id)) => Self::Request { id, method, params },
            (Some(Value::String(method)), None) => Self::Notification { method, params },
            (Some(_), id) => invalid(id, "A method must be a string."),
            (None, id) if is_answer => Self::Answer {
                id: id.unwrap_or_default(),
                result: fields.remove("result").unwrap_or_default(),
            },
            (None, id) => invalid(id, "The message has no method."),
        }
    }
}

impl Fault {
    pub const PARSE: i32 = -32700;
    pub const INVALID_REQUEST: i32 = -32600;
    pub const NO_METHOD: i32 = -32601;
    pub const BAD_PARAMS: i32 = -32602;
    pub const FAILED: i32 = -32603;
    pub const CANCELLED: i32 = -32800;
    pub const NEEDS_KEY: i32 = -32000;

    pub fn new(code: i32, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), data: None }
    }

    pub fn bad_params(message: impl Into<String>) -> Self {
        Self::new(Self::BAD_PARAMS, message)
    }

    pub fn no_method(method: &str) -> Self {
        Self::new(Self::NO_METHOD, format!("Method not found: {method:.100}"))
    }

    pub fn cancelled() -> Self {
        Self::new(Self::CANCELLED, "The request was cancelled.")
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        let code = match (failure.kind, failure.detail) {
            (FailureKind::Cancelled, _) => Self::CANCELLED,
            (_, Some(FailureDetail::NoKey)) => Self::NEEDS_KEY,
            _ => Self::FAILED,
        };
        Self::new(code, failure.message)
    }
}

pub fn text<'a>(params: &'a Value, key: &str) -> Result<&'a str, Fault> {
    params[key].as_str().ok_or_else(|| Fault::bad_params(format!("{key} must be a string.")))
}
