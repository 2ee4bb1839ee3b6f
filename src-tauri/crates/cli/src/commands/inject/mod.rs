//! `inject`: instructions into the files that AI tools read.

mod clipboard;
mod report;
mod status;

use std::io::{self, IsTerminal};
use std::path::Path;

use clap::CommandFactory;
use clap::error::ErrorKind;
use muster_app::context::{Action, Change, Plan, Request};
use muster_app::{App, Result};

use crate::arguments::{Arguments, Inject};
use crate::output::Output;
use crate::{Outcome, exit_on};

pub fn inject(app: &App, flags: Inject, dry_run: bool, output: &mut Output) -> Result<Outcome> {
    // `--dry-run` may come before the command, where clap's own check does not look.
    if flags.status && dry_run {
        let message = "the argument '--status' cannot be used with '--dry-run'";
        exit_on(&Arguments::command().error(ErrorKind::ArgumentConflict, message));
    }
    let root = flags.project.then(|| app.context_root(".".as_ref())).transpose()?;
    if flags.status {
        return status::status(app, root.as_deref(), &flags, output);
    }
    if !flags.uninstall && !flags.no_sync {
        sync(app, root.as_deref(), flags.sync, dry_run, output);
    }
    let mut request = Request {
        root,
        tool: flags.tool.clone(),
        action: match (flags.uninstall, flags.update) {
            (true, _) => Action::Uninstall,
            (_, true) => Action::Update,
            _ => Action::Inject,
        },
        verbosity: flags.verbosity.map(Into::into),
        move_up: flags.move_up,
        migrate: flags.migrate,
        consent: flags.yes,
    };
    let preview = app.plan_injection(&request)?;
    let warned = warnings(&preview);
    warned.iter().for_each(|warning| output.warning(warning));
    let plan = if dry_run {
        preview
    } else {
        let is_held = !request.consent && preview.changes.iter().any(Change::needs_consent);
        let answer = is_held.then(|| ask(&app.strings().get("inject-ask-consent"), output));
        request.consent |= answer == Some(Some(true));
        // An answer is about the plan that was shown, and no other.
        let fingerprint = answer.flatten().map(|_| preview.fingerprint.as_str());
        let plan = app.apply_injection(&request, fingerprint)?;
        warnings(&plan).iter().filter(|it| !warned.contains(it)).for_each(|it| output.warning(it));
        plan
    };
    report::print(app, &plan, &request, report::Style { dry_run, stats: flags.stats }, output);
    Ok(if plan.has_failed() { Outcome::Failure } else { Outcome::Success })
}

fn warnings(plan: &Plan) -> Vec<String> {
    let of_files = plan.changes.iter().flat_map(|change| &change.warnings);
    plan.warnings.iter().chain(of_files.map(|warning| &warning.message)).cloned().collect()
}

/// A dry run writes nothing, not even a fetched copy.
fn sync(app: &App, root: Option<&Path>, is_asked: bool, dry_run: bool, output: &Output) {
    let about = |id: &str, url: &str| app.strings().format(id, &[("url", url.into())]);
    if dry_run || !is_asked {
        let due = app.context_due_for_sync(root);
        due.iter().for_each(|url| output.warning(&about("inject-sync-due", url)));
        let agrees = || ask(&app.strings().get("inject-ask-sync"), output) == Some(true);
        if dry_run || due.is_empty() || !agrees() {
            return;
        }
    }
    let synced = app.sync_context(root);
    synced.fetched.iter().for_each(|url| output.note(&about("inject-synced", url)));
    synced.problems.iter().for_each(|problem| output.warning(problem));
    if synced.fetched.is_empty() && synced.problems.is_empty() {
        output.note(&app.strings().get("inject-no-sources"));
    }
}

/// `None` if nobody is there to ask.
fn ask(question: &str, output: &Output) -> Option<bool> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return None;
    }
    output.note(&format!("{question} [y/N]"));
    let answer = io::stdin().lines().next().and_then(io::Result::ok).unwrap_or_default();
    Some(["y", "yes", "j", "ja"].contains(&answer.trim().to_lowercase().as_str()))
}
