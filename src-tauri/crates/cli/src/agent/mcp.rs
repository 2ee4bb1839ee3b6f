//! Serving MCP, and listing the servers that the agent would use.

use std::path::Path;
use std::process::ExitCode;

use muster_agent::config::Flags;
use muster_agent::mcp::{ServerReport, ServerState, Servers};
use muster_agent::{Failure, FailureKind};
use muster_app::{App, Strings};
use muster_serve::mcp;

use super::{cancelled_by_signals, report, runtime, usage};
use crate::output::{BAD, GOOD, MUTED, Output, PLAIN, STRONG, paint, printable};
use crate::table::{self, Cell};

const DESCRIPTION_COLUMNS: usize = 70;

pub fn serve_mcp(app: &App, is_read_only: bool, output: &mut Output) -> ExitCode {
    let served = runtime().and_then(|runtime| {
        let (options, stop) = (mcp::Options { is_read_only }, cancelled_by_signals()?);
        runtime.block_on(mcp::serve(app.clone(), options, stop));
        Ok(ExitCode::SUCCESS)
    });
    served.unwrap_or_else(|failure| report(&failure, output))
}

pub fn list_servers(app: &App, dry_run: bool, output: &mut Output) -> ExitCode {
    if dry_run {
        return report(&usage("Listing the servers starts them, so it has no dry run."), output);
    }
    let servers = match survey(app, output) {
        Ok(servers) => servers,
        Err(failure) => return report(&failure, output),
    };
    output.result(&servers, |output| {
        let strings = app.strings();
        servers.iter().for_each(|server| print(server, &strings, output));
        if servers.is_empty() {
            output.line(strings.get("cli-mcp-no-servers"));
        }
    });
    u8::from(servers.iter().any(|server| server.state == ServerState::Failed)).into()
}

fn survey(app: &App, output: &Output) -> Result<Vec<ServerReport>, Failure> {
    let host = app.agent_host(Path::new("."))?;
    let config = app.agent_config(&host, &Flags::default())?;
    let (runtime, stop) = (runtime()?, cancelled_by_signals()?);
    let surveyed = runtime.block_on(stop.run_until_cancelled(Servers::survey(&host, &config)));
    let (servers, warnings) =
        surveyed.ok_or_else(|| FailureKind::Cancelled.because("The listing was cancelled."))?;
    config.warnings.iter().chain(&warnings).for_each(|warning| output.warning(warning));
    Ok(servers)
}

fn print(server: &ServerReport, strings: &Strings, output: &mut Output) {
    let (style, state) = match server.state {
        ServerState::Connected => (GOOD, "cli-mcp-connected"),
        ServerState::Failed => (BAD, "cli-mcp-failed"),
        ServerState::Denied => (MUTED, "cli-mcp-denied"),
    };
    let state = strings.format(state, &[("count", server.tools.len().into())]);
    let (name, target) = (paint(STRONG, &server.name), paint(MUTED, &server.target));
    output.line(format!("{name}  {}  {target}", paint(style, &state)));
    server.problem.iter().for_each(|problem| output.line(format!("  {}", printable(problem))));
    let rows = server.tools.iter().map(|tool| {
        let description = Cell::new(MUTED, &tool.description).at_most(DESCRIPTION_COLUMNS);
        [Cell::new(PLAIN, &format!("  {}", tool.name)), description]
    });
    table::print(&rows.collect::<Vec<_>>(), output);
}
