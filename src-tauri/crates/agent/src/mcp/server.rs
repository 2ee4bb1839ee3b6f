//! A configured server, which is started when it is needed and again if it has died.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use muster_files::lock;
use rmcp::model::{CallToolRequestParams, CallToolResult, Tool};

use super::connection::{CallFault, Connection};
use super::definition::Definition;
use super::names;
use super::tool::RemoteTool;
use crate::Cancel;
use crate::permissions::Policy;
use crate::tools::CANCELLED;

pub(super) type Warnings = Arc<Mutex<Vec<String>>>;

pub(super) struct Server {
    pub name: String,
    pub source: String,
    pub definition: Definition,
    /// Held for a whole call, so a coordinator's workers take turns.
    connection: tokio::sync::Mutex<Option<Connection>>,
    warnings: Warnings,
}

impl Server {
    pub fn new(name: &str, source: String, definition: Definition, warnings: Warnings) -> Self {
        Self { name: name.into(), source, definition, connection: None.into(), warnings }
    }

    /// `what` completes a sentence that starts with the server's name.
    pub fn warn(&self, what: &str) {
        lock(&self.warnings).push(format!("The MCP server {} {what}.", self.name));
    }

    pub async fn list_tools(&self) -> Result<Vec<Tool>, String> {
        let mut slot = self.connection.lock().await;
        let listed = self.live(&mut slot).await?.list_tools(self.definition.startup_timeout).await;
        if !listed.as_ref().is_ok_and(|tools| !tools.is_empty()) {
            drop(slot);
            self.close().await;
        }
        listed
    }

    /// Those of `listed` that could be called, in an order that keeps a cached prompt valid.
    pub fn offer(
        self: &Arc<Self>,
        mut listed: Vec<Tool>,
        policy: &Policy,
        taken: &mut HashSet<String>,
    ) -> Vec<RemoteTool> {
        // A name that needs no change is not given to one that only becomes the same.
        listed
            .sort_by_cached_key(|tool| (names::plain(&tool.name) != tool.name, tool.name.clone()));
        listed.dedup_by(|a, b| a.name == b.name);
        let offered = listed.into_iter().filter_map(|tool| {
            let name = names::unique(&self.name, &tool.name, taken)?;
            let spellings = names::spellings(&self.name, &tool.name);
            if !policy.may_call(&name) || !spellings.iter().all(|name| policy.is_allowed(name)) {
                return None;
            }
            RemoteTool::new(self.clone(), name, tool).inspect_err(|fault| self.warn(fault)).ok()
        });
        offered.collect()
    }

    /// The error is for the model.
    pub async fn call(
        &self,
        call: CallToolRequestParams,
        cancel: &Cancel,
    ) -> Result<CallToolResult, String> {
        let mut slot = cancel.run_until_cancelled(self.connection.lock()).await.ok_or(CANCELLED)?;
        let (outcome, doubt) = match cancel.run_until_cancelled(self.live(&mut slot)).await {
            None => return Err(CANCELLED.into()),
            Some(Err(problem)) => (Err(CallFault::Trouble(problem)), "The call was not made."),
            Some(Ok(connection)) => (
                connection.call(call, self.definition.call_timeout, cancel).await,
                "The call may or may not have had its effect.",
            ),
        };
        outcome.map_err(|fault| match fault {
            CallFault::Refused(message) => message,
            CallFault::Trouble(problem) => {
                let failed = format!("failed: {}", problem.trim_end_matches('.'));
                self.warn(&failed);
                format!("The MCP server {} {failed}. {doubt}", self.name)
            }
        })
    }

    pub async fn close(&self) {
        let connection = self.connection.lock().await.take();
        if let Some(connection) = connection {
            connection.close().await;
        }
    }

    async fn live<'a>(&self, slot: &'a mut Option<Connection>) -> Result<&'a Connection, String> {
        let connection = match slot.take().filter(|connection| !connection.is_lost()) {
            Some(connection) => connection,
            None => Connection::open(&self.definition).await?,
        };
        Ok(slot.insert(connection))
    }
}
