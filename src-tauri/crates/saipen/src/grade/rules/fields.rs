//! The fields of a STATE file, the project's or a sub-agent's: which exist and what they may hold.

use crate::format::phase::Phase;
use crate::format::state::{State, Value};
use crate::format::{excerpt, is_digits, is_ticket_id, stamp};
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::policy::Policy;

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Phase,
    OneOf(&'static [&'static str]),
    /// Text that passes the test, and how to describe it.
    Shaped(fn(&str) -> bool, &'static str),
    Integer,
    AtLeast(i64),
    Boolean,
    Texts,
}

const REQUIRED: [(&str, &str); 8] = [
    ("phase", "PLAN"),
    ("task", "none"),
    ("next_action", "saipen continue"),
    ("blocker", "none"),
    ("agent", "claude"),
    ("saipen_version", "7"),
    ("mode", "full"),
    ("updated", STAMP_EXAMPLE),
];
pub(super) const STAMP_EXAMPLE: &str = "2026-03-14T09:26:53Z";

fn kind_in_release_7(key: &str) -> Option<Kind> {
    Some(match key {
        "phase" | "transition_from" => Kind::Phase,
        "mode" => Kind::OneOf(&["full", "read-only", "no-publish", "manual-verify"]),
        "execution_intent" => Kind::OneOf(&["normal", "goal", "converge"]),
        "converge_target" => Kind::OneOf(&["done", "ship", "crew"]),
        "saipen_version" => Kind::Integer,
        "schema_version" | "last_event" => Kind::AtLeast(1),
        "goal_waves" | "goal_tickets" => Kind::AtLeast(0),
        "goal_mode" => Kind::Boolean,
        "requires" => Kind::Texts,
        "task" | "next_action" | "blocker" | "agent" | "updated" | "style_contract" => Kind::Text,
        "saipen_home" | "human_note" | "first_publish_confirmation" => Kind::Text,
        "role_revision" | "paused_from_phase" | "paused_from_na" => Kind::Text,
        _ => return None,
    })
}

fn kind_in_protocol_8(key: &str) -> Option<Kind> {
    Some(match key {
        "attempt" => Kind::Shaped(
            |id| id.strip_prefix("A-").is_some_and(|digits| digits.len() > 2 && is_digits(digits)),
            "an id such as A-001",
        ),
        "improve_gate" => Kind::Shaped(is_ticket_id, "a ticket id such as T-7"),
        "authority_source" => Kind::Shaped(
            |id| id.strip_prefix("E-").or(id.strip_prefix("SRC-")).is_some_and(is_digits),
            "an id such as E-7 or SRC-7",
        ),
        "goal_ingress" => Kind::Text,
        "stop_reason" => Kind::OneOf(&[
            "EXPLICIT_USER_STOP",
            "VALVE_REACHED",
            "GOAL_DONE",
            "GOAL_BLOCKED",
            "FATAL_PROTOCOL_INVALID",
            "NO_WORK_AND_IMPROVE_DISABLED",
        ]),
        "continuation_authority" => Kind::OneOf(&["operator_required", "operator_persistent"]),
        "authority_until" => Kind::OneOf(&["budget", "goal_complete"]),
        "safety_valve_mode" => Kind::OneOf(&["hard_wait", "checkpoint"]),
        _ => return None,
    })
}

pub(in crate::grade) fn is_from_protocol_8(key: &str) -> bool {
    kind_in_protocol_8(key).is_some()
}

/// `None` for an unknown field, and no words for one whose values are not a fixed set.
pub(crate) fn state_field_words(key: &str) -> Option<Vec<&'static str>> {
    Some(match kind_in_release_7(key).or(kind_in_protocol_8(key))? {
        Kind::Phase => Phase::ALL.map(Phase::name).into(),
        Kind::OneOf(words) => words.into(),
        _ => Vec::new(),
    })
}

impl Kind {
    fn admits(self, value: &Value) -> bool {
        match (self, value) {
            (Self::Text, Value::Text(_)) => true,
            (Self::Integer, Value::Integer(_)) | (Self::Boolean, Value::Boolean(_)) => true,
            (Self::Phase, Value::Text(text)) => Phase::parse(text).is_some(),
            (Self::OneOf(words), Value::Text(text)) => words.contains(&text.as_str()),
            (Self::Shaped(test, _), Value::Text(text)) => test(text),
            (Self::AtLeast(least), Value::Integer(number)) => *number >= least,
            (Self::Texts, Value::List(items)) => items.iter().all(|item| Self::Text.admits(item)),
            _ => false,
        }
    }

