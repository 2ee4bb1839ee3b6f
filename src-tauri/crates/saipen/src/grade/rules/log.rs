//! The project's logs, read once from the oldest line to the newest.

use std::fmt::Arguments;

use jiff::Timestamp;
use memchr::memmem;
use muster_files::{Encoding, Line};

use super::board::CheckedBoard;
use super::files::is_sealed;
use super::history::History;
use super::ids::{Ids, first_id};
use super::wording;
use crate::Workspace;
use crate::format::excerpt;
use crate::format::log::{Entry, Event, When, entries};
use crate::format::vocabulary::{MAX_LOG_BYTES, MAX_LOG_LINES};
use crate::grade::RuleId::{self, *};
use crate::grade::findings::{FileFindings, Findings};
use crate::grade::policy::Policy;
use crate::workspace::{Document, LOG_PATH};

const CLOCK_SLACK_SECONDS: i64 = 300;
const UNRELIABLE: [RuleId; 7] =
    [LogSkeleton, LogReplacement, LogDateMissing, LogDateInvalid, LogId, LogParent, LogFutureTense];

#[derive(Default)]
struct Walk<'a> {
    history: History<'a>,
    now: i64,
    ids: Ids,
    previous_time: Option<i64>,
    is_dated: bool,
    /// Looked up at the first event that is out of order.
    admits_inversions: Option<bool>,
    has_shipped: bool,
    /// Protocol 8 leaves that to its engine.
    may_seal: bool,
    /// Findings that count only if the whole history proves sound: rule, file, line and event.
    held_back: Vec<(RuleId, &'a str, u32, u64)>,
}

pub(super) fn check<'a>(
    workspace: &'a Workspace,
    board: Option<&CheckedBoard<'a>>,
    now: Timestamp,
    policy: Policy,
    out: &mut Findings,
) -> History<'a> {
    let mut history = History::following(board, policy);
    history.logs = workspace.logs().filter(|log| !log.text.looks_binary()).collect();
    history.is_whole = history.logs.len() == workspace.sealed_logs.len() + 1
        && !workspace.unread.iter().any(|unread| unread.path.starts_with(".saipen/logs"));
    let mut walk =
        Walk { history, now: now.as_second(), may_seal: !policy.protocol_8, ..Walk::default() };
    for log in walk.history.logs.clone() {
        walk.read(log, &mut out.file(&log.path));
    }
    let Walk { mut history, held_back, is_dated, .. } = walk;

    history.is_sound = history.is_whole && !UNRELIABLE.into_iter().any(|rule| out.has_failed(rule));
    for (rule, path, line, id) in held_back.into_iter().filter(|_| history.is_sound) {
        let fault = match rule {
            LogProvenance => {
                "records a change of state without an `[op:]` marker, so it was written by hand. Make such changes through the protocol's engine."
            }
            _ => "finishes a ticket from a phase other than SHIP, so steps were skipped.",
        };
        (out.file(path).raise(rule, format_args!("E-{id}")).at(line))
            .warn_if(policy.protocol_8 && rule == LogProvenance)
            .say(format_args!("E-{id} {fault}"));
    }
    if history.is_whole && history.events > 0 && !is_dated && !out.has_failed(LogDateMissing) {
        out.file(LOG_PATH).raise(LogDateNone, "dates").say(
            "No event has a date, so nobody can tell when anything happened. Start new ones with `DD.MM.YY HH:MM`.",
        );
    }
    history
}

