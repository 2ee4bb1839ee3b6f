//! Borrowing the terminal, and giving it back.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

use super::Message;

/// Buttons and the wheel only. The library would also ask for every movement of the pointer.
const WHEEL_ON: &str = "\x1b[?1000h\x1b[?1006h";
const WHEEL_OFF: &str = "\x1b[?1006l\x1b[?1000l";

pub struct Screen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    _loan: Loan,
}

/// Dropping it restores the terminal, also while a panic unwinds.
struct Loan;

impl Screen {
    pub fn open() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let loan = Loan;
        execute!(io::stdout(), EnterAlternateScreen)?;
        // An old Windows console has no bracketed paste, and works without.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        write!(io::stdout(), "{WHEEL_ON}")?;
        let output = BufWriter::with_capacity(64 << 10, io::stdout());
        Ok(Self { terminal: Terminal::new(CrosstermBackend::new(output))?, _loan: loan })
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }

    /// Makes the next drawing a whole one.
    pub fn wipe(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        let mut output = io::stdout();
        write!(output, "{WHEEL_OFF}").ok();
        execute!(output, DisableBracketedPaste).ok();
        execute!(output, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

pub fn read_keys(messages: Sender<Message>) {
    thread::spawn(move || {
        loop {
            let event = event::read();
            let is_last = event.is_err();
            if messages.send(Message::Terminal(event)).is_err() || is_last {
                return;
            }
        }
    });
}
