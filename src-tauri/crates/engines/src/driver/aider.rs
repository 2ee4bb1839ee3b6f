//! Aider prints only text and exits 0 whatever happened, so its outcome is read from that text.

use std::sync::LazyLock;

use regex::Regex;

use super::{Channel, Driver, Event};
use crate::Usage;

/// Only the start of a line can be one of Aider's own messages.
const KEPT_OF_A_LINE: usize = 500;
const LONGEST_CAUSE: usize = 1_000;

static API_ERROR: LazyLock<Regex> = LazyLock::new(|| pattern(r"^litellm\.\w+(Error|Timeout)?: "));
static SESSION_COST: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\$[0-9.]+ message, \$([0-9.]+)( session\.|$)"));

#[derive(Default)]
pub(crate) struct Aider {
    line: Vec<u8>,
    /// The last error, unless a reply has come since.
    cause: Option<String>,
    /// It wraps its messages, so the lines after an error belong to it.
    is_in_cause: bool,
}

impl Driver for Aider {
    fn output(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>) {
        let mut found = Vec::new();
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', &bytes) {
            self.keep(&bytes[start..end]);
            self.read_line(&mut found);
            start = end + 1;
        }
        self.keep(&bytes[start..]);
        events.push(Event::Text(Channel::Stdout, bytes));
        events.append(&mut found);
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.read_line(events);
        events.extend(self.cause.take().map(Event::Failed));
    }
}

impl Aider {
    fn keep(&mut self, piece: &[u8]) {
        let room = KEPT_OF_A_LINE - self.line.len();
        self.line.extend_from_slice(&piece[..piece.len().min(room)]);
    }

    fn read_line(&mut self, events: &mut Vec<Event>) {
        let line = String::from_utf8_lossy(&self.line);
        // A question that nobody answers gets no newline.
        let line = line.rsplit("[Yes]: ").next().unwrap_or_default().trim_end();
        if is_error(line) {
            (self.cause, self.is_in_cause) = (Some(line.into()), true);
        } else if line.is_empty() || line.starts_with("Retrying in ") {
            self.is_in_cause = false;
        } else if line.starts_with("Tokens: ") || line.starts_with("Cost: ") {
            // Its token counts are rounded, so only the cost is reported.
            self.cause = None;
            let cost = SESSION_COST.captures(line).and_then(|found| found[1].parse().ok());
            let cost_usd = cost.filter(|&cost| cost > 0.0);
            events.extend(cost_usd.map(|_| Event::Usage(Usage { cost_usd, ..Usage::default() })));
        } else if let Some(rest) = line.strip_prefix("Did not apply edit to ") {
            let path = rest.trim_end_matches("(--dry-run)").trim_end();
            events.push(Event::Denied(format!("edit: {path}")));
        } else if let Some(cause) = self.cause.as_mut().filter(|_| self.is_in_cause) {
            *cause = format!("{cause} {line}");
            self.is_in_cause = cause.len() < LONGEST_CAUSE;
        }
        self.line.clear();
    }
}

fn is_error(line: &str) -> bool {
    line.starts_with("litellm.") && API_ERROR.is_match(line)
        || line.starts_with("Empty response received from LLM")
        || line.starts_with("Model ") && line.ends_with(" has hit a token limit!")
        || line.starts_with("Only ") && line.ends_with(" reflections allowed, stopping.")
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}
