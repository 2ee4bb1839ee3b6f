//! What an injection did, or in a dry run would do.

use muster_app::context::{Action, Change, Effect, Export, Format, Plan, Request, Stats};
use muster_app::{App, Strings};
use serde::Serialize;

use super::clipboard;
use super::status::GAP;
use crate::diff::print_diff;
use crate::output::{MUTED, Output, PLAIN, STRONG, paint, printable};
use crate::table::{self, Cell};

#[derive(Clone, Copy)]
pub struct Style {
    pub dry_run: bool,
    pub stats: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    ok: bool,
    dry_run: bool,
    #[serde(flatten)]
    plan: &'a Plan,
}

pub fn print(app: &App, plan: &Plan, request: &Request, style: Style, output: &mut Output) {
    let strings = app.strings();
    output.result(&Answer { ok: !plan.has_failed(), dry_run: style.dry_run, plan }, |output| {
        let lead = if style.dry_run { "[dry-run] " } else { "" };
        match nothing_to_do(plan, request) {
            Some(id) => output.line(format!("{lead}{}", strings.get(id))),
            None => plan.changes.iter().for_each(|it| print_change(it, lead, &strings, output)),
        }
        for export in &plan.exports {
            print_export(app, export, style.dry_run, &strings, output);
        }
        if style.stats && !plan.stats.is_empty() {
            output.line("");
            print_stats(&plan.stats, &strings, output);
        }
    });
    let of_files = plan.changes.iter().filter_map(|change| change.error.as_ref());
    plan.errors.iter().chain(of_files).for_each(|problem| output.error(&problem.to_string()));
    if !request.consent && plan.changes.iter().any(Change::needs_consent) {
        output.hint(&strings.get("inject-consent-hint"));
    }
}

fn nothing_to_do(plan: &Plan, request: &Request) -> Option<&'static str> {
    let is_idle = plan.changes.iter().all(|change| change.effect == Effect::NotFound);
    (is_idle && plan.stats.is_empty()).then_some(match (request.action, &request.tool) {
        (Action::Inject, Some(_)) => "inject-no-target",
        (Action::Inject, None) => "inject-nothing-detected",
        _ => "inject-nothing-found",
    })
}

fn print_change(change: &Change, lead: &str, strings: &Strings, output: &mut Output) {
    let effect = strings.get(match change.effect {
        Effect::FileCreated => "inject-effect-file-created",
        Effect::SectionAdded => "inject-effect-section-added",
        Effect::Updated => "inject-effect-updated",
        Effect::Unchanged => "inject-effect-unchanged",
        Effect::SectionRemoved => "inject-effect-section-removed",
        Effect::FileDeleted => "inject-effect-file-deleted",
        Effect::FileRestored => "inject-effect-file-restored",
        Effect::NotFound => "inject-effect-not-found",
        Effect::Refused => "inject-effect-refused",
    });
    for target in &change.targets {
        let (name, path) = (paint(STRONG, &target.name), printable(&target.path));
        output.line(format!("{lead}{name}: {path}: {effect}"));
    }
    if !lead.is_empty() {
        print_diff(&change.diff, output);
    }
}

fn print_export(app: &App, export: &Export, dry_run: bool, strings: &Strings, output: &mut Output) {
    if let Some(text) = &export.text {
        if dry_run {
            output.line(format!("[dry-run] {}", printable(&export.adapter)));
        } else if clipboard::copy(app, text) {
            output.line(strings.get("inject-copied"));
            return output.note(&export.instructions);
        } else {
            output.note(&strings.get("inject-not-copied"));
        }
        text.lines().for_each(|line| output.line(printable(line)));
    }
    export.instructions.lines().for_each(|line| output.note(line));
}

fn print_stats(stats: &[Stats], strings: &Strings, output: &mut Output) {
    let word = |name: &str| strings.get(&format!("inject-stats-{name}"));
    let heading = ["adapter", "packs", "tokens", "budget", "verbosity", "format", "status"];
    let row = |stats: &Stats| {
        let texts = [
            stats.adapter.clone(),
            stats.packs.join(", "),
            format!("~{}", stats.bytes / 4),
            if stats.budget == 0 { word("unconstrained") } else { stats.budget.to_string() },
            stats.verbosity.name().into(),
            if stats.format == Format::Markdown { "markdown" } else { "plain-prose" }.into(),
            if stats.trimmed { word("trimmed") } else { String::new() },
        ];
        texts.map(|text| Cell::new(PLAIN, &text))
    };
    let heading = heading.map(|name| Cell::new(MUTED, &word(name)));
    let rows: Vec<_> = std::iter::once(heading).chain(stats.iter().map(row)).collect();
    table::print_with_gap(&rows, GAP, output);
}
