//! The wording of `next_action`.

use super::board::CheckedBoard;
use super::fields::line_of;
use crate::format::action::{Action, Wait};
use crate::format::board::Section;
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::vocabulary::{TRIAGE_BRAKE, WAIT_CATEGORIES};
use crate::format::{excerpt, is_ticket_id};
use crate::grade::RuleId::{self, *};
use crate::grade::findings::{Draft, FileFindings};
use crate::grade::policy::Policy;
use crate::grade::words::{has_word_any_case, split_number, strip_prefix_any_case};

const VAGUE: [&str; 7] =
    ["continue work", "proceed", "do next", "review stuff", "keep going", "maybe", "if needed"];
const COMMANDS: &str = "set init continue goal plan clean translate markhunt prepare collect ship \
    validate test status stop sub hunt crew userperson improve";
const LATER_COMMANDS: &str = "focus build cut undo push next permissions explain-next stats \
    iteration runtime host launch knowledge recover search claim handoff transition checkpoint \
    source authority audit ticket work scope first-publish-confirm storage rebind-home context \
    mail acceptance attempt brief hush user-request start cohort autonomy gpu";

/// The action without its progress tag.
pub(super) fn action(state: &State) -> Option<Action<'_>> {
    let text = state.text("next_action")?.trim_end();
    let untagged = text.strip_suffix(']').and_then(|text| text.rsplit_once('['));
    let untagged = untagged.filter(|(_, tag)| !tag.contains(']'));
    untagged.and_then(|(before, _)| Action::parse(before)).or_else(|| Action::parse(text))
}

pub(super) fn raise<'a>(
    rule: RuleId,
    state: &State,
    out: &'a mut FileFindings<'_>,
) -> Draft<'a, &'static str> {
    out.raise(rule, "next_action").at(line_of(state, "next_action"))
}

pub(super) fn check_project(
    state: &State,
    board: Option<&CheckedBoard<'_>>,
    policy: Policy,
    out: &mut FileFindings<'_>,
) {
    let Some(wait) = check(state, policy, out) else { return };
    if let Some(fault) = wait_fault(wait) {
        return raise(NextWait, state, out).say(format!(
            "This WAIT {fault}. Write `WAIT: <category> -- <one sentence>`, with one of: {}.",
            WAIT_CATEGORIES.join(", ")
        ));
    }
    let is_brake = is_valve(wait)
        || wait.body == TRIAGE_BRAKE
        || wait.category.is_some_and(|category| category.eq_ignore_ascii_case("user brake"));
    if is_brake || state.phase() != Some(Phase::Done) {
        return;
    }
    let has_no_todo = |checked: &CheckedBoard<'_>| {
        !checked.doubts_section(Section::Todo) && checked.board.section(Section::Todo).count() == 0
    };
    if board.is_some_and(has_no_todo) {
        raise(NextDoneDeadlock, state, out).say(
            "The work is DONE and TODO is empty, yet agents are told to wait, so none will look for more. Use `PHASE HUNT`, or `WAIT: user brake -- <reason>` to pause on purpose.",
        );
    } else {
        raise(NextDoneWait, state, out).say(
            "The phase is DONE, so nothing is left to wait for. Name the next ticket, or use `WAIT: user brake -- <reason>` to pause on purpose.",
        );
    }
}

/// A sub-agent's WAIT only has to start with a category.
pub(super) fn check_sub(state: &State, policy: Policy, out: &mut FileFindings<'_>) {
    if check(state, policy, out).is_some_and(|wait| !has_category(wait)) {
        raise(NextWait, state, out).say(format!(
            "This WAIT does not start with a category. Use one of: {}.",
            WAIT_CATEGORIES.join(", ")
        ));
    }
}

