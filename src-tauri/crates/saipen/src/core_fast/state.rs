//! What the engine asks of STATE.md.

use std::sync::LazyLock;

use regex::Regex;

use super::{Checked, is_listed, require};
use crate::format::action::{Action, Wait};
use crate::format::phase::Phase;
use crate::format::state::{Field, State, Value};
use crate::format::vocabulary::WAIT_CATEGORIES;
use crate::format::{excerpt, is_ticket_id, stamp};

const REQUIRED: &str = "phase task next_action blocker agent saipen_version mode updated";
const TEXTS: &str = "phase transition_from task next_action blocker agent updated saipen_home \
    style_contract human_note first_publish_confirmation role_revision paused_from_phase \
    paused_from_na";
const LATER_TEXTS: &str = "attempt improve_gate goal_ingress stop_reason continuation_authority \
    authority_until safety_valve_mode authority_source";
const TYPED: &str = "mode execution_intent converge_target saipen_version schema_version \
    last_event goal_waves goal_tickets goal_mode requires";

pub(super) fn check(state: &State, protocol_8: bool) -> Result<Phase, String> {
    if let Some(problem) = state.problems.first() {
        return Err(problem.message.clone());
    }
    for key in REQUIRED.split(' ') {
        require!(state.field(key).is_some(), "`{key}` is missing");
    }
    state.fields.iter().try_for_each(|field| check_field(field, protocol_8))?;
    let text = |key| state.text(key).unwrap_or_default();
    require!(stamp::parse_utc(text("updated")).is_some(), "`updated` is not a real time in UTC");
    check_intent(state)?;
    check_action(text("next_action"))?;

    let phase_at = |key| {
        Phase::parse(text(key)).ok_or_else(|| format!("`{key}` is missing or names no phase"))
    };
    let phase = phase_at("phase")?;
    if phase != Phase::Init || state.field("transition_from").is_some() {
        let from = phase_at("transition_from")?;
        let ends_early = from.has_ticket() || protocol_8 && from == Phase::Hunt;
        let is_legal =
            from.can_move_to(phase) || phase == Phase::Init || ends_early && phase == Phase::Done;
        require!(is_legal, "{phase} cannot follow {from}");
    }
    Ok(phase)
}

pub(super) fn is_known(key: &str) -> bool {
    [TEXTS, LATER_TEXTS, TYPED].iter().any(|list| is_listed(list, key))
}

fn check_field(field: &Field, protocol_8: bool) -> Checked {
    let (key, value) = (field.key.as_str(), &field.value);
    let is_text = |value: &Value| matches!(value, Value::Text(_));
    let one_of = |words| matches!(value, Value::Text(word) if is_listed(words, word));
    let fits = match key {
        "mode" => one_of("full read-only no-publish manual-verify"),
        "execution_intent" => one_of("normal goal converge"),
        "converge_target" => one_of("done ship crew"),
        "saipen_version" => matches!(value, Value::Integer(..=8)),
        "schema_version" | "last_event" => matches!(value, Value::Integer(1..)),
        "goal_waves" | "goal_tickets" => matches!(value, Value::Integer(0..)),
        "goal_mode" => matches!(value, Value::Boolean(_)),
        "requires" => matches!(value, Value::List(items) if items.iter().all(is_text)),
        _ if is_listed(TEXTS, key) || protocol_8 && is_listed(LATER_TEXTS, key) => is_text(value),
        _ => return Err(format!("the field `{}` is unknown", excerpt(key))),
    };
    require!(fits, "`{key}` cannot be `{}`", excerpt(&field.raw));
    Ok(())
}

fn check_intent(state: &State) -> Checked {
    let intent = state.text("execution_intent");
    for (key, owner) in
        [("goal_waves", "goal"), ("goal_tickets", "goal"), ("converge_target", "converge")]
    {
        require!(
            state.field(key).is_some() == (intent == Some(owner)),
            "`{key}` must be present exactly when `execution_intent` is {owner}"
        );
    }
    Ok(())
}

fn check_action(text: &str) -> Checked {
    let is_legal = match Action::parse(text) {
        None => false,
        Some(Action::Phase(rest)) => is_phase_action(rest),
        Some(Action::Wait(wait)) => is_wait(wait),
        Some(_) => true,
    };
    require!(is_legal, "`next_action` cannot be `{}`", excerpt(text));
    Ok(())
}

fn is_phase_action(rest: &str) -> bool {
    let tagged = rest.strip_suffix(']').and_then(|rest| rest.split_once('['));
    let mut words = tagged.map_or(rest, |(before, _)| before).split_whitespace();
    let Some(phase) = words.next().and_then(Phase::parse) else { return false };
    (!phase.has_ticket() || words.next().is_some_and(is_ticket_id)) && words.next().is_none()
}

fn is_wait(wait: Wait<'_>) -> bool {
    static VALVE: LazyLock<Regex> = LazyLock::new(|| {
        let counts = r"\([0-9]+ waves / [0-9]+ tickets\)";
        Regex::new(&format!(
            "^safety valve reached {counts} -- run '(saipen goal|cc)' to continue$"
        ))
        .expect("the pattern is valid")
    });
    let opens_sentence = |rest: &str| {
        rest.starts_with(char::is_whitespace)
            && rest.trim_start().starts_with(|c: char| c.is_ascii_uppercase() || c == '`')
    };
    let category = wait.category.unwrap_or_default();
    if WAIT_CATEGORIES.iter().any(|known| known.eq_ignore_ascii_case(category)) {
        !wait.reason.is_empty() && !wait.reason.split('.').skip(1).any(opens_sentence)
    } else {
        VALVE.is_match(wait.body)
    }
}
