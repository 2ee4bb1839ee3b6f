//! Asking a model for a reply, until there is one or no hope of one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use reqwest::RequestBuilder;

use super::draft::{Assembly, Draft};
use super::request::Listener;
use super::response::Response;
use super::retry::{self, MAX_ATTEMPTS};
use super::server::Server;
use super::{Endpoint, ModelError, Progress, Provider, Reply, Request, anthropic, openai};
use crate::Cancel;

const COUNTING_LIMIT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Of one line of a stream.
    pub line_bytes: usize,
    /// Of one whole response, streamed or not.
    pub response_bytes: usize,
    /// The longest silence once a response has begun.
    pub idle: Duration,
    /// It doubles with each retry, up to sixteen times this.
    pub first_backoff: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            line_bytes: 1 << 20,
            response_bytes: 64 << 20,
            idle: Duration::from_secs(300),
            first_backoff: Duration::from_millis(500),
        }
    }
}

/// Clones share their connections.
#[derive(Clone)]
pub struct Client {
    pub(super) server: Server,
    /// The server has refused `max_tokens`, as OpenAI does for its newer models. Most others know no
    /// other name, and would ignore the cap under the new one.
    wants_completion_tokens: Arc<AtomicBool>,
}

impl Client {
    /// Makes no request.
    pub fn new(endpoint: Endpoint) -> Result<Self, ModelError> {
        let server = Server::new(endpoint)?;
        let is_openai = server.base.host_str() == Some("api.openai.com");
        Ok(Self { server, wants_completion_tokens: Arc::new(is_openai.into()) })
    }

    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.server.limits = limits;
        self
    }

    pub fn endpoint(&self) -> &Endpoint {
        &self.server.endpoint
    }

    /// Streams the reply, and tries again after a failure that may pass.
    pub async fn reply(
        &self,
        request: &Request<'_>,
        cancel: &Cancel,
        progress: &mut (dyn FnMut(Progress<'_>) + Send),
    ) -> Result<Reply, ModelError> {
        let reply = cancel.run_until_cancelled(self.persist(request, true, progress)).await;
        reply.unwrap_or_else(|| Err(ModelError::cancelled()))
    }

    /// One whole message, for a prompt that is sent once and so is not cached.
    pub async fn complete(
        &self,
        request: &Request<'_>,
        cancel: &Cancel,
    ) -> Result<Reply, ModelError> {
        let reply = cancel.run_until_cancelled(self.persist(request, false, &mut |_| {})).await;
        reply.unwrap_or_else(|| Err(ModelError::cancelled()))
    }

    /// The prompt's size, or `None` if the server cannot say.
    pub async fn count_tokens(&self, request: &Request<'_>, cancel: &Cancel) -> Option<u64> {
        if self.endpoint().provider != Provider::Anthropic {
            return None;
        }
        let body = anthropic::Body::for_counting(request);
        let post = self.server.post(&["messages", "count_tokens"], &body);
        let answer = cancel.run_until_cancelled(self.server.json(post, COUNTING_LIMIT)).await?;
        answer.ok()?["input_tokens"].as_u64()
    }

    async fn persist(
        &self,
        request: &Request<'_>,
        is_streamed: bool,
        progress: &mut Listener<'_>,
    ) -> Result<Reply, ModelError> {
        let mut attempt = 1;
        loop {
            let had_new_name = self.wants_completion_tokens.load(Ordering::Relaxed);
            let post = self.post(request, is_streamed, had_new_name);
            let error = match self.attempt(post, request, progress).await {
                Ok(reply) => return Ok(reply),
                Err(error) => self.server.fit_to_show(error),
            };
            let (status, model_request_id) = (error.status, error.request_id.as_deref());
            tracing::warn!(attempt, status, model_request_id, kind = ?error.kind, "model request failed");
            if !had_new_name && self.asks_for_new_name(&error) {
                self.wants_completion_tokens.store(true, Ordering::Relaxed);
                continue;
            }
            let wait = retry::wait_after(attempt, &error, &self.server.limits)?;
            let cause = &error.message;
            progress(Progress::Retry { attempt, max_attempts: MAX_ATTEMPTS, wait, cause });
            tokio::time::sleep(wait).await;
            attempt += 1;
        }
    }

    fn asks_for_new_name(&self, error: &ModelError) -> bool {
        self.endpoint().provider == Provider::OpenAi
            && error.status == Some(400)
            && error.kind == super::ErrorKind::Rejected
            && error.message.contains(openai::NEW_CAP_NAME)
    }

    fn post(&self, request: &Request<'_>, is_streamed: bool, has_new_name: bool) -> RequestBuilder {
        match self.endpoint().provider {
            Provider::Anthropic => {
                self.server.post(&["messages"], &anthropic::Body::new(request, is_streamed))
            }
            Provider::OpenAi => {
                let body = openai::body(request, is_streamed, has_new_name);
                self.server.post(&["chat", "completions"], &body)
            }
        }
    }

    async fn attempt(
        &self,
        post: RequestBuilder,
        request: &Request<'_>,
        progress: &mut Listener<'_>,
    ) -> Result<Reply, ModelError> {
        let response = self.server.send(post).await?;
        let request_id = response.request_id();
        let draft = match self.endpoint().provider {
            Provider::Anthropic => read::<anthropic::Stream>(response, progress).await,
            Provider::OpenAi => read::<openai::Stream>(response, progress).await,
        };
        match draft.and_then(|draft| draft.into_reply(request.model, request.messages)) {
            Ok(reply) => Ok(Reply { request_id, ..reply }),
            Err(error) => Err(ModelError { request_id, ..error }),
        }
    }
}

async fn read<A: Assembly>(
    mut response: Response,
    progress: &mut Listener<'_>,
) -> Result<Draft, ModelError> {
    if !response.is_stream().await? {
        return A::whole(response.json().await?, progress);
    }
    let (mut events, mut assembly) = (response.events(), A::default());
    while let Some(event) = events.next().await? {
        if assembly.take(&event, progress)?.is_break() {
            events.close().await;
            break;
        }
    }
    assembly.finish()
}
