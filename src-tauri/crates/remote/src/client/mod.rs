//! The client of `muster worker`.

mod address;
mod error;
mod stream;

use std::fs::File;
use std::io::{Seek, Write};
use std::time::Duration;

pub use address::{address_of, check_token, is_in_clear};
pub use error::WorkerError;
use reqwest::header::CONTENT_LENGTH;
use reqwest::{Body, Method, RequestBuilder, Response};
use serde::de::DeserializeOwned;
pub use stream::{JobStream, Progress};
use tokio::time::timeout;
use tokio_util::io::ReaderStream;

use crate::archive::{ArchiveError, MAX_ARCHIVE_BYTES};
use crate::wire::{CLAIM, Done, Exec, Line, Started, Status};

/// For an answer, and for the next bytes of one. A worker's stream is never silent for over 10 s.
const PATIENCE: Duration = Duration::from_secs(35);
/// For a worker to pack or unpack the largest workspace.
const ARCHIVE_PATIENCE: Duration = Duration::from_secs(300);
const SLOWEST_BYTES_A_SECOND: u64 = 50_000;
const MAX_ANSWER_BYTES: usize = 1 << 20;

type Result<T> = std::result::Result<T, WorkerError>;

/// There is no `Debug`, so that the token cannot reach a log.
#[derive(Clone)]
pub struct Worker {
    http: reqwest::Client,
    url: String,
    token: String,
    claim: Option<String>,
}

impl Worker {
    /// Sends nothing yet.
    pub fn new(url: &str, token: &str) -> Result<Self> {
        let url = address_of(url)?;
        let token = check_token(token)?.to_owned();
        let http = muster_net::http_client(&url).build();
        let http = http.map_err(|error| WorkerError::unreachable(&url, error))?;
        Ok(Self { http, url, token, claim: None })
    }

    /// From its upload until `release`, other clients cannot replace or use the workspace. Should
    /// the claim lapse and one do so, this client is refused instead of given the other's files.
    pub fn claiming(self, claim: &str) -> Self {
        Self { claim: Some(claim.to_owned()), ..self }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub async fn health(&self) -> Result<()> {
        let response = self.send(self.request(Method::GET, "health"), PATIENCE).await?;
        match self.body(response).await?.trim_ascii() {
            b"ok" => Ok(()),
            _ => Err(self.garbled("its answer to /health is not `ok`")),
        }
    }

    pub async fn status(&self) -> Result<Status> {
        self.ask(self.request(Method::GET, "status")).await
    }

    pub async fn upload_archive(&self, mut archive: File) -> Result<()> {
        let size = archive.rewind().and_then(|()| archive.metadata()).map_err(local("read"))?.len();
        let chunks = ReaderStream::with_capacity(tokio::fs::File::from_std(archive), 1 << 16);
        let request = self.request(Method::POST, "workspace/upload").header(CONTENT_LENGTH, size);
        let patience = ARCHIVE_PATIENCE + Duration::from_secs(size / SLOWEST_BYTES_A_SECOND);
        self.send(request.body(Body::wrap_stream(chunks)), patience).await.map(drop)
    }

    /// What differs from the upload. See `archive::read_changes`.
    pub async fn changes(&self) -> Result<File> {
        self.save("workspace/changes").await
    }

    pub async fn release(&self) -> Result<()> {
        self.send(self.request(Method::DELETE, "workspace/claim"), PATIENCE).await.map(drop)
    }

    /// Gives the job's id.
    pub async fn exec(&self, exec: &Exec) -> Result<String> {
        let started: Started = self.ask(self.request(Method::POST, "exec").json(exec)).await?;
        Ok(started.job_id)
    }

    /// The job's events from the first, each once, however often the connection drops.
    pub fn follow(&self, job: &str) -> JobStream {
        JobStream::new(self.clone(), job)
    }

    /// Starts a job and follows it to its end. Dropping the future does not end the job, so
    /// set `unwatched_seconds`, or `job_id` for a later `cancel`.
    pub async fn run(&self, exec: &Exec, mut hear: impl FnMut(Line)) -> Result<Done> {
        let mut stream = self.follow(&self.exec(exec).await?);
        loop {
            match stream.next().await? {
                Progress::Line(line) => hear(line),
                Progress::Done(done) => return Ok(done),
                Progress::Dropped(_) | Progress::Resumed => {}
            }
        }
    }

    /// Pieces are numbered from 0, so one that is sent twice is taken once. An empty one closes stdin.
    pub async fn input(&self, job: &str, number: u64, bytes: Vec<u8>) -> Result<()> {
        let request = self.request(Method::POST, &format!("exec/{job}/input?number={number}"));
        self.send(request.body(bytes), PATIENCE).await.map(drop)
    }

    /// Returns at once. The job's stream says when its processes have ended.
    pub async fn cancel(&self, job: &str) -> Result<()> {
        self.send(self.request(Method::DELETE, &format!("exec/{job}")), PATIENCE).await.map(drop)
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}/{path}", self.url));
        let request = request.bearer_auth(&self.token);
        self.claim.iter().fold(request, |request, claim| request.header(CLAIM, claim))
    }

    async fn send(&self, request: RequestBuilder, patience: Duration) -> Result<Response> {
        let response = self.within(patience, request.send()).await?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let body = self.body(response).await.unwrap_or_default();
        Err(WorkerError::refusal(&self.url, status, &body, &self.token))
    }

    async fn ask<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T> {
        let body = self.body(self.send(request, PATIENCE).await?).await?;
        serde_json::from_slice(&body).map_err(|_| self.garbled("its answer is not a worker's JSON"))
    }

    async fn body(&self, mut response: Response) -> Result<Vec<u8>> {
        let mut body = Vec::new();
        while let Some(chunk) = self.within(PATIENCE, response.chunk()).await? {
            body.extend_from_slice(&chunk);
            if body.len() > MAX_ANSWER_BYTES {
                return Err(self.garbled("its answer is too large"));
            }
        }
        Ok(body)
    }

    async fn save(&self, path: &str) -> Result<File> {
        let mut response = self.send(self.request(Method::GET, path), ARCHIVE_PATIENCE).await?;
        let (mut file, mut size) = (tempfile::tempfile().map_err(local("written"))?, 0);
        while let Some(chunk) = self.within(PATIENCE, response.chunk()).await? {
            size += chunk.len() as u64;
            if size > MAX_ARCHIVE_BYTES {
                return Err(ArchiveError::TooLarge.into());
            }
            file.write_all(&chunk).map_err(local("written"))?;
        }
        file.rewind().map_err(local("read"))?;
        Ok(file)
    }

    async fn within<T>(
        &self,
        patience: Duration,
        work: impl Future<Output = reqwest::Result<T>>,
    ) -> Result<T> {
        match timeout(patience, work).await {
            Ok(outcome) => outcome.map_err(|error| WorkerError::unreachable(&self.url, error)),
            Err(_) => Err(WorkerError::Unreachable {
                url: self.url.clone(),
                cause: format!("it was silent for {} s", patience.as_secs()),
            }),
        }
    }

    fn garbled(&self, cause: &str) -> WorkerError {
        WorkerError::Garbled { url: self.url.clone(), cause: cause.to_owned() }
    }
}

fn local(action: &'static str) -> impl FnOnce(std::io::Error) -> WorkerError {
    move |cause| ArchiveError::io(action, "a temporary archive")(cause).into()
}
