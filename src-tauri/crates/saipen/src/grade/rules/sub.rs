//! Sub-agents: their manifest, state, board and outbox.

use std::collections::HashSet;

use super::fields::{self, line_of};
use super::history::COUNTERS;
use super::{goal, legible, next, parsed};
use crate::Workspace;
use crate::format::board::Section;
use crate::format::outbox::Status;
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::sub_board::{self, ticket_prefix};
use crate::format::{excerpt, is_digits};
use crate::grade::Repository;
use crate::grade::RuleId::*;
use crate::grade::findings::{FileFindings, Findings};
use crate::grade::policy::{Policy, SCHEMA};
use crate::workspace::{BOARD_PATH, LOG_PATH, STATE_PATH, SubAgent, SubKind};

pub(super) fn check(
    workspace: &Workspace,
    repository: &Repository,
    policy: Policy,
    out: &mut Findings,
) {
    if let Some(manifest) = legible(&workspace.manifest)
        && let Some(problem) = manifest.problems.first()
    {
        out.file(&manifest.path).raise(SubManifest, "format").at(problem.line).say(format!(
            "Agents ignore the whole list until this is corrected: {}.",
            problem.message
        ));
    }
    for sub in &workspace.subs {
        if sub.kind != SubKind::Template {
            check_outbox(sub, repository, out);
        }
        let Some(document) = legible(&sub.state).filter(|_| sub.kind != SubKind::Elsewhere) else {
            continue;
        };
        let path = &document.path;
        let state = parsed(document, policy, &mut out.file(path).filed_under(SubState));
        if let Some(state) = &state {
            check_state(sub, state, path, policy, out);
        }
        let uncommented = document.text.split("<!--").enumerate().map(|(index, part)| {
            part.split_once("-->").filter(|_| index > 0).map_or(part, |(_, rest)| rest)
        });
        check_boundary(uncommented, &mut out.file(path));
        let Some(board) = legible(&sub.board).filter(|_| sub.kind == SubKind::Member) else {
            continue;
        };
        let has = |mark| board.tickets.iter().any(|ticket| ticket.checkbox == Some(mark));
        if has(' ')
            && !has('x')
            && sub.outbox.as_ref().is_none_or(|outbox| outbox.packages.is_empty())
        {
            out.file(&board.path).raise(SubNeverRan, "work").say(format!(
                "{} has open tickets and has finished nothing. Run it or remove it.",
                sub.name
            ));
        }
        if let Some((line, fault)) = board_fault(board, &sub.name) {
            out.file(&board.path)
                .raise(SubBoard, "format")
                .at(line)
                .say(format!("Agents refuse this board until it is corrected: {fault}."));
        } else if let Some(state) = &state
            && let Some(fault) = lifecycle_fault(state, board)
        {
            out.file(path)
                .raise(SubLifecycle, "task")
                .at(line_of(state, "task"))
                .say(format!("{} {fault}. Make its state and board agree.", sub.name));
        }
    }
}

fn check_state(sub: &SubAgent, state: &State, path: &str, policy: Policy, out: &mut Findings) {
    let shared = &mut out.file(path).filed_under(SubState);
    fields::check(state, policy, shared);
    fields::check_transition(state, |from, to| (from, to) == (Phase::Hunt, Phase::Done), shared);
    for key in COUNTERS
        .into_iter()
        .filter(|key| goal::intent(state) == "goal" && state.field(key).is_none())
    {
        shared
            .raise(SubState, key)
            .say(format!("`{key}` is needed to limit a running goal. Add it."));
    }
    next::check_sub(state, policy, &mut out.file(path).filed_under(SubNext));
    let out = &mut out.file(path);
    let writes =
        matches!(state.phase(), Some(Phase::Build | Phase::Ship | Phase::Clean | Phase::Translate));
    if writes || state.text("mode").is_some_and(|mode| mode != "read-only") {
        out.raise(SubMode, "mode").at(line_of(state, "mode")).say("A sub-agent only reads. Set `mode: read-only` and keep it out of BUILD, SHIP, CLEAN and TRANSLATE.");
    }
    if state.integer("schema_version").is_some_and(|schema| schema < SCHEMA) {
        out.raise(SubSchemaVersion, "schema_version").at(line_of(state, "schema_version")).say(
            "This state is on an old schema. Have the sub-agent upgrade it at its next checkpoint.",
        );
    }
    if sub.kind == SubKind::Template {
        return;
    }
    for (key, placeholder) in [("agent", "<name>"), ("updated", "2026-01-01T00:00:00Z")] {
        if state.text(key) == Some(placeholder) {
            out.raise(SubPlaceholder, key)
                .at(line_of(state, key))
                .say(format!("`{key}` is still the template's. Give it a real value."));
        }
    }
    if state.text("role_revision").is_none_or(str::is_empty) {
        out.raise(SubRoleMissing, "role_revision").say(
            "Nothing says which charter this sub-agent follows. Have it record `role_revision`.",
        );
    }
}

