//! How an engine is started in one mode.

use super::Resume;
use crate::Access;
use crate::driver::Format;

pub type Words = &'static [&'static str];

/// Stands for the session's id in a list of words.
pub const ID: &str = "{id}";

#[derive(Debug)]
pub struct Line {
    /// A program to run in place of the engine's own.
    pub adapter: Option<&'static str>,
    /// These come first.
    pub arguments: Words,
    pub grants: &'static [Grant],
    /// Gives a new session its id, where the output does not tell it.
    pub name_session: Option<Words>,
    pub resume_session: Option<Words>,
    pub resume_latest: Option<Words>,
    pub prompt: Prompt,
    /// Used instead when a session is resumed.
    pub resumed_prompt: Option<Prompt>,
    /// What makes the engine read the prompt on stdin, if it can.
    pub piped: Option<Words>,
    /// A prompt that starts with one of these would be run as a command.
    pub command_marks: &'static [char],
    pub reader: Reader,
}

/// How one access level is passed.
#[derive(Debug)]
pub struct Grant {
    pub access: Access,
    pub arguments: Words,
    pub variables: &'static [(&'static str, &'static str)],
    /// The ACP session mode that must be in force before the prompt is sent.
    pub session_mode: Option<&'static str>,
    /// JSON for the `_meta` of the request that opens an ACP session.
    pub session_meta: Option<&'static str>,
    pub rules: Option<RulesFile>,
}

/// Permission rules that an engine takes only from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesFile {
    /// The file's name, which stands for its path among the arguments.
    pub name: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// The last argument, after `--`.
    Last,
    /// Likewise, but a single word is taken for a subcommand even there.
    LastOfSeveralWords,
    /// `--flag=PROMPT`, which keeps a leading dash from starting another flag.
    Flag(&'static str),
    Stdin,
    Typed,
    /// The command that a shell runs.
    Shell,
    /// In ACP's `session/prompt`.
    Protocol,
}

#[derive(Clone, Copy, Debug)]
pub enum Reader {
    Plain,
    Aider,
    Stream(Format),
    Terminal,
    Acp,
}

impl Line {
    pub const HEADLESS: Self = Self {
        adapter: None,
        arguments: &[],
        grants: &[],
        name_session: None,
        resume_session: None,
        resume_latest: None,
        prompt: Prompt::Last,
        resumed_prompt: None,
        piped: None,
        command_marks: &[],
        reader: Reader::Plain,
    };

    /// Agents' terminal interfaces run a line that starts with `!` in a shell.
    pub const TERMINAL: Self =
        Self { command_marks: &['!'], reader: Reader::Terminal, ..Self::HEADLESS };

    pub const ACP: Self = Self {
        resume_session: Some(&[]),
        prompt: Prompt::Protocol,
        reader: Reader::Acp,
        ..Self::HEADLESS
    };

    pub fn grant(&self, access: Access) -> Option<&Grant> {
        self.grants.iter().find(|grant| grant.access == access)
    }

    pub fn resuming(&self, resume: &Resume) -> Option<Words> {
        match resume {
            Resume::Session(_) => self.resume_session,
            Resume::Latest => self.resume_latest,
        }
    }
}

impl Grant {
    pub const fn flags(access: Access, arguments: Words) -> Self {
        Self {
            access,
            arguments,
            variables: &[],
            session_mode: None,
            session_meta: None,
            rules: None,
        }
    }

    pub const fn variables(
        access: Access,
        variables: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { variables, ..Self::flags(access, &[]) }
    }

    pub const fn mode(access: Access, id: &'static str) -> Self {
        Self { session_mode: Some(id), ..Self::flags(access, &[]) }
    }
}
