//! Turning the model's requests into the writer's operations.

use std::sync::Arc;

use muster_saipen::Workspace;
use muster_saipen::format::phase::Phase;
use muster_saipen::write::Operation;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Project;
use crate::permissions::Category;
use crate::tools::Call;
use crate::tools::typed::{filled, heed};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Ticket {
    action: Action,
    /// Such as T-12. For every action but add.
    id: Option<String>,
    /// For add: what to do.
    text: Option<String>,
    /// For add: how anyone can tell that it is done.
    verify: Option<String>,
    /// For add: P0 (first) to P9. Default P2.
    priority: Option<String>,
    /// For add: the tickets that must be done first.
    #[serde(default)]
    needs: Vec<String>,
    /// For block and unblock.
    reason: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Action {
    Add,
    Start,
    Done,
    Block,
    Unblock,
    Reopen,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Move {
    /// For a ticket: SCOUT, BUILD, VERIFY, REVIEW or SHIP.
    phase: String,
    /// The one in DOING by default.
    ticket: Option<String>,
    reason: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Checkpoint {
    kind: Kind,
    /// One line, about what has happened.
    text: String,
    /// The one in DOING by default.
    ticket: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
enum Kind {
    Run,
    Dec,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Wait {
    category: WaitCategory,
    /// One sentence.
    question: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum WaitCategory {
    Blocked,
    ManualVerify,
    DestructiveOp,
    FirstPublish,
}

pub(super) fn ticket(project: Arc<Project>, input: Ticket) -> Result<Call, String> {
    let action = format!("{:?}", input.action).to_lowercase();
    let required = |field: &str, text: &Option<String>| {
        let text =
            filled(text.clone()).ok_or_else(|| format!("To {action} a ticket, give `{field}`."))?;
        Ok::<_, String>(project.fit_to_keep(&text))
    };
    let (id, reason) = (|| required("id", &input.id), || required("reason", &input.reason));
    let operation = match input.action {
        Action::Add => Operation::Add {
            text: required("text", &input.text)?,
            verify: required("verify", &input.verify)?,
            priority: filled(input.priority).unwrap_or_else(|| "P2".into()).to_uppercase(),
            needs: input.needs,
        },
        Action::Start => Operation::Start { ticket: id()?, explicit: true },
        Action::Done => Operation::Finish { ticket: id()? },
        Action::Block => Operation::Block { ticket: id()?, reason: reason()? },
        Action::Unblock => Operation::Unblock { ticket: id()?, reason: reason()? },
        Action::Reopen => Operation::Reopen { ticket: id()? },
    };
    let summary = match &operation {
        Operation::Add { text, .. } => format!("add: {text}"),
        Operation::Block { ticket, reason } | Operation::Unblock { ticket, reason } => {
            format!("{action} {ticket}: {reason}")
        }
        _ => format!("{action} {}", id()?),
    };
    Ok(perform(project, summary, |_| operation))
}

pub(super) fn phase(project: Arc<Project>, input: Move) -> Result<Call, String> {
    let (phase, ticket) = (input.phase.trim().to_uppercase(), filled(input.ticket));
    let reason = project.fit_to_keep(&input.reason.unwrap_or_default());
    refuse_owners_word(&reason)?;
    // The move is logged as a RUN event, so its reason would count as evidence.
    if phase == "VERIFY" && reason.contains("PASS") && reason.contains("conf: high") {
        return Err(
            "Enter VERIFY first, then run the check, then log its result with saipen_checkpoint."
                .into(),
        );
    }
    let summary =
        format!("{phase} {}", ticket.as_deref().unwrap_or_default()).trim_end().to_owned();
    Ok(perform(project, summary, |_| Operation::Phase { phase, ticket, reason }))
}

pub(super) fn checkpoint(project: Arc<Project>, input: Checkpoint) -> Result<Call, String> {
    let text = project.fit_to_keep(&input.text);
    let kind = match input.kind {
        Kind::Run => refuse_owners_word(&text).map(|()| "RUN")?,
        Kind::Dec => "DEC",
    };
    Ok(perform(project, format!("{kind}: {text}"), move |project| {
        // Evidence that names no ticket proves none.
        let ticket = filled(input.ticket).or_else(|| {
            let workspace = Workspace::read(&project.host.root);
            let task = workspace.state.as_ref()?.text("task")?;
            workspace.board.as_ref()?.ticket(task).map(|ticket| ticket.id.clone())
        });
        Operation::Checkpoint { kind: kind.into(), text, ticket }
    }))
}

pub(super) fn wait(project: Arc<Project>, input: Wait) -> Result<Call, String> {
    // The protocol allows one sentence, lest an agent take a second for an order.
    let question = project.fit_to_keep(&input.question).replace(". ", "; ");
    if question.is_empty() {
        return Err("The question is empty.".into());
    }
    Ok(perform(project, question.clone(), move |project| {
        let phase = Workspace::read(&project.host.root).state.and_then(|state| state.phase());
        let category = match input.category {
            // Nothing else may hold a project that is at rest.
            _ if phase == Some(Phase::Done) => "user brake",
            WaitCategory::Blocked => "blocked",
            WaitCategory::ManualVerify => "manual-verify",
            WaitCategory::DestructiveOp => "destructive-op",
            WaitCategory::FirstPublish => "first-publish",
        };
        let action = format!("WAIT: {category} -- {question}");
        Operation::EditState { fields: vec![("next_action".into(), Some(action))] }
    }))
}

fn refuse_owners_word(text: &str) -> Result<(), String> {
    if text.contains("MANUAL-VERIFY") {
        return Err("MANUAL-VERIFY records that a person checked the work, so only the owner can log it. Ask with saipen_wait.".into());
    }
    Ok(())
}

fn perform(
    project: Arc<Project>,
    summary: String,
    operation: impl FnOnce(&Project) -> Operation + Send + 'static,
) -> Call {
    Call::blocking(Category::Protocol, summary, move |cancel| {
        let operation = operation(&project);
        heed(cancel)?;
        project.writer.perform(&operation)
    })
}
