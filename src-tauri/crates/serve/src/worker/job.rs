//! One command, from its start until all its processes have ended.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use muster_files::lock;
use muster_process::{Exit, Program, Started, Tree};
use muster_remote::wire::{Done, Stream};
use tempfile::TempDir;
use tokio::sync::watch;

use super::bad_request;
use super::log::{Extent, Log};
use crate::http::Refusal;

/// From the polite signal to the forcible one. A client that is stopping has little time to wait.
const GRACE: Duration = Duration::from_secs(2);
/// A daemon that outlives the job may hold its pipes open for good, in silence or not.
const PIPE_SILENCE: Duration = Duration::from_secs(2);
const BYTES_AFTER_THE_END: usize = 4 << 20;
const PIPE_PATIENCE: Duration = Duration::from_secs(20);
/// How often a running job's limits are looked at.
const TICK: Duration = Duration::from_millis(100);
const QUEUED_CHUNKS: usize = 8;
const QUEUED_INPUTS: usize = 64;
const TIMED_OUT: i32 = 124;

pub struct Patience {
    pub timeout: Option<Duration>,
    pub unwatched: Option<Duration>,
}

pub enum Stop {
    Cancelled,
    Shutdown,
    TimedOut(Duration),
    Unwatched(Duration),
    Log(io::Error),
}

pub struct Job {
    pub id: String,
    folder: TempDir,
    tree: Tree,
    /// Settled once: by a stop, or with `None` by the program's own exit.
    stop: OnceLock<Option<Stop>>,
    /// Each client that follows the job holds a receiver.
    extent: watch::Sender<Extent>,
    ended: OnceLock<Instant>,
    /// The number of the next piece, and where it goes.
    input: Mutex<(u64, Option<SyncSender<Vec<u8>>>)>,
}

enum Message {
    Printed(Stream, Vec<u8>),
    Ended(Exit),
}

impl Job {
    pub fn start(
        id: String,
        program: Program,
        folder: TempDir,
        patience: Patience,
    ) -> io::Result<Arc<Self>> {
        let log = Log::create(&folder.path().join("events"))?;
        let Started { tree, exit, input, output, errors } = program.start()?;
        let job = Arc::new(Self {
            id,
            folder,
            tree,
            stop: OnceLock::new(),
            extent: watch::Sender::default(),
            ended: OnceLock::new(),
            input: Mutex::new((0, input.map(write_to))),
        });
        let (messages, inbox) = mpsc::sync_channel(QUEUED_CHUNKS);
        read_from(output, Stream::Stdout, messages.clone());
        errors.into_iter().for_each(|pipe| read_from(pipe, Stream::Stderr, messages.clone()));
        let (waiting, recording) = (job.clone(), job.clone());
        thread::spawn(move || {
            let exit = exit.wait();
            match waiting.stop.get_or_init(|| None) {
                Some(_) => waiting.tree.end(GRACE),
                None => waiting.tree.end_leftovers(GRACE),
            }
            messages.send(Message::Ended(exit)).ok();
        });
        thread::spawn(move || recording.record(log, &inbox, &patience));
        Ok(job)
    }

    pub fn is_running(&self) -> bool {
        self.ended.get().is_none()
    }

    pub fn last_active(&self) -> Instant {
        self.ended.get().copied().unwrap_or_else(Instant::now)
    }

    /// The log's file, and how much of it can be read.
    pub fn events(&self) -> (PathBuf, watch::Receiver<Extent>) {
        (self.folder.path().join("events"), self.extent.subscribe())
    }

    pub async fn ended(&self) {
        self.extent.subscribe().wait_for(|extent| extent.done.is_some()).await.ok();
    }

    /// A job that has exited keeps its own outcome.
    pub fn stop(&self, why: Stop) {
        if self.stop.set(Some(why)).is_ok() {
            let tree = self.tree.clone();
            thread::spawn(move || tree.end(GRACE));
        }
    }

