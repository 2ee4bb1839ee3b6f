//! Turning the model's requests into the writer's operations.

use std::path::Path;

use muster_saipen::Workspace;
use muster_saipen::format::phase::Phase;
use muster_saipen::write::Operation;
use muster_secrets::Keys;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::tools::typed::filled;

/// A request that has been checked, and cleaned of secrets.
pub struct Planned {
    pub summary: String,
    /// Takes the project's folder, and may read the project as it is by then.
    pub operation: Box<dyn FnOnce(&Path) -> Operation + Send>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ticket {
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
pub struct Move {
    /// For a ticket: SCOUT, BUILD, VERIFY, REVIEW or SHIP.
    phase: String,
    /// The one in DOING by default.
    ticket: Option<String>,
    reason: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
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
pub struct Wait {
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

pub fn ticket(keys: &Keys, input: Ticket) -> Result<Planned, String> {
    let action = format!("{:?}", input.action).to_lowercase();
    let required = |field: &str, text: &Option<String>| {
        let text =
            filled(text.clone()).ok_or_else(|| format!("To {action} a ticket, give `{field}`."))?;
        Ok::<_, String>(fit_to_keep(keys, &text))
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
    Ok(Planned::new(summary, |_| operation))
}

pub fn phase(keys: &Keys, input: Move) -> Result<Planned, String> {
    let (phase, ticket) = (input.phase.trim().to_uppercase(), filled(input.ticket));
    let reason = fit_to_keep(keys, &input.reason.unwrap_or_default());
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
    Ok(Planned::new(summary, |_| Operation::Phase { phase, ticket, reason }))
}

pub fn checkpoint(keys: &Keys, input: Checkpoint) -> Result<Planned, String> {
    let text = fit_to_keep(keys, &input.text);
    let kind = match input.kind {
        Kind::Run => refuse_owners_word(&text).map(|()| "RUN")?,
        Kind::Dec => "DEC",
    };
    Ok(Planned::new(format!("{kind}: {text}"), move |root| {
        // Evidence that names no ticket proves none.
        let ticket = filled(input.ticket).or_else(|| {
            let workspace = Workspace::read(root);
            let task = workspace.state.as_ref()?.text("task")?;
            workspace.board.as_ref()?.ticket(task).map(|ticket| ticket.id.clone())
        });
        Operation::Checkpoint { kind: kind.into(), text, ticket }
    }))
}

pub fn wait(keys: &Keys, input: Wait) -> Result<Planned, String> {
    // The protocol allows one sentence, lest an agent take a second for an order.
    let question = fit_to_keep(keys, &input.question).replace(". ", "; ");
    if question.is_empty() {
        return Err("The question is empty.".into());
    }
    Ok(Planned::new(question.clone(), move |root| {
        let phase = Workspace::read(root).state.and_then(|state| state.phase());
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

pub fn refuse_owners_word(text: &str) -> Result<(), String> {
    if text.contains("MANUAL-VERIFY") {
        return Err("MANUAL-VERIFY records that a person checked the work, so only the owner can log it. Ask with saipen_wait.".into());
    }
    Ok(())
}

/// As one line, with secrets masked. The log is committed, and is never rewritten.
pub fn fit_to_keep(keys: &Keys, text: &str) -> String {
    keys.redact(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Planned {
    fn new(summary: String, operation: impl FnOnce(&Path) -> Operation + Send + 'static) -> Self {
        Self { summary, operation: Box::new(operation) }
    }
}
