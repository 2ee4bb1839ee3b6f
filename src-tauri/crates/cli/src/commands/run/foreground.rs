//! Showing a run as it goes. This reads the transcript, so a slow terminal never holds the agent up.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::Duration;

use muster_app::agents::{Channel, Live, Mode, Piece, Prose, Question, Reader, Record, Run};
use muster_app::{App, Strings};

use super::keyboard::Keyboard;
use crate::commands::runs::style_of;
use crate::output::{DOUBTFUL, MUTED, paint, printable};

/// How soon a terminal's new size is noticed.
const LOOK_AT_SIZE: Duration = Duration::from_millis(250);

pub struct Foreground<'a> {
    app: &'a App,
    strings: Strings,
    /// Under `--json`, stdout is kept for the result.
    wants_json: bool,
    keyboard: Keyboard,
    out: Prose,
    errors: Prose,
}

impl<'a> Foreground<'a> {
    pub fn new(app: &'a App, wants_json: bool) -> Self {
        let (strings, keyboard) = (app.strings(), Keyboard::new(app.clone()));
        Self { app, strings, wants_json, keyboard, out: Prose::default(), errors: Prose::default() }
    }

    /// Returns when the run has ended, also if nothing can be printed.
    pub fn watch(&mut self, live: &Live) -> Run {
        let mut update = live.now();
        let Run { id, engine, mode, access, .. } = update.run.clone();
        let names = [
            ("id", id.as_str().into()),
            ("engine", engine.into()),
            ("access", access.name().into()),
        ];
        self.say(&paint(MUTED, &self.strings.format("cli-run-started", &names)));
        let is_terminal = mode == Mode::Terminal;
        let mut terminal = is_terminal.then(|| self.keyboard.attach(live));
        let mut reader = self.app.transcript_reader(&id).ok();
        let mut asked: Option<Question> = None;
        loop {
            reader =
                reader.and_then(|mut reader| self.print(&mut reader).is_ok().then_some(reader));
            if !update.run.is_running() {
                break;
            }
            let question = update.run.questions.first();
            if question != asked.as_ref() {
                asked = question.cloned();
                asked.iter().for_each(|question| self.ask(&id, question));
            }
            terminal.iter_mut().for_each(|terminal| terminal.pass_size_on());
            update = live.after(&update, if is_terminal { LOOK_AT_SIZE } else { Duration::MAX });
        }
        drop(terminal);
        self.sum_up(&update.run);
        update.run
    }

    fn print(&mut self, reader: &mut Reader) -> io::Result<()> {
        let (mut out, mut errors) =
            (BufWriter::new(io::stdout().lock()), BufWriter::new(io::stderr()));
        let shows_screens = !self.wants_json && out.get_ref().is_terminal();
        reader.read_on(|piece| match piece {
            Piece::Text(Channel::User, _) => Ok(()),
            Piece::Record(Record::Screen { data }) if shows_screens => {
                out.write_all(data.as_bytes())
            }
            Piece::Text(Channel::Stderr, _) | Piece::Record(Record::Notice { .. }) => {
                out.flush()?;
                self.errors.write(&piece, &mut errors)
            }
            _ if self.wants_json => self.errors.write(&piece, &mut errors),
            _ => errors.flush().and_then(|()| self.out.write(&piece, &mut out)),
        })?;
        errors.flush().and(out.flush())
    }

    fn ask(&mut self, run: &str, question: &Question) {
        self.say(&paint(
            DOUBTFUL,
            &self.strings.format("cli-asks", &[("title", question.title.as_str().into())]),
        ));
        question.detail.lines().for_each(|line| self.say(&format!("    {}", printable(line))));
        for (number, answer) in (1..).zip(&question.answers) {
            self.say(&printable(&format!("  {number}. {}", answer.label)));
        }
        let how = if self.keyboard.take_answer(run, question) {
            "cli-answer-here"
        } else {
            "cli-answer-elsewhere"
        };
        self.say(&self.strings.format(how, &[("id", run.into())]));
    }

    fn sum_up(&mut self, run: &Run) {
        self.say(&paint(style_of(run.outcome), &self.app.describe_outcome(run)));
        if let (Some(input), Some(output)) = (run.usage.input_tokens, run.usage.output_tokens) {
            let cost = run.usage.cost_usd.map(|cost| format!("${cost:.4}"));
            let cost = cost.unwrap_or_else(|| self.strings.get("cli-unknown"));
            let figures =
                [("input", input.into()), ("output", output.into()), ("cost", cost.into())];
            self.say(&paint(MUTED, &self.strings.format("cli-usage", &figures)));
        }
        if run.needs_trust {
            self.say(&self.strings.get("cli-needs-trust"));
        }
    }

    fn say(&mut self, line: &str) {
        if io::stdout().is_terminal() {
            self.out.end_line(&mut io::stdout()).ok();
        }
        self.errors.end_line(&mut io::stderr()).ok();
        writeln!(anstream::stderr(), "{line}").ok();
    }
}
