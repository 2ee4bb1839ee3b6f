//! Starting a run, and seeing it through to an outcome.

mod account;
mod pipes;
mod recorder;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::{fs, io, thread};

use account::Account;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use muster_files::{name_of, shortened};
use muster_process::{Environment, Exit, Program, Wiring};
use muster_secrets::Keys;
use recorder::Recorder;
use watch::Watch;

use crate::control::Server;
use crate::driver::{Channel, Driver, Input, Level, Terminal};
use crate::table::{Engine, Invocation};
use crate::transcript::Writer;
use crate::{Access, History, HistoryError, Live, Lock, Mode, Outcome, Pulse, Run, Usage};

const QUEUED_MESSAGES: usize = 8;
const INSTRUCTION_CHARS: usize = 500;
const ARGUMENT_CHARS: usize = 60;

type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// Everything that a run is started with.
pub struct Job {
    pub root: PathBuf,
    pub engine: &'static Engine,
    pub mode: Mode,
    pub access: Access,
    pub instruction: String,
    pub continues: bool,
    pub ticket: Option<String>,
    pub resumes: Option<String>,
    pub autopilot: bool,
    pub worker: Option<String>,
    pub program: PathBuf,
    pub invocation: Invocation,
    pub environment: Environment,
    /// Columns and rows, for a terminal.
    pub size: (u16, u16),
    pub transcript_bytes: u64,
    pub clock: Clock,
    /// In which an engine names the time that a limit resets.
    pub zone: TimeZone,
}

pub(crate) enum Message {
    Output(Vec<u8>),
    Errors(Vec<u8>),
    PipeClosed,
    Exited(Exit),
    TreeEnded,
    Input(Input, Sender<Result<(), String>>),
    Stop(String),
}

struct Supervisor {
    account: Account,
    history: History,
    saved: Run,
    pulse: Pulse,
    live: Live,
    clock: Clock,
}

impl Job {
    /// For people, and not for a shell. Long arguments are shortened and secrets masked.
    pub fn command_line(&self) -> String {
        let keys = self.keys();
        let shown = |word: &str| {
            let word = shortened(&keys.redact(word), ARGUMENT_CHARS);
            let is_plain =
                !word.is_empty() && !word.contains(|c: char| c.is_whitespace() || c == '"');
            if is_plain { word } else { format!("{word:?}") }
        };
        let words = self.invocation.arguments.iter().map(|word| shown(word));
        [self.program.display().to_string()].into_iter().chain(words).collect::<Vec<_>>().join(" ")
    }

    pub fn shown_instruction(&self) -> String {
        self.keys().redact(&self.instruction)
    }

    fn keys(&self) -> Keys {
        let own =
            self.invocation.variables.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        Keys::among(self.environment.iter().chain(own))
    }

    /// `locks` are held until every process has ended. A program that cannot be started gives a
    /// failed run; an error means that no run could be recorded.
    pub fn start(mut self, history: &History, locks: Vec<Lock>) -> Result<Live, HistoryError> {
        let (id, owner_lock) = history.reserve()?;
        let folder = history.folder(&id);
        self.write_rules(&folder)?;
        let mut recorder =
            Recorder::new(Writer::create(&folder, self.transcript_bytes)?, self.keys());
        let run =
            self.first_row(id, shortened(&recorder.clean(&self.instruction), INSTRUCTION_CHARS));
        let (messages, inbox) = mpsc::sync_channel(QUEUED_MESSAGES);
        let live = Live::new(run.clone(), messages.clone());
        let server = Server::start(&folder, live.clone())?;
        history.save(&run)?;

        let mut supervisor = Supervisor {
            pulse: live.now().pulse,
            saved: run.clone(),
            account: Account::new(run, recorder),
            history: history.clone(),
            live: live.clone(),
            clock: self.clock.clone(),
        };
        thread::spawn(move || {
            supervisor.account.notice(Level::Info, self.command_line());
            supervisor
                .account
                .recorder
                .text(Channel::User, format!("{}\n", self.instruction).as_bytes());
            let zone = self.zone.clone();
            let (program, driver) = self.into_parts(&supervisor.saved.id);
            let exit = match program.start() {
                Ok(started) => Watch::new(&mut supervisor, started, driver, messages).run(&inbox),
                Err(error) => {
                    supervisor.account.failure = Some(format!("Muster {error}"));
                    None
                }
            };
            drop(inbox);
            supervisor.account.settle(exit.as_ref(), (supervisor.clock)(), &zone);
            supervisor.pulse.load = None;
            // Whoever sees that the run has ended may start the next at once.
            drop(locks);
            supervisor.save();
            drop((server, owner_lock));
            supervisor.publish();
        });
        Ok(live)
    }

