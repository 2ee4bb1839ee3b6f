//! What a run's events add up to: its transcript, its row, and in the end its outcome.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use muster_files::shortened;
use muster_process::Exit;

use super::recorder::Recorder;
use crate::driver::{Channel, Event, Level, Record};
use crate::limit::usage_limit;
use crate::{Outcome, Question, Run, UsageLimit, table};

const REASON_CHARS: usize = 400;
const DETAIL_CHARS: usize = 200_000;
const LAST_LINES: usize = 3;

pub(super) struct Account {
    pub run: Run,
    pub recorder: Recorder,
    pub stop_reason: Option<String>,
    pub failure: Option<String>,
    /// The driver has said that the conversation is over.
    pub is_finished: bool,
    first_denial: Option<String>,
    denials: usize,
    reported_limit: Option<UsageLimit>,
}

impl Account {
    pub fn new(run: Run, recorder: Recorder) -> Self {
        Self {
            run,
            recorder,
            stop_reason: None,
            failure: None,
            is_finished: false,
            first_denial: None,
            denials: 0,
            reported_limit: None,
        }
    }

    pub fn take(&mut self, event: Event, now: impl FnOnce() -> Timestamp) {
        match event {
            Event::Text(channel, bytes) => self.recorder.text(channel, &bytes),
            Event::Record(record) => self.recorder.record(record),
            Event::Session(id) => {
                self.run.session = Some(shortened(&id, REASON_CHARS));
                self.run.is_resumable = self.run.resumption().is_some();
            }
            Event::Usage(usage) => self.run.usage = usage,
            Event::Denied(what) => {
                self.denials += 1;
                self.first_denial.get_or_insert(what);
            }
            Event::Failed(why) => drop(self.failure.get_or_insert(why)),
            Event::Limited { resets } => self.reported_limit = Some(UsageLimit { resets }),
            Event::Asked { id, title, detail, mut answers } => {
                let keys = &self.recorder.keys;
                let shown = |text: &str, chars| shortened(&keys.redact_for_approval(text), chars);
                for answer in &mut answers {
                    answer.label = shown(&answer.label, REASON_CHARS);
                }
                let (title, detail) = (shown(&title, REASON_CHARS), shown(&detail, DETAIL_CHARS));
                self.run.questions.push(Question { id, title, detail, answers, since: now() });
            }
            Event::Settled(id) => self.run.questions.retain(|question| question.id != id),
            Event::Finished => self.is_finished = true,
            Event::Send(_) | Event::CloseInput => {}
        }
    }

    pub fn notice(&mut self, level: Level, text: String) {
        self.recorder.record(Record::Notice { level, text });
    }

    /// `exit` is `None` for a program that did not start, or could not be ended.
    pub fn settle(&mut self, exit: Option<&Exit>, now: Timestamp, zone: &TimeZone) {
        self.recorder.end_streams();
        self.recorder.flush();
        self.run.exit_code = exit.and_then(|exit| exit.code);
        let (outcome, reason) = self.judge(exit);
        let reason = reason.map(|reason| self.recorder.clean(&reason));
        if outcome == Outcome::Failed {
            let last_words =
                [Channel::Stderr, Channel::Stdout].map(|c| last_lines(self.recorder.tail(c)));
            let in_words = (reason.iter().chain(&last_words))
                .filter_map(|text| usage_limit(text, now, zone))
                .max_by_key(|limit| limit.resets.is_some())
                .map(|limit| UsageLimit { resets: limit.resets });
            let limits = in_words.into_iter().chain(self.reported_limit);
            let engine = table::engine(&self.run.engine);
            // Any test suite may print "429".
            let is_shell = engine.is_some_and(|engine| engine.is_shell());
            let limits = limits.filter(|limit| !is_shell || limit.resets.is_some());
            self.run.limit = limits.max_by_key(|limit| limit.resets.is_some());
            self.run.needs_trust =
                engine.is_some_and(|engine| table::needs_trust(engine, self.run.exit_code));
        }
        if self.recorder.has_masked() {
            let warning = "Something that looks like a secret was masked in this transcript.";
            self.notice(Level::Warning, warning.into());
        }
        self.recorder.close();
        self.run.reason = reason.map(|reason| shortened(&reason, REASON_CHARS));
        (self.run.outcome, self.run.ended) = (outcome, Some(now.max(self.run.started)));
        self.run.questions.clear();
        // The user knows of a run that they stopped, and autopilot speaks for its own.
        self.run.seen = outcome == Outcome::Killed || self.run.autopilot;
    }

    fn judge(&self, exit: Option<&Exit>) -> (Outcome, Option<String>) {
        if let Some(fault) = &self.recorder.fault {
            return (Outcome::Failed, Some(format!("The transcript cannot be written: {fault}")));
        }
        if self.stop_reason.is_some() {
            return (Outcome::Killed, self.stop_reason.clone());
        }
        let bad_exit = exit.filter(|exit| exit.code != Some(0) && !self.is_finished);
        if let Some(why) = self.failure.clone().or_else(|| bad_exit.map(|exit| self.explain(exit)))
        {
            return (Outcome::Failed, Some(why));
        }
        match (&self.first_denial, self.denials) {
            (None, _) => (Outcome::Done, None),
            (Some(what), 1) => (Outcome::Denied, Some(format!("One call was refused: {what}"))),
            (Some(what), count) => {
                (Outcome::Denied, Some(format!("{count} calls were refused. The first: {what}")))
            }
        }
    }

    fn explain(&self, exit: &Exit) -> String {
        let ending = match (exit.code, &exit.signal) {
            (_, Some(signal)) => format!("It was ended by a signal ({signal})"),
            (Some(code), None) => format!("It exited with code {code}"),
            (None, None) => "It ended without an exit code".to_owned(),
        };
        match last_lines(self.recorder.tail(Channel::Stderr)).as_str() {
            "" => ending + ".",
            words => format!("{ending}: {}", words.replace('\n', " ")),
        }
    }
}

fn last_lines(text: &str) -> String {
    let mut lines: Vec<_> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .rev()
        .take(LAST_LINES)
        .collect();
    lines.reverse();
    lines.join("\n")
}
