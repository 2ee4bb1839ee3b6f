//! What the engine asks of LOG.md and its sealed segments.

use std::collections::{BTreeSet, HashSet};

use super::{Checked, require};
use crate::Workspace;
use crate::format::board::{Board, Section};
use crate::format::log::{self, Entry};
use crate::format::state::State;
use crate::workspace::Document;

pub(super) fn check(
    workspace: &Workspace,
    active: &Document,
    state: &State,
    board: &Board,
    protocol_8: bool,
) -> Checked {
    if let Some(unread) = workspace.unread.iter().find(|u| u.path.starts_with(".saipen/logs")) {
        return Err(format!("{} {}", unread.path, unread.cause));
    }
    let mut ids: Vec<u64> = Vec::new();
    let mut tickets = HashSet::new();
    let mut last_active = None;
    let mut gaps = BTreeSet::new();
    for document in workspace.logs() {
        let path = &document.path;
        for entry in log::entries(&document.text) {
            let event = match entry {
                Entry::Event(event) => event,
                Entry::Comment(_) => continue,
                Entry::Malformed(line) => {
                    return Err(format!("Line {} of {path} is not an event", line.number));
                }
            };
            let id = event.id;
            require!(ids.last() < Some(&id), "E-{id} in {path} is repeated or out of order");
            if let Some(parent) = event.parent {
                let exists = ids.last() == Some(&parent) || ids.binary_search(&parent).is_ok();
                require!(exists, "The parent of E-{id} in {path}, E-{parent}, is no earlier event");
            }
            ids.push(id);
            if protocol_8 {
                tickets.extend(event.ticket);
                if let Some(gap) = excused_gap(event.text).filter(|_| event.kind == "DEC") {
                    gaps.remove(&gap);
                }
            }
            if *path == active.path {
                let previous = last_active.replace(id);
                gaps.extend(previous.filter(|before| before + 1 != id).map(|before| (before, id)));
            }
        }
    }
    if let Some((before, after)) = gaps.first() {
        return Err(format!("LOG.md jumps from E-{before} to E-{after}"));
    }
    if let Some(last) = last_active {
        let agrees = match state.integer("last_event") {
            Some(stated) => u64::try_from(stated) == Ok(last),
            None => state.integer("schema_version") != Some(3),
        };
        require!(agrees, "LOG.md ends at E-{last}, but `last_event` in STATE.md is not {last}");
    }
    if protocol_8 {
        for ticket in board.section(Section::Todo).chain(board.section(Section::Doing)) {
            require!(tickets.contains(&*ticket.id), "No event in the log names {}", ticket.id);
        }
    }
    Ok(())
}

fn excused_gap(text: &str) -> Option<(u64, u64)> {
    let (before, rest) = text.strip_prefix("LEDGER-GAP AMNESTY E-")?.split_once(" -> E-")?;
    let after = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    Some((before.parse().ok()?, after.parse().ok()?))
}
