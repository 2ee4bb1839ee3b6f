//! Mending findings: by the one right edit, or by a person's answer to a form. No I/O, no clock.
//!
//! Every edit is tried on a copy and graded. It is kept only if its finding is gone and it has
//! caused no failure.

mod board;
mod fixes;
mod forms;
mod mending;
mod trial;
mod undo;

use std::collections::{BTreeMap, HashSet};

use muster_files::ReadError;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Workspace;
use crate::grade::{Class, Finding, Repository, RuleId};
use crate::plan::{Context, Outcome, Plan, refuse_if_too_new};
use crate::workspace::Unread;
use crate::write::{Code, Refusal};
pub use fixes::has_fix;
pub use forms::{Answers, Form, FormField, WAY_KEY, Way, rules_with_forms};
use mending::Mending;
use trial::Graded;
pub use undo::{Earlier, undo};

/// The names of the two operations in the journal.
const REPAIR: &str = "repair";
pub(crate) const UNDO: &str = "undo-repair";

pub const IDENTITY_PATH: &str = ".saipen/IDENTITY.md";

/// Names one finding of a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FindingKey {
    pub rule: String,
    pub file: String,
    pub subject: String,
    /// Only tells apart findings that are otherwise alike.
    pub line: Option<u32>,
}

impl From<&Finding> for FindingKey {
    fn from(finding: &Finding) -> Self {
        let Finding { rule, file, subject, line, .. } = finding.clone();
        Self { rule: rule.into(), file, subject, line }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "RepairRequest")]
pub enum Request {
    /// Every fixable finding, and those that fixing them brings to light.
    All,
    /// The fixable findings of one rule.
    Rule {
        rule: String,
    },
    /// Changes nothing, and only says what is left.
    Nothing,
    Finding {
        finding: FindingKey,
    },
    Decide {
        finding: FindingKey,
        answers: Answers,
    },
}

#[derive(Clone, Debug)]
pub struct Repair {
    pub plan: Plan,
    /// How many findings of each rule are mended.
    pub fixed: BTreeMap<&'static str, usize>,
    /// The caller is to stage `IDENTITY.md`, which is no write to the project's files.
    pub stages_identity: bool,
    /// The findings that are there afterwards.
    pub remaining: Vec<Finding>,
}

pub fn plan(
    workspace: &Workspace,
    repository: &Repository,
    request: &Request,
    context: &Context,
) -> Result<Repair, Refusal> {
    refuse_if_too_new(workspace)?;
    let start = Graded::new(Mending::new(workspace, repository, context));
    let (end, mut notes) = match request {
        Request::All => fix_each(start.clone(), |_| true),
        Request::Nothing => (start.clone(), Vec::new()),
        Request::Rule { rule } => {
            RuleId::parse(rule).ok_or_else(|| {
                Code::InvalidId.because(format!("There is no rule named {rule:?}."))
            })?;
            let (end, notes) = fix_each(start.clone(), |finding| finding.rule == rule);
            if end.fixed.is_empty() && !notes.is_empty() {
                return Err(Code::ValidationFailed.because(notes.join(" ")));
            }
            (end, notes)
        }
        Request::Finding { finding } => (start.fix(&[start.find(finding)?])?, Vec::new()),
        Request::Decide { finding, answers } => {
            (forms::decide(&start, start.find(finding)?, answers)?, Vec::new())
        }
    };
    notes.extend(unmasked_note(&start, &end));
    notes.extend(workspace.unread.iter().filter_map(over_limit_note));
    let code = if end.fixed.is_empty() { Code::Noop } else { Code::Committed };
    let outcome =
        Outcome { notes, ..Outcome::new(code, summary(&end.fixed, &end.findings, false)) };
    Ok(Repair {
        plan: Plan { outcome, transaction: end.mending.transaction(workspace) },
        stages_identity: end.mending.repository != *repository,
        fixed: end.fixed,
        remaining: end.findings,
    })
}

