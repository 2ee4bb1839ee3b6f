//! Forms that set one field of a STATE file, the project's or a sub-agent's.

use super::suggestions::{suggestions, tail};
use super::{FormField, Offer, Offers, frontmatter, offer};
use crate::format::state::Value;
use crate::format::{is_ticket_id, ticket_ids};
use crate::grade::{Finding, RuleId, state_field_words};
use crate::plan::{STYLE_OF_7_225, typed};
use crate::repair::fixes::{COUNTERS, cannot, reword};
use crate::repair::mending::{Edited, Mending};
use crate::workspace::{LOG_PATH, STATE_PATH};
use crate::write::Refusal;

/// The fields that can settle a rule's findings, the likeliest first.
pub(super) fn keys_for(rule: RuleId) -> &'static [&'static str] {
    use RuleId::*;
    match rule {
        StateUpdated => &["updated"],
        StateStyleMissing => &["style_contract"],
        StateTransition => &["transition_from", "phase"],
        StateBlockedReason => &["blocker", "phase"],
        StateDoneTask | StateTaskless | CrossTaskBehind => &["task", "phase"],
        StateReadOnly => &["mode", "phase"],
        StateRequires => &["requires"],
        StateAgentPlaceholder | StateAgentModel => &["agent"],
        NextPrefix | NextVague | NextQuestion | NextWait | NextCommand | NextPhase | SubNext
        | NextDoneWait | NextDoneDeadlock | ConvergeAdd | GitPushClaim | CrossPickInvalid
        | CrossPickTop | CrossPickForeign => &["next_action"],
        CrossTaskNext => &["next_action", "task"],
        CrossBlockedWorkable => &["phase"],
        CrossLastEvent => &["last_event"],
        ConvergeTarget => &["converge_target", "execution_intent"],
        _ => &[],
    }
}

pub(super) fn values(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let keys = RuleId::parse(finding.rule).map(keys_for).unwrap_or_default();
    keys.iter().map(|key| set(mending, finding, key)).collect()
}

/// For a finding whose subject is the field.
pub(super) fn field(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let state = mending.state(&finding.file)?;
    if !state.problems.is_empty() {
        return frontmatter::ask(mending, finding);
    }
    let key = key_of(finding).to_owned();
    if key == "counters" {
        let absent = COUNTERS.into_iter().filter(|key| state.field(key).is_none());
        return set_together(mending, finding, "Give the goal's counts", absent.collect());
    }
    let is_known = state_field_words(&key).is_some();
    let mut offers = Vec::new();
    if is_known && finding.rule != "goal.both" {
        offers.push(set(mending, finding, &key)?);
    }
    let Some(span) = state.field(&key).map(|field| field.place.span.clone()) else {
        return Ok(offers);
    };
    if !is_known {
        let path = finding.file.clone();
        let label = format!("Keep `{key}` as a note below the closing `---`");
        offers.push(offer("note", label, [], move |mending, _| {
            frontmatter::move_below(mending, &path, std::slice::from_ref(&span))
        }));
        let (path, old) = (finding.file.clone(), key.clone());
        let name = FormField::text("name", "The field's name", "");
        offers.push(offer("rename", "Correct its name", [name], move |mending, name| {
            if state_field_words(&name[0]).is_none()
                || mending.state(&path)?.field(&name[0]).is_some()
            {
                let reason = format!("`{}` is not a field that this file lacks.", name[0]);
                return Err(cannot(reason));
            }
            reword(mending, &path, &old, &old, &name[0])
        }));
    }
    let path = finding.file.clone();
    offers.push(offer("remove", format!("Remove `{key}`"), [], move |mending, _| {
        mending.set(&path, &key, None)
    }));
    Ok(offers)
}

pub(super) fn template(mending: &Mending<'_>, finding: &Finding) -> Offers {
    set_together(mending, finding, "Replace the template's values", vec!["agent", "updated"])
}

/// For a sub-agent whose field, the subject, does not suit its phase.
pub(super) fn field_or_phase(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let mut keys = vec![key_of(finding), "phase"];
    keys.dedup();
    keys.into_iter().map(|key| set(mending, finding, key)).collect()
}

/// A sub-agent's subjects start with its file.
fn key_of(finding: &Finding) -> &str {
    finding.subject.rsplit(": ").next().unwrap_or_default()
}

