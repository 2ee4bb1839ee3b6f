//! `hook`.

mod message;
mod run;

use muster_app::hooks::{HookRequest, HookScope, InstallState};
use muster_app::{App, Result};
pub use run::{names_hook_run, run_hook_if_asked};
use serde_json::json;

use super::write::current_folder;
use crate::Outcome;
use crate::arguments::Hook;
use crate::diff::print_diff;
use crate::output::{BAD, DOUBTFUL, GOOD, MUTED, Output, paint, printable};

pub fn hook(app: &App, command: Hook, dry_run: bool, output: &mut Output) -> Result<Outcome> {
    let request = |scope, uninstall, portable| HookRequest {
        scope,
        uninstall,
        portable,
        dry_run,
        basis: None,
    };
    match command {
        Hook::Message(command) => message::message(app, command, dry_run, output)?,
        Hook::Install { place, portable } => {
            change(app, &request(place.into(), false, portable), output)?
        }
        Hook::Uninstall(place) => change(app, &request(place.into(), true, false), output)?,
        Hook::Status => status(app, output)?,
        Hook::Run => run::run_hook(".".into(), dry_run),
    }
    Ok(Outcome::Success)
}

fn change(app: &App, request: &HookRequest, output: &mut Output) -> Result<()> {
    let change = app.change_hooks(&app.hook_settings_root(&current_folder()?)?, request)?;
    let (code, sentence) = match (request.uninstall, change.is_changed) {
        (false, true) => ("HOOKS_INSTALLED", "cli-hooks-installed"),
        (false, false) => ("UNCHANGED", "cli-hooks-already-installed"),
        (true, true) => ("HOOKS_REMOVED", "cli-hooks-removed"),
        (true, false) => ("UNCHANGED", "cli-hooks-not-installed"),
    };
    let is_preview = request.dry_run && change.is_changed;
    let path = [("path", change.path.display().to_string().into())];
    let message = app.strings().format(if is_preview { "cli-dry-run" } else { sentence }, &path);
    let result = json!({
        "ok": true, "code": code, "message": message, "dry_run": request.dry_run,
        "changed_files": Vec::from_iter(change.is_changed.then(|| change.path.to_string_lossy())),
        "diff": change.diff, "notes": change.notes,
    });
    output.result(&result, |output| {
        if is_preview {
            print_diff(&change.diff, output);
        }
        output.line(printable(&message));
        change.notes.iter().for_each(|note| output.warning(note));
    });
    Ok(())
}

fn status(app: &App, output: &mut Output) -> Result<()> {
    let installs = app.hook_installs(&app.hook_settings_root(&current_folder()?)?);
    output.result(&installs, |output| {
        let strings = app.strings();
        for install in &installs {
            let scope = match install.scope {
                HookScope::Project => "project",
                HookScope::Local => "local",
                HookScope::User => "user",
            };
            let (style, state) = match install.state {
                Some(InstallState::Installed) => (GOOD, "hooks-state-installed"),
                Some(InstallState::Outdated) => (DOUBTFUL, "hooks-state-outdated"),
                Some(InstallState::Absent) => (MUTED, "hooks-state-absent"),
                None => (BAD, "hooks-state-unreadable"),
            };
            let state = paint(style, &format!("{:<15}", strings.get(state)));
            output
                .line(format!("{scope:<8} {state} {}", printable(&install.path.to_string_lossy())));
            install.problem.iter().for_each(|problem| output.warning(problem));
        }
    });
    Ok(())
}
