//! What one pass over the logs leaves behind for the rules of other files.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use jiff::Timestamp;
use muster_files::LineStart;

use super::mentions::{Mention, Mentions};
use crate::format::board::{Section, Ticket};
use crate::format::evidence::{Evidence, is_boundary};
use crate::format::log::Event;
use crate::grade::policy::Policy;
use crate::workspace::Document;

#[derive(Clone, Default)]
pub(in crate::grade) struct History {
    mentions: Arc<Mentions>,
    /// No log is missing or unreadable, so an event that is not here never happened.
    pub is_whole: bool,
    /// Also, no line failed in a way that makes its events unreliable.
    pub is_sound: bool,
    /// `LOG.md` stops in the middle of a line.
    pub is_cut_off: bool,
    pub has_operations: bool,
    pub events: usize,
    pub tail: u64,
    /// The ids in lines that were reported as malformed.
    pub broken_ids: HashSet<u64>,
    protocol_8: bool,
    first_boundary: Option<usize>,
    /// Every ticket that the board held when the first line was read, so that one can change its
    /// section without the log being read again.
    positions: Arc<HashMap<String, usize>>,
    traces: Vec<Trace>,
    blocked: Vec<String>,
    /// Events come in runs about one ticket, so this saves most lookups.
    recent: (String, Option<usize>),
}

/// What the log says of one ticket.
#[derive(Clone, Default)]
struct Trace {
    is_parked: bool,
    evidence: Evidence,
    last_event: Option<usize>,
    last_time: Option<Timestamp>,
}

impl History {
    pub(super) fn tracing(tickets: &[Ticket], is_whole: bool, policy: Policy) -> Self {
        let positions = tickets.iter().map(|ticket| ticket.id.clone()).zip(0..).collect();
        Self {
            is_whole,
            protocol_8: policy.protocol_8,
            positions: Arc::new(positions),
            traces: vec![Trace::default(); tickets.len()],
            ..Self::default()
        }
    }

    /// Whether it has followed each of `tickets` that a rule can ask about.
    pub fn has_traced(&self, tickets: &[Ticket]) -> bool {
        let is_open =
            |ticket: &Ticket| !matches!(ticket.section, Some(Section::Done | Section::Blocked));
        tickets.iter().all(|ticket| is_open(ticket) || self.positions.contains_key(&ticket.id))
    }

    pub fn note_blocked(&mut self, tickets: &[Ticket]) {
        let blocked = tickets.iter().filter(|ticket| ticket.section == Some(Section::Blocked));
        self.blocked = blocked.map(|ticket| ticket.id.clone()).collect();
    }

    /// Those that could be read as text, oldest first.
    pub fn logs(&self) -> &[Document] {
        &self.mentions.logs
    }

    /// `logs` are the present ones, if any, with more lines from `new_lines` on.
    pub fn extend_logs(&mut self, logs: Vec<Document>, new_lines: LineStart) {
        self.mentions = Arc::new(self.mentions.continued(logs, new_lines));
    }

    pub fn observe(&mut self, event: &Event<'_>) {
        self.events += 1;
        self.tail = self.tail.max(event.id);
        self.has_operations |= event.op.is_some();
        if self.first_boundary.is_none() && is_boundary(event) {
            self.first_boundary = Some(self.events);
        }
        let Some(ticket) = event.ticket else { return };
        if self.recent.0 != ticket {
            ticket.clone_into(&mut self.recent.0);
            self.recent.1 = self.positions.get(ticket).copied();
        }
        let Some(trace) = self.recent.1.map(|position| &mut self.traces[position]) else { return };
        trace.last_event = Some(self.events);
        trace.last_time = event.when.instant().or(trace.last_time);
        trace.is_parked = event.kind == "DEC"
            && event.op.is_some_and(|op| op.starts_with("ticket-"))
            && event.text.starts_with("ticket block via SAIOPS (active)");
        if self.protocol_8 {
            trace.evidence.observe(&Event { text: &as_protocol_8_reads(event.text), ..*event });
        } else {
            trace.evidence.observe(event);
        }
    }

    pub fn has_parked_ticket(&self) -> bool {
        self.blocked.iter().filter_map(|id| self.trace(id)).any(|trace| trace.is_parked)
    }

    pub fn blocked_since(&self) -> BTreeMap<String, Timestamp> {
        let since = |id: &String| Some((id.clone(), self.trace(id)?.last_time?));
        self.blocked.iter().filter_map(since).collect()
    }

    /// Whether a line that was reported as malformed may be this event.
    pub fn may_have_lost(&self, id: u64) -> bool {
        self.is_cut_off || self.broken_ids.contains(&id)
    }

    /// Why a DONE ticket counts as unverified. Work older than the first VERIFY is exempt.
    pub fn lack_of_evidence(&self, ticket: &str) -> Option<&'static str> {
        let trace = self.trace(ticket)?;
        match (trace.evidence, trace.last_event) {
            (Evidence::Proven, _) => None,
            (_, None) => Some("the log has no event about it"),
            (_, last) if last < self.first_boundary => None,
            (Evidence::NotStarted, _) => Some("the log has no `transition to VERIFY` for it"),
            (Evidence::Unproven, _) => {
                Some("its last verification in the log did not end in `PASS` with `conf: high`")
            }
        }
    }

    /// Each line that holds `words`, oldest first.
    pub(super) fn mentions(&self, words: &'static str) -> impl Iterator<Item = Mention<'_>> {
        self.mentions.of(words)
    }

    fn trace(&self, ticket: &str) -> Option<&Trace> {
        Some(&self.traces[*self.positions.get(ticket)?])
    }
}

/// Blanks out the words that protocol 8 no longer takes for a verdict: a failure that is counted
/// zero times or told of after ` -- `, and a manual check without its result.
fn as_protocol_8_reads(text: &str) -> Cow<'_, str> {
    if !text.contains("FAIL") && !text.contains("MANUAL-VERIFY") {
        return Cow::Borrowed(text);
    }
    let (result, prose) = text.split_at(text.find(" -- ").unwrap_or(text.len()));
    let read = format!(" {result}").replace(" 0 FAIL", " ") + &prose.replace("FAIL", "");
    let is_manual_pass = read.contains("MANUAL-VERIFY RESULT: PASS");
    Cow::Owned(if is_manual_pass { read } else { read.replace("MANUAL-VERIFY", "") }[1..].into())
}
