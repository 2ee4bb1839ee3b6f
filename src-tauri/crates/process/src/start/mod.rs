//! Starting a program apart from Muster, on pipes or in a terminal.

mod batch;
mod check;
#[cfg(unix)]
mod format;
mod pipes;
mod terminal;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Mutex;

pub use batch::runs_as_batch;
pub(crate) use pipes::piped;
pub(crate) use terminal::Console;

use crate::tree::Kin;
use crate::{Environment, MARK_VARIABLE, STEP_VARIABLE, Tree, Waiter};

/// A new terminal's handles can be inherited for a moment. A program started in that moment would
/// hold the terminal open, and its output would never end.
static STARTING: Mutex<()> = Mutex::new(());

pub struct Program {
    /// As `Environment::find` gives it.
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    pub folder: PathBuf,
    pub environment: Environment,
    pub wiring: Wiring,
    /// Unique to this run. Every descendant inherits it as `MUSTER_RUN`.
    pub mark: String,
    /// Arguments that identify a shared daemon, which is never ended. Each is a whole argument, or
    /// several with spaces between, so a prompt that mentions one spares nothing.
    pub spared: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wiring {
    NoInput,
    Piped,
    Terminal { columns: u16, rows: u16 },
}

pub struct Started {
    pub tree: Tree,
    pub exit: Waiter,
    /// Dropping it closes a pipe, and does nothing to a terminal.
    pub input: Option<Box<dyn Write + Send>>,
    pub output: Box<dyn Read + Send>,
    /// In a terminal, errors are part of `output`.
    pub errors: Option<Box<dyn Read + Send>>,
}

impl Program {
    /// An error's text is a whole message that names the cause.
    pub fn start(self) -> io::Result<Started> {
        self.start_marked(MARK_VARIABLE)
    }

    /// Starts it within the run that this process belongs to, if any. The mark goes in
    /// `MUSTER_STEP` and `MUSTER_RUN` stays, so ending the run ends the step, and not the reverse.
    pub fn start_as_step(self) -> io::Result<Started> {
        self.start_marked(STEP_VARIABLE)
    }

    fn start_marked(mut self, variable: &str) -> io::Result<Started> {
        self.environment.set(variable, &self.mark);
        // Some programs believe this over the system, and would work in Muster's own folder.
        match self.folder.to_str().filter(|_| cfg!(unix) && self.folder.is_absolute()) {
            Some(folder) => self.environment.set("PWD", folder),
            None => self.environment.remove("PWD"),
        }
        batch::prepare(&mut self);
        check::before_start(&self)?;
        let kin = Kin::new(&self.mark, self.spared);
        let started = match self.wiring {
            Wiring::Terminal { columns, rows } => terminal::start(&self, columns, rows, kin),
            Wiring::NoInput | Wiring::Piped => {
                let input =
                    if self.wiring == Wiring::Piped { Stdio::piped() } else { Stdio::null() };
                let mut command = self.environment.command(&self.path);
                batch::add_arguments(&mut command, &self);
                command.current_dir(&self.folder).stdin(input);
                piped(command, kin)
            }
        };
        started.map_err(|error| check::explain(&self, &error))
    }
}
