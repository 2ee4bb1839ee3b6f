//! A sub-agent's BOARD.md.

use std::collections::HashSet;

use super::headings;
use crate::format::board::Section;
use crate::format::sub_board::{SubBoard, SubTicket, ticket_prefix};
use crate::format::{excerpt, is_digits};
use crate::grade::RuleId;
use crate::grade::findings::FileFindings;

/// Whether its sections can be trusted.
pub(super) fn check(owner: &str, board: &SubBoard, out: &mut FileFindings<'_>) -> bool {
    headings::check_repeats(&board.headings, out);
    let mut is_sound = true;
    let mut report = |subject: &str, line: Option<u32>, message: String| {
        is_sound = false;
        out.raise(RuleId::SubBoard, subject).at(line).say(message);
    };
    let missing = headings::missing(&board.headings);
    if !missing.is_empty() {
        let missing = headings::listed(&missing);
        report(
            "missing",
            None,
            format!("The board lacks {missing}. Each of the four headings must be there."),
        );
    }
    for heading in board.headings.iter().filter(|h| h.section.is_none() && missing.is_empty()) {
        let title = excerpt(&heading.title);
        let message =
            format!("A sub-agent's board has only the four sections. Remove `## {title}`.");
        report(&title, Some(heading.place.line), message);
    }
    let (prefix, mut seen) = (ticket_prefix(owner), HashSet::new());
    let first_heading = board.headings.first().map_or(0, |heading| heading.place.line);
    let second_doing = board.section(Section::Doing).filter(|t| t.checkbox == Some('/')).nth(1);
    let mut foreign_prefixes = HashSet::new();
    for ticket in &board.tickets {
        let SubTicket { id, place, .. } = ticket;
        let own_prefix = id.rsplit_once('-').filter(|(_, n)| is_digits(n)).map(|(start, _)| start);
        let is_archived = ticket.legacy && ticket.section == Some(Section::Done);
        let fault = match (own_prefix, ticket.section, ticket.checkbox) {
            (None, ..) | (.., None) => {
                format!("is not a ticket. Write it as `- [ ] {prefix}-7 description`")
            }
            (Some(other), ..) if other != prefix && (other == "T" || !is_archived) => {
                if !foreign_prefixes.insert(other) {
                    continue;
                }
                format!(
                    "has the wrong prefix, as do any like it. The ids of {owner} start `{prefix}-`"
                )
            }
            _ if !seen.insert(id) => "repeats an id. Remove it or give it a new one".to_owned(),
            (_, None, _) if missing.is_empty() && place.line < first_heading => {
                "stands above the first heading. Move it into a section".to_owned()
            }
            (_, Some(section), Some(mark)) if missing.is_empty() && mark != section.checkbox() => {
                format!(
                    "is marked `[{mark}]` but stands in {section}. Mark it `[{}]`",
                    section.checkbox()
                )
            }
            _ if second_doing == Some(ticket) => {
                "is a second ticket in DOING. Move all but one back to TODO".to_owned()
            }
            _ => continue,
        };
        let name = excerpt(if id.is_empty() { &ticket.description } else { id });
        report(&name, Some(place.line), format!("`{name}` {fault}."));
    }
    is_sound
}
