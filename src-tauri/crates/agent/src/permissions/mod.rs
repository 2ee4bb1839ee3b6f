//! Whether a call may run. Every call is judged here, whichever front end there is.

use serde::{Deserialize, Serialize};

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
    Dangerous,
}
