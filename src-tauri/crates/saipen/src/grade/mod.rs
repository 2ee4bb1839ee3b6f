//! Conformance: the rule catalogue, applied to a workspace that has been read.

mod report;
mod repository;

pub use report::{Class, Finding, Generation, Report, Severity, Verdict};
pub use repository::{Commit, Repository, RepositoryFacts};
