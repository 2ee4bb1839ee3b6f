//! Reading from a project what autopilot decides by.

use std::path::Path;

use jiff::Timestamp;
use muster_engines::autopilot::{Halt, HaltKind, Standing};
use muster_fleet::{Loaded, Survey, inspect};
use muster_git::Checkout;
use muster_saipen::format::board::{Board, Section};
use muster_secrets::redact;

use crate::{AttentionKind, Grading, Severity};

/// The first only follows from filing work; the second is mended by staging a file.
const HARMLESS_RULES: [&str; 2] = ["cross.blocked-workable", "git.identity"];

pub(super) fn read(root: &Path, now: Timestamp) -> Standing {
    let Survey { mut projects, errors } = inspect(root, Grading::default(), now);
    let Some(loaded) = projects.pop() else {
        let causes: Vec<_> = errors.iter().map(ToString::to_string).collect();
        return Standing {
            brake: Some(HaltKind::CannotStart.with(causes.join("; "))),
            ..Standing::default()
        };
    };
    let (board, project) = (loaded.workspace.board.as_ref(), &loaded.project);
    let tickets: Vec<_> =
        board.iter().flat_map(|board| &board.tickets).map(|t| (&t.id, t.section)).collect();
    let head = Checkout::open(root).ok().flatten().and_then(|checkout| checkout.head().ok()?);
    let failures = (loaded.report.findings.iter())
        .filter(|finding| {
            finding.severity == Severity::Fail && !HARMLESS_RULES.contains(&finding.rule)
        })
        .map(|finding| {
            ((finding.rule.to_owned(), finding.subject.clone()), redact(&finding.message))
        });
    Standing {
        brake: brake(&loaded),
        has_work: has_work(&loaded),
        obstacle: board.map(|board| obstacle(board)).unwrap_or_default(),
        position: format!("{:?}", (&project.phase, &project.task, tickets, head)),
        failures: failures.collect(),
    }
}

pub(super) fn brake(loaded: &Loaded) -> Option<Halt> {
    loaded.project.needs_you.iter().find_map(|matter| match matter.kind {
        AttentionKind::Wait => Some(HaltKind::Wait.with(redact(&matter.text))),
        AttentionKind::Blocked => Some(HaltKind::Blocked.with(redact(&matter.text))),
        _ => None,
    })
}

pub(super) fn has_work(loaded: &Loaded) -> bool {
    let board = loaded.workspace.board.as_ref();
    board.is_some_and(|board| {
        board.section(Section::Doing).next().or_else(|| board.pick()).is_some()
    })
}

/// Why the first open ticket cannot be taken.
fn obstacle(board: &Board) -> String {
    let waiting = board.section(Section::Todo).find_map(|ticket| {
        let need = ticket.needs().find(|need| !board.is_done(need))?;
        let state = match board.ticket(need).map(|need| need.section) {
            None => "is not on the board",
            Some(Some(Section::Blocked)) => "is blocked",
            Some(_) => "is not done",
        };
        Some(format!("{} needs {need}, which {state}.", ticket.id))
    });
    let blocked = || {
        board.section(Section::Blocked).next().map(|ticket| format!("{} is blocked.", ticket.id))
    };
    waiting.or_else(blocked).unwrap_or_default()
}
