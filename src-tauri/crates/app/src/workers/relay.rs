//! The process that stands in for an engine which runs on a worker.
//!
//! It sends the project, passes input and output on, and brings the changes back. Being a process,
//! it is supervised, stopped and recovered like any engine.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use muster_agent::Cancel;
use muster_engines::driver::Level;
use muster_remote::archive::describe_left_out;
use muster_remote::wire::{Done, Exec, Line};
use muster_remote::{Progress, Worker, WorkerError, is_in_clear};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::{sleep, timeout};

use super::store::Store;
use super::{TOKEN_VARIABLE, block_on};
use crate::{ApiError, App, ErrorCode, Result, Surroundings};

/// Longer than a stream goes on trying, so that a job outlasts any outage that its run does.
const UNWATCHED_SECONDS: f64 = 600.0;
/// For an agent whose conversation is over to exit by itself.
const COURTESY: Duration = Duration::from_millis(1500);
const RETRY_PAUSES_MS: [u64; 6] = [100, 300, 1000, 3000, 8000, 15_000];
const INPUT_PAUSE: Duration = Duration::from_millis(250);
const INPUT_BYTES: usize = 512 << 10;
const FAREWELL: Duration = Duration::from_secs(2);

/// What is not for the command line, where other users could read it.
#[derive(Serialize, Deserialize)]
pub(super) struct Order {
    pub exec: Exec,
    pub is_shell: bool,
}

/// A line of the relay's stdin. The order comes first.
#[derive(Serialize, Deserialize)]
pub(super) enum Down {
    Order(Box<Order>),
    Input(Vec<u8>),
    CloseInput,
    /// The conversation is over, so the job is ended if it lingers.
    Finish,
}

/// A line of its stdout.
#[derive(Serialize, Deserialize)]
pub(super) enum Up {
    Starting,
    Line(Line),
    Notice(Level, String),
    Failed(String),
    /// Nothing of the job is running.
    Ended,
}

struct Relay {
    worker: Worker,
    /// Both the claim on the workspace and the job's id.
    name: String,
    store: Store,
    surroundings: Surroundings,
    stop: Cancel,
}

/// With the supervisor gone, the changes are still worth bringing back.
fn tell(up: &Up) {
    let mut line = serde_json::to_vec(up).unwrap_or_default();
    line.push(b'\n');
    io::stdout().write_all(&line).ok();
}

impl App {
    /// The whole of `muster relay`, in the project's folder. Gives the job's exit code.
    pub fn relay_to_worker(&self, url: &str, words: Vec<String>) -> Result<u8> {
        let unasked =
            || ApiError::invalid_launch("only a run starts the relay; see `muster run --worker`");
        let variable = |name| self.surroundings().variable(name).ok_or_else(unasked);
        let (run, token) = (variable("MUSTER_RUN")?, variable(TOKEN_VARIABLE)?);
        let name = uuid::Uuid::new_v4().simple().to_string();
        let worker = Worker::new(url, &token)?.claiming(&name);
        let root = std::env::current_dir()
            .map_err(|error| ApiError::new(ErrorCode::Io, error.to_string()))?;
        let (store, surroundings) = (self.store_of(&run), self.surroundings().clone());
        let relay = Relay { worker, name, store, surroundings, stop: Cancel::new() };
        let mut inputs = relay.listen();
        let Some(Down::Order(order)) = inputs.blocking_recv() else { return Err(unasked()) };
        let (command, argv) =
            if order.is_shell { (words.concat(), Vec::new()) } else { (String::new(), words) };
        let job_id = Some(relay.name.clone());
        let exec = Exec {
            command,
            argv,
            job_id,
            unwatched_seconds: Some(UNWATCHED_SECONDS),
            ..order.exec
        };
        Ok(block_on(relay.run(&root, &exec, inputs))?.unwrap_or_else(|error| {
            tell(&Up::Failed(error.message));
            1
        }))
    }
}

