//! The project's BOARD.md, taken by itself.

use std::collections::HashSet;

use memchr::memmem;
use muster_files::lines;

use super::{headings, needs, ticket};
use crate::format::board::{Board, Defect, Heading, Section, Ticket, embedded_ticket};
use crate::format::{excerpt, is_ticket_id, ticket_ids};
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::policy::Policy;
use crate::grade::words::{some_of, split_number};
use crate::workspace::Document;

const MAX_BYTES: usize = 16 * 1024;

/// A board, with what its findings leave in doubt.
pub(super) struct CheckedBoard<'a> {
    pub board: &'a Board,
    /// Half written, so what it lacks proves nothing.
    pub is_cut_off: bool,
    /// Tickets that were reported as dropped or misplaced. Nothing more is said about them.
    doubted: HashSet<&'a str>,
    /// The sections that those tickets may have been meant for.
    doubted_sections: HashSet<Section>,
}

impl<'a> CheckedBoard<'a> {
    pub fn doubts(&self, id: &str) -> bool {
        self.doubted.contains(id)
    }

    pub fn doubts_section(&self, section: Section) -> bool {
        self.doubted_sections.contains(&section)
    }

    pub fn trusted(&self) -> impl Iterator<Item = &'a Ticket> {
        self.board.well_formed().filter(|ticket| !self.doubts(&ticket.id))
    }

    pub fn trusted_in(&self, section: Section) -> impl Iterator<Item = &'a Ticket> {
        self.trusted().filter(move |ticket| ticket.section == Some(section))
    }

    fn doubt(&mut self, ticket: &'a Ticket, line: &'a str) {
        self.doubted.extend(ticket_ids(line).next());
        self.doubted.extend(line.split_once(']').and_then(|(_, rest)| embedded_ticket(rest)));
        let by_checkbox = Section::ALL.into_iter().find(|s| ticket.checkbox == Some(s.checkbox()));
        self.doubted_sections.extend(ticket.section.into_iter().chain(by_checkbox));
    }
}

pub(super) fn check<'a>(
    document: &'a Document<Board>,
    policy: Policy,
    out: &mut FileFindings<'_>,
) -> CheckedBoard<'a> {
    let (board, text) = (&document.parsed, document.text.as_str());
    let missing = headings::missing(&board.headings);
    let is_broken_end = |last: &&Ticket| last.defect.is_some() && last.place.span.end == text.len();
    let broken_end = board.tickets.last().filter(is_broken_end);
    let is_cut_off = text.trim().is_empty()
        || !text.ends_with('\n') && missing.len() + usize::from(broken_end.is_some()) > 1;
    let (doubted, doubted_sections) = Default::default();
    let mut checked = CheckedBoard { board, is_cut_off, doubted, doubted_sections };

    let mut displaced = Vec::new();
    for ticket in &board.tickets {
        let line = &text[ticket.place.span.clone()];
        if missing.iter().any(|section| belongs_under(ticket, *section)) {
            displaced.push(ticket.id.as_str());
        } else if let Some(defect) = ticket.defect {
            if !(is_cut_off && ticket.place.span.end == text.len()) {
                report_defect(board, ticket, defect, line, out);
            }
        } else {
            ticket::check(ticket, line, policy, out);
            continue;
        }
        checked.doubt(ticket, line);
    }
    report_missing(&missing, &displaced, is_cut_off, policy, out);
    headings::check_repeats(&board.headings, out);
    check_other_lines(board, text, policy, out);
    needs::check(&checked, policy, out);

    let doing = || checked.trusted_in(Section::Doing);
    if let Some(second) = doing().nth(1) {
        out.raise(BoardDoingMany, "DOING").at(second.place.line).say(format!(
            "DOING holds {}, and one ticket is worked on at a time. Move the others back to TODO.",
            some_of(doing().map(|ticket| ticket.id.as_str()))
        ));
    }
    if document.text.bytes().len() > MAX_BYTES {
        out.raise(BoardSize, "size").say(format!(
            "The board is {} KiB, over the 16 KiB that agents read at every start. Prune old DONE tickets.",
            document.text.bytes().len().div_ceil(1024)
        ));
    }
    checked
}

/// Whether the ticket is out of place only because `section` has no heading.
fn belongs_under(ticket: &Ticket, section: Section) -> bool {
    let looks_like = |section: Section| {
        ticket.checkbox == Some(section.checkbox())
            && ticket.field("blocker").is_some() == (section == Section::Blocked)
    };
    matches!(ticket.defect, None | Some(Defect::Section))
        && looks_like(section)
        && !ticket.section.is_some_and(looks_like)
}

