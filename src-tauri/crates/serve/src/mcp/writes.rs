//! Changing a project, through the writer that the window and the command line use.

use muster_agent::Keys;
use muster_agent::tools::filled;
use muster_agent::tools::protocol::changes::{Planned, fit_to_keep, refuse_owners_word};
use muster_app::{Operation, Remedy, RepairOptions, RepairRequest, WriteOptions, WriteResult};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::answer::{Answer, Outcome, Refusal, word};
use super::tools::Target;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Reorder {
    /// Such as T-12.
    id: String,
    /// The ticket to put it above. By default it goes to the end.
    before: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Note {
    /// One line. An empty one clears the note.
    text: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Record {
    /// What was done.
    text: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    /// What the user asked for.
    text: String,
    /// How anyone can tell that it is done.
    verify: Option<String>,
    /// P0 (first) to P9. Default P2.
    priority: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Collect {
    /// By default, every sub-agent.
    sub_agent: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Fix {
    /// Only this rule's findings.
    rule: Option<String>,
}

pub(super) fn reorder(target: &Target<'_>, Reorder { id, before }: Reorder) -> Outcome {
    target.perform(Operation::Reorder { ticket: id, before: filled(before) })
}

pub(super) fn note(target: &Target<'_>, Note { text }: Note) -> Outcome {
    target.perform(Operation::Note { text: filled(Some(target.kept(&text))) })
}

pub(super) fn record(target: &Target<'_>, Record { text }: Record) -> Outcome {
    refuse_owners_word(&text).map_err(Refusal::usage)?;
    target.perform(Operation::Record { text: target.kept(&text) })
}

pub(super) fn request(target: &Target<'_>, input: Request) -> Outcome {
    target.perform(Operation::Request {
        text: target.kept(&input.text),
        verify: target.kept(&input.verify.unwrap_or_default()),
        priority: filled(input.priority).unwrap_or_else(|| "P2".into()).to_uppercase(),
    })
}

pub(super) fn collect(target: &Target<'_>, input: Collect) -> Outcome {
    target.perform(Operation::Collect { sub_agent: filled(input.sub_agent) })
}

pub(super) fn fix(target: &Target<'_>, input: Fix) -> Outcome {
    let request =
        filled(input.rule).map_or(RepairRequest::All, |rule| RepairRequest::Rule { rule });
    let options = RepairOptions { basis: None, dry_run: target.dry_run };
    let result = target.desk.app.repairs_in(&target.root)?.apply(&request, &options);
    Ok(answer(&result.write, json!(result)))
}

impl Target<'_> {
    pub fn plan<Input>(
        &self,
        plan: fn(&Keys, Input) -> Result<Planned, String>,
        input: Input,
    ) -> Outcome {
        let planned = plan(&self.desk.keys, input).map_err(Refusal::usage)?;
        self.perform((planned.operation)(&self.root))
    }

    fn perform(&self, operation: Operation) -> Outcome {
        let options = WriteOptions { seen: None, dry_run: self.dry_run };
        let result = self.desk.app.perform_in(&self.root, &operation, options)?;
        Ok(answer(&result, json!(result)))
    }

    fn kept(&self, text: &str) -> String {
        fit_to_keep(&self.desk.keys, text)
    }
}

/// Some clients show the model only the text and some only the data, so each says everything.
fn answer(result: &WriteResult, mut data: Value) -> Answer {
    let preview =
        if result.dry_run && result.ok { " (a dry run; nothing was written)" } else { "" };
    let mut lines = vec![format!("{}{preview}: {}", word(&result.code), result.message)];
    lines.extend(result.notes.iter().cloned());
    if let Some(step) = result.remedy.as_ref().and_then(next_step) {
        lines.push(format!("Next: {step}"));
        data["remedy"] = step.into();
    } else {
        data["remedy"] = Value::Null;
    }
    lines.extend(result.diffs.iter().map(|file| file.diff.clone()));
    Answer::Write { ok: result.ok, text: lines.join("\n"), data }
}

/// A remedy in terms of these tools. What only a person may do is left to one.
fn next_step(remedy: &Remedy) -> Option<String> {
    let operation = match remedy {
        Remedy::Repair { rule } => return Some(format!("saipen_fix with rule {rule}")),
        Remedy::ApproveEngine { .. } => return Some(by_user("engine approve")),
        Remedy::Operation { operation } => operation,
    };
    let act = |action: &str, id: &str| format!("saipen_ticket with action {action} and id {id}");
    Some(match operation {
        Operation::Start { ticket, .. } => act("start", ticket),
        Operation::Finish { ticket } => act("done", ticket),
        Operation::Reopen { ticket } => act("reopen", ticket),
        Operation::Block { ticket, .. } => act("block", ticket),
        Operation::Unblock { ticket, .. } => act("unblock", ticket),
        Operation::Phase { phase, .. } => format!("saipen_phase with phase {phase}"),
        Operation::Add { .. } => "saipen_ticket with action add".into(),
        Operation::Request { .. } => "saipen_request".into(),
        Operation::Recover => by_user("recover"),
        Operation::RecoverByEngine => by_user("engine recover"),
        Operation::Resolve { journal, .. } => by_user(&format!("resolve {journal}")),
        _ => return None,
    })
}

fn by_user(command: &str) -> String {
    format!("ask the user to run `muster {command}`")
}
