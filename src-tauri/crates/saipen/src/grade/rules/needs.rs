//! The graph of `needs`, walked without recursion.

use std::collections::HashMap;

use super::board::Graded;
use crate::format::board::Section;
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::words::some_of;

pub(super) fn check(graded: &Graded<'_>, out: &mut FileFindings<'_>) {
    let board = graded.board;
    for ticket in
        board.well_formed().filter(|ticket| !graded.unsettled.contains(ticket.id.as_str()))
    {
        let (id, line) = (&ticket.id, ticket.place.line);
        for need in ticket.needs().filter(|need| !graded.unsettled.contains(need)) {
            if board.ticket(need).is_none() {
                (out.raise(BoardNeedsDangling, format_args!("{id} {need}")).at(line))
                    .history_if(ticket.section == Some(Section::Done))
                    .say(format_args!(
                        "{id} needs {need}, which is not on the board. Correct or remove that need."
                    ));
            } else if ticket.section == Some(Section::Doing) && !board.is_done(need) && need != id {
                out.raise(BoardNeedsUnmet, format_args!("{id} {need}")).at(line).say(format_args!(
                    "{id} was started before {need}, which it needs, is DONE. Finish {need} first."
                ));
            }
        }
    }
    let mut is_on_path: HashMap<&str, bool> = HashMap::new();
    for start in board.well_formed().filter(|ticket| ticket.field("needs").is_some()) {
        if is_on_path.contains_key(start.id.as_str()) {
            continue;
        }
        is_on_path.insert(&start.id, true);
        let mut path = vec![(start, start.needs())];
        while let Some((ticket, needs)) = path.last_mut() {
            let (ticket, Some(need)) = (*ticket, needs.next()) else {
                is_on_path.insert(&ticket.id, false);
                path.pop();
                continue;
            };
            match (is_on_path.get(need), board.ticket(need)) {
                (Some(true), _) => {
                    let id = ticket.id.as_str();
                    out.raise(BoardNeedsCycle, some_of([id.min(need), id.max(need)])).at(ticket.place.line).say(format_args!(
                        "{id} needs {need}, which leads back to {id}, so neither can start. Remove one need."
                    ));
                }
                (None, Some(next)) => {
                    is_on_path.insert(need, true);
                    path.push((next, next.needs()));
                }
                _ => {}
            }
        }
    }
}
