//! Goals: runs that an agent drives by itself, within a budget.

use super::fields::line_of;
use super::history::History;
use super::ids::first_id;
use super::next;
use crate::format::action::Action;
use crate::format::phase::Phase;
use crate::format::state::{State, Value};
use crate::format::vocabulary::{MAX_TICKETS, MAX_WAVES, safety_valve};
use crate::grade::RuleId::*;
use crate::grade::findings::{FileFindings, Findings};
use crate::grade::policy::Policy;
use crate::grade::words::{contains_any_case, split_number};
use crate::workspace::STATE_PATH;

/// Each counter, and how the log opens a step of it.
const COUNTERS: [(&str, &str); 2] =
    [("goal_waves", "DEC: goal_waves "), ("goal_tickets", "DEC: goal_tickets ")];
/// Each field, with its value under a budget and under a standing order.
const AUTHORITY: [(&str, [&str; 2]); 3] = [
    ("continuation_authority", ["operator_required", "operator_persistent"]),
    ("authority_until", ["budget", "goal_complete"]),
    ("safety_valve_mode", ["hard_wait", "checkpoint"]),
];

/// `None` if the fields that state it are wrong or disagree.
pub(super) fn intent(state: &State) -> Option<&str> {
    let by_mode = match state.value("goal_mode") {
        Some(Value::Boolean(is_goal)) => Some(if *is_goal { "goal" } else { "normal" }),
        Some(_) => return None,
        None => None,
    };
    if state.field("execution_intent").is_none() {
        return by_mode.or(Some("normal"));
    }
    let stated = state.text("execution_intent")?;
    let agrees = by_mode.is_none_or(|mode| (mode == "goal") == (stated == "goal"));
    (agrees && ["normal", "goal", "converge"].contains(&stated)).then_some(stated)
}

pub(super) fn check(state: &State, history: &History, policy: Policy, findings: &mut Findings) {
    let (out, intent) = (&mut findings.file(STATE_PATH), intent(state));
    let mode_line = line_of(state, "goal_mode");
    if mode_line.is_some() && state.field("execution_intent").is_some() {
        out.raise(GoalBoth, "goal_mode")
            .at(mode_line)
            .fixable_if(intent.is_some())
            .say("`execution_intent` replaced `goal_mode`, and both are set. Remove `goal_mode`.");
    } else if state.value("goal_mode") == Some(&Value::Boolean(true)) {
        out.raise(GoalLegacy, "goal_mode")
            .at(mode_line)
            .say("`goal_mode: true` is retired. Replace it with `execution_intent: goal`.");
    }
    let Some(is_goal) = intent.map(|intent| intent == "goal") else { return };
    check_counters(state, is_goal, out);
    if policy.protocol_8 {
        check_authority(state, is_goal, out);
    }
    if !is_goal {
        return;
    }
    if state.phase() == Some(Phase::Blocked) {
        out.raise(GoalBlocked, "phase").at(line_of(state, "phase")).say(
            "A goal cannot go on while the project is BLOCKED. Clear the blocker, or end the goal with `execution_intent: normal`.",
        );
    }
    check_valve(state, policy, out);
    if history.is_whole {
        check_replay(state, history, policy, out);
    }
    for mention in history.mentions("DEC: goal reauthorized -- goal_waves ") {
        let counts = || {
            let (waves, rest) = split_number(mention.rest)?;
            let (tickets, rest) = split_number(rest.strip_prefix("->0, goal_tickets ")?)?;
            rest.starts_with("->0").then_some((waves, tickets))
        };
        if let Some((waves, tickets)) = counts()
            && waves < MAX_WAVES as u64
            && tickets < MAX_TICKETS as u64
        {
            let subject = format!("E-{}", first_id(mention.text).unwrap_or_default());
            findings.file(mention.path).raise(GoalEarlyReauth, subject).at(mention.line).say(format!(
                "The goal's budget was renewed at {waves} waves and {tickets} tickets, before it ran out at {MAX_WAVES} or {MAX_TICKETS}."
            ));
        }
    }
}

