//! Checking what a person typed, before any of it reaches a file.

use crate::write::{Code, Operation, Refusal};

pub(super) fn check(operation: &Operation) -> Result<(), Refusal> {
    use Operation::*;
    match operation {
        Add { text, verify, priority, .. } => {
            filled("The ticket's text", text, Code::IncompleteTicket)?;
            one_line("The proof of completion", verify)?;
            if is_placeholder(verify) {
                return Err(Code::IncompleteTicket.because("Say how anyone can tell that the ticket is done. A blank or a placeholder will not do."));
            }
            check_priority(priority)
        }
        Request { text, verify, priority } => {
            filled("The request's text", text, Code::IncompleteTicket)?;
            one_line("The proof of completion", verify)?;
            check_priority(priority)
        }
        Phase { reason, .. } => one_line("The reason", reason),
        Checkpoint { kind, .. } if kind != "RUN" && kind != "DEC" => {
            Err(Code::ValidationFailed.because(format!("An event is RUN or DEC, not {kind:?}.")))
        }
        Checkpoint { text, .. } | Record { text } | Note { text: Some(text) } => {
            filled("The text", text, Code::ValidationFailed)
        }
        Block { reason, .. } | Unblock { reason, .. } => {
            filled("The reason", reason, Code::ValidationFailed)
        }
        Resume { answer } => filled("The answer", answer, Code::ValidationFailed),
        Complete { verification, .. } => {
            filled("How you verified it", verification, Code::IncompleteTicket)
        }
        EditState { fields } => fields.iter().try_for_each(|(key, value)| {
            if key.is_empty()
                || !key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
            {
                return Err(Code::ValidationFailed
                    .because(format!("{key:?} cannot be the name of a field.")));
            }
            one_line(key, value.as_deref().unwrap_or_default())
        }),
        _ => Ok(()),
    }
}

fn check_priority(priority: &str) -> Result<(), Refusal> {
    match priority.as_bytes() {
        [b'P', b'0'..=b'9'] => Ok(()),
        _ => Err(Code::ValidationFailed
            .because(format!("The priority must be P0 to P9, not {priority:?}."))),
    }
}

pub(crate) fn one_line(what: &str, text: &str) -> Result<(), Refusal> {
    let cause = if muster_files::lines(text).next().is_some_and(|first| first.text != text) {
        "a line break"
    } else if text.contains('\0') {
        "a NUL character"
    } else {
        return Ok(());
    };
    Err(Code::ValidationFailed
        .because(format!("{what} is kept on one line, so it cannot hold {cause}.")))
}

fn filled(what: &str, text: &str, code: Code) -> Result<(), Refusal> {
    if text.trim().is_empty() {
        Err(code.because(format!("{what} cannot be blank.")))
    } else {
        one_line(what, text)
    }
}

pub(super) fn is_placeholder(verify: &str) -> bool {
    let verify = verify.trim().to_lowercase();
    ["", "tbd", "todo", "tbd -", "todo -", "placeholder", "verify: todo"].contains(&verify.as_str())
        || verify.starts_with("verify:") && verify.chars().count() < 12
}

pub(super) fn collapse_whitespace(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
