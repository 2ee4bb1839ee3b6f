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
    /// Register `muster mcp` in an AI tool's settings
    Install(Clients),
    /// Take it out again
    Uninstall(Clients),
    /// Show which AI tools have it
    Status(Clients),
    /// Start the built-in agent's MCP servers and list their tools; exits 1 if one fails
    Servers,
}

#[derive(Args)]
pub struct Clients {
    /// Such as claude-code; may be repeated [default: every tool found on this machine]
    #[arg(long = "tool", value_name = "ID")]
    pub tools: Vec<String>,
}
