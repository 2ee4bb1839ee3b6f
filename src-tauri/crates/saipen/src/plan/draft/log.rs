//! Appending to LOG.md, and choosing numbers that nothing has used.

use muster_files::{ReadError, lines};

use super::{Draft, Manner, rewrite, unavailable};
use crate::Workspace;
use crate::format::log::{self, Entry, Event};
use crate::plan::eight;
use crate::workspace::LOG_PATH;
use crate::write::{Code, Refusal};

/// Leaves room to count on within what STATE's `last_event` can hold.
const HIGHEST_USABLE_ID: u64 = 10_u64.pow(18);

pub(crate) struct NewEvent<'a> {
    pub kind: &'a str,
    pub text: &'a str,
    pub ticket: Option<&'a str>,
    /// A goal counter's event names no agent.
    pub anonymous: bool,
}

pub(super) struct History {
    /// The highest id of a well-formed event, which is the only kind that can be a parent.
    tail: Option<u64>,
    highest_in_sight: u64,
    has_op_markers: bool,
    /// Why no event can be added.
    closed: Option<Refusal>,
    /// Each with an LF.
    new_lines: String,
    pub first_new: Option<u64>,
}

impl History {
    pub fn of(workspace: &Workspace, accepted: bool) -> Self {
        let is_8 = eight::applies(workspace);
        let (mut tail, mut has_op_markers) = (None, is_8);
        for event in workspace.logs().flat_map(|file| log::events(&file.text)) {
            tail = tail.max(Some(event.id));
            has_op_markers |= event.op.is_some();
        }
        // The engine refuses a gap, so a workspace that it accepts goes on from its tail.
        let in_sight = workspace.logs().filter(|_| !accepted).filter_map(|file| {
            if is_8 { highest_malformed(&file.text) } else { highest(&file.text, "E-") }
        });
        let highest_in_sight = in_sight.chain(tail).max().unwrap_or(0);
        let closed = why_closed(workspace, highest_in_sight);
        Self {
            tail,
            highest_in_sight,
            has_op_markers,
            closed,
            new_lines: String::new(),
            first_new: None,
        }
    }
}

/// Protocol 8 allows no gap, so there an id that is only mentioned is not stepped over.
fn highest_malformed(text: &str) -> Option<u64> {
    let id = |entry| match entry {
        Entry::Malformed(line) => numbers(line.text, "[E-").next(),
        _ => None,
    };
    log::entries(text).filter_map(id).max()
}

pub(crate) fn require_whole_log(workspace: &Workspace) -> Result<(), Refusal> {
    History::of(workspace, false).closed.map_or(Ok(()), Err)
}

fn why_closed(workspace: &Workspace, highest: u64) -> Option<Refusal> {
    let refuse = |message: String, rule| Some(Code::ValidationFailed.because(message).repair(rule));
    if workspace.log.as_ref().is_none_or(|log| log.text.looks_binary()) {
        return refuse(unavailable(workspace, LOG_PATH) + ".", "file.missing");
    }
    if let Some(sealed) = workspace
        .unread
        .iter()
        .find(|file| file.path.starts_with(".saipen/logs") && file.cause != ReadError::Missing)
    {
        return refuse(format!("{} {}.", sealed.path, sealed.cause), "file.unreadable");
    }
    if highest > HIGHEST_USABLE_ID {
        let message = "The log has an event id of 19 digits or more, too large to count on from.";
        return Some(Code::ValidationFailed.because(message));
    }
    let seen = workspace
        .state
        .as_ref()?
        .integer("last_event")
        .filter(|&seen| u64::try_from(seen).is_ok_and(|seen| seen > highest))?;
    refuse(
        format!(
            "STATE has seen event {seen}, but the log ends at {highest}: part of it is missing here."
        ),
        "cross.last-event",
    )
}

/// PowerShell's `>>` appends UTF-16, which in a UTF-8 file reads as text with a NUL after each letter.
fn highest(text: &str, prefix: &str) -> Option<u64> {
    let narrowed = text.contains('\0').then(|| text.replace('\0', ""));
    numbers(text, prefix).chain(numbers(narrowed.as_deref().unwrap_or_default(), prefix)).max()
}

