//! What the user has allowed for good. It is kept in the data folder, where no clone can plant it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use muster_files::{ReadError, read_unicode};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::Category;
use crate::Host;
use crate::tools::Intent;

const FORMAT_VERSION: u64 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Approval {
    tool: String,
    category: Category,
    /// A command may hold a secret, so it is matched by its hash and shown redacted.
    scope_sha256: String,
    pub description: String,
}

impl Approval {
    pub fn of(intent: &Intent) -> Self {
        let (tool, scope) = (&intent.tool, muster_secrets::redact(&intent.scope));
        // A ticket takes all of the protocol's tools, so one answer covers them.
        let tool = if intent.category == Category::Protocol { "saipen" } else { tool };
        let description = match intent.category {
            Category::Protocol => "changes to this project's board and log".to_owned(),
            _ if scope.is_empty() => format!("every {tool} call in this project"),
            Category::System => format!("exactly this command in this project: {scope}"),
            _ => format!("{tool} for {scope} in this project"),
        };
        let hash = Sha256::digest(&intent.scope);
        let scope_sha256 = hash.iter().map(|byte| format!("{byte:02x}")).collect();
        Self { tool: tool.to_owned(), category: intent.category, scope_sha256, description }
    }

    pub fn is_among(&self, others: &[Self]) -> bool {
        others.iter().any(|other| {
            (&other.tool, other.category, &other.scope_sha256)
                == (&self.tool, self.category, &self.scope_sha256)
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    format_version: u64,
    projects: BTreeMap<String, Vec<Approval>>,
}

pub(super) struct Store {
    path: PathBuf,
    project: String,
}

impl Store {
    pub fn new(host: &Host) -> Self {
        let path = host.data_dir.join("agent").join("approvals.json");
        Self { path, project: host.root.to_string_lossy().into_owned() }
    }

    /// Read afresh, since another process may have forgotten them. An unreadable file allows nothing.
    pub fn list(&self) -> Vec<Approval> {
        self.read().ok().and_then(|mut all| all.projects.remove(&self.project)).unwrap_or_default()
    }

    /// A file that cannot be read is left as it is.
    pub fn change(&self, change: impl FnOnce(&mut Vec<Approval>)) -> io::Result<()> {
        let write = || {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let lock = File::create(self.path.with_extension("lock"))?;
            lock.lock()?;
            let mut saved = self.read().map_err(io::Error::other)?;
            change(saved.projects.entry(self.project.clone()).or_default());
            saved.projects.retain(|_, approvals| !approvals.is_empty());
            let text = serde_json::to_string_pretty(&saved)? + "\n";
            muster_files::replace(&self.path, text.as_bytes())
        };
        let named = |error| format!("cannot change {}: {error}", self.path.display());
        write().map_err(|error: io::Error| io::Error::new(error.kind(), named(error)))
    }

    fn read(&self) -> Result<Saved, String> {
        let text = match read_unicode(&self.path) {
            Ok(text) => text,
            Err(ReadError::Missing) => {
                return Ok(Saved { format_version: FORMAT_VERSION, projects: BTreeMap::new() });
            }
            Err(cause) => return Err(format!("it {cause}")),
        };
        let damaged = |error| format!("it is damaged ({error}); repair or delete it");
        let value: Value = serde_json::from_str(&text).map_err(damaged)?;
        if value["format_version"].as_u64().is_some_and(|version| version > FORMAT_VERSION) {
            return Err("a newer Muster wrote it".into());
        }
        serde_json::from_value(value).map_err(damaged)
    }
}
