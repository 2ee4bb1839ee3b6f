//! From a request to its answer.

use std::io;
use std::net::TcpStream;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use crate::http::{self, Answer};
use crate::rules::{self, Context, Purpose};
use crate::turn::{Ending, Kind, Part, prompt_tokens};
use crate::{Received, ScriptedModel, Shared, Turn, batches, chat, lock, messages, signatures};

/// Small, so that a client must follow the cursor.
const MODELS_PER_PAGE: usize = 2;

pub struct Rejection {
    status: u16,
    kind: &'static str,
    message: String,
}

impl From<String> for Rejection {
    fn from(message: String) -> Self {
        Self { status: 400, kind: "invalid_request_error", message }
    }
}

pub fn serve(socket: &TcpStream, shared: &Shared) -> io::Result<()> {
    let mut request = http::receive(socket)?;
    let mut answer =
        route(&request, shared).unwrap_or_else(|Rejection { status, kind, message }| {
            let answer = error(&request, status, kind, &message);
            shared.state().rejections.push(message);
            answer
        });
    request.status = answer.status;
    {
        let mut state = shared.state();
        state.log.push(request);
        answer.headers.push(("request-id".to_owned(), format!("req_{}", state.log.len())));
    }
    answer.send(socket, &shared.is_stopped)
}

fn route(request: &Received, shared: &Shared) -> Result<Answer, Rejection> {
    let (path, query) = request.path.split_once('?').unwrap_or((&request.path, ""));
    let unchecked = shared.state().unchecked_routes;
    if let Some(endings) = unchecked {
        let is_found = endings.iter().any(|ending| path.ends_with(ending));
        return if is_found { reply(request, shared) } else { Ok(not_found(request)) };
    }
    let Some(route) = path.strip_prefix("/v1/") else { return Ok(not_found(request)) };
    check_headers(request, shared)?;
    let segments: Vec<_> = route.split('/').collect();
    let found = match (request.method.as_str(), segments.as_slice()) {
        ("POST", ["messages"]) => {
            check_message(request, &request.body, Purpose::Reply, shared)?;
            Some(reply(request, shared)?)
        }
        ("POST", ["chat", "completions"]) => {
            rules::chat(&request.body)?;
            Some(reply(request, shared)?)
        }
        ("POST", ["messages", "count_tokens"]) => {
            check_message(request, &request.body, Purpose::Count, shared)?;
            Some(Answer::json(200, &json!({"input_tokens": prompt_tokens(&request.body)})))
        }
        ("POST", ["messages", "batches"]) => Some(batches::create(request, shared)?),
        ("GET", ["messages", "batches", id]) => batches::status(request, id, shared),
        ("GET", ["messages", "batches", id, "results"]) => batches::results(id, shared),
        ("GET", ["models"]) => Some(Answer::json(200, &models(request, query, shared))),
        ("GET", ["models", id]) => {
            let models = &shared.state().models;
            models.iter().find(|model| model["id"] == *id).map(|model| Answer::json(200, model))
        }
        _ => return Err(format!("there is no route {} {path}", request.method).into()),
    };
    Ok(found.unwrap_or_else(|| not_found(request)))
}

fn is_chat(request: &Received) -> bool {
    request.path.starts_with("/v1/chat")
        || !request.path.starts_with("/v1/messages")
            && !request.headers.contains_key("anthropic-version")
}

fn check_headers(request: &Received, shared: &Shared) -> Result<(), Rejection> {
    let header = |name: &str| request.headers.get(name).map(String::as_str);
    let bearer = header("authorization").and_then(|value| value.strip_prefix("Bearer "));
    let key = if is_chat(request) { bearer } else { header("x-api-key").or(bearer) };
    if key != Some(ScriptedModel::KEY) && !shared.state().is_keyless {
        let message = match key {
            Some(key) => format!("invalid API key: {key}"),
            None => "an API key is required".to_owned(),
        };
        return Err(Rejection { status: 401, kind: "authentication_error", message });
    }
    if request.method == "POST" && !header("content-type").is_some_and(|is| is.contains("json")) {
        return Err("content-type: must be application/json".to_owned().into());
    }
    match header("anthropic-version") {
        _ if is_chat(request) => Ok(()),
        Some(rules::VERSION | rules::OLD_VERSION) => Ok(()),
        Some(other) => Err(format!("anthropic-version: {other:?} is not a valid version").into()),
        None => Err("anthropic-version: header is required".to_owned().into()),
    }
}

