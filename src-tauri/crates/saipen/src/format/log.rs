//! `LOG.md` and its sealed segments: one event a line.
//!
//! Logs are the bulk of a workspace, so events borrow from the text and parsing allocates nothing.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use muster_files::{Line, lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    /// No date, or one written with slashes.
    Undated,
    /// A date or time that does not exist.
    Impossible,
    At(Timestamp),
}

impl When {
    pub fn instant(self) -> Option<Timestamp> {
        match self {
            Self::At(instant) => Some(instant),
            Self::Undated | Self::Impossible => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event<'a> {
    pub line: Line<'a>,
    pub when: When,
    pub id: u64,
    pub parent: Option<u64>,
    /// Anything that starts `T-`.
    pub ticket: Option<&'a str>,
    pub agent: Option<&'a str>,
    pub op: Option<&'a str>,
    pub kind: &'a str,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry<'a> {
    Event(Event<'a>),
    /// A line with `#` at column 0.
    Comment(Line<'a>),
    Malformed(Line<'a>),
}

/// Every line that is not blank.
pub fn entries(text: &str) -> impl Iterator<Item = Entry<'_>> {
    lines(text).filter_map(Entry::parse)
}

pub fn events(text: &str) -> impl Iterator<Item = Event<'_>> {
    lines(text).filter_map(Event::parse)
}

impl<'a> Entry<'a> {
    /// `None` for a blank line.
    #[inline]
    pub fn parse(line: Line<'a>) -> Option<Self> {
        match Event::parse(line) {
            Some(event) => Some(Self::Event(event)),
            None if line.is_blank() => None,
            None if line.text.starts_with('#') => Some(Self::Comment(line)),
            None => Some(Self::Malformed(line)),
        }
    }
}

impl<'a> Event<'a> {
    pub fn parse(line: Line<'a>) -> Option<Self> {
        let (when, mut rest) = split_date(line.text.strip_prefix("- ")?);
        let id = event_number(take_marker(&mut rest, "[E-")?)?;
        let parent = match take_marker(&mut rest, "[parent: E-") {
            Some(digits) => Some(event_number(digits)?),
            None => None,
        };
        let ticket = if rest.starts_with("[T-") { take_marker(&mut rest, "[") } else { None };
        let agent = take_marker(&mut rest, "[agent: ");
        let op = take_marker(&mut rest, "[op: ");
        let (kind, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_uppercase).count());
        let text = rest.strip_prefix(": ").filter(|_| !kind.is_empty())?;
        Some(Self { line, when, id, parent, ticket, agent, op, kind, text })
    }
}

/// Takes `<opening><value>] ` off the front of `rest`.
#[inline]
fn take_marker<'a>(rest: &mut &'a str, opening: &str) -> Option<&'a str> {
    let inside = rest.strip_prefix(opening)?;
    let length = inside.bytes().position(|byte| byte == b']').filter(|&length| length > 0)?;
    let (value, after) = inside.split_at(length);
    *rest = after.strip_prefix("] ")?;
    Some(value)
}

fn event_number(digits: &str) -> Option<u64> {
    digits.bytes().try_fold(0_u64, |number, byte| {
        byte.is_ascii_digit()
            .then(|| number.saturating_mul(10).saturating_add((byte - b'0').into()))
    })
}

/// Splits a leading `DD.MM.YY HH:MM ` from the rest.
pub fn split_date(text: &str) -> (When, &str) {
    read_date(text).map_or((When::Undated, text), |when| (when, &text[15..]))
}

fn read_date(text: &str) -> Option<When> {
    let bytes: &[u8; 15] = text.as_bytes().first_chunk()?;
    let pair = |at: usize| match (bytes[at], bytes[at + 1]) {
        (tens @ b'0'..=b'9', ones @ b'0'..=b'9') => Some(((tens - b'0') * 10 + ones - b'0') as i8),
        _ => None,
    };
    let (day, month, year, hour, minute) = (pair(0)?, pair(3)?, pair(6)?, pair(9)?, pair(12)?);
    match [bytes[2], bytes[5], bytes[8], bytes[11], bytes[14]] {
        [b'.', b'.', b' ', b':', b' '] => Some(
            DateTime::new(2000 + i16::from(year), month, day, hour, minute, 0, 0)
                .and_then(|time| Offset::UTC.to_timestamp(time))
                .map_or(When::Impossible, When::At),
        ),
        [b'.' | b'/', b'.' | b'/', b' ', b':', b' '] => Some(When::Undated),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_marker_is_read() {
        let line =
            "- 14.03.26 09:26 [E-007] [parent: E-6] [T-2] [agent: ann] [op: x-1] RUN: a: [b]";
        let event = events(line).next().unwrap();
        assert_eq!(event.when, When::At("2026-03-14T09:26:00Z".parse().unwrap()));
        assert_eq!((event.id, event.parent, event.ticket), (7, Some(6), Some("T-2")));
        assert_eq!((event.agent, event.op), (Some("ann"), Some("x-1")));
        assert_eq!((event.kind, event.text), ("RUN", "a: [b]"));
    }

    #[test]
    fn a_date_may_be_absent_or_impossible() {
        let log = "- [E-1] H: a\n- 14/03/26 09:26 [E-2] H: b\n- 31.02.26 09:26 [E-3] H: c";
        let dates: Vec<_> = events(log).map(|event| event.when).collect();
        assert_eq!(dates, [When::Undated, When::Undated, When::Impossible]);
    }

    #[test]
    fn near_misses_are_malformed() {
        for line in [
            "- 2026-03-14 09:26 [E-1] RUN: iso date",
            "- [E-1] RUN:no space",
            "- [E-1]  RUN: two spaces",
            "- [E-1] [agent: a] [T-1] RUN: order",
            "- [E-1] [agent: ] RUN: empty marker",
            "- [E-x] RUN: id",
            "- [E-1] run: case",
            "<!-- note -->",
            " # indented",
        ] {
            assert!(matches!(entries(line).next(), Some(Entry::Malformed(_))), "{line}");
        }
        assert!(matches!(entries("\n \n# Log").collect::<Vec<_>>()[..], [Entry::Comment(_)]));
    }
}
