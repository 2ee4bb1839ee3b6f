//! The rules that one ticket can break by itself.

use std::collections::HashSet;

use super::fields::{STAMP_EXAMPLE, is_convertible};
use crate::format::board::{Claim, Section, Ticket};
use crate::format::vocabulary::{TICKET_FIELDS, sections_in_protocol_8};
use crate::format::{excerpt, is_digits, stamp};
use crate::grade::RuleId::{self, *};
use crate::grade::findings::{Draft, FileFindings};
use crate::grade::policy::Policy;
use crate::grade::words::strip_prefix_any_case;

pub(in crate::grade) fn is_from_protocol_8(key: &str) -> bool {
    sections_in_protocol_8(key).is_some()
}

/// What the value of one of protocol 8's fields must be, if `value` is not that.
fn wanted_in_protocol_8(key: &str, value: &str) -> Option<&'static str> {
    let words = match key {
        "user_explicit" => "true",
        "request_witness" => "operator_carrier or transport_obligation or model_supplied",
        "blocker_scope" => "ticket or goal",
        "closure_mode" => {
            "own_patch or inherited_verified or cohort or superseded_verified or external_implementation or finding_invalidated"
        }
        "retry_not_before" => return stamp::parse_utc(value).is_none().then_some("a time in UTC"),
        _ => return None,
    };
    words.split(" or ").all(|word| word != value).then_some(words)
}

/// Reports at the ticket's line, as history if the ticket is closed.
struct Check<'a, 'f> {
    ticket: &'a Ticket,
    section: Section,
    policy: Policy,
    out: &'a mut FileFindings<'f>,
}

pub(super) fn check(ticket: &Ticket, line: &str, policy: Policy, out: &mut FileFindings<'_>) {
    let Some(section) = ticket.section else { return };
    let mut check = Check { ticket, section, policy, out };
    check.fields();
    check.section();
    check.claim();
    check.counters();
    if line.contains("[MARKHUNT]") {
        check.evidence();
    }
}

