//! The grammar of each file. Every parser keeps what it can read, lists what it cannot, and records
//! where each item stands, so that an edit can replace its own lines and no others.

pub mod action;
pub mod board;
pub mod evidence;
pub mod log;
pub mod manifest;
pub mod outbox;
pub mod phase;
pub mod stamp;
pub mod state;
pub mod sub_board;
pub mod vocabulary;

use std::ops::Range;

use muster_files::Line;

/// Whole lines with their endings. The span is in the decoded text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u32,
    pub span: Range<usize>,
}

impl From<Line<'_>> for Place {
    fn from(line: Line<'_>) -> Self {
        Self { line: line.number, span: line.span() }
    }
}

/// A line that breaks its file's grammar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: u32,
    pub message: String,
}

/// A parser stops listing problems here: a file with more is not in the format at all.
const MAX_PROBLEMS: usize = 1000;

fn report(problems: &mut Vec<Problem>, line: u32, message: impl Into<String>) {
    if problems.len() < MAX_PROBLEMS {
        problems.push(Problem { line, message: message.into() });
    }
}

/// The start of `text`, short enough to quote in a message. What cannot be seen is named, since it
/// is often the fault.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 60;
    let printable = |c: char| match c {
        '\t' => "<tab>".into(),
        '\0' => "<NUL>".into(),
        '\u{a0}' | '\u{202f}' => "<no-break space>".into(),
        '\u{200b}' | '\u{feff}' => "<zero-width space>".into(),
        _ if c.is_control() => " ".into(),
        _ => c.to_string(),
    };
    let mut characters = text.trim().chars().map(printable);
    let mut quoted: String = characters.by_ref().take(LENGTH).collect();
    quoted.extend(characters.next().map(|_| '…'));
    quoted
}

/// `Null` for what is not JSON, or would take too much memory.
pub(crate) fn json_or_null(bytes: &[u8]) -> serde_json::Value {
    let affordable = Some(bytes).filter(|bytes| !muster_files::has_too_many_json_values(bytes));
    affordable.and_then(|bytes| serde_json::from_slice(bytes).ok()).unwrap_or_default()
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `T-` and digits.
pub fn is_ticket_id(text: &str) -> bool {
    text.strip_prefix("T-").is_some_and(is_digits)
}

/// Every `T-<digits>` in `text`, in order.
pub fn ticket_ids(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices("T-").filter_map(|(start, _)| {
        let digits = text[start + 2..].bytes().take_while(u8::is_ascii_digit).count();
        (digits > 0).then(|| &text[start..start + 2 + digits])
    })
}

pub(crate) fn is_hex(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}
