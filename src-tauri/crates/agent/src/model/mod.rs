//! Talking to a model.

mod http;
mod message;
mod provider;

pub use http::http_client;
pub use message::{Block, Message, Reply, Role, StopReason, ToolDefinition, Usage};
pub use provider::{Endpoint, Key, Provider};
