//! Edits to a board that address lines, since what needs mending often has no usable id.

use std::ops::Range;

use muster_files::{Line, Piece, lines};

use super::fixes::cannot;
use super::mending::Edited;
use crate::format::board::{Board, Section, Ticket};
use crate::plan::draft::board::{move_line, set_checkbox};
use crate::plan::draft::rewrite;
use crate::workspace::Document;
use crate::write::Refusal;

pub(super) fn ticket_at(board: &Board, line: Option<u32>) -> Result<&Ticket, Refusal> {
    let ticket = board.tickets.iter().find(|ticket| Some(ticket.place.line) == line);
    ticket.ok_or_else(|| cannot("This finding is not about one ticket."))
}

pub(super) fn line_at(text: &str, number: Option<u32>) -> Result<Line<'_>, Refusal> {
    let line = lines(text).find(|line| Some(line.number) == number);
    line.ok_or_else(|| cannot("This finding is not about one line."))
}

pub(super) fn splice(board: &mut Document<Board>, span: Range<usize>, new: &str) -> Edited {
    rewrite(board, Board::parse, |text| text.splice(span, new))
}

/// Keeps the line's ending.
pub(super) fn replace_line(board: &mut Document<Board>, number: u32, new: &str) -> Edited {
    let line = line_at(&board.text, Some(number))?;
    let start = line.span().start;
    let span = start..start + line.text.len();
    splice(board, span, new)
}

fn end_last_line(board: &mut Document<Board>) -> Edited {
    let is_open = lines(&board.text).last().is_some_and(|it| it.span().len() == it.text.len());
    let (end, ending) = (board.text.len(), board.text.usual_line_ending());
    if is_open { splice(board, end..end, ending) } else { Ok(()) }
}

fn heading(board: &Board, section: Section) -> Option<usize> {
    board.headings.iter().position(|heading| heading.section == Some(section))
}

pub(super) fn missing_headings(board: &Board) -> Vec<Section> {
    Section::ALL.into_iter().filter(|section| heading(board, *section).is_none()).collect()
}

/// Each goes right above another heading or at the end, where it takes in no ticket.
pub(super) fn add_missing_headings(board: &mut Document<Board>) -> Edited {
    let ending = board.text.usual_line_ending();
    for section in missing_headings(board) {
        let later = Section::ALL.into_iter().skip_while(|other| *other != section);
        let next = later.filter_map(|other| heading(board, other)).next();
        if let Some(at) = next.map(|index| board.headings[index].place.span.start) {
            splice(board, at..at, &format!("## {section}{ending}{ending}"))?;
        } else {
            end_last_line(board)?;
            let is_apart = lines(&board.text).last().is_none_or(|line| line.is_blank());
            let (end, gap) = (board.text.len(), if is_apart { "" } else { ending });
            splice(board, end..end, &format!("{gap}## {section}{ending}"))?;
        }
    }
    Ok(())
}

/// What stands under a heading, less the blank lines that set the next one apart.
fn body(board: &Document<Board>, index: usize) -> Range<usize> {
    let top = board.headings[index].place.span.end;
    let end = board.headings.get(index + 1).map_or(board.text.len(), |next| next.place.span.start);
    let last = lines(&board.text[top..end]).filter(|line| !line.is_blank()).last();
    top..last.map_or(top, |last| top + last.span().end)
}

/// Puts `moved` at `at` in their order, and takes `removed` out. Both are sorted.
fn gather(
    board: &mut Document<Board>,
    removed: &[Range<usize>],
    moved: &[Range<usize>],
    at: usize,
) -> Edited {
    let (mut pieces, mut from, mut unplaced) = (Vec::new(), 0, Some(moved));
    let end = board.text.len();
    for gap in removed.iter().cloned().chain(std::iter::once(end..end)) {
        if let Some(moved) = unplaced.take_if(|_| at <= gap.start) {
            pieces.push(Piece::Keep(from..at.max(from)));
            pieces.extend(moved.iter().cloned().map(Piece::Keep));
            from = at.max(from);
        }
        pieces.push(Piece::Keep(from..gap.start));
        from = gap.end;
    }
    rewrite(board, Board::parse, |text| text.rebuild(&pieces))
}

/// Moves what stands under the later headings of `section` under its first.
pub(super) fn merge_headings(board: &mut Document<Board>, section: Section) -> Edited {
    end_last_line(board)?;
    let indices: Vec<_> = (0..board.headings.len())
        .filter(|index| board.headings[*index].section == Some(section))
        .collect();
    let Some((first, later)) = indices.split_first() else { return Ok(()) };
    let whole = |index: &usize| {
        let next = board.headings.get(index + 1);
        board.headings[*index].place.span.start
            ..next.map_or(board.text.len(), |it| it.place.span.start)
    };
    let removed: Vec<_> = later.iter().map(whole).collect();
    let moved: Vec<_> = later.iter().map(|index| body(board, *index)).collect();
    let at = body(board, *first).end;
    gather(board, &removed, &moved, at)
}

fn end_of(board: &Document<Board>, section: Section) -> Result<usize, Refusal> {
    let index = heading(board, section).ok_or_else(|| {
        cannot(format!("The board has no `## {section}` heading. Add it first."))
            .repair("board.heading")
    })?;
    Ok(body(board, index).end)
}

/// To the end of `section`, with its checkbox.
pub(super) fn move_ticket(board: &mut Document<Board>, line: u32, section: Section) -> Edited {
    set_checkbox(board, line, section.checkbox())?;
    let span = line_at(&board.text, Some(line))?.span();
    let at = end_of(board, section)?;
    move_line(board, span, at)
}

/// Where a ticket belongs, going by its own line.
pub(super) fn apparent_section(ticket: &Ticket) -> Section {
    match ticket.checkbox {
        Some('/') => Section::Doing,
        Some('x' | 'X') => Section::Done,
        _ if ticket.field("blocker").is_some() => Section::Blocked,
        _ => Section::Todo,
    }
}

/// Moves each ticket that `is_astray` picks to the section that its checkbox calls for.
pub(super) fn sort_tickets(
    board: &mut Document<Board>,
    is_astray: impl Fn(&Ticket) -> bool,
) -> Edited {
    end_last_line(board)?;
    for section in Section::ALL {
        let belongs = |it: &&Ticket| apparent_section(it) == section && it.section != Some(section);
        let astray = board.tickets.iter().filter(belongs).filter(|ticket| is_astray(ticket));
        let spans: Vec<_> = astray.map(|ticket| ticket.place.span.clone()).collect();
        if !spans.is_empty() {
            let at = end_of(board, section)?;
            gather(board, &spans, &spans, at)?;
        }
    }
    Ok(())
}
