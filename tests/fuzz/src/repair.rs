//! Repairing any workspace: it ends, loses no ticket or event, and leaves nothing more to fix.

use muster_saipen::format::log;
use muster_saipen::grade::{Grading, Repository};
use muster_saipen::repair::{self, Request};

use crate::{parts, workspace};

/// The parts are STATE, BOARD and LOG.
pub fn check(input: &[u8]) -> bool {
    let files = parts(input);
    let (before, context) = (workspace::of(files), workspace::context());
    let fix_all = |it| repair::plan(it, &Repository::Absent, &Request::All, &context);
    // A form tries out each of its answers, so the input's length picks one finding to ask about.
    let findings = workspace::report(&before, Grading::OwnVersion).findings;
    if let Some(finding) = findings.get(input.len() % findings.len().max(1))
        && let Ok(form) = repair::form(&before, &Repository::Absent, &finding.into(), &context)
    {
        assert!(!form.ways.is_empty(), "{form:?}");
    }

    let Ok(repair) = fix_all(&before) else { return false };
    let Some(transaction) = &repair.plan.transaction else { return false };
    let Some(after) = workspace::after(files, transaction) else { return true };
    let remaining = workspace::report(&after, Grading::OwnVersion).findings;
    assert_eq!(remaining, repair.remaining, "what is said to remain is what the files give");
    let again = fix_all(&after).ok().filter(|again| again.plan.transaction.is_some());
    assert_eq!(again.map(|again| again.fixed), None, "a second repair has nothing to do");

    for ticket in before.board.as_ref().unwrap().well_formed() {
        assert!(after.board.as_ref().unwrap().ticket(&ticket.id).is_some(), "lost {ticket:?}");
    }
    let mut kept = log::events(&after.log.as_ref().unwrap().text);
    for event in log::events(&before.log.as_ref().unwrap().text) {
        assert!(kept.any(|other| other.id == event.id), "lost {event:?}");
    }
    true
}
