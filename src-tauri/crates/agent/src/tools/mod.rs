//! What the agent can do.
//!
//! A call is prepared, judged, and only then run, so what the user approves is what happens.

mod boundary;
mod files;
mod git;
pub mod protocol;
mod registry;
mod search;
mod shell;
mod typed;
mod ukc;
mod web;

use std::path::PathBuf;

use serde_json::Value;

use crate::model::ToolDefinition;
use crate::permissions::Category;
use crate::{BoxFuture, Cancel};
pub use protocol::ProjectWriter;
pub use registry::{MAX_OUTPUT_BYTES, Registry};
pub(crate) use shell::without_keys;
pub use shell::{ShellOutput, sandbox_problem};
pub use typed::{CANCELLED, NoInput, filled, parse, schema};
pub(crate) use ukc::Lease;
pub use ukc::cloud_of;
pub use web::{Network, is_public, web_fetch};

/// The error is for the model, and says how to do better.
pub type Output = Result<String, String>;

pub trait Tool: Send + Sync {
    fn definition(&self) -> ToolDefinition;

    /// Checks the input and works out its effect. Changes nothing and runs nothing.
    fn prepare(&self, input: &Value) -> Result<Call, String>;
}

pub struct Call {
    pub intent: Intent,
    /// Once cancelled it ends promptly, and leaves nothing running or half written.
    pub run: Box<dyn FnOnce(Terms) -> BoxFuture<'static, Output> + Send>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intent {
    pub tool: String,
    pub category: Category,
    /// The command, path or address concerned, whole.
    pub summary: String,
    /// What a saved approval is bound to besides the tool and category, such as the command, the
    /// host or the remote. Empty binds it to nothing more.
    pub scope: String,
    pub change: Option<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Absolute.
    pub path: PathBuf,
    /// `None` for a new file.
    pub before: Option<String>,
    pub after: String,
    /// In unified format.
    pub diff: String,
}

#[derive(Clone)]
pub struct Terms {
    pub cancel: Cancel,
    /// Programs run in the sandbox, and git runs no hooks. Without a sandbox the call fails.
    pub is_confined: bool,
}
