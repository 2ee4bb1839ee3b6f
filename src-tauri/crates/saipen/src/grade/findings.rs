//! Collecting findings: severity by version, a cap for each rule and file, and the final order.

use std::cmp::Reverse;
use std::fmt::{self, Display, Write};

use super::policy::Policy;
use super::{Class, Finding, RuleId, Severity};

/// Past this, one closing finding counts the rest.
const MAX_FINDINGS_PER_RULE_AND_FILE: usize = 500;
/// The subject of that closing finding.
pub const UNLISTED: &str = "unlisted";
const MAX_TEXT_BYTES: usize = 4096;

#[derive(Clone)]
pub(super) struct Findings {
    policy: Policy,
    /// Each rule finishes one file before it starts the next, so its last group is the open one.
    by_rule: Vec<Vec<Group>>,
}

/// One rule's findings in one file.
#[derive(Clone)]
struct Group {
    listed: Vec<Finding>,
    unlisted: usize,
    /// The gravest severity and the most pressing class among the unlisted.
    rest: (Severity, Class),
}

impl Findings {
    pub fn new(policy: Policy) -> Self {
        Self { policy, by_rule: RuleId::ALL.iter().map(|_| Vec::new()).collect() }
    }

    pub fn file<'a>(&'a mut self, path: &'a str) -> FileFindings<'a> {
        FileFindings { findings: self, path, filed_under: None }
    }

    pub fn include(&mut self, other: &Self) {
        for (groups, more) in self.by_rule.iter_mut().zip(&other.by_rule) {
            groups.extend_from_slice(more);
        }
    }

    pub fn has_failed(&self, rule: RuleId) -> bool {
        let fails = |finding: &Finding| finding.severity == Severity::Fail;
        self.by_rule[rule as usize].iter().any(|group| group.listed.iter().any(fails))
    }

    pub fn finish(self) -> Vec<Finding> {
        let urgency =
            |finding: &Finding| (finding.class == Class::History, Reverse(finding.severity));
        let mut rules: Vec<Vec<Finding>> = (self.by_rule.into_iter())
            .filter(|groups| !groups.is_empty())
            .map(|groups| groups.into_iter().flat_map(Group::close).collect())
            .collect();
        rules.iter_mut().for_each(|findings| findings.sort_by_key(urgency));
        rules.sort_by_key(|findings| findings.first().map(urgency));
        rules.into_iter().flatten().collect()
    }
}

impl Group {
    fn close(mut self) -> Vec<Finding> {
        if let Some(last) = self.listed.last().filter(|_| self.unlisted > 0) {
            let (severity, class) = self.rest;
            let message = format!("{} more like these in this file are not listed.", self.unlisted);
            let subject = UNLISTED.to_owned();
            self.listed.push(Finding {
                severity,
                class,
                line: None,
                message,
                subject,
                ..last.clone()
            });
        }
        self.listed
    }
}

pub(super) struct FileFindings<'a> {
    findings: &'a mut Findings,
    path: &'a str,
    filed_under: Option<RuleId>,
}

impl FileFindings<'_> {
    /// Reports a sub-agent's breaches of the project's rules under one rule of its own.
    pub fn filed_under(self, rule: RuleId) -> Self {
        Self { filed_under: Some(rule), ..self }
    }

    pub fn raise<S: Display>(&mut self, rule: RuleId, subject: S) -> Draft<'_, S> {
        let rule = self.filed_under.unwrap_or(rule);
        let (severity, class) = (rule.rule().severity, rule.rule().class);
        let lowered = !self.findings.policy.can_fail(rule);
        let (findings, path) = (&mut *self.findings, self.path);
        Draft { findings, path, rule, subject, severity, class, line: None }.warn_if(lowered)
    }
}

#[must_use = "a finding is recorded by `say`"]
pub(super) struct Draft<'a, S> {
    findings: &'a mut Findings,
    path: &'a str,
    rule: RuleId,
    subject: S,
    severity: Severity,
    class: Class,
    line: Option<u32>,
}

impl<S: Display> Draft<'_, S> {
    pub fn at(self, line: impl Into<Option<u32>>) -> Self {
        Self { line: line.into(), ..self }
    }

    pub fn warn_if(self, lowered: bool) -> Self {
        Self { severity: if lowered { Severity::Warn } else { self.severity }, ..self }
    }

    pub fn fixable_if(self, one_repair: bool) -> Self {
        Self { class: if one_repair { Class::Fixable } else { Class::Decision }, ..self }
    }

    /// Closed work is history, unless a repair needs no one's judgement.
    pub fn history_if(self, closed: bool) -> Self {
        let is_history = closed && self.class == Class::Decision;
        Self { class: if is_history { Class::History } else { self.class }, ..self }
    }

    /// Subject and message are only formatted if the finding is listed.
    pub fn say(self, message: impl Display) {
        let Self { findings, path, rule, subject, severity, class, line } = self;
        let groups = &mut findings.by_rule[rule as usize];
        let is_open = |group: &Group| group.listed.first().is_some_and(|first| first.file == path);
        if !groups.last().is_some_and(is_open) {
            let rest = (Severity::Warn, Class::History);
            groups.push(Group { listed: Vec::new(), unlisted: 0, rest });
        }
        let Some(group) = groups.last_mut() else { return };
        if group.listed.len() == MAX_FINDINGS_PER_RULE_AND_FILE {
            group.unlisted += 1;
            // The closing finding names nothing that a repair could work on.
            group.rest = (group.rest.0.max(severity), group.rest.1.min(class.max(Class::Decision)));
            return;
        }
        // Sub-agents have the same fields and ids as each other, so their folder tells them apart.
        let is_of_sub = rule >= RuleId::SubState;
        group.listed.push(Finding {
            rule: rule.rule().id,
            severity,
            class,
            file: path.to_owned(),
            line,
            clause: rule.rule().clause,
            message: bounded(message),
            subject: if is_of_sub {
                format!("{path}: {}", bounded(subject))
            } else {
                bounded(subject)
            },
        });
    }
}

/// An id may be as long as its file, and hundreds of findings may quote it.
fn bounded(text: impl Display) -> String {
    struct Bounded(String);

    impl Write for Bounded {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            let fitting = piece.floor_char_boundary(MAX_TEXT_BYTES - self.0.len());
            self.0.push_str(&piece[..fitting]);
            if fitting == piece.len() { Ok(()) } else { Err(fmt::Error) }
        }
    }

    let mut kept = Bounded(String::new());
    if write!(kept, "{text}").is_ok() { kept.0 } else { kept.0 + "…" }
}
