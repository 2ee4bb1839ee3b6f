//! The agent, served to an editor on stdin and stdout.

use std::path::Path;
use std::process::ExitCode;

use muster_agent::config::Flags;
use muster_agent::{Beginning, Cancel, Failure};
use muster_app::App;
use muster_serve::{acp, bridge};

use super::{cancelled_by_signals, manage, no_dry_run, report, runtime};
use crate::arguments::{Acp, AgentCommand, Bridge, KeyCommand};
use crate::output::Output;

pub fn acp(app: &App, arguments: &Acp, dry_run: bool, output: &mut Output) -> ExitCode {
    let outcome = if dry_run {
        Err(no_dry_run())
    } else if arguments.set_key {
        set_key(app, output)
    } else {
        let options =
            acp::Options { flags: arguments.common.flags(), is_unattended: arguments.unattended };
        serve(|stop| acp::serve(app.clone(), options, stop))
    };
    outcome.unwrap_or_else(|failure| report(&failure, output))
}

pub fn bridge(app: &App, arguments: Bridge, dry_run: bool, output: &mut Output) -> ExitCode {
    let beginning = arguments.resume.map(Beginning::Resume).unwrap_or_default();
    let outcome = match dry_run {
        true => Err(no_dry_run()),
        false => serve_bridge(app, arguments.common.flags(), beginning),
    };
    outcome.unwrap_or_else(|failure| report(&failure, output))
}

pub fn serve_bridge(app: &App, flags: Flags, beginning: Beginning) -> Result<ExitCode, Failure> {
    serve(|stop| bridge::serve(app.clone(), bridge::Options { flags, beginning }, stop))
}

fn serve(server: impl AsyncFnOnce(Cancel)) -> Result<ExitCode, Failure> {
    runtime()?.block_on(server(cancelled_by_signals()?));
    Ok(ExitCode::SUCCESS)
}

/// An ACP client signs in by adding arguments to the command that it serves with.
fn set_key(app: &App, output: &mut Output) -> Result<ExitCode, Failure> {
    let host = app.agent_host(Path::new("."))?;
    manage::manage(app, &host, AgentCommand::Key(KeyCommand::Set), output)?;
    Ok(ExitCode::SUCCESS)
}
