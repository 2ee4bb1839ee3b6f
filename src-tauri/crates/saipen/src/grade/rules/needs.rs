//! The graph of `needs` fields.

use std::collections::{BTreeMap, HashSet};

use super::board::CheckedBoard;
use crate::format::board::{Section, Ticket};
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::policy::Policy;
use crate::grade::words::some_of;

pub(super) fn check(checked: &CheckedBoard<'_>, policy: Policy, out: &mut FileFindings<'_>) {
    let board = checked.board;
    // Where a broken line only warns, it cannot stand for the failure of the need that names it.
    let is_explained =
        |need| policy.can_fail(BoardShape) && (checked.is_cut_off || checked.doubts(need));
    let mut graph = Graph { targets: Vec::new(), ends: Vec::with_capacity(board.tickets.len()) };
    for ticket in &board.tickets {
        let mut dangling = HashSet::new();
        for need in ticket.needs().filter(|_| ticket.defect.is_none()) {
            let id = &ticket.id;
            if let Some(position) = board.position(need) {
                graph.targets.push(position);
            } else if !is_explained(need) && dangling.insert(need) {
                out.raise(BoardNeedsDangling, format_args!("{id} needs {need}"))
                    .at(ticket.place.line)
                    .history_if(ticket.section == Some(Section::Done))
                    .say(format_args!(
                        "{id} needs {need}, which is not on the board. Correct the id or remove it from `needs`."
                    ));
            }
        }
        graph.ends.push(graph.targets.len());
    }

    let groups = graph.groups();
    let mut circles: BTreeMap<usize, Vec<&Ticket>> = BTreeMap::new();
    for (node, ticket) in board.tickets.iter().enumerate() {
        let targets = graph.targets_of(node);
        if targets.iter().any(|target| groups[*target] == groups[node]) {
            circles.entry(groups[node]).or_default().push(ticket);
        }
        if ticket.section == Some(Section::Doing) && !checked.doubts(&ticket.id) {
            let outside = targets.iter().filter(|target| groups[**target] != groups[node]);
            let open = outside.map(|target| board.tickets[*target].id.as_str());
            for need in open.filter(|need| !board.is_done(need) && !checked.doubts(need)) {
                let id = &ticket.id;
                out.raise(BoardNeedsUnmet, format_args!("{id} needs {need}")).at(ticket.place.line).say(format_args!(
                    "{id} is in DOING but still waits for {need}. Move it back to TODO until that is done."
                ));
            }
        }
    }
    for circle in circles.into_values() {
        let ids = || circle.iter().map(|ticket| ticket.id.as_str());
        let fault = if circle.len() == 1 { "needs itself" } else { "need each other in a circle" };
        out.raise(BoardNeedsCycle, ids().min().unwrap_or_default())
            .at(circle[0].place.line)
            .history_if(circle.iter().all(|ticket| ticket.section == Some(Section::Done)))
            .say(format_args!(
                "{} {fault}, so the work can never start. Remove one need.",
                some_of(ids())
            ));
    }
}

/// A node is a ticket's position on the board.
struct Graph {
    targets: Vec<usize>,
    /// Where each node's targets end.
    ends: Vec<usize>,
}

impl Graph {
    fn targets_of(&self, node: usize) -> &[usize] {
        &self.targets[node.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[node]]
    }

    /// For each node, a number shared by exactly the nodes that it reaches and is reached by.
    /// This is Tarjan's algorithm with its own stack, since a chain may be as long as the board.
    fn groups(&self) -> Vec<usize> {
        const NONE: usize = usize::MAX;
        let mut groups = vec![NONE; self.ends.len()];
        let (mut order, mut lowest) = (groups.clone(), groups.clone());
        let (mut path, mut ungrouped, mut visited) = (Vec::new(), Vec::new(), 0);
        for root in 0..groups.len() {
            path.extend((order[root] == NONE).then_some((root, 0)));
            while let Some((node, next)) = path.pop() {
                if order[node] == NONE {
                    (order[node], lowest[node]) = (visited, visited);
                    visited += 1;
                    ungrouped.push(node);
                }
                match self.targets_of(node).get(next) {
                    Some(&target) if order[target] == NONE => {
                        path.extend([(node, next), (target, 0)])
                    }
                    Some(&target) => {
                        if groups[target] == NONE {
                            lowest[node] = lowest[node].min(lowest[target]);
                        }
                        path.push((node, next + 1));
                    }
                    None if lowest[node] == order[node] => {
                        while let Some(member) =
                            ungrouped.pop_if(|last| order[*last] >= order[node])
                        {
                            groups[member] = node;
                        }
                    }
                    None => {}
                }
            }
        }
        groups
    }
}
