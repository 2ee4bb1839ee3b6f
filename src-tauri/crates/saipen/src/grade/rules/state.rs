//! The project's STATE.md, taken by itself.

use super::fields::{self, line_of};
use crate::format::excerpt;
use crate::format::phase::Phase;
use crate::format::state::{State, Value};
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::policy::{NEWEST_MAJOR, Policy, SCHEMA};

const CAPABILITIES: [&str; 4] = ["filesystem", "git", "shell", "python"];
const PLACEHOLDERS: [&str; 11] = [
    "id",
    "name",
    "<name>",
    "agent",
    "<agent>",
    "agentid",
    "your-agent-id",
    "unknown",
    "todo",
    "tbd",
    "none",
];
const MODELS: [&str; 15] = [
    "opus", "sonnet", "haiku", "gpt", "gemini", "llama", "deepseek", "flash", "mistral", "qwen",
    "grok", "turbo", "4o", "o1", "o3",
];

/// `may_be_parked` says that the active ticket was set aside as blocked, which ends its phases early.
pub(super) fn check(
    state: &State,
    policy: Policy,
    may_be_parked: bool,
    out: &mut FileFindings<'_>,
) {
    fields::check(state, policy, out);
    let is_excused = |from: Phase, to| match to {
        Phase::Init => true,
        Phase::Done => {
            from.has_ticket() && may_be_parked || from == Phase::Hunt && policy.protocol_8
        }
        _ => false,
    };
    fields::check_transition(state, is_excused, out);
    check_versions(state, out);
    check_environment(state, out);
    check_agent(state, out);
    if let Some(phase) = state.phase() {
        check_phase(state, phase, policy, out);
    }
}

fn check_versions(state: &State, out: &mut FileFindings<'_>) {
    let outdated = match state.value("schema_version") {
        None => Some("is absent".to_owned()),
        Some(Value::Integer(schema @ 1..SCHEMA)) => Some(format!("is {schema}")),
        _ => None,
    };
    let line = line_of(state, "schema_version");
    if let Some(found) = outdated {
        out.raise(StateSchemaVersion, "schema_version").at(line).say(format!(
            "`schema_version` {found}; the current one is {SCHEMA}. Have the agent upgrade this file at its next checkpoint."
        ));
    }
    if let Some(version) = state.integer("saipen_version").filter(|major| *major > NEWEST_MAJOR) {
        out.raise(StateVersionNewer, "saipen_version").at(line_of(state, "saipen_version")).say(format!(
            "This project is on protocol {version} and Muster knows up to {NEWEST_MAJOR}. Update Muster to grade it fully."
        ));
    } else if let Some(schema) = state.integer("schema_version").filter(|schema| *schema > SCHEMA) {
        out.raise(StateSchemaVersion, "schema_version").at(line).say(format!(
            "`schema_version` is {schema} and Muster knows up to {SCHEMA}. Update Muster to grade it fully."
        ));
    }
    if state.integer("schema_version") == Some(SCHEMA) && state.field("style_contract").is_none() {
        out.raise(StateStyleMissing, "style_contract").say(
            "`style_contract` is required. Copy the `ded-` token from the protocol's STYLE.md.",
        );
    }
}

fn check_environment(state: &State, out: &mut FileFindings<'_>) {
    if let Some(home) = state.field("saipen_home")
        && home.raw.starts_with('"')
        && home.raw.ends_with('"')
        && home.raw.split(r"\\").any(|piece| piece.contains('\\'))
    {
        out.raise(StateHomeEscape, "saipen_home").at(home.place.line).say(
            "Inside double quotes, other tools take a lone backslash in `saipen_home` as an escape. Double each one.",
        );
    }
    let Some(Value::List(required)) = state.value("requires") else { return };
    for item in required {
        if let Value::Text(name) = item
            && !CAPABILITIES.contains(&name.as_str())
        {
            let name = excerpt(name);
            out.raise(StateRequires, &name).at(line_of(state, "requires")).say(format!(
                "Agents cannot check for `{name}`. List only {} under `requires`.",
                CAPABILITIES.join(", ")
            ));
        }
    }
}

fn check_agent(state: &State, out: &mut FileFindings<'_>) {
    let Some(agent) = state.text("agent") else { return };
    let (name, line) = (agent.trim().to_lowercase(), line_of(state, "agent"));
    if PLACEHOLDERS.contains(&name.as_str()) {
        out.raise(StateAgentPlaceholder, "agent").at(line).say(format!(
            "`agent` is the placeholder `{name}`. Name the tool that works here, such as claude or codex."
        ));
    } else if let Some(model) = MODELS.iter().find(|model| name.contains(**model)) {
        out.raise(StateAgentModel, "agent").at(line).say(format!(
            "`agent` holds the model name `{model}`, so changing model would look like a second agent. Name the tool, such as claude or codex."
        ));
    }
}

fn check_phase(state: &State, phase: Phase, policy: Policy, out: &mut FileFindings<'_>) {
    use Phase::*;
    if phase == Init && state.field("transition_from").is_none() {
        out.raise(StateInitOrigin, "transition_from")
            .at(line_of(state, "phase"))
            .say("A new project should say where it came from. Add `transition_from: INIT`.");
    }
    if phase == Blocked && fields::says_none(state, "blocker") {
        out.raise(StateBlockedReason, "blocker")
            .at(line_of(state, "blocker"))
            .say("The project is BLOCKED and does not say why. Give the reason in `blocker`.");
    }
    if let Some(task) = fields::task(state).filter(|_| phase == Done) {
        out.raise(StateDoneTask, "task").at(line_of(state, "task")).say(format!(
            "The phase is DONE but `task` is still `{}`. Set it to `none`, or correct the phase.",
            excerpt(task)
        ));
    }
    let writes = matches!(phase, Init | Plan | Add | Build | Ship | Clean | Translate)
        || policy.protocol_8 && matches!(phase, Scout | Prepare);
    if writes && state.text("mode") == Some("read-only") {
        out.raise(StateReadOnly, "mode").at(line_of(state, "mode")).say(format!(
            "{phase} writes files, which mode `read-only` forbids. Change the mode or the phase."
        ));
    }
}
