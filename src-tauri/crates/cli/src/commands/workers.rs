//! `workers`: the machines that runs can be sent to.

use muster_app::workers::{KnownWorker, TokenSource};
use muster_app::{ApiError, App, ErrorCode, Result};
use serde_json::json;

use crate::Outcome;
use crate::agent::read_key;
use crate::arguments::WorkersCommand;
use crate::output::{DOUBTFUL, Output, PLAIN, STRONG, printable};
use crate::table::{self, Cell};

pub fn workers(
    app: &App,
    command: Option<WorkersCommand>,
    dry_run: bool,
    output: &mut Output,
) -> Result<Outcome> {
    let strings = app.strings();
    match command {
        None => list(app, output),
        Some(WorkersCommand::Test { url }) => {
            let answer = app.test_worker(&url)?;
            let works =
                strings.format("worker-answered", &[("version", answer.version.as_str().into())]);
            output.result(&answer, |output| {
                [&works]
                    .into_iter()
                    .chain(&answer.busy)
                    .for_each(|line| output.line(printable(line)));
            });
        }
        Some(_) if dry_run => {
            output.result(&json!({"ok": true}), |output| output.line(strings.get("cli-dry-run")))
        }
        Some(WorkersCommand::Add { url }) => {
            let token = read_key(&strings.get("cli-worker-token-prompt"));
            app.add_worker(
                &url,
                &token.map_err(|error| ApiError::new(ErrorCode::Io, error.to_string()))?,
            )?;
            list(app, output);
        }
        Some(WorkersCommand::Remove { url }) => {
            app.remove_worker(&url)?;
            list(app, output);
        }
    }
    Ok(Outcome::Success)
}

fn list(app: &App, output: &mut Output) {
    let (workers, strings) = (app.known_workers(), app.strings());
    let row = |KnownWorker { url, token, is_in_clear }: &KnownWorker| {
        let token = strings.get(match token {
            TokenSource::Keychain => "worker-token-keychain",
            TokenSource::Variable => "worker-token-variable",
            TokenSource::None => "worker-token-none",
        });
        let warning = if *is_in_clear { strings.get("worker-in-clear") } else { String::new() };
        [Cell::new(STRONG, url), Cell::new(PLAIN, &token), Cell::new(DOUBTFUL, &warning)]
    };
    output.result(&workers, |output| match workers.is_empty() {
        true => output.line(strings.get("cli-workers-none")),
        false => table::print(&workers.iter().map(row).collect::<Vec<_>>(), output),
    });
}
