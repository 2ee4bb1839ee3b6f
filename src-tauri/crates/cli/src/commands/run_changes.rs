//! `runs diff`, `apply`, `fetch` and `discard`: what a run changed on a worker.

use muster_app::agents::Run;
use muster_app::changes::ChangeKind;
use muster_app::workers::{Apply, OnConflict, ReturnedFile, Standing};
use muster_app::{App, ErrorCode, Result};
use serde_json::json;

use crate::arguments::RunChanges;
use crate::diff::print_hunks;
use crate::output::{BAD, GOOD, MUTED, Output, PLAIN, STRONG, printable};
use crate::table::{self, Cell};

pub fn act(app: &App, command: RunChanges, dry_run: bool, output: &mut Output) -> Result<()> {
    let strings = app.strings();
    match command {
        RunChanges::Diff { id, paths, reveal } => {
            let diffs = app.run_diffs(&id, &paths, reveal)?;
            let mut value = json!(app.run_changes(&id)?);
            value["diffs"] = diffs.iter().map(|(path, diff)| (path.clone(), json!(diff))).collect();
            output.result(&value, |output| {
                diffs.iter().for_each(|(path, diff)| print_hunks(path, diff, &strings, output));
                output.line("");
            });
            if output.wants_json() { Ok(()) } else { list(app, &id, output) }
        }
        RunChanges::Apply { id, paths, skip_conflicts, mark_conflicts } => {
            let on_conflict = match (skip_conflicts, mark_conflicts) {
                (true, _) => OnConflict::Skip,
                (_, true) => OnConflict::Mark,
                _ => OnConflict::Refuse,
            };
            apply(app, &id, &Apply { paths, on_conflict, dry_run }, output)
        }
        RunChanges::Fetch { id } | RunChanges::Discard { id } if dry_run => {
            output.note(&strings.get("cli-dry-run"));
            list(app, &id, output)
        }
        RunChanges::Fetch { id } => {
            app.fetch_run_changes(&id).and_then(|()| list(app, &id, output))
        }
        RunChanges::Discard { id } => {
            app.discard_run_changes(&id)?;
            output.result(&json!({"ok": true}), |output| {
                output.line(strings.get("cli-returned-discarded"))
            });
            Ok(())
        }
    }
}

/// After a run: the command that comes next.
pub fn point_to(app: &App, run: &Run, output: &Output) {
    match app.run_changes(&run.id).ok().flatten() {
        Some(changes) if !changes.is_fetched => {
            output.hint(&format!("muster runs fetch {}", run.id))
        }
        Some(changes) if !changes.files.is_empty() => {
            output.hint(&format!("muster runs diff {0}, then muster runs apply {0}", run.id));
        }
        _ => {}
    }
}

fn apply(app: &App, id: &str, request: &Apply, output: &mut Output) -> Result<()> {
    let applied = app.apply_run_changes(id, request).inspect_err(|error| {
        if error.code == ErrorCode::WouldOverwrite {
            output.hint(&format!("muster runs apply {id} --skip-conflicts"));
        }
    })?;
    let (strings, mut value) = (app.strings(), json!(applied));
    value["ok"] = true.into();
    output.result(&value, |output| {
        let done =
            if request.dry_run { "cli-returned-would-apply" } else { "returned-applied-count" };
        output.line(strings.format(done, &[("count", applied.changed_files.len().into())]));
        for (id, paths) in
            [("returned-marked", &applied.marked), ("cli-returned-skipped", &applied.skipped)]
        {
            if !paths.is_empty() {
                output.line(printable(&strings.format(id, &[("files", paths.join(", ").into())])));
            }
        }
    });
    Ok(())
}

fn list(app: &App, id: &str, output: &mut Output) -> Result<()> {
    let (changes, strings) = (app.run_changes(id)?, app.strings());
    let row = |ReturnedFile { path, kind, standing, why }: &ReturnedFile| {
        let letter = match kind {
            ChangeKind::Added => "A",
            ChangeKind::Deleted => "D",
            _ => "M",
        };
        let (style, word) = match standing {
            Standing::Ready => (GOOD, "cli-returned-ready"),
            Standing::Merges => (GOOD, "returned-merges"),
            Standing::Conflicts => (BAD, "returned-conflicts"),
            Standing::Refused => (BAD, "returned-refused"),
            Standing::Applied => (MUTED, "returned-applied"),
        };
        let why = why.as_deref().unwrap_or_default();
        [
            Cell::new(PLAIN, letter),
            Cell::new(STRONG, path),
            Cell::new(style, &strings.get(word)),
            Cell::new(PLAIN, why),
        ]
    };
    output.result(&changes, |output| {
        let Some(changes) = &changes else { return output.line(strings.get("returned-none")) };
        match (changes.is_fetched, changes.files.is_empty()) {
            (false, _) => output.line(strings.get("returned-unfetched")),
            (_, true) => output.line(strings.get("returned-none")),
            _ => table::print(&changes.files.iter().map(row).collect::<Vec<_>>(), output),
        }
        for what in &changes.left_out {
            output.line(printable(
                &strings.format("returned-left-out", &[("what", what.as_str().into())]),
            ));
        }
    });
    Ok(())
}
