//! The built-in agent, served to other programs.

pub mod acp;
pub mod bridge;
pub mod http;
pub mod mcp;
mod rpc;
pub mod webhook;
pub mod worker;
