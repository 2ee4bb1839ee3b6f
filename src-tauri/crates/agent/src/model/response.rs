//! Reading a response within limits, whole or as events.

use std::time::Duration;

use muster_net::sse::{Decoder, Event};
use reqwest::header::CONTENT_TYPE;
use serde_json::Value;
use tokio::time::timeout;

use super::{ErrorKind, Limits, ModelError};

/// How long a finished stream is given to close, which lets its connection be used again.
const CLOSING: Duration = Duration::from_millis(50);

pub(super) struct Response {
    inner: reqwest::Response,
    limits: Limits,
    /// Read from the socket and not yet used.
    unread: Vec<u8>,
    total: usize,
}

impl Response {
    pub fn new(inner: reqwest::Response, limits: Limits) -> Self {
        Self { inner, limits, unread: Vec::new(), total: 0 }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.inner.headers().get(name)?.to_str().ok()
    }

    pub fn request_id(&self) -> Option<String> {
        self.header("request-id").or_else(|| self.header("x-request-id")).map(str::to_owned)
    }

    /// Goes by the first bytes, since some servers ignore `stream` and others mislabel one.
    pub async fn is_stream(&mut self) -> Result<bool, ModelError> {
        let mut blank = 0;
        while self.unread[blank..].trim_ascii_start().is_empty() {
            blank = self.unread.len();
            if !self.read_more().await? {
                return Err(ModelError::cut_off());
            }
        }
        let start = self.unread.trim_ascii_start();
        let is_labelled =
            self.header(CONTENT_TYPE.as_str()).is_some_and(|kind| kind.contains("event-stream"));
        let looks_so =
            [&b"data:"[..], b"event:", b":"].iter().any(|field| start.starts_with(field));
        Ok(looks_so || is_labelled && !start.starts_with(b"{"))
    }

    pub async fn bytes(mut self) -> Result<Vec<u8>, ModelError> {
        while self.read_more().await? {}
        Ok(self.unread)
    }

    /// As much of an error's body as can be had, and is worth having.
    pub async fn excerpt(&mut self) -> Vec<u8> {
        while self.unread.len() < 64 << 10 && self.read_more().await == Ok(true) {}
        std::mem::take(&mut self.unread)
    }

    pub async fn json(self) -> Result<Value, ModelError> {
        let kind = self.header(CONTENT_TYPE.as_str()).unwrap_or("untyped").to_owned();
        serde_json::from_slice(&self.bytes().await?).map_err(|error| match error.is_eof() {
            true => ModelError::cut_off(),
            false => ModelError::malformed(format!("it is {kind}, and no JSON ({error})")),
        })
    }

    pub fn events(self) -> Events {
        Events { decoder: Decoder::new(self.limits.line_bytes), response: self }
    }

    /// False at the end.
    async fn read_more(&mut self) -> Result<bool, ModelError> {
        let Limits { idle, response_bytes, .. } = self.limits;
        let chunk = timeout(idle, self.inner.chunk()).await.map_err(|_| {
            let message = format!("The model server fell silent for {idle:?} during its answer.");
            ModelError::new(ErrorKind::Transient, message)
        })?;
        let chunk = chunk.map_err(|error| {
            ModelError::from_network(&error, &self.inner.url().origin().ascii_serialization())
        })?;
        let Some(chunk) = chunk else { return Ok(false) };
        self.total += chunk.len();
        if self.total > response_bytes {
            return Err(ModelError::malformed(format!("it is longer than {response_bytes} bytes")));
        }
        self.unread.extend_from_slice(&chunk);
        Ok(true)
    }
}

/// Reads the socket only when it has no event left to give, so a slow reader slows the server.
pub(super) struct Events {
    response: Response,
    decoder: Decoder,
}

impl Events {
    pub async fn next(&mut self) -> Result<Option<Event>, ModelError> {
        loop {
            if let Some(event) = self.decoder.next_event().map_err(ModelError::malformed)? {
                return Ok(Some(event));
            }
            if self.response.unread.is_empty() && !self.response.read_more().await? {
                return Ok(self.decoder.finish());
            }
            self.decoder.feed(&self.response.unread);
            self.response.unread.clear();
        }
    }

    pub async fn close(self) {
        let _ = timeout(CLOSING, self.response.bytes()).await;
    }
}
