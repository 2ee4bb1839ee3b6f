//! Requests that start a job, feed it and end it.

use std::fs;
use std::path::{Path as FilePath, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use muster_process::{Environment, Program, Wiring};
use muster_remote::wire::{Exec, Started};
use serde_json::Value;

use super::job::{Job, Patience, Stop};
use super::transfer::success;
use super::turns::claim_of;
use super::{TOKEN_VARIABLE, Worker, bad_request, blocking, failed};
use crate::http::{LimitedBody, Refusal};

const MAX_REQUEST_BYTES: u64 = 1 << 20;
const MAX_INPUT_BYTES: u64 = 1 << 20;
const MAX_SECONDS: f64 = 1e9;
/// A shorter token may be part of any value by chance.
const TELLING_TOKEN_BYTES: usize = 12;

pub async fn start(
    State(worker): State<Arc<Worker>>,
    request: Request,
) -> Result<Json<Started>, Refusal> {
    let claim = claim_of(request.headers());
    let body = LimitedBody::of(request, MAX_REQUEST_BYTES)?.whole().await?;
    let exec = parse(&body)
        .map_err(|why| bad_request(muster_secrets::redact_with_keys(&why, &[&worker.token])))?;
    let job_id = blocking(move || launch(&worker, exec, claim.as_deref())).await?;
    Ok(Json(Started { job_id }))
}

fn parse(body: &[u8]) -> Result<Exec, String> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    if !body.trim_ascii_start().starts_with(b"{") {
        return Err(r#"The body must be a JSON object, such as {"command": "ls"}."#.into());
    }
    let exec: Exec = serde_json::from_slice(body).map_err(|error| {
        format!("The body is not a valid JSON request: {:.200}.", error.to_string())
    })?;
    let is_name = |name: &String| {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        (1..=100).contains(&name.len()) && !name.starts_with('.') && name.chars().all(is_plain)
    };
    let is_variable = |(name, value): (&String, &String)| {
        !name.is_empty() && !name.contains(['=', '\0']) && !value.contains('\0')
    };
    let times = [exec.timeout_seconds, exec.unwatched_seconds];
    let fault = if exec.command.trim().is_empty() == exec.argv.is_empty() {
        "Give either a `command` that is not blank, or `argv`."
    } else if exec.argv.iter().chain([&exec.command]).any(|word| word.contains('\0')) {
        "The `command` or `argv` holds a NUL character."
    } else if !exec.env.iter().flatten().all(is_variable) {
        "In `env`, a name is empty or holds `=`, or a NUL character is in a name or a value."
    } else if !exec.files.keys().chain(&exec.job_id).all(is_name) {
        "A `job_id`, or a name in `files`, is up to 100 letters, digits, `-`, `_` and inner dots."
    } else if !times.iter().flatten().all(|seconds| (0.0..=MAX_SECONDS).contains(seconds)) {
        "`timeout_seconds` and `unwatched_seconds` go from 0, which is no limit, to 1000000000."
    } else {
        return Ok(exec);
    };
    Err(fault.into())
}

fn launch(worker: &Worker, exec: Exec, claim: Option<&str>) -> Result<String, Refusal> {
    let id = exec.job_id.clone().unwrap_or_else(|| uuid::Uuid::new_v4().simple().to_string());
    let mut turns = worker.turns();
    if turns.job(&id).is_ok() {
        return Ok(id);
    }
    turns.may_start(claim)?;
    let folder = worker.folder.job_folder().map_err(failed)?;
    fs::create_dir_all(worker.folder.workspace()).map_err(failed)?;
    let environment = environment(worker, &exec);
    let (path, arguments) = words(&exec, &environment, &folder.path().join("files"))?;
    let program = Program {
        path,
        arguments: arguments.into_iter().map(Into::into).collect(),
        folder: worker.folder.workspace(),
        environment,
        wiring: if exec.input { Wiring::Piped } else { Wiring::NoInput },
        mark: folder.path().file_name().unwrap_or_default().to_string_lossy().into_owned(),
        spared: &[],
    };
    let limit = |seconds: Option<f64>| seconds.filter(|it| *it > 0.0).map(Duration::from_secs_f64);
    let patience =
        Patience { timeout: limit(exec.timeout_seconds), unwatched: limit(exec.unwatched_seconds) };
    turns.started(Job::start(id.clone(), program, folder, patience).map_err(cannot_start)?);
    Ok(id)
}

fn environment(worker: &Worker, exec: &Exec) -> Environment {
    let mut environment = worker.environment.clone();
    let holds_token = |value: &str| match worker.token.len() {
        TELLING_TOKEN_BYTES.. => value.contains(&worker.token),
        _ => value == worker.token,
    };
    for (name, _) in worker.environment.iter().filter(|(_, value)| holds_token(value)) {
        environment.remove(name);
    }
    environment.remove(TOKEN_VARIABLE);
    exec.env.iter().flatten().for_each(|(name, value)| environment.set(name, value));
    environment
}

/// The program and its arguments. It writes the request's files.
fn words(
    exec: &Exec,
    environment: &Environment,
    files: &FilePath,
) -> Result<(PathBuf, Vec<String>), Refusal> {
    let shell = if cfg!(windows) { ["cmd", "/C"] } else { ["/bin/sh", "-c"] };
    let mut words = match exec.argv.is_empty() {
        true => vec![shell[0].to_owned(), shell[1].to_owned(), exec.command.clone()],
        false => exec.argv.clone(),
    };
    for (name, text) in &exec.files {
        let path = files.join(name);
        fs::create_dir_all(files).and_then(|()| fs::write(&path, text)).map_err(failed)?;
        if let Some(word) = words[1..].iter_mut().find(|word| *word == name) {
            *word = path.to_string_lossy().into_owned();
        }
    }
    let path = match words.remove(0).as_str() {
        "muster" => std::env::current_exe().map_err(cannot_start)?,
        name => environment.find(name).map_err(cannot_start)?,
    };
    Ok((path, words))
}

fn cannot_start(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(
        StatusCode::UNPROCESSABLE_ENTITY,
        "cannot_start",
        format!("The job did not start: {cause}"),
    )
}

pub async fn input(
    State(worker): State<Arc<Worker>>,
    Path(id): Path<String>,
    request: Request,
) -> Result<Json<Value>, Refusal> {
    let job = worker.turns().job(&id)?;
    let number = request.uri().query().and_then(|it| it.strip_prefix("number=")?.parse().ok());
    let number = number.ok_or_else(|| bad_request("Number each piece from 0, as in ?number=0."))?;
    job.give(number, LimitedBody::of(request, MAX_INPUT_BYTES)?.whole().await?)?;
    Ok(success())
}

pub async fn cancel(
    State(worker): State<Arc<Worker>>,
    Path(id): Path<String>,
) -> Result<Json<Value>, Refusal> {
    worker.turns().job(&id)?.stop(Stop::Cancelled);
    Ok(success())
}
