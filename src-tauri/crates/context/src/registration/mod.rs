//! Registering `muster mcp` with an AI tool. Only the entry named `muster` is ever touched.

mod clients;
mod entry;
mod json;
mod toml;

use std::path::{Path, PathBuf};

pub use clients::{CLIENTS, Client, Machine};
pub use entry::Launch;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::json_file::{Change, Fault, JsonFile, Owner};
use toml::TomlFile;

const SERVER: &str = "muster";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RegistrationState {
    Absent,
    Registered,
    /// It names another copy of Muster, or another data folder.
    Outdated,
    /// It is there, and switched off in the tool.
    Disabled,
}

/// A tool's settings file, as it was read.
pub struct Registration {
    client: &'static Client,
    path: PathBuf,
    file: File,
    entry: Option<Value>,
}

enum File {
    Json(JsonFile),
    Toml(Box<TomlFile>),
}

impl Registration {
    pub fn read(client: &'static Client, machine: Machine<'_>) -> Result<Self, Fault> {
        let path = client.settings_file(machine);
        let file = match path.extension().is_some_and(|extension| extension == "toml") {
            true => File::Toml(TomlFile::read(&path)?.into()),
            false => File::Json(JsonFile::read(&path)?),
        };
        let servers = match &file {
            File::Json(file) => file.value().get(client.key).cloned(),
            File::Toml(file) => file.get(client.key),
        };
        let malformed = |cause: String| Fault::malformed(&path, cause);
        if servers.as_ref().is_some_and(|servers| !servers.is_object()) {
            return Err(malformed(format!("has a “{}” that is no table of servers", client.key)));
        }
        let entry = servers.and_then(|servers| servers.get(SERVER).cloned());
        if entry.as_ref().is_some_and(|entry| !entry::is_ours(client, entry)) {
            return Err(malformed(format!("has another server named “{SERVER}”")));
        }
        Ok(Self { client, path, file, entry })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// With no `launch` to compare with, no entry is outdated.
    pub fn state(&self, launch: Option<&Launch>) -> RegistrationState {
        let Some(entry) = &self.entry else { return RegistrationState::Absent };
        if launch.is_some_and(|launch| !entry::missing(self.client, Some(entry), launch).is_empty())
        {
            RegistrationState::Outdated
        } else if entry["disabled"] == true || entry["enabled"] == false {
            RegistrationState::Disabled
        } else {
            RegistrationState::Registered
        }
    }

    /// Writes nothing. What the user has added to the entry stays.
    pub fn install(&self, launch: &Launch, data_dir: &Path) -> Result<Change, Fault> {
        let (key, owner) = (self.client.key, owner(data_dir));
        let fields = entry::missing(self.client, self.entry.as_ref(), launch);
        match &self.file {
            File::Json(file) => file.adding(
                owner,
                |root| json::set(root, key, &fields),
                |root| json::remove(root, key),
            ),
            File::Toml(file) => file.adding(owner, key, &fields),
        }
    }

    /// Writes nothing.
    pub fn uninstall(&self, data_dir: &Path) -> Result<Change, Fault> {
        let (key, owner) = (self.client.key, owner(data_dir));
        match &self.file {
            File::Json(file) => file.removing(owner, |root| json::remove(root, key)),
            File::Toml(file) => file.removing(owner, key),
        }
    }
}

fn owner(data_dir: &Path) -> Owner<'_> {
    Owner { name: "mcp", data_dir }
}
