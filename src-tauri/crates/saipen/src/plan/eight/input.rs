//! What protocol 8 asks of typed text.

use crate::write::{Code, Operation, Refusal};

/// The operation with its secrets masked, and a note if it had any.
pub(super) fn masked(operation: &Operation) -> (Operation, Option<String>) {
    use Operation::*;
    let mut operation = operation.clone();
    let texts = match &mut operation {
        Add { text, verify, .. } | Request { text, verify, .. } => vec![text, verify],
        Phase { reason, .. } | Block { reason, .. } | Unblock { reason, .. } => vec![reason],
        Checkpoint { text, .. } | Record { text } | Note { text: Some(text) } => vec![text],
        Complete { verification, .. } => vec![verification],
        EditState { fields } => fields.iter_mut().filter_map(|(_, text)| text.as_mut()).collect(),
        _ => Vec::new(),
    };
    let mut marks = Vec::new();
    for text in texts {
        let findings = muster_secrets::detect(text);
        marks.extend(findings.iter().map(|finding| finding.kind.mark()));
        findings.iter().rev().for_each(|finding| finding.redact(text));
    }
    marks.sort();
    marks.dedup();
    let note = format!("What looked like a secret was replaced with {}.", marks.join(" and "));
    (operation, (!marks.is_empty()).then_some(note))
}

pub(super) fn check(operation: &Operation) -> Result<(), Refusal> {
    use Operation::*;
    match operation {
        Add { text, verify, .. } | Request { text, verify, .. } => {
            refuse_hidden_field(text).and_then(|()| refuse_hidden_field(verify))
        }
        Block { reason: text, .. } | Record { text } => refuse_hidden_field(text),
        Checkpoint { text, .. } if text.contains("LEDGER-GAP AMNESTY") => {
            Err(Code::ValidationFailed.because(
                "Muster does not excuse gaps in the log. Ask the project's engine directly.",
            ))
        }
        _ => Ok(()),
    }
}

/// The engine takes these for a field that has lost its separator.
pub(super) fn refuse_hidden_field(text: &str) -> Result<(), Refusal> {
    const FIELDS: [&str; 4] = ["owner:", "needs:", "claim_time:", "source_receipts:"];
    let opening = |part: &str| FIELDS.into_iter().find(|key| part.trim_start().starts_with(key));
    text.split([';', ',']).find_map(opening).map_or(Ok(()), |field| {
        Err(Code::ValidationFailed.because(format!(
            "Protocol 8 reads `{field}` as a misplaced field when it starts a text or follows `;` or `,`. Put it in other words."
        )))
    })
}
