//! Running a command on an instance's worker.

use std::sync::Arc;
use std::time::Duration;

use muster_remote::Worker;
use muster_remote::wire::{Done, Exec, Line};
use muster_secrets::Keys;
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::time::timeout;

use super::{Context, outside};
use crate::Cancel;
use crate::permissions::Category;
use crate::tools::Call;
use crate::tools::shell::Ends;
use crate::tools::typed::CANCELLED;

const MAX_SECONDS: u64 = 3600;
const KEPT_BYTES: usize = 190_000;
/// Beyond the worker's own timeout, for its last word to arrive.
const MARGIN: Duration = Duration::from_secs(30);
const CANCEL_PATIENCE: Duration = Duration::from_secs(5);
/// So that a command ends even if Muster crashes.
const UNWATCHED_SECONDS: f64 = 300.0;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Input {
    instance_id: String,
    /// For /bin/sh.
    command: String,
    /// At most 3600.
    timeout_seconds: u64,
}

pub(super) fn prepare(context: Arc<Context>, input: Input) -> Result<Call, String> {
    let Input { instance_id, command, timeout_seconds: seconds } = input;
    if command.trim().is_empty() {
        return Err("The command is empty.".into());
    } else if !(1..=MAX_SECONDS).contains(&seconds) {
        return Err(format!("`timeout_seconds` must be from 1 to {MAX_SECONDS}."));
    }
    let record = context.cloud.record(&instance_id)?;
    if record.url.is_empty() {
        return Err(format!("{} never started. Delete it, and create another.", record.name));
    }
    let summary = format!("on {}: {command}", record.name);
    let call = outside(Category::System, summary.clone(), move |cancel| async move {
        let worker = Worker::new(&record.url, &record.token).map_err(|error| error.to_string())?;
        // The instance's own token is in its environment, where a command can print it.
        let keys = Keys::new([record.token]);
        let mut log = Ends::new(KEPT_BYTES);
        let hear = |line: Line| {
            log.push(keys.redact_own(&String::from_utf8_lossy(&line.into_printed())).as_bytes());
        };
        let ended = run(&worker, command, seconds, &cancel, hear).await;
        let log = keys.redact_own(&log.into_text());
        match ended {
            Ok(Done { exit_code, error: None, .. }) => Ok(format!("exit code: {exit_code}\n{log}")),
            Ok(Done { error: Some(cause), .. }) | Err(cause) => Err(format!("{cause}\n{log}")),
        }
    });
    Ok(call.scoped(summary))
}

async fn run(
    worker: &Worker,
    command: String,
    seconds: u64,
    cancel: &Cancel,
    hear: impl FnMut(Line),
) -> Result<Done, String> {
    let job = uuid::Uuid::new_v4().to_string();
    let exec = Exec {
        timeout_seconds: Some(seconds as f64),
        unwatched_seconds: Some(UNWATCHED_SECONDS),
        job_id: Some(job.clone()),
        ..Exec::shell(command)
    };
    let running = timeout(Duration::from_secs(seconds) + MARGIN, worker.run(&exec, hear));
    let cause = match cancel.run_until_cancelled(running).await {
        Some(Ok(Ok(done))) => return Ok(done),
        Some(Ok(Err(error))) => error.to_string(),
        Some(Err(_)) => format!("The instance did not report the command's end in {seconds} s."),
        None => CANCELLED.into(),
    };
    let _ = timeout(CANCEL_PATIENCE, worker.cancel(&job)).await;
    Err(cause)
}