/// The question that settles a finding, with only the answers that would be accepted now.
pub fn form(
    workspace: &Workspace,
    repository: &Repository,
    finding: &FindingKey,
    context: &Context,
) -> Result<Form, Refusal> {
    refuse_if_too_new(workspace)?;
    let graded = Graded::new(Mending::new(workspace, repository, context));
    forms::ask(&graded, graded.find(finding)?)
}

/// Goes on until no wanted finding is fixable. Also gives the reasons for any that were left.
fn fix_each<'a>(
    mut graded: Graded<'a>,
    is_wanted: impl Fn(&Finding) -> bool,
) -> (Graded<'a>, Vec<String>) {
    let (mut refused, mut notes) = (HashSet::new(), Vec::new());
    let (mut one_by_one, mut fixed_at_refusal) = (false, None);
    loop {
        let mut open: Vec<_> = (graded.findings.iter())
            .filter(|finding| finding.class == Class::Fixable && is_wanted(finding))
            .filter(|finding| !refused.contains(&trial::identity(finding)))
            .collect();
        // In the catalogue's order, so that a file's bytes are mended before its lines.
        let Some(rule) = open.iter().map(|finding| finding.rule).min_by_key(|id| RuleId::parse(id))
        else {
            // What was refused may be possible after the fixes that followed.
            if fixed_at_refusal.take().is_none_or(|fixed| fixed == graded.fixed) {
                return (graded, notes);
            }
            (refused, notes) = Default::default();
            continue;
        };
        open.retain(|finding| finding.rule == rule);
        let batch = if one_by_one { &open[..1] } else { &open[..] };
        one_by_one &= open.len() > 1;
        match graded.fix(batch) {
            Ok(next) => graded = next,
            Err(_) if batch.len() > 1 => one_by_one = true,
            Err(refusal) => {
                refused.insert(trial::identity(batch[0]));
                fixed_at_refusal.get_or_insert_with(|| graded.fixed.clone());
                notes.push(format!("{rule} in {} was left alone. {refusal}", batch[0].file));
            }
        }
    }
}

fn over_limit_note(Unread { path, cause }: &Unread) -> Option<String> {
    matches!(cause, ReadError::TooLarge { .. } | ReadError::TooManyLines)
        .then(|| format!("{path} {cause}, so nothing in it can be fixed."))
}

fn unmasked_note(start: &Graded<'_>, end: &Graded<'_>) -> Option<String> {
    let mut counts = BTreeMap::new();
    start.new_failures(end).for_each(|finding| *counts.entry(finding.rule).or_default() += 1);
    (!counts.is_empty())
        .then(|| format!("This brings to light what was hidden before: {}.", listed(&counts)))
}

/// What was fixed, and how much is left for a person.
pub fn summary(
    fixed: &BTreeMap<&'static str, usize>,
    remaining: &[Finding],
    is_preview: bool,
) -> String {
    let (fix, need, needs) = match is_preview && !fixed.is_empty() {
        true => ("Would fix", "would need", "would need"),
        false => ("Fixed", "need", "needs"),
    };
    let done = match fixed.values().sum::<usize>() {
        0 => "Nothing to fix.".to_owned(),
        1 => format!("{fix} 1 finding: {}.", listed(fixed)),
        count => format!("{fix} {count} findings: {}.", listed(fixed)),
    };
    match remaining.iter().filter(|finding| finding.class == Class::Decision).count() {
        0 => format!("{done} No finding {needs} a decision."),
        1 => format!("{done} 1 finding {needs} a decision."),
        count => format!("{done} {count} findings {need} a decision."),
    }
}

/// Rules with their counts, for a sentence.
pub fn listed(counts: &BTreeMap<&'static str, usize>) -> String {
    let entry = |(rule, count): (&&str, &usize)| match count {
        1 => (*rule).to_owned(),
        _ => format!("{rule} ({count})"),
    };
    counts.iter().map(entry).collect::<Vec<_>>().join(", ")
}
