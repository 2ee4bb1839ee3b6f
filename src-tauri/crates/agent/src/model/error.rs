//! Why a request failed, and whether another try could help.

use std::time::Duration;

use muster_net::root_cause;
use serde_json::Value;

/// How Anthropic, OpenAI, llama.cpp, vLLM and LM Studio say that the prompt does not fit.
const TOO_LONG: [&str; 8] = [
    "prompt is too long",
    "exceed context limit",
    "context_length_exceeded",
    "maximum context length",
    "exceeds the context window",
    "exceed_context_size",
    "exceeds the available context size",
    "greater than the context length",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Cancelled,
    /// The key is missing, wrong or not allowed to do this.
    Authentication,
    ContextTooLong,
    RateLimited,
    /// The network or the server failed.
    Transient,
    /// The same request would be refused again.
    Rejected,
    /// The answer is not what the API describes.
    Malformed,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ModelError {
    pub kind: ErrorKind,
    /// Names the cause and what to do. It never holds the key.
    pub message: String,
    pub retry_after: Option<Duration>,
    /// Of the HTTP response, if that was the failure.
    pub status: Option<u16>,
    pub request_id: Option<String>,
    /// The server's own verdict, which overrides the kind's.
    pub(super) should_retry: Option<bool>,
}

impl ModelError {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self {
            kind,
            message,
            retry_after: None,
            status: None,
            request_id: None,
            should_retry: None,
        }
    }

    pub fn is_retryable(&self) -> bool {
        let by_kind = matches!(self.kind, ErrorKind::RateLimited | ErrorKind::Transient);
        self.should_retry.unwrap_or(by_kind)
    }

    pub(super) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "The request was cancelled.")
    }

    pub(super) fn cut_off() -> Self {
        Self::new(ErrorKind::Transient, "The model's reply was cut off before its end.")
    }

    pub(super) fn malformed(cause: impl std::fmt::Display) -> Self {
        let advice = "Check that the provider and the base URL belong together.";
        let message = format!("The model server's answer cannot be read: {cause}. {advice}");
        Self::new(ErrorKind::Malformed, message)
    }

    /// `advice_on_key` is said if the server refuses the key.
    pub(super) fn from_status(status: u16, body: &[u8], advice_on_key: &str) -> Self {
        let complaint = match serde_json::from_slice(body) {
            Ok(json) => Complaint::read(&json),
            Err(_) => Complaint::plain(&String::from_utf8_lossy(body)),
        };
        let error = complaint.explain(status, &format!("HTTP {status}"), advice_on_key);
        Self { status: Some(status), ..error }
    }

    /// From an error that came after HTTP 200.
    pub(super) fn from_event(event: &Value) -> Self {
        let code = event["error"]["code"].as_u64().and_then(|code| u16::try_from(code).ok());
        let complaint = Complaint::read(event);
        let status = code.unwrap_or_else(|| complaint.usual_status());
        complaint.explain(status, "during the reply", "Check the key.")
    }

    pub(super) fn from_network(error: &reqwest::Error, origin: &str) -> Self {
        let cause = root_cause(error);
        let (kind, message) = if cause.contains("certificate") {
            let advice = "Add its authority to the system's certificates, or correct the base URL.";
            (ErrorKind::Rejected, format!("{origin} cannot be trusted: {cause}. {advice}"))
        } else if error.is_connect() {
            let advice = "Check the base URL, the network and that the server is running.";
            (ErrorKind::Transient, format!("Cannot connect to {origin}: {cause}. {advice}"))
        } else if error.is_timeout() {
            let advice = "If the model is only slow, raise timeoutSeconds.";
            (ErrorKind::Transient, format!("{origin} did not finish its answer in time. {advice}"))
        } else {
            (ErrorKind::Transient, format!("The connection to {origin} was cut off: {cause}."))
        };
        Self::new(kind, message)
    }
}

/// What a server says of a failure, in any of the shapes that servers use.
pub(super) struct Complaint {
    /// Its `type` and `code`.
    labels: Vec<String>,
    pub text: String,
}

impl Complaint {
    pub fn read(body: &Value) -> Self {
        let error = body.get("error").unwrap_or(body);
        let text = [error, &error["message"], &error["detail"]].into_iter().find_map(Value::as_str);
        let labels = ["type", "code"].iter().filter_map(|name| error[name].as_str());
        Self {
            labels: labels.map(str::to_owned).collect(),
            text: text.map_or_else(|| error.to_string(), str::to_owned),
        }
    }

    fn plain(text: &str) -> Self {
        Self { labels: Vec::new(), text: text.split_whitespace().collect::<Vec<_>>().join(" ") }
    }

    fn usual_status(&self) -> u16 {
        let status = self.labels.iter().find_map(|label| match label.as_str() {
            "authentication_error" => Some(401),
            "billing_error" => Some(402),
            "permission_error" => Some(403),
            "request_too_large" => Some(413),
            "rate_limit_error" | "rate_limit_exceeded" => Some(429),
            "api_error" | "server_error" | "overloaded_error" | "timeout_error"
            | "conflict_error" | "unavailable_error" => Some(500),
            _ => None,
        });
        status.unwrap_or(400)
    }

    fn explain(&self, status: u16, when: &str, advice_on_key: &str) -> ModelError {
        use ErrorKind::{Authentication, ContextTooLong, RateLimited, Rejected, Transient};
        let words = format!("{} {}", self.labels.join(" "), self.text).to_lowercase();
        let is_too_long = status == 413 || TOO_LONG.iter().any(|wording| words.contains(wording));
        // OpenAI gives an empty account the status of a rate limit.
        let is_unpaid = status == 402 || words.contains("insufficient_quota");
        let (kind, what, advice) = match status {
            401 | 403 => (Authentication, "refused access", advice_on_key),
            _ if is_unpaid => (Rejected, "wants payment", "Check the account's credit."),
            429 => (RateLimited, "is limiting requests", "Try again later."),
            _ if is_too_long => (
                ContextTooLong,
                "found the conversation too long",
                "Compact it, or start a new one.",
            ),
            408 | 409 | 500.. => (Transient, "failed", "Try again later."),
            404 => (Rejected, "does not know what was asked for", "Check the model and base URL."),
            _ => (Rejected, "rejected the request", "Check the model and its settings."),
        };
        let label = self.labels.first().map(|label| format!(", {label}")).unwrap_or_default();
        let mut message = format!("The model server {what} ({when}{label}). {advice}");
        if !self.text.is_empty() {
            message = format!("{message} It said: {}", self.text);
        }
        ModelError::new(kind, message)
    }
}
