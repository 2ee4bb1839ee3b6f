//! A policy server that decides whether a command may run. Anything but a clear yes blocks it.

use std::time::Duration;

use muster_net::{http_client, root_cause};
use serde::Deserialize;
use serde_json::json;

use super::Command;
use super::arguments::Arguments;
use crate::Host;

const TIME_LIMIT: Duration = Duration::from_secs(10);
const MAX_REPLY_BYTES: usize = 1024 * 1024;

pub(super) struct Guard {
    /// The one that gave the address, for messages.
    variable: String,
    url: String,
    token: Option<String>,
    tenant: String,
    agent: String,
}

pub(super) enum Ruling {
    Allowed,
    NeedsPerson { reason: String },
}

#[derive(Deserialize)]
struct Reply {
    allowed: bool,
    hitl_required: Option<bool>,
    reason: Option<String>,
    policy_id: Option<String>,
    trace_id: Option<String>,
}

impl Guard {
    pub fn of(host: &Host) -> Option<Self> {
        let value = |name| host.own_variable(name).map(|(_, value)| value.to_owned());
        let (variable, base) = host.own_variable("GUARD_URL")?;
        Some(Self {
            variable,
            url: format!("{}/v1/evaluate", base.trim_end_matches('/')),
            token: value("GUARD_TOKEN"),
            tenant: value("TENANT_ID").unwrap_or_else(|| "default".into()),
            agent: value("AGENT_ID").unwrap_or_else(|| "drover-code-agent".into()),
        })
    }

    pub async fn ask(&self, command: &Command, arguments: &Arguments) -> Result<Ruling, String> {
        let reply = self.post(command, arguments).await;
        let reply = reply.map_err(|cause| format!("the guard at {} {cause}", self.variable))?;
        match (reply.allowed, reply.hitl_required.unwrap_or(false)) {
            (false, _) => Err(format!("the guard refused it: {}", reply.explanation())),
            (true, true) => Ok(Ruling::NeedsPerson { reason: reply.explanation() }),
            (true, false) => Ok(Ruling::Allowed),
        }
    }

    async fn post(&self, command: &Command, arguments: &Arguments) -> Result<Reply, String> {
        let body = json!({
            "tenant_id": self.tenant,
            "agent_id": self.agent,
            "action": "command.execute",
            "resource_type": "custom_command",
            "resource_id": command.name,
            "permission": "execute",
            "risk_tier": command.risk_tier,
            "payload": {
                "command": command.name,
                "args": arguments.words,
                "template": command.template,
                "subtask": command.is_subtask,
            },
        });
        let client = http_client(&self.url).timeout(TIME_LIMIT).build().map_err(unreached)?;
        let mut request = client.post(&self.url).json(&body);
        if let Some(token) = &self.token {
            request = request.bearer_auth(token);
        }
        let mut response = request.send().await.map_err(unreached)?;
        if !response.status().is_success() {
            return Err(format!("answered {}", response.status()));
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(unreached)? {
            bytes.extend(chunk);
            if bytes.len() > MAX_REPLY_BYTES {
                return Err("answered with more than 1 MiB".into());
            }
        }
        serde_json::from_slice(&bytes).map_err(|error| format!("gave no decision: {error}"))
    }
}

impl Reply {
    fn explanation(self) -> String {
        let filled = |text: Option<String>| text.filter(|text| !text.is_empty());
        let mut text = filled(self.reason).unwrap_or_else(|| "no reason given".into());
        for (label, id) in [("policy", self.policy_id), ("trace", self.trace_id)] {
            text.extend(filled(id).map(|id| format!(" ({label} {id})")));
        }
        text
    }
}

fn unreached(error: reqwest::Error) -> String {
    if error.is_timeout() {
        return format!("did not answer in {} s", TIME_LIMIT.as_secs());
    }
    format!("could not be reached: {}", root_cause(&error.without_url()))
}
