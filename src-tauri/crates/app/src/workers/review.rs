//! Looking at what a run changed on a worker. Nothing here writes to the project.

use std::time::Duration;

use muster_git::changes::{ChangeKind, Content, MAX_COMPARED_BYTES, Preview};
use muster_remote::archive::describe_left_out;
use muster_remote::{Worker, WorkerError};
use serde::Serialize;
use ts_rs::TS;

use super::plan::{Plan, Project};
use super::store::{Change, Changes, Form, Store};
use super::{GREETING_PATIENCE, block_on};
use crate::agents::Run;
use crate::changes::ChangeDiff;
use crate::{ApiError, App, ErrorCode, Result};

const ENDING_PAUSE: Duration = Duration::from_millis(100);
const RELEASE_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, Serialize, TS)]
pub struct RunChanges {
    /// If not, they are still on the worker.
    pub is_fetched: bool,
    pub files: Vec<ReturnedFile>,
    /// What changed there and did not come back: a line for each reason.
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReturnedFile {
    pub path: String,
    pub kind: ChangeKind,
    pub standing: Standing,
    /// Why it conflicts or is refused.
    pub why: Option<String>,
}

/// What applying it would do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ReturnedStanding")]
pub enum Standing {
    Ready,
    /// The local file has changed too, in other lines.
    Merges,
    /// In the same lines. It can be written with conflict markers.
    Conflicts,
    Refused,
    Applied,
}

impl App {
    /// `None` if the run was not on a worker, is still there, or has nothing to bring back.
    pub fn run_changes(&self, id: &str) -> Result<Option<RunChanges>> {
        let (run, store) = (self.run(id)?, self.store_of(id));
        let Some(changes) = store.load()?.filter(|_| !run.is_running()) else { return Ok(None) };
        let project = Project::at(&run.root, &store, &changes.files.iter().collect::<Vec<_>>());
        let describe = |change: &Change| {
            let (standing, why) = match project.plan(&store, change)? {
                Plan::Nothing => (Standing::Applied, None),
                Plan::Write(_) => (Standing::Ready, None),
                Plan::Merge(_) => (Standing::Merges, None),
                Plan::Mark(_, why) => (Standing::Conflicts, Some(why)),
                Plan::Refuse(why) => (Standing::Refused, Some(why)),
            };
            let kind = match (change.old, change.new) {
                (Form::Absent, _) => ChangeKind::Added,
                (_, Form::Absent) => ChangeKind::Deleted,
                _ => ChangeKind::Modified,
            };
            Ok(ReturnedFile { path: change.path.clone(), kind, standing, why })
        };
        Ok(Some(RunChanges {
            is_fetched: changes.is_fetched,
            files: changes.files.iter().map(describe).collect::<Result<_>>()?,
            left_out: describe_left_out(&changes.left_out),
        }))
    }

    /// From what was sent to what came back, for the files that `paths` name, or for all.
    pub fn run_diffs(
        &self,
        id: &str,
        paths: &[String],
        reveal: bool,
    ) -> Result<Vec<(String, ChangeDiff)>> {
        let (_, store, changes) = self.returned(id)?;
        let diff = |change: &Change| {
            let shown = |side| match side {
                Content::File { bytes, .. } if bytes.len() as u64 > MAX_COMPARED_BYTES => {
                    Content::TooLarge { size: bytes.len() as u64 }
                }
                other => other,
            };
            let (old, new) = store.sides(change)?;
            let preview = Preview {
                old: shown(old),
                new: shown(new),
                is_from_index: false,
                fingerprint: String::new(),
            };
            Ok((change.path.clone(), ChangeDiff::of(&change.path, preview, reveal)?))
        };
        changes.named(paths)?.into_iter().map(diff).collect()
    }

    /// For a run that was cut off from its worker. It ends the job if that is still running.
    pub fn fetch_run_changes(&self, id: &str) -> Result<()> {
        let (run, store, changes) = self.returned(id)?;
        let worker = self.worker_of(&run, &changes)?;
        block_on(async {
            if !changes.is_fetched {
                end_job(&worker, &changes.claim).await?;
                store.receive(worker.changes().await?)?;
            }
            tokio::time::timeout(RELEASE_PATIENCE, worker.release()).await.ok();
            Ok(())
        })?
    }

    /// Deletes what has not been applied. The project is not touched.
    pub fn discard_run_changes(&self, id: &str) -> Result<()> {
        let (run, store, changes) = self.returned(id)?;
        if !changes.is_fetched
            && let Ok(worker) = self.worker_of(&run, &changes)
        {
            let let_go = async { (worker.cancel(&changes.claim).await, worker.release().await) };
            block_on(async { tokio::time::timeout(RELEASE_PATIENCE, let_go).await.ok() })?;
        }
        store
            .remove()
            .map_err(|error| ApiError::cannot_write(&self.surroundings().data_dir, &error))
    }

    pub(super) fn returned(&self, id: &str) -> Result<(Run, Store, Changes)> {
        let (run, store) = (self.run(id)?, self.store_of(id));
        let refuse = |why| Err(ApiError::new(ErrorCode::RunRefused, format!("run {id} {why}")));
        match store.load()? {
            _ if run.worker.is_none() => {
                refuse("was not on a worker, so its changes are in the project")
            }
            _ if run.is_running() => refuse("has not ended"),
            None => refuse("has no changes: it did not start, or they were discarded"),
            Some(changes) => Ok((run, store, changes)),
        }
    }

    fn worker_of(&self, run: &Run, changes: &Changes) -> Result<Worker> {
        Ok(self.worker_at(run.worker.as_deref().unwrap_or_default())?.0.claiming(&changes.claim))
    }
}

impl Changes {
    /// A path names a file or a folder. None names every file.
    pub(super) fn named(&self, paths: &[String]) -> Result<Vec<&Change>> {
        if !self.is_fetched {
            let message = "the changes are still on the worker; fetch them first";
            return Err(ApiError::new(ErrorCode::RunRefused, message));
        }
        let mut is_named = vec![paths.is_empty(); self.files.len()];
        for path in paths {
            let path = path.trim_start_matches("./").trim_end_matches('/');
            let from = |start: &str| self.files.partition_point(|change| *change.path < *start);
            // The files are in order, and `0` is the character after `/`.
            let named = match self.files.binary_search_by(|change| (*change.path).cmp(path)) {
                Ok(at) => at..at + 1,
                Err(_) => from(&format!("{path}/"))..from(&format!("{path}0")),
            };
            if named.is_empty() {
                return Err(ApiError::new(
                    ErrorCode::NoSuchFile,
                    format!("the run did not change {path}"),
                ));
            }
            is_named[named].fill(true);
        }
        Ok(self
            .files
            .iter()
            .zip(is_named)
            .filter(|(_, is)| *is)
            .map(|(change, _)| change)
            .collect())
    }
}

async fn end_job(worker: &Worker, job: &str) -> Result<(), WorkerError> {
    let deadline = tokio::time::Instant::now() + GREETING_PATIENCE;
    while worker.status().await?.running.iter().any(|id| id == job)
        && tokio::time::Instant::now() < deadline
    {
        worker.cancel(job).await?;
        tokio::time::sleep(ENDING_PAUSE).await;
    }
    Ok(())
}
