//! Forms for a board's headings, and for the lines that agents cannot read as tickets.

use super::{FormField, Offer, Offers, offer};
use crate::format::board::{Defect, Section, Ticket, embedded_ticket};
use crate::format::is_ticket_id;
use crate::grade::Finding;
use crate::plan::draft::board::move_line;
use crate::repair::board::{self, apparent_section, line_at, replace_line, ticket_at};
use crate::repair::fixes::cannot;
use crate::repair::mending::Mending;
use crate::write::Refusal;

pub(super) fn section_named(name: &str) -> Option<Section> {
    Section::ALL.into_iter().find(|section| section.name() == name)
}

pub(super) fn headings(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let missing = board::missing_headings(mending.board()?);
    if let Some(section) = section_named(&finding.subject).filter(|it| !missing.contains(it)) {
        let label = format!("Gather everything under the first `## {section}`");
        return Ok(vec![offer("merge", label, [], move |mending, _| {
            board::merge_headings(mending.board_mut()?, section)
        })]);
    }
    let is_astray = move |ticket: &Ticket| match ticket.defect {
        Some(Defect::Section) => true,
        None => missing.contains(&apparent_section(ticket)),
        Some(_) => false,
    };
    let has_astray = mending.board()?.tickets.iter().any(&is_astray);
    let label = "Add the headings, and move tickets under them by their checkboxes";
    let sort = offer("sort", label, [], move |mending, _| {
        board::add_missing_headings(mending.board_mut()?)?;
        board::sort_tickets(mending.board_mut()?, &is_astray)
    });
    let add = offer("add", "Add the headings, and move nothing", [], |mending, _| {
        board::add_missing_headings(mending.board_mut()?)
    });
    Ok(has_astray.then_some(sort).into_iter().chain([add]).collect())
}

fn new_id(mending: &Mending<'_>) -> String {
    mending.with_draft(|draft| draft.new_ticket_id())
}

fn text_and_number(mending: &Mending<'_>, finding: &Finding) -> Result<(String, u32), Refusal> {
    let line = line_at(&mending.board()?.text, finding.line)?;
    Ok((line.text.to_owned(), line.number))
}

pub(super) fn rewrite(number: u32, suggestion: &str) -> Offer {
    let field = FormField::text("line", "The line", suggestion.trim());
    offer("rewrite", "Rewrite the line", [field], move |mending, line| {
        replace_line(mending.board_mut()?, number, &line[0])
    })
}

fn remove(number: u32) -> Offer {
    offer("remove", "Remove the line", [], move |mending, _| {
        let span = line_at(&mending.board()?.text, Some(number))?.span();
        board::splice(mending.board_mut()?, span, "")
    })
}

/// Agents pass over a list item that starts with `*`.
fn as_note(text: &str, number: u32) -> Offer {
    let note = text.replacen('-', "*", 1);
    offer("note", "Keep it as a note that is not a ticket", [], move |mending, _| {
        replace_line(mending.board_mut()?, number, &note)
    })
}

pub(super) fn rewritten(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let (text, number) = text_and_number(mending, finding)?;
    Ok(vec![rewrite(number, &text)])
}

pub(super) fn shape(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let (text, number) = text_and_number(mending, finding)?;
    let ticket = ticket_at(mending.board()?, finding.line)?;
    let words = match ticket.checkbox {
        Some(_) => text.split_once(']').map_or("", |(_, words)| words),
        None => text.trim_start().trim_start_matches('-'),
    };
    let bare = ticket.id.trim_matches(['*', '`', ':', '.']);
    // An id that agents cannot read stays in the description, where the log's mentions find it.
    let (id, words) = match words.trim().strip_prefix(&ticket.id).filter(|_| is_ticket_id(bare)) {
        Some(rest) => (bare.to_owned(), rest),
        None => (new_id(mending), words),
    };
    let mark = ticket.section.unwrap_or(apparent_section(ticket)).checkbox();
    let suggestion = format!("- [{mark}] {id} {}", words.trim());
    let mut offers = vec![rewrite(number, &suggestion), as_note(&text, number)];
    if ticket.checkbox.is_none() {
        offers.reverse();
    }
    offers.push(remove(number));
    Ok(offers)
}

