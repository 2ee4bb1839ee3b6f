//! The built-in agent, served to other programs.

pub mod acp;
mod rpc;
