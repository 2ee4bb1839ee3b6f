//! Fitting styled text into a width. All text reaches the screen through here.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

pub type Lines = Vec<Line<'static>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breaks {
    BetweenWords,
    /// For code, in which every space counts.
    Anywhere,
}

/// Shows what a terminal would obey or hide, so that a command cannot pass for another.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown += "    ",
            '\0'..='\x1f' => shown.extend(char::from_u32(0x2400 + u32::from(character))),
            '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                shown.push(char::REPLACEMENT_CHARACTER);
            }
            _ => shown.push(character),
        }
    }
    shown
}

/// One line of text as one or more rows.
pub fn wrap(spans: &[Span<'_>], width: usize, breaks: Breaks) -> Lines {
    let spans: Vec<_> =
        spans.iter().map(|span| Span::styled(visible(&span.content), span.style)).collect();
    if spans.iter().map(Span::width).sum::<usize>() <= width {
        return vec![spans.into()];
    }
    let by_word = breaks == Breaks::BetweenWords;
    let (mut rows, mut row, mut used) = (Lines::new(), Vec::<(&str, Style)>::new(), 0);
    for glyph in spans.iter().flat_map(|span| span.styled_graphemes(Style::new())) {
        if used + glyph.symbol.width() > width && !row.is_empty() {
            let ends_word = by_word && glyph.symbol == " ";
            let space = row.iter().rposition(|(symbol, _)| *symbol == " ");
            let space = space.filter(|_| by_word && !ends_word);
            let mut carried = row.split_off(space.map_or(row.len(), |space| space + 1));
            used = carried.iter().map(|(symbol, _)| symbol.width()).sum();
            if used + glyph.symbol.width() > width {
                row.append(&mut carried);
                used = 0;
            }
            rows.push(join(&std::mem::replace(&mut row, carried)));
            if ends_word {
                continue;
            }
        }
        used += glyph.symbol.width();
        row.push((glyph.symbol, glyph.style));
    }
    rows.extend((!row.is_empty()).then(|| join(&row)));
    rows
}

/// Any number of lines in one style.
pub fn wrap_text(text: &str, style: Style, width: usize, breaks: Breaks) -> Lines {
    text.lines().flat_map(|line| wrap(&[Span::styled(line, style)], width, breaks)).collect()
}

/// One row, with an ellipsis if there was more.
pub fn clip(spans: &[Span<'_>], width: usize) -> Line<'static> {
    let mut rows = wrap(spans, width, Breaks::Anywhere);
    if rows.len() > 1 {
        rows = wrap(&rows[0].spans, width.saturating_sub(1), Breaks::Anywhere);
        rows[0].push_span("…");
    }
    rows.swap_remove(0)
}

/// Puts `mark` before the first row, and as much space before the others.
pub fn hang(mark: Span<'static>, mut rows: Lines) -> Lines {
    let gap = Span::raw(" ".repeat(mark.width()));
    for (index, row) in rows.iter_mut().enumerate() {
        row.spans.insert(0, if index == 0 { mark.clone() } else { gap.clone() });
    }
    rows
}

/// Puts `mark` before every row.
pub fn beside(mark: &Span<'static>, mut rows: Lines) -> Lines {
    rows.iter_mut().for_each(|row| row.spans.insert(0, mark.clone()));
    rows
}

fn join(glyphs: &[(&str, Style)]) -> Line<'static> {
    let runs = glyphs.chunk_by(|left, right| left.1 == right.1);
    runs.map(|run| Span::styled(run.iter().map(|glyph| glyph.0).collect::<String>(), run[0].1))
        .collect()
}

#[cfg(test)]
pub fn plain(rows: &[Line<'_>]) -> Vec<String> {
    rows.iter().map(|row| row.to_string().trim_end().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(text: &str, width: usize, breaks: Breaks) -> Vec<String> {
        plain(&wrap_text(text, Style::new(), width, breaks))
    }

    #[test]
    fn words_stay_whole_unless_they_are_wider_than_a_row() {
        assert_eq!(rows("one two three", 7, Breaks::BetweenWords), ["one two", "three"]);
        assert_eq!(rows("a bcdefgh", 5, Breaks::BetweenWords), ["a", "bcdef", "gh"]);
        assert_eq!(rows("one two", 5, Breaks::Anywhere), ["one t", "wo"]);
    }

    #[test]
    fn no_row_is_too_wide_and_nothing_is_lost_at_any_width() {
        let text = " a漢字 e\u{301}e\u{301} 👩‍💻👩‍💻 かな b漢字漢字 end";
        for width in 2..30 {
            let wrapped = wrap_text(text, Style::new(), width, Breaks::BetweenWords);
            assert!(wrapped.iter().all(|row| row.width() <= width), "{width}: {wrapped:?}");
            assert_eq!(plain(&wrapped).concat().replace(' ', ""), text.replace(' ', ""));
            assert!(clip(&[text.into()], width).width() <= width);
        }
    }

    #[test]
    fn control_and_direction_codes_are_shown_instead_of_obeyed() {
        assert_eq!(visible("rm x\r\x1b[2Kls\u{202e}"), "rm x␍␛[2Kls\u{fffd}");
    }
}
