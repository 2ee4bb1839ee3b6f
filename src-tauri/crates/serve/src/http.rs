//! What the HTTP servers share: listening, refusing in JSON, and reading a body within limits.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::time::Duration;

use axum::body::{BodyDataStream, Bytes};
use axum::extract::Request;
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use futures_util::StreamExt;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use muster_agent::Cancel;
use serde_json::json;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

/// For a request's headers, and for an idle connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
/// For silence in the middle of a body.
const BODY_TIMEOUT: Duration = Duration::from_secs(30);
/// For the requests that are under way when the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);
const LINGER: Duration = Duration::from_secs(2);
const ACCEPT_PAUSE: Duration = Duration::from_millis(200);

/// Cancelled by SIGINT or SIGTERM. A second signal does not wait for the tidying up.
pub fn stop_on_signals() -> io::Result<Cancel> {
    let stop = Cancel::new();
    let signalled = stop.clone();
    muster_process::on_termination(move || {
        if signalled.is_cancelled() {
            std::process::exit(1);
        }
        signalled.cancel();
    })
    .map_err(|error| io::Error::other(format!("Signals cannot be caught: {error}")))?;
    Ok(stop)
}

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// Port 0 takes any free one. The error is a sentence that names the address.
    pub async fn bind(host: IpAddr, port: u16) -> io::Result<Self> {
        let wanted = SocketAddr::new(host, port);
        let listener = TcpListener::bind(wanted).await.map_err(|error| {
            io::Error::new(error.kind(), format!("Cannot listen on {wanted}: {error}"))
        })?;
        Ok(Self { address: listener.local_addr()?, listener })
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Prints `Listening on URL`, or `{"url": URL}`, as the one line of stdout.
    pub fn announce(&self, as_json: bool) {
        let line = match as_json {
            true => json!({"url": self.url()}).to_string(),
            false => format!("Listening on {}", self.url()),
        };
        // A server is of use though nobody reads its output.
        let _ = writeln!(io::stdout(), "{line}");
    }

    /// Serves until `stop`. An unknown path or a wrong method is answered with a `Refusal`.
    pub async fn serve(self, routes: Router, stop: &Cancel) {
        let routes = routes.method_not_allowed_fallback(wrong_method).fallback(unknown_path);
        let mut connections = JoinSet::new();
        while let Some(accepted) = stop.run_until_cancelled(self.listener.accept()).await {
            while connections.try_join_next().is_some() {}
            match accepted {
                Ok((stream, _)) => {
                    connections.spawn(converse(stream, routes.clone(), stop.clone()));
                }
                // Out of descriptors, most likely: a connection has to end first.
                Err(_) => sleep(ACCEPT_PAUSE).await,
            }
        }
        drop(self.listener);
        let _ = timeout(GRACE, async { while connections.join_next().await.is_some() {} }).await;
    }
}

/// `axum::serve` would wait for ever for the headers of a client that sends none.
async fn converse(mut stream: TcpStream, routes: Router, stop: Cancel) {
    let _ = stream.set_nodelay(true);
    {
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADER_TIMEOUT)
                .serve_connection(TokioIo::new(&mut stream), TowerToHyperService::new(routes))
        );
        if stop.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
            return;
        }
    }
    // Closing on a body that was refused unread resets the connection, and the client may then
    // never see the refusal.
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}

async fn unknown_path(uri: Uri) -> Refusal {
    let message = format!("Nothing is served at {}.", uri.path());
    Refusal::new(StatusCode::NOT_FOUND, "not_found", message)
}

async fn wrong_method(method: Method, uri: Uri) -> Refusal {
    let message = format!("{} does not take {method}.", uri.path());
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", message)
}

/// Answered as `{"status": "error", "code", "message"}`.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub status: StatusCode,
    pub code: &'static str,
    pub message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into() }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let body = json!({"status": "error", "code": self.code, "message": self.message});
        (self.status, Json(body)).into_response()
    }
}

/// A request's body, which may neither exceed a size nor stall.
pub struct LimitedBody {
    chunks: BodyDataStream,
    limit: u64,
    received: u64,
}

impl LimitedBody {
    /// Refuses a declared length above `limit` bytes before any of the body is read.
    pub fn of(request: Request, limit: u64) -> Result<Self, Refusal> {
        let declared = request.headers().get(header::CONTENT_LENGTH);
        let declared = declared.and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
        if declared.is_some_and(|length| length > limit) {
            return Err(too_large(limit));
        }
        Ok(Self { chunks: request.into_body().into_data_stream(), limit, received: 0 })
    }

    /// `None` at the end of a whole body.
    pub async fn chunk(&mut self) -> Result<Option<Bytes>, Refusal> {
        let next = timeout(BODY_TIMEOUT, self.chunks.next()).await.map_err(|_| {
            let message = format!("No more of the body came for {} s.", BODY_TIMEOUT.as_secs());
            Refusal::new(StatusCode::REQUEST_TIMEOUT, "stalled", message)
        })?;
        let chunk = next.transpose().map_err(|error| {
            let message = format!("The body broke off: {error}");
            Refusal::new(StatusCode::BAD_REQUEST, "cut_off", message)
        })?;
        self.received += chunk.as_ref().map_or(0, |chunk| chunk.len() as u64);
        if self.received > self.limit { Err(too_large(self.limit)) } else { Ok(chunk) }
    }

    pub async fn whole(mut self) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        while let Some(chunk) = self.chunk().await? {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}

fn too_large(limit: u64) -> Refusal {
    let size = match limit % (1 << 20) {
        0 => format!("{} MiB", limit >> 20),
        _ => format!("{limit} bytes"),
    };
    let message = format!("The body is larger than {size}.");
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
}

/// Compares digests in constant time, so that not even the secret's length shows.
pub(crate) fn is_same_secret(offered: &[u8], expected: &[u8]) -> bool {
    Sha256::digest(offered)[..].ct_eq(&Sha256::digest(expected)[..]).into()
}
