//! `muster mcp` and its subcommands.

use muster_app::{App, Result};

use crate::arguments::{Mcp, McpCommand};
use crate::output::Output;
use crate::{Outcome, agent};

pub fn mcp(app: &App, arguments: Mcp, dry_run: bool, output: &mut Output) -> Result<Outcome> {
    match arguments.command {
        None => Ok(Outcome::Code(agent::serve_mcp(app, arguments.read_only || dry_run, output))),
        Some(McpCommand::Servers) => Ok(Outcome::Code(agent::list_servers(app, dry_run, output))),
    }
}
