//! The form for a STATE file that cannot be parsed.

use std::ops::Range;

use muster_files::{Piece, lines};

use super::{FormField, Offers, offer};
use crate::format::state::{Field, State};
use crate::grade::Finding;
use crate::plan::draft::rewrite;
use crate::repair::mending::{Edited, Mending};

/// More lines than this are mended in an editor.
const MAX_FIELDS: usize = 8;

/// Takes the file's path, its faulty lines and the answers.
type Mend = fn(&mut Mending<'_>, &str, &[Range<usize>], &[String]) -> Edited;

pub(super) fn ask(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let mut fenced = mending.clone();
    fence(&mut fenced, &finding.file)?;
    let state = fenced.state(&finding.file)?;
    let spans = faulty(&state.text, state);
    let path = &finding.file;
    let way = |id, label: &str, fields: Vec<FormField>, edit: Mend| {
        let (path, spans) = (path.clone(), spans.clone());
        offer(id, label, fields, move |mending, values| {
            fence(mending, &path)?;
            edit(mending, &path, &spans, values)
        })
    };
    if spans.is_empty() {
        let label = "Put the fields between two `---` lines";
        return Ok(vec![way("fence", label, Vec::new(), |_, _, _, _| Ok(()))]);
    }
    let mut offers = Vec::new();
    let label = "Keep the faulty lines as notes below the closing `---`";
    offers.push(way("note", label, Vec::new(), |mending, path, spans, _| {
        move_below(mending, path, spans)
    }));
    if !state.repeats.is_empty() {
        let label = "The same, but where a field is given twice, keep its later value";
        offers
            .push(way("later", label, Vec::new(), |mending, path, _, _| keep_later(mending, path)));
    }
    if spans.len() <= MAX_FIELDS {
        let field = |(index, span): (usize, &Range<usize>)| FormField {
            optional: true,
            ..FormField::text(
                &format!("line{}", index + 1),
                format!("Faulty line {} (blank removes it)", index + 1),
                lines(&state.text[span.clone()]).next().map_or("", |line| line.text.trim()),
            )
        };
        offers.push(way(
            "rewrite",
            "Rewrite them",
            spans.iter().enumerate().map(field).collect(),
            replace,
        ));
    }
    offers.push(way("remove", "Remove them", Vec::new(), replace));
    Ok(offers)
}

/// Lines without a value, or with a blank one, are removed.
fn replace(
    mending: &mut Mending<'_>,
    path: &str,
    spans: &[Range<usize>],
    new: &[String],
) -> Edited {
    let ending = mending.text(path)?.usual_line_ending();
    spans.iter().enumerate().rev().try_for_each(|(index, span)| {
        let line = new.get(index).filter(|line| !line.is_empty()).map(|line| {
            let indent = if line.starts_with("- ") { "  " } else { "" };
            format!("{indent}{line}{ending}")
        });
        mending.splice(path, span.clone(), &line.unwrap_or_default())
    })
}

fn keep_later(mending: &mut Mending<'_>, path: &str) -> Edited {
    let state = mending.state(path)?;
    let all = || state.fields.iter().chain(&state.repeats);
    let is_outdated = |field: &&Field| {
        all().any(|other| other.key == field.key && other.place.line > field.place.line)
    };
    let mut spans = faulty(&state.text, state);
    spans.retain(|span| state.repeats.iter().all(|repeat| repeat.place.span != *span));
    spans.extend(all().filter(is_outdated).map(|field| field.place.span.clone()));
    spans.sort_by_key(|span| span.start);
    move_below(mending, path, &spans)
}

/// Each unparsable line, and each repeated field with its items.
fn faulty(text: &str, state: &State) -> Vec<Range<usize>> {
    let at_fault =
        lines(text).filter(|line| state.problems.iter().any(|it| it.line == line.number));
    let span = |line: muster_files::Line<'_>| {
        let repeat = state.repeats.iter().find(|repeat| repeat.place.line == line.number);
        repeat.map_or(line.span(), |repeat| repeat.place.span.clone())
    };
    at_fault.map(span).collect()
}

/// Makes line 1 the opening `---`, and supplies a closing one after the last field.
fn fence(mending: &mut Mending<'_>, path: &str) -> Edited {
    let state = mending.state(path)?;
    let ending = state.text.usual_line_ending();
    let first_field = state.fields.first().map_or(u32::MAX, |field| field.place.line);
    let opening = lines(&state.text).find(|line| line.text.trim() == "---");
    let opening = opening.filter(|line| line.number < first_field).map(|line| line.span());
    if opening.as_ref().is_none_or(|span| span.start > 0) {
        mending.splice(path, opening.unwrap_or_default(), "")?;
        mending.splice(path, 0..0, &format!("---{ending}"))?;
    }
    let text = mending.text(path)?;
    if lines(text).last().is_some_and(|last| last.span().len() == last.text.len()) {
        let end = text.len();
        mending.splice(path, end..end, ending)?;
    }
    let state = mending.state(path)?;
    if state.closing_fence.is_some() {
        return Ok(());
    }
    let ends = state.fields.iter().map(|field| field.place.span.end);
    let at = ends.max().or(lines(&state.text).next().map(|line| line.span().end)).unwrap_or(0);
    mending.splice(path, at..at, &format!("---{ending}"))
}

/// `spans` are sorted, and above the closing fence.
pub(super) fn move_below(mending: &mut Mending<'_>, path: &str, spans: &[Range<usize>]) -> Edited {
    fence(mending, path)?;
    let mut state = mending.state(path)?.clone();
    let end = state.text.len();
    let below = state.closing_fence.as_ref().map_or(end, |fence| fence.span.end);
    let (mut pieces, mut from) = (Vec::new(), 0);
    for span in spans {
        pieces.push(Piece::Keep(from..span.start));
        from = span.end;
    }
    pieces.push(Piece::Keep(from..below));
    pieces.extend(spans.iter().cloned().map(Piece::Keep));
    pieces.push(Piece::Keep(below..end));
    rewrite(&mut state, State::parse, |text| text.rebuild(&pieces))?;
    mending.put(path, state.text);
    Ok(())
}
