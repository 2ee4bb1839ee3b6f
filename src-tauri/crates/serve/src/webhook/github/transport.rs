//! Sending one request to GitHub, and sending it again when that may help.

use std::time::Duration;

use muster_files::shortened;
use muster_net::root_cause;
use reqwest::{Client, Method, StatusCode, Url};
use serde_json::Value;

use super::pace::{self, Pace};
use crate::webhook::log::Log;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// Makes about six hours.
const MAX_FAILURES: u32 = 360;

pub struct GitHub {
    client: Client,
    api: String,
    token: String,
    pace: Pace,
    pub(super) log: Log,
}

pub(super) struct Call {
    pub method: Method,
    /// Below `/repos`.
    pub path: String,
    pub accept: &'static str,
    pub body: Option<Value>,
}

impl Call {
    pub fn get(path: String) -> Self {
        Self { method: Method::GET, path, accept: "application/vnd.github+json", body: None }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("GitHub answered {status}: {message}.")]
    Refused { status: StatusCode, message: String },
    #[error("GitHub cannot be reached: {0}.")]
    Unreachable(String),
    #[error("The reply is not GitHub's, so check the API's address: {0}.")]
    Unreadable(String),
}

impl Fault {
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::NOT_FOUND, .. })
    }

    /// An expired token counts, so that jobs wait for a restart with a new one.
    fn may_pass(&self) -> bool {
        match self {
            Self::Refused { status, .. } => {
                status.is_server_error() || *status == StatusCode::UNAUTHORIZED
            }
            Self::Unreachable(_) => true,
            Self::Unreadable(_) => false,
        }
    }
}

#[derive(Default)]
pub(super) struct Patience {
    failures: u32,
}

impl Patience {
    /// Gives the fault back if another attempt is of no use.
    pub async fn outwait(&mut self, fault: Fault, log: &Log) -> Result<(), Fault> {
        if !fault.may_pass() || self.failures >= MAX_FAILURES {
            return Err(fault);
        }
        let pause = Duration::from_secs(1 << self.failures.min(6)).min(LONGEST_PAUSE);
        self.failures += 1;
        log.say(format!("{fault} Trying again in {} s.", pause.as_secs()));
        tokio::time::sleep(pause).await;
        Ok(())
    }
}

impl GitHub {
    pub fn new(api: &Url, token: &str, spacing: Duration, log: Log) -> Result<Self, String> {
        let client = muster_net::http_client(api.as_str()).timeout(REQUEST_TIMEOUT).build();
        Ok(Self {
            client: client.map_err(|error| format!("No request can be made: {error}"))?,
            api: api.as_str().trim_end_matches('/').to_owned(),
            token: token.to_owned(),
            pace: Pace::new(spacing),
            log,
        })
    }

    /// For a call that does no harm if it arrives twice.
    pub(super) async fn insist(&self, call: &Call) -> Result<String, Fault> {
        let mut patience = Patience::default();
        loop {
            match self.send(call).await {
                Err(fault) => patience.outwait(fault, &self.log).await?,
                reply => return reply,
            }
        }
    }

    /// Repeats it only after a rate limit, which means that nothing was done.
    pub(super) async fn send(&self, call: &Call) -> Result<String, Fault> {
        let unreachable = |error: reqwest::Error| Fault::Unreachable(root_cause(&error));
        loop {
            let mut request = (self.client)
                .request(call.method.clone(), format!("{}/repos/{}", self.api, call.path))
                .bearer_auth(&self.token)
                .header("accept", call.accept)
                .header("x-github-api-version", "2022-11-28");
            if let Some(body) = &call.body {
                request = request.json(body);
            }
            let _turn = self.pace.turn(call.body.is_some()).await;
            let response = request.send().await.map_err(unreachable)?;
            let (status, headers) = (response.status(), response.headers().clone());
            let text = response.text().await.map_err(unreachable)?;
            let wait = pace::wait_asked(status, &headers, &text, (self.log.clock)());
            if let Some(wait) = wait {
                self.log.say(format!("GitHub's rate limit: waiting {} s.", wait.as_secs()));
                self.pace.hold_off(wait);
            }
            if status.is_success() {
                return Ok(text);
            } else if wait.is_none() || !pace::is_limit_status(status) {
                let body: Value = serde_json::from_str(&text).unwrap_or_default();
                let message = body["message"].as_str().unwrap_or("no reason given");
                let message = shortened(&self.log.keys.redact(message.trim_end_matches('.')), 300);
                return Err(Fault::Refused { status, message });
            }
        }
    }
}