    fn described(self) -> String {
        match self {
            Self::Text => "text, in double quotes if it is empty or a number".into(),
            Self::Phase => format!("one of {}", Phase::ALL.map(Phase::name).join(", ")),
            Self::OneOf(words) => format!("one of {}", words.join(", ")),
            Self::Shaped(_, description) => description.into(),
            Self::Integer => "a whole number, without quotes".into(),
            Self::AtLeast(least) => format!("a whole number from {least} up, without quotes"),
            Self::Boolean => "true or false".into(),
            Self::Texts => "a list, with one indented `- item` a line".into(),
        }
    }
}

pub(super) fn line_of(state: &State, key: &str) -> Option<u32> {
    state.field(key).map(|field| field.place.line)
}

/// A broken frontmatter is one finding, at its first fault.
pub(super) fn check_frontmatter(state: &State, out: &mut FileFindings<'_>) {
    let Some(first) = state.problems.first() else { return };
    let only_copies = state.problems.len() == state.repeats.len()
        && state.repeats.iter().all(|repeat| state.value(&repeat.key).is_some());
    let advice = if only_copies {
        "Both say the same, so remove the later line."
    } else if state.closing_fence.is_none() {
        "It may be half written; restore it, or complete it and end it with a `---` line."
    } else {
        "Keep only `key: value` lines, each key once, between two `---` lines."
    };
    let others = match state.problems.len() - 1 {
        0 => String::new(),
        more => format!(" (and {more} more)"),
    };
    out.raise(StateFrontmatter, "frontmatter")
        .at(first.line)
        .fixable_if(only_copies)
        .say(format!("Agents cannot read this state: {}{others}. {advice}", first.message));
}

pub(super) fn check(state: &State, policy: Policy, out: &mut FileFindings<'_>) {
    for (key, example) in REQUIRED.into_iter().filter(|(key, _)| state.field(key).is_none()) {
        out.raise(StateFieldMissing, key)
            .say(format!("`{key}` is required. Add a line such as `{key}: {example}`."));
    }
    let is_past_init = state.phase().is_some_and(|phase| phase != Phase::Init);
    if is_past_init && state.field("transition_from").is_none() {
        out.raise(StateFieldMissing, "transition_from").warn_if(policy.legacy).say(
            "`transition_from` is required. Add it, naming the phase that came before this one.",
        );
    }
    for field in &state.fields {
        let (key, line) = (field.key.as_str(), field.place.line);
        match kind_in_release_7(key).or(kind_in_protocol_8(key).filter(|_| policy.lenient)) {
            None => out.raise(StateFieldUnknown, key).at(line).warn_if(policy.protocol_8).say(format!(
                "SAIPEN {} has no field `{}`. Correct its name, or move it below the closing `---`.",
                policy.baseline(),
                excerpt(key)
            )),
            Some(kind) if !kind.admits(&field.value) => {
                let found = match field.raw.as_str() {
                    "" if field.value == Value::List(Vec::new()) => "has no value".to_owned(),
                    "" => "is a list of other things".to_owned(),
                    raw => format!("is `{}`", excerpt(raw)),
                };
                out.raise(StateFieldType, key)
                    .at(line)
                    .say(format!("`{key}` {found}. It must be {}.", kind.described()));
            }
            Some(_) => {}
        }
    }
    if let Some(updated) = state.text("updated").filter(|text| stamp::parse_utc(text).is_none()) {
        out.raise(StateUpdated, "updated")
            .at(line_of(state, "updated"))
            .fixable_if(is_convertible(updated))
            .say(format!(
                "`updated` is `{}`, which is not a real time in UTC. Write it like {STAMP_EXAMPLE}.",
                excerpt(updated)
            ));
    }
}

/// Whether a faulty stamp still names one instant, because it states its offset.
pub(super) fn is_convertible(time: &str) -> bool {
    !stamp::is_utc_shaped(time) && stamp::parse_zoned(time).is_some()
}

/// `is_excused` names the moves, beyond the table's, that this file may make.
pub(super) fn check_transition(
    state: &State,
    is_excused: impl FnOnce(Phase, Phase) -> bool,
    out: &mut FileFindings<'_>,
) {
    let from = state.text("transition_from").and_then(Phase::parse);
    let (Some(from), Some(to)) = (from, state.phase()) else { return };
    if !from.can_move_to(to) && !is_excused(from, to) {
        let usual: Vec<_> = from.successors().iter().map(|phase| phase.name()).collect();
        out.raise(StateTransition, "transition_from").at(line_of(state, "transition_from")).say(format!(
            "{to} cannot follow {from}, which leads to {}. Correct `phase` or `transition_from`.",
            usual.join(" or ")
        ));
    }
}

/// The task, unless it says that there is none.
pub(super) fn task(state: &State) -> Option<&str> {
    state.text("task").filter(|task| !["", "none"].contains(&task.trim()))
}

/// False also when the field is absent or is not text, which other rules report.
pub(super) fn says_none(state: &State, key: &str) -> bool {
    state.text(key).is_some_and(|text| ["", "none"].contains(&text.trim()))
}
