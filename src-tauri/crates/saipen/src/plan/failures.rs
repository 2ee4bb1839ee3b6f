//! Whether a change makes a workspace worse.

use std::collections::HashSet;

use jiff::Timestamp;

use crate::Workspace;
use crate::grade::{Finding, Grading, Options, Repository, Severity, UNLISTED, grade};
use crate::write::{Code, Refusal};

/// Filing work in a blocked project is legitimate, and is how it gets unblocked.
const TOLERATED: &str = "cross.blocked-workable";

/// A workspace's failures by rule and subject, which stay the same when lines move.
pub(crate) struct Failures(HashSet<(&'static str, String)>);

impl Failures {
    pub fn none() -> Self {
        Self(HashSet::new())
    }

    pub fn of(workspace: &Workspace, now: Timestamp) -> Self {
        Self(failures(workspace, now).map(|finding| (finding.rule, finding.subject)).collect())
    }

    pub fn new_in(&self, after: &Workspace, now: Timestamp) -> impl Iterator<Item = Finding> {
        failures(after, now).filter(|finding| {
            let had = |subject: &str| self.0.contains(&(finding.rule, subject.to_owned()));
            // Where there were too many to list, a change brings an old one into view.
            finding.rule != TOLERATED && !had(&finding.subject) && !had(UNLISTED)
        })
    }

    pub fn refuse_new(&self, after: &Workspace, now: Timestamp) -> Result<(), Refusal> {
        self.new_in(after, now).next().map_or(Ok(()), |finding| {
            Err(Code::ValidationFailed.because(format!(
                "This would break the rule {}: {}",
                finding.rule, finding.message
            )))
        })
    }
}

fn failures(workspace: &Workspace, now: Timestamp) -> impl Iterator<Item = Finding> {
    let options = Options { now, grading: Grading::OwnVersion, repository: &Repository::Unknown };
    grade(workspace, &options)
        .findings
        .into_iter()
        .filter(|finding| finding.severity == Severity::Fail)
}
