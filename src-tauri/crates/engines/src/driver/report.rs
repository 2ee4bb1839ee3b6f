//! Builds events the same way for every engine.

use std::collections::HashMap;

use serde_json::Value;

use super::fields::{beyond, one_line, subject};
use super::{Channel, Event, Lane, Level, Record, ToolStatus};
use crate::Usage;

#[derive(Default)]
pub(super) struct Report {
    events: Vec<Event>,
    /// The message being streamed, and how many newlines it ends with.
    open: Option<(Channel, usize)>,
    /// What each unfinished tool call is about.
    calls: HashMap<String, String>,
    /// Those of them that are a worker's.
    lanes: HashMap<String, Lane>,
    session: String,
    has_failed: bool,
}

impl Report {
    pub fn hand_over(&mut self, events: &mut Vec<Event>) {
        events.append(&mut self.events);
    }

    /// Adds an event that may come in the middle of a message.
    pub fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn stdout(&mut self, bytes: Vec<u8>) {
        match self.events.last_mut() {
            Some(Event::Text(Channel::Stdout, last)) => last.extend(bytes),
            _ => self.push(Event::Text(Channel::Stdout, bytes)),
        }
    }

    /// A piece of a message, which stays open until something else is said.
    pub fn delta(&mut self, channel: Channel, text: &str) {
        if text.is_empty() {
            return;
        }
        if self.open.is_some_and(|(open, _)| open != channel) {
            self.end_message();
        }
        let mut newlines = text.len() - text.trim_end_matches('\n').len();
        if newlines == text.len() {
            newlines += self.open.map_or(0, |(_, before)| before);
        }
        self.open = Some((channel, newlines));
        self.push(Event::Text(channel, text.into()));
    }

    pub fn end_message(&mut self) {
        if let Some((channel, newlines @ 0..2)) = self.open.take() {
            self.push(Event::Text(channel, vec![b'\n'; 2 - newlines]));
        }
    }

    pub fn message(&mut self, channel: Channel, text: &str) {
        if !text.trim().is_empty() {
            self.end_message();
            self.push(Event::Text(channel, format!("{}\n\n", text.trim_end()).into()));
        }
    }

    pub fn notice(&mut self, level: Level, text: impl Into<String>) {
        let text = text.into();
        if !text.is_empty() {
            self.record(Record::Notice { level, text });
        }
    }

    pub fn tool_call(&mut self, id: &str, name: &str, input: &Value) {
        self.tool_call_about(id, name, &subject(input).unwrap_or_default(), input);
    }

    pub fn tool_call_about(&mut self, id: &str, name: &str, subject: &str, input: &Value) {
        let summary = one_line(subject);
        let about = if summary.is_empty() { name.into() } else { format!("{name}: {summary}") };
        self.calls.insert(id.into(), about);
        let input = beyond(&summary, input);
        let call = Record::ToolCall { id: id.into(), name: name.into(), summary, input };
        self.record_in(self.lanes.get(id).cloned(), call);
    }

    /// Before the call itself.
    pub fn put_in_lane(&mut self, id: &str, lane: Option<Lane>) {
        self.lanes.extend(lane.map(|lane| (id.into(), lane)));
    }

    pub fn is_calling(&self, id: &str) -> bool {
        self.calls.contains_key(id)
    }

    /// A denied call also denies the run.
    pub fn tool_result(&mut self, id: &str, status: ToolStatus, output: String) {
        let about = self.calls.remove(id);
        let denial = (status == ToolStatus::Denied).then(|| about.unwrap_or(one_line(&output)));
        let lane = self.lanes.remove(id);
        self.record_in(lane, Record::ToolResult { id: id.into(), status, output });
        self.events.extend(denial.map(Event::Denied));
    }

    pub fn session(&mut self, id: &str) {
        if !id.is_empty() && id != self.session {
            self.session = id.into();
            self.push(Event::Session(id.into()));
        }
    }

    pub fn usage(&mut self, usage: Usage) {
        if usage != Usage::default() {
            self.push(Event::Usage(usage));
        }
    }

    /// Only the first cause is kept: later ones follow from it.
    pub fn fail(&mut self, cause: impl Into<String>) {
        if !std::mem::replace(&mut self.has_failed, true) {
            let cause = Some(cause.into()).filter(|cause| !cause.is_empty());
            self.end_message();
            self.push(Event::Failed(cause.unwrap_or("the engine gave no cause".into())));
        }
    }

    fn record_in(&mut self, lane: Option<Lane>, record: Record) {
        self.record(match lane {
            Some(lane) => lane.holding(record),
            None => record,
        });
    }

    pub fn record(&mut self, record: Record) {
        self.end_message();
        self.push(Event::Record(record));
    }
}