    fn write_rules(&mut self, folder: &Path) -> io::Result<()> {
        let Some(rules) = self.invocation.rules else { return Ok(()) };
        let file = std::path::absolute(folder.join(rules.name))?;
        // Gemini would split the path at a comma, find no rules, and start without them.
        let path = file.to_str().filter(|path| !path.contains(',')).ok_or_else(|| {
            let (engine, file) = (self.engine.name, file.display());
            io::Error::other(format!("{engine} cannot be given its rules at a path such as {file}"))
        })?;
        if let Some(word) = self.invocation.arguments.iter_mut().find(|word| *word == rules.name) {
            *word = path.to_owned();
        }
        fs::write(path, rules.text)
    }

    fn first_row(&self, id: String, instruction: String) -> Run {
        let run = Run {
            id,
            root: self.root.clone(),
            name: name_of(&self.root),
            engine: self.engine.id.to_owned(),
            mode: self.mode,
            access: self.access,
            instruction,
            continues: self.continues,
            ticket: self.ticket.clone(),
            resumes: self.resumes.clone(),
            autopilot: self.autopilot,
            worker: self.worker.clone(),
            coordinator: self.engine.is_built_in() && self.invocation.coordinates(),
            started: (self.clock)(),
            ended: None,
            outcome: Outcome::Running,
            exit_code: None,
            reason: None,
            needs_trust: false,
            limit: None,
            halt: None,
            session: self.invocation.session.clone(),
            is_resumable: false,
            usage: Usage::default(),
            questions: Vec::new(),
            seen: false,
        };
        Run { is_resumable: run.resumption().is_some(), ..run }
    }

    fn into_parts(self, id: &str) -> (Program, Box<dyn Driver>) {
        let (keys, (columns, rows), mut environment) = (self.keys(), self.size, self.environment);
        let Invocation { arguments, variables, has_input, typed, driver, .. } = self.invocation;
        let (wiring, driver) = match driver {
            Some(driver) if has_input => (Wiring::Piped, driver),
            Some(driver) => (Wiring::NoInput, driver),
            None => {
                let terminal: Box<dyn Driver> = Box::new(Terminal::new(columns, rows, keys, typed));
                (Wiring::Terminal { columns, rows }, terminal)
            }
        };
        variables.iter().for_each(|(name, value)| environment.set(name, value));
        let program = Program {
            path: self.program,
            arguments: arguments.into_iter().map(Into::into).collect(),
            folder: self.root,
            environment,
            wiring,
            mark: id.to_owned(),
            spared: self.engine.spared,
        };
        (program, driver)
    }
}

impl Supervisor {
    fn publish(&mut self) {
        self.save();
        self.pulse.length = self.account.recorder.flush();
        self.live.publish(&self.account.run, &self.pulse);
    }

    /// A failure is tried again with the next change, and at worst the run reads as interrupted.
    fn save(&mut self) {
        if self.saved != self.account.run && self.history.save(&self.account.run).is_ok() {
            self.saved.clone_from(&self.account.run);
        }
    }
}
