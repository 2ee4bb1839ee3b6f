//! `worktrees`: the work that a coordinator has kept.

use std::io::{self, IsTerminal};

use muster_app::changes::{ChangeKind, KeptWork, Merged, WorkState};
use muster_app::{App, Result, Strings};
use serde_json::json;

use super::write::current_folder;
use crate::Outcome;
use crate::arguments::{Worktrees, WorktreesCommand};
use crate::diff::print_hunks;
use crate::output::{DOUBTFUL, MUTED, Output, PLAIN, STRONG, paint, printable};
use crate::table::{self, Cell};

pub fn worktrees(
    app: &App,
    Worktrees { all, command }: Worktrees,
    dry_run: bool,
    output: &mut Output,
) -> Result<Outcome> {
    match command {
        None | Some(WorktreesCommand::List) => list(app, all, output),
        Some(WorktreesCommand::Show { id, reveal }) => show(app, &id, reveal, output),
        Some(WorktreesCommand::Merge { id, .. } | WorktreesCommand::Remove { id, .. })
            if dry_run =>
        {
            output.note(&app.strings().get("cli-dry-run"));
            show(app, &id, false, output)
        }
        Some(WorktreesCommand::Merge { id, skip_conflicts }) => {
            merge(app, &id, skip_conflicts, output)
        }
        Some(WorktreesCommand::Remove { id, yes }) => remove(app, &id, yes, output),
    }
}

fn list(app: &App, all: bool, output: &mut Output) -> Result<Outcome> {
    let here = current_folder()?;
    let here = muster_files::canonical(&here).unwrap_or(here);
    let (kept, strings) = (app.kept_work((!all).then_some(&here))?, app.strings());
    output.result(&kept, |output| {
        if kept.is_empty() {
            return output.line(strings.get("cli-kept-none"));
        }
        let row = |work: &KeptWork| {
            let project =
                work.root.as_deref().and_then(|root| root.file_name()).unwrap_or_default();
            let counts = [
                ("files", work.files.len().into()),
                ("commits", work.commits.len().into()),
                ("others", work.leftovers.len().into()),
            ];
            [
                Cell::new(STRONG, &work.id),
                Cell::new(PLAIN, &project.to_string_lossy()).at_most(24),
                Cell::new(DOUBTFUL, &state_of(work, &strings)),
                Cell::new(MUTED, &strings.format("cli-kept-counts", &counts)),
                Cell::new(PLAIN, work.problem.as_ref().unwrap_or(&work.assignment.task))
                    .at_most(60),
            ]
        };
        table::print(&kept.iter().map(row).collect::<Vec<_>>(), output);
    });
    Ok(Outcome::Success)
}

fn show(app: &App, id: &str, reveal: bool, output: &mut Output) -> Result<Outcome> {
    let (work, strings) = (app.one_kept_work(id)?, app.strings());
    let diffs = if work.files.is_empty() { Vec::new() } else { app.kept_diffs(id, None, reveal)? };
    let mut value = json!(work);
    value["diffs"] = diffs.iter().map(|(path, diff)| (path.clone(), json!(diff))).collect();
    output.result(&value, |output| {
        output.line(paint(STRONG, &format!("{id}  {}", state_of(&work, &strings))));
        let about = [Some(&work.assignment.task), work.reason.as_ref()];
        about.into_iter().flatten().for_each(|text| output.line(printable(text)));
        contents(&work, &strings).iter().for_each(|line| output.line(printable(line)));
        diffs.iter().for_each(|(path, diff)| print_hunks(path, diff, &strings, output));
    });
    Ok(Outcome::Success)
}

fn merge(app: &App, id: &str, skips_conflicts: bool, output: &mut Output) -> Result<Outcome> {
    let Merged { files, conflicts } = app.merge_kept_work(id, skips_conflicts)?;
    let (strings, left) = (app.strings(), app.one_kept_work(id).ok());
    let ok = conflicts.is_empty() || skips_conflicts;
    let value = json!({"ok": ok, "files": files, "conflicts": conflicts, "kept": left});
    output.result(&value, |output| {
        if ok {
            output.line(strings.format("cli-kept-merged", &[("count", files.len().into())]));
        } else {
            output.error(
                &strings.format("cli-kept-conflicts", &[("files", conflicts.join(", ").into())]),
            );
            return output.hint(&format!("muster worktrees merge {id} --skip-conflicts"));
        }
        if let Some(left) = &left {
            output.line(strings.get("cli-kept-still"));
            contents(left, &strings).iter().for_each(|line| output.line(printable(line)));
        }
    });
    Ok(if ok { Outcome::Success } else { Outcome::Failure })
}

fn remove(app: &App, id: &str, is_agreed: bool, output: &mut Output) -> Result<Outcome> {
    let (work, strings) = (app.one_kept_work(id)?, app.strings());
    if !work.is_empty() {
        output.note(&strings.format("cli-kept-would-lose", &[("id", id.into())]));
        contents(&work, &strings).iter().for_each(|line| output.note(line));
        if !is_agreed && !asks(&strings, output) {
            let message = strings.get("cli-kept-not-removed");
            let refusal = json!({"ok": false, "code": "NOT_CONFIRMED", "message": message, "would_lose": work});
            output.result(&refusal, |output| output.error(&message));
            return Ok(Outcome::Failure);
        }
    }
    app.remove_kept_work(id, &work.fingerprint)?;
    let removed = strings.format("cli-kept-removed", &[("id", id.into())]);
    output.result(&json!({"ok": true, "lost": work}), |output| output.line(removed));
    Ok(Outcome::Success)
}

fn asks(strings: &Strings, output: &Output) -> bool {
    if !io::stdin().is_terminal() {
        return false;
    }
    output.note(&strings.get("cli-kept-ask"));
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    ["y", "yes"].iter().any(|yes| answer.trim().eq_ignore_ascii_case(yes))
}

fn state_of(work: &KeptWork, strings: &Strings) -> String {
    strings.get(match work.state {
        WorkState::Working => "cli-kept-working",
        WorkState::Unfinished | WorkState::Interrupted => "cli-kept-interrupted",
        WorkState::Stopped => "cli-kept-stopped",
        WorkState::Failed => "cli-kept-failed",
        WorkState::Conflict => "cli-kept-conflict",
        WorkState::Merged => "cli-kept-left-over",
    })
}

fn contents(work: &KeptWork, strings: &Strings) -> Vec<String> {
    let say = |id: &str, what: &str| format!("  {}", strings.format(id, &[("what", what.into())]));
    let files = work.files.iter().map(|file| {
        let name = if file.conflicts {
            say("cli-kept-conflicting", &file.path)
        } else {
            file.path.clone()
        };
        let id = match file.kind {
            ChangeKind::Added => "cli-kept-added",
            ChangeKind::Deleted => "cli-kept-deleted",
            _ => "cli-kept-changed",
        };
        say(id, name.trim_start())
    });
    let commits =
        work.commits.iter().map(|it| say("cli-kept-commit", &format!("{} {}", it.id, it.subject)));
    (files.chain(commits))
        .chain(work.leftovers.iter().map(|path| say("cli-kept-other", path)))
        .chain(work.problem.iter().map(|problem| say("cli-kept-problem", problem)))
        .chain([say("cli-kept-folder", &work.folder.display().to_string())])
        .collect()
}
