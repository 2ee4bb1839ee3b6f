//! A job's log as server-sent events, from any position. The reader sets the pace.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::fs::File;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::sync::watch;
use tokio::time::timeout;

use super::log::Extent;
use super::{Worker, bad_request, failed};
use crate::http::Refusal;

const KEEP_ALIVE_EVERY: Duration = Duration::from_secs(10);
const KEEP_ALIVE: &[u8] = b": alive\n\n";
const CHUNK_BYTES: usize = 1 << 16;

struct Follower {
    log: BufReader<File>,
    extent: watch::Receiver<Extent>,
    /// How many events have been read, and how many of them the client had already.
    read: u64,
    after: u64,
    is_over: bool,
}

pub async fn follow(
    State(worker): State<Arc<Worker>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let (path, extent) = worker.turns().job(&id)?.events();
    let Extent { lines, done } = extent.borrow().clone();
    let after =
        headers.get("last-event-id").map(|id| id.to_str().ok().and_then(|id| id.parse().ok()));
    let after = match after.unwrap_or(Some(0)) {
        Some(after) if after <= lines => after,
        // This tells a browser's EventSource not to connect again.
        Some(after) if after == lines + 1 && done.is_some() => {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
        _ => return Err(bad_request(format!("Last-Event-ID must be a number from 0 to {lines}."))),
    };
    let log = BufReader::with_capacity(CHUNK_BYTES, File::open(path).await.map_err(failed)?);
    let follower = Follower { log, extent, read: 0, after, is_over: false };
    let chunks = stream::try_unfold(follower, |mut follower| async move {
        io::Result::Ok(follower.next_chunk().await?.map(|chunk| (chunk, follower)))
    });
    // At once, so that a client knows that it is connected, through any proxy.
    let chunks = stream::iter([Ok(KEEP_ALIVE.to_vec())]).chain(chunks);
    let headers =
        [(header::CONTENT_TYPE, "text/event-stream"), (header::CACHE_CONTROL, "no-cache")];
    Ok((headers, [("x-accel-buffering", "no")], Body::from_stream(chunks)).into_response())
}

impl Follower {
    async fn next_chunk(&mut self) -> io::Result<Option<Vec<u8>>> {
        let (mut chunk, mut line) = (Vec::new(), String::new());
        while chunk.is_empty() && !self.is_over {
            let Extent { lines, done } = self.extent.borrow_and_update().clone();
            while self.read < lines && chunk.len() < CHUNK_BYTES {
                line.clear();
                if self.log.read_line(&mut line).await? == 0 {
                    return Err(io::ErrorKind::UnexpectedEof.into());
                }
                self.read += 1;
                if self.read > self.after {
                    writeln!(chunk, "id: {}\ndata: {line}", self.read)?;
                }
            }
            if let Some(done) = done.filter(|_| self.read == lines) {
                writeln!(chunk, "id: {}\ndata: {}\n", lines + 1, serde_json::to_string(&done)?)?;
                self.is_over = true;
            } else if chunk.is_empty() {
                match timeout(KEEP_ALIVE_EVERY, self.extent.changed()).await {
                    Ok(changed) => changed.map_err(io::Error::other)?,
                    Err(_) => chunk.extend(KEEP_ALIVE),
                }
            }
        }
        Ok((!chunk.is_empty()).then_some(chunk))
    }
}
