//! Following a private key from line to line.
//!
//! A header alone proves little: source code and search results show one with no key behind it. So
//! only lines that look like a key's are taken, and the first ordinary line ends it.

/// Several times the largest key, even with a diff's or a terminal's frame round each line.
const MAX_KEY_BYTES: usize = 64 << 10;
/// So many base64 characters in a row are seldom anything else.
const LONG_RUN: usize = 16;
/// A key's last line can be short, and PGP adds a checksum.
const MAX_SHORT_LINES: usize = 2;
const FIELDS: [&str; 4] = ["Proc-Type:", "DEK-Info:", "Version:", "Comment:"];

#[derive(Default)]
pub(crate) struct Body {
    bytes: usize,
    short_lines: usize,
    has_begun: bool,
}

pub(crate) enum Line {
    Inside,
    /// The key ends after this many bytes.
    Last(usize),
    Outside,
}

impl Body {
    pub fn judge(&mut self, line: &str) -> Line {
        self.bytes += line.len() + 1;
        if self.bytes > MAX_KEY_BYTES {
            return Line::Outside;
        }
        if let Some(end) = end(line) {
            return Line::Last(end);
        }
        if runs(line).any(|run| run.len() >= LONG_RUN) {
            self.has_begun = true;
            return Line::Inside;
        }
        // A blank line may carry a frame.
        let is_blank = !line.contains(|c: char| c.is_alphanumeric());
        if is_blank || FIELDS.iter().any(|field| line.contains(field)) {
            return Line::Inside;
        }
        self.short_lines += 1;
        let mut words =
            runs(line).filter(|run| !run.bytes().all(|b| b.is_ascii_digit() || b == b'+'));
        let is_tail = match (words.next(), words.next()) {
            (_, Some(_)) => false,
            (Some(word), None) => self.has_begun || word == line.trim(),
            (None, None) => true,
        };
        if is_tail && self.short_lines <= MAX_SHORT_LINES { Line::Inside } else { Line::Outside }
    }
}

/// How much of an unfinished line inside a key can be shown, as a prompt after a lone header must.
pub(crate) fn safe_length(line: &str) -> usize {
    let may_be_key = runs(line).any(|run| run.len() >= LONG_RUN)
        || line.contains('-')
        || !line.contains([':', '?', '$', '#', '>']);
    if may_be_key { 0 } else { line.trim_end_matches(is_base64_char).len() }
}

/// Where the first `-----END ...-----` in `text` ends.
pub(crate) fn end(text: &str) -> Option<usize> {
    text.match_indices("-----END ").find_map(|(start, opening)| {
        let is_label = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == ' ';
        let rest = text[start + opening.len()..].trim_start_matches(is_label);
        Some(text.len() - rest.strip_prefix("-----")?.len())
    })
}

pub(crate) fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'=')
}

fn is_base64_char(c: char) -> bool {
    u8::try_from(c).is_ok_and(is_base64)
}

fn runs(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| !is_base64_char(c)).filter(|run| !run.is_empty())
}
