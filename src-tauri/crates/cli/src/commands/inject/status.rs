//! `inject --status`.

use std::path::Path;

use muster_app::context::{Label, Query, Row, SAP_PREFIX, Scope};
use muster_app::{App, Result, Strings, Survey};

use crate::Outcome;
use crate::arguments::Inject;
use crate::commands::fleet::report_errors;
use crate::output::{BAD, DOUBTFUL, GOOD, MUTED, Output, PLAIN, STRONG, printable};
use crate::table::{self, Cell};

pub const GAP: usize = 3;

pub fn status(
    app: &App,
    root: Option<&Path>,
    flags: &Inject,
    output: &mut Output,
) -> Result<Outcome> {
    let query = Query { tool: flags.tool.clone() };
    let Survey { projects: scopes, errors } = match flags.all {
        true => app.context_status_everywhere(&flags.roots, &query),
        false => Survey { projects: vec![app.context_status(root, &query)], errors: Vec::new() },
    };
    let rows: Vec<_> = scopes.iter().flat_map(|scope| &scope.rows).collect();
    // One scope is read by people too. A whole fleet is not, and would be half spaces.
    output.indents_json = !flags.all;
    output.result(&rows, |output| print(app, &rows, flags.verbose, output));
    // Every project repeats what is wrong with a layer that they share.
    let distinct = |mut lines: Vec<String>| {
        lines.sort();
        lines.dedup();
        lines
    };
    let warnings = distinct(scopes.iter().flat_map(|scope| scope.warnings.clone()).collect());
    warnings.iter().for_each(|warning| output.note(warning));
    let problems = scopes.iter().flat_map(|scope| &scope.errors);
    let problems = distinct(problems.map(ToString::to_string).collect());
    problems.iter().for_each(|problem| output.error(problem));
    let outcome = report_errors(&errors, &flags.roots, output);
    Ok(if problems.is_empty() { outcome } else { Outcome::Failure })
}

fn print(app: &App, rows: &[&Row], is_verbose: bool, output: &mut Output) {
    let strings = app.strings();
    if rows.is_empty() {
        return output.line(strings.get("inject-status-no-results"));
    }
    let share = if app.settings().context_prefix == SAP_PREFIX { "sap-pct" } else { "own-pct" };
    let columns = ["tool", "scope", "file", "status", "size", "tokens", share, "other"];
    let heading = (columns[..if is_verbose { 8 } else { 4 }].iter())
        .map(|column| Cell::new(MUTED, &strings.get(&format!("inject-status-header-{column}"))));
    // With several scopes, a relative path would not say which project it is in.
    let is_mixed = rows.iter().any(|row| row.root != rows[0].root);
    let cells = |row: &&Row| {
        let is_global = row.scope == Scope::Global;
        let path =
            if is_mixed && !is_global { row.file.to_string_lossy() } else { (&row.path).into() };
        let mut cells = vec![
            Cell::new(STRONG, &row.name),
            Cell::new(PLAIN, if is_global { "global" } else { "project" }),
            Cell::new(PLAIN, &path),
            label(row, &strings),
        ];
        if is_verbose {
            cells.extend(details(row).map(|text| Cell::new(PLAIN, &text)));
        }
        cells
    };
    let table: Vec<_> = std::iter::once(heading.collect()).chain(rows.iter().map(cells)).collect();
    table::print_with_gap(&table, GAP, output);
    let mut notes: Vec<String> = Vec::new();
    for row in rows.iter().filter(|row| row.label != Label::Unreadable) {
        let old = row.old_prefix.as_deref().map(|prefix| {
            let details = [("file", row.path.as_str().into()), ("prefix", prefix.into())];
            strings.format("inject-old-prefix", &details)
        });
        let lead = row.root.as_ref().filter(|_| is_mixed).map(|it| format!("{}: ", it.display()));
        for text in row.explanation.iter().chain(&old) {
            let note = printable(&format!("{}{text}", lead.as_deref().unwrap_or_default()));
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    if !notes.is_empty() {
        output.line(format!("\n{}", notes.join("\n")));
    }
}

fn label(row: &Row, strings: &Strings) -> Cell {
    let (style, id) = match row.label {
        Label::Unreadable => (BAD, "inject-status-unreadable"),
        Label::NotFound => (MUTED, "inject-status-not-found"),
        Label::Orphaned => (BAD, "inject-status-orphaned"),
        Label::NotInjected => (MUTED, "inject-status-not-injected"),
        Label::Stale => (DOUBTFUL, "inject-status-stale"),
        Label::Current => (GOOD, "inject-status-current"),
    };
    let text = strings.get(id);
    match row.injected && !row.loaded {
        true => {
            Cell::new(BAD, &strings.format("inject-status-not-loaded", &[("label", text.into())]))
        }
        false => Cell::new(style, &text),
    }
}

fn details(row: &Row) -> [String; 4] {
    let size = match row.file_size_bytes {
        bytes @ ..1024 => format!("{bytes} B"),
        bytes => format!("{} KB", (bytes + 512) / 1024),
    };
    let share = (row.sap_devs_tokens * 100).checked_div(row.file_token_est).unwrap_or(0);
    let mut counts = Vec::<(&str, usize)>::new();
    for section in &row.other_sections {
        match counts.iter_mut().find(|(name, _)| *name == section.name) {
            Some((_, count)) => *count += 1,
            None => counts.push((&section.name, 1)),
        }
    }
    let others: Vec<_> = counts.iter().map(|(name, count)| format!("{name}({count})")).collect();
    [size, row.file_token_est.to_string(), format!("{share}%"), others.join(", ")]
}
