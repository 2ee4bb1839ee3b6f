//! `next_action`: the one line that a fresh agent acts on.

use super::board::Graded;
use super::fields::{self, line_of};
use crate::format::action::{Action, Wait};
use crate::format::board::Section;
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::{excerpt, is_ticket_id};
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::grade::policy::Policy;
use crate::grade::words::{has_word_any_case, split_number, strip_prefix_any_case};

const KEY: &str = "next_action";
const VAGUE: [&str; 7] =
    ["continue work", "proceed", "do next", "review stuff", "keep going", "maybe", "if needed"];
const CATEGORIES: [&str; 7] = [
    "manual-verify",
    "destructive-op",
    "first-publish",
    "user brake",
    "blocked",
    "safety valve",
    "init",
];
const COMMANDS: &str = "set init continue goal plan clean translate markhunt prepare collect ship \
    validate test status stop sub hunt crew userperson improve";
const LATER_COMMANDS: &str = "focus build cut undo push next permissions explain-next stats \
    iteration runtime host launch knowledge recover search claim handoff transition checkpoint \
    source authority audit ticket work scope first-publish-confirm storage rebind-home context mail \
    acceptance attempt brief hush user-request start cohort autonomy gpu";
const MARKHUNT_BRAKE: &str =
    "blocked -- untriaged MARKHUNT findings in ## BLOCKED; triage into ## TODO or dismiss";

/// Without its trailing `[progress tag]`.
pub(super) fn action(state: &State) -> Option<Action<'_>> {
    let text = state.text(KEY)?.trim_end();
    let untagged = text.strip_suffix(']').and_then(|text| text.rsplit_once('['));
    untagged.and_then(|(text, _)| Action::parse(text)).or_else(|| Action::parse(text))
}

pub(super) fn check(state: &State, policy: Policy, out: &mut FileFindings<'_>) {
    check_form(state, policy, out);
    if let Some(Action::Wait(wait)) = action(state)
        .filter(|action| matches!(action, Action::Wait(wait) if !is_well_formed(*wait)))
    {
        out.raise(NextWait, KEY).at(line_of(state, KEY)).say(format!(
            "`WAIT: {}` must read `WAIT: <category> -- <one sentence>`, with one of {}.",
            excerpt(wait.body),
            CATEGORIES.join(", ")
        ));
    }
}

/// A sub-agent's WAIT only has to start with a category.
pub(super) fn check_sub(state: &State, policy: Policy, out: &mut FileFindings<'_>) {
    check_form(state, policy, out);
    if let Some(Action::Wait(wait)) = action(state)
        && !CATEGORIES.iter().any(|name| strip_prefix_any_case(wait.body, name).is_some())
    {
        out.raise(NextWait, KEY)
            .at(line_of(state, KEY))
            .say(format!("Start the WAIT with one of {}.", CATEGORIES.join(", ")));
    }
}

fn check_form(state: &State, policy: Policy, out: &mut FileFindings<'_>) {
    let Some(text) = state.text(KEY) else { return };
    let (line, quoted) = (line_of(state, KEY), excerpt(text));
    let Some(action) = action(state) else {
        return out.raise(NextPrefix, KEY).at(line).say(format!(
            "An agent cannot act on `{quoted}`. Start `next_action` with `PHASE `, `saipen `, `RUN:`, `RESUME:` or `WAIT:`."
        ));
    };
    if let Some(phrase) = VAGUE.iter().find(|phrase| has_word_any_case(text, phrase)) {
        out.raise(NextVague, "next_action wording")
            .at(line)
            .say(format!("`{phrase}` leaves the next agent guessing. Say exactly what to do."));
    }
    if text.contains('?') && !matches!(action, Action::Wait(_)) {
        out.raise(NextQuestion, "next_action question")
            .at(line)
            .say("`next_action` asks a question. Ask it as `WAIT: <category> -- <question>`.");
    }
    match action {
        Action::Command(rest) => {
            let verb = rest.split_whitespace().next().unwrap_or_default().trim_matches(['.', '"', '\'']);
            let lists = |verbs: &str| verbs.split(' ').any(|known| known == verb);
            if !(lists(COMMANDS) || policy.lenient && lists(LATER_COMMANDS)) {
                out.raise(NextCommand, KEY).at(line).warn_if(policy.protocol_8).say(format!(
                    "`saipen {}` is not a command, so an agent will stop here. Use one such as `saipen continue`.",
                    excerpt(verb)
                ));
            }
        }
        Action::Phase(rest) if phase_ticket(rest).is_none() => out.raise(NextPhase, KEY).at(line).say(format!(
            "`{quoted}` must read `PHASE <NAME>`, followed by a ticket id only and always for SCOUT, BUILD, VERIFY, REVIEW and SHIP."
        )),
        _ => {}
    }
}

