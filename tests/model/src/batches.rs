//! The Batch API. Each request of a batch takes its turn when the batch is created.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::http::Answer;
use crate::routes::{check_message, take_turn};
use crate::rules::{Purpose, is_name, list};
use crate::turn::Kind;
use crate::{Gate, Received, Shared, messages};

pub struct Batch {
    id: String,
    results: Vec<Value>,
    gates: Vec<Gate>,
}

impl Batch {
    fn has_ended(&self) -> bool {
        self.gates.iter().all(Gate::is_open)
    }
}

pub fn create(request: &Received, shared: &Shared) -> Result<Answer, String> {
    let items = list(&request.body["requests"]);
    if items.is_empty() {
        return Err("requests: List should have at least 1 item".to_owned());
    }
    let mut ids = HashSet::new();
    for (at, item) in items.iter().enumerate() {
        if !is_name(&item["custom_id"], 64) || !ids.insert(item["custom_id"].as_str()) {
            let rule = "must be unique and match '^[a-zA-Z0-9_-]{1,64}$'";
            return Err(format!("requests.{at}.custom_id: {rule}"));
        }
        check_message(request, &item["params"], Purpose::Batch, shared)
            .map_err(|fault| format!("requests.{at}.params.{fault}"))?;
    }
    let (mut results, mut gates) = (Vec::new(), Vec::new());
    // The real results are in no order, so these are not in the order asked either.
    for item in items {
        let turn = take_turn(&item["params"], shared)?;
        let result = match &turn.kind {
            Kind::Reply => {
                json!({"type": "succeeded", "message": messages::whole(&turn, &item["params"])})
            }
            Kind::Error { kind, .. } if kind == "expired" || kind == "canceled" => {
                json!({"type": kind})
            }
            Kind::Error { kind, .. } => {
                json!({"type": "errored", "error": messages::error(kind, &turn.error_text(kind))})
            }
            Kind::Raw { .. } => return Err("a raw turn cannot answer in a batch".to_owned()),
        };
        results.insert(0, json!({"custom_id": item["custom_id"], "result": result}));
        gates.extend(turn.gate);
    }
    let batches = &mut shared.state().batches;
    let id = format!("msgbatch_{}", batches.len() + 1);
    let answer = describe(&id, None);
    batches.push(Batch { id, results, gates });
    Ok(answer)
}

pub fn status(request: &Received, id: &str, shared: &Shared) -> Option<Answer> {
    let state = shared.state();
    let batch = state.batches.iter().find(|batch| batch.id == id)?;
    let own = format!("http://{}", request.headers.get("host")?);
    let origin = state.results_origin.as_ref().unwrap_or(&own);
    let url = batch.has_ended().then(|| format!("{origin}/v1/messages/batches/{id}/results"));
    Some(describe(id, url))
}

pub fn results(id: &str, shared: &Shared) -> Option<Answer> {
    let state = shared.state();
    let batch = state.batches.iter().find(|batch| batch.id == id && batch.has_ended())?;
    let lines = batch.results.iter().map(|line| format!("{line}\n")).collect();
    Some(Answer::new(200, "application/x-jsonl", lines))
}

fn describe(id: &str, url: Option<String>) -> Answer {
    let status = if url.is_some() { "ended" } else { "in_progress" };
    let batch =
        json!({"id": id, "type": "message_batch", "processing_status": status, "results_url": url});
    Answer::json(200, &batch)
}
