//! Telling the model where the project stands.

use std::path::Path;
use std::sync::Arc;

use muster_saipen::Workspace;
use muster_saipen::format::board::{Board, Section, Ticket};
use muster_saipen::format::log;
use muster_saipen::grade::{Class, Finding, Grading, Options, Report, Severity, grade};

use super::Project;
use crate::permissions::Category;
use crate::tools::Call;
use crate::tools::boundary::Boundary;
use crate::tools::typed::NoInput;

const STATE_FIELDS: [&str; 6] = ["phase", "task", "next_action", "blocker", "mode", "human_note"];
const MAX_TICKETS: usize = 30;
const MAX_EVENTS: usize = 10;
const MAX_FINDINGS: usize = 50;

pub(super) fn status(project: Arc<Project>, _: NoInput) -> Result<Call, String> {
    Ok(Call::blocking(Category::Read, "the project's status", move |_| {
        Ok(status_text(&read(&project.boundary)?, "in .saipen/BOARD.md"))
    }))
}

/// `rest` says where the tickets that are left out can be seen.
pub fn status_text(workspace: &Workspace, rest: &str) -> String {
    let mut lines: Vec<_> =
        workspace.unread.iter().map(|file| format!("{} {}.", file.path, file.cause)).collect();
    if let Some(state) = &workspace.state {
        let field = |key: &&str| state.shown(key).map(|value| format!("{key}: {value}"));
        lines.extend(STATE_FIELDS.iter().filter_map(field));
    }
    lines.extend(workspace.board.iter().flat_map(|board| board_lines(board, rest)));
    let events: Vec<_> = workspace.logs().flat_map(|file| log::events(&file.text)).collect();
    lines.push("\nLatest events:".into());
    lines.extend(events[events.len().saturating_sub(MAX_EVENTS)..].iter().map(|event| {
        let ticket = event.ticket.map(|id| format!(" [{id}]")).unwrap_or_default();
        format!("- E-{}{ticket} {}: {}", event.id, event.kind, event.text)
    }));
    lines.join("\n")
}

fn board_lines(board: &Board, rest: &str) -> Vec<String> {
    let pick = board.pick().map_or("none", |ticket| &ticket.id);
    let mut lines = vec![format!("next pick: {pick}")];
    for section in Section::ALL {
        let count = board.section(section).count();
        lines.push(format!("\n{} ({count}):", section.name()));
        let limit = if section == Section::Done { 3 } else { MAX_TICKETS };
        lines.extend(board.section(section).take(limit).map(ticket_line));
        if count > limit {
            lines.push(format!("- and {} more {rest}", count - limit));
        }
    }
    lines
}

pub fn ticket_line(ticket: &Ticket) -> String {
    let field = |key: &&str| ticket.field(key).map(|value| format!(" | {key}: {value}"));
    let fields: String = ["needs", "verify", "blocker", "owner"].iter().filter_map(field).collect();
    format!("- {} {}{fields}", ticket.id, ticket.description)
}

pub(super) fn findings(project: Arc<Project>, _: NoInput) -> Result<Call, String> {
    Ok(Call::blocking(Category::Read, "the project's conformance", move |_| {
        let workspace = read(&project.boundary)?;
        let repository = &muster_fleet::repository_of(&workspace);
        let options = Options { now: project.host.now(), grading: Grading::OwnVersion, repository };
        Ok(report_lines(&grade(&workspace, &options)).join("\n"))
    }))
}

fn report_lines(report: &Report) -> Vec<String> {
    let failures = report.findings.iter().filter(|found| found.severity == Severity::Fail).count();
    let (warnings, baseline) = (report.findings.len() - failures, report.baseline);
    let mut lines = vec![format!("By SAIPEN {baseline}: {failures} failing, {warnings} to note.")];
    let (history, open): (Vec<_>, Vec<_>) =
        report.findings.iter().partition(|found| found.class == Class::History);
    lines.extend(open.iter().take(MAX_FINDINGS).map(|found| finding_line(found)));
    if open.len() > MAX_FINDINGS {
        lines.push(format!("{} more are not shown.", open.len() - MAX_FINDINGS));
    }
    if !history.is_empty() {
        lines.push(format!("In past history, which nobody can change: {}.", history.len()));
    }
    lines
}

pub fn finding_line(finding: &Finding) -> String {
    let Finding { rule, file, message, .. } = finding;
    let severity = if finding.severity == Severity::Fail { "FAIL" } else { "WARN" };
    let line = finding.line.map(|line| format!(":{line}")).unwrap_or_default();
    format!("- {severity} {file}{line} {message} ({rule})")
}

/// A finding quotes its file, so a link in `.saipen` could show the model a file from outside.
fn read(boundary: &Boundary) -> Result<Workspace, String> {
    let workspace = Workspace::read(boundary.root());
    workspace.texts().try_for_each(|(path, _)| boundary.resolve(path).map(drop))?;
    Ok(workspace)
}

/// The workspace at `root`, unless one of its files is a link out of it.
pub fn read_within(root: &Path) -> Result<Workspace, String> {
    let unopened = |error| format!("{} cannot be opened: {error}", root.display());
    read(&Boundary::open(root).map_err(unopened)?)
}
