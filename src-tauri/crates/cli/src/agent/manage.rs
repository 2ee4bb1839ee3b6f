//! The agent's custom commands, key, approvals and trust.

use std::io::{self, IsTerminal};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;
use muster_agent::commands::Commands;
use muster_agent::config::{Flags, Server, forget_key, store_key};
use muster_agent::permissions::Policy;
use muster_agent::{Failure, FailureKind, Host};
use muster_app::App;
use serde_json::json;

use super::usage;
use crate::arguments::{AgentCommand, CustomCommands, KeyCommand};
use crate::output::{Output, PLAIN, STRONG, printable};
use crate::table::{self, Cell};

pub fn manage(
    app: &App,
    host: &Host,
    command: AgentCommand,
    output: &mut Output,
) -> Result<(), Failure> {
    let (strings, config) = (app.strings(), || app.agent_config(host, &Flags::default()));
    let server = || Server::load(host, &app.agent_choices(&host.root));
    let failed = |error: io::Error| FailureKind::Task.because(error.to_string());
    let mut lines = |value: serde_json::Value, lines: Vec<String>, if_none: &str| {
        output.result(&value, |output| match lines.is_empty() {
            true => output.line(strings.get(if_none)),
            false => lines.iter().for_each(|line| output.line(printable(line))),
        });
    };
    match command {
        AgentCommand::Commands(CustomCommands::Init) => {
            let made = Commands::init(host).map_err(failed)?;
            lines(
                json!(made),
                made.iter().map(|path| path.display().to_string()).collect(),
                "cli-agent-commands-there",
            );
        }
        AgentCommand::Commands(CustomCommands::List) => {
            let config = config()?;
            let commands = Commands::load(host, &config);
            config
                .warnings
                .iter()
                .chain(commands.problems())
                .for_each(|problem| output.warning(problem));
            output.result(commands.list(), |output| {
                let rows = commands.list().iter().map(|command| {
                    [
                        Cell::new(STRONG, &format!("/{}", command.name)),
                        Cell::new(PLAIN, &command.description),
                    ]
                });
                table::print(&rows.collect::<Vec<_>>(), output);
                if commands.list().is_empty() {
                    output.line(strings.get("cli-agent-no-commands"));
                }
            });
        }
        AgentCommand::Key(KeyCommand::Set) => {
            let server = server()?;
            let key = read_key(&strings.get("cli-agent-key-prompt")).map_err(failed)?;
            store_key(server.provider, Some(&server.base_url), &key)?;
            lines(json!({"ok": true}), Vec::new(), "cli-agent-key-saved");
        }
        AgentCommand::Key(KeyCommand::Forget) => {
            let server = server()?;
            forget_key(server.provider, Some(&server.base_url))?;
            lines(json!({"ok": true}), Vec::new(), "cli-agent-key-forgotten");
        }
        AgentCommand::Approvals { clear } => {
            let policy = Policy::new(host, &config()?);
            if clear {
                policy.forget_all().map_err(failed)?;
            }
            lines(json!(policy.saved()), policy.saved(), "cli-agent-no-approvals");
        }
        AgentCommand::Untrust => {
            app.set_folder_trusted(&host.root, false).map_err(|error| usage(error.message))?;
            lines(json!({"ok": true}), Vec::new(), "cli-agent-untrusted");
        }
    }
    Ok(())
}

/// Not from an argument, which the shell's history and other users would see, and with no echo.
pub fn read_key(prompt: &str) -> io::Result<String> {
    if !io::stdin().is_terminal() {
        let mut bytes = Vec::new();
        io::Read::read_to_end(&mut io::stdin(), &mut bytes)?;
        // PowerShell's pipes and files may start with a byte order mark.
        return Ok(muster_files::Text::decode(bytes).as_str().to_owned());
    }
    terminal::enable_raw_mode()?;
    eprint!("{prompt} ");
    let mut key = String::new();
    let typed = loop {
        match event::read() {
            Ok(Event::Key(press)) if press.kind == KeyEventKind::Press => match press.code {
                KeyCode::Enter => break Ok(key),
                KeyCode::Backspace => drop(key.pop()),
                KeyCode::Char(c) if !press.modifiers.contains(KeyModifiers::CONTROL) => key.push(c),
                KeyCode::Char('c' | 'd') | KeyCode::Esc => {
                    break Err(io::ErrorKind::Interrupted.into());
                }
                _ => {}
            },
            Ok(_) => {}
            Err(error) => break Err(error),
        }
    };
    terminal::disable_raw_mode()?;
    eprintln!();
    typed
}
