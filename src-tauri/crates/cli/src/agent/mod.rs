//! `muster agent`, `acp` and `bridge`, which have exit codes and output of their own.

mod editors;
mod headless;
mod instances;
mod manage;
mod mcp;
mod printer;
mod result;
mod tui;
mod webhook;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

pub use editors::{acp, bridge};
pub use instances::instances;
pub use manage::read_key;
pub use mcp::{list_servers, serve_mcp};
use muster_agent::{Agent, Beginning, Cancel, Failure, FailureKind, Host};
use muster_app::App;
use tokio::runtime::Runtime;
pub use webhook::webhook;

use crate::arguments;
use crate::output::Output;

pub fn agent(
    app: &App,
    mut arguments: arguments::Agent,
    dry_run: bool,
    output: &mut Output,
) -> ExitCode {
    let outcome = app.agent_host(Path::new(".")).and_then(|host| {
        if dry_run {
            return Err(no_dry_run());
        }
        if arguments.trust {
            app.set_folder_trusted(&host.root, true).map_err(|error| usage(error.message))?;
        }
        match arguments.command.take() {
            Some(command) => {
                manage::manage(app, &host, command, output).map(|()| ExitCode::SUCCESS)
            }
            None if is_bridge(&arguments, &host, output) => {
                editors::serve_bridge(app, arguments.common.flags(), beginning(&arguments))
            }
            None if is_headless(&arguments, &host, output) => {
                Ok(headless::run(app, &host, &arguments, output))
            }
            None => open(app, &host, &arguments)
                .map(|agent| tui::run(agent, arguments.begin, &host, app.strings())),
        }
    });
    outcome.unwrap_or_else(|failure| report(&failure, output))
}

fn is_headless(arguments: &arguments::Agent, host: &Host, output: &Output) -> bool {
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    is_told_to_be_headless(arguments, host, output) || !has_terminal
}

fn is_told_to_be_headless(arguments: &arguments::Agent, host: &Host, output: &Output) -> bool {
    let is_asked_for =
        arguments.headless || arguments.prompt.is_some() || arguments.prompt_file.is_some();
    let wants_data = arguments.jsonl || output.wants_json();
    is_asked_for || wants_data || arguments.begin.is_none() && host.switch("HEADLESS")
}

/// An editor's pipes are no terminal, and must not be taken for a wish to be headless.
fn is_bridge(arguments: &arguments::Agent, host: &Host, output: &Output) -> bool {
    host.switch("IDE_BRIDGE")
        && arguments.begin.is_none()
        && !is_told_to_be_headless(arguments, host, output)
}

fn open(app: &App, host: &Host, arguments: &arguments::Agent) -> Result<Agent, Failure> {
    app.open_agent(host.clone(), &arguments.common.flags(), beginning(arguments))
}

fn beginning(arguments: &arguments::Agent) -> Beginning {
    let named = arguments.session_id.clone().map(Beginning::Named);
    arguments.resume.clone().map(Beginning::Resume).or(named).unwrap_or_default()
}

fn runtime() -> Result<Runtime, Failure> {
    let built = tokio::runtime::Builder::new_current_thread().enable_all().build();
    built.map_err(|error| FailureKind::Task.because(format!("The agent cannot start: {error}")))
}

fn cancelled_by_signals() -> Result<Cancel, Failure> {
    muster_serve::http::stop_on_signals()
        .map_err(|error| FailureKind::Task.because(error.to_string()))
}

fn no_dry_run() -> Failure {
    usage("The agent has no dry run. Headless with --access read, it changes nothing.")
}

fn usage(message: impl Into<String>) -> Failure {
    FailureKind::Usage.because(message)
}

fn report(failure: &Failure, output: &mut Output) -> ExitCode {
    output.result(
        &serde_json::json!({"ok": false, "code": "AGENT", "message": failure.message}),
        |_| (),
    );
    output.error(&failure.message);
    failure.exit_code().into()
}
