//! Finding the one passage that an edit means.

use std::ops::Range;

use muster_secrets::MARK_OPENING;

const MAX_LISTED: usize = 10;

/// Both texts end their lines in `\n`. The error completes a sentence about `old_string`.
pub(super) fn only_match(text: &str, wanted: &str) -> Result<Range<usize>, String> {
    let mut found = exact(text, wanted);
    if found.is_empty() {
        found = loose(text, wanted);
    }
    match &found[..] {
        [only] => Ok(only.clone()),
        [] if wanted.contains(MARK_OPENING) => Err(
            "holds the mark of a masked secret, where the file has the secret itself. Choose a passage without it".into(),
        ),
        [] => Err("was not found. Read the file again, and copy the passage exactly".into()),
        many => {
            let line = |range: &Range<usize>| text[..range.start].matches('\n').count() + 1;
            let lines: Vec<_> = many.iter().take(MAX_LISTED).map(|at| line(at).to_string()).collect();
            let more = if many.len() > MAX_LISTED { " and more" } else { "" };
            Err(format!(
                "matches more than once, at lines {}{more}. Add the lines around the one you mean",
                lines.join(", ")
            ))
        }
    }
}

/// Matches that overlap count too: either could be the one meant.
fn exact(text: &str, wanted: &str) -> Vec<Range<usize>> {
    let next_from = |from: usize| Some(from + text[from..].find(wanted)?);
    std::iter::successors(next_from(0), |start| next_from(text.ceil_char_boundary(start + 1)))
        .map(|start| start..start + wanted.len())
        .take(MAX_LISTED + 1)
        .collect()
}

/// Whole lines that differ only in their whitespace.
fn loose(text: &str, wanted: &str) -> Vec<Range<usize>> {
    if wanted.trim().is_empty() {
        return Vec::new();
    }
    let wanted_lines: Vec<Vec<_>> =
        wanted.lines().map(|line| line.split_whitespace().collect()).collect();
    let mut end = 0;
    let spans = text.split_inclusive('\n').map(|line| {
        end += line.len();
        end - line.len()..end
    });
    let spans: Vec<_> = spans.collect();
    let is_alike = |(span, words): (&Range<usize>, &Vec<&str>)| {
        text[span.clone()].split_whitespace().eq(words.iter().copied())
    };
    let whole = |window: &[Range<usize>]| {
        let (start, end) = (window[0].start, window[window.len() - 1].end);
        let spares_ending = !wanted.ends_with('\n') && text[..end].ends_with('\n');
        start..end - usize::from(spares_ending)
    };
    (spans.windows(wanted_lines.len()))
        .filter(|window| window.iter().zip(&wanted_lines).all(is_alike))
        .map(whole)
        .take(MAX_LISTED + 1)
        .collect()
}
