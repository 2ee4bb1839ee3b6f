//! Standard output and standard error. Colour reaches only a terminal that wants it.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use muster_app::{ApiError, ErrorCode};
use serde::Serialize;
use serde_json::json;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub struct Output {
    wants_json: bool,
    pub indents_json: bool,
    text: Vec<u8>,
}

impl Output {
    pub fn new(wants_json: bool) -> Self {
        Self { wants_json, indents_json: false, text: Vec::new() }
    }

    pub fn wants_json(&self) -> bool {
        self.wants_json
    }

    /// Prints `value` under `--json`, and otherwise whatever `for_people` writes.
    pub fn result<T: Serialize + ?Sized>(&mut self, value: &T, for_people: impl FnOnce(&mut Self)) {
        if !self.wants_json {
            return for_people(self);
        }
        let written = match self.indents_json {
            true => serde_json::to_writer_pretty(&mut self.text, value),
            false => serde_json::to_writer(&mut self.text, value),
        };
        if let Err(error) = written {
            self.text =
                json!({"ok": false, "code": "IO", "message": error.to_string()}).to_string().into();
        }
        self.text.push(b'\n');
    }

    pub fn line(&mut self, line: impl Display) {
        self.text.extend(line.to_string().trim_end().bytes().chain([b'\n']));
    }

    /// Keeps the text's lines, tabs and trailing spaces, and ends it with a newline.
    pub fn verbatim(&mut self, text: &str) {
        for line in text.lines() {
            let safe = line.replace(|c: char| c.is_control() && c != '\t', " ");
            self.text.extend(safe.bytes().chain([b'\n']));
        }
    }

    pub fn warning(&self, message: &dyn Display) {
        writeln!(
            anstream::stderr(),
            "{} {}",
            paint(DOUBTFUL, "warning:"),
            printable(&message.to_string())
        )
        .ok();
    }

    pub fn refusal(&mut self, error: &ApiError) {
        self.result(&json!({"ok": false, "code": error.code, "message": error.message, "changed_files": [], "ticket": null}), |_| ());
        self.error(&error.message);
    }

    pub fn error(&self, message: &str) {
        writeln!(anstream::stderr(), "{} {}", paint(BAD, "error:"), printable(message)).ok();
    }

    pub fn note(&self, message: &str) {
        writeln!(anstream::stderr(), "{}", printable(message)).ok();
    }

    pub fn hint(&self, message: &str) {
        writeln!(anstream::stderr(), "{} {}", paint(STRONG, "try:"), printable(message)).ok();
    }

    /// False if the output was lost.
    pub fn flush(self) -> bool {
        let written = if self.wants_json {
            io::stdout().write_all(&self.text)
        } else {
            anstream::stdout().write_all(&self.text)
        };
        let flushed = written.and_then(|()| io::stdout().flush()).or_else(lost);
        flushed.inspect_err(|error| self.warning(error)).is_ok()
    }
}

/// A reader that stopped early, as `head` does, lost nothing.
pub fn lost(error: io::Error) -> Result<(), ApiError> {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(ApiError::new(ErrorCode::Io, format!("the output cannot be written: {error}"))),
    }
}

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", printable(text))
}

/// A project's text must not be able to move the cursor or retitle the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
