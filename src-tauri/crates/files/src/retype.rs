//! Taking a whole text to an editor and back, where every line ends in `\n`.

use std::collections::HashMap;
use std::ops::Range;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use crate::{EditError, Piece, Text, lines};

/// After this, the rest of a huge rewrite is matched by content alone.
const DIFF_PATIENCE: Duration = Duration::from_secs(2);

/// Where a line and its ending lie in the old text. The last line has an empty ending.
struct OldLine {
    body: Range<usize>,
    ending: Range<usize>,
}

impl Text {
    /// With `\n` for every line ending, so that its line numbers are the ones that findings give.
    pub fn with_plain_endings(&self) -> String {
        let bodies: Vec<_> = self.old_lines().into_iter().map(|line| &self[line.body]).collect();
        bodies.join("\n")
    }

    /// This file, saying `typed`. What was not edited keeps its bytes, an edited line keeps its
    /// ending, and a new line gets the usual one.
    pub fn retyped(&self, typed: &str) -> Result<Self, EditError> {
        let typed = typed.replace("\r\n", "\n").replace('\r', "\n");
        let (old, new): (_, Vec<_>) = (self.old_lines(), typed.split('\n').collect());
        let bodies: Vec<_> = old.iter().map(|line| &self[line.body.clone()]).collect();
        let usual = self.usual_line_ending();
        let (mut pieces, mut follows_return) = (Vec::new(), false);
        for (index, origin) in origins(&bodies, &new).into_iter().enumerate() {
            let (text, origin) = (new[index], origin.map(|origin| &old[origin]));
            match origin {
                Some(line) => pieces.extend(self.changed_part(line.body.clone(), text)),
                None => pieces.push(Piece::New(text)),
            }
            if index + 1 == new.len() {
                break;
            }
            let kept = origin.map(|line| &self[line.ending.clone()]).filter(|end| !end.is_empty());
            let ending = match kept.unwrap_or(usual) {
                // The two would be read as one ending, and this line would vanish.
                "\n" if follows_return && text.is_empty() => "\r\n",
                ending => ending,
            };
            pieces.push(Piece::New(ending));
            follows_return = ending == "\r";
        }
        self.rebuild(&pieces)
    }

    fn old_lines(&self) -> Vec<OldLine> {
        let mut all: Vec<_> = lines(self)
            .map(|line| {
                let Range { start, end } = line.span();
                let middle = start + line.text.len();
                OldLine { body: start..middle, ending: middle..end }
            })
            .collect();
        if all.last().is_none_or(|last| !last.ending.is_empty()) {
            all.push(OldLine { body: self.len()..self.len(), ending: self.len()..self.len() });
        }
        all
    }

    /// Keeps both ends of a line, so that undecodable bytes beside an edit survive it.
    fn changed_part<'a>(&self, body: Range<usize>, new: &'a str) -> [Piece<'a>; 3] {
        fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
            pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        }
        let old = &self[body.clone()];
        let head = if old == new { old.len() } else { shared(old.chars().zip(new.chars())) };
        let tail = shared(old[head..].chars().rev().zip(new[head..].chars().rev()));
        [
            Piece::Keep(body.start..body.start + head),
            Piece::New(&new[head..new.len() - tail]),
            Piece::Keep(body.end - tail..body.end),
        ]
    }
}

/// For each new line, the old one that it is, was moved from, or was edited from.
fn origins(old: &[&str], new: &[&str]) -> Vec<Option<usize>> {
    let deadline = Some(Instant::now() + DIFF_PATIENCE);
    let changes = capture_diff_slices_deadline(Algorithm::Myers, old, new, deadline);
    let removed: HashMap<_, _> = (changes.iter())
        .filter(|change| change.tag() != DiffTag::Equal)
        .flat_map(|change| change.old_range().map(|index| (old[index], index)))
        .collect();
    let mut origins = vec![None; new.len()];
    for change in &changes {
        let mut replaced = change.old_range();
        for index in change.new_range() {
            let moved = removed.get(new[index]).filter(|_| change.tag() != DiffTag::Equal);
            origins[index] = moved.copied().or_else(|| replaced.next());
        }
    }
    origins
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[track_caller]
    fn check(before: &[u8], edit: impl Fn(String) -> String, after: &[u8]) {
        let text = Text::decode(before.into());
        let retyped = text.retyped(&edit(text.with_plain_endings())).unwrap();
        assert_eq!(retyped.bytes().escape_ascii().to_string(), after.escape_ascii().to_string());
    }

    #[test]
    fn an_edited_line_keeps_its_ending_and_a_new_one_gets_the_usual() {
        let edit = |text: String| text.replace('b', "B").replace("d", "d\ne");
        check(b"a\r\nb\nc\r\nd", edit, b"a\r\nB\nc\r\nd\r\ne");
    }

    #[test]
    fn undecodable_bytes_survive_an_edit_beside_them_and_a_move() {
        check(b"\x98 old \xFF\n", |text| text.replace("old", "new"), b"\x98 new \xFF\n");
        check(b"\x98\r\na\nb\n", |_| "a\nb\n\u{fffd}\n".into(), b"a\nb\n\x98\r\n");
    }

    #[test]
    fn a_blank_line_after_a_lone_return_is_not_swallowed() {
        check(b"a\rb\nc\n", |text| text.replace('b', ""), b"a\r\r\nc\n");
    }

    proptest! {
        #[test]
        fn retyping_the_same_text_changes_no_byte(
            mark in prop::sample::select(vec![&b""[..], b"\xEF\xBB\xBF", b"\xFF\xFE"]),
            body in prop::collection::vec(prop::sample::select(b"ab\n\r\x0c\0\x98\xD8".to_vec()), 0..40),
        ) {
            let text = Text::decode([mark, &body].concat());
            prop_assert_eq!(text.retyped(&text.with_plain_endings()), Ok(text));
        }

        #[test]
        fn any_edit_reads_back_as_typed(old in "[abя\n\r\u{2028}]{0,30}", typed in "[abя\n]{0,30}") {
            let retyped = Text::from(old.as_str()).retyped(&typed).unwrap();
            prop_assert_eq!(retyped.with_plain_endings(), typed);
        }
    }
}