/// The number of every `<prefix><digits>` that starts a word.
fn numbers<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = u64> + 'a {
    memchr::memmem::find_iter(text.as_bytes(), prefix).filter_map(move |start| {
        let rest = &text[start + prefix.len()..];
        let digits = &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()];
        // Longer than this, it is a serial number of something else.
        let is_id =
            digits.len() <= 15 && !text[..start].ends_with(|c: char| c.is_ascii_alphanumeric());
        digits.parse().ok().filter(|_| is_id)
    })
}

impl Draft<'_> {
    /// False when the log is missing or behind STATE. Then STATE is not moved on either.
    pub fn can_log(&self) -> bool {
        self.history.closed.is_none()
    }

    /// For an operation that is pointless without its event.
    pub fn require_log(&self) -> Result<(), Refusal> {
        self.history.closed.clone().map_or(Ok(()), Err)
    }

    /// After the first event with an `[op:]` marker, a hand-written one without it fails.
    pub fn marks_events(&self) -> bool {
        self.manner == Manner::Engine || self.history.has_op_markers
    }

    pub fn log(&mut self, kind: &str, ticket: Option<&str>, text: &str) {
        self.log_event(&NewEvent { kind, text, ticket, anonymous: false });
    }

    pub fn log_event(&mut self, event: &NewEvent<'_>) {
        if let Some(closed) = &self.history.closed {
            return self.note(format!("{} No event was logged.", closed.message));
        }
        let marker = |label: &str, value: Option<&str>| {
            value.map(|value| format!("[{label}{value}] ")).unwrap_or_default()
        };
        let id = self.history.highest_in_sight.saturating_add(1);
        self.history.new_lines += &format!(
            "- {} [E-{id}] {}{}{}{}{}: {}\n",
            self.context.now.strftime("%d.%m.%y %H:%M"),
            marker("parent: E-", self.history.tail.map(|tail| tail.to_string()).as_deref()),
            marker("", event.ticket),
            marker("agent: ", self.agent().filter(|name| !event.anonymous && !name.contains(']'))),
            marker("op: ", self.marks_events().then_some(self.naming.op_id.as_str())),
            event.kind,
            event.text.trim(),
        );
        (self.history.tail, self.history.highest_in_sight) = (Some(id), id);
        self.history.first_new.get_or_insert(id);
    }

    /// The whole history, with the events added so far.
    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        let texts = self.before.logs().map(|file| file.text.as_str());
        texts.chain([self.history.new_lines.as_str()]).flat_map(log::events)
    }

    pub fn new_ticket_id(&self) -> String {
        let workspace = &self.workspace;
        let last = if self.accepted {
            let on_board = workspace
                .board
                .iter()
                .flat_map(|board| &board.tickets)
                .map(|ticket| ticket.id.as_str());
            let slots = self.events().filter_map(|event| event.ticket);
            let is_8 = eight::applies(workspace);
            let in_texts = self.events().filter(|_| is_8).flat_map(|e| numbers(e.text, "[T-"));
            on_board.chain(slots).flat_map(|id| numbers(id, "T-")).chain(in_texts).max()
        } else {
            let core = workspace
                .board
                .iter()
                .map(|board| &board.text)
                .chain(workspace.state.iter().map(|state| &state.text));
            core.chain(workspace.logs().map(|file| &file.text))
                .filter_map(|text| highest(text, "T-"))
                .max()
        };
        format!("T-{}", last.unwrap_or(0) + 1)
    }

    pub(super) fn append_events(&mut self) -> Result<(), Refusal> {
        let (Some(log), Some(_)) = (&mut self.workspace.log, self.history.first_new) else {
            return Ok(());
        };
        let drops_blank_lines = self.manner == Manner::Engine;
        let last = lines(&log.text).filter(|line| !drops_blank_lines || !line.is_blank()).last();
        let (kept, ending) = (last.map_or(0, |line| line.span().end), log.text.usual_line_ending());
        let separator =
            if last.is_some_and(|line| line.span().len() == line.text.len()) { ending } else { "" };
        let added = format!("{separator}{}", self.history.new_lines.replace('\n', ending));
        rewrite(log, |_| (), |text| text.splice(kept..text.len(), &added))?;
        self.stamp(self.history.highest_in_sight)
    }
}
