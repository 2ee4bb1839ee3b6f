//! Edits to BOARD.md.

use std::ops::Range;

use muster_files::{Piece, lines};

use super::{Draft, Manner, rewrite, unavailable};
use crate::format::board::{Board, Defect, Section, Ticket, after_id};
use crate::workspace::{BOARD_PATH, Document};
use crate::write::{Code, Refusal};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Position<'a> {
    /// Right under the heading.
    Top(Section),
    End(Section),
    Before(&'a str),
}

impl Draft<'_> {
    pub fn board(&self) -> Result<&Document<Board>, Refusal> {
        let board = self.workspace.board.as_ref().filter(|board| !board.text.looks_binary());
        board.ok_or_else(|| {
            Code::ValidationFailed
                .because(unavailable(self.before, BOARD_PATH) + ".")
                .repair("file.missing")
        })
    }

    /// The well-formed ticket with this id.
    pub fn ticket(&self, id: &str) -> Result<&Ticket, Refusal> {
        let board = self.board()?;
        board.ticket(id).ok_or_else(|| match board.tickets.iter().find(|ticket| ticket.id == id) {
            Some(malformed) => {
                let message = format!("{id} is malformed, so agents cannot see it. Mend line {} of {BOARD_PATH} first.", malformed.place.line);
                Code::TicketNotFound.because(message).repair(malformed.defect.map_or("board.shape", |defect| defect.rule()))
            }
            None => Code::TicketNotFound.because(format!("{id} is not on the board.")),
        })
    }

    /// `description` and the values are plain text; they are escaped here.
    pub fn add_ticket(
        &mut self,
        position: Position<'_>,
        id: &str,
        description: &str,
        fields: &[(&str, &str)],
    ) -> Result<(), Refusal> {
        let fields: String =
            fields.iter().map(|(key, value)| format!(" | {key}: {}", escape(value))).collect();
        let line = format!("- [ ] {id} {}{fields}", escape(description));
        let at = self.offset(position)?;
        self.edit_board(|board| place_line(board, None, Piece::New(&line), at))
    }

    /// Moves the ticket's line, and gives it the checkbox of its new section.
    pub fn move_ticket(&mut self, id: &str, position: Position<'_>) -> Result<(), Refusal> {
        if let Position::Top(section) | Position::End(section) = position {
            let line = self.ticket(id)?.place.line;
            self.edit_board(|board| set_checkbox(board, line, section.checkbox()))?;
        }
        let (mut span, at) = (self.ticket(id)?.place.span.clone(), self.offset(position)?);
        self.refuse_to_pass_twin(id, at)?;
        match details_length(&self.board()?.text[span.end..]) {
            0 => {}
            _ if self.manner == Manner::Engine => self.note(format!(
                "The indented lines under {id} stayed behind, as they do with the protocol's engine."
            )),
            length => span.end += length,
        }
        self.edit_board(|board| move_line(board, span, at))
    }

    /// Agents read the first ticket of an id, so below its twin a ticket would be replaced by it.
    fn refuse_to_pass_twin(&self, id: &str, to: usize) -> Result<(), Refusal> {
        let mut passed = self.board()?.tickets.iter().take_while(|it| it.place.span.start < to);
        if !passed.any(|it| it.id == id && it.defect == Some(Defect::Duplicate)) {
            return Ok(());
        }
        let message = format!(
            "{id} is on the board twice, and after this move agents would read the other one. \
             Give one of them a new id first."
        );
        Err(Code::ValidationFailed.because(message).repair(Defect::Duplicate.rule()))
    }

    pub fn remove_tag(&mut self, id: &str, tag: &str) -> Result<(), Refusal> {
        // With no description left, the first field would be read as one.
        if self.ticket(id)?.description == tag {
            return Ok(());
        }
        let (span, spaced) = (self.ticket(id)?.place.span.clone(), format!(" {tag}"));
        let Some(found) = self.board()?.text[span.clone()].find(&spaced) else { return Ok(()) };
        let range = span.start + found..span.start + found + spaced.len();
        self.edit_board(|board| rewrite(board, Board::parse, |text| text.splice(range, "")))
    }

    /// `None` removes the field.
    pub fn set_ticket_field(
        &mut self,
        id: &str,
        key: &str,
        value: Option<&str>,
    ) -> Result<(), Refusal> {
        let line = self.ticket(id)?.place.line;
        self.edit_board(|board| set_field(board, line, key, value))
    }

    fn edit_board(
        &mut self,
        edit: impl FnOnce(&mut Document<Board>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.workspace.board.as_mut().map_or(Ok(()), edit)
    }

    fn offset(&self, position: Position<'_>) -> Result<usize, Refusal> {
        let board = self.board()?;
        let section = match position {
            Position::Before(id) => return Ok(self.ticket(id)?.place.span.start),
            Position::Top(section) | Position::End(section) => section,
        };
        let indices: Vec<_> = (0..board.headings.len())
            .filter(|&i| board.headings[i].section == Some(section))
            .collect();
        let [index] = indices[..] else {
            let fault =
                if indices.is_empty() { "no".to_owned() } else { indices.len().to_string() };
            let repair = if indices.is_empty() { "Add it" } else { "Merge them" };
            let plural = if indices.is_empty() { "" } else { "s" };
            let message = format!(
                "{BOARD_PATH} has {fault} `## {section}` heading{plural}, so the ticket has no one place to go. \
                 {repair} first: that is the repair for board.heading."
            );
            return Err(Code::ValidationFailed.because(message).repair("board.heading"));
        };
        let top = board.headings[index].place.span.end;
        let next_heading =
            board.headings.get(index + 1).map_or(board.text.len(), |next| next.place.span.start);
        Ok(match position {
            Position::End(_) if self.manner == Manner::Engine => next_heading,
            // Before the blank lines that set the next heading apart.
            Position::End(_) => lines(&board.text[top..next_heading])
                .filter(|line| !line.is_blank())
                .last()
                .map_or(top, |last| top + last.span().end),
            _ => top,
        })
    }
}

