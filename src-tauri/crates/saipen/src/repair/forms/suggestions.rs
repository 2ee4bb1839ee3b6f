//! Likely values for a STATE field, the likeliest first. Those that would be refused are dropped later.

use crate::format::action::Action;
use crate::format::board::Section;
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::{log, stamp};
use crate::plan::STYLE_OF_7_225;
use crate::repair::mending::Mending;

pub(super) fn suggestions(
    mending: &Mending<'_>,
    path: &str,
    state: &State,
    key: &str,
) -> Vec<String> {
    let workspace = &mending.workspace;
    let sub =
        workspace.subs.iter().find(|sub| sub.state.as_ref().is_some_and(|it| it.path == path));
    let board = workspace.board.as_ref().filter(|_| sub.is_none());
    let doing: Vec<_> = match sub.and_then(|sub| sub.board.as_ref()) {
        Some(board) => board.section(Section::Doing).map(|it| it.id.clone()).collect(),
        None => {
            board.iter().flat_map(|it| it.section(Section::Doing)).map(|it| it.id.clone()).collect()
        }
    };
    let doing = doing.into_iter().take(5);
    let old = state.shown(key).unwrap_or_default();
    let old = old.trim_matches(['"', '\'', ' ']);
    let words = |words: &[&str]| words.iter().map(|word| (*word).to_owned()).collect::<Vec<_>>();
    let number = old.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    let number_or =
        |usual: &[&str]| number.map(str::to_owned).into_iter().chain(words(usual)).collect();
    match key {
        "phase" => {
            let from = [state.phase(), state.text("transition_from").and_then(Phase::parse)];
            from.into_iter().flatten().flat_map(Phase::successors).map(Phase::to_string).collect()
        }
        "transition_from" => {
            let leads_here =
                |from: &Phase| state.phase().is_some_and(|to| from.successors().contains(&to));
            let usual = Phase::ALL.into_iter().filter(leads_here);
            let ends_a_ticket = Some(Phase::Ship).filter(|_| state.phase() == Some(Phase::Done));
            ends_a_ticket.into_iter().chain(usual).map(|phase| phase.to_string()).collect()
        }
        "task" => doing.chain(words(&["none"])).collect(),
        "next_action" => {
            let phase = state.phase().filter(|phase| phase.has_ticket()).unwrap_or(Phase::Scout);
            let mut actions: Vec<_> = doing.map(|id| format!("PHASE {phase} {id}")).collect();
            let pick = board.and_then(|board| board.pick()).filter(|_| actions.is_empty());
            actions.extend(pick.map(|ticket| format!("PHASE SCOUT {}", ticket.id)));
            // A pause or an instruction keeps its words, in a form that agents can read.
            let wait = old.strip_prefix("WAIT:").into_iter().flat_map(|body| {
                let (kind, reason) = body.split_once(" -- ").unwrap_or(("blocked", body));
                let reason = reason.trim().replace(". ", "; ");
                [kind.trim(), "user brake"].map(|kind| format!("WAIT: {kind} -- {reason}"))
            });
            let is_prose = Action::parse(old).is_none() && !old.is_empty();
            let run = is_prose.then(|| format!("RUN: {old}"));
            let usual = words(&["saipen continue", "WAIT: user brake -- paused by the user"]);
            wait.chain(actions).chain(run).chain(usual).collect()
        }
        "blocker" if state.phase() == Some(Phase::Blocked) => Vec::new(),
        "blocker" => words(&["none"]),
        "agent" => {
            let tools = ["claude", "codex", "opencode", "aider", "cline", "antigravity"];
            let lower = old.to_lowercase();
            let meant = tools.into_iter().filter(|tool| lower.contains(tool));
            let names = sub.map(|sub| sub.name.as_str()).into_iter().chain(meant).chain(tools);
            names.map(str::to_owned).collect()
        }
        "mode" if sub.is_some() => words(&["read-only"]),
        "saipen_version" => number_or(&["7", "8"]),
        "schema_version" => number_or(&["3"]),
        "goal_waves" | "goal_tickets" => number_or(&["0", "1", "2"]),
        "last_event" if sub.is_none() => tail(mending).iter().map(u64::to_string).collect(),
        "last_event" => number_or(&[]),
        "style_contract" if state.integer("saipen_version") != Some(8) => words(&[STYLE_OF_7_225]),
        "updated" => {
            let as_utc = [format!("{old}Z"), format!("{old}:00Z"), format!("{old}T00:00:00Z")];
            let meant =
                as_utc.into_iter().filter_map(|time| stamp::parse_utc(&time.replace(' ', "T")));
            meant
                .filter(|_| stamp::parse_utc(old).is_none())
                .chain([mending.context.now])
                .map(stamp::utc)
                .collect()
        }
        "requires" => {
            let known = ["filesystem", "git", "shell", "python"];
            let kept: Vec<_> = known.into_iter().filter(|name| old.contains(name)).collect();
            vec![if kept.is_empty() { known[0].into() } else { kept.join(", ") }]
        }
        "goal_mode" => words(&["false", "true"]),
        _ => words(&[old]).into_iter().filter(|old| !old.is_empty()).collect(),
    }
}

pub(super) fn tail(mending: &Mending<'_>) -> Option<u64> {
    let events = mending.workspace.logs().flat_map(|file| log::events(&file.text));
    events.map(|event| event.id).max()
}
