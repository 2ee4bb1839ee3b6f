//! What an event's text may not say.

use memchr::memmem;

use crate::format::log::Event;
use crate::format::{excerpt, is_ticket_id};
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::words::{stands_alone, strip_prefix_any_case};

pub(super) fn check(event: &Event<'_>, is_sealed: bool, out: &mut FileFindings<'_>) {
    let Event { id, kind, text, line, .. } = *event;
    let mut report = |rule, is_mild, fault: std::fmt::Arguments<'_>| {
        out.raise(rule, format_args!("E-{id}"))
            .at(line.number)
            .warn_if(is_mild)
            .say(format_args!("E-{id} {fault}"));
    };
    if !matches!(kind, "RUN" | "DEC" | "H") {
        let kind = excerpt(kind);
        report(
            LogKind,
            false,
            format_args!("is of the kind {kind}. New events should be RUN, DEC or H."),
        );
    }
    if let Some(ticket) = event.ticket.filter(|id| !is_ticket_id(id) && *id != "T-none") {
        let ticket = excerpt(ticket);
        report(
            LogTicketRef,
            false,
            format_args!(
                "cites `{ticket}`, which no ticket can match. New events should cite one id, such as T-7, or T-none."
            ),
        );
    }
    if let Some(phrase) = future_phrase(text) {
        report(
            LogFutureTense,
            is_sealed,
            format_args!(
                "says `{phrase}`, so it records a plan. Log a step after it has happened."
            ),
        );
    }
    if !is_sealed
        && text.starts_with("markhunt ->")
        && text.contains("findings")
        && !text.contains("tickets=")
    {
        report(
            LogMarkhunt,
            false,
            format_args!(
                "reports MARKHUNT findings without a `tickets=` list, so they cannot be traced to the board."
            ),
        );
    }
    if text.starts_with("prepare ->") {
        report(
            LogPrepare,
            false,
            format_args!(
                "does not say what was prepared. New events should read `prepare <producer> -> ...`."
            ),
        );
    }
}

/// The words in the first clause that announce a plan.
fn future_phrase(text: &str) -> Option<&'static str> {
    let bytes = text.as_bytes();
    let mut start = 0;
    loop {
        let phrases: &[&str] = match bytes.get(start..)?.first_chunk()?.map(|b: u8| b | 0x20) {
            [b'w', b'i'] => &["will"],
            [b'w', b'o'] => &["won't"],
            [b'w', b'e'] => &["we'll"],
            [b's', b'h'] => &["shall"],
            [b'g', b'o'] => &["going to"],
            [b'a', b'b'] => &["about to"],
            [b'p', b'l'] => &["plan to", "plans to", "planning to"],
            [b'i', b'n'] => &["intend to", "intends to"],
            [b'i', b'\''] => &["i'll"],
            [b'n', b'e'] => &["next step", "next up"],
            _ => &[],
        };
        let is_here = |phrase: &&&str| {
            strip_prefix_any_case(&text[start..], phrase).is_some()
                && stands_alone(text, start, phrase.len())
        };
        if let Some(phrase) = phrases.iter().find(is_here) {
            return Some(phrase);
        }
        start += bytes[start..].iter().position(|byte| !byte.is_ascii_alphanumeric())?;
        if let [b' ', b'-', b'-' | b'>', b' ', ..] | [b';' | b'.', b' ', ..] = bytes[start..] {
            return None;
        }
        start += 1;
    }
}

/// Whether the event records a change that only the protocol's engine should make.
pub(super) fn is_structural(event: &Event<'_>) -> bool {
    const CHANGES: [&str; 4] = ["transition", "goal pivot", "goal reauthorized", "stop checkpoint"];
    const OPERATIONS: [&str; 5] =
        ["claimed", "ticket added", "ticket done", "ticket block", "ticket unblock"];
    let text = event.text;
    let follows_operation = |at: usize| OPERATIONS.iter().any(|name| text[..at].ends_with(name));
    matches!(event.kind, "RUN" | "DEC")
        && (CHANGES.iter().any(|change| text.contains(change))
            || text.contains(" via SAIOPS")
                && memmem::find_iter(text.as_bytes(), " via SAIOPS").any(follows_operation))
}

/// The phase that the event says a ticket was finished from.
pub(super) fn finished_from<'a>(event: &Event<'a>) -> Option<&'a str> {
    let rest = event.text.strip_prefix("ticket finished via SAIOPS -- completion (from ")?;
    rest.split_once(')').filter(|_| event.kind == "DEC").map(|(phase, _)| phase)
}