/// How much of what follows a ticket is indented text that people keep with it.
fn details_length(after_ticket: &str) -> usize {
    let is_detail = |text: &str| {
        let trimmed = text.trim_start();
        !trimmed.is_empty() && trimmed.len() < text.len() && !trimmed.starts_with("- [")
    };
    lines(after_ticket)
        .take_while(|line| is_detail(line.text))
        .last()
        .map_or(0, |last| last.span().end)
}

pub(crate) fn escape(text: &str) -> String {
    text.trim().replace('\\', r"\\").replace('|', r"\|")
}

/// The span of a line without its indentation and ending.
fn content(board: &Document<Board>, line: u32) -> Range<usize> {
    lines(&board.text).nth(line as usize - 1).map_or(0..0, |line| {
        let start = line.span().start;
        start + line.text.len() - line.text.trim_start().len()..start + line.text.trim_end().len()
    })
}

pub(crate) fn set_checkbox(
    board: &mut Document<Board>,
    line: u32,
    mark: char,
) -> Result<(), Refusal> {
    let start = content(board, line).start + "- [".len();
    let old = board.text[start..].chars().next().map_or(0, char::len_utf8);
    rewrite(board, Board::parse, |text| {
        text.splice(start..start + old, mark.encode_utf8(&mut [0; 4]))
    })
}

/// Replaces the field in place or appends it. `None` removes it, and any repeat of it.
pub(crate) fn set_field(
    board: &mut Document<Board>,
    line: u32,
    key: &str,
    value: Option<&str>,
) -> Result<(), Refusal> {
    const SEPARATOR: &str = " | ";
    let mut whole = content(board, line);
    // A pipe right after the id starts the description, not a field.
    whole.start = whole.end - after_id(&board.text[whole.clone()]).len();
    // One at the end would become the separator, once a field follows it.
    if value.is_some() && board.text[whole.clone()].ends_with(" |") {
        let pipe = whole.end - 1;
        rewrite(board, Board::parse, |text| text.splice(pipe..pipe, "\\"))?;
        whole.end += 1;
    }
    let field = value.map(|value| format!("{SEPARATOR}{key}: {}", escape(value)));
    let mut unplaced = field.as_deref();
    let starts =
        board.text[whole.clone()].match_indices(SEPARATOR).map(|(start, _)| whole.start + start);
    let bounds: Vec<_> = starts.chain([whole.end]).collect();
    let mut pieces = vec![Piece::Keep(0..bounds[0])];
    for part in bounds.windows(2).map(|pair| pair[0]..pair[1]) {
        let is_it = board.text[part.start + SEPARATOR.len()..part.end]
            .trim_start()
            .strip_prefix(key)
            .is_some_and(|rest| rest.starts_with(':'));
        pieces.extend(if is_it {
            unplaced.take().map(Piece::New)
        } else {
            Some(Piece::Keep(part))
        });
    }
    pieces.extend(unplaced.map(Piece::New));
    pieces.push(Piece::Keep(whole.end..board.text.len()));
    rewrite(board, Board::parse, |text| text.rebuild(&pieces))
}

/// `at` is the start of a line, or the end of the file.
pub(crate) fn move_line(
    board: &mut Document<Board>,
    span: Range<usize>,
    at: usize,
) -> Result<(), Refusal> {
    if at == span.start || at == span.end {
        return Ok(());
    }
    place_line(board, Some(span.clone()), Piece::Keep(span), at)
}

/// Takes `removed` out and puts `line` in at `at`, supplying whichever line endings are missing.
fn place_line(
    board: &mut Document<Board>,
    removed: Option<Range<usize>>,
    line: Piece<'_>,
    at: usize,
) -> Result<(), Refusal> {
    let (text, end) = (&board.text, board.text.len());
    let ending = text.usual_line_ending();
    let lacks_ending = |range: Range<usize>| {
        lines(&text[range]).last().is_some_and(|last| last.span().len() == last.text.len())
    };
    let before_line = (at == end && lacks_ending(0..end)).then_some(Piece::New(ending));
    let after_line = match &line {
        Piece::Keep(span) if !lacks_ending(span.clone()) => None,
        _ => Some(Piece::New(ending)),
    };
    let inserted = before_line.into_iter().chain([line]).chain(after_line);
    let removed = removed.unwrap_or(end..end);
    let pieces: Vec<_> = if at <= removed.start {
        let after = [Piece::Keep(at..removed.start), Piece::Keep(removed.end..end)];
        [Piece::Keep(0..at)].into_iter().chain(inserted).chain(after).collect()
    } else {
        let before = [Piece::Keep(0..removed.start), Piece::Keep(removed.end..at)];
        before.into_iter().chain(inserted).chain([Piece::Keep(at..end)]).collect()
    };
    rewrite(board, Board::parse, |text| text.rebuild(&pieces))
}
