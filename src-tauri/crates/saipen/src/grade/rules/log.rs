//! The project's logs, read once from the oldest line to the newest.

use std::fmt::Arguments;

use jiff::Timestamp;
use memchr::memmem;
use muster_files::{Encoding, Line, LineStart, lines_from};

use super::files::is_sealed;
use super::history::History;
use super::ids::{Ids, first_id};
use super::wording;
use crate::format::excerpt;
use crate::format::log::{Entry, Event, When};
use crate::format::vocabulary::{MAX_LOG_BYTES, MAX_LOG_LINES};
use crate::grade::RuleId::{self, *};
use crate::grade::findings::{FileFindings, Findings};
use crate::grade::policy::Policy;
use crate::workspace::{Document, LOG_PATH};

const CLOCK_SLACK_SECONDS: i64 = 300;
const ADMISSION: &str = "observed historical timestamp inversions";
const UNRELIABLE: [RuleId; 7] =
    [LogSkeleton, LogReplacement, LogDateMissing, LogDateInvalid, LogId, LogParent, LogFutureTense];

#[derive(Clone, Default)]
pub(super) struct Walk {
    pub history: History,
    /// Where the last log that was read ends.
    end: LineStart,
    /// An event is dated in the future if it is after this.
    horizon: i64,
    /// The times nearest to the horizon, on either side of it.
    latest_past: Option<i64>,
    earliest_future: Option<i64>,
    ids: Ids,
    previous_time: Option<i64>,
    is_dated: bool,
    /// Looked up at the first event that is out of order.
    admits_inversions: Option<bool>,
    has_shipped: bool,
    is_validated: bool,
    /// Findings that count only if the whole history proves sound: rule, log, line and event.
    held_back: Vec<(RuleId, usize, u32, u64)>,
}

fn horizon(now: Timestamp) -> i64 {
    now.as_second() + CLOCK_SLACK_SECONDS
}

impl Walk {
    pub fn new(history: History) -> Self {
        Self { history, ..Self::default() }
    }

    /// Whether neither the `added` lines nor the time change what was said of the lines before.
    pub fn can_go_on(&self, added: &str, now: Timestamp) -> bool {
        self.latest_past.is_none_or(|time| time <= horizon(now))
            && self.earliest_future.is_none_or(|time| time > horizon(now))
            && !(self.admits_inversions == Some(false) && added.contains(ADMISSION))
    }

    /// Reads what it has not yet read of `logs`.
    pub fn read_on(&mut self, logs: Vec<Document>, now: Timestamp, out: &mut Findings) {
        let (last_read, mut from) = (self.history.logs().len().saturating_sub(1), self.end);
        self.horizon = horizon(now);
        self.history.extend_logs(logs.clone(), from);
        for (index, log) in logs.iter().enumerate().skip(last_read) {
            self.read(index, log, std::mem::take(&mut from), &mut out.file(&log.path));
        }
    }

    /// Reports what no single line shows.
    pub fn conclude(&mut self, policy: Policy, out: &mut Findings) {
        self.history.is_sound =
            self.history.is_whole && !UNRELIABLE.into_iter().any(|rule| out.has_failed(rule));
        let history = &self.history;
        if let Some(log) = history.logs().last().filter(|log| !is_sealed(&log.path)) {
            self.check_active(log, policy, &mut out.file(&log.path));
        }
        for &(rule, log, line, id) in self.held_back.iter().filter(|_| history.is_sound) {
            let fault = match rule {
                LogProvenance => {
                    "records a change of state without an `[op:]` marker, so it was written by hand. Make such changes through the protocol's engine."
                }
                _ => "finishes a ticket from a phase other than SHIP, so steps were skipped.",
            };
            (out.file(&history.logs()[log].path).raise(rule, format_args!("E-{id}")).at(line))
                .warn_if(policy.protocol_8 && rule == LogProvenance)
                .say(format_args!("E-{id} {fault}"));
        }
        let lacks_dates = history.is_whole && history.events > 0 && !self.is_dated;
        if lacks_dates && !out.has_failed(LogDateMissing) {
            out.file(LOG_PATH).raise(LogDateNone, "dates").say(
                "No event has a date, so nobody can tell when anything happened. Start new ones with `DD.MM.YY HH:MM`.",
            );
        }
    }

    fn read(&mut self, index: usize, log: &Document, from: LineStart, out: &mut FileFindings<'_>) {
        let (text, is_sealed) = (log.text.as_str(), is_sealed(&log.path));
        // In a damaged file they stand for the bytes that `file.encoding` reports.
        let has_replacements = log.text.encoding() != Encoding::DamagedUtf8
            && memmem::find(&text.as_bytes()[from.offset..], "\u{fffd}".as_bytes()).is_some();
        self.end = LineStart { offset: text.len(), ..from };
        for line in lines_from(text, from) {
            self.end.lines_before = line.number;
            match Entry::parse(line) {
                None => {}
                Some(Entry::Comment(_)) if is_sealed => {}
                Some(Entry::Comment(_)) => self.ids.check_comment(line, out),
                Some(Entry::Malformed(_)) => {
                    let is_cut_off =
                        !is_sealed && line.span().start + line.text.len() == text.len();
                    self.report_malformed(line, is_cut_off, out);
                }
                Some(Entry::Event(event)) => {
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
                    self.is_validated |= !is_sealed
                        && (event.text.strip_prefix("validate.py -> ")).is_some_and(|result| {
                            result.starts_with("PASS") || result.starts_with("FAIL")
                        });
                    self.ids.check(&event, is_sealed, &self.history, out);
                    self.check_date(&event, is_sealed, out);
                    wording::check(&event, is_sealed, out);
                    self.hold_back(&event, index);
                    self.history.observe(&event);
                }
            }
        }
    }

    fn check_active(&self, log: &Document, policy: Policy, out: &mut FileFindings<'_>) {
        if !self.is_validated {
            out.raise(LogNoValidation, "validation").say(
                "LOG.md records no run of the protocol's own validator. An agent logs one when it runs `saipen validate`.",
            );
        }
        let lines = self.end.lines_before;
        if lines > MAX_LOG_LINES || log.text.bytes().len() > MAX_LOG_BYTES {
            // A segment has to be plain UTF-8, and sealing every undated event fails `log.date-none`.
            // Protocol 8 leaves sealing to its engine.
            let has_dates = self.is_dated || self.history.events == 0;
            let can_seal = !policy.protocol_8 && log.text.is_plain_utf8() && has_dates;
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
        if time > self.horizon {
            self.earliest_future = Some(self.earliest_future.map_or(time, |first| first.min(time)));
            return report(
                LogDateFuture,
                event,
                out,
                format_args!(
                    "is dated in the future. Log times are UTC; check the clock of the agent that wrote it."
                ),
            );
        }
        self.latest_past = self.latest_past.max(Some(time));
        let gap = self.previous_time.replace(time).map_or(0, |previous| previous - time);
        let admission = || self.history.mentions(ADMISSION).next();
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

    fn hold_back(&mut self, event: &Event<'_>, log: usize) {
        let mut hold = |rule| self.held_back.push((rule, log, event.line.number, event.id));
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