impl<'a> Check<'a, '_> {
    fn raise(&mut self, rule: RuleId) -> Draft<'_, &'a str> {
        let draft = self.out.raise(rule, self.ticket.id.as_str()).at(self.ticket.place.line);
        draft.history_if(self.section == Section::Done)
    }

    fn fields(&mut self) {
        let Self { ticket, section, policy, .. } = *self;
        let id = &ticket.id;
        let mut report = |key: &str, is_mild: bool, message: std::fmt::Arguments<'_>| {
            (self.out.raise(BoardField, format_args!("{id} {key}")).at(ticket.place.line))
                .history_if(section == Section::Done)
                .warn_if(is_mild)
                .say(message);
        };
        // Stray pipes in one description are one slip, however many parts they make.
        if let Some(part) = ticket.loose_parts.first() {
            let part = excerpt(part);
            report(
                "text",
                false,
                format_args!(
                    "In {id}, `{part}` follows ` | ` but is not `key: value`. Write a pipe in text as `\\|`."
                ),
            );
        }
        let mut seen = [false; TICKET_FIELDS.len()];
        let mut seen_others = HashSet::new();
        for (key, value) in &ticket.fields {
            let known = TICKET_FIELDS.iter().position(|known| known == key);
            let is_first = match known {
                Some(index) => !std::mem::replace(&mut seen[index], true),
                None => seen_others.insert(key),
            };
            let sections = known.map(|_| &Section::ALL[..]);
            match sections.or_else(|| sections_in_protocol_8(key).filter(|_| policy.lenient)) {
                None if is_first => report(
                    key,
                    policy.protocol_8,
                    format_args!(
                        "{id} has the field `{}`, which SAIPEN {} lacks. Correct its name or move it into the description.",
                        excerpt(key),
                        policy.baseline()
                    ),
                ),
                Some(_) if !is_first => {
                    report(key, false, format_args!("{id} gives `{key}` twice. Keep one."));
                }
                Some(allowed) if !allowed.contains(&section) => report(
                    key,
                    false,
                    format_args!(
                        "{id} is in {section}, where `{key}` has no meaning. Remove it or move the ticket."
                    ),
                ),
                // A minor release may add a word, so this only warns.
                Some(_) => {
                    if let Some(wanted) = wanted_in_protocol_8(key, value) {
                        let value = excerpt(value);
                        report(
                            key,
                            true,
                            format_args!("{id} has `{key}: {value}`. Make it {wanted}."),
                        );
                    }
                }
                None => {}
            }
        }
    }

    fn section(&mut self) {
        let Self { ticket, section, policy, .. } = *self;
        let (id, wanted) = (&ticket.id, section.checkbox());
        if let Some(found) = ticket.checkbox.filter(|found| *found != wanted) {
            self.raise(BoardCheckbox).say(format!(
                "{id} is marked `[{found}]` but stands in {section}. Mark it `[{wanted}]`."
            ));
        }
        match (section, ticket.field("blocker")) {
            (Section::Blocked, None | Some("")) => self.raise(BoardBlocker).say(format!(
                "{id} is BLOCKED and does not say why. Add ` | blocker: <reason>`."
            )),
            (Section::Blocked, _) | (_, None) => {}
            (_, Some(_)) => self.raise(BoardBlocker).say(format!(
                "{id} has a `blocker` but stands in {section}. Remove the field or move the ticket to BLOCKED."
            )),
        }
        match (section, ticket.field("verify")) {
            (Section::Done, None | Some("")) => {
                self.raise(BoardDoneVerify).warn_if(policy.legacy).say(format!(
                    "{id} was closed without a ` | verify:` field saying how it was checked. Add one if you know."
                ));
            }
            (Section::Todo | Section::Doing, Some(verify)) if is_placeholder(verify) => {
                self.raise(BoardVerifyPlaceholder).say(format!(
                    "The `verify` of {id} is a placeholder. Give a command or check that proves the work."
                ));
            }
            _ => {}
        }
    }

    fn claim(&mut self) {
        let Self { ticket, section, .. } = *self;
        if ticket.claim() != Claim::Invalid {
            return;
        }
        let id = &ticket.id;
        let filled = |key| ticket.field(key).filter(|value| !value.is_empty());
        let misspelled = filled("claim_time").filter(|time| !stamp::is_utc_shaped(time));
        if let Some(time) = misspelled {
            (self.raise(BoardClaimTime).fixable_if(is_convertible(time)))
                .history_if(section == Section::Done)
                .say(format!(
                    "The `claim_time` of {id} is `{}`, which is not in UTC. Write it like {STAMP_EXAMPLE}.",
                    excerpt(time)
                ));
        }
        let fault = match (filled("owner"), filled("claim_time")) {
            (Some(_), None) => "has an `owner` but no `claim_time`",
            (None, _) => "has a `claim_time` but no `owner`",
            _ if section == Section::Doing && misspelled.is_none() => {
                "was claimed on a date that does not exist"
            }
            _ => return,
        };
        let rule = if section == Section::Doing { BoardDoingClaim } else { BoardHalfClaim };
        self.raise(rule).say(format!(
            "{id} {fault}, so agents cannot tell whether it is taken. Give both fields or neither."
        ));
    }

    fn counters(&mut self) {
        let (ticket, id) = (self.ticket, &self.ticket.id);
        let is_at_most =
            |count: &str, most: u8| is_digits(count) && count.parse().is_ok_and(|n: u8| n <= most);
        if let Some(passes) = ticket.field("review_passes").filter(|count| !is_at_most(count, 2)) {
            self.raise(BoardReviewPasses).say(format!(
                "{id} has `review_passes: {}`; it must be 0, 1 or 2. After two reviews, block the ticket or split it.",
                excerpt(passes)
            ));
        }
        let is_blocked = ticket.field("blocker").is_some_and(|blocker| !blocker.is_empty());
        if let Some(attempts) = ticket.field("verify_attempts")
            && !(is_at_most(attempts, 1) || is_digits(attempts) && is_blocked)
        {
            self.raise(BoardVerifyAttempts).say(format!(
                "{id} has `verify_attempts: {}`; it must be a number, and at 2 the ticket must be blocked with a reason.",
                excerpt(attempts)
            ));
        }
    }

    fn evidence(&mut self) {
        let blocker = self.ticket.field("blocker").unwrap_or_default();
        if blocker.is_empty() && self.section == Section::Blocked {
            return;
        }
        let cited = blocker.split_once("unvetted audit").map_or(blocker, |(_, rest)| rest);
        if cited.trim_matches([' ', '-', '–', '—']).chars().nth(9).is_none() {
            let id = &self.ticket.id;
            self.raise(BoardMarkhunt).say(format!(
                "{id} is tagged [MARKHUNT] but its `blocker` cites no evidence. Give a file and line, or drop the tag once it is triaged."
            ));
        }
    }
}

fn is_placeholder(verify: &str) -> bool {
    let placeholders = ["", "tbd", "todo", "placeholder", "verify: tbd", "verify: todo"];
    placeholders.iter().any(|placeholder| verify.eq_ignore_ascii_case(placeholder))
        || strip_prefix_any_case(verify, "verify: verify:").is_some()
}