/// Leaves the form of a WAIT to the caller, and gives it back.
fn check<'a>(state: &'a State, policy: Policy, out: &mut FileFindings<'_>) -> Option<Wait<'a>> {
    let text = state.text("next_action")?;
    let Some(action) = action(state) else {
        raise(NextPrefix, state, out).say(format!(
            "Agents cannot act on `{}`. Start `next_action` with `PHASE `, `saipen `, `RUN:`, `RESUME:` or `WAIT:`.",
            excerpt(text)
        ));
        return None;
    };
    if let Some(phrase) = VAGUE.iter().find(|phrase| has_word_any_case(text, phrase)) {
        raise(NextVague, state, out).say(format!(
            "`next_action` says `{phrase}`, which leaves the next agent guessing. Name the exact step."
        ));
    }
    match action {
        Action::Wait(wait) => return Some(wait),
        Action::Command(words) => {
            let verb = words.split_whitespace().next().unwrap_or_default();
            let verb = verb.trim_matches(['.', '"', '\'']);
            let is_in = |commands: &str| commands.split(' ').any(|command| command == verb);
            if !(is_in(COMMANDS) || policy.lenient && is_in(LATER_COMMANDS)) {
                raise(NextCommand, state, out).warn_if(policy.protocol_8).say(format!(
                    "SAIPEN {} has no command `{}`. Use one that it has, such as `saipen continue`.",
                    policy.baseline(),
                    excerpt(verb)
                ));
            }
        }
        Action::Phase(words) => {
            if let Some(fault) = phase_fault(words) {
                raise(NextPhase, state, out).say(format!("`{}` {fault}.", excerpt(text)));
            }
        }
        Action::Run(_) | Action::Resume(_) => {}
    }
    if text.contains('?') {
        raise(NextQuestion, state, out).say(
            "`next_action` asks a question that nobody will see. Make it a step, or ask it in a `WAIT:`.",
        );
    }
    None
}

pub(super) fn phase_fault(words: &str) -> Option<&'static str> {
    let mut words = words.split_whitespace();
    let (name, ticket) = (words.next().unwrap_or_default(), words.next());
    let is_name = !name.is_empty() && name.bytes().all(|b| b.is_ascii_uppercase() || b == b'_');
    if !is_name || !ticket.is_none_or(is_ticket_id) || words.next().is_some() {
        return Some(
            "must be only `PHASE`, a phase in capitals and its ticket, as in `PHASE BUILD T-7`",
        );
    }
    match (Phase::parse(name).is_some_and(Phase::has_ticket), ticket) {
        (true, None) => Some("does not say which ticket to work on. Add its id"),
        (false, Some(_)) => Some("names a ticket, and this phase works on none. Remove the id"),
        _ => None,
    }
}

fn wait_fault(wait: Wait<'_>) -> Option<&'static str> {
    let is_known =
        |category: &str| WAIT_CATEGORIES.iter().any(|c| c.eq_ignore_ascii_case(category));
    let starts_sentence = |after: &str| {
        after.starts_with(char::is_whitespace)
            && after.trim_start().starts_with(|c: char| c.is_ascii_uppercase() || c == '`')
    };
    match wait.category {
        _ if is_valve(wait) => None,
        None if has_category(wait) => Some("gives no reason after ` -- `"),
        category if !category.is_some_and(is_known) => Some("does not start with a category"),
        _ if wait.reason.split('.').skip(1).any(starts_sentence) => {
            Some("runs to a second sentence, which agents may take for an order")
        }
        _ => None,
    }
}

fn has_category(wait: Wait<'_>) -> bool {
    WAIT_CATEGORIES.iter().any(|category| strip_prefix_any_case(wait.body, category).is_some())
}

fn is_valve(wait: Wait<'_>) -> bool {
    let after_counts = || {
        let (_, rest) = split_number(wait.body.strip_prefix("safety valve reached (")?)?;
        split_number(rest.strip_prefix(" waves / ")?)?.1.strip_prefix(" tickets) -- run ")
    };
    matches!(after_counts(), Some("'saipen goal' to continue" | "'cc' to continue"))
}
