//! Standard input: the keys of a terminal run, or answers to requests for permission.

use std::io::{self, IsTerminal, Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;

use crossterm::terminal;
use muster_app::App;
use muster_app::agents::{Input, Live, Question};
use muster_files::lock;

use crate::commands::runs::give_answer;
use crate::output::printable;

/// Leaves the alternate screen, shows the cursor, and turns off colour, mouse and paste reports.
const RESET: &str =
    "\x1b[?1047l\x1b[?25h\x1b[0m\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1004l\x1b[?2004l";

pub fn size() -> Option<(u16, u16)> {
    io::stdout().is_terminal().then(terminal::size)?.ok()
}

pub struct Keyboard {
    app: App,
    /// The run and question that a typed line answers. Stdin is left alone until there is one.
    asked: Option<Arc<Mutex<(String, Question)>>>,
}

/// This terminal, lent to a run until it is dropped.
pub struct Attached {
    live: Live,
    size: Option<(u16, u16)>,
    is_raw: bool,
}

impl Keyboard {
    pub fn new(app: App) -> Self {
        Self { app, asked: None }
    }

    pub fn attach(&self, live: &Live) -> Attached {
        let is_raw = io::stdin().is_terminal() && terminal::enable_raw_mode().is_ok();
        let typist = live.clone();
        thread::spawn(move || {
            let (mut chunk, mut pending) = ([0; 4096], Vec::new());
            while let Ok(count @ 1..) = io::stdin().read(&mut chunk) {
                pending.extend(&chunk[..count]);
                // A character may be split between two reads.
                let fault =
                    str::from_utf8(&pending).err().filter(|fault| fault.error_len().is_none());
                let whole: Vec<_> =
                    pending.drain(..fault.map_or(pending.len(), |f| f.valid_up_to())).collect();
                if typist
                    .give(Input::Keys { data: String::from_utf8_lossy(&whole).into_owned() })
                    .is_err()
                {
                    return;
                }
            }
        });
        let size = size().inspect(|_| live.keep_size());
        Attached { live: live.clone(), size, is_raw }
    }

    /// Gives whether there is someone here to ask.
    pub fn take_answer(&mut self, run: &str, question: &Question) -> bool {
        let current = (run.to_owned(), question.clone());
        match &self.asked {
            _ if !io::stdin().is_terminal() => return false,
            Some(asked) => *lock(asked) = current,
            None => {
                let (app, asked) =
                    (self.app.clone(), self.asked.insert(Arc::new(current.into())).clone());
                thread::spawn(move || read_answers(&app, &asked));
            }
        }
        true
    }
}

fn read_answers(app: &App, asked: &Mutex<(String, Question)>) {
    for line in io::stdin().lines().map_while(Result::ok) {
        let (run, question) = lock(asked).clone();
        let numbered =
            line.trim().parse::<usize>().ok().and_then(|n| question.answers.get(n.checked_sub(1)?));
        let word = numbered.map_or(line.trim(), |answer| &answer.id);
        if let Err(error) = give_answer(app, &run, &question, word) {
            writeln!(io::stderr(), "{}", printable(&error.message)).ok();
        }
    }
}

impl Attached {
    pub fn pass_size_on(&mut self) {
        let size = size();
        if let Some((columns, rows)) =
            size.filter(|_| std::mem::replace(&mut self.size, size) != size)
        {
            self.live.give(Input::Resize { columns, rows }).ok();
        }
    }
}

/// A program that was stopped has had no chance to put the terminal back.
impl Drop for Attached {
    fn drop(&mut self) {
        if self.size.is_some() {
            write!(io::stdout(), "{RESET}").and_then(|()| io::stdout().flush()).ok();
        }
        if self.is_raw {
            terminal::disable_raw_mode().ok();
        }
    }
}
