//! Editing STATE.md's fields directly. These writes log no event.

use crate::format::state::Value;
use crate::plan::input::collapse_whitespace;
use crate::plan::{Draft, Outcome};
use crate::write::{Code, Refusal};

pub(super) fn edit(
    draft: &mut Draft<'_>,
    fields: &[(String, Option<String>)],
) -> Result<Outcome, Refusal> {
    let before = draft.state()?.text.clone();
    for (key, text) in fields {
        draft.set(key, text.as_deref().map(|text| typed(key, text.trim())))?;
    }
    if draft.state()?.text == before {
        return Ok(Outcome::new(Code::Noop, "STATE already says that."));
    }
    if fields.iter().all(|(key, _)| key != "updated") {
        draft.set_text("updated", &draft.now())?;
    }
    Ok(Outcome::new(Code::Committed, "Saved STATE."))
}

pub(super) fn note(draft: &mut Draft<'_>, text: Option<&str>) -> Result<Outcome, Refusal> {
    let outcome = edit(draft, &[("human_note".into(), text.map(collapse_whitespace))])?;
    let message = if text.is_some() {
        "The next agent will read your note."
    } else {
        "There is now no note."
    };
    Ok(Outcome { message: message.into(), ..outcome })
}

/// The field decides the type, so that the note `42` stays text. What does not fit its field stays
/// text too, and grading then says what the field should hold.
pub(crate) fn typed(key: &str, text: &str) -> Value {
    let typed = match key {
        "saipen_version" | "schema_version" | "last_event" | "goal_waves" | "goal_tickets" => {
            text.parse().ok().map(Value::Integer)
        }
        "goal_mode" => text.parse().ok().map(Value::Boolean),
        "requires" => {
            let items = text.split(',').map(str::trim).filter(|item| !item.is_empty());
            Some(Value::List(items.map(|item| Value::Text(item.into())).collect()))
        }
        _ => None,
    };
    typed.unwrap_or_else(|| Value::Text(text.into()))
}
