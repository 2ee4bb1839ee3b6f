//! The built-in agent, served to other programs.

pub mod acp;
pub mod http;
mod rpc;
pub mod webhook;
