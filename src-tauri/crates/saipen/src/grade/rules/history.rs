//! What other rules need from the log, gathered in the one pass that grades it.

use std::collections::{HashMap, HashSet};

use crate::format::board::{Board, Section};
use crate::format::log::Event;
use crate::grade::policy::Policy;
use crate::grade::words::{contains_any_case, has_word, leading_commit, split_number};

pub(super) const COUNTERS: [&str; 2] = ["goal_waves", "goal_tickets"];

#[derive(Default)]
pub(super) struct History<'a> {
    pub events: usize,
    pub tail: u64,
    /// Every segment could be read.
    pub is_whole: bool,
    /// Whole, and with no failure that puts its order or content in doubt.
    pub is_sound: bool,
    /// Ids on malformed lines and on events that are out of order.
    pub stray_ids: HashSet<u64>,
    pub has_op: bool,
    pub has_goal_marker: bool,
    pub goal_steps: [u64; 2],
    pub has_clean_hunt: bool,
    pub ship: Option<Ship<'a>>,
    first_boundary: Option<u64>,
    trails: HashMap<&'a str, Trail<'a>>,
}

pub(super) struct Ship<'a> {
    pub start: &'a str,
    pub pushed: Option<&'a str>,
    pub prepared_early: bool,
}

#[derive(Default)]
struct Trail<'a> {
    last_id: u64,
    is_parked: bool,
    /// RUN texts from the latest move to VERIFY on.
    verification: Vec<&'a str>,
}

impl<'a> History<'a> {
    pub fn record(&mut self, event: &Event<'a>) {
        let (text, is_run, is_decision) = (event.text, event.kind == "RUN", event.kind == "DEC");
        self.events += 1;
        self.tail = self.tail.max(event.id);
        self.has_op |= event.op.is_some();
        let is_boundary = is_run
            && text
                .strip_prefix("transition to VERIFY")
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(" -- "));
        if is_boundary {
            self.first_boundary.get_or_insert(event.id);
        }
        if let Some(ticket) = event.ticket {
            let trail = self.trails.entry(ticket).or_default();
            trail.last_id = event.id;
            trail.is_parked = is_decision
                && text.starts_with("ticket block via SAIOPS (active)")
                && event.op.is_some_and(|op| op.starts_with("ticket-"));
            if is_boundary {
                trail.verification.clear();
            }
            if is_boundary || is_run && !trail.verification.is_empty() {
                trail.verification.push(text);
            }
        }
        if is_decision {
            self.record_decision(text);
        } else if let Some(ship) = self.ship.as_mut().filter(|ship| is_run && ship.pushed.is_none())
        {
            ship.prepared_early |= ["prepare saiwiki -> done", "prepare saitranslate -> done"]
                .iter()
                .any(|done| text.starts_with(done));
            ship.pushed = text
                .strip_prefix("ship ")
                .and_then(|rest| leading_commit(rest.split_once("-> pushed ")?.1));
        }
    }

    fn record_decision(&mut self, text: &'a str) {
        if text.starts_with("goal pivot") || text.starts_with("goal reauthorized") {
            (self.has_goal_marker, self.goal_steps) = (true, [0, 0]);
        } else if let Some(start) =
            text.strip_prefix("ccc converge target -> ship @").and_then(leading_commit)
        {
            self.ship = Some(Ship { start, pushed: None, prepared_early: false });
        }
        for (key, steps) in COUNTERS.iter().zip(&mut self.goal_steps) {
            *steps += u64::from(
                text.strip_prefix(key).and_then(change).is_some_and(|(from, to)| to > from),
            );
        }
    }

    /// Also true when the log is incomplete, and so cannot say.
    pub fn has_parked(&self, board: &Board) -> bool {
        !self.is_whole
            || board.section(Section::Blocked).any(|ticket| {
                self.trails.get(ticket.id.as_str()).is_some_and(|trail| trail.is_parked)
            })
    }

    pub fn proves(&self, ticket: &str, policy: Policy) -> bool {
        let Some(trail) = self.trails.get(ticket) else { return false };
        Some(trail.last_id) < self.first_boundary
            || trail.verification.iter().rev().find_map(|text| outcome(text, policy)) == Some(true)
    }
}

/// The two numbers of a leading ` a->b`.
pub(super) fn change(text: &str) -> Option<(u64, u64)> {
    let (from, rest) = split_number(text.strip_prefix(' ')?)?;
    Some((from, split_number(rest.strip_prefix("->")?)?.0))
}

fn outcome(text: &str, policy: Policy) -> Option<bool> {
    let failed = if policy.protocol_8 {
        let result = text.split(" -- ").next().unwrap_or(text);
        result.match_indices("FAIL").any(|(at, _)| !result[..at].ends_with(" 0 "))
    } else {
        text.contains("FAIL")
    };
    let manual = if policy.protocol_8 { "MANUAL-VERIFY RESULT: PASS" } else { "MANUAL-VERIFY" };
    if failed || contains_any_case(text, "NOT PASS") || contains_any_case(text, "NOT MANUAL-VERIFY")
    {
        Some(false)
    } else if has_word(text, manual) {
        Some(true)
    } else if !has_word(text, "PASS") {
        None
    } else if text.contains("conf: low") || text.contains("conf: med") {
        Some(false)
    } else {
        text.contains("conf: high").then_some(true)
    }
}