fn set_together(
    mending: &Mending<'_>,
    finding: &Finding,
    label: &str,
    keys: Vec<&'static str>,
) -> Offers {
    let path = finding.file.clone();
    let state = mending.state(&path)?;
    let field =
        |key: &&str| FormField::suggesting(key, *key, suggestions(mending, &path, state, key));
    let fields: Vec<_> = keys.iter().map(field).collect();
    Ok(vec![offer("set", label, fields, move |mending, values| {
        let mut pairs = keys.iter().zip(values);
        pairs.try_for_each(|(key, value)| mending.set(&path, key, Some(typed(key, value))))
    })])
}

pub(super) fn set(mending: &Mending<'_>, finding: &Finding, key: &str) -> Result<Offer, Refusal> {
    let state = mending.state(&finding.file)?;
    let (action, label) = match key {
        "phase" => ("Pick the phase", "The phase"),
        "transition_from" => ("Pick where it came from", "The phase before"),
        "task" => ("Name the task", "The ticket being worked on"),
        "next_action" => ("Choose the next action", "The next action"),
        "agent" => ("Name the agent", "The tool that works here"),
        "blocker" => ("Say what blocks the project", "The blocker"),
        "last_event" => ("Accept the log as it stands", "The last event"),
        "updated" => ("Give the time of the last update", "The time, in UTC"),
        _ => ("", "The value"),
    };
    let action = if action.is_empty() { format!("Set `{key}`") } else { action.into() };
    let suggested = suggestions(mending, &finding.file, state, key);
    let field = match state_field_words(key).filter(|words| !words.is_empty()) {
        None if key == "task" => FormField::choice(key, label, suggested),
        None => FormField::suggesting(key, label, suggested),
        Some(words) => {
            // What is there may be right but for its case or its decoration.
            let old = state.shown(key).unwrap_or_default().to_lowercase();
            let meant = words.iter().filter(|word| old.contains(&word.to_lowercase()));
            let all = meant.copied().chain(suggested.iter().map(String::as_str));
            FormField::choice(
                key,
                label,
                all.filter(|it| words.contains(it)).chain(words.iter().copied()),
            )
        }
    };
    let (path, key) = (finding.file.clone(), key.to_owned());
    let keeps_origin = finding.rule == "state.transition";
    Ok(offer(&key.clone(), action, [field], move |mending, value| match key.as_str() {
        "task" => set_task(mending, &path, &value[0]),
        "phase" if !keeps_origin => set_phase(mending, &path, &value[0]),
        _ => mending.set(&path, &key, Some(typed(&key, &value[0]))),
    }))
}

/// A next action that named the old task goes on to name the new one.
pub(super) fn set_task(mending: &mut Mending<'_>, path: &str, task: &str) -> Edited {
    let state = mending.state(path)?;
    let named = state.text("next_action").and_then(|action| ticket_ids(action).next());
    let old = named.filter(|id| is_ticket_id(task) && state.text("task") == Some(id));
    if let Some(old) = old.map(str::to_owned) {
        reword(mending, path, "next_action", &old, task)?;
    }
    mending.set_text(path, "task", task)
}

/// Leaving a real phase is a move, so it becomes the one before.
fn set_phase(mending: &mut Mending<'_>, path: &str, phase: &str) -> Edited {
    if let Some(old) = mending.state(path)?.phase() {
        mending.set_text(path, "transition_from", old.name())?;
    }
    mending.set_text(path, "phase", phase)
}

pub(super) fn upgrade(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let path = finding.file.clone();
    let lacks_style = mending.state(&path)?.field("style_contract").is_none();
    let is_project = path == STATE_PATH;
    let label = if is_project && lacks_style {
        "Move to schema 3, with the style token of SAIPEN 7.225.0"
    } else {
        "Move to schema 3"
    };
    Ok(vec![offer("upgrade", label, [], move |mending, _| {
        if is_project && mending.text(LOG_PATH).is_ok() {
            let tail = tail(mending).map(|id| typed("last_event", &id.to_string()));
            mending.set(&path, "last_event", tail)?;
        }
        if is_project && lacks_style {
            mending.set_text(&path, "style_contract", STYLE_OF_7_225)?;
        }
        mending.set(&path, "schema_version", Some(Value::Integer(3)))
    })])
}

pub(super) fn end_goal(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let end = offer("end", "End the goal", [], |mending, _| {
        for key in ["goal_mode", "goal_waves", "goal_tickets"] {
            mending.set(STATE_PATH, key, None)?;
        }
        mending.set_text(STATE_PATH, "execution_intent", "normal")
    });
    Ok(vec![end, set(mending, finding, "phase")?])
}
