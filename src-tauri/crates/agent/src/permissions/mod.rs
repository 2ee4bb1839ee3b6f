//! Whether a call may run. Every call is judged here, whichever front end there is.

mod access;
mod approvals;
mod policy;
mod presets;
mod rules;

use serde::{Deserialize, Serialize};

pub use access::AccessSwitch;
pub use policy::{Policy, Verdict};
pub(crate) use presets::{Mode, Preset};
pub(crate) use rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    /// Files, git and the protocol's status.
    Read,
    Write,
    /// A write through the protocol's journal.
    Protocol,
    GitWrite,
    GitPush,
    System,
    Web,
    /// A tool of an MCP server, which may do anything.
    Mcp,
    Dangerous,
}
