//! The headless face. It asks nothing, so whatever needs permission is denied.

use std::io::{self, Write};
use std::sync::Mutex;

use muster_agent::events::{Event, EventKind};
use muster_agent::{Face, Failure, Host};
use muster_files::lock;

use crate::output::{BAD, DOUBTFUL, MUTED, paint, printable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The agent's words on stdout, and all else on stderr.
    Text,
    /// JSON lines on stdout.
    Events,
    /// All on stderr, because stdout is kept for the result.
    Aside,
}

pub struct Printer {
    form: Form,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    last_seq: u64,
    is_within_line: bool,
    has_failed: bool,
}

impl Printer {
    pub fn new(form: Form) -> Self {
        Self { form, state: Mutex::default() }
    }

    /// For a failure outside any run, which has had no event yet.
    pub fn fail(&self, failure: &Failure, host: &Host) {
        let State { last_seq, has_failed, .. } = *lock(&self.state);
        if !has_failed {
            let kind = EventKind::Error { message: failure.message.clone() };
            self.hear(&Event { kind, seq: last_seq + 1, ts: host.now() });
        }
    }

    /// A reader that has gone is no reason to leave the work half done.
    fn print(&self, text: &str) {
        let mut out: Box<dyn Write> =
            if self.form == Form::Aside { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).ok();
    }
}

impl Face for Printer {
    fn hear(&self, event: &Event) {
        let mut state = lock(&self.state);
        state.last_seq = event.seq;
        state.has_failed |= matches!(event.kind, EventKind::Error { .. });
        match &event.kind {
            _ if self.form == Form::Events => {
                self.print(&(serde_json::to_string(event).unwrap_or_default() + "\n"))
            }
            EventKind::Text { text } => {
                state.is_within_line = !text.ends_with('\n');
                self.print(text);
            }
            EventKind::Heartbeat { .. } => {}
            _ if std::mem::take(&mut state.is_within_line) => self.print("\n"),
            _ => {}
        }
        let remark = match &event.kind {
            EventKind::Error { message } => {
                Some(format!("{} {}", paint(BAD, "error:"), printable(message)))
            }
            _ if self.form == Form::Events => None,
            other => remark_on(other),
        };
        remark.iter().for_each(|remark| drop(writeln!(anstream::stderr(), "{remark}")));
    }
}

fn remark_on(kind: &EventKind) -> Option<String> {
    match kind {
        EventKind::Warning { message } => {
            Some(format!("{} {}", paint(DOUBTFUL, "warning:"), printable(message)))
        }
        EventKind::ToolCall { name, input_summary, .. } => {
            Some(paint(MUTED, format!("[{name}] {input_summary}").trim_end()))
        }
        EventKind::ToolResult { name, output_summary, is_error: true, .. } => {
            Some(paint(DOUBTFUL, &format!("[{name}] {output_summary}")))
        }
        EventKind::WorkerStatus { label, detail, .. } => {
            Some(printable(&format!("{}: {detail}", label.title())))
        }
        EventKind::WorkerEvent { worker, event, .. } => {
            let remark = match &**event {
                EventKind::Text { text } => paint(MUTED, text.trim()),
                other => remark_on(other)?,
            };
            Some(format!("Worker {worker}: {remark}"))
        }
        other => other.remark().map(|remark| paint(MUTED, &remark)),
    }
}