/// The two counters come and go together, so they share a finding.
pub(super) fn check_counters(state: &State, is_goal: bool, out: &mut FileFindings<'_>) {
    let keys = COUNTERS.map(|(key, _)| key).into_iter();
    let wrong: Vec<_> = keys.filter(|key| state.field(key).is_some() != is_goal).collect();
    let Some(first) = wrong.first() else { return };
    let names = wrong.join("` and `");
    let message = match is_goal {
        true => {
            format!("A goal counts its work so that it stops in time. Add `{names}`, from the log.")
        }
        false => format!("No goal is running, so there is nothing to count. Remove `{names}`."),
    };
    out.raise(GoalCounters, "counters").at(line_of(state, first)).fixable_if(!is_goal).say(message);
}

fn check_authority(state: &State, is_goal: bool, out: &mut FileFindings<'_>) {
    let keys = AUTHORITY.iter().map(|(key, _)| *key).chain(["authority_source"]);
    let lines: Vec<_> = keys.filter_map(|key| line_of(state, key)).collect();
    let uses =
        |kind: usize| AUTHORITY.iter().any(|(key, values)| state.text(key) == Some(values[kind]));
    let fault = match lines.len() {
        0 => return,
        _ if !is_goal => "apply only to a goal, and none is running. Remove them",
        1..4 => "go together. Give all four or none",
        _ if uses(0) && uses(1) => "mix a budget with a standing order. Choose one",
        _ => return,
    };
    out.raise(StateAuthority, "authority").at(lines[0]).say(format!(
        "`continuation_authority`, `authority_until`, `safety_valve_mode` and `authority_source` {fault}."
    ));
}

fn check_valve(state: &State, policy: Policy, out: &mut FileFindings<'_>) {
    let [waves, tickets] = COUNTERS.map(|(key, _)| state.integer(key).unwrap_or_default());
    let is_waived = policy.protocol_8 && state.text("safety_valve_mode") == Some("checkpoint");
    if (waves >= MAX_WAVES || tickets >= MAX_TICKETS) && !is_waived && valve_wait(state).is_none() {
        let wait = safety_valve(waves, tickets, policy.protocol_8);
        next::raise(GoalValve, state, out).say(format!(
            "The goal has used up its budget and must stop to ask. Set `next_action` to `{wait}`."
        ));
    }
}

/// The text of a WAIT that speaks of the safety valve.
pub(super) fn valve_wait(state: &State) -> Option<&str> {
    let Action::Wait(wait) = next::action(state)? else { return None };
    contains_any_case(wait.body, "safety valve").then_some(wait.body)
}

fn check_replay(state: &State, history: &History, policy: Policy, out: &mut FileFindings<'_>) {
    let markers =
        history.mentions("DEC: goal pivot").chain(history.mentions("DEC: goal reauthorized"));
    let start = markers.map(|mention| mention.order).max();
    let is_rise = |step: &str| {
        let to = |(from, rest): (u64, &str)| Some(split_number(rest.strip_prefix("->")?)?.0 > from);
        split_number(step).and_then(to) == Some(true)
    };
    for (key, opening) in COUNTERS {
        let Some(stated) = state.integer(key).filter(|count| *count >= 0) else { continue };
        let steps = history.mentions(opening).filter(|step| Some(step.order) > start);
        let (logged, line) = (steps.filter(|step| is_rise(step.rest)).count(), line_of(state, key));
        if start.is_some() && logged as i64 != stated {
            out.raise(GoalReplay, key).at(line).warn_if(policy.protocol_8).say(format!(
                "`{key}` is {stated}, but the log raises it {logged} times since the goal began. Correct the counter, or log the missing steps."
            ));
        } else if start.is_none() && logged == 0 && stated > 0 {
            out.raise(GoalUntraced, key).at(line).say(format!(
                "`{key}` is {stated}, but the log shows none of those steps, so it could not be rebuilt after a crash. Log each as `{opening}0->1`."
            ));
        }
    }
}
