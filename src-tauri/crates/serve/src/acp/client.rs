//! Who is asking, and what it is told that Muster can do.

use muster_agent::{Failure, FailureDetail};
use serde_json::{Value, json};

use crate::rpc::Fault;

const EXISTING_KEY: &str = "api-key";

#[derive(Clone, Copy, Default)]
pub struct Client {
    /// One of Muster's own runs, which shows text plainly and wants failures in their own words.
    pub is_muster: bool,
    pub shows_notices: bool,
    has_terminal: bool,
}

impl Client {
    pub fn of(initialize: &Value) -> Self {
        let can = &initialize["clientCapabilities"];
        Self {
            is_muster: initialize["clientInfo"]["name"] == "muster",
            shows_notices: can["session"]["notices"].is_object(),
            has_terminal: can["auth"]["terminal"] == true,
        }
    }

    /// A client that asked for a later version decides for itself whether 1 will do.
    pub fn greeting(self) -> Value {
        let new_key = json!({
            "type": "terminal",
            "id": "set-key",
            "name": "Enter an API key",
            "description": "Saves it in the system's keychain",
            "args": ["--set-key"],
        });
        let existing_key = json!({
            "id": EXISTING_KEY,
            "name": "Look for the API key again",
            "description": "After you have run `muster agent key set`",
        });
        let ways = self.has_terminal.then_some(new_key).into_iter().chain([existing_key]);
        json!({
            "protocolVersion": 1,
            "agentInfo": {"name": "muster", "title": "Muster", "version": env!("CARGO_PKG_VERSION")},
            "agentCapabilities": {
                "loadSession": true,
                "mcpCapabilities": {"http": true},
                "promptCapabilities": {"image": false, "audio": false, "embeddedContext": true},
                "sessionCapabilities": {"resume": {}, "list": {}, "close": {}},
            },
            "authMethods": ways.collect::<Vec<_>>(),
        })
    }

    pub fn fault(self, failure: Failure) -> Fault {
        if self.is_muster { Fault::new(Fault::FAILED, failure.message) } else { failure.into() }
    }

    /// For the failures that ACP counts as a way for a turn to end.
    pub fn stop_reason(self, failure: &Failure) -> Option<&'static str> {
        match failure.detail.filter(|_| !self.is_muster)? {
            FailureDetail::Refusal => Some("refusal"),
            FailureDetail::TurnCap => Some("max_turn_requests"),
            FailureDetail::TokenCap => Some("max_tokens"),
            FailureDetail::NoKey => None,
        }
    }
}

pub fn check_sign_in(method: &str) -> Result<(), Fault> {
    match method {
        EXISTING_KEY => Ok(()),
        _ => Err(Fault::bad_params(format!("The methodId must be {EXISTING_KEY}."))),
    }
}
