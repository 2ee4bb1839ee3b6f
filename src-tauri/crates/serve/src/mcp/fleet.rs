//! Reading across every project.

use std::path::Path;

use muster_agent::tools::filled;
use muster_app::{InboxItem, Project, ProjectHits, ScanError, Survey};
use schemars::JsonSchema;
use serde::Deserialize;

use super::answer::{Refusal, page, word};
use super::desk::Desk;

const SHOWN_ERRORS: usize = 5;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Status {
    /// Only the projects whose path holds this text, in any case.
    filter: Option<String>,
    /// How many lines to skip.
    offset: Option<usize>,
    /// How many lines to show. Default 50, at most 200.
    limit: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Inbox {
    /// How many lines to skip.
    offset: Option<usize>,
    /// How many lines to show. Default 50, at most 200.
    limit: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Search {
    /// Matched literally, in any case.
    text: String,
    /// Only this project, by its path or name.
    project: Option<String>,
    /// How many lines to skip.
    offset: Option<usize>,
    /// How many lines to show. Default 50, at most 200.
    limit: Option<usize>,
}

pub(super) fn status(desk: &Desk, input: Status) -> Result<String, Refusal> {
    let Survey { mut projects, errors } = desk.app.list(&[]);
    let filter = input.filter.unwrap_or_default().trim().to_lowercase();
    projects.retain(|project| project.root.to_string_lossy().to_lowercase().contains(&filter));
    let lines = projects.iter().map(project_line).collect();
    Ok(listing("Projects", lines, input.offset, input.limit, &errors))
}

pub(super) fn inbox(desk: &Desk, input: Inbox) -> Result<String, Refusal> {
    let (mut items, errors) = desk.app.inbox_afresh(&[]);
    items.retain(|item| !leads_out(&item.root, &item.matter.file));
    let lines = items.iter().map(inbox_line).collect();
    Ok(listing("Waiting for the user", lines, input.offset, input.limit, &errors))
}

pub(super) fn search(desk: &Desk, input: Search) -> Result<String, Refusal> {
    let root = filled(input.project).map(|project| desk.root(Some(&project))).transpose()?;
    let Survey { projects, errors } = desk.app.search_afresh(&input.text, root.as_slice())?;
    let projects = projects.iter().filter(|found| root.iter().all(|root| *root == found.root));
    let lines = projects.flat_map(hit_lines).collect();
    Ok(listing("Matches", lines, input.offset, input.limit, &errors))
}

fn listing(
    heading: &str,
    lines: Vec<String>,
    offset: Option<usize>,
    limit: Option<usize>,
    errors: &[ScanError],
) -> String {
    let mut parts = vec![format!("{heading}: {}", lines.len()), page(lines, offset, limit)];
    parts.extend(errors.iter().take(SHOWN_ERRORS).map(|error| format!("Not read: {error}")));
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn project_line(project: &Project) -> String {
    let Project { name, root, verdict, finding_counts: findings, .. } = project;
    let mut parts = vec![format!("- {name} ({})", root.display())];
    let blocker = project.blocker.clone().filter(|_| project.has_blocker);
    let fields = [
        ("phase", &project.phase),
        ("task", &project.task),
        ("next", &project.next_action),
        ("blocker", &blocker),
    ];
    if !leads_out(root, ".saipen/STATE.md") {
        let field = |(key, value): (_, &Option<_>)| Some(format!("{key}: {}", value.as_ref()?));
        parts.extend(fields.into_iter().filter_map(field));
    }
    parts.extend(project.tickets.iter().map(|count| {
        let (doing, todo, blocked, done) = (count.doing, count.todo, count.blocked, count.done);
        format!("{doing} doing, {todo} to do, {blocked} blocked, {done} done")
    }));
    let (fails, warns) = (findings.fails, findings.warns);
    parts.push(format!("verdict: {} ({fails} failing, {warns} to note)", word(verdict)));
    parts.extend(project.git.iter().map(|git| {
        format!("branch: {}{}", git.branch, if git.dirty { ", with changes" } else { "" })
    }));
    parts.join(" | ")
}

fn inbox_line(InboxItem { name, root, matter, .. }: &InboxItem) -> String {
    let subject = matter.subject.as_ref().map(|subject| format!(" {subject}")).unwrap_or_default();
    let since = matter.since.map(|since| format!(" | since {since:.0}")).unwrap_or_default();
    let (kind, root) = (word(matter.kind), root.display());
    format!("- {name} ({root}){since} | {kind}{subject}: {}", matter.text)
}

fn hit_lines(ProjectHits { name, root, hits, .. }: &ProjectHits) -> Vec<String> {
    let files = hits.chunk_by(|a, b| a.file == b.file);
    let hits = files.filter(|hits| !leads_out(root, &hits[0].file)).flatten();
    let line = |file, line, text| format!("- {name} {}:{line} {text}", root.join(file).display());
    hits.map(|hit| line(&hit.file, hit.line, &hit.text)).collect()
}

/// A cloned project may hold a link to a private file, and whatever is quoted goes to a model.
fn leads_out(root: &Path, file: &str) -> bool {
    muster_files::canonical(&root.join(file)).is_ok_and(|real| !real.starts_with(root))
}
