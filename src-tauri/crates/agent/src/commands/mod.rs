//! Custom commands: prompts with a name, which `/name arguments` expands.

mod arguments;
mod definition;
mod expand;
mod guard;
mod shell;
mod sources;
mod starters;
mod template;

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

pub use arguments::Arguments;
pub use definition::Command;
pub use expand::{Step, plan};

use crate::config::Config;
use crate::permissions::Category;
use crate::tools::{Intent, Registry, Terms};
use crate::{BoxFuture, Cancel, Host};
use guard::{Guard, Ruling};

/// How a command gets permission for what it reads and runs.
pub trait Gate: Sync {
    /// Judges like any call of a tool. The error is the reason for a denial.
    fn permit(&self, intent: Intent) -> BoxFuture<'_, Result<Terms, String>>;

    /// Always asks a person. False if there is nobody.
    fn confirm(&self, intent: Intent) -> BoxFuture<'_, bool>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expanded {
    pub prompt: String,
    pub model: Option<String>,
    pub is_subtask: bool,
}

#[derive(Default)]
pub struct Commands {
    list: Vec<Command>,
    /// Commands that exist and cannot run, each with the reason.
    unusable: BTreeMap<String, String>,
    problems: Vec<String>,
    guard: Option<Guard>,
}

impl Commands {
    /// Never fails: a command that cannot be used is among the problems.
    pub fn load(host: &Host, config: &Config) -> Self {
        let sources::Found { usable, unusable, problems } = sources::find(host, config);
        Self { list: usable.into_values().collect(), unusable, problems, guard: Guard::of(host) }
    }

    /// By name.
    pub fn list(&self) -> &[Command] {
        &self.list
    }

    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// Writes a few commands into the project, and gives those that it wrote. It replaces nothing.
    pub fn init(host: &Host) -> io::Result<Vec<PathBuf>> {
        starters::write(host)
    }

    /// `None` if the line is no custom command.
    pub async fn expand(
        &self,
        line: &str,
        tools: &Registry,
        gate: &dyn Gate,
        cancel: &Cancel,
    ) -> Result<Option<Expanded>, String> {
        let Some(line) = line.trim().strip_prefix('/') else { return Ok(None) };
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let Some(command) = self.list.iter().find(|command| command.name == name) else {
            return self.unusable.get(name).map_or(Ok(None), |reason| Err(reason.clone()));
        };
        let arguments = Arguments::of(rest);
        let prompt = async {
            self.pass_guard(command, &arguments, gate, cancel).await?;
            expand::prompt(&command.template, &arguments, tools, gate, cancel).await
        };
        let prompt = prompt.await.map_err(|cause| format!("/{name} did not run: {cause}"))?;
        Ok(Some(Expanded { prompt, model: command.model.clone(), is_subtask: command.is_subtask }))
    }

    async fn pass_guard(
        &self,
        command: &Command,
        arguments: &Arguments,
        gate: &dyn Gate,
        cancel: &Cancel,
    ) -> Result<(), String> {
        let Some(guard) = &self.guard else { return Ok(()) };
        let ruling = expand::unless_cancelled(cancel, guard.ask(command, arguments)).await??;
        let Ruling::NeedsPerson { reason } = ruling else { return Ok(()) };
        let call = format!("/{} {}", command.name, arguments.joined());
        let intent = Intent {
            tool: "custom_command".into(),
            category: Category::Dangerous,
            summary: format!("{} (the guard wants your approval: {reason})", call.trim_end()),
            scope: command.name.clone(),
            change: None,
        };
        match expand::unless_cancelled(cancel, gate.confirm(intent)).await? {
            true => Ok(()),
            false => Err(format!("the guard wants a person's approval, and got none: {reason}")),
        }
    }
}
