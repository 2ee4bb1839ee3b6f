//! Whose turn it is with the workspace, and the jobs that have run in it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, StatusCode};
use muster_remote::wire::CLAIM;

use super::folder::Upload;
use super::job::{Job, Stop};
use crate::http::Refusal;

/// How long an idle client keeps its workspace from others.
const CLAIM_LASTS: Duration = Duration::from_secs(300);
const MAX_RUNNING: usize = 32;
const ENDED_KEPT: usize = 100;

pub struct Turns {
    upload: Option<Arc<Upload>>,
    /// When the upload's claimant last used it. `None` if nobody holds the workspace.
    claimed: Option<Instant>,
    jobs: Vec<Arc<Job>>,
    is_closed: bool,
}

pub fn claim_of(headers: &HeaderMap) -> Option<String> {
    headers.get(CLAIM).map(|claim| String::from_utf8_lossy(claim.as_bytes()).into_owned())
}

fn busy(message: String) -> Refusal {
    Refusal::new(StatusCode::CONFLICT, "busy", message)
}

impl Turns {
    pub fn new(upload: Option<Upload>) -> Self {
        Self { upload: upload.map(Arc::new), claimed: None, jobs: Vec::new(), is_closed: false }
    }

    pub fn upload(&self) -> Option<Arc<Upload>> {
        self.upload.clone()
    }

    pub fn may_replace(&self, claim: Option<&str>) -> Result<(), Refusal> {
        match self.running().next() {
            Some(job) => Err(busy(format!(
                "Job {} is running in the workspace. Wait for it, or cancel it.",
                job.id
            ))),
            None => self.check_free_for(claim),
        }
    }

    pub fn replaced(&mut self, upload: Upload) {
        self.claimed = upload.claim.as_ref().map(|_| Instant::now());
        self.upload = Some(Arc::new(upload));
    }

    /// A client that names a claim gets its own workspace or a refusal.
    pub fn check_own(&mut self, claim: Option<&str>) -> Result<(), Refusal> {
        if claim.is_none() {
            return Ok(());
        }
        if claim != self.claimant() {
            let message = "The workspace is no longer the one that this client uploaded.";
            return Err(Refusal::new(StatusCode::CONFLICT, "replaced", message));
        }
        self.claimed = Some(Instant::now());
        Ok(())
    }

    pub fn release(&mut self) {
        self.claimed = None;
    }

    pub fn may_start(&mut self, claim: Option<&str>) -> Result<(), Refusal> {
        self.check_own(claim)?;
        self.check_free_for(claim)?;
        if self.is_closed {
            return Err(Refusal::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "closing",
                "The worker is shutting down.",
            ));
        }
        if self.running().count() >= MAX_RUNNING {
            let message = format!("{MAX_RUNNING} jobs are running already.");
            return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, "too_many_jobs", message));
        }
        Ok(())
    }

    pub fn started(&mut self, job: Arc<Job>) {
        if self.jobs.len() - self.running().count() >= ENDED_KEPT
            && let Some(oldest) = self.jobs.iter().position(|job| !job.is_running())
        {
            self.jobs.remove(oldest);
        }
        self.jobs.push(job);
    }

    pub fn job(&self, id: &str) -> Result<Arc<Job>, Refusal> {
        self.jobs.iter().find(|job| job.id == id).cloned().ok_or_else(|| {
            let message = "There is no such job. A worker forgets its jobs when it restarts.";
            Refusal::new(StatusCode::NOT_FOUND, "no_such_job", message)
        })
    }

    pub fn running(&self) -> impl Iterator<Item = &Arc<Job>> {
        self.jobs.iter().filter(|job| job.is_running())
    }

    /// Stops every job and takes no more. Gives those that are still ending.
    pub fn close(&mut self) -> Vec<Arc<Job>> {
        self.is_closed = true;
        self.running().inspect(|job| job.stop(Stop::Shutdown)).cloned().collect()
    }

    fn claimant(&self) -> Option<&str> {
        self.upload.as_ref()?.claim.as_deref()
    }

    fn check_free_for(&self, claim: Option<&str>) -> Result<(), Refusal> {
        let Some(claimed) = self.claimed.filter(|_| claim != self.claimant()) else {
            return Ok(());
        };
        let used = self.jobs.iter().map(|job| job.last_active()).fold(claimed, Instant::max);
        match CLAIM_LASTS.checked_sub(used.elapsed()) {
            None => Ok(()),
            Some(left) => Err(busy(format!(
                "Another client holds the workspace until it has fetched its changes, or has been idle for {} s more.",
                left.as_secs() + 1
            ))),
        }
    }
}
