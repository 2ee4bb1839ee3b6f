//! Forms that set one field of a STATE file, the project's or a sub-agent's.

use super::{FormField, Offer, Offers, frontmatter, offer};
use crate::format::board::Section;
use crate::format::phase::Phase;
use crate::format::state::{State, Value};
use crate::format::{is_ticket_id, log, stamp, ticket_ids};
use crate::grade::{Finding, RuleId, state_field_words};
use crate::plan::draft::utc;
use crate::plan::{STYLE_OF_7_225, typed};
use crate::repair::fixes::reword;
use crate::repair::mending::{Edited, Mending};
use crate::workspace::{LOG_PATH, STATE_PATH};

/// The fields that can settle a rule's findings, the likeliest first.
pub(super) fn keys_for(rule: RuleId) -> &'static [&'static str] {
    use RuleId::*;
    match rule {
        StateUpdated => &["updated"],
        StateStyleMissing => &["style_contract"],
        StateTransition => &["transition_from", "phase"],
        StateBlockedReason => &["blocker", "phase"],
        StateDoneTask | StateTaskless | CrossTaskBehind => &["task", "phase"],
        StateReadOnly | SubMode => &["mode", "phase"],
        StateRequires => &["requires"],
        StateAgentPlaceholder | StateAgentModel => &["agent"],
        NextPrefix | NextVague | NextQuestion | NextWait | NextCommand | NextPhase | SubNext
        | NextDoneWait | NextDoneDeadlock | ConvergeAdd | GitPushClaim | CrossPickInvalid
        | CrossPickTop | CrossPickForeign => &["next_action"],
        CrossTaskNext => &["next_action", "task"],
        CrossBlockedWorkable => &["phase"],
        CrossLastEvent => &["last_event"],
        ConvergeTarget => &["converge_target", "execution_intent"],
        SubLifecycle => &["task", "phase"],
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
    let key = finding.subject.rsplit(": ").next().unwrap_or_default().to_owned();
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
                return Err(crate::repair::fixes::cannot(reason));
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

pub(super) fn set(
    mending: &Mending<'_>,
    finding: &Finding,
    key: &str,
) -> Result<Offer, crate::write::Refusal> {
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

fn suggestions(mending: &Mending<'_>, path: &str, state: &State, key: &str) -> Vec<String> {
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
            let from = state.phase().or(state.text("transition_from").and_then(Phase::parse));
            from.map(Phase::successors).unwrap_or_default().iter().map(Phase::to_string).collect()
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
            let is_prose = crate::format::action::Action::parse(old).is_none() && !old.is_empty();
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
            meant.chain([mending.context.now]).map(utc).collect()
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
