//! The log, graded in one pass over its segments.

use memchr::memmem;
use muster_files::{Encoding, Line, lines};

use super::goal::{LIMITS, intent};
use super::history::{COUNTERS, History, change};
use crate::Workspace;
use crate::format::log::{Entry, Event, When, entries};
use crate::format::{excerpt, is_ticket_id};
use crate::grade::Options;
use crate::grade::RuleId::{self, *};
use crate::grade::findings::{FileFindings, Findings};
use crate::grade::policy::Policy;
use crate::grade::words::{split_number, stands_alone, strip_prefix_any_case};
use crate::workspace::{Document, LOG_PATH};

const CLOCK_SLACK_SECONDS: i64 = 300;
const STRUCTURAL: [RuleId; 7] =
    [LogSkeleton, LogReplacement, LogDateMissing, LogDateInvalid, LogId, LogParent, LogFutureTense];

#[derive(Default)]
struct Pass<'a> {
    history: History<'a>,
    now: i64,
    is_goal: bool,
    is_sealed: bool,
    inversions_are_noted: bool,
    has_validation: bool,
    /// The ids that set a new high, so in order.
    rising_ids: Vec<u64>,
    previous_id: Option<u64>,
    /// The previous id in LOG.md, where comments count too.
    previous_active_id: Option<u64>,
    is_out_of_order: bool,
    previous_time: Option<i64>,
    has_finished_from_ship: bool,
    /// Raised only if the history proves sound.
    doubts: Vec<(RuleId, &'a str, u32, u64)>,
}

fn mentions(log: &Document, text: &str) -> bool {
    memmem::find(log.text.as_str().as_bytes(), text.as_bytes()).is_some()
}

pub(super) fn check<'a>(
    workspace: &'a Workspace,
    options: &Options<'_>,
    policy: Policy,
    out: &mut Findings,
) -> History<'a> {
    let logs = workspace.logs().filter(|log| !log.text.looks_binary());
    let mut pass = Pass {
        now: options.now.as_second(),
        is_goal: workspace.state.as_ref().is_some_and(|state| intent(state) == "goal"),
        inversions_are_noted: logs
            .clone()
            .any(|log| mentions(log, "observed historical timestamp inversions")),
        ..Pass::default()
    };
    pass.history.has_clean_hunt = logs.clone().any(|log| mentions(log, "hunt -> clean @"));
    pass.history.is_whole = logs.clone().count() == workspace.sealed_logs.len() + 1
        && !workspace.unread.iter().any(|unread| unread.path.starts_with(".saipen/logs"));
    logs.for_each(|log| pass.segment(log, &mut out.file(&log.path)));
    pass.history.is_sound =
        pass.history.is_whole && !STRUCTURAL.iter().any(|rule| out.has_failed(*rule));
    for &(rule, path, line, id) in pass.doubts.iter().filter(|_| pass.history.is_sound) {
        let is_provenance = rule == LogProvenance;
        let fault = if is_provenance {
            "records a change of state by hand, with no `[op:]`. Make such changes through the engine"
        } else {
            "finished a ticket before SHIP. Take tickets through REVIEW and SHIP"
        };
        (out.file(path).raise(rule, format_args!("E-{id}")).at(line))
            .warn_if(is_provenance && policy.protocol_8)
            .say(format_args!("E-{id} {fault}."));
    }
    let is_explained = out.has_failed(LogDateMissing) || out.has_raised(LogDateInvalid);
    let out = &mut out.file(LOG_PATH);
    if pass.history.events > 0 && pass.previous_time.is_none() && !is_explained {
        out.raise(LogDateNone, "dates")
            .say("No event is dated. Start new ones with `DD.MM.YY HH:MM` in UTC.");
    }
    if let Some(log) = super::legible(&workspace.log) {
        if !pass.has_validation {
            out.raise(LogNoValidation, "validation").say("No run of the protocol's own validator is logged. An agent logs one when it runs `saipen validate`.");
        }
        if log.text.bytes().len() > 65_536 || lines(&log.text).nth(300).is_some() {
            out.raise(LogSize, "size").say("LOG.md is over 300 lines or 64 KiB, which slows every agent's start. Seal it into `logs/`.");
        }
    }
    pass.history
}

