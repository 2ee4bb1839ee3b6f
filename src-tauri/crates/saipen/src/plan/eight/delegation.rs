//! What to ask of the project's own engine, for a write that Muster may not make.

use serde_json::json;

use super::gate::{as_request, reaches_scout};
use super::input::masked;
use super::operations::manual_title;
use crate::Workspace;
use crate::format::board::Section;
use crate::format::evidence::is_boundary;
use crate::format::phase::Phase;
use crate::format::{is_ticket_id, log};
use crate::plan::operations::tickets::{MANUAL_PROOF, manual_work_event};
use crate::write::{Code, Operation, Refusal};

type Command = Vec<String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delegation {
    /// The arguments of each command. They run in order, and the first refusal ends them.
    pub commands: Vec<Command>,
    pub notes: Vec<String>,
    /// What to offer if the engine answers `WAIT_BLOCKED`.
    pub if_braked: Option<Operation>,
}

/// For an operation that was refused with [`Code::calls_for_engine`]. `None` if the engine has no
/// command for it either.
pub fn delegation(
    workspace: &Workspace,
    operation: &Operation,
) -> Result<Option<Delegation>, Refusal> {
    use Operation::*;
    let (operation, note) = masked(operation);
    let commands = match &operation {
        Add { text, verify, priority, needs } => vec![add(text, verify, priority, needs)?],
        Request { text, verify, priority } => {
            let mut request = command(["user-request", word(text)?, "--priority", priority]);
            if !verify.trim().is_empty() {
                request.extend(command(["--verify", word(verify)?]));
            }
            vec![request]
        }
        Record { text } => vec![
            add(&manual_title(text), MANUAL_PROOF, "P2", &[])?,
            command(["checkpoint", "RUN", &manual_work_event(text, None)]),
        ],
        Block { ticket, reason } => vec![command(["ticket", "block", id(ticket)?, word(reason)?])],
        Unblock { ticket, reason } => {
            vec![command(["ticket", "unblock", id(ticket)?, word(reason)?])]
        }
        Start { ticket, explicit } => claim(workspace, id(ticket)?, *explicit),
        Finish { ticket } => vec![command(["ticket", "done", id(ticket)?])],
        Complete { ticket, verification } => complete(workspace, id(ticket)?, verification),
        Phase { phase, ticket, reason } => {
            vec![transition(workspace, phase, ticket.as_deref(), reason)?]
        }
        Checkpoint { kind, text, ticket } => {
            vec![about(command(["checkpoint", kind]), ticket.as_deref(), text)?]
        }
        RecoverByEngine => vec![command(["recover"])],
        Resolve { journal, resolution } => {
            let resolution = json!(resolution);
            let resolution = resolution.as_str().unwrap_or_default();
            vec![command(["recover", "resolve", word(journal)?, "--resolution", resolution])]
        }
        _ => return Ok(None),
    };
    Ok(Some(Delegation {
        commands,
        notes: Vec::from_iter(note),
        if_braked: as_request(&operation),
    }))
}

fn command<const N: usize>(words: [&str; N]) -> Command {
    words.map(String::from).into()
}

/// Text as one argument, which must not pass for an option.
fn word(text: &str) -> Result<&str, Refusal> {
    match text.trim() {
        text if text.starts_with('-') => Err(Code::ValidationFailed.because(
            "The project's engine would take text that starts with `-` for an option. Start it another way.",
        )),
        text => Ok(text),
    }
}

fn id(ticket: &str) -> Result<&str, Refusal> {
    let refusal =
        || Code::InvalidId.because(format!("{ticket:?} is not a ticket id such as T-12."));
    is_ticket_id(ticket).then_some(ticket).ok_or_else(refusal)
}

/// Ends a command whose ticket is optional.
fn about(mut command: Command, ticket: Option<&str>, text: &str) -> Result<Command, Refusal> {
    let text = word(text)?;
    if ticket.is_none() && text.to_uppercase().starts_with("T-") {
        return Err(Code::ValidationFailed.because(
            "The project's engine would take text that starts with `T-` for the ticket. Start it another way.",
        ));
    }
    command.extend(ticket.map(id).transpose()?.map(String::from));
    command.extend((!text.is_empty()).then(|| text.into()));
    Ok(command)
}

fn add(text: &str, verify: &str, priority: &str, needs: &[String]) -> Result<Command, Refusal> {
    let mut add = command(["ticket", "add", priority, "--verify", word(verify)?]);
    needs.iter().try_for_each(|need| id(need).map(drop))?;
    if !needs.is_empty() {
        add.extend(["--needs".into(), needs.join(",")]);
    }
    add.extend(command(["--", word(text)?]));
    Ok(add)
}

fn task(workspace: &Workspace) -> Option<&str> {
    workspace.state.as_ref()?.text("task").filter(|task| is_ticket_id(task))
}

fn transition(
    workspace: &Workspace,
    name: &str,
    ticket: Option<&str>,
    reason: &str,
) -> Result<Command, Refusal> {
    let phase = Phase::parse(&name.to_uppercase())
        .ok_or_else(|| Code::IllegalTransition.because(format!("{name} is not a phase.")))?;
    let ticket = ticket.or_else(|| task(workspace).filter(|_| phase.has_ticket()));
    about(command(["transition", phase.name()]), ticket, reason)
}

fn claim(workspace: &Workspace, id: &str, explicit: bool) -> Vec<Command> {
    let board = workspace.board.as_ref();
    let is_in_todo = board.and_then(|board| board.ticket(id)?.section) == Some(Section::Todo);
    let is_pick = board.and_then(|board| board.pick()).is_some_and(|pick| pick.id == id);
    let mut claim = command(["claim", id]);
    claim.extend((explicit && is_in_todo && !is_pick).then(|| "--explicit".into()));
    // PLAN can be entered from anywhere, and leads to SCOUT.
    let needs_plan = is_in_todo && !workspace.state.as_ref().is_some_and(|s| reaches_scout(s));
    needs_plan.then(|| command(["transition", "PLAN"])).into_iter().chain([claim]).collect()
}

/// The only evidence logged is the person's own words.
fn complete(workspace: &Workspace, id: &str, verification: &str) -> Vec<Command> {
    use Phase::*;
    let phase = workspace.state.as_ref().and_then(|state| state.phase());
    let in_work = phase.filter(|phase| phase.has_ticket() && task(workspace) == Some(id));
    let mut events = workspace.logs().flat_map(|file| log::events(&file.text));
    let has_boundary = events.any(|event| event.ticket == Some(id) && is_boundary(&event));
    let (up_to_evidence, after_it): (&[Phase], &[Phase]) = match (in_work, has_boundary) {
        (Some(Ship), true) => (&[], &[]),
        (Some(Review), true) => (&[], &[Ship]),
        (Some(Verify), true) => (&[], &[Review, Ship]),
        (Some(Verify | Build), _) => (&[Verify], &[Review, Ship]),
        _ => (&[Build, Verify], &[Review, Ship]),
    };
    let enter = |phase: &Phase| command(["transition", phase.name(), id]);
    let evidence = format!("MANUAL-VERIFY RESULT: PASS -- {}", verification.trim());
    let mut commands = if in_work.is_some() { Vec::new() } else { claim(workspace, id, true) };
    commands.extend(up_to_evidence.iter().map(enter));
    commands.push(command(["checkpoint", "RUN", id, &evidence]));
    commands.extend(after_it.iter().map(enter));
    commands.push(command(["ticket", "done", id]));
    commands
}
