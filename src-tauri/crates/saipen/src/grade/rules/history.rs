//! What one pass over the logs leaves behind for the rules of other files.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use memchr::memmem;
use muster_files::{Line, lines};

use super::board::CheckedBoard;
use super::files::is_sealed;
use crate::format::board::Section;
use crate::format::evidence::{Evidence, is_boundary};
use crate::format::log::Event;
use crate::grade::policy::Policy;
use crate::workspace::Document;

#[derive(Default)]
pub(super) struct History<'a> {
    /// The logs that could be read as text, oldest first.
    pub logs: Vec<&'a Document>,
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
    positions: HashMap<&'a str, usize>,
    traces: Vec<Trace>,
    /// Events come in runs about one ticket, so this saves most lookups.
    recent: (&'a str, Option<usize>),
}

/// What the log says of one DONE or BLOCKED ticket.
#[derive(Default)]
struct Trace {
    is_blocked: bool,
    is_parked: bool,
    evidence: Evidence,
    last_event: Option<usize>,
}

/// A place where the log holds some words.
#[derive(Clone, Copy)]
pub(super) struct Mention<'a> {
    pub path: &'a str,
    pub line: Line<'a>,
    /// The rest of the line, after the words.
    pub rest: &'a str,
    /// Sorts from the oldest.
    pub order: (usize, u32),
}

impl Mention<'_> {
    pub fn is_sealed(&self) -> bool {
        is_sealed(self.path)
    }
}

impl<'a> History<'a> {
    pub fn following(board: Option<&CheckedBoard<'a>>, policy: Policy) -> Self {
        let mut history = Self { protocol_8: policy.protocol_8, ..Self::default() };
        for ticket in board.into_iter().flat_map(|checked| &checked.board.tickets) {
            if let Some(section @ (Section::Done | Section::Blocked)) = ticket.section {
                history.positions.entry(&ticket.id).or_insert(history.traces.len());
                let is_blocked = section == Section::Blocked;
                history.traces.push(Trace { is_blocked, ..Trace::default() });
            }
        }
        history
    }

    pub fn observe(&mut self, event: &Event<'a>) {
        self.events += 1;
        self.tail = self.tail.max(event.id);
        self.has_operations |= event.op.is_some();
        if self.first_boundary.is_none() && is_boundary(event) {
            self.first_boundary = Some(self.events);
        }
        let Some(ticket) = event.ticket else { return };
        if self.recent.0 != ticket {
            self.recent = (ticket, self.positions.get(ticket).copied());
        }
        let Some(trace) = self.recent.1.map(|position| &mut self.traces[position]) else { return };
        trace.last_event = Some(self.events);
        if trace.is_blocked {
            trace.is_parked = event.kind == "DEC"
                && event.op.is_some_and(|op| op.starts_with("ticket-"))
                && event.text.starts_with("ticket block via SAIOPS (active)");
        } else if self.protocol_8 {
            trace.evidence.observe(&Event { text: &as_protocol_8_reads(event.text), ..*event });
        } else {
            trace.evidence.observe(event);
        }
    }

    pub fn has_parked_ticket(&self) -> bool {
        self.traces.iter().any(|trace| trace.is_parked)
    }

    /// Whether a line that was reported as malformed may be this event.
    pub fn may_have_lost(&self, id: u64) -> bool {
        self.is_cut_off || self.broken_ids.contains(&id)
    }

    /// Why a DONE ticket counts as unverified. Work older than the first VERIFY is exempt.
    pub fn lack_of_evidence(&self, ticket: &str) -> Option<&'static str> {
        let trace = &self.traces[*self.positions.get(ticket)?];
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

    /// Each line that holds `words`, oldest first. A log without them is not split into lines.
    pub fn mentions(&self, words: &'static str) -> impl Iterator<Item = Mention<'a>> {
        self.logs.iter().enumerate().flat_map(move |(index, &log)| {
            let mut rest = None;
            memmem::find_iter(log.text.as_str().as_bytes(), words).filter_map(move |at| {
                let rest = rest.get_or_insert_with(|| lines(&log.text).peekable());
                while rest.next_if(|line| line.span().end <= at).is_some() {}
                let line = rest.next_if(|line| line.span().start <= at)?;
                let rest = &line.text[at - line.span().start + words.len()..];
                Some(Mention { path: &log.path, line, rest, order: (index, line.number) })
            })
        })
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
