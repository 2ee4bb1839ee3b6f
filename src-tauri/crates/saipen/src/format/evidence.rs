//! Whether the log proves that a ticket was verified.

use super::log::Event;

/// What a ticket's events say so far, read from the oldest on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Evidence {
    /// The ticket has never entered VERIFY, so nothing logged about it counts.
    #[default]
    NotStarted,
    Unproven,
    Proven,
}

impl Evidence {
    /// Takes in the ticket's next event. Entering VERIFY again voids whatever came before.
    pub fn observe(&mut self, event: &Event<'_>) {
        if is_boundary(event) {
            *self = Self::Unproven;
        }
        if event.kind == "RUN" && *self != Self::NotStarted {
            *self = verdict(event.text).unwrap_or(*self);
        }
    }
}

pub fn is_proven<'a>(events: impl Iterator<Item = Event<'a>>, ticket: &str) -> bool {
    let mut evidence = Evidence::default();
    events.filter(|event| event.ticket == Some(ticket)).for_each(|event| evidence.observe(&event));
    evidence == Evidence::Proven
}

/// The words of the ticket's latest passing check.
pub fn latest_pass<'a>(events: impl Iterator<Item = Event<'a>>, ticket: &str) -> Option<&'a str> {
    let runs = events.filter(|event| event.ticket == Some(ticket) && event.kind == "RUN");
    runs.map(|event| event.text).filter(|text| verdict(text) == Some(Evidence::Proven)).last()
}

pub fn is_boundary(event: &Event<'_>) -> bool {
    let after = event.text.strip_prefix("transition to VERIFY");
    event.kind == "RUN" && after.is_some_and(|after| after.is_empty() || after.starts_with(" -- "))
}

fn verdict(text: &str) -> Option<Evidence> {
    // Nearly every event is about something else, and this is the hot path of a long log.
    let bytes = text.as_bytes();
    let follows = |at: usize, words: &[u8]| {
        bytes[at..].get(..words.len()).is_some_and(|found| found.eq_ignore_ascii_case(words))
    };
    let is_denied = memchr::memchr2_iter(b'N', b'n', bytes)
        .any(|at| follows(at, b"not pass") || follows(at, b"not manual-verify"));
    if is_denied || memchr::memchr_iter(b'F', bytes).any(|at| bytes[at..].starts_with(b"FAIL")) {
        Some(Evidence::Unproven)
    } else if has_word(text, "MANUAL-VERIFY") {
        Some(Evidence::Proven)
    } else if !has_word(text, "PASS") {
        None
    } else if text.contains("conf: low") || text.contains("conf: med") {
        Some(Evidence::Unproven)
    } else {
        text.contains("conf: high").then_some(Evidence::Proven)
    }
}

fn has_word(text: &str, word: &str) -> bool {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    memchr::memchr_iter(word.as_bytes()[0], text.as_bytes()).any(|at| {
        text[at..].strip_prefix(word).is_some_and(|after| !after.starts_with(is_in_word))
            && !text[..at].ends_with(is_in_word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::log::events;

    #[test]
    fn the_last_verdict_since_the_last_boundary_decides() {
        let (boundary, pass) = ("RUN: transition to VERIFY", "RUN: tests PASS conf: high");
        let cases: [(&[&str], bool); 10] = [
            (&[boundary, pass, "RUN: tidied up"], true),
            (&["RUN: transition to VERIFY -- MANUAL-VERIFY done"], true),
            (&[boundary, "RUN: FAIL", pass], true),
            (&[pass], false),
            (&[boundary, pass, boundary], false),
            (&[boundary, pass, "RUN: 0 FAILED"], false),
            (&[boundary, pass, "RUN: did Not Pass"], false),
            (&[boundary, pass, "RUN: PASS conf: med"], false),
            (&[boundary, "RUN: PASSED conf: high"], false),
            (&[boundary, "DEC: PASS conf: high"], false),
        ];
        for (texts, proven) in cases {
            let log: String = texts.iter().map(|text| format!("- [E-1] [T-1] {text}\n")).collect();
            assert_eq!(
                (is_proven(events(&log), "T-1"), is_proven(events(&log), "T-2")),
                (proven, false),
                "{texts:?}"
            );
        }
    }
}
