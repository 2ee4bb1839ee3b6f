//! Talking to a model.
//!
//! `anthropic` and `openai` turn a [`Request`] into a body, and a server's events into a draft. They do
//! no I/O. The draft becomes a [`Reply`] that is safe to put in the history, whichever server wrote it.

mod anthropic;
mod batch;
mod catalog;
mod client;
mod draft;
mod error;
mod message;
mod openai;
mod provider;
mod request;
mod response;
mod retry;
mod server;

pub use catalog::ModelInfo;
pub use client::{Client, Limits};
pub use error::{ErrorKind, ModelError};
pub use message::{Block, Message, Reply, Role, StopReason, ToolDefinition, Usage};
pub use provider::{Endpoint, Key, Provider};
pub use request::{Progress, Request};
