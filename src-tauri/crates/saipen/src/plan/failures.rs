//! Whether a change makes a workspace worse.

use std::collections::HashSet;

use jiff::Timestamp;

use crate::Workspace;
use crate::grade::{
    Bookmark, Finding, Grading, Options, Repository, Severity, UNLISTED, grade_from,
};
use crate::write::{Code, Refusal};

/// Filing work in a blocked project is legitimate, and is how it gets unblocked.
const TOLERATED: &str = "cross.blocked-workable";

/// A workspace's failures by rule and subject, which stay the same when lines move.
pub(crate) struct Failures {
    known: HashSet<(&'static str, String)>,
    /// Most changes only add to the log.
    bookmark: Option<Bookmark>,
}

impl Failures {
    pub fn none() -> Self {
        Self { known: HashSet::new(), bookmark: None }
    }

    pub fn of(workspace: &Workspace, now: Timestamp) -> Self {
        let (failures, bookmark) = failures(workspace, now, None);
        let known = failures.into_iter().map(|finding| (finding.rule, finding.subject)).collect();
        Self { known, bookmark: Some(bookmark) }
    }

    pub fn new_in(&self, after: &Workspace, now: Timestamp) -> impl Iterator<Item = Finding> {
        failures(after, now, self.bookmark.as_ref()).0.into_iter().filter(|finding| {
            let had = |subject: &str| self.known.contains(&(finding.rule, subject.to_owned()));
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

fn failures(
    workspace: &Workspace,
    now: Timestamp,
    earlier: Option<&Bookmark>,
) -> (Vec<Finding>, Bookmark) {
    let options = Options { now, grading: Grading::OwnVersion, repository: &Repository::Unknown };
    let (mut report, bookmark) = grade_from(workspace, &options, earlier);
    report.findings.retain(|finding| finding.severity == Severity::Fail);
    (report.findings, bookmark)
}
