//! Reading one project.

use std::path::Path;

use muster_agent::tools::protocol::reports;
use muster_agent::tools::{NoInput, filled};
use muster_app::{Class, ErrorCode, Grading};
use muster_saipen::Workspace;
use muster_saipen::format::board::{Section, Ticket};
use schemars::JsonSchema;
use serde::Deserialize;

use super::answer::{Refusal, page, word};
use super::desk::Desk;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Board {
    /// DOING, TODO, DONE or BLOCKED. By default, all.
    section: Option<String>,
    /// Only this ticket, such as T-12.
    id: Option<String>,
    /// How many lines to skip.
    offset: Option<usize>,
    /// How many lines to show. Default 50, at most 200.
    limit: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Findings {
    /// Only this rule's findings, those in past history included.
    rule: Option<String>,
    /// How many lines to skip.
    offset: Option<usize>,
    /// How many lines to show. Default 50, at most 200.
    limit: Option<usize>,
}

pub(super) fn read(root: &Path) -> Result<Workspace, Refusal> {
    reports::read_within(root).map_err(|cause| Refusal::new(ErrorCode::FileRefused, cause))
}

pub(super) fn status(_: &Desk, root: &Path, _: NoInput) -> Result<String, Refusal> {
    let status = reports::status_text(&read(root)?, "in saipen_board");
    Ok(format!("project: {}\n{status}", root.display()))
}

pub(super) fn board(_: &Desk, root: &Path, input: Board) -> Result<String, Refusal> {
    let section = filled(input.section).map(|name| {
        let is_named = |section: &Section| section.name().eq_ignore_ascii_case(name.trim());
        let named = Section::ALL.into_iter().find(is_named);
        named.ok_or_else(|| Refusal::usage("`section` must be DOING, TODO, DONE or BLOCKED."))
    });
    let (section, id, workspace) = (section.transpose()?, filled(input.id), read(root)?);
    let Some(board) = &workspace.board else {
        let message = "The project has no board that can be read. saipen_findings says why.";
        return Err(Refusal::new(ErrorCode::NoSuchFile, message));
    };
    let is_wanted = |ticket: &&Ticket| {
        ticket.checkbox.is_some()
            && section.is_none_or(|section| ticket.section == Some(section))
            && id.iter().all(|id| ticket.id.eq_ignore_ascii_case(id.trim()))
    };
    let line = |ticket: &Ticket| {
        let section = ticket.section.map_or("NO SECTION", Section::name);
        let defect = if ticket.defect.is_some() { " (malformed)" } else { "" };
        format!("{section}{defect} {}", reports::ticket_line(ticket))
    };
    let lines: Vec<_> = board.tickets.iter().filter(is_wanted).map(line).collect();
    let (count, pick) = (lines.len(), board.pick().map_or("none", |ticket| &ticket.id));
    Ok(format!("Tickets: {count}. Next pick: {pick}\n{}", page(lines, input.offset, input.limit)))
}

pub(super) fn findings(desk: &Desk, root: &Path, input: Findings) -> Result<String, Refusal> {
    read(root)?;
    let checked = desk.app.check(root, Grading::default())?;
    let (project, counts, rule) =
        (&checked.project, checked.project.finding_counts, filled(input.rule));
    let wanted = checked.findings.iter().filter(|finding| match &rule {
        Some(rule) => finding.rule == rule.trim(),
        None => finding.class != Class::History,
    });
    let lines = wanted
        .map(|finding| format!("{} [{}]", reports::finding_line(finding), word(finding.class)));
    Ok(format!(
        "Verdict by SAIPEN {}: {}. {} failing and {} to note, of which {} fixable. {} in past history, which nobody can change.\n{}",
        project.baseline,
        word(project.verdict),
        counts.fails,
        counts.warns,
        counts.fixable,
        counts.history,
        page(lines.collect(), input.offset, input.limit)
    ))
}
