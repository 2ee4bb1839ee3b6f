//! Taking in deliveries.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use muster_files::shortened;
use serde_json::{Value, json};
use tokio::sync::SemaphorePermit;
use tokio::task::block_in_place;
use tokio::time::timeout;

use super::Hub;
use super::delivery::{self, Wanted};
use super::job::Job;
use super::ledger::Admission;
use crate::http::{LimitedBody, Refusal};

const MAX_BODY_BYTES: u64 = 25 << 20;
/// For all the bodies that are being read.
pub const BODY_MEBIBYTES: usize = 100;
/// GitHub itself gives up after ten.
const BODY_TIME: Duration = Duration::from_secs(30);
const MAX_HEADER_CHARS: usize = 100;

pub fn all(hub: Arc<Hub>) -> Router {
    Router::new()
        .route("/webhooks/github", post(receive))
        .route("/health", get(health))
        .with_state(hub)
}

async fn health(State(hub): State<Arc<Hub>>) -> Json<Value> {
    Json(json!({"status": "ok", "jobs": hub.ledger.count()}))
}

async fn receive(State(hub): State<Arc<Hub>>, request: Request) -> Response {
    let id = header(&request, "x-github-delivery").unwrap_or_default();
    match take_in(&hub, &id, request).await {
        Ok((outcome, reason)) => {
            hub.log.say(format!("Delivery {id}: {outcome}. {reason}"));
            let body =
                json!({"status": "accepted", "delivery": id, "outcome": outcome, "reason": reason});
            (StatusCode::ACCEPTED, Json(body)).into_response()
        }
        Err(refusal) => {
            hub.log.say(format!("Delivery {id}: refused. {refusal}"));
            refusal.into_response()
        }
    }
}

/// Gives a word for what came of it, and a sentence.
async fn take_in(
    hub: &Arc<Hub>,
    id: &str,
    request: Request,
) -> Result<(&'static str, String), Refusal> {
    let (signature, event) =
        (header(&request, "x-hub-signature-256"), header(&request, "x-github-event"));
    let body = LimitedBody::of(request, MAX_BODY_BYTES)?;
    let forged = |message| Refusal::new(StatusCode::UNAUTHORIZED, "bad_signature", message);
    let signature = signature
        .ok_or_else(|| forged("There is no X-Hub-Signature-256. Give the hook its secret."))?;
    let (body, _room) = read(hub, body).await?;
    if !block_in_place(|| delivery::is_signed(&body, &signature, &hub.credentials.secret)) {
        return Err(forged("The signature is wrong. The hook and Muster need the same secret."));
    }
    match block_in_place(|| understand(event, &body))? {
        Wanted::Nothing(reason) => Ok(("ignored", reason)),
        Wanted::Answer(job) => admit(hub, id, *job),
        Wanted::Refresh(pushed) => Ok(match super::clones::refresh(hub, pushed) {
            Ok(()) => ("refreshing", "The clone is being brought up to date.".into()),
            Err(reason) => ("ignored", reason.into()),
        }),
    }
}

/// Anyone can send a body, whose signature can be checked only at its end. So together they have a
/// limit too, and none may hold its share for long.
async fn read(
    hub: &Hub,
    mut body: LimitedBody,
) -> Result<(Vec<u8>, Vec<SemaphorePermit<'_>>), Refusal> {
    let reading = async {
        let (mut bytes, mut room) = (Vec::new(), Vec::new());
        while let Some(chunk) = body.chunk().await? {
            bytes.extend_from_slice(&chunk);
            // The first is free, so that large bodies cannot keep a comment out.
            while room.len() < bytes.len() >> 20 {
                room.push(hub.body_mebibytes.try_acquire().map_err(|_| {
                    let message = "Too much is arriving at once. Deliver this again later.";
                    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message)
                })?);
            }
        }
        Ok((bytes, room))
    };
    timeout(BODY_TIME, reading).await.unwrap_or_else(|_| {
        let message = format!("The body took more than {} s.", BODY_TIME.as_secs());
        Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "stalled", message))
    })
}

fn understand(event: Option<String>, body: &[u8]) -> Result<Wanted, Refusal> {
    let bad = |code, message: String| Refusal::new(StatusCode::BAD_REQUEST, code, message);
    if muster_files::has_too_many_json_values(body) {
        let message = "The body has more than 1,000,000 values.";
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message));
    }
    let payload = serde_json::from_slice(body).map(Value::Object).map_err(|error| {
        let message = match body.starts_with(b"payload=") {
            true => "The body is a form. Set the hook's content type to application/json.".into(),
            false => format!("The body is not a JSON object: {error}"),
        };
        bad("bad_json", message)
    })?;
    let event = event.ok_or_else(|| bad("no_event", "There is no X-GitHub-Event.".into()))?;
    delivery::read(&event, payload)
        .map_err(|cause| bad("bad_payload", format!("This is no {event} payload: {cause}.")))
}

fn admit(hub: &Hub, id: &str, job: Job) -> Result<(&'static str, String), Refusal> {
    let later = |code, cause: String| {
        let message = format!("{cause} Nothing was kept, so deliver this again later.");
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, code, message)
    };
    let thread = job.thread();
    match hub.ledger.admit(id, job, hub.now()) {
        Ok(Admission::Queued) => {
            hub.has_new_job.notify_one();
            Ok(("queued", format!("It will be answered in {thread}.")))
        }
        Ok(Admission::Duplicate) => Ok(("duplicate", "It has been delivered before.".into())),
        Ok(Admission::TooOld) => Ok(("ignored", "The comment is too old.".into())),
        Ok(Admission::Full(count)) => {
            Err(later("queue_full", format!("The queue is full, with {count} jobs.")))
        }
        Err(error) => Err(later("not_saved", format!("The job cannot be saved: {error}."))),
    }
}

fn header(request: &Request, name: &str) -> Option<String> {
    Some(shortened(request.headers().get(name)?.to_str().ok()?, MAX_HEADER_CHARS))
}
