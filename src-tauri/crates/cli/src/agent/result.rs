//! The result file of a headless run.

use std::path::Path;

use muster_agent::{Agent, Failure, FailureKind, Host};
use muster_app::GitPosition;
use serde::Serialize;
use serde_json::{Map, Value, json};

const SCHEMA_VERSION: u32 = 1;

/// What is not known is left out.
#[derive(Serialize)]
pub struct RunResult(Map<String, Value>);

impl RunResult {
    pub fn new(host: &Host) -> Self {
        let told = |name| host.own_variable(name).map(|(_, value)| value);
        let mut result = Self(Map::new());
        result.add(json!({
            "schema_version": SCHEMA_VERSION,
            "ok": false,
            "tests_passed": told("TESTS_PASSED").map(|_| host.switch("TESTS_PASSED")),
            "pr_url": told("PR_URL"),
            "post_hook_owner": told("POST_HOOK_OWNER"),
        }));
        result
    }

    pub fn count(&mut self, agent: &Agent) {
        let totals = agent.totals();
        self.add(json!({
            "session_id": agent.is_saved().then(|| agent.session_id()),
            "turns_used": totals.turns,
            "tokens_input": totals.input_tokens,
            "tokens_output": totals.output_tokens,
            "tokens_used": totals.input_tokens + totals.output_tokens,
            "denied_calls": totals.denied_calls,
        }));
        self.add(json!(agent.coordinator_report()));
    }

    pub fn settle(&mut self, host: &Host, outcome: &Result<(), Failure>) {
        let GitPosition { branch, commit } = GitPosition::of(&host.root);
        let error = outcome.as_ref().err().map(|failure| &failure.message);
        self.add(
            json!({"ok": outcome.is_ok(), "error": error, "branch": branch, "commit_sha": commit}),
        );
    }

    pub fn save(&self, path: &Path) -> Result<(), Failure> {
        let text = format!("{:#}\n", json!(self));
        let saved = std::path::absolute(path).and_then(|path| {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            muster_files::replace(&path, text.as_bytes())
        });
        saved.map_err(|error| {
            FailureKind::Task.because(format!("{} cannot be written: {error}", path.display()))
        })
    }

    fn add(&mut self, fields: Value) {
        if let Value::Object(fields) = fields {
            self.0.extend(fields.into_iter().filter(|(_, value)| !value.is_null()));
        }
    }
}
