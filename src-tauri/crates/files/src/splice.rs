//! Editing text so that whatever is not edited keeps its exact bytes.

use std::ops::Range;

use crate::{Encoding, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Part of the old text, copied as bytes, decodable or not.
    Keep(Range<usize>),
    New(&'a str),
}

/// Each message completes a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("is saved as {encoding}, which cannot hold “{character}”")]
    Unencodable { character: char, encoding: Encoding },
    #[error("is saved as {0}, and would not read back as written after this change")]
    Garbled(Encoding),
}

impl Text {
    /// A new file from `pieces`, in this one's encoding and with its byte order mark.
    pub fn rebuild(&self, pieces: &[Piece<'_>]) -> Result<Self, EditError> {
        let ends = |piece: &Piece<'_>| match piece {
            Piece::Keep(range) => [range.start, range.end],
            Piece::New(_) => [0, 0],
        };
        let mut offsets: Vec<_> = pieces.iter().flat_map(ends).chain([0]).collect();
        offsets.sort_unstable();
        let positions = self.byte_offsets(&offsets);
        let position = |offset| positions[offsets.partition_point(|&other| other < offset)];

        let encoding = self.encoding();
        let (mut bytes, mut meant) =
            (self.bytes()[..position(0)].to_vec(), String::with_capacity(self.len()));
        for piece in pieces {
            match piece {
                Piece::Keep(range) => {
                    bytes.extend(&self.bytes()[position(range.start)..position(range.end)]);
                    meant += &self[range.clone()];
                }
                Piece::New(text) => {
                    encoding
                        .encode(text, &mut bytes)
                        .map_err(|character| EditError::Unencodable { character, encoding })?;
                    meant += text;
                }
            }
        }
        // An unmarked encoding is a guess from the bytes, and an edit can change the guess.
        Some(Self::decode(bytes))
            .filter(|rebuilt| rebuilt.as_str() == meant)
            .ok_or(EditError::Garbled(encoding))
    }

    pub fn splice(&self, range: Range<usize>, text: &str) -> Result<Self, EditError> {
        self.rebuild(&[
            Piece::Keep(0..range.start),
            Piece::New(text),
            Piece::Keep(range.end..self.len()),
        ])
    }

    /// The ending that most of the lines have.
    pub fn usual_line_ending(&self) -> &'static str {
        let count = |ending: &str| memchr::memmem::find_iter(self.as_bytes(), ending).count();
        let pairs = count("\r\n");
        let endings = [(count("\r") - pairs, "\r"), (pairs, "\r\n"), (count("\n") - pairs, "\n")];
        endings.into_iter().max_by_key(|(count, _)| *count).map_or("\n", |(_, ending)| ending)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moved_text_keeps_its_undecodable_bytes_and_the_mark_stays_first() {
        let text = Text::decode(b"\xEF\xBB\xBFa\xFF\nb\n".into());
        let split = text.find('b').unwrap();
        let pieces = [Piece::Keep(split..text.len()), Piece::New("я\n"), Piece::Keep(0..split)];
        assert_eq!(text.rebuild(&pieces).unwrap().bytes(), b"\xEF\xBB\xBFb\n\xD1\x8F\na\xFF\n");
    }

    #[test]
    fn new_text_takes_the_files_encoding_or_is_refused() {
        let wide = Text::decode(b"\xFE\xFF\0a".into());
        assert_eq!(wide.splice(1..1, "🚀").unwrap().bytes(), b"\xFE\xFF\0a\xD8\x3D\xDE\x80");
        let cyrillic = Text::decode(b"\xE4\xE0".into());
        assert_eq!(cyrillic.splice(0..0, "я").unwrap().bytes(), b"\xFF\xE4\xE0");
        assert_eq!(
            cyrillic.splice(0..0, "é").unwrap_err().to_string(),
            "is saved as Windows-1251, which cannot hold “é”"
        );
    }

    #[test]
    fn an_edit_that_would_change_how_the_rest_is_read_is_refused() {
        let odd_length = Text::decode(b"\xFF\xFEa\0b".into());
        assert_eq!(
            odd_length.splice(odd_length.len()..odd_length.len(), "c"),
            Err(EditError::Garbled(Encoding::Utf16Le))
        );
    }

    #[test]
    fn the_usual_ending_is_the_commonest() {
        let endings = ["", "a\r\nb\r\nc\n", "a\r\nb\n", "a\rb\r"]
            .map(|text| Text::from(text).usual_line_ending());
        assert_eq!(endings, ["\n", "\r\n", "\n", "\r"]);
    }
}
