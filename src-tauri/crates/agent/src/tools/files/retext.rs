//! Putting a model's text, whose lines end in `\n`, into a file that has its own ways.

use std::ops::Range;

use muster_files::{EditError, Text};

/// The file as edits see it.
pub(super) fn plain(text: &str) -> String {
    text.replace("\r\n", "\n")
}

/// `range` is in the [`plain`] text. What does not change keeps its bytes, and new lines end as
/// the line that they start in does.
pub(super) fn replace(text: &Text, range: Range<usize>, new: &str) -> Result<Text, EditError> {
    fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    }
    let (whole, new) = (plain(text), plain(new));
    let old = &whole[range.clone()];
    let head = shared(old.chars().zip(new.chars()));
    let tail = shared(old[head..].chars().rev().zip(new[head..].chars().rev()));
    let (start, end) = (in_file(text, range.start + head), in_file(text, range.end - tail));
    let ending = match text[start..].split_once('\n') {
        Some((line, _)) if line.ends_with('\r') => "\r\n",
        Some(_) => "\n",
        None => text.usual_line_ending(),
    };
    text.splice(start..end, &new[head..new.len() - tail].replace('\n', ending))
}

pub(super) fn replace_all(text: &Text, content: &str) -> Result<Text, EditError> {
    // A model that was shown no mark may still have typed one.
    let content = content.strip_prefix('\u{FEFF}').unwrap_or(content);
    if !text.contains(['\n', '\r']) {
        return text.splice(0..text.len(), content);
    }
    let old = plain(text);
    // Retyping keeps each line's own ending, but takes a form feed or a lone CR for one too.
    if text.with_plain_endings() == old && !plain(content).contains('\r') {
        text.retyped(content)
    } else {
        replace(text, 0..old.len(), content)
    }
}

fn in_file(text: &str, plain_offset: usize) -> usize {
    let mut offset = plain_offset;
    for (pair, _) in text.match_indices("\r\n") {
        if pair >= offset {
            break;
        }
        offset += 1;
    }
    offset
}