impl<'a> Walk<'a> {
    fn read(&mut self, log: &'a Document, out: &mut FileFindings<'_>) {
        let (text, is_sealed) = (log.text.as_str(), is_sealed(&log.path));
        // In a damaged file they stand for the bytes that `file.encoding` reports.
        let has_replacements = log.text.encoding() != Encoding::DamagedUtf8
            && memmem::find(text.as_bytes(), "\u{fffd}".as_bytes()).is_some();
        let (mut is_validated, mut last_line) = (false, None);
        for entry in entries(text) {
            let (Entry::Event(Event { line, .. }) | Entry::Comment(line) | Entry::Malformed(line)) =
                entry;
            last_line = Some(line);
            match entry {
                Entry::Comment(_) if is_sealed => {}
                Entry::Comment(_) => self.ids.check_comment(line, out),
                Entry::Malformed(_) => {
                    let is_cut_off =
                        !is_sealed && line.span().start + line.text.len() == text.len();
                    self.report_malformed(line, is_cut_off, out);
                }
                Entry::Event(event) => {
                    if has_replacements && line.text.contains('\u{fffd}') {
                        report(
                            LogReplacement,
                            &event,
                            out,
                            format_args!(
                                "holds U+FFFD where a tool lost text by decoding it wrongly. Have that tool write UTF-8."
                            ),
                        );
                    }
                    is_validated |=
                        (event.text.strip_prefix("validate.py -> ")).is_some_and(|result| {
                            result.starts_with("PASS") || result.starts_with("FAIL")
                        });
                    self.ids.check(&event, is_sealed, &self.history, out);
                    self.check_date(&event, is_sealed, out);
                    wording::check(&event, is_sealed, out);
                    self.hold_back(&event, &log.path);
                    self.history.observe(&event);
                }
            }
        }
        if is_sealed {
            return;
        }
        if !is_validated {
            out.raise(LogNoValidation, "validation").say(
                "LOG.md records no run of the protocol's own validator. An agent logs one when it runs `saipen validate`.",
            );
        }
        let blank_end = last_line.map_or(text, |line| &text[line.span().end..]);
        let lines =
            last_line.map_or(0, |line| line.number) + muster_files::lines(blank_end).count() as u32;
        if lines > MAX_LOG_LINES || log.text.bytes().len() > MAX_LOG_BYTES {
            // A segment has to be plain UTF-8, and sealing every undated event fails `log.date-none`.
            let has_dates = self.is_dated || self.history.events == 0;
            let can_seal = self.may_seal && log.text.is_plain_utf8() && has_dates;
            out.raise(LogSize, "size").fixable_if(can_seal).say(format!(
                "LOG.md has {lines} lines in {} KiB, over the limit of {MAX_LOG_LINES} lines or 64 KiB. Seal it into `logs/`.",
                log.text.bytes().len().div_ceil(1024)
            ));
        }
    }

    fn report_malformed(&mut self, line: Line<'_>, is_cut_off: bool, out: &mut FileFindings<'_>) {
        self.history.broken_ids.extend(first_id(line.text));
        self.history.is_cut_off |= is_cut_off;
        let quoted = excerpt(line.text);
        let fault = if is_cut_off { "may be half written and is" } else { "is" };
        out.raise(LogSkeleton, &quoted).at(line.number).say(format_args!(
            "`{quoted}` {fault} not an event, so agents skip it. Events read `- DD.MM.YY HH:MM [E-7] RUN: text`."
        ));
    }

    fn check_date(&mut self, event: &Event<'_>, is_sealed: bool, out: &mut FileFindings<'_>) {
        self.is_dated |= event.when != When::Undated;
        let time = match event.when {
            When::At(time) => time.as_second(),
            When::Impossible => {
                return report(
                    LogDateInvalid,
                    event,
                    out,
                    format_args!(
                        "has a date or time that does not exist. The order is day, month, year."
                    ),
                );
            }
            When::Undated => {
                let id = event.id;
                return (out.raise(LogDateMissing, format_args!("E-{id}")).at(event.line.number))
                    .warn_if(is_sealed)
                    .say(format_args!(
                        "E-{id} has no date. Start new events with `DD.MM.YY HH:MM`, in UTC."
                    ));
            }
        };
        if time > self.now + CLOCK_SLACK_SECONDS {
            return report(
                LogDateFuture,
                event,
                out,
                format_args!(
                    "is dated in the future. Log times are UTC; check the clock of the agent that wrote it."
                ),
            );
        }
        let gap = self.previous_time.replace(time).map_or(0, |previous| previous - time);
        let admission = || self.history.mentions("observed historical timestamp inversions").next();
        if gap > CLOCK_SLACK_SECONDS
            && !*self.admits_inversions.get_or_insert_with(|| admission().is_some())
        {
            report(
                LogDateBackward,
                event,
                out,
                format_args!(
                    "is dated {} minutes before the event above it, so one of the two times is wrong. Log times are UTC.",
                    gap / 60
                ),
            );
        }
    }

    fn hold_back(&mut self, event: &Event<'_>, path: &'a str) {
        let mut hold = |rule| self.held_back.push((rule, path, event.line.number, event.id));
        if event.op.is_none() && self.history.has_operations && wording::is_structural(event) {
            hold(LogProvenance);
        }
        match wording::finished_from(event) {
            Some("SHIP") => self.has_shipped = true,
            Some(_) if self.has_shipped => hold(LogFinishGate),
            _ => {}
        }
    }
}

fn report(rule: RuleId, event: &Event<'_>, out: &mut FileFindings<'_>, fault: Arguments<'_>) {
    let id = event.id;
    out.raise(rule, format_args!("E-{id}"))
        .at(event.line.number)
        .say(format_args!("E-{id} {fault}"));
}
