//! An agent in a terminal.
//!
//! This driver is the terminal that the program talks to. Panes only show what it records, so a
//! program behaves the same with none of them attached, with one, or with several.

mod drawing;
mod masking;
mod queries;
mod screen;
#[cfg(test)]
mod tests;
mod typing;

use std::ops::RangeInclusive;

use muster_secrets::Keys;

use super::{Driver, Event, Input, Record};
use muster_process::escapes::{Piece, Splitter};
use screen::Screen;
use typing::Typist;

/// A wide character needs two columns. The upper bound keeps the screen's memory small.
const SIZES: RangeInclusive<u16> = 2..=1000;

pub struct Terminal {
    splitter: Splitter,
    screen: Screen,
    typist: Option<Typist>,
}

impl Terminal {
    /// `typed` is a prompt for a program that has no flag for one.
    pub fn new(columns: u16, rows: u16, keys: Keys, typed: Option<String>) -> Self {
        let [columns, rows] = [columns, rows].map(|size| size.clamp(*SIZES.start(), *SIZES.end()));
        let typist = typed.as_deref().and_then(Typist::new);
        Self { splitter: Splitter::default(), screen: Screen::new(columns, rows, keys), typist }
    }

    fn record(&mut self, events: &mut Vec<Event>) {
        let data = self.screen.release();
        if !data.is_empty() {
            events.push(Event::Record(Record::Screen { data }));
        }
    }
}

impl Driver for Terminal {
    fn start(&mut self, events: &mut Vec<Event>) {
        let (rows, columns) = self.screen.state().size();
        events.push(Event::Record(Record::Resize { columns: columns.get(), rows: rows.get() }));
    }

    fn output(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>) {
        let (screen, mut replies) = (&mut self.screen, String::new());
        self.splitter.push(&bytes, &mut |piece| {
            if let Piece::Sequence(sequence) = piece {
                replies.extend(queries::answer(sequence, screen.state()));
            }
            screen.draw(piece);
        });
        if !replies.is_empty() {
            events.push(Event::Send(replies.into_bytes()));
        }
        if let Some(typist) = &mut self.typist {
            typist.saw_output();
        }
        self.record(events);
    }

    fn quiet(&mut self, events: &mut Vec<Event>) {
        self.screen.settle();
        self.record(events);
        if let Some(keys) =
            self.typist.as_mut().and_then(|typist| typist.quiet(self.screen.state()))
        {
            self.typist = None;
            events.push(Event::Send(keys.into_bytes()));
        }
    }

    fn input(&mut self, input: Input, events: &mut Vec<Event>) -> Result<(), String> {
        match input {
            Input::Keys { data } => {
                if let Some(typist) = &mut self.typist {
                    typist.saw_user();
                }
                events.push(Event::Send(data.into_bytes()));
            }
            Input::Resize { columns, rows }
                if SIZES.contains(&columns) && SIZES.contains(&rows) =>
            {
                self.screen.resize(columns, rows);
                events.push(Event::Record(Record::Resize { columns, rows }));
            }
            Input::Resize { columns, rows } => {
                let (least, most) = SIZES.into_inner();
                return Err(format!(
                    "a terminal cannot be {columns} by {rows}; each must be from {least} to {most}"
                ));
            }
            Input::Message { .. } | Input::Answer { .. } => {
                return Err("this run is in a terminal, and reads only what is typed there".into());
            }
        }
        Ok(())
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.splitter.finish(&mut |piece| self.screen.draw(piece));
        self.screen.finish();
        self.record(events);
    }
}
