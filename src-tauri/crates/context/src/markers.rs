//! Finding our block among the bytes of someone else's file.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr2, memmem};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
/// A line that is indented further is code.
const MAX_INDENT: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Markers {
    pub start: String,
    pub end: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    /// With both markers' lines and their endings.
    pub outer: Range<usize>,
    pub inner: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Found(Span),
    NotFound,
    /// Completes a sentence that starts with the file's name.
    Orphaned(String),
}

pub(crate) struct Line<'a> {
    pub text: &'a [u8],
    /// With the ending.
    pub span: Range<usize>,
}

impl Markers {
    pub fn new(prefix: &str, section: &str) -> Self {
        let marker = |edge| format!("<!-- {prefix}:{edge}:{section} -->");
        Self { start: marker("start"), end: marker("end") }
    }

    /// Only a marker that is alone on its line, outside code, counts.
    pub fn find(&self, bytes: &[u8]) -> Section {
        let markers = [self.start.as_bytes(), self.end.as_bytes()];
        if markers.iter().all(|marker| memmem::find(bytes, marker).is_none()) {
            return Section::NotFound;
        }
        let (mut fences, mut found) = (Fences::default(), [Vec::new(), Vec::new()]);
        for (number, Line { text, span }) in (1..).zip(lines(bytes)) {
            fences.read(text);
            let which = markers.iter().position(|marker| text.trim_ascii() == *marker);
            if let Some(which) = which.filter(|_| !fences.is_open() && indent(text) <= MAX_INDENT) {
                found[which].push((number, span));
            }
        }
        let fault = match (found[0].as_slice(), found[1].as_slice()) {
            ([], []) => return Section::NotFound,
            ([(_, start)], [(_, end)]) if start.start < end.start => {
                let (outer, inner) = (start.start..end.end, start.end..end.start);
                return Section::Found(Span { outer, inner });
            }
            ([(line, _)], []) => format!("has a start marker on line {line} and no end marker"),
            ([], [(line, _)]) => format!("has an end marker on line {line} and no start marker"),
            ([_], [(line, _)]) => format!("has its end marker, on line {line}, before the start"),
            ([(first, _), (second, _), ..], _) | (_, [(first, _), (second, _), ..]) => {
                format!("has the same marker twice, on lines {first} and {second}")
            }
        };
        Section::Orphaned(format!("{fault}; mend the orphaned markers by hand"))
    }
}

/// Follows Markdown's code fences, line by line.
#[derive(Default)]
pub(crate) struct Fences(Option<Fence>);

struct Fence {
    character: u8,
    length: usize,
    column: usize,
}

impl Fences {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// The line that would close the open fence.
    pub fn closer(&self) -> Option<String> {
        self.0.as_ref().map(|fence| char::from(fence.character).to_string().repeat(fence.length))
    }

    pub fn read(&mut self, line: &[u8]) {
        let run = |text: &[u8], of: u8| text.iter().take_while(|byte| **byte == of).count();
        let text = line.trim_ascii();
        if let Some(open) = &self.0 {
            let length = run(text, open.character);
            let closes = length >= open.length && length == text.len();
            if closes && indent(line) <= open.column + MAX_INDENT {
                self.0 = None;
            }
            return;
        }
        let item = after_list_marker(text);
        if indent(line) > MAX_INDENT && item.is_none() {
            return;
        }
        let rest = item.unwrap_or(text);
        let Some(&character @ (b'`' | b'~')) = rest.first() else { return };
        let length = run(rest, character);
        let is_inline_code = character == b'`' && rest[length..].contains(&b'`');
        if length >= 3 && !is_inline_code {
            let column = item.map_or(0, |item| indent(line) + text.len() - item.len());
            self.0 = Some(Fence { character, length, column });
        }
    }
}

fn after_list_marker(text: &[u8]) -> Option<&[u8]> {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match (digits, &text[digits..]) {
        (0, [b'-' | b'*' | b'+', b' ', rest @ ..]) | (1.., [b'.' | b')', b' ', rest @ ..]) => {
            Some(rest.trim_ascii_start())
        }
        _ => None,
    }
}

fn indent(line: &[u8]) -> usize {
    let blanks = line.iter().take_while(|byte| byte.is_ascii_whitespace());
    blanks.map(|byte| if *byte == b' ' { 1 } else { 4 }).sum()
}

/// Where the text begins, after a byte order mark.
pub(crate) fn text_start(bytes: &[u8]) -> usize {
    if bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 }
}

/// Markdown's lines, which end at LF, CRLF or CR. The bytes need not be UTF-8.
pub(crate) fn lines(bytes: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let mut position = text_start(bytes);
    std::iter::from_fn(move || {
        let (start, rest) = (position, bytes.get(position..).filter(|rest| !rest.is_empty())?);
        let (text, after) = rest.split_at(memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()));
        position += text.len() + if after.starts_with(b"\r\n") { 2 } else { after.len().min(1) };
        Some(Line { text, span: start..position })
    })
}

/// The YAML between a `---` on line 1 and the next.
pub(crate) fn front_matter(bytes: &[u8]) -> Option<Span> {
    let is_rule = |line: &Line<'_>| line.text.trim_ascii_end() == b"---";
    let mut lines = lines(bytes);
    let (open, close) = (lines.next().filter(is_rule)?.span, lines.find(is_rule)?.span);
    Some(Span { outer: open.start..close.end, inner: open.end..close.start })
}

pub(crate) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    }
}

/// Whether `bytes` say `text`, whatever their line endings and outer white space.
pub(crate) fn says(bytes: &[u8], text: &str) -> bool {
    let found = str::from_utf8(&bytes[text_start(bytes)..]);
    found.is_ok_and(|found| with_line_feeds(found).trim() == with_line_feeds(text).trim())
}