fn first_id(line: Line<'_>) -> Option<u64> {
    line.text
        .split("[E-")
        .skip(1)
        .find_map(|rest| split_number(rest).filter(|(_, rest)| rest.starts_with(']')))
        .map(|(id, _)| id)
}

impl<'a> Pass<'a> {
    fn segment(&mut self, log: &'a Document, out: &mut FileFindings<'_>) {
        self.is_sealed = log.path != LOG_PATH;
        // In a damaged file the marks come from decoding it, which `file.encoding` reports.
        let has_marks = log.text.encoding() != Encoding::DamagedUtf8 && mentions(log, "\u{fffd}");
        for entry in entries(&log.text) {
            match entry {
                Entry::Comment(line) => {
                    let Some(id) = first_id(line).filter(|_| !self.is_sealed) else { continue };
                    if self.previous_active_id.replace(id) >= Some(id) {
                        out.raise(LogId, format_args!("E-{id}")).at(line.number).say(format_args!("This comment's `[E-{id}]` reads as an event out of order. Cite events without brackets."));
                    }
                }
                Entry::Malformed(line) => {
                    self.history.stray_ids.extend(first_id(line));
                    out.raise(LogSkeleton, std::fmt::from_fn(|f| f.write_str(&excerpt(line.text)))).at(line.number).say(
                        "Agents cannot read this line. Write new events as `- DD.MM.YY HH:MM [E-1] RUN: text`.",
                    );
                }
                Entry::Event(event) => {
                    if has_marks && event.line.text.contains('\u{fffd}') {
                        report(
                            out,
                            LogReplacement,
                            &event,
                            false,
                            "lost characters to a wrong encoding. Have tools write the log in UTF-8",
                        );
                    }
                    self.order(&event, out);
                    self.date(&event, out);
                    self.wording(&event, &log.path, out);
                    self.history.record(&event);
                }
            }
        }
    }

    fn has_seen(&self, id: u64) -> bool {
        self.previous_id == Some(id)
            || self.rising_ids.binary_search(&id).is_ok()
            || self.history.stray_ids.contains(&id)
    }

    fn order(&mut self, event: &Event<'_>, out: &mut FileFindings<'_>) {
        let id = event.id;
        let is_rising = self.rising_ids.last() < Some(&id);
        let drops = self.previous_id >= Some(id)
            || !self.is_sealed && self.previous_active_id.replace(id) >= Some(id);
        // A run of ids below an earlier one is one slip, reported where it starts.
        if drops || !is_rising && !self.is_out_of_order {
            report(
                out,
                LogId,
                event,
                false,
                "repeats an id or goes back. Number new events above every earlier one",
            );
        }
        self.is_out_of_order = !is_rising;
        if event
            .parent
            .is_some_and(|parent| parent != id && self.history.is_whole && !self.has_seen(parent))
        {
            report(
                out,
                LogParent,
                event,
                false,
                "names a parent that does not come before it. Cite only logged events",
            );
        }
        if is_rising {
            self.rising_ids.push(id);
        } else {
            self.history.stray_ids.insert(id);
        }
        self.previous_id = Some(id);
    }

    fn date(&mut self, event: &Event<'_>, out: &mut FileFindings<'_>) {
        let time = match event.when {
            When::Undated => {
                return report(
                    out,
                    LogDateMissing,
                    event,
                    self.is_sealed,
                    "has no date. Start events with `DD.MM.YY HH:MM` in UTC",
                );
            }
            When::Impossible => {
                return report(
                    out,
                    LogDateInvalid,
                    event,
                    false,
                    "has a date or time that does not exist. The order is day, month, year",
                );
            }
            When::At(time) => time.as_second(),
        };
        if time > self.now + CLOCK_SLACK_SECONDS {
            report(
                out,
                LogDateFuture,
                event,
                false,
                "is dated in the future. Check the clock, and log times in UTC",
            );
        }
        let previous = self
            .previous_time
            .replace(time)
            .filter(|previous| *previous <= self.now + CLOCK_SLACK_SECONDS);
        if previous > Some(time + CLOCK_SLACK_SECONDS) && !self.inversions_are_noted {
            report(
                out,
                LogDateBackward,
                event,
                false,
                "is dated before the event above it. Check the clock, and log times in UTC",
            );
        }
    }

