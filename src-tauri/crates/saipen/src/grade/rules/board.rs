//! BOARD.md as a whole: its headings, and the lines that are not usable tickets.

use std::collections::HashSet;

use muster_files::lines;

use super::{needs, ticket};
use crate::format::board::{Board, Defect, Section, Ticket, embedded_ticket};
use crate::format::{excerpt, ticket_ids};
use crate::grade::RuleId::*;
use crate::grade::findings::{FileFindings, Findings};
use crate::grade::policy::Policy;
use crate::grade::words::some_of;
use crate::workspace::Document;

pub(super) struct Graded<'a> {
    pub board: &'a Board,
    /// Ids on lines that already failed for their shape or place. Nothing more is said about them.
    pub unsettled: HashSet<&'a str>,
}

impl<'a> Graded<'a> {
    pub fn section(&self, section: Section) -> impl Iterator<Item = &'a Ticket> {
        self.board.section(section).filter(|ticket| !self.unsettled.contains(ticket.id.as_str()))
    }
}

/// Where a ticket belongs, going by its own line.
fn apparent_section(ticket: &Ticket) -> Section {
    match ticket.checkbox {
        Some('/') => Section::Doing,
        Some('x') => Section::Done,
        _ if ticket.field("blocker").is_some() => Section::Blocked,
        _ => Section::Todo,
    }
}

pub(super) fn check<'a>(
    document: &'a Document<Board>,
    policy: Policy,
    out: &mut Findings,
) -> Graded<'a> {
    let (board, out) = (&document.parsed, &mut out.file(&document.path));
    let mut missing = Vec::new();
    for section in Section::ALL {
        let mut headings = board.headings.iter().filter(|heading| heading.section == Some(section));
        match (headings.next(), headings.next()) {
            (None, _) => missing.push(section),
            (_, Some(second)) => (out
                .raise(BoardHeading, section)
                .at(second.place.line)
                .fixable_if(false))
            .say(format!(
                "`## {section}` appears more than once. Gather its tickets under one heading."
            )),
            _ => {}
        }
    }
    let (mut unsettled, mut has_displaced) = (HashSet::new(), false);
    for ticket in &board.tickets {
        let line = &document.text[ticket.place.span.clone()];
        if matches!(ticket.defect, None | Some(Defect::Section))
            && missing.contains(&apparent_section(ticket))
        {
            has_displaced = true;
            unsettled.insert(ticket.id.as_str());
        } else if let Some(defect) = ticket.defect {
            report_dropped(ticket, defect, line, out);
            if defect != Defect::Duplicate {
                unsettled.extend(
                    ticket_ids(line).take(1).chain(embedded_ticket(&line.trim_start()[3..])),
                );
            }
        } else {
            ticket::check(ticket, line, policy, out);
        }
    }
    if !missing.is_empty() {
        let names: Vec<_> = missing.iter().map(|section| format!("`## {section}`")).collect();
        let advice = if has_displaced { ", above the tickets that belong there" } else { "" };
        (out.raise(BoardHeading, "missing")
            .fixable_if(!has_displaced && !board.headings.is_empty()))
        .warn_if(policy.legacy && missing == [Section::Blocked] && !has_displaced)
        .say(format!(
            "Agents refuse a board without all four headings. Add {}{advice}.",
            names.join(", ")
        ));
    }
    if !policy.can_fail(BoardShape) {
        unsettled.clear();
    }
    let graded = Graded { board, unsettled };
    if let Some(second) = graded.section(Section::Doing).nth(1) {
        let ids = some_of(graded.section(Section::Doing).map(|ticket| ticket.id.as_str()));
        out.raise(BoardDoingMany, "DOING")
            .at(second.place.line)
            .say(format!("DOING holds {ids}, and may hold only one. Move the others to TODO."));
    }
    needs::check(&graded, out);
    check_other_lines(document, policy, out);
    let bytes = document.text.bytes().len();
    if bytes > 16_384 {
        out.raise(BoardSize, "size").say(format!("The board is {} KiB, and agents read all of it on every start. Clear out old DONE tickets to get under 16.", bytes / 1024));
    }
    graded
}

fn report_dropped(ticket: &Ticket, defect: Defect, line: &str, out: &mut FileFindings<'_>) {
    let name = excerpt(if ticket.id.is_empty() { line } else { &ticket.id });
    let (rule, fault) = match defect {
        Defect::Shape => (
            BoardShape,
            "is not a ticket that agents can read. Write it as `- [ ] T-<digits> description`",
        ),
        Defect::Merged => (
            BoardMerged,
            "shares its line with another ticket, so agents see neither. Give each its own line",
        ),
        Defect::Section => (
            BoardSection,
            "is outside the four sections. Move it under DOING, TODO, DONE or BLOCKED",
        ),
        Defect::Duplicate => {
            (BoardDuplicate, "is already the id of an earlier ticket. Renumber or remove one")
        }
    };
    out.raise(rule, &name).at(ticket.place.line).say(format_args!("`{name}` {fault}."));
}

fn check_other_lines(document: &Document<Board>, policy: Policy, out: &mut FileFindings<'_>) {
    let mut headings = document.headings.iter().peekable();
    let mut in_section = false;
    for line in lines(&document.text)
        .filter(|line| !line.is_blank() && !line.text.trim_start().starts_with("- ["))
    {
        let openers = line
            .text
            .split("- [")
            .skip(1)
            .filter(|rest| embedded_ticket(&format!("[{}", excerpt(rest))).is_some());
        if openers.count() > 1 {
            out.raise(BoardMerged, excerpt(line.text))
                .at(line.number)
                .say("This line holds two tickets, so agents see neither. Give each its own line.");
        }
        if let Some(heading) = headings.next_if(|heading| heading.place.line == line.number) {
            in_section = heading.section.is_some();
        } else if in_section && policy.protocol_8 {
            out.raise(BoardStrayText, excerpt(line.text)).at(line.number).say("Protocol 8 allows only tickets in a section. Move this text above the first heading.");
        }
    }
}
