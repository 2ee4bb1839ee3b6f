//! Registering `muster mcp` with the user's AI tools.

use std::path::PathBuf;

pub use muster_context::registration::RegistrationState;
use muster_context::registration::{CLIENTS, Client, Launch, Machine, Registration};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::tool_settings::{self, refusal};
use crate::{ApiError, App, ErrorCode, Result};

#[derive(Clone, Debug, Serialize, TS)]
pub struct McpClient {
    pub id: &'static str,
    pub name: &'static str,
    pub path: PathBuf,
    pub is_detected: bool,
    /// `null` if the file cannot be used.
    pub state: Option<RegistrationState>,
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct McpRequest {
    pub client: String,
    pub uninstall: bool,
    pub dry_run: bool,
    /// From a preview. If the change is no longer that one, nothing is written.
    pub basis: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct McpChange {
    pub path: PathBuf,
    /// In a dry run, whether it would be.
    pub is_changed: bool,
    /// In unified format, with secrets masked.
    pub diff: String,
    pub basis: String,
}

impl App {
    /// Those with these ids, or with none given, all.
    pub fn mcp_clients(&self, ids: &[String]) -> Result<Vec<McpClient>> {
        let (machine, launch) = (self.machine()?, self.mcp_launch().ok());
        ids.iter().try_for_each(|id| client(id).map(drop))?;
        let status = |client: &'static Client| {
            let read = Registration::read(client, machine);
            McpClient {
                id: client.id,
                name: client.name,
                path: client.settings_file(machine),
                is_detected: client.is_detected(machine),
                state: read.as_ref().ok().map(|found| found.state(launch.as_ref())),
                problem: read.err().map(|fault| fault.to_string()),
            }
        };
        let is_asked = |client: &&Client| ids.is_empty() || ids.iter().any(|id| id == client.id);
        Ok(CLIENTS.iter().filter(is_asked).map(status).collect())
    }

    pub fn change_mcp_client(&self, request: &McpRequest) -> Result<McpChange> {
        let found =
            Registration::read(client(&request.client)?, self.machine()?).map_err(refusal)?;
        let data_dir = &self.surroundings().data_dir;
        let change = match request.uninstall {
            true => found.uninstall(data_dir),
            false => found.install(&self.mcp_launch()?, data_dir),
        };
        let change = change.map_err(refusal)?;
        let (diff, basis) =
            tool_settings::settle(&change, request.basis.as_deref(), request.dry_run)?;
        Ok(McpChange { is_changed: !change.is_empty(), path: change.path, diff, basis })
    }

    fn machine(&self) -> Result<Machine<'_>> {
        let surroundings = self.surroundings();
        let no_home = || ApiError::new(ErrorCode::NoSuchFolder, "there is no home folder");
        let home = surroundings.home.as_deref().ok_or_else(no_home)?;
        Ok(Machine { home, variables: &surroundings.variables })
    }

    fn mcp_launch(&self) -> Result<Launch> {
        let surroundings = self.surroundings();
        // A tool may be started without these, or withhold them from its servers.
        let is_set = |name| surroundings.variable(name).is_some_and(|value| !value.is_empty());
        let is_moved = is_set("MUSTER_HOME") || is_set("XDG_DATA_HOME");
        Ok(Launch {
            program: self.lasting_program()?.to_string_lossy().into_owned(),
            data_dir: is_moved.then(|| surroundings.data_dir.to_string_lossy().into_owned()),
        })
    }
}

fn client(id: &str) -> Result<&'static Client> {
    CLIENTS.iter().find(|client| client.id == id).ok_or_else(|| {
        let ids: Vec<_> = CLIENTS.iter().map(|client| client.id).collect();
        let message = format!("there is no tool named {id}; the tools are {}", ids.join(", "));
        ApiError::new(ErrorCode::InvalidQuery, message)
    })
}