impl Relay {
    /// A signal stops the run, and so does the end of stdin, which means that its owner has died.
    fn listen(&self) -> UnboundedReceiver<Down> {
        let (signalled, orphaned) = (self.stop.clone(), self.stop.clone());
        muster_process::on_termination(move || signalled.cancel()).ok();
        let (sender, inputs) = unbounded_channel();
        std::thread::spawn(move || {
            let mut lines =
                io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok());
            lines.try_for_each(|down| sender.send(down)).ok();
            orphaned.cancel();
        });
        inputs
    }

    async fn run(&self, root: &Path, exec: &Exec, inputs: UnboundedReceiver<Down>) -> Result<u8> {
        let sent = self.stop.run_until_cancelled(self.send(root)).await;
        let sent = sent.unwrap_or_else(|| {
            Err(ApiError::new(ErrorCode::RunRefused, "It was stopped before it started."))
        });
        if let Err(error) = sent {
            return Err(self.give_up(error).await);
        }
        tell(&Up::Starting);
        match insist(|| self.worker.exec(exec)).await {
            Ok(_) => {}
            // It may have started all the same.
            Err(error) if error.may_pass() => return Err(error.into()),
            Err(error) => {
                tell(&Up::Failed(error.to_string()));
                tell(&Up::Ended);
                return Err(self.give_up(error.into()).await);
            }
        }
        let done = tokio::select! {
            done = self.follow() => done?,
            never = self.steer(inputs) => match never {},
        };
        if let Some(why) = done.error.filter(|_| !self.stop.is_cancelled()) {
            tell(&Up::Failed(why));
        }
        tell(&Up::Ended);
        self.bring_back().await.map_err(|error| ApiError {
            message: format!("Its changes have not been fetched. {}", error.message),
            ..error
        })?;
        Ok(u8::try_from(done.exit_code).unwrap_or(1))
    }

    async fn send(&self, root: &Path) -> Result<()> {
        let url = self.worker.url();
        if is_in_clear(url) {
            tell(&Up::Notice(
                Level::Warning,
                format!("{url} is plain HTTP, so all that is sent can be read on the way."),
            ));
        }
        let (store, root, claim) = (self.store.clone(), root.to_owned(), self.name.clone());
        let around = self.surroundings.clone();
        let packed = tokio::task::spawn_blocking(move || store.pack(&root, claim, &around)).await;
        let packed = packed.map_err(|error| ApiError::new(ErrorCode::Io, error.to_string()))??;
        insist(|| async { self.worker.upload_archive(self.store.sent()?).await }).await?;
        let mut lines = vec![format!(
            "Sent {} files ({} KiB) to {url}.",
            packed.files,
            packed.bytes.div_ceil(1024)
        )];
        lines.extend(
            describe_left_out(&packed.left_out).iter().map(|line| format!("Not sent ({line})")),
        );
        lines.into_iter().for_each(|line| tell(&Up::Notice(Level::Info, line)));
        Ok(())
    }

    /// When no job has started, so that there is nothing to come back.
    async fn give_up(&self, error: ApiError) -> ApiError {
        self.store.remove().ok();
        timeout(FAREWELL, insist(|| self.worker.release())).await.ok();
        error
    }

    async fn follow(&self) -> Result<Done> {
        let mut stream = self.worker.follow(&self.name);
        loop {
            tell(&match stream.next().await? {
                Progress::Line(line) => Up::Line(line),
                Progress::Done(done) => return Ok(done),
                Progress::Dropped(cause) => {
                    Up::Notice(Level::Warning, format!("{cause} Trying again."))
                }
                Progress::Resumed => {
                    Up::Notice(Level::Info, "Connected again. Nothing was lost.".into())
                }
            });
        }
    }

    /// Passes input on until the run is to end, and then ends the job.
    async fn steer(&self, inputs: UnboundedReceiver<Down>) -> std::convert::Infallible {
        self.stop.run_until_cancelled(self.pass_on(inputs)).await;
        self.stop.cancel();
        insist(|| self.worker.cancel(&self.name)).await.ok();
        std::future::pending().await
    }

    async fn pass_on(&self, mut inputs: UnboundedReceiver<Down>) {
        let mut number = 0;
        while let Some(down) = inputs.recv().await {
            let pieces = match &down {
                Down::Input(bytes) => bytes.chunks(INPUT_BYTES).collect(),
                Down::CloseInput => vec![&[][..]],
                Down::Finish => return sleep(COURTESY).await,
                Down::Order(_) => Vec::new(),
            };
            for piece in pieces {
                // The stream decides when an outage has lasted too long.
                while self
                    .worker
                    .input(&self.name, number, piece.to_vec())
                    .await
                    .is_err_and(|error| error.may_pass())
                {
                    sleep(INPUT_PAUSE).await;
                }
                number += 1;
            }
        }
    }

    async fn bring_back(&self) -> Result<()> {
        let changes = self.store.receive(insist(|| self.worker.changes()).await?)?;
        timeout(FAREWELL, insist(|| self.worker.release())).await.ok();
        for line in describe_left_out(&changes.left_out) {
            tell(&Up::Notice(Level::Info, format!("Not brought back ({line})")));
        }
        tell(&Up::Notice(
            Level::Info,
            match changes.files.len() {
                0 => "No changes came back.".into(),
                1 => "One changed file came back, and waits for review.".into(),
                count => format!("{count} changed files came back, and wait for review."),
            },
        ));
        Ok(())
    }
}

/// For a request that may be sent twice.
async fn insist<T, F>(request: impl Fn() -> F) -> Result<T, WorkerError>
where
    F: Future<Output = Result<T, WorkerError>>,
{
    for pause in RETRY_PAUSES_MS {
        match request().await {
            Err(error) if error.may_pass() => sleep(Duration::from_millis(pause)).await,
            outcome => return outcome,
        }
    }
    request().await
}
