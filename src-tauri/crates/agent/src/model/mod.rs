//! Talking to a model.

mod message;
mod provider;

pub use message::{Block, Message, Reply, Role, StopReason, ToolDefinition, Usage};
pub use provider::{Endpoint, Key, Provider};
