//! What the engine asks of BOARD.md.

use super::{Checked, require};
use crate::format::board::{Board, Defect, Section, Ticket};
use crate::format::excerpt;
use crate::format::vocabulary::{TICKET_FIELDS, sections_in_protocol_8};

pub(super) fn check(board: &Board, protocol_8: bool) -> Checked {
    for section in Section::ALL {
        let count = board.headings.iter().filter(|found| found.section == Some(section)).count();
        require!(count == 1, "the heading `## {section}` appears {count} times");
    }
    board.tickets.iter().try_for_each(|ticket| check_ticket(ticket, board, protocol_8))?;
    require!(board.section(Section::Doing).count() < 2, "more than one ticket is in DOING");
    check_cycles(board)
}

pub(super) fn is_known(key: &str, protocol_8: bool) -> bool {
    TICKET_FIELDS.contains(&key) || protocol_8 && sections_in_protocol_8(key).is_some()
}

fn check_ticket(ticket: &Ticket, board: &Board, protocol_8: bool) -> Checked {
    let (id, line) = (&ticket.id, ticket.place.line);
    let section = match (ticket.defect, ticket.section) {
        (None, Some(section)) => section,
        (Some(Defect::Shape), _) => return Err(format!("line {line} is not a well-formed ticket")),
        (Some(Defect::Merged), _) => return Err(format!("line {line} holds two tickets")),
        (Some(Defect::Duplicate), _) => return Err(format!("{id} appears twice")),
        _ => return Err(format!("{id} stands outside the four sections")),
    };
    if let Some(part) = ticket.loose_parts.first() {
        return Err(format!("`{}` in {id} is not a `key: value` field", excerpt(part)));
    }
    for (index, (key, _)) in ticket.fields.iter().enumerate() {
        require!(is_known(key, protocol_8), "{id} has the unknown field `{}`", excerpt(key));
        let is_first = ticket.fields[..index].iter().all(|(earlier, _)| earlier != key);
        require!(is_first, "{id} gives `{key}` twice");
    }
    let mark = section.checkbox();
    require!(ticket.checkbox == Some(mark), "{id} is in {section} but not marked `[{mark}]`");
    let is_filled = |key| ticket.field(key).is_some_and(|value| !value.is_empty());
    require!(section != Section::Done || is_filled("verify"), "{id} is DONE without a `verify`");
    if section == Section::Blocked {
        require!(is_filled("blocker"), "{id} is BLOCKED without a `blocker`");
    } else {
        require!(ticket.field("blocker").is_none(), "{id} has a `blocker` but is in {section}");
    }
    for need in ticket.needs() {
        require!(board.ticket(need).is_some(), "{id} needs {need}, which does not exist");
        let is_early = section == Section::Doing && !board.is_done(need);
        require!(!is_early, "{id} is in DOING but needs {need}, which is not DONE");
    }
    Ok(())
}

/// Strikes out tickets that nothing needs, until none is left or only a cycle and what it needs.
fn check_cycles(board: &Board) -> Checked {
    let needs = |at: usize| board.tickets[at].needs().filter_map(|need| board.position(need));
    let all = 0..board.tickets.len();
    let mut needed_by = vec![0_usize; all.len()];
    all.clone().flat_map(needs).for_each(|need| needed_by[need] += 1);
    let mut free: Vec<_> = all.filter(|&at| needed_by[at] == 0).collect();
    while let Some(at) = free.pop() {
        for need in needs(at) {
            needed_by[need] -= 1;
            free.extend((needed_by[need] == 0).then_some(need));
        }
    }
    match needed_by.iter().position(|&count| count > 0).map(|at| &board.tickets[at]) {
        Some(ticket) => Err(format!("a cycle of `needs` leads to {}", ticket.id)),
        None => Ok(()),
    }
}
