//! Every command that changes a project.

use std::path::PathBuf;

use muster_app::{ApiError, App, ErrorCode, Operation, Remedy, Result, WriteOptions, WriteResult};

use crate::Outcome;
use crate::arguments::{TicketCommand, Write};
use crate::diff::print_diff;
use crate::output::{Output, printable};

pub fn write(app: &App, command: Write, dry_run: bool, output: &mut Output) -> Result<Outcome> {
    let here = current_folder()?;
    let options = WriteOptions { seen: None, dry_run };
    let operation = match command {
        Write::Init { agent } => {
            return Ok(print(app, &app.init(&here, agent.as_deref(), options)?, output));
        }
        Write::Ticket(command) => ticket_operation(command),
        Write::Phase { name, id, reason } => {
            Operation::Phase { phase: name.to_uppercase(), ticket: id, reason }
        }
        Write::Log { kind, text, ticket } => {
            Operation::Checkpoint { kind: kind.to_uppercase(), text, ticket }
        }
        Write::Note { text, .. } => Operation::Note { text },
        Write::Record { text } => Operation::Record { text },
        Write::State { fields, unset } => {
            let set = fields.into_iter().map(|(key, value)| (key, Some(value)));
            Operation::EditState {
                fields: set.chain(unset.into_iter().map(|key| (key, None))).collect(),
            }
        }
        Write::Collect { sub } => Operation::Collect { sub_agent: sub },
        Write::Resume { answer } => Operation::Resume { answer },
        Write::Seal => Operation::Seal,
        Write::Recover => Operation::Recover,
        Write::Resolve { id, resolution } => {
            Operation::Resolve { journal: id, resolution: resolution.into() }
        }
    };
    if !dry_run {
        app.check_command_access(&here)?;
    }
    Ok(print(app, &app.perform_in(&here, &operation, options)?, output))
}

pub(super) fn current_folder() -> Result<PathBuf> {
    std::env::current_dir().map_err(|error| {
        ApiError::new(
            ErrorCode::NoSuchFolder,
            format!("the current folder cannot be opened: {error}"),
        )
    })
}

fn ticket_operation(command: TicketCommand) -> Operation {
    match command {
        TicketCommand::Add { text, verify, priority, needs } => {
            let needs =
                needs.iter().map(|id| id.trim().to_owned()).filter(|id| !id.is_empty()).collect();
            Operation::Add { text, verify, priority: priority.to_uppercase(), needs }
        }
        TicketCommand::Request { text, verify, priority } => {
            Operation::Request { text, verify, priority: priority.to_uppercase() }
        }
        // A person who names a ticket means that one, top of the list or not.
        TicketCommand::Start { id } => Operation::Start { ticket: id, explicit: true },
        TicketCommand::Done { id, verified: None } => Operation::Finish { ticket: id },
        TicketCommand::Done { id, verified: Some(verification) } => {
            Operation::Complete { ticket: id, verification }
        }
        TicketCommand::Reopen { id } => Operation::Reopen { ticket: id },
        TicketCommand::Block { id, reason } => Operation::Block { ticket: id, reason },
        TicketCommand::Unblock { id, reason } => Operation::Unblock { ticket: id, reason },
        TicketCommand::Move { id, before } => Operation::Reorder { ticket: id, before },
    }
}

pub(super) fn print(app: &App, result: &WriteResult, output: &mut Output) -> Outcome {
    output.result(result, |output| describe(app, result, output));
    if result.ok { Outcome::Success } else { Outcome::Failure }
}

pub(super) fn describe(app: &App, result: &WriteResult, output: &mut Output) {
    if !result.ok {
        output.error(&result.message);
        return result
            .remedy
            .as_ref()
            .and_then(command_for)
            .iter()
            .for_each(|command| output.hint(command));
    }
    result.diffs.iter().for_each(|file| print_diff(&file.diff, output));
    match result.dry_run && !result.changed_files.is_empty() {
        true => output.line(app.strings().get("cli-dry-run")),
        false => output.line(printable(&result.message)),
    }
    result.notes.iter().for_each(|note| output.warning(note));
}

fn command_for(remedy: &Remedy) -> Option<String> {
    let operation = match remedy {
        Remedy::Repair { rule } => {
            return Some(format!("muster fix --rule {rule}, or muster check to see what to mend"));
        }
        Remedy::ApproveEngine { .. } => return Some("muster engine approve".into()),
        Remedy::Operation { operation } => operation,
    };
    Some(match operation {
        Operation::Start { ticket, .. } => format!("muster ticket start {ticket}"),
        Operation::Finish { ticket } => format!("muster ticket done {ticket}"),
        Operation::Complete { ticket, .. } => {
            format!("muster ticket done {ticket} --verified \"how you checked it\"")
        }
        Operation::Reopen { ticket } => format!("muster ticket reopen {ticket}"),
        Operation::Block { ticket, .. } => format!("muster ticket block {ticket} REASON"),
        Operation::Unblock { ticket, .. } => format!("muster ticket unblock {ticket} REASON"),
        Operation::Phase { phase, .. } => format!("muster phase {phase}"),
        Operation::Add { .. } => "muster ticket add TEXT --verify PROOF".into(),
        Operation::Request { .. } => "muster ticket request TEXT --verify PROOF".into(),
        Operation::RecoverByEngine => "muster engine recover".into(),
        Operation::Recover => "muster recover".into(),
        Operation::Resolve { journal, .. } => format!("muster resolve {journal}"),
        _ => return None,
    })
}
