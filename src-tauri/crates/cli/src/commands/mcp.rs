//! `muster mcp` and its subcommands.

use std::path::PathBuf;

use muster_app::registration::{McpClient, McpRequest, RegistrationState};
use muster_app::{ApiError, App, Result, Strings};
use serde::Serialize;
use serde_json::json;

use crate::arguments::{Mcp, McpCommand};
use crate::diff::print_diff;
use crate::output::{BAD, DOUBTFUL, GOOD, MUTED, Output, PLAIN, STRONG, printable};
use crate::table::{self, Cell};
use crate::{Outcome, agent};

#[derive(Serialize)]
struct Changed {
    id: &'static str,
    name: &'static str,
    path: PathBuf,
    is_changed: bool,
    diff: String,
    error: Option<ApiError>,
}

pub fn mcp(app: &App, arguments: Mcp, dry_run: bool, output: &mut Output) -> Result<Outcome> {
    match arguments.command {
        None => Ok(Outcome::Code(agent::serve_mcp(app, arguments.read_only || dry_run, output))),
        Some(McpCommand::Servers) => Ok(Outcome::Code(agent::list_servers(app, dry_run, output))),
        Some(McpCommand::Status(clients)) => status(app, &clients.tools, output),
        Some(McpCommand::Install(clients)) => change(app, &clients.tools, false, dry_run, output),
        Some(McpCommand::Uninstall(clients)) => change(app, &clients.tools, true, dry_run, output),
    }
}

fn status(app: &App, ids: &[String], output: &mut Output) -> Result<Outcome> {
    let (clients, strings) = (app.mcp_clients(ids)?, app.strings());
    output.result(&clients, |output| {
        table::print(&clients.iter().map(|it| row(it, &strings)).collect::<Vec<_>>(), output);
    });
    clients.iter().flat_map(|client| &client.problem).for_each(|problem| output.warning(problem));
    Ok(Outcome::Success)
}

fn row(client: &McpClient, strings: &Strings) -> [Cell; 3] {
    let (style, state) = match client.state {
        None => (BAD, "cli-mcp-unusable"),
        Some(RegistrationState::Absent) if !client.is_detected => (MUTED, "cli-mcp-not-found"),
        Some(RegistrationState::Absent) => (PLAIN, "cli-mcp-absent"),
        Some(RegistrationState::Registered) => (GOOD, "cli-mcp-registered"),
        Some(RegistrationState::Outdated) => (DOUBTFUL, "cli-mcp-outdated"),
        Some(RegistrationState::Disabled) => (DOUBTFUL, "cli-mcp-disabled"),
    };
    [
        Cell::new(STRONG, client.id),
        Cell::new(style, &strings.get(state)),
        Cell::new(MUTED, &client.path.to_string_lossy()),
    ]
}

/// One tool's broken file does not keep the others from being changed.
fn change(
    app: &App,
    ids: &[String],
    uninstall: bool,
    dry_run: bool,
    output: &mut Output,
) -> Result<Outcome> {
    let mut clients = app.mcp_clients(ids)?;
    clients.retain(|client| client.is_detected || !ids.is_empty());
    let change = |McpClient { id, name, path, .. }| {
        let request = McpRequest { client: id.into(), uninstall, dry_run, basis: None };
        let (is_changed, diff, error) = match app.change_mcp_client(&request) {
            Ok(change) => (change.is_changed, change.diff, None),
            Err(error) => (false, String::new(), Some(error)),
        };
        Changed { id, name, path, is_changed, diff, error }
    };
    let tools: Vec<_> = clients.into_iter().map(change).collect();
    let (ok, strings) = (tools.iter().all(|tool| tool.error.is_none()), app.strings());
    output.result(&json!({"ok": ok, "dry_run": dry_run, "tools": tools}), |output| {
        for tool in tools.iter().filter(|tool| tool.error.is_none()) {
            let said = match (tool.is_changed, uninstall) {
                (true, _) if dry_run => {
                    print_diff(&tool.diff, output);
                    continue;
                }
                (true, false) => "cli-mcp-added",
                (true, true) => "cli-mcp-removed",
                (false, false) => "cli-mcp-was-there",
                (false, true) => "cli-mcp-was-not-there",
            };
            let path = tool.path.display().to_string();
            let arguments = [("name", tool.name.into()), ("path", path.into())];
            output.line(printable(&strings.format(said, &arguments)));
        }
        if tools.is_empty() {
            output.line(strings.get("cli-mcp-no-tools"));
        } else if dry_run {
            output.line(strings.get("cli-dry-run"));
        }
    });
    tools.iter().flat_map(|tool| &tool.error).for_each(|error| output.error(&error.message));
    Ok(if ok { Outcome::Success } else { Outcome::Failure })
}
