//! Deciding which nudges fire. `decide` does no I/O, and a session hears each thing once.

use std::collections::BTreeSet;
use std::path::Path;

use jiff::Timestamp;
use muster_saipen::grade::UNLISTED;
use serde::{Deserialize, Serialize};

use super::Value::{Flag, Number, Text};
use super::{ContextSize, Entry, Facts, Instructions, Moment, Standing, Value, Watch, registry};

const PROMPTS_PER_CHECKPOINT: u64 = 15;
const EDITS_PER_CHECKPOINT: u64 = 25;
/// In percent of the window. The first gives `checkpoint`, and the others `window`.
const FULLNESS_STEPS: [u64; 3] = [60, 80, 90];
const PROMPTS_PER_UNMEASURED_STEP: u64 = 30;
const OVERSIZE_TOKENS: u64 = 15_000;
const MOST_FAILURES_LISTED: usize = 10;
const MOST_LINE_CHARACTERS: usize = 300;
const MOST_NOTE_CHARACTERS: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    pub entry: &'static Entry,
    pub variables: Vec<(&'static str, Value)>,
}

/// What one conversation has been told.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    watch: Watch,
    /// `None` until the project has been graded, since nothing is new before that.
    failures: Option<BTreeSet<(String, String)>>,
    has_summary: bool,
    note: String,
    last_event: String,
    prompts: u64,
    unlogged_prompts: u64,
    unlogged_edits: u64,
    fullness_steps: usize,
    is_past_billing: bool,
    has_checked_instructions: bool,
    /// The size of the context window, once the agent has named it.
    pub window: Option<u64>,
}

impl Session {
    /// For a conversation that begins, or has lost its history: it is told again where things stand.
    pub fn begin(&mut self) {
        self.watch.forget();
        (self.has_summary, self.note) = (false, String::new());
    }

    pub fn wants_instructions(&self) -> bool {
        !self.has_checked_instructions
    }

    /// The facts that come from the project's files.
    pub fn look(&mut self, root: &Path, is_trusted: bool, now: Timestamp) -> Facts {
        let standing = self.watch.look(root, is_trusted, now);
        Facts { has_workspace: self.watch.has_workspace(), standing, ..Facts::default() }
    }

    pub fn decide(&mut self, moment: Moment, facts: &Facts) -> Vec<Nudge> {
        let standing = facts.standing.as_ref();
        let failure = standing.and_then(|it| self.new_failures(moment, it, facts));
        if facts.is_delegate {
            // What else came with this change is still to be told to the agent in charge.
            if standing.is_some_and(|standing| self.is_behind(standing)) {
                self.watch.forget();
            }
            return failure.into_iter().collect();
        }
        self.prompts += u64::from(moment == Moment::Prompt);
        let mut nudges = vec![
            standing.and_then(|standing| self.summary(standing)),
            standing.and_then(|standing| self.note(standing, facts)),
            failure,
            self.checkpoint(moment, facts),
            self.fullness(moment, facts.context),
            self.billing(facts),
        ];
        if let Some(instructions) =
            facts.instructions.as_ref().filter(|_| self.wants_instructions())
        {
            self.has_checked_instructions = true;
            nudges.extend(about_instructions(instructions));
        }
        nudges.into_iter().flatten().collect()
    }

    fn is_behind(&self, standing: &Standing) -> bool {
        !self.has_summary
            || one_line(&standing.note, MOST_NOTE_CHARACTERS) != self.note
            || one_line(&standing.last_event, MOST_LINE_CHARACTERS) != self.last_event
    }

    fn summary(&mut self, standing: &Standing) -> Option<Nudge> {
        let Standing { project, phase, ticket, next_action, blocker, tickets, last_event, .. } =
            standing;
        let texts = [project, phase, ticket, next_action, blocker, tickets, last_event];
        let values = texts.into_iter().map(|text| Text(one_line(text, MOST_LINE_CHARACTERS)));
        let values = values.chain([Number(standing.failures.len() as u64)]);
        (!std::mem::replace(&mut self.has_summary, true)).then(|| nudge(&registry::RESUME, values))
    }

    fn note(&mut self, standing: &Standing, facts: &Facts) -> Option<Nudge> {
        let note = one_line(&standing.note, MOST_NOTE_CHARACTERS);
        let is_new = std::mem::replace(&mut self.note, note.clone()) != note && !note.is_empty();
        is_new.then(|| nudge(&registry::HUMAN_NOTE, [Text(note), Flag(facts.is_built_in)]))
    }