pub(super) fn merged(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let (text, number) = text_and_number(mending, finding)?;
    let opens_ticket = |at: &usize| {
        let rest = &text[*at..];
        let id = embedded_ticket(rest).and_then(|id| rest.find(id));
        id.is_some_and(|id| rest.get(3..id).is_some_and(|gap| gap.trim().is_empty()))
    };
    let starts = text.match_indices('[').map(|(at, _)| at).filter(opens_ticket);
    let bounds: Vec<_> = [0].into_iter().chain(starts).chain([text.len()]).collect();
    let parts = bounds.windows(2).enumerate().filter_map(|(index, pair)| {
        let part = text[pair[0]..pair[1]].trim_end_matches(['-', ' ']);
        (!part.trim().is_empty()).then(|| format!("{}{part}", if index == 0 { "" } else { "- " }))
    });
    let split = parts.collect::<Vec<_>>().join(mending.board()?.text.usual_line_ending());
    let split = offer("split", "Give each ticket its own line", [], move |mending, _| {
        replace_line(mending.board_mut()?, number, &split)
    });
    Ok(vec![split, rewrite(number, &text)])
}

pub(super) fn section(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let (text, number) = text_and_number(mending, finding)?;
    let board = mending.board()?;
    let likeliest = apparent_section(ticket_at(board, finding.line)?);
    let field =
        FormField::choice("section", "The section", [likeliest].into_iter().chain(Section::ALL));
    let mut offers =
        vec![offer("move", "Move it into a section", [field], move |mending, name| {
            board::move_ticket(
                mending.board_mut()?,
                number,
                section_named(&name[0]).unwrap_or(likeliest),
            )
        })];
    let count = board.tickets.iter().filter(|it| it.defect == Some(Defect::Section)).count();
    if count > 1 {
        let label = format!("Move all {count} such tickets by their checkboxes");
        offers.push(offer("sort", label, [], |mending, _| {
            board::sort_tickets(mending.board_mut()?, |it| it.defect == Some(Defect::Section))
        }));
    }
    offers.extend([as_note(&text, number), remove(number)]);
    Ok(offers)
}

pub(super) fn duplicate(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let (text, number) = text_and_number(mending, finding)?;
    let (old, line) = (ticket_at(mending.board()?, finding.line)?.id.clone(), text.clone());
    let field = FormField::text("id", "The new id", new_id(mending));
    let renumber = offer("renumber", "Give this one another id", [field], move |mending, id| {
        if mending.board()?.ticket(&id[0]).is_some() {
            return Err(cannot(format!("{} is taken too.", id[0])));
        }
        replace_line(mending.board_mut()?, number, &line.replacen(&old, &id[0], 1))
    });
    Ok(vec![renumber, rewrite(number, &text), remove(number)])
}

/// One finding stands for all the text up to the next ticket or heading.
pub(super) fn stray_text(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let board = mending.board()?;
    let start = line_at(&board.text, finding.line)?.span().start;
    let places =
        board.tickets.iter().map(|it| &it.place).chain(board.headings.iter().map(|it| &it.place));
    let end = places.map(|place| place.span.start).filter(|next| *next > start).min();
    let end = end.unwrap_or(board.text.len());
    let top = board.headings.first().map_or(0, |heading| heading.place.span.start);
    Ok(vec![
        offer("lift", "Move it above the first heading", [], move |mending, _| {
            move_line(mending.board_mut()?, start..end, top)
        }),
        offer("remove", "Remove it", [], move |mending, _| {
            board::splice(mending.board_mut()?, start..end, "")
        }),
    ])
}
