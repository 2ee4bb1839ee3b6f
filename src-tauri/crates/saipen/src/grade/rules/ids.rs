//! The order of event ids, and the parents that they name.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use muster_files::Line;

use super::history::History;
use crate::format::log::Event;
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::words::split_number;

#[derive(Clone, Default)]
pub(super) struct Ids {
    /// The ids that came in order. A healthy log is one run.
    runs: Vec<RangeInclusive<u64>>,
    strays: HashSet<u64>,
    /// The highest id in `LOG.md` so far, where comments count too.
    highest_active: Option<u64>,
    /// The previous id, if it was out of order.
    previous_stray: Option<u64>,
    absent_parents: HashSet<u64>,
}

impl Ids {
    pub fn check(
        &mut self,
        event: &Event<'_>,
        is_sealed: bool,
        history: &History,
        out: &mut FileFindings<'_>,
    ) {
        let id = event.id;
        let highest = self.runs.last().map(|run| *run.end());
        self.check_order(id, highest.max(self.highest_active), event.line, out);
        if !is_sealed {
            self.highest_active = self.highest_active.max(Some(id));
        }
        match self.runs.last_mut() {
            Some(run) if id <= *run.end() => _ = self.strays.insert(id),
            Some(run) if id - 1 == *run.end() => *run = *run.start()..=id,
            _ => self.runs.push(id..=id),
        }
        if let Some(parent) = event.parent.filter(|parent| !self.contains(*parent))
            && history.is_whole
            && !history.broken_ids.contains(&parent)
            && self.absent_parents.insert(parent)
        {
            out.raise(LogParent, format_args!("E-{id}")).at(event.line.number).say(format_args!(
                "E-{id} follows from E-{parent}, which is not in the log before it. If a part of the log was lost, restore it."
            ));
        }
    }

    pub fn check_comment(&mut self, line: Line<'_>, out: &mut FileFindings<'_>) {
        if let Some(id) = first_id(line.text) {
            self.check_order(id, self.highest_active, line, out);
            self.highest_active = self.highest_active.max(Some(id));
        }
    }

    /// Ids that count up from one that fell are the same slip.
    fn check_order(
        &mut self,
        id: u64,
        highest: Option<u64>,
        line: Line<'_>,
        out: &mut FileFindings<'_>,
    ) {
        let highest = highest.filter(|highest| id <= *highest);
        let previous = std::mem::replace(&mut self.previous_stray, highest.map(|_| id));
        if let Some(highest) = highest.filter(|_| previous.is_none_or(|previous| id <= previous)) {
            let fault = if id == highest || self.contains(id) {
                "is used twice"
            } else {
                "is out of order"
            };
            out.raise(LogId, format_args!("E-{id}")).at(line.number).say(format_args!(
                "E-{id} {fault}: the log had reached E-{highest}. Each new event needs a higher id than all before it."
            ));
        }
    }

    fn contains(&self, id: u64) -> bool {
        let run = self.runs.get(self.runs.partition_point(|run| *run.end() < id));
        run.is_some_and(|run| run.contains(&id)) || self.strays.contains(&id)
    }
}

pub(super) fn first_id(line: &str) -> Option<u64> {
    let mut numbers = line.split("[E-").skip(1).filter_map(split_number);
    numbers.find(|(_, rest)| rest.starts_with(']')).map(|(id, _)| id)
}
