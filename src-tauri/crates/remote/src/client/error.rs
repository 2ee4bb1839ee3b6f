//! What can go wrong on the way to a worker. No message holds the token.

use reqwest::StatusCode;
use serde::Deserialize;

use crate::archive::ArchiveError;

const MESSAGE_CHARS: usize = 600;

#[derive(Debug, thiserror::Error)]
pub enum WorkerError {
    #[error("A worker's address {0}.")]
    Address(&'static str),
    #[error("The worker's token {0}.")]
    Token(&'static str),
    #[error("The worker at {url} cannot be reached: {cause}.")]
    Unreachable { url: String, cause: String },
    #[error("The worker at {url} refused: {message}")]
    Refused { url: String, status: u16, code: String, message: String },
    #[error("{url} does not answer as a Muster worker does: {cause}.")]
    Garbled { url: String, cause: String },
    #[error(transparent)]
    Archive(#[from] ArchiveError),
}

impl WorkerError {
    /// Whether the same request may succeed in a moment.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Unreachable { .. } | Self::Refused { status: 408 | 429, .. })
    }

    /// The worker's own name for a refusal, such as `busy`.
    pub fn code(&self) -> Option<&str> {
        if let Self::Refused { code, .. } = self { Some(code) } else { None }
    }

    pub(super) fn unreachable(url: &str, error: reqwest::Error) -> Self {
        let cause = muster_net::root_cause(&error.without_url());
        Self::Unreachable { url: url.to_owned(), cause }
    }

    pub(super) fn refusal(url: &str, status: StatusCode, body: &[u8], token: &str) -> Self {
        #[derive(Deserialize)]
        struct Refusal {
            code: String,
            message: String,
        }

        let (url, cause) = (url.to_owned(), format!("HTTP {status}"));
        match (serde_json::from_slice(body), status.as_u16()) {
            (Ok(Refusal { code, message }), status) => {
                // A short token would match ordinary words.
                let message =
                    if token.len() < 8 { message } else { message.replace(token, "[token]") };
                let message =
                    message.replace(char::is_control, " ").chars().take(MESSAGE_CHARS).collect();
                Self::Refused { url, status, code, message }
            }
            // From a proxy in front of it.
            (Err(_), 502..=504) => Self::Unreachable { url, cause },
            (Err(_), _) => Self::Garbled { url, cause },
        }
    }
}
