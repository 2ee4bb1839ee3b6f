//! Conformance: the rule catalogue, applied to a workspace that has been read.
//!
//! One defect gives one finding. A rule may stay silent about a consequence only where the cause
//! has been reported as a failure, so that silence never changes the verdict.

mod catalogue;
mod findings;
mod policy;
mod report;
mod repository;
mod rules;
mod words;

use jiff::Timestamp;

use crate::Workspace;
pub use catalogue::{RULES, Rule, RuleId, rule};
pub use findings::UNLISTED;
pub use policy::{Grading, NEWEST_MAJOR};
pub use report::{Class, Finding, Generation, Report, Severity, Verdict};
pub use repository::{Commit, Repository, RepositoryFacts};
pub use rules::bookmark::Bookmark;
pub(crate) use rules::fields::state_field_words;
pub use rules::git::cited_commits;

#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    pub now: Timestamp,
    pub grading: Grading,
    pub repository: &'a Repository,
}

/// Does no I/O, reads no clock and never fails.
pub fn grade(workspace: &Workspace, options: &Options<'_>) -> Report {
    grade_from(workspace, options, None).0
}

/// The same report as [`grade`] gives. If the bookmark of an earlier grading still fits, only the
/// lines that the log has gained since are read.
pub fn grade_from(
    workspace: &Workspace,
    options: &Options<'_>,
    earlier: Option<&Bookmark>,
) -> (Report, Bookmark) {
    let policy = policy::Policy::new(workspace, options.grading);
    let mut findings = findings::Findings::new(policy);
    let bookmark = rules::apply(workspace, options, policy, earlier, &mut findings);
    let findings = findings.finish();
    let verdict = match findings.iter().map(|finding| finding.severity).max() {
        None => Verdict::Ok,
        Some(Severity::Warn) => Verdict::Warn,
        Some(Severity::Fail) => Verdict::Fail,
    };
    let (baseline, generation) = (policy.baseline(), policy.generation);
    let (log_events, blocked_since) =
        (bookmark.history().events, bookmark.history().blocked_since());
    (Report { verdict, baseline, generation, findings, log_events, blocked_since }, bookmark)
}
