//! Sub-agents: their list, their own state and board, and their outboxes.

use super::fields::{self, line_of};
use super::{goal, legible, next, outbox, parsable, sub_board};
use crate::Workspace;
use crate::format::board::Section;
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::sub_board::SubBoard as Board;
use crate::grade::Repository;
use crate::grade::RuleId::*;
use crate::grade::findings::{FileFindings, Findings};
use crate::grade::policy::{Policy, SCHEMA};
use crate::grade::words::some_of;
use crate::workspace::{BOARD_PATH, Document, LOG_PATH, STATE_PATH, SubAgent, SubKind};

const TEMPLATE_VALUES: [(&str, &str); 2] =
    [("agent", "<name>"), ("updated", "2026-01-01T00:00:00Z")];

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
            "Agents ignore this whole list, because {}. Correct that line.",
            problem.message
        ));
    }
    for sub in &workspace.subs {
        if let Some(document) = sub.outbox.as_ref().filter(|_| sub.kind != SubKind::Elsewhere) {
            check_boundary(&document.text, false, &mut out.file(&document.path));
        }
        if let Some(document) = legible(&sub.outbox) {
            outbox::check(sub, document, repository, &mut out.file(&document.path));
        }
        if sub.kind != SubKind::Elsewhere {
            check_member(sub, policy, out);
        }
    }
}

fn check_member(sub: &SubAgent, policy: Policy, out: &mut Findings) {
    let is_live = sub.kind == SubKind::Member;
    let board = legible(&sub.board).filter(|_| is_live);
    let sound_board = board.filter(|board| {
        sub_board::check(&sub.name, board, &mut out.file(&board.path).filed_under(SubBoard))
    });
    if let Some(board) = board {
        check_activity(sub, board, &mut out.file(&board.path));
    }
    let Some(document) = legible(&sub.state) else { return };
    let path = document.path.as_str();
    fields::check_frontmatter(document, &mut out.file(path).filed_under(SubState));
    check_boundary(&document.text, true, &mut out.file(path));
    let Some(state) = parsable(document, policy) else { return };
    let file = &mut out.file(path).filed_under(SubState);
    fields::check(&state, policy, file);
    fields::check_transition(&state, |from, to| (from, to) == (Phase::Hunt, Phase::Done), file);
    if goal::intent(&state) == Some("goal") {
        goal::check_counters(&state, true, file);
    }
    next::check_sub(&state, policy, &mut out.file(path).filed_under(SubNext));
    let file = &mut out.file(path);
    check_mode(&state, file);
    if let Some(schema @ 1..SCHEMA) = state.integer("schema_version") {
        file.raise(SubSchemaVersion, "schema_version").at(line_of(&state, "schema_version")).say(format!(
            "`schema_version` is {schema}; the current one is {SCHEMA}. Have the sub-agent upgrade this file."
        ));
    }
    if is_live {
        check_origin(&state, file);
        check_lifecycle(&state, sound_board.map(|board| &board.parsed), file);
    }
}

fn check_mode(state: &State, out: &mut FileFindings<'_>) {
    use Phase::*;
    if let Some(mode @ ("full" | "no-publish" | "manual-verify")) = state.text("mode") {
        out.raise(SubMode, "mode").at(line_of(state, "mode")).say(format!(
            "A sub-agent may not change the project, and its mode is `{mode}`. Set `mode: read-only`."
        ));
    }
    if let Some(phase @ (Build | Ship | Clean | Translate)) = state.phase() {
        out.raise(SubMode, "phase").at(line_of(state, "phase")).say(format!(
            "{phase} changes the project, which a sub-agent may not do. Hand the work over through its outbox."
        ));
    }
}

fn check_origin(state: &State, out: &mut FileFindings<'_>) {
    let is_kept = |(key, value): &(&str, &str)| state.text(key) == Some(value);
    let kept: Vec<_> = TEMPLATE_VALUES.into_iter().filter(is_kept).map(|(key, _)| key).collect();
    if let Some(first) = kept.first() {
        out.raise(SubPlaceholder, "template").at(line_of(state, first)).say(format!(
            "This sub-agent still has the template's `{}`. Fill in its own.",
            kept.join("` and `")
        ));
    }
    if state.field("role_revision").is_none() || state.text("role_revision") == Some("") {
        out.raise(SubRoleMissing, "role_revision").say(
            "Without `role_revision`, nobody can tell which charter this sub-agent follows. Have it adopt its role again.",
        );
    }
}

fn check_lifecycle(state: &State, board: Option<&Board>, out: &mut FileFindings<'_>) {
    let held = |sections: &[Section]| {
        let tickets = board.into_iter().flat_map(|b| sections.iter().flat_map(|s| b.section(*s)));
        some_of(tickets.map(|ticket| ticket.id.as_str()))
    };
    let (task, doing) = (fields::task(state), held(&[Section::Doing]));
    let open = held(&[Section::Doing, Section::Todo, Section::Blocked]);
    let (key, message) = match state.phase() {
        Some(Phase::Done) if task.is_some() => {
            ("task", "The sub-agent is DONE but still names a task. Set `task: none`.".to_owned())
        }
        Some(Phase::Done) if !open.is_empty() => (
            "phase",
            format!(
                "The sub-agent is DONE with {open} still open. Close them or correct the phase."
            ),
        ),
        Some(Phase::Blocked)
            if state.text("blocker").is_some_and(|text| text.trim().is_empty()) =>
        {
            (
                "blocker",
                "The sub-agent is BLOCKED and does not say why. Give the reason in `blocker`."
                    .to_owned(),
            )
        }
        None | Some(Phase::Done | Phase::Blocked) => return,
        _ if board.is_none() || state.text("task").is_none() => return,
        _ if task.unwrap_or_default() == doing => return,
        _ => {
            let doing = if doing.is_empty() { "nothing" } else { &doing };
            ("task", format!("`task` differs from DOING, which holds {doing}. Make the two agree."))
        }
    };
    out.raise(SubLifecycle, key).at(line_of(state, key)).say(message);
}

fn check_activity(sub: &SubAgent, board: &Board, out: &mut FileFindings<'_>) {
    let has = |mark| board.tickets.iter().any(|ticket| ticket.checkbox == Some(mark));
    // A heading shows an attempt at a package, well formed or not.
    let is_unused = |outbox: &Document<_>| !outbox.text.contains("## ");
    if has(' ') && !has('x') && sub.outbox.as_ref().is_none_or(is_unused) {
        out.raise(SubNeverRan, "activity").say(format!(
            "{} has open tickets and has never finished one or sent a package. Run it, or remove it.",
            sub.name
        ));
    }
}

fn check_boundary(text: &str, skips_comments: bool, out: &mut FileFindings<'_>) {
    let mut pieces = Vec::new();
    let mut start = 0;
    while let Some(open) = text[start..].find("<!--").filter(|_| skips_comments)
        && let Some(length) = text[start + open..].find("-->")
    {
        pieces.push(start..start + open);
        start += open + length;
    }
    pieces.push(start..text.len());
    let first = |path: &'static str| {
        pieces.iter().find_map(|piece| Some((piece.start + text[piece.clone()].find(path)?, path)))
    };
    if let Some((at, path)) = [STATE_PATH, BOARD_PATH, LOG_PATH].into_iter().filter_map(first).min()
    {
        let line = muster_files::lines(text).find(|line| line.span().contains(&at));
        out.raise(SubBoundary, "core files").at(line.map(|line| line.number)).say(format!(
            "This names {path}, which only the project's own agent may write. Check that the sub-agent left it alone, then reword this."
        ));
    }
}