fn check_boundary<'a>(mut texts: impl Iterator<Item = &'a str>, out: &mut FileFindings<'_>) {
    if let Some(path) = texts.find_map(|text| {
        [STATE_PATH, BOARD_PATH, LOG_PATH].into_iter().find(|path| text.contains(path))
    }) {
        out.raise(SubBoundary, "boundary").say(format!("This names {path}, which a sub-agent may not write. Check that it did not, and remove the path."));
    }
}

fn board_fault(board: &sub_board::SubBoard, name: &str) -> Option<(Option<u32>, String)> {
    if let Some(heading) = board.headings.iter().find(|heading| heading.section.is_none()) {
        return Some((
            Some(heading.place.line),
            format!("`{}` is not one of the four headings", excerpt(&heading.title)),
        ));
    }
    let count =
        |section| board.headings.iter().filter(|heading| heading.section == Some(section)).count();
    if let Some(section) = Section::ALL.into_iter().find(|section| count(*section) != 1) {
        return Some((None, format!("`## {section}` must appear once")));
    }
    let (own, mut ids, mut doing) = (ticket_prefix(name), HashSet::new(), 0);
    board.tickets.iter().find_map(|ticket| {
        let prefix = ticket
            .id
            .rsplit_once('-')
            .filter(|(_, number)| is_digits(number))
            .map(|(prefix, _)| prefix);
        let is_old = ticket.legacy && ticket.section == Some(Section::Done);
        doing += usize::from(ticket.section == Some(Section::Doing));
        let fault = match prefix {
            _ if prefix.is_none_or(|prefix| prefix == "T" || prefix != own && !is_old) => {
                format!("needs an id like {own}-1")
            }
            _ if !ids.insert(&ticket.id) => "repeats an id".into(),
            _ if ticket.section.map(Section::checkbox) != ticket.checkbox => {
                "is not in the section that its checkbox calls for".into()
            }
            _ if doing > 1 => "is the second in DOING".into(),
            _ => return None,
        };
        Some((Some(ticket.place.line), format!("this ticket {fault}")))
    })
}

fn lifecycle_fault(state: &State, board: &sub_board::SubBoard) -> Option<&'static str> {
    let (task, doing) = (fields::task(state), board.section(Section::Doing).next());
    match state.phase() {
        Some(Phase::Done) => (task.is_some()
            || board.tickets.iter().any(|ticket| ticket.section != Some(Section::Done)))
        .then_some("is DONE with a task or open tickets"),
        Some(Phase::Blocked) => state
            .text("blocker")
            .filter(|reason| reason.trim().is_empty())
            .map(|_| "is BLOCKED without a reason"),
        _ => (task != doing.map(|ticket| ticket.id.as_str()))
            .then_some("has a task that is not its DOING ticket"),
    }
}

fn check_outbox(sub: &SubAgent, repository: &Repository, out: &mut Findings) {
    let Some(outbox) = legible(&sub.outbox) else { return };
    let out = &mut out.file(&outbox.path);
    check_boundary(std::iter::once(outbox.text.as_str()), out);
    if let Some(problem) = outbox.problems.first() {
        out.raise(OutboxMalformed, "format").at(problem.line).say(format!(
            "Nothing here can be collected until this is corrected: {}.",
            problem.message
        ));
    }
    let head = match repository {
        Repository::Unknown => None,
        Repository::Absent => Some("no-git"),
        Repository::Present(facts) => facts.head.as_deref(),
    };
    for package in outbox.with_status(Status::Ready) {
        let (id, line) = (&package.id, package.place.line);
        out.raise(OutboxUncollected, id)
            .at(line)
            .say(format!("{} left {id} ready. Review and collect it.", sub.name));
        if outbox.problems.is_empty()
            && head
                .is_some_and(|head| package.field("source_head").is_some_and(|made| made != head))
        {
            out.raise(OutboxStale, id).at(line).say(format!(
                "{id} was made from another commit. Have {} prepare it again.",
                sub.name
            ));
        }
    }
}
