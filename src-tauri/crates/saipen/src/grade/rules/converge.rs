//! Converging: a run that closes all open work, and may then ship it.

use super::fields::line_of;
use super::history::History;
use super::mentions::Mention;
use super::{goal, next};
use crate::format::state::State;
use crate::grade::Repository;
use crate::grade::RuleId::*;
use crate::grade::findings::Findings;
use crate::grade::policy::Policy;
use crate::grade::words::{has_word, leading_commit};
use crate::workspace::STATE_PATH;

pub(super) fn check(
    state: &State,
    history: &History,
    repository: &Repository,
    policy: Policy,
    findings: &mut Findings,
) {
    let Some(is_converging) = goal::intent(state).map(|intent| intent == "converge") else {
        return;
    };
    let (out, line) = (&mut findings.file(STATE_PATH), line_of(state, "converge_target"));
    if line.is_some() != is_converging {
        let message = match is_converging {
            true => {
                "A converge run must say where it ends. Add `converge_target` with done, ship or crew."
            }
            false => "No converge run is under way. Remove `converge_target`.",
        };
        out.raise(ConvergeTarget, "converge_target")
            .at(line)
            .fixable_if(!is_converging)
            .say(message);
    }
    if !is_converging {
        return;
    }
    let is_wrong = |wait: &str| match wait.contains("run 'saipen goal'") {
        true => !policy.lenient,
        false => !wait.contains("run 'cc'"),
    };
    if goal::valve_wait(state).is_some_and(is_wrong) {
        next::raise(ConvergeValveKey, state, out).say(
            "Only `cc` resumes a converge run; `saipen goal` would replace it. End this WAIT with `run 'cc' to continue`.",
        );
    }
    if state.text("next_action").is_some_and(|action| has_word(action, "ADD"))
        && history.mentions("hunt -> clean @").next().is_some()
    {
        next::raise(ConvergeAdd, state, out).say(
            "The hunt came back clean, and a converge run adds no features. Go on to closing it, not to ADD.",
        );
    }
    if state.text("converge_target") != Some("ship") || !history.is_whole {
        return;
    }
    let markers = history.mentions("DEC: ccc converge target -> ship @");
    match markers.filter_map(|marker| Some((marker, leading_commit(marker.rest)?))).last() {
        Some((marker, start)) => check_shipping(marker, start, history, repository, findings),
        None => out.raise(ConvergeShipMarker, "converge_target").at(line).say(
            "The log does not say at which commit this run began. Log `DEC: ccc converge target -> ship @<commit>`.",
        ),
    }
}

fn check_shipping(
    marker: Mention<'_>,
    start: &str,
    history: &History,
    repository: &Repository,
    findings: &mut Findings,
) {
    let since = |words| history.mentions(words).filter(|mention| mention.order > marker.order);
    let push = since("RUN: ship ")
        .find_map(|ship| Some((ship, leading_commit(ship.rest.split_once("-> pushed ")?.1)?)));
    let is_package = |prepare: &Mention<'_>| {
        ["saiwiki -> done", "saitranslate -> done"].iter().any(|end| prepare.rest.starts_with(end))
    };
    if let Some(early) = since("RUN: prepare ").find(is_package)
        && push.is_none_or(|(ship, _)| ship.order > early.order)
    {
        findings.file(early.path).raise(ConvergeShipOrder, start).at(early.line).say(
            "This package was prepared before the code was pushed, so it describes an older commit. Prepare it again after shipping.",
        );
    }
    let Some((ship, pushed)) = push else { return };
    let fault = match repository {
        Repository::Unknown => return,
        Repository::Absent => "cannot be confirmed outside a git repository",
        Repository::Present(facts) => match (facts.commits.get(start), facts.commits.get(pushed)) {
            (Some(None), _) => "follows a starting commit that git does not know",
            (_, Some(None)) => "is not a commit that git knows",
            (Some(Some(a)), Some(Some(b))) if a.id == b.id => "is the commit that the run began at",
            (_, Some(Some(commit))) if facts.head.as_ref() != Some(&commit.id) => {
                "is no longer HEAD"
            }
            _ => return,
        },
    };
    (findings.file(ship.path).raise(ConvergeShipCommit, pushed).at(ship.line))
        .warn_if(*repository == Repository::Absent)
        .say(format!("The pushed commit {pushed} {fault}. Ship the current work, or end the run."));
}
