//! From what the user asked for to a command line and its driver.

use std::fmt;
use std::path::Path;

use super::line::{Grant, ID, Line, Reader, RulesFile};
use super::prompt::{self, Delivery};
use super::{Engine, Override};
use crate::driver::{Acp, Aider, Conversation, Driver, Piped, Plain, Stream};
use crate::{Access, Mode};

const COORDINATOR_FLAG: &str = "--coordinator";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resume {
    Session(String),
    Latest,
}

#[derive(Clone, Debug)]
pub struct Request<'a> {
    pub mode: Mode,
    pub access: Access,
    /// May be empty in a terminal.
    pub instruction: &'a str,
    pub root: &'a Path,
    pub resume: Option<Resume>,
    pub is_trusted: bool,
    /// A UUID, for an engine whose session can be named at launch.
    pub fresh_session: &'a str,
    pub overrides: &'a Override,
    /// The program is a Windows `.cmd` shim, whose arguments pass through cmd.exe.
    pub prompt_off_the_line: bool,
}

pub struct Invocation {
    /// A program to run in place of the engine's own.
    pub adapter: Option<&'static str>,
    pub arguments: Vec<String>,
    /// The override's, then the access level's.
    pub variables: Vec<(String, String)>,
    /// The supervisor writes this, and puts its path where its name is among the arguments.
    pub rules: Option<RulesFile>,
    /// The session's id, if it is known before the engine starts.
    pub session: Option<String>,
    /// Whether stdin must be a pipe. An idle one keeps several engines from starting.
    pub has_input: bool,
    /// The prompt, if it has to be typed into the terminal.
    pub typed: Option<String>,
    /// None in a terminal.
    pub driver: Option<Box<dyn Driver>>,
}

impl Invocation {
    /// Only the built-in agent can.
    pub fn coordinate(&mut self) {
        self.arguments.push(COORDINATOR_FLAG.into());
    }

    pub fn coordinates(&self) -> bool {
        self.arguments.last().is_some_and(|last| last == COORDINATOR_FLAG)
    }
}

impl fmt::Debug for Invocation {
    /// Leaves out the variables, which may hold keys.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Invocation").field("adapter", &self.adapter))
            .field("arguments", &self.arguments)
            .finish_non_exhaustive()
    }
}

impl Engine {
    /// The error is a sentence for the user.
    pub fn invocation(&self, request: &Request<'_>) -> Result<Invocation, String> {
        let line = self.line(request.mode).ok_or_else(|| self.lacks_mode(request.mode))?;
        let grant = line.grant(request.access).ok_or_else(|| self.lacks_level(request))?;
        self.check_override(request.overrides)?;
        let (session, session_arguments) = self.session(line, request)?;
        let (prompt_arguments, delivery) = prompt::deliver(self.name, line, request)?;

        let own = (line.arguments.iter().chain(grant.arguments).copied())
            .chain(self.trust_flag(request.access, request.is_trusted));
        // The extras are flags of the engine's own program, which an adapter does not know.
        let extras = request.overrides.extra_args.iter().filter(|_| line.adapter.is_none());
        let arguments = (own.map(String::from).chain(extras.cloned()))
            .chain(session_arguments)
            .chain(prompt_arguments);
        let granted = grant.variables.iter().map(|&(name, value)| (name.into(), value.into()));

        let has_input = matches!(delivery, Delivery::Stdin | Delivery::Protocol);
        let mut driver = self.driver(line, grant, request);
        if matches!(delivery, Delivery::Stdin) {
            driver = driver.map(|inner| Box::new(Piped::new(request.instruction, inner)) as _);
        }
        Ok(Invocation {
            adapter: line.adapter,
            arguments: arguments.collect(),
            variables: request.overrides.env.clone().into_iter().chain(granted).collect(),
            rules: grant.rules,
            session,
            has_input,
            typed: if let Delivery::Typed(text) = delivery { Some(text) } else { None },
            driver,
        })
    }

    /// The session's id if it is known, and the arguments that name or resume it.
    fn session(
        &self,
        line: &Line,
        request: &Request<'_>,
    ) -> Result<(Option<String>, Vec<String>), String> {
        let words = match &request.resume {
            None => line.name_session.unwrap_or_default(),
            Some(resume) => line.resuming(resume).ok_or_else(|| {
                let which = if *resume == Resume::Latest { "its latest" } else { "a chosen" };
                let mode = request.mode.name();
                format!("{} cannot resume {which} session in {mode} mode", self.name)
            })?,
        };
        let id = match &request.resume {
            None => line.name_session.map(|_| request.fresh_session),
            Some(Resume::Session(id)) => Some(id.as_str()),
            Some(Resume::Latest) => None,
        };
        if let Some(id) = id.filter(|id| words.contains(&ID) && !is_safe_id(id)) {
            return Err(format!("{id:?} is not a session id that {} can resume", self.name));
        }
        let fill = |&word| if word == ID { id.unwrap_or_default() } else { word }.to_owned();
        Ok((id.map(String::from), words.iter().map(fill).collect()))
    }

    fn driver(&self, line: &Line, grant: &Grant, request: &Request<'_>) -> Option<Box<dyn Driver>> {
        Some(match line.reader {
            Reader::Terminal => return None,
            Reader::Plain => Box::new(Plain),
            Reader::Aider => Box::<Aider>::default(),
            Reader::Stream(format) => Box::new(Stream::new(self.name, format, request.access)),
            Reader::Acp => Box::new(Acp::new(Conversation {
                agent: self.name,
                is_built_in: self.is_built_in(),
                root: request.root.to_owned(),
                access: request.access,
                mode: grant.session_mode,
                meta: grant.session_meta.map(|json| json.parse().expect("the table holds JSON")),
                resume: match &request.resume {
                    Some(Resume::Session(id)) => Some(id.clone()),
                    _ => None,
                },
                prompt: request.instruction.to_owned(),
            })),
        })
    }

    fn lacks_mode(&self, mode: Mode) -> String {
        let modes = Mode::EACH.into_iter().filter(|&mode| self.line(mode).is_some());
        let modes: Vec<_> = modes.map(Mode::name).collect();
        format!("{} has no {} mode; choose {}", self.name, mode.name(), modes.join(" or "))
    }

    fn lacks_level(&self, request: &Request<'_>) -> String {
        let levels: Vec<_> = self.levels(request.mode).into_iter().map(Access::name).collect();
        format!(
            "{} cannot be held to access level {} in {} mode; choose {}",
            self.name,
            request.access.name(),
            request.mode.name(),
            levels.join(" or ")
        )
    }
}

/// An id comes from an engine's output, and must not turn into a flag or mean anything to cmd.exe.
fn is_safe_id(id: &str) -> bool {
    id.len() <= 200
        && id.starts_with(|first: char| first.is_ascii_alphanumeric())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || "-_.:".contains(c))
}
