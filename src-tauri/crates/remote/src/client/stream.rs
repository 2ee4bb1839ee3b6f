//! Following a job across dropped connections.

use std::time::Duration;

use muster_net::sse::Decoder;
use reqwest::{Method, Response};
use tokio::time::{Instant, sleep_until};

use super::{PATIENCE, Result, Worker, WorkerError};
use crate::wire::{Done, JobEvent, Line};

/// A worker cuts lines at 256 KiB, and JSON can make one ten times as long.
const MAX_EVENT_BYTES: usize = 4 << 20;
const GIVE_UP_AFTER: Duration = Duration::from_secs(300);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub enum Progress {
    Line(Line),
    /// The last one.
    Done(Done),
    /// The stream is trying to connect again.
    Dropped(WorkerError),
    Resumed,
}

pub struct JobStream {
    worker: Worker,
    path: String,
    /// Events are numbered from 1 without gaps, so this is also the last one's id.
    seen: u64,
    open: Option<(Response, Decoder)>,
    outage: Option<Outage>,
}

struct Outage {
    since: Instant,
    next_try: Instant,
}

impl JobStream {
    pub(super) fn new(worker: Worker, job: &str) -> Self {
        let path = format!("exec/{job}");
        Self { worker, path, seen: 0, open: None, outage: None }
    }

    /// Dropping the future loses nothing.
    pub async fn next(&mut self) -> Result<Progress> {
        loop {
            let error = match self.advance().await {
                Err(error) if error.may_pass() => error,
                outcome => return outcome,
            };
            self.open = None;
            let now = Instant::now();
            match &mut self.outage {
                None => {
                    self.outage = Some(Outage { since: now, next_try: now + FIRST_PAUSE });
                    return Ok(Progress::Dropped(error));
                }
                Some(outage) if now - outage.since >= GIVE_UP_AFTER => return Err(error),
                Some(outage) => {
                    outage.next_try = now + (now - outage.since).clamp(FIRST_PAUSE, LONGEST_PAUSE);
                }
            }
        }
    }

    async fn advance(&mut self) -> Result<Progress> {
        let worker = &self.worker;
        let (response, decoder) = match &mut self.open {
            Some(open) => open,
            closed => {
                if let Some(outage) = &self.outage {
                    sleep_until(outage.next_try).await;
                }
                let request = worker.request(Method::GET, &self.path);
                let response =
                    worker.send(request.header("last-event-id", self.seen), PATIENCE).await?;
                closed.insert((response, Decoder::new(MAX_EVENT_BYTES)))
            }
        };
        loop {
            let event = decoder.next_event().map_err(|error| worker.garbled(&error.to_string()))?;
            if let Some(event) = event {
                self.seen += 1;
                return match serde_json::from_str(&event.data) {
                    Ok(JobEvent::Line(line)) => Ok(Progress::Line(line)),
                    Ok(JobEvent::Done(done)) => Ok(Progress::Done(done)),
                    Err(_) => Err(worker.garbled("an event is neither a line nor the job's end")),
                };
            }
            let chunk = worker.within(PATIENCE, response.chunk()).await?;
            decoder.feed(&chunk.ok_or_else(|| WorkerError::Unreachable {
                url: worker.url.clone(),
                cause: "the stream ended before the job did".into(),
            })?);
            if self.outage.take().is_some() {
                return Ok(Progress::Resumed);
            }
        }
    }
}
