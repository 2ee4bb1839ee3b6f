//! Runs on other machines: the known workers, sending a run to one, and what comes back.

mod apply;
mod driver;
mod launch;
mod plan;
mod relay;
mod review;
mod store;

use std::time::Duration;

pub use apply::{Applied, Apply, OnConflict};
pub(crate) use launch::Reached;
pub use launch::{Destination, KeyChoice};
use muster_remote::{Worker, WorkerError, address_of, check_token, is_in_clear};
use muster_secrets::keychain;
pub use review::{ReturnedFile, RunChanges, Standing};
use serde::Serialize;
use ts_rs::TS;

use crate::{ApiError, App, ErrorCode, Result};

/// For a worker that has no token in the keychain.
const TOKEN_VARIABLE: &str = "MUSTER_WORKER_TOKEN";
/// A worker that has scaled to zero has to wake first.
const GREETING_PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, Serialize, TS)]
pub struct KnownWorker {
    pub url: String,
    pub token: TokenSource,
    /// It is plain HTTP to another machine.
    pub is_in_clear: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TokenSource {
    Keychain,
    Variable,
    None,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct WorkerAnswer {
    pub version: String,
    /// Why it would not take a run now.
    pub busy: Option<String>,
}

impl From<WorkerError> for ApiError {
    fn from(error: WorkerError) -> Self {
        Self::new(ErrorCode::WorkerFailed, error.to_string())
    }
}

impl App {
    /// Reads the keychain, and makes no request.
    pub fn known_workers(&self) -> Vec<KnownWorker> {
        let describe = |url: String| KnownWorker {
            token: self.worker_token(&url).map_or(TokenSource::None, |(_, source)| source),
            is_in_clear: is_in_clear(&url),
            url,
        };
        let urls = self.settings().workers.into_iter().filter_map(|url| address_of(&url).ok());
        let mut known: Vec<KnownWorker> = Vec::new();
        for url in urls {
            if known.iter().all(|worker| worker.url != url) {
                known.push(describe(url));
            }
        }
        known
    }

    /// Adds it if it is new. A token that is not blank replaces the one in the keychain.
    pub fn add_worker(&self, url: &str, token: &str) -> Result<String> {
        let url = address_of(url).map_err(ApiError::invalid_setting)?;
        if !token.trim().is_empty() {
            keychain::set(&account(&url), check_token(token).map_err(ApiError::invalid_setting)?)
                .map_err(|cause| {
                ApiError::invalid_setting(format!(
                    "The token cannot be saved: {cause}. Leave it out, and set {TOKEN_VARIABLE}."
                ))
            })?;
        }
        self.edit_settings(|settings| {
            if !settings.workers.iter().any(|known| is_same(known, &url)) {
                settings.workers.push(url.clone());
            }
        })?;
        Ok(url)
    }

    /// With its token.
    pub fn remove_worker(&self, url: &str) -> Result<()> {
        let url = address_of(url).map_err(ApiError::invalid_setting)?;
        match keychain::delete(&account(&url)) {
            Ok(_) | Err(keychain::Error::Absent(_)) => {}
            Err(cause) => {
                return Err(ApiError::invalid_setting(format!(
                    "The token cannot be removed: {cause}."
                )));
            }
        }
        self.edit_settings(|settings| settings.workers.retain(|known| !is_same(known, &url)))
            .map(drop)
    }

    pub fn test_worker(&self, url: &str) -> Result<WorkerAnswer> {
        let status = greet(&self.worker_at(url)?.0)?;
        Ok(WorkerAnswer { version: status.version, busy: status.busy })
    }

    /// With its token.
    fn worker_at(&self, url: &str) -> Result<(Worker, String)> {
        let url = address_of(url)?;
        let (token, _) = self.worker_token(&url)?;
        Ok((Worker::new(&url, &token)?, token))
    }

    /// The keychain comes first, since only it knows which worker a token is for.
    fn worker_token(&self, url: &str) -> Result<(String, TokenSource)> {
        let variable = |name: &str| self.surroundings().variable(name);
        let stored = keychain::check_session(|name| variable(name).is_some())
            .and_then(|()| keychain::get(&account(url)));
        match (stored, variable(TOKEN_VARIABLE).filter(|token| !token.trim().is_empty())) {
            (Ok(Some(token)), _) => Ok((token, TokenSource::Keychain)),
            (_, Some(token)) => Ok((check_token(&token)?.to_owned(), TokenSource::Variable)),
            (stored, None) => {
                let trouble =
                    stored.err().map(|cause| format!(" Those need a keychain, but {cause}."));
                let message = format!(
                    "There is no token for {url}. Set {TOKEN_VARIABLE}, or save one in Settings or with `muster workers add`.{}",
                    trouble.unwrap_or_default()
                );
                Err(ApiError::new(ErrorCode::WorkerFailed, message))
            }
        }
    }
}

fn greet(worker: &Worker) -> Result<muster_remote::wire::Status> {
    let answer =
        block_on(async { tokio::time::timeout(GREETING_PATIENCE, worker.status()).await })?;
    Ok(answer.map_err(|_| WorkerError::Unreachable {
        url: worker.url().to_owned(),
        cause: format!("it did not answer in {} s", GREETING_PATIENCE.as_secs()),
    })??)
}

fn block_on<T>(work: impl Future<Output = T>) -> Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| ApiError::new(ErrorCode::Io, error.to_string()))?;
    let outcome = runtime.block_on(work);
    // Dropping it would wait for a name lookup that hangs.
    runtime.shutdown_background();
    Ok(outcome)
}

fn is_same(known: &str, url: &str) -> bool {
    address_of(known).is_ok_and(|known| known == url)
}

fn account(url: &str) -> String {
    format!("worker {url}")
}