    /// An empty piece closes stdin.
    pub fn give(&self, number: u64, bytes: Vec<u8>) -> Result<(), Refusal> {
        let closed =
            || Refusal::new(StatusCode::CONFLICT, "input_closed", "The job's stdin is closed.");
        let (next, pipe) = &mut *lock(&self.input);
        if number < *next {
            return Ok(());
        } else if number > *next {
            return Err(bad_request(format!("Piece {next} of the input has not come yet.")));
        } else if bytes.is_empty() {
            *pipe = None;
        } else if let Err(error) = pipe.as_ref().ok_or_else(closed)?.try_send(bytes) {
            let TrySendError::Full(_) = error else { return Err(closed()) };
            return Err(Refusal::new(
                StatusCode::TOO_MANY_REQUESTS,
                "input_full",
                "The job is not reading its stdin.",
            ));
        }
        *next += 1;
        Ok(())
    }

    fn record(&self, mut log: Log, inbox: &Receiver<Message>, patience: &Patience) {
        let mut keep = |stream, bytes: &[u8]| match log.append(stream, bytes) {
            Ok(lines) => self.extent.send_modify(|extent| extent.lines = lines),
            Err(error) => self.stop(Stop::Log(error)),
        };
        let (started, mut watched) = (Instant::now(), Instant::now());
        let exit = loop {
            match inbox.recv_timeout(TICK) {
                Ok(Message::Printed(stream, bytes)) => keep(stream, &bytes),
                Ok(Message::Ended(exit)) => break exit,
                Err(_) => {}
            }
            if self.extent.receiver_count() > 0 {
                watched = Instant::now();
            }
            if let Some(limit) = patience.timeout.filter(|limit| started.elapsed() >= *limit) {
                self.stop(Stop::TimedOut(limit));
            } else if let Some(limit) =
                patience.unwatched.filter(|limit| watched.elapsed() >= *limit)
            {
                self.stop(Stop::Unwatched(limit));
            }
        };
        let (exited, mut late_bytes) = (Instant::now(), 0);
        while late_bytes < BYTES_AFTER_THE_END
            && exited.elapsed() < PIPE_PATIENCE
            && let Ok(Message::Printed(stream, bytes)) = inbox.recv_timeout(PIPE_SILENCE)
        {
            late_bytes += bytes.len();
            keep(stream, &bytes);
        }
        let (lines, lost) = log.finish();
        lock(&self.input).1 = None;
        // Before the last event, so that whoever hears it may upload at once.
        self.ended.set(Instant::now()).ok();
        let done =
            done(&exit, self.stop.get().and_then(Option::as_ref).or(lost.map(Stop::Log).as_ref()));
        self.extent.send_replace(Extent { lines, done: Some(done) });
    }
}

fn done(exit: &Exit, stop: Option<&Stop>) -> Done {
    let (exit_code, error) = match (stop, exit.code) {
        (None, Some(exit_code)) => return Done { done: true, exit_code, error: None },
        (None, None) => (
            -1,
            format!(
                "The job was ended by a signal ({}).",
                exit.signal.as_deref().unwrap_or("unknown")
            ),
        ),
        (Some(Stop::Cancelled), _) => (-1, "The job was cancelled.".into()),
        (Some(Stop::Shutdown), _) => (-1, "The worker was shut down.".into()),
        (Some(Stop::TimedOut(limit)), _) => {
            (TIMED_OUT, format!("The job timed out after {} s.", limit.as_secs_f64()))
        }
        (Some(Stop::Unwatched(limit)), _) => {
            (-1, format!("No client followed the job for {} s.", limit.as_secs_f64()))
        }
        (Some(Stop::Log(error)), _) => (-1, format!("The job's output cannot be kept: {error}.")),
    };
    Done { done: true, exit_code, error: Some(error) }
}

/// The channel is bounded, so a program that prints faster than the disk takes it is slowed down.
fn read_from(mut pipe: Box<dyn Read + Send>, stream: Stream, messages: SyncSender<Message>) {
    thread::spawn(move || {
        let mut chunk = vec![0; 1 << 16];
        loop {
            match pipe.read(&mut chunk) {
                Ok(count @ 1..)
                    if messages.send(Message::Printed(stream, chunk[..count].to_vec())).is_ok() => {
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    });
}

fn write_to(mut pipe: Box<dyn Write + Send>) -> SyncSender<Vec<u8>> {
    let (sender, pieces) = mpsc::sync_channel::<Vec<u8>>(QUEUED_INPUTS);
    thread::spawn(move || pieces.iter().try_for_each(|bytes| pipe.write_all(&bytes)));
    sender
}
