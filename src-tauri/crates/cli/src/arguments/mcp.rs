//! The Model Context Protocol, both ways.

use clap::{Args, Subcommand};

#[derive(Args)]
pub struct Mcp {
    /// Offer no tool that writes
    #[arg(long)]
    pub read_only: bool,
    #[command(subcommand)]
    pub command: Option<McpCommand>,
}

#[derive(Subcommand)]
pub enum McpCommand {
    /// Start the built-in agent's MCP servers and list their tools; exits 1 if one fails
    Servers,
}
