//! One endpoint's addresses and headers, and single requests to it.

use std::time::Duration;

use muster_net::http_client;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue};
use reqwest::{RequestBuilder, Url};
use serde::Serialize;
use serde_json::Value;

use super::response::Response;
use super::{Endpoint, ErrorKind, Limits, ModelError, Provider, retry};

const API_VERSION: &str = "2026-10-21";
const MESSAGE_CHARACTERS: usize = 800;
/// A shorter key is a placeholder for a local server, and masking it would only garble words.
const SHORTEST_SECRET: usize = 5;

#[derive(Clone)]
pub(super) struct Server {
    pub endpoint: Endpoint,
    pub limits: Limits,
    /// With the API's version in its path.
    pub base: Url,
    http: reqwest::Client,
}

impl Server {
    pub fn new(endpoint: Endpoint) -> Result<Self, ModelError> {
        let base = base_url(&endpoint)?;
        let http = http_client(base.as_str()).default_headers(headers(&endpoint)?).build();
        let http = http.map_err(|error| {
            let cause = std::error::Error::source(&error).unwrap_or(&error);
            let advice = "Check that the system's CA certificates are installed.";
            ModelError::new(ErrorKind::Rejected, format!("Cannot set up HTTPS: {cause}. {advice}"))
        })?;
        Ok(Self { endpoint, limits: Limits::default(), base, http })
    }

    /// Each of `segments` is escaped, so an id cannot name another route.
    pub fn url(&self, segments: &[&str]) -> Url {
        let mut url = self.base.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.extend(segments);
        }
        url
    }

    pub fn get(&self, url: Url) -> RequestBuilder {
        self.http.get(url).timeout(self.endpoint.timeout)
    }

    pub fn post(&self, segments: &[&str], body: &impl Serialize) -> RequestBuilder {
        self.http.post(self.url(segments)).timeout(self.endpoint.timeout).json(body)
    }

    /// Any status but success is an error.
    pub async fn send(&self, request: RequestBuilder) -> Result<Response, ModelError> {
        let response = request.send().await.map_err(|error| {
            ModelError::from_network(&error, &self.base.origin().ascii_serialization())
        })?;
        let status = response.status();
        let mut response = Response::new(response, self.limits);
        if status.is_success() {
            return Ok(response);
        }
        if status.is_redirection() {
            let target = response.header("location").unwrap_or("another address");
            let message = format!(
                "The model server redirects to {target}. The key is not sent there unless you \
                 make that the base URL."
            );
            return Err(ModelError::new(ErrorKind::Rejected, message));
        }
        let advice_on_key = match &self.endpoint.key {
            Some(key) => format!("Check {key:?}."),
            None => "No key was sent: set one in Settings or in the environment.".to_owned(),
        };
        let body = response.excerpt().await;
        Err(ModelError {
            retry_after: retry::asked_wait(&response),
            should_retry: response.header("x-should-retry").and_then(|word| word.parse().ok()),
            request_id: response.request_id(),
            ..ModelError::from_status(status.as_u16(), &body, &advice_on_key)
        })
    }

    /// One attempt, which takes no longer than `limit`.
    pub async fn json(
        &self,
        request: RequestBuilder,
        limit: Duration,
    ) -> Result<Value, ModelError> {
        let request = request.timeout(limit.min(self.endpoint.timeout));
        let answer = async { self.send(request).await?.json().await };
        answer.await.map_err(|error| self.fit_to_show(error))
    }

    /// Servers quote the key that they refuse, and proxies answer with whole pages.
    pub(crate) fn fit_to_show(&self, mut error: ModelError) -> ModelError {
        let key = self.endpoint.key.as_ref().map(|key| key.value.trim());
        if let Some(key) = key.filter(|key| key.len() >= SHORTEST_SECRET) {
            error.message = error.message.replace(key, &muster_secrets::Kind::ConfiguredKey.mark());
        }
        error.message = muster_files::shortened(&error.message, MESSAGE_CHARACTERS);
        error
    }
}

fn base_url(endpoint: &Endpoint) -> Result<Url, ModelError> {
    let url = Url::parse(endpoint.base_url.trim()).ok();
    let Some(mut url) = url.filter(|url| matches!(url.scheme(), "http" | "https")) else {
        // It is not quoted, since a key may have been pasted in its place.
        let message = "The base URL is not a web address. Give one such as http://localhost:8080.";
        return Err(ModelError::new(ErrorKind::Rejected, message));
    };
    let path = url.path().trim_end_matches('/').to_owned();
    let is_version = |segment: &str| {
        segment.strip_prefix('v').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let has_version = match endpoint.provider {
        Provider::Anthropic => path.ends_with("/v1"),
        // Gateways have paths such as /v1beta/openai and /api/v4.
        Provider::OpenAi => path.split('/').any(is_version),
    };
    url.set_path(&if has_version { path } else { format!("{path}/v1") });
    Ok(url)
}

fn headers(endpoint: &Endpoint) -> Result<HeaderMap, ModelError> {
    let mut headers = HeaderMap::new();
    headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    if endpoint.provider == Provider::Anthropic {
        let version = endpoint.api_version.as_deref().unwrap_or(API_VERSION);
        let value = HeaderValue::from_str(version).map_err(|_| {
            let message = format!("{version:?} is no API version. Give one such as {API_VERSION}.");
            ModelError::new(ErrorKind::Rejected, message)
        })?;
        headers.insert("anthropic-version", value);
    }
    if let Some(key) = &endpoint.key {
        let (name, value) = match key.is_bearer || endpoint.provider == Provider::OpenAi {
            true => (AUTHORIZATION, format!("Bearer {}", key.value.trim())),
            false => (HeaderName::from_static("x-api-key"), key.value.trim().to_owned()),
        };
        let Some(mut value) = HeaderValue::from_str(&value).ok().filter(|_| value.is_ascii())
        else {
            let message =
                format!("There is a character in {key:?} that no key has. Copy it again.");
            return Err(ModelError::new(ErrorKind::Authentication, message));
        };
        value.set_sensitive(true);
        headers.insert(name, value);
    }
    Ok(headers)
}
