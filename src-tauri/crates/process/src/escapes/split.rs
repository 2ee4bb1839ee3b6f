//! Telling text from escape sequences in bytes that are cut anywhere.

const ESCAPE: char = '\x1b';
/// A longer sequence is dropped.
const MAX_SEQUENCE_BYTES: usize = 256;
/// A string such as an image that has not ended by now never will, and what follows is text.
const MAX_STRING_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Its only control characters are `\n` and `\t`.
    Text(&'a str),
    Control(char),
    /// Whole and well formed, with its ESC.
    Sequence(&'a str),
}

#[derive(Default)]
pub struct Splitter {
    /// The start of a character.
    partial: Vec<u8>,
    state: State,
    sequence: String,
    /// Counts on when `sequence` is full.
    length: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Text,
    Escape,
    Intermediate,
    /// After `ESC [`.
    Parameters,
    /// After `ESC ]` and its like.
    String,
    StringEscape,
}

impl Splitter {
    pub fn push(&mut self, mut bytes: &[u8], each: &mut impl FnMut(Piece<'_>)) {
        while let ([_, ..], [next, rest @ ..]) = (&self.partial[..], bytes) {
            let mut begun = std::mem::take(&mut self.partial);
            begun.push(*next);
            self.decode(&begun, each);
            bytes = rest;
        }
        self.decode(bytes, each);
    }

    /// An unfinished sequence is dropped.
    pub fn finish(&mut self, each: &mut impl FnMut(Piece<'_>)) {
        if !std::mem::take(self).partial.is_empty() {
            each(Piece::Text("\u{fffd}"));
        }
    }

    fn decode(&mut self, mut bytes: &[u8], each: &mut impl FnMut(Piece<'_>)) {
        // `utf8_chunks` would be shorter, and is many times slower.
        loop {
            let error = match str::from_utf8(bytes) {
                Ok(text) => return self.split(text, each),
                Err(error) => error,
            };
            let (valid, rest) = bytes.split_at(error.valid_up_to());
            self.split(str::from_utf8(valid).unwrap_or_default(), each);
            let Some(invalid) = error.error_len() else { return self.partial.extend(rest) };
            self.split("\u{fffd}", each);
            bytes = &rest[invalid..];
        }
    }

    fn split(&mut self, mut text: &str, each: &mut impl FnMut(Piece<'_>)) {
        loop {
            if self.state == State::Text {
                let (plain, rest) = text.split_at(plain_length(text.as_bytes()));
                if !plain.is_empty() {
                    each(Piece::Text(plain));
                }
                text = rest;
            }
            let Some(next) = text.chars().next() else { return };
            if self.take(next, each) {
                text = &text[next.len_utf8()..];
            }
        }
    }

    /// False if `next` breaks the sequence off, and is to be looked at again.
    fn take(&mut self, next: char, each: &mut impl FnMut(Piece<'_>)) -> bool {
        let state = match (self.state, next) {
            (State::Text, ESCAPE) => {
                self.begin();
                return true;
            }
            (State::Text, _) => {
                each(Piece::Control(next));
                return true;
            }
            (State::Escape, '[') => State::Parameters,
            (State::Escape, ']' | 'P' | 'X' | '^' | '_') => State::String,
            (State::Escape | State::Intermediate, ' '..='/') => State::Intermediate,
            (State::Parameters, ' '..='?') => State::Parameters,
            (State::Escape | State::Intermediate | State::Parameters, '0'..='~')
            | (State::String, '\x07' | '\u{9c}')
            | (State::StringEscape, '\\') => State::Text,
            (State::String, ESCAPE) => State::StringEscape,
            // A terminal would read on past a newline, but then stray bytes could hide everything.
            (State::String, _) if !matches!(next, '\n' | '\x18' | '\x1a') => State::String,
            (State::StringEscape, _) => {
                self.begin();
                return false;
            }
            _ => {
                self.state = State::Text;
                return false;
            }
        };
        self.length += next.len_utf8();
        self.state = if self.length > MAX_STRING_BYTES { State::Text } else { state };
        if self.length <= MAX_SEQUENCE_BYTES {
            self.sequence.push(next);
            if state == State::Text {
                each(Piece::Sequence(&self.sequence));
            }
        }
        true
    }

    fn begin(&mut self) {
        self.sequence.clear();
        self.sequence.push(ESCAPE);
        (self.state, self.length) = (State::Escape, 1);
    }
}

/// How far it is to the first control character other than `\n` and `\t`.
fn plain_length(bytes: &[u8]) -> usize {
    const BLOCK: usize = 64;
    // 0xC2 starts the C1 controls, and some ordinary characters. Without branches, the compiler
    // tests a whole block at once.
    let is_suspect = |b: u8| ((b < 0x20) & (b != b'\n') & (b != b'\t')) | (b == 0x7f) | (b == 0xc2);
    let is_control = |at: &usize| match bytes[*at] {
        0xc2 => bytes.get(at + 1).is_some_and(|next| *next < 0xa0),
        byte => is_suspect(byte),
    };
    let (blocks, rest) = bytes.as_chunks::<BLOCK>();
    for (index, block) in blocks.iter().enumerate() {
        if block.iter().fold(0, |any, byte| any | u8::from(is_suspect(*byte))) != 0
            && let Some(at) = (index * BLOCK..(index + 1) * BLOCK).find(is_control)
        {
            return at;
        }
    }
    (bytes.len() - rest.len()..bytes.len()).find(is_control).unwrap_or(bytes.len())
}

/// The parts of `ESC [ ...`.
pub struct Csi<'a> {
    /// One of `< = > ?`, or empty.
    pub prefix: &'a str,
    pub parameters: &'a str,
    /// The last character, with any intermediates before it.
    pub action: &'a str,
}

impl<'a> Csi<'a> {
    pub fn parse(sequence: &'a str) -> Option<Self> {
        let body = sequence.strip_prefix("\x1b[")?;
        let (prefix, rest) = body.split_at(usize::from(body.starts_with(['<', '=', '>', '?'])));
        let (parameters, action) = rest.split_at(rest.find(|c| !matches!(c, '0'..=';'))?);
        Some(Self { prefix, parameters, action })
    }

    /// A count or a position, where none and zero both mean one.
    pub fn number(&self, index: usize) -> usize {
        let given = self.parameters.split(';').nth(index).and_then(|text| text.parse::<u16>().ok());
        given.unwrap_or(1).max(1).into()
    }
}
