//! Runs that go on unattended: goals with their safety valve, and converging.

use super::fields::line_of;
use super::history::{COUNTERS, History};
use super::next::action;
use crate::format::action::Action;
use crate::format::phase::Phase;
use crate::format::state::{State, Value};
use crate::grade::Repository;
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::policy::Policy;
use crate::grade::words::has_word;

pub(super) const LIMITS: [u64; 2] = [3, 20];
const AUTHORITY: [&str; 4] =
    ["continuation_authority", "authority_until", "safety_valve_mode", "authority_source"];

pub(super) fn intent(state: &State) -> &str {
    let is_old_goal = state.value("goal_mode") == Some(&Value::Boolean(true));
    state.text("execution_intent").unwrap_or(if is_old_goal { "goal" } else { "normal" })
}

fn valve(state: &State) -> Option<&str> {
    let Action::Wait(wait) = action(state)? else { return None };
    wait.body.contains("safety valve").then_some(wait.body)
}

pub(super) fn check(
    state: &State,
    history: &History<'_>,
    policy: Policy,
    out: &mut FileFindings<'_>,
) {
    let is_goal = intent(state) == "goal";
    if let Some(old) = state.field("goal_mode") {
        if state.field("execution_intent").is_some() {
            (out.raise(GoalBoth, "goal_mode").at(old.place.line))
                .fixable_if(old.value == Value::Boolean(is_goal))
                .say("`execution_intent` replaces `goal_mode`, and both are set. Keep only `execution_intent`.");
        } else if is_goal {
            out.raise(GoalLegacy, "goal_mode")
                .at(old.place.line)
                .say("`goal_mode: true` is retired. Replace it with `execution_intent: goal`.");
        }
    }
    for key in COUNTERS.into_iter().filter(|key| state.field(key).is_some() != is_goal) {
        let advice = if is_goal {
            "is needed to limit a running goal. Add it"
        } else {
            "is set though no goal is running. Remove it"
        };
        out.raise(GoalCounters, key)
            .at(line_of(state, key))
            .fixable_if(!is_goal)
            .say(format!("`{key}` {advice}."));
    }
    let given = AUTHORITY.iter().filter(|key| state.field(key).is_some()).count();
    let persistent = AUTHORITY.iter().zip(["operator_persistent", "goal_complete", "checkpoint"]);
    let persistent = persistent.filter(|(key, word)| state.text(key) == Some(word)).count();
    if policy.protocol_8 && given > 0 && (given < 4 || !is_goal || matches!(persistent, 1 | 2)) {
        out.raise(StateAuthority, "authority").say(format!(
            "{} go together, must agree, and belong to a goal. Complete or remove them.",
            AUTHORITY.join(", ")
        ));
    }
    if !is_goal {
        return;
    }
    let counts = COUNTERS.map(|key| state.integer(key).and_then(|count| u64::try_from(count).ok()));
    let is_tripped = counts.iter().zip(LIMITS).any(|(count, limit)| *count >= Some(limit));
    let runs_on = policy.protocol_8 && state.text("safety_valve_mode") == Some("checkpoint");
    if is_tripped && !runs_on && valve(state).is_none() {
        out.raise(GoalValve, "next_action").at(line_of(state, "next_action")).say(
            "The goal reached its limit of 3 waves or 20 tickets and must ask before going on. Set `next_action` to the safety valve WAIT.",
        );
    }
    if state.phase() == Some(Phase::Blocked) {
        out.raise(GoalBlocked, "execution_intent").at(line_of(state, "phase")).say("A goal ends when the project is BLOCKED. Set `execution_intent: normal` and remove the counters.");
    }
    for ((key, count), steps) in COUNTERS.into_iter().zip(counts).zip(history.goal_steps) {
        let Some(count) = count.filter(|count| history.is_whole && *count != steps) else {
            continue;
        };
        if history.has_goal_marker {
            out.raise(GoalReplay, key).at(line_of(state, key)).warn_if(policy.protocol_8).say(format!(
                "`{key}` is {count} but the log records {steps} steps since the goal began. Correct the counter or log the missing steps."
            ));
        } else if steps == 0 {
            out.raise(GoalUntraced, key).at(line_of(state, key)).say(format!(
                "`{key}` is {count} but the log records no step. Log each as `DEC: {key} 0->1`."
            ));
        }
    }
}

pub(super) fn check_converge(
    state: &State,
    history: &History<'_>,
    repository: &Repository,
    policy: Policy,
    out: &mut FileFindings<'_>,
) {
    const KEY: &str = "converge_target";
    let (converges, line) = (intent(state) == "converge", line_of(state, KEY));
    if converges != line.is_some() {
        let advice = if converges {
            "is needed while converging. Set it to done, ship or crew"
        } else {
            "is set though the project is not converging. Remove it"
        };
        out.raise(ConvergeTarget, KEY)
            .at(line)
            .fixable_if(!converges)
            .say(format!("`{KEY}` {advice}."));
    }
    if !converges {
        return;
    }
    let next = line_of(state, "next_action");
    let is_wrong = |wait: &str| {
        if wait.contains("run 'saipen goal'") {
            !policy.lenient
        } else {
            !wait.contains("run 'cc'")
        }
    };
    if valve(state).is_some_and(is_wrong) {
        out.raise(ConvergeValveKey, "next_action")
            .at(next)
            .say("A converge run resumes with `cc`. Make the WAIT say `run 'cc' to continue`.");
    }
    if history.has_clean_hunt && state.text("next_action").is_some_and(|text| has_word(text, "ADD"))
    {
        out.raise(ConvergeAdd, "next_action").at(next).say("Converging ends at a clean hunt and adds no features. Name a next step other than ADD.");
    }
    if state.text(KEY) != Some("ship") || !history.is_whole {
        return;
    }
    let Some(ship) = &history.ship else {
        return out.raise(ConvergeShipMarker, KEY).at(line).say("The log does not say where this run began. Log `DEC: ccc converge target -> ship @<commit>`.");
    };
    if ship.prepared_early {
        out.raise(ConvergeShipOrder, ship.start).at(line).say("The wiki or translations were prepared before the push, so they describe older code. Start the run again.");
    }
    let Some(pushed) = ship.pushed else { return };
    let fault = match repository {
        Repository::Unknown => return,
        Repository::Absent => "cannot be checked outside git",
        Repository::Present(facts) => {
            match (facts.commits.get(ship.start), facts.commits.get(pushed)) {
                (Some(None), _) | (_, Some(None)) => "cites a commit that git does not know",
                (Some(Some(start)), Some(Some(end))) if start.id == end.id => {
                    "is the commit that the run began at"
                }
                (_, Some(Some(end))) if facts.head.as_ref() != Some(&end.id) => "is not HEAD",
                _ => return,
            }
        }
    };
    out.raise(ConvergeShipCommit, pushed)
        .at(line)
        .warn_if(*repository == Repository::Absent)
        .say(format!("The logged push of {pushed} {fault}. Ship again and log the commit."));
}
