//! Splitting text at every line ending that the protocol's own tools split at.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: u32,
    /// Without its ending.
    pub text: &'a str,
    start: usize,
    ending_len: u8,
}

impl Line<'_> {
    /// The line and its ending, as offsets into the text that was split.
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len() + usize::from(self.ending_len)
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

/// Lines end at LF, CRLF, CR, VT, FF, U+001C to U+001E, U+0085, U+2028 and U+2029.
pub fn lines(text: &str) -> Lines<'_> {
    lines_from(text, LineStart::default())
}

/// Where a line starts, and how many come before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineStart {
    pub offset: usize,
    pub lines_before: u32,
}

/// The rest of [`lines`], without looking at the text before `start`.
pub fn lines_from(text: &str, start: LineStart) -> Lines<'_> {
    let has_rare_endings = has_rare_endings(&text.as_bytes()[start.offset..]);
    Lines { text, position: start.offset, number: start.lines_before, has_rare_endings }
}

#[derive(Clone)]
pub struct Lines<'a> {
    text: &'a str,
    position: usize,
    number: u32,
    has_rare_endings: bool,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let start = self.position;
        let rest = self.text.get(start..).filter(|rest| !rest.is_empty())?;
        let end = if self.has_rare_endings {
            rest.find(is_line_ending)
        } else {
            memchr::memchr2(b'\n', b'\r', rest.as_bytes())
        };
        let (text, ending) = rest.split_at(end.unwrap_or(rest.len()));
        let ending_len = match ending.chars().next() {
            Some('\r') if ending.starts_with("\r\n") => 2,
            first => first.map_or(0, char::len_utf8),
        };
        self.position += text.len() + ending_len;
        self.number += 1;
        Some(Line { number: self.number, text, start, ending_len: ending_len as u8 })
    }
}

fn is_line_ending(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\x1c'..='\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn has_rare_endings(bytes: &[u8]) -> bool {
    // Folds without an early exit, so that they compile to vector instructions.
    let is_control = |byte: u8| (byte.wrapping_sub(0x0b) < 2) | (byte.wrapping_sub(0x1c) < 3);
    bytes.iter().fold(false, |found, &byte| found | is_control(byte))
        || !bytes.is_ascii()
            && ["\u{85}", "\u{2028}", "\u{2029}"]
                .iter()
                .any(|ending| memchr::memmem::find(bytes, ending.as_bytes()).is_some())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_ending_splits() {
        let endings = "\n \r\n \r \x0b \x0c \x1c \x1d \x1e \u{85} \u{2028} \u{2029}";
        for ending in endings.split(' ') {
            let text = format!("один{ending}{ending}two");
            let found: Vec<_> = lines(&text).map(|line| (line.number, line.text)).collect();
            assert_eq!(found, [(1, "один"), (2, ""), (3, "two")], "{ending:?}");
        }
    }

    #[test]
    fn a_final_ending_opens_no_line() {
        assert_eq!(lines("a\n").count(), 1);
        assert_eq!(lines("").count(), 0);
    }

    proptest! {
        #[test]
        fn spans_tile_the_text(text in "[a\n\r\u{85}\u{2028}я\x0b]{0,40}") {
            let joined: String = lines(&text).map(|line| &text[line.span()]).collect();
            prop_assert_eq!(joined, text);
        }
    }
}