fn report_missing(
    missing: &[Section],
    displaced: &[&str],
    is_cut_off: bool,
    policy: Policy,
    out: &mut FileFindings<'_>,
) {
    if missing.is_empty() {
        return;
    }
    let advice = match displaced {
        _ if is_cut_off => "It may be half written; restore it from version control.".to_owned(),
        [] => "Each of the four headings must be there, even with no ticket under it.".to_owned(),
        ids => format!("Put the right heading above {}.", some_of(ids.iter().copied())),
    };
    let only_lacks_headings = displaced.is_empty() && !is_cut_off;
    out.raise(BoardHeading, "missing")
        .fixable_if(only_lacks_headings)
        .warn_if(policy.legacy && only_lacks_headings && missing == [Section::Blocked])
        .say(format!("The board lacks {}. {advice}", headings::listed(missing)));
}

fn report_defect(
    board: &Board,
    ticket: &Ticket,
    defect: Defect,
    line: &str,
    out: &mut FileFindings<'_>,
) {
    let (id, quoted) = (ticket.id.as_str(), excerpt(line));
    let (rule, message) = match defect {
        Defect::Shape => {
            let advice = match ticket.checkbox {
                Some(' ' | '/' | 'x') if !is_ticket_id(id) => "Its id must be `T-` and digits",
                Some(' ' | '/' | 'x') | None => "Write it as `- [ ] T-7 description`",
                Some(_) => "Its checkbox must be `[ ]`, `[/]` or `[x]`",
            };
            (BoardShape, format!("Agents skip `{quoted}`, which is not a ticket. {advice}."))
        }
        Defect::Merged => {
            let second = line.split_once(']').and_then(|(_, rest)| embedded_ticket(rest));
            let second = second.unwrap_or("another ticket");
            (BoardMerged, format!("{id} and {second} share a line, so agents skip both. Split it."))
        }
        Defect::Section => (
            BoardSection,
            format!(
                "Agents skip {id} where it stands. Move it under DOING, TODO, DONE or BLOCKED."
            ),
        ),
        Defect::Duplicate => {
            let first = board.ticket(id).map_or(0, |first| first.place.line);
            let message = format!(
                "{id} is already on line {first}, so agents skip this one. Remove it or give it a new id."
            );
            (BoardDuplicate, message)
        }
    };
    out.raise(rule, if id.is_empty() { &quoted } else { id }).at(ticket.place.line).say(message);
}

/// Lines that look just like tickets, as when pasted from a web page. The protocol takes them for
/// prose and finds no fault, so they only warn.
fn check_lookalikes(text: &str, out: &mut FileFindings<'_>) {
    const OPENERS: [&str; 2] = ["-\u{a0}[", "-\t["];
    if !OPENERS.iter().any(|opener| memmem::find(text.as_bytes(), opener.as_bytes()).is_some()) {
        return;
    }
    for line in lines(text) {
        if OPENERS.iter().any(|opener| line.text.trim_start().starts_with(opener)) {
            let quoted = excerpt(line.text);
            out.raise(BoardShape, &quoted).at(line.number).warn_if(true).say(format!(
                "Agents skip `{quoted}`, which is not a ticket. Write it with plain spaces."
            ));
        }
    }
}

/// What the ticket parser passes over: openers in the middle of a line, and prose.
fn check_other_lines(board: &Board, text: &str, policy: Policy, out: &mut FileFindings<'_>) {
    check_lookalikes(text, out);
    let openers = memmem::Finder::new("- [");
    if !policy.protocol_8 && openers.find_iter(text.as_bytes()).count() == board.tickets.len() {
        return;
    }
    let (mut tickets, mut titles) =
        (board.tickets.iter().peekable(), board.headings.iter().peekable());
    let (mut section, mut follows_stray) = (None, false);
    for line in lines(text).filter(|line| !line.is_blank()) {
        let ticket = tickets.next_if(|ticket| ticket.place.line == line.number);
        let heading = titles.next_if(|heading| heading.place.line == line.number);
        section = heading.map_or(section, |heading: &Heading| heading.section);
        let starts = openers.find_iter(line.text.as_bytes());
        let is_merged = starts.filter(|at| opens_ticket(&line.text[at + 3..])).count() > 1;
        let is_stray = policy.protocol_8 && ticket.is_none() && heading.is_none();
        if is_merged && ticket.is_none_or(|ticket| ticket.defect.is_none()) {
            let subject = ticket.map_or_else(|| excerpt(line.text), |ticket| ticket.id.clone());
            out.raise(BoardMerged, subject)
                .at(line.number)
                .say("This line opens two tickets. Give each a line of its own.");
        } else if let Some(section) = section.filter(|_| is_stray && !follows_stray) {
            let quoted = excerpt(line.text);
            out.raise(BoardStrayText, &quoted).at(line.number).say(format!(
                "`{quoted}` is not a ticket, and protocol 8 allows nothing else in {section}. Move it above the first heading."
            ));
        }
        follows_stray = is_stray;
    }
}

/// Whether `c] ID-n` follows an opening `- [`.
fn opens_ticket(rest: &str) -> bool {
    let Some(id) = rest.strip_prefix([' ', '/', 'x']).and_then(|rest| rest.strip_prefix("] "))
    else {
        return false;
    };
    let number = id.trim_start_matches(|c: char| c.is_ascii_uppercase());
    number.len() < id.len() && number.strip_prefix('-').and_then(split_number).is_some()
}