/// The ticket, if any, of a well-formed PHASE action.
pub(super) fn phase_ticket(rest: &str) -> Option<Option<&str>> {
    let mut words = rest.split_whitespace();
    let (name, ticket) = (words.next()?, words.next());
    let is_well_formed = name.bytes().all(|byte| byte.is_ascii_uppercase())
        && words.next().is_none()
        && ticket.is_none_or(is_ticket_id)
        && ticket.is_some() == Phase::parse(name).is_some_and(Phase::has_ticket);
    is_well_formed.then_some(ticket)
}

fn is_valve(body: &str) -> bool {
    let rest = || {
        let (_, rest) = split_number(body.strip_prefix("safety valve reached (")?)?;
        let (_, rest) = split_number(rest.strip_prefix(" waves / ")?)?;
        rest.strip_prefix(" tickets) -- run '")?.strip_suffix("' to continue")
    };
    matches!(rest(), Some("saipen goal" | "cc"))
}

fn is_well_formed(wait: Wait<'_>) -> bool {
    let starts_sentence = |rest: &str| {
        rest.starts_with(char::is_whitespace)
            && rest.trim_start().starts_with(|c: char| c.is_ascii_uppercase() || c == '`')
    };
    is_valve(wait.body)
        || wait
            .category
            .is_some_and(|name| CATEGORIES.iter().any(|known| name.eq_ignore_ascii_case(known)))
            && !wait.reason.is_empty()
            && !wait.reason.split('.').skip(1).any(starts_sentence)
}

pub(super) fn check_phase_fit(
    state: &State,
    board: Option<&Graded<'_>>,
    out: &mut FileFindings<'_>,
) {
    let Some(phase) = state.phase() else { return };
    let is_maintenance =
        state.text(KEY).is_some_and(|text| text.contains("ticket-less maintenance"));
    let is_behind = board.is_some_and(|board| super::cross::unadopted(state, board).is_some());
    if phase.has_ticket() && fields::says_none(state, "task") && !is_maintenance && !is_behind {
        out.raise(StateTaskless, "task").at(line_of(state, "task")).say(format!(
            "{phase} works on a ticket but `task` names none. Name it, or put `ticket-less maintenance` in `next_action`."
        ));
    }
    let (Phase::Done, Some(Action::Wait(wait))) = (phase, action(state)) else { return };
    let is_brake = is_valve(wait.body)
        || wait.body == MARKHUNT_BRAKE
        || strip_prefix_any_case(wait.body, "user brake").is_some();
    if is_brake || !is_well_formed(wait) {
        return;
    }
    let is_idle = board.is_some_and(|graded| {
        !graded.board.section(Section::Todo).any(|ticket| ticket.checkbox == Some(' '))
    });
    out.raise(if is_idle { NextDoneDeadlock } else { NextDoneWait }, KEY).at(line_of(state, KEY)).say(
        "The work is DONE, yet this WAIT keeps agents from going on. Name the next step, or pause with `WAIT: user brake -- <reason>`.",
    );
}