    fn new_failures(
        &mut self,
        moment: Moment,
        standing: &Standing,
        facts: &Facts,
    ) -> Option<Nudge> {
        let keys = standing.failures.iter().map(|it| (it.rule.clone(), it.subject.clone()));
        let known = self.failures.replace(keys.collect())?;
        let had = |rule: &str, subject: &str| known.contains(&(rule.into(), subject.into()));
        // Where there were too many to list, a change brings an old one into view.
        let new: Vec<_> = (standing.failures.iter())
            .filter(|it| !had(&it.rule, &it.subject) && !had(&it.rule, UNLISTED))
            .collect();
        // What broke between two prompts was not this agent's doing.
        if new.is_empty() || !matches!(moment, Moment::AfterTools { .. }) {
            return None;
        }
        let mut lines: Vec<_> = (new.iter().take(MOST_FAILURES_LISTED))
            .map(|it| {
                format!("- {} ({})", one_line(&it.description, MOST_LINE_CHARACTERS), it.rule)
            })
            .collect();
        if new.len() > lines.len() {
            lines.push(format!("- and {} more", new.len() - lines.len()));
        }
        let values = [Number(new.len() as u64), Text(lines.join("\n")), Flag(facts.is_built_in)];
        Some(nudge(&registry::CONFORMANCE, values))
    }

    fn checkpoint(&mut self, moment: Moment, facts: &Facts) -> Option<Nudge> {
        let last_event =
            facts.standing.as_ref().map(|it| one_line(&it.last_event, MOST_LINE_CHARACTERS));
        if let Some(event) = last_event.filter(|event| *event != self.last_event) {
            (self.last_event, self.unlogged_prompts, self.unlogged_edits) = (event, 0, 0);
        }
        match moment {
            _ if !facts.has_workspace => {}
            Moment::Start => {}
            Moment::Prompt => self.unlogged_prompts += 1,
            Moment::AfterTools { edits } => self.unlogged_edits += edits,
        }
        if self.unlogged_prompts < PROMPTS_PER_CHECKPOINT
            && self.unlogged_edits < EDITS_PER_CHECKPOINT
        {
            return None;
        }
        self.unlogged_edits = 0;
        Some(nudge(&registry::PERSISTENCE, [Number(std::mem::take(&mut self.unlogged_prompts))]))
    }

    fn fullness(&mut self, moment: Moment, context: Option<ContextSize>) -> Option<Nudge> {
        let Some(ContextSize { tokens, window }) = context else {
            let is_due = moment == Moment::Prompt
                && self.prompts.is_multiple_of(PROMPTS_PER_UNMEASURED_STEP);
            return is_due.then(|| nudge(&registry::CONTEXT_CHECKPOINT, []));
        };
        let percentage = (tokens.saturating_mul(100) / window.max(1)).min(100);
        let passed =
            |margin| FULLNESS_STEPS.iter().filter(|step| percentage + margin >= **step).count();
        // An estimate wavers, so a step counts anew only after the context has clearly shrunk.
        self.fullness_steps = self.fullness_steps.min(passed(10));
        if passed(0) <= self.fullness_steps {
            return None;
        }
        self.fullness_steps = passed(0);
        Some(match self.fullness_steps {
            1 => nudge(&registry::CONTEXT_CHECKPOINT, []),
            _ => nudge(&registry::CONTEXT_WINDOW, [Number(tokens), Number(percentage)]),
        })
    }

    fn billing(&mut self, facts: &Facts) -> Option<Nudge> {
        let (tokens, threshold) = (facts.context?.tokens, facts.billing_threshold?);
        let was_past = std::mem::replace(&mut self.is_past_billing, tokens >= threshold);
        (self.is_past_billing && !was_past)
            .then(|| nudge(&registry::CONTEXT_BILLING, [Number(tokens), Number(threshold)]))
    }
}

fn about_instructions(Instructions { tokens, stale_files }: &Instructions) -> [Option<Nudge>; 2] {
    let lines: Vec<_> = stale_files.iter().map(|file| format!("- {}", file.display())).collect();
    [
        (*tokens > OVERSIZE_TOKENS).then(|| nudge(&registry::CONTEXT_OVERSIZE, [Number(*tokens)])),
        (!lines.is_empty()).then(|| nudge(&registry::STALE_INJECTION, [Text(lines.join("\n"))])),
    ]
}

/// `values` are in the order of the entry's variables.
fn nudge(entry: &'static Entry, values: impl IntoIterator<Item = Value>) -> Nudge {
    Nudge { entry, variables: entry.names().zip(values).collect() }
}

/// A project's text must not leave its line of the box, or crowd out the rest.
fn one_line(text: &str, most: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    muster_files::shortened(&line, most)
}
