//! What grading gives back.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Warn,
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "FindingClass")]
pub enum Class {
    /// Exactly one repair is right.
    Fixable,
    /// A person must choose.
    Decision,
    /// In append-only log text, or about closed work: nobody can act on it.
    History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Ok,
    Warn,
    Fail,
}

/// Which era of the protocol a workspace says, or shows, that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Generation {
    Legacy,
    V7,
    V8,
    /// Newer than Muster supports.
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Finding {
    pub rule: &'static str,
    pub severity: Severity,
    pub class: Class,
    /// From the project's root, with `/`.
    pub file: String,
    /// `None` when the finding is about the file as a whole.
    pub line: Option<u32>,
    pub clause: &'static str,
    pub message: String,
    /// The ticket, field or event concerned. Unlike the line, it survives edits elsewhere in the file.
    pub subject: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub verdict: Verdict,
    /// The release whose rules were applied.
    pub baseline: &'static str,
    pub generation: Generation,
    /// Grouped by rule, with what a person can act on first.
    pub findings: Vec<Finding>,
    /// Well-formed events in the whole history; counted here because grading reads them all anyway.
    pub log_events: usize,
    /// For each BLOCKED ticket that has one, the time of its last dated event.
    pub blocked_since: BTreeMap<String, Timestamp>,
}
