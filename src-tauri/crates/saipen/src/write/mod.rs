//! Changing a workspace: what can be asked for, what can be answered, and the one way to do it.

mod edit;
mod eight;
mod operation;
mod refusal;
mod writer;

pub use operation::{Operation, Resolution};
pub use refusal::{Code, Refusal, Remedy};
pub use writer::ownership;
pub use writer::{Writer, Written, refuse_if_stale, snapshot};
