//! `muster`: the fleet from a terminal or a script. It links no GUI library.

mod agent;
mod arguments;
mod commands;
mod diff;
mod output;
mod table;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use muster_app::{ApiError, App, ErrorCode, Result, Surroundings};
use output::Output;
use serde_json::json;

/// Exit codes 0 and 1. clap exits with 2 on bad usage.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Success,
    Failure,
    /// The agent has more to tell apart.
    Code(ExitCode),
}

fn main() -> ExitCode {
    if commands::run_hook_if_asked(std::env::args_os().skip(1)) {
        return ExitCode::SUCCESS;
    }
    let mut arguments = Arguments::try_parse().unwrap_or_else(|error| exit_on(&error));
    let command = match (arguments.command.take(), arguments.dry_run) {
        (Some(command), _) => command,
        (None, true) => Command::Doctor,
        (None, false) => exit_on(
            &Arguments::command().error(ErrorKind::MissingSubcommand, "a command is required"),
        ),
    };
    let mut output = Output::new(arguments.json);
    let outcome = run(&arguments, command, &mut output).unwrap_or_else(|error| {
        output.refusal(&error);
        Outcome::Failure
    });
    match (outcome, output.flush()) {
        (Outcome::Success, true) => ExitCode::SUCCESS,
        (Outcome::Code(code), true) => code,
        _ => ExitCode::FAILURE,
    }
}

/// A script that asked for JSON gets it for bad usage too.
fn exit_on(error: &clap::Error) -> ! {
    let mut flags = std::env::args_os().take_while(|argument| argument != "--");
    if error.use_stderr() && flags.any(|flag| flag == "--json") {
        let (mut output, message) = (Output::new(true), error.to_string());
        output
            .result(&json!({"ok": false, "code": "USAGE", "message": message.trim_end()}), |_| ());
        output.flush();
    }
    // Claude Code would take clap's exit code as an order to block.
    if error.use_stderr() && commands::names_hook_run(&Vec::from_iter(std::env::args_os())) {
        error.print().ok();
        std::process::exit(1);
    }
    error.exit()
}

fn run(arguments: &Arguments, command: Command, output: &mut Output) -> Result<Outcome> {
    if let Some(folder) = &arguments.folder {
        std::env::set_current_dir(folder).map_err(|error| {
            ApiError::new(
                ErrorCode::NoSuchFolder,
                format!("{} cannot be entered: {error}", folder.display()),
            )
        })?;
    }
    let app = App::open(Surroundings::of_this_process()?);
    if !matches!(command, Command::Doctor) {
        app.settings_problems().iter().for_each(|problem| output.warning(problem));
    }
    let outcome = dispatch(&app, arguments, command, output);
    app.notices().iter().for_each(|notice| output.warning(&notice.detail));
    outcome
}

fn dispatch(
    app: &App,
    arguments: &Arguments,
    command: Command,
    output: &mut Output,
) -> Result<Outcome> {
    match command {
        Command::List { roots } => Ok(commands::list(app, &roots, output)),
        Command::Check { path, strict, release } => {
            commands::check(app, &path, release.map(Into::into).unwrap_or_default(), strict, output)
        }
        Command::Fix(fix) => commands::fix(app, fix, arguments.dry_run, output),
        Command::Search { text, roots } => commands::search(app, &text, &roots, output),
        Command::Inbox { roots } => Ok(commands::inbox(app, &roots, output)),
        Command::Inject(flags) => commands::inject(app, flags, arguments.dry_run, output),
        Command::Engines => Ok(commands::engines(app, output)),
        Command::Run(run) => commands::run(app, run, arguments.dry_run, output),
        Command::Runs(runs) => commands::runs(app, runs, arguments.dry_run, output),
        Command::Agent(own) => Ok(Outcome::Code(agent::agent(app, own, arguments.dry_run, output))),
        Command::Instances(own) => {
            Ok(Outcome::Code(agent::instances(app, own, arguments.dry_run, output)))
        }
        Command::Acp(own) => Ok(Outcome::Code(agent::acp(app, &own, arguments.dry_run, output))),
        Command::Bridge(own) => {
            Ok(Outcome::Code(agent::bridge(app, own, arguments.dry_run, output)))
        }
        Command::Webhook(own) => {
            Ok(Outcome::Code(agent::webhook(app, own, arguments.dry_run, output)))
        }
        Command::Worktrees(own) => commands::worktrees(app, own, arguments.dry_run, output),
        Command::Mcp(mcp) => commands::mcp(app, mcp, arguments.dry_run, output),
        Command::Open { path } => commands::open(app, path.as_deref(), output),
        Command::Hook(hook) => commands::hook(app, hook, arguments.dry_run, output),
        Command::Toggle => commands::toggle(app, output),
        Command::Workers(own) => commands::workers(app, own.command, arguments.dry_run, output),
        Command::Relay(own) => Ok(Outcome::Code(app.relay_to_worker(&own.url, own.words)?.into())),
        Command::Worker(own) => Ok(commands::worker(app, own, arguments.dry_run, output)),
        Command::Autostart { state } => commands::autostart(app, state, arguments.dry_run, output),
        Command::Completions { shell } => Ok(commands::completions(shell, output)),
        Command::Manual { into } => commands::manual(&into),
        Command::ImportSettings { file } => {
            commands::import_settings(app, &file, arguments.dry_run, output)
        }
        Command::Write(write) => commands::write(app, write, arguments.dry_run, output),
        Command::Engine(command) => commands::engine(app, command, arguments.dry_run, output),
        Command::Doctor => Ok(commands::doctor(app, output)),
    }
}
