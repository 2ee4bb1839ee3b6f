//! The engines as data, and the command lines built from it. Nothing here does I/O.

mod engines;
mod invocation;
mod line;
mod overrides;
mod prompt;

use std::sync::LazyLock;

use regex::Regex;

use crate::{Access, Mode};
use line::{Line, Reader};
use overrides::Reserved;

pub use engines::ENGINES;
pub use invocation::{Invocation, Request, Resume};
pub use line::RulesFile;
pub use overrides::Override;

pub const BUILT_IN: &str = "muster";

#[derive(Debug)]
pub struct Engine {
    pub id: &'static str,
    pub name: &'static str,
    /// Its name on PATH. Empty for the shell, which the caller supplies.
    pub program: &'static str,
    pub install_hint: &'static str,
    /// How to install its ACP adapter. Empty if it needs none.
    pub adapter_install_hint: &'static str,
    /// Marks in the command line of a daemon that outlives a run and may serve other sessions.
    pub spared: &'static [&'static str],
    /// Where, below the home folder, SAIPEN's installer tells this engine about the protocol.
    pub instruction_files: &'static [&'static str],
    /// What another program of the same name prints for `--version`, and what to say about it.
    impostors: &'static [(&'static str, &'static str)],
    trust: Option<Trust>,
    reserved: Reserved,
    headless: Option<Line>,
    terminal: Option<Line>,
    acp: Option<Line>,
}

/// How an engine is told that the user trusts the folder, and how it exits when it was not.
#[derive(Debug)]
struct Trust {
    flag: &'static str,
    exit_code: i32,
}

pub fn engine(id: &str) -> Option<&'static Engine> {
    ENGINES.iter().find(|engine| engine.id == id)
}

/// Whether a run ended because the engine will not work in a folder that is not trusted.
pub fn needs_trust(engine: &Engine, exit_code: Option<i32>) -> bool {
    engine.trust.as_ref().is_some_and(|trust| Some(trust.exit_code) == exit_code)
}

impl Engine {
    /// Whether the instruction is a shell command, not a prompt.
    pub fn is_shell(&self) -> bool {
        self.program.is_empty()
    }

    pub fn is_built_in(&self) -> bool {
        self.id == BUILT_IN
    }

    /// The levels that it can honour in `mode`. Empty if it lacks the mode.
    pub fn levels(&self, mode: Mode) -> Vec<Access> {
        let grants = self.line(mode).map_or(&[][..], |line| line.grants);
        grants.iter().map(|grant| grant.access).collect()
    }

    /// What a level passes to the engine, to show the user. Empty if it lacks the level.
    pub fn meaning(&self, mode: Mode, access: Access) -> String {
        let Some(line) = self.line(mode) else { return String::new() };
        let Some(grant) = line.grant(access) else { return String::new() };
        if self.is_shell() {
            return "a shell command, with all of your rights".into();
        }
        if self.is_built_in() {
            let rest =
                if mode == Mode::Headless { "the rest is refused" } else { "it asks for the rest" };
            return match access {
                Access::Read => format!("it reads the project; {rest}"),
                Access::Edit => format!("it reads and edits the project and its board; {rest}"),
                Access::All => "it also runs commands and pushes without asking".into(),
            };
        }
        let variables = grant.variables.iter().map(|(name, value)| format!("{name}={value}"));
        let arguments = grant.arguments.iter().map(|argument| argument.to_string());
        let trust = self.trust_flag(access, false).map(String::from);
        let passed = variables.chain(arguments).chain(trust).collect::<Vec<_>>().join(" ");
        let session_mode = grant.session_mode.map(|id| format!("session mode {id}"));
        let requests = matches!(line.reader, Reader::Acp).then(|| match access {
            Access::Read => "every request comes to you".to_owned(),
            Access::Edit => "requests to read or edit in the project are granted".to_owned(),
            Access::All => "every request is granted".to_owned(),
        });
        let parts = [Some(passed).filter(|passed| !passed.is_empty()), session_mode, requests];
        parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// The version in what `--version` printed. The error says why this is not the engine.
    pub fn version_in(&self, printed: &str) -> Result<String, String> {
        static VERSION: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"[0-9]+\.[0-9]+\.[0-9]+").expect("a valid pattern"));

        if let Some((_, why)) = self.impostors.iter().find(|(mark, _)| printed.contains(mark)) {
            return Err((*why).into());
        }
        if let Some(version) = VERSION.find(printed) {
            return Ok(version.as_str().into());
        }
        Err(match printed.lines().map(str::trim).find(|line| !line.is_empty()) {
            Some(line) => {
                let start: String = line.chars().take(200).collect();
                format!("`{} --version` printed no version: {start}", self.program)
            }
            None => format!("`{} --version` printed nothing", self.program),
        })
    }

    pub fn can_resume(&self, mode: Mode, resume: &Resume) -> bool {
        self.line(mode).is_some_and(|line| line.resuming(resume).is_some())
    }

    fn line(&self, mode: Mode) -> Option<&Line> {
        match mode {
            Mode::Headless => self.headless.as_ref(),
            Mode::Terminal => self.terminal.as_ref(),
            Mode::Acp => self.acp.as_ref(),
        }
    }

    /// Trust lets the folder's own settings run commands, which `all` allows anyway.
    fn trust_flag(&self, access: Access, is_trusted: bool) -> Option<&'static str> {
        self.trust.as_ref().filter(|_| is_trusted || access == Access::All).map(|trust| trust.flag)
    }
}
