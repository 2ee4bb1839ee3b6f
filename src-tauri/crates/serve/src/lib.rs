//! The built-in agent, served to other programs.

pub mod acp;
pub mod bridge;
pub mod http;
mod markdown;
pub mod mcp;
mod rpc;
pub mod webhook;
pub mod worker;

// For the fuzz targets.
pub use rpc::{Framing, Reader};
pub use webhook::mention::{asks_for_push, request_in};
