//! Trying an edit on a copy, and judging it by the findings before and after.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::mending::{Edited, Mending};
use super::{FindingKey, fixes};
use crate::grade::{Class, Finding, Grading, Options, RuleId, Severity, grade};
use crate::plan::eight;
use crate::write::{Code, Refusal};

/// The subject of the finding that stands for those past a rule's cap.
pub(super) const UNLISTED: &str = "unlisted";

#[derive(Clone)]
pub(super) struct Graded<'a> {
    pub mending: Mending<'a>,
    pub findings: Vec<Finding>,
    /// What has been mended on the way here.
    pub fixed: BTreeMap<&'static str, usize>,
}

/// What stays the same about a finding when lines move.
pub(super) fn identity(finding: &Finding) -> (&'static str, String, String) {
    (finding.rule, finding.file.clone(), finding.subject.clone())
}

impl<'a> Graded<'a> {
    pub fn new(mending: Mending<'a>) -> Self {
        let options = Options {
            now: mending.context.now,
            grading: Grading::OwnVersion,
            repository: &mending.repository,
        };
        let findings = grade(&mending.workspace, &options).findings;
        Self { mending, findings, fixed: BTreeMap::new() }
    }

    pub fn find(&self, key: &FindingKey) -> Result<&Finding, Refusal> {
        let alike = self.findings.iter().filter(|finding| {
            finding.rule == key.rule && finding.file == key.file && finding.subject == key.subject
        });
        alike.min_by_key(|finding| finding.line != key.line).ok_or_else(|| {
            Code::StaleState
                .because(format!("{} no longer has this {} finding.", key.file, key.rule))
        })
    }

    /// `findings` are all of one rule.
    pub fn fix(&self, findings: &[&Finding]) -> Result<Self, Refusal> {
        self.attempt(findings, |mending| {
            findings.iter().try_for_each(|finding| fixes::apply(mending, finding))
        })
    }

    /// The result of `edit`, if it removes `findings` and causes no failure that stays.
    pub fn attempt(
        &self,
        findings: &[&Finding],
        edit: impl FnOnce(&mut Mending<'a>) -> Edited,
    ) -> Result<Self, Refusal> {
        let mut mending = self.mending.clone();
        edit(&mut mending)?;
        let mut after = Self::new(mending);
        // A consequence that has one right repair, such as a new top ticket, is part of the edit.
        let mut followed = HashSet::new();
        while let Some(caused) = self.first_caused(&after, findings) {
            if caused.class != Class::Fixable || !followed.insert(identity(caused)) {
                let Finding { rule, message, .. } = caused;
                return Err(Code::ValidationFailed
                    .because(format!("This would break the rule {rule}: {message}")));
            }
            let mut mending = after.mending.clone();
            fixes::apply(&mut mending, caused)?;
            after = Self::new(mending);
        }
        let before = &self.mending.workspace;
        if eight::applies(before) {
            after.mending.transaction(before).map_or(Ok(()), |it| eight::admit(before, &it))?;
        }
        let (was, is) = (self.counts(), after.counts());
        after.fixed = self.fixed.clone();
        for finding in findings {
            let key = identity(finding);
            if is.get(&key) >= was.get(&key) {
                let standing = after.findings.iter().find(|other| identity(other) == key);
                let message = &standing.unwrap_or(finding).message;
                return Err(Code::ValidationFailed
                    .because(format!("This would not settle the finding: {message}")));
            }
            *after.fixed.entry(finding.rule).or_default() += 1;
        }
        Ok(after)
    }

    pub fn new_failures<'b>(&self, after: &'b Self) -> impl Iterator<Item = &'b Finding> {
        let fails = |finding: &&Finding| finding.severity == Severity::Fail;
        let known: HashSet<_> =
            self.findings.iter().filter(fails).map(|it| (it.rule, it.subject.as_str())).collect();
        after.findings.iter().filter(fails).filter(move |it| {
            !known.contains(&(it.rule, it.subject.as_str()))
                && !known.contains(&(it.rule, UNLISTED))
        })
    }

    fn counts(&self) -> HashMap<(&'static str, String, String), usize> {
        let mut counts = HashMap::new();
        self.findings.iter().for_each(|it| *counts.entry(identity(it)).or_default() += 1);
        counts
    }

    fn first_caused<'b>(&self, after: &'b Self, mended: &[&Finding]) -> Option<&'b Finding> {
        let mended = mended.first().and_then(|finding| RuleId::parse(finding.rule));
        self.new_failures(after).find(|failure| {
            let rules = mended.zip(RuleId::parse(failure.rule));
            !rules.is_some_and(|(mended, failure)| hides(mended, failure))
                || self.wrote_the_field(after, failure)
        })
    }

    /// What is wrong with a STATE field that the edit itself set or removed was never hidden.
    fn wrote_the_field(&self, after: &Self, failure: &Finding) -> bool {
        let Ok(state) = after.mending.state(&failure.file) else { return false };
        let earlier = self.mending.state(&failure.file).ok();
        if failure.line.is_none() {
            let mut old = earlier.iter().flat_map(|state| &state.fields);
            // `goal_mode` is never required, so nothing fails for the lack of it.
            return old.any(|old| old.key != "goal_mode" && state.field(&old.key).is_none());
        }
        let at_fault = state.fields.iter().find(|field| Some(field.place.line) == failure.line);
        at_fault.is_some_and(|field| {
            let mut old =
                earlier.iter().flat_map(|state| state.fields.iter().chain(&state.repeats));
            !old.any(|old| old.key == field.key && old.value == field.value)
        })
    }
}

/// Whether grading cannot see a breach of `failure` for as long as `mended` is broken.
fn hides(mended: RuleId, failure: RuleId) -> bool {
    use RuleId::*;
    const STRUCTURE: [RuleId; 5] =
        [BoardHeading, BoardShape, BoardMerged, BoardSection, BoardDuplicate];
    let is_about_the_pick =
        matches!(failure, CrossPickInvalid | CrossPickForeign | CrossPickTop | CrossTaskNext);
    let depth = |rule| STRUCTURE.iter().position(|other| *other == rule);
    match mended {
        FileMissing | FileEncoding | StateFrontmatter | SubState => true,
        StateFieldMissing | StateFieldType | GoalBoth => true,
        LogSize => false,
        FileFinalNewline => failure == FileEncoding,
        CrossTaskDoing | CrossTaskNext | CrossTaskBehind | StateDoneTask => is_about_the_pick,
        BoardNeedsDangling => failure == CrossBlockedWorkable || is_about_the_pick,
        BoardNeedsCycle => matches!(failure, CrossBlockedWorkable | BoardNeedsUnmet),
        // A ticket that agents could not read, or took for started, was not counted as workable.
        BoardCheckbox | BoardClaimTime | BoardHalfClaim | BoardBlocker | BoardDoingMany => {
            failure == CrossBlockedWorkable
        }
        _ => depth(mended).is_some_and(|own| depth(failure).is_none_or(|other| other > own)),
    }
}
