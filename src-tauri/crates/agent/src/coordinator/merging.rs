//! What becomes of each worker's files once all have ended.

use muster_git::changes::ChangeError;
use muster_git::worktrees::{Claim, KeptWork, Merged, WorkState};

use super::worker::Ended;
use super::{Report, Status, WorkerReport, blocking};
use crate::run::Emitter;
use crate::{Cancel, FailureKind};

struct Settled {
    /// `None` if no merge was tried.
    merged: Option<Result<Merged, ChangeError>>,
    left: KeptWork,
    is_kept: bool,
}

/// Merges in the workers' order, so that who wins a conflict does not depend on who was faster.
pub(super) async fn gather(ended: Vec<Ended>, cancel: &Cancel, emitter: &Emitter<'_>) -> Report {
    let mut workers = Vec::new();
    for Ended { mut report, claim, .. } in ended {
        let before = report.as_event();
        if report.status == Status::Finished && cancel.is_cancelled() {
            report.status = Status::Stopped;
        }
        if let Some(claim) = claim {
            let told = report.clone();
            match blocking(move || Ok::<_, String>(settle(claim, &told))).await {
                Ok(settled) => take(&mut report, settled, emitter),
                Err(cause) => report.fail(FailureKind::Task.because(cause), emitter),
            }
        }
        report.is_error = !matches!(report.status, Status::Merged | Status::Unchanged);
        if report.as_event() != before {
            emitter.emit(report.as_event());
        }
        workers.push(report);
    }
    Report::of(workers)
}

fn settle(claim: Claim, report: &WorkerReport) -> Settled {
    let merged = (report.status == Status::Finished).then(|| claim.merge(false));
    // Without its note the work is still kept, and listed as interrupted.
    match (&merged, report.status) {
        (Some(Ok(_)), _) => Ok(()),
        (Some(Err(error)), _) => claim.settle(WorkState::Failed, Some(&error.to_string())),
        (None, Status::Failed) => claim.settle(WorkState::Failed, report.error.as_deref()),
        (None, _) => claim.settle(WorkState::Stopped, None),
    }
    .ok();
    let left = claim.worktree().inspect();
    let is_kept = !(left.is_empty() && claim.remove(&left.fingerprint).is_ok());
    Settled { merged, left, is_kept }
}

fn take(
    report: &mut WorkerReport,
    Settled { merged, left, is_kept }: Settled,
    emitter: &Emitter<'_>,
) {
    let clean = |names: Vec<String>| names.iter().map(|name| emitter.clean(name)).collect();
    report.files = clean(left.files.into_iter().map(|file| file.path).collect());
    report.leftovers = clean(left.leftovers);
    report.commits = left.commits.len();
    report.kept_in = is_kept.then(|| left.folder.display().to_string());
    match merged {
        None => {}
        Some(Err(error)) => {
            report.fail(FailureKind::Task.because(format!("Its merge failed: {error}")), emitter);
        }
        Some(Ok(Merged { files, conflicts })) if conflicts.is_empty() => {
            report.status = if files.is_empty() { Status::Unchanged } else { Status::Merged };
            report.files = clean(files);
        }
        Some(Ok(Merged { conflicts, .. })) => {
            (report.status, report.conflicts) = (Status::Conflict, clean(conflicts));
        }
    }
}