pub fn check_message(
    request: &Received,
    body: &Value,
    purpose: Purpose,
    shared: &Shared,
) -> Result<(), String> {
    let state = shared.state();
    let context = Context {
        purpose,
        is_old_version: request.headers["anthropic-version"] == rules::OLD_VERSION,
        is_beta: request.headers.contains_key("anthropic-beta"),
        is_paused: state.is_paused,
    };
    rules::messages(body, &context)?;
    signatures::check(body, &state.unsigned)
}

/// The next turn, with an id for each of its calls.
pub fn take_turn(body: &Value, shared: &Shared) -> Result<Turn, String> {
    let scripted = shared.state().script.pop_front();
    let mut turn = match scripted {
        Some(turn) => turn,
        None => {
            let mut answerer = lock(&shared.answerer);
            let answer = answerer.as_mut().ok_or("the script has no turn left")?;
            catch_unwind(AssertUnwindSafe(|| answer(body))).map_err(|_| "the script panicked")?
        }
    };
    let mut state = shared.state();
    for part in &mut turn.parts {
        match part {
            Part::Call { id: id @ None, .. } => {
                state.serial += 1;
                *id = Some(format!("toolu_{}", state.serial));
            }
            Part::Block(block) if signatures::is_thinking(block) => {
                state.unsigned.push(block.clone());
            }
            _ => {}
        }
    }
    if matches!(turn.kind, Kind::Reply) && turn.ending == Ending::Whole {
        state.is_paused = turn.stop_reason() == "pause_turn";
    }
    Ok(turn)
}

fn reply(request: &Received, shared: &Shared) -> Result<Answer, Rejection> {
    let body = &request.body;
    shared.state().requests.push(body.clone());
    let turn = take_turn(body, shared)?;
    let is_streamed = body["stream"] == true && !turn.is_unstreamed;
    let answer = match (&turn.kind, &turn.ending) {
        (Kind::Error { status, kind }, _) => error(request, *status, kind, &turn.error_text(kind)),
        (Kind::Raw { status, content_type, body }, _) => Answer {
            opening: vec![body.clone()],
            ..Answer::new(*status, content_type, String::new())
        },
        _ if is_streamed && is_chat(request) => chat::stream(&turn, body),
        _ if is_streamed => messages::stream(&turn, body),
        (_, Ending::Error(kind)) => error(request, 200, kind, &turn.error_text(kind)),
        (_, ending) => {
            let whole = if is_chat(request) { chat::whole } else { messages::whole };
            let mut json = whole(&turn, body).to_string();
            if *ending != Ending::Whole {
                json.pop();
            }
            Answer::new(200, "application/json", json)
        }
    };
    let is_broken = turn.ending == Ending::Disconnected;
    Ok(Answer { headers: turn.headers, gate: turn.gate, is_broken, ..answer })
}

fn models(request: &Received, query: &str, shared: &Shared) -> Value {
    let models = &shared.state().models;
    if is_chat(request) {
        return json!({"object": "list", "data": models});
    }
    let after = query.split('&').find_map(|pair| pair.strip_prefix("after_id="));
    let start = after.and_then(|id| models.iter().position(|model| model["id"] == id));
    let rest = &models[start.map_or(0, |at| at + 1)..];
    let page = &rest[..rest.len().min(MODELS_PER_PAGE)];
    let [first, last] = [page.first(), page.last()].map(|model| model.map(|model| &model["id"]));
    json!({"data": page, "has_more": rest.len() > page.len(), "first_id": first, "last_id": last})
}

/// No rejection: clients ask after models and routes that may well not exist.
fn not_found(request: &Received) -> Answer {
    error(request, 404, "not_found_error", &format!("{} was not found", request.path))
}

fn error(request: &Received, status: u16, kind: &str, message: &str) -> Answer {
    let shape = if is_chat(request) { chat::error } else { messages::error };
    Answer::json(status, &shape(kind, message))
}
