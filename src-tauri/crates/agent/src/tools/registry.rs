//! The tools on offer, by name.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use muster_saipen::workspace::STATE_PATH;
use serde_json::Value;

use super::boundary::Boundary;
use super::shell::{self, Shell, ShellOutput};
use super::typed::{Entry, heed};
use super::{Call, Network, Output, ProjectWriter, Terms, Tool, files, git, protocol, search, web};
use crate::model::ToolDefinition;
use crate::{BoxFuture, Host};

pub const MAX_OUTPUT_BYTES: usize = 200_000;

#[derive(Clone)]
pub struct Registry {
    entries: Vec<Entry>,
    /// Known once the MCP servers have answered.
    of_servers: OnceLock<Vec<Entry>>,
    shell: Arc<Shell>,
    has_protocol: bool,
}

impl Registry {
    /// `variables` are added to the environment of the programs that tools start.
    pub fn built_in(
        host: &Host,
        variables: &BTreeMap<String, String>,
        writer: Arc<dyn ProjectWriter>,
    ) -> io::Result<Self> {
        let mut all = Self::of_folder(host, variables)?;
        all.has_protocol = host.root.join(STATE_PATH).exists();
        if all.has_protocol {
            let boundary = all.shell.boundary.clone();
            all.entries.extend(protocol::tools(host, variables, boundary, writer));
        }
        Ok(all)
    }

    /// The same tools in a worker's folder. It may read the project's plan, and not change it.
    pub(crate) fn for_worker(
        &self,
        host: &Host,
        variables: &BTreeMap<String, String>,
    ) -> io::Result<Self> {
        let mut own = Self::of_folder(host, variables)?;
        for entry in &self.entries {
            let name = entry.name.as_str();
            let changes_plan = name.starts_with("saipen_") && !protocol::READING.contains(&name);
            if !changes_plan && own.entry(name).is_none() {
                own.entries.push(entry.clone());
            }
        }
        Ok(Self { of_servers: self.of_servers.clone(), ..own })
    }

    fn of_folder(host: &Host, variables: &BTreeMap<String, String>) -> io::Result<Self> {
        let boundary = Arc::new(Boundary::open(&host.root)?);
        let shell = Arc::new(Shell::new(host, variables, boundary.clone()));
        let mut entries = files::tools(&boundary);
        entries.push(shell::bash(&shell));
        entries.extend(search::tools(&boundary));
        entries.extend(git::tools(&shell));
        entries.push(web::entry(Network::public()));
        Ok(Self { entries, of_servers: OnceLock::new(), shell, has_protocol: false })
    }

    /// It takes the place of a tool with the same name.
    pub fn add(&mut self, tool: Arc<dyn Tool>) {
        let entry = Entry::of(tool);
        match self.entries.iter_mut().find(|known| known.name == entry.name) {
            Some(known) => *known = entry,
            None => self.entries.push(entry),
        }
    }

    pub(super) fn extend(&mut self, entries: Vec<Entry>) {
        self.entries.extend(entries);
    }

    /// Always in the same order, so that a cached prompt stays valid.
    pub fn definitions(&self) -> Vec<ToolDefinition> {
        self.entries.iter().map(|entry| entry.tool.definition()).collect()
    }

    pub(crate) fn has_server_tools(&self) -> bool {
        self.of_servers.get().is_some()
    }

    pub(crate) fn set_server_tools(&self, tools: Vec<Arc<dyn Tool>>) {
        self.of_servers.get_or_init(|| tools.into_iter().map(Entry::of).collect());
    }

    pub(crate) fn server_definitions(&self) -> Vec<ToolDefinition> {
        self.of_servers.get().into_iter().flatten().map(|entry| entry.tool.definition()).collect()
    }

    pub fn description(&self, name: &str) -> Option<&str> {
        self.entry(name).map(|entry| entry.description.as_str())
    }

    pub fn prepare(&self, name: &str, input: &Value) -> Result<Call, String> {
        let entry = self.entry(name).ok_or_else(|| {
            let names: Vec<_> = self.all().map(|entry| entry.name.as_str()).collect();
            format!("There is no tool named `{name}`. The tools are {}.", names.join(", "))
        });
        let Call { intent, run } =
            entry.and_then(|entry| entry.tool.prepare(input)).map_err(cut)?;
        let run = move |terms: Terms| -> BoxFuture<'static, Output> {
            Box::pin(async move {
                heed(&terms.cancel)?;
                run(terms).await.map(cut).map_err(cut)
            })
        };
        Ok(Call { intent, run: Box::new(run) })
    }

    /// Runs a command in the project's folder as `bash` would. The caller has judged it.
    pub fn shell(
        &self,
        command: &str,
        timeout: Duration,
        terms: Terms,
    ) -> BoxFuture<'static, Result<ShellOutput, String>> {
        let (shell, command) = (self.shell.clone(), command.to_owned());
        Box::pin(async move { shell.run(&command, shell.boundary.root(), timeout, &terms).await })
    }

    /// A text file of the project, cut like any output.
    pub fn read_text(&self, path: &str) -> Output {
        let boundary = &self.shell.boundary;
        let text = files::text_at(boundary, &boundary.resolve(path)?)?;
        Ok(cut(text.as_str().to_owned()))
    }

    /// How to work a ticket with the protocol's tools, if the project has them.
    pub fn protocol_prompt(&self) -> Option<String> {
        self.has_protocol.then(|| protocol::PROMPT.to_owned())
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.all().find(|entry| entry.name == name)
    }

    fn all(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().chain(self.of_servers.get().into_iter().flatten())
    }
}

fn cut(mut output: String) -> String {
    let size = output.len();
    if size > MAX_OUTPUT_BYTES {
        output.truncate(output.floor_char_boundary(MAX_OUTPUT_BYTES));
        output += &format!(
            "\n[Cut at {MAX_OUTPUT_BYTES} of {size} bytes. Ask for a smaller part to see the rest.]"
        );
    }
    output
}