    fn wording(&mut self, event: &Event<'_>, path: &'a str, out: &mut FileFindings<'_>) {
        let text = event.text;
        if !matches!(event.kind, "RUN" | "DEC" | "H") {
            report(out, LogKind, event, false, "has an unusual kind. Use RUN, DEC or H");
        }
        if event.ticket.is_some_and(|id| id != "T-none" && !is_ticket_id(id)) {
            report(
                out,
                LogTicketRef,
                event,
                false,
                "does not name one ticket. Use `T-<digits>` or `T-none`",
            );
        }
        if opens_with_plan(text) {
            report(
                out,
                LogFutureTense,
                event,
                self.is_sealed,
                "states a plan. Log what happened, after it has",
            );
        }
        if text.starts_with("prepare ->") {
            report(
                out,
                LogPrepare,
                event,
                false,
                "does not say who prepared. Write `prepare <producer> -> done`",
            );
        }
        if !self.is_sealed {
            self.has_validation |=
                text.starts_with("validate.py -> PASS") || text.starts_with("validate.py -> FAIL");
            if text.starts_with("markhunt ->")
                && text.contains("findings")
                && !text.contains("tickets=")
            {
                report(
                    out,
                    LogMarkhunt,
                    event,
                    false,
                    "reports findings without their tickets. List them after `tickets=`",
                );
            }
        }
        if self.history.has_op
            && event.op.is_none()
            && matches!(event.kind, "RUN" | "DEC")
            && changes_state(text)
        {
            self.doubts.push((LogProvenance, path, event.line.number, event.id));
        }
        if event.kind != "DEC" {
            return;
        }
        if let Some(from) = text.strip_prefix("ticket finished via SAIOPS -- completion (from ") {
            if from.starts_with("SHIP)") {
                self.has_finished_from_ship = true;
            } else if self.has_finished_from_ship {
                self.doubts.push((LogFinishGate, path, event.line.number, event.id));
            }
        }
        let was_under = |(key, limit): (&str, u64)| {
            text.split_once(key)
                .and_then(|(_, rest)| change(rest))
                .is_some_and(|(from, to)| from < limit && to == 0)
        };
        if self.is_goal
            && text.starts_with("goal reauthorized -- ")
            && COUNTERS.into_iter().zip(LIMITS).all(was_under)
        {
            report(
                out,
                GoalEarlyReauth,
                event,
                false,
                "reset the goal's counters before either reached its limit. Reset them only at the safety valve",
            );
        }
    }
}

fn report(out: &mut FileFindings<'_>, rule: RuleId, event: &Event<'_>, is_mild: bool, fault: &str) {
    let id = event.id;
    out.raise(rule, format_args!("E-{id}"))
        .at(event.line.number)
        .warn_if(is_mild)
        .say(format_args!("E-{id} {fault}."));
}

fn changes_state(text: &str) -> bool {
    let operations = ["claimed", "ticket added", "ticket done", "ticket block", "ticket unblock"];
    ["transition", "goal pivot", "goal reauthorized", "stop checkpoint"]
        .iter()
        .any(|words| text.contains(words))
        || text
            .match_indices(" via SAIOPS")
            .any(|(at, _)| operations.iter().any(|name| text[..at].ends_with(name)))
}

fn opens_with_plan(text: &str) -> bool {
    let bytes = text.as_bytes();
    let mut previous = b' ';
    for (at, &byte) in bytes.iter().enumerate() {
        if std::mem::replace(&mut previous, byte).is_ascii_alphanumeric()
            && byte.is_ascii_alphanumeric()
        {
            continue;
        }
        let phrases: &[&str] = match byte.to_ascii_lowercase() {
            b';' | b'.' if bytes.get(at + 1) == Some(&b' ') => return false,
            b' ' if matches!(bytes[at + 1..], [b'-', b'-' | b'>', b' ', ..]) => return false,
            b'w' => &["will", "won't", "we'll"],
            b's' => &["shall"],
            b'g' => &["going to"],
            b'a' => &["about to"],
            b'p' => &["plan to", "plans to", "planning to"],
            b'i' => &["intend to", "intends to", "i'll"],
            b'n' => &["next step", "next up"],
            _ => continue,
        };
        if phrases.iter().any(|phrase| {
            strip_prefix_any_case(&text[at..], phrase).is_some()
                && stands_alone(text, at, phrase.len())
        }) {
            return true;
        }
    }
    false
}
