//! `list`, `search` and `inbox`.

use std::path::PathBuf;

use jiff::Timestamp;
use muster_app::{
    App, AttentionKind, InboxItem, Project, Result, ScanError, ScanErrorKind, Strings, Survey,
};

use super::{location, verdict_words};
use crate::Outcome;
use crate::output::{DOUBTFUL, MUTED, Output, PLAIN, STRONG, paint, printable};
use crate::table::{self, Cell};

pub fn list(app: &App, roots: &[PathBuf], output: &mut Output) -> Outcome {
    let Survey { projects, errors } = app.list(roots);
    output.result(&projects, |output| {
        let strings = app.strings();
        if projects.is_empty() {
            return output.line(strings.get("cli-no-projects"));
        }
        let heading = ["project", "phase", "task", "branch", "verdict", "path"]
            .map(|column| Cell::new(MUTED, &strings.get(&format!("cli-column-{column}"))));
        let rows = projects.iter().map(|project| project_row(project, &strings));
        table::print(&std::iter::once(heading).chain(rows).collect::<Vec<_>>(), output);
    });
    report_errors(&errors, roots, output)
}

fn project_row(project: &Project, strings: &Strings) -> [Cell; 6] {
    let field =
        |value: &Option<String>| Cell::new(PLAIN, value.as_deref().unwrap_or("?")).at_most(12);
    let branch = project
        .git
        .as_ref()
        .map(|git| format!("{}{}", if git.dirty { "*" } else { "" }, git.branch));
    let (style, verdict) = verdict_words(project, strings);
    [
        Cell::new(STRONG, &project.name),
        field(&project.phase),
        field(&project.task),
        Cell::new(PLAIN, branch.as_deref().unwrap_or("-")).at_most(24),
        Cell::new(style, &verdict),
        Cell::new(PLAIN, &project.root.to_string_lossy()),
    ]
}

pub fn search(app: &App, text: &str, roots: &[PathBuf], output: &mut Output) -> Result<Outcome> {
    let Survey { projects, errors } = app.search_afresh(text, roots)?;
    output.result(&projects, |output| {
        if projects.is_empty() {
            output.line(app.strings().get("cli-no-matches"));
        }
        for project in &projects {
            output.line(format!(
                "{}  {}",
                paint(STRONG, &project.name),
                paint(MUTED, &project.root.to_string_lossy())
            ));
            for hit in &project.hits {
                output.line(format!(
                    "  {}  {}",
                    paint(MUTED, &location(&hit.file, Some(hit.line))),
                    printable(&hit.text)
                ));
            }
        }
    });
    Ok(report_errors(&errors, roots, output))
}

pub fn inbox(app: &App, roots: &[PathBuf], output: &mut Output) -> Outcome {
    let (items, errors) = app.inbox_afresh(roots);
    output.result(&items, |output| {
        let (strings, now) = (app.strings(), (app.surroundings().clock)());
        if items.is_empty() {
            output.line(strings.get("cli-nothing-waits"));
        }
        table::print(
            &items.iter().map(|item| inbox_row(item, now, &strings)).collect::<Vec<_>>(),
            output,
        );
    });
    report_errors(&errors, roots, output)
}

fn inbox_row(
    InboxItem { name, matter, .. }: &InboxItem,
    now: Timestamp,
    strings: &Strings,
) -> [Cell; 4] {
    let kind = strings.get(match matter.kind {
        AttentionKind::Wait => "cli-kind-wait",
        AttentionKind::Blocked => "cli-kind-blocked",
        AttentionKind::Ticket => "cli-kind-ticket",
        AttentionKind::Outbox => "cli-kind-outbox",
        AttentionKind::Journal => "cli-kind-journal",
        AttentionKind::Permission => "cli-kind-permission",
        AttentionKind::Run => "cli-kind-run",
    });
    let age = matter.since.map(|since| match now.duration_since(since).as_mins() {
        ..0 => strings.get("cli-clock-ahead"),
        minutes @ 0..60 => strings.format("cli-minutes", &[("count", minutes.into())]),
        minutes @ 60..1440 => strings.format("cli-hours", &[("count", (minutes / 60).into())]),
        minutes => strings.format("cli-days", &[("count", (minutes / 1440).into())]),
    });
    [
        Cell::new(MUTED, age.as_deref().unwrap_or("?")),
        Cell::new(STRONG, name),
        Cell::new(
            DOUBTFUL,
            format!("{kind} {}", matter.subject.as_deref().unwrap_or("")).trim_end(),
        )
        .at_most(32),
        Cell::new(PLAIN, &matter.text),
    ]
}

/// One bad folder is a warning. It is a failure only when no root that was named could be opened.
pub(super) fn report_errors(
    errors: &[ScanError],
    named_roots: &[PathBuf],
    output: &Output,
) -> Outcome {
    errors.iter().for_each(|error| output.warning(error));
    let is_missing = |root: &PathBuf| {
        errors.iter().any(|error| {
            error.kind == ScanErrorKind::RootMissing && error.path == root.to_string_lossy()
        })
    };
    if !named_roots.is_empty() && named_roots.iter().all(is_missing) {
        Outcome::Failure
    } else {
        Outcome::Success
    }
}
