//! `engines` and `runs`.

use std::io::{self, BufWriter};
use std::path::Path;

use muster_app::agents::{
    AnswerKind, EngineStatus, FoundRun, Input, Outcome as Ending, Probe, Question,
};
use muster_app::{ApiError, App, ErrorCode, Result};
use serde_json::json;

use super::write::current_folder;
use crate::Outcome;
use crate::arguments::{Runs, RunsCommand};
use crate::output::{BAD, DOUBTFUL, GOOD, MUTED, Output, PLAIN, STRONG, lost};
use crate::table::{self, Cell};

pub fn engines(app: &App, output: &mut Output) -> Outcome {
    let engines = app.engines(Probe::Versions);
    output.result(&engines, |output| {
        let strings = app.strings();
        let row = |EngineStatus { id, installed, path, version, problem, install_hint, .. }: &EngineStatus| {
            let (state, detail) = match (path, problem) {
                (Some(path), None) => (version.clone().unwrap_or_else(|| strings.get("cli-installed")), path.display().to_string()),
                (Some(_), Some(problem)) => (strings.get("cli-broken"), problem.clone()),
                (None, _) => (strings.get("cli-missing"), install_hint.to_string()),
            };
            [Cell::new(STRONG, id), Cell::new(if *installed { GOOD } else { MUTED }, &state), Cell::new(PLAIN, &detail)]
        };
        table::print(&engines.iter().map(row).collect::<Vec<_>>(), output);
    });
    Outcome::Success
}

pub fn runs(
    app: &App,
    Runs { all, search, command }: Runs,
    dry_run: bool,
    output: &mut Output,
) -> Result<Outcome> {
    match command {
        None => list(app, all, &search, output)?,
        Some(RunsCommand::Show { id, output: file }) => show(app, &id, file.as_deref(), output)?,
        Some(RunsCommand::Changes(own)) => super::run_changes::act(app, own, dry_run, output)?,
        Some(_) if dry_run => {
            return Err(ApiError::new(
                ErrorCode::RunRefused,
                app.strings().get("cli-run-untouched"),
            ));
        }
        Some(RunsCommand::Stop { id, .. }) => {
            id.map_or_else(|| app.stop_all_runs(), |id| app.stop_run(&id))?;
            output.result(&json!({"ok": true}), |_| ());
        }
        Some(RunsCommand::Answer { id, answer }) => {
            let question = app.run(&id)?.questions.into_iter().next();
            let question = question.ok_or_else(|| {
                ApiError::new(ErrorCode::RunRefused, app.strings().get("cli-asks-nothing"))
            })?;
            give_answer(app, &id, &question, &answer)?;
            output.result(&json!({"ok": true}), |_| ());
        }
    }
    Ok(Outcome::Success)
}

/// `word` is an answer's id, or `allow` or `reject` for this once.
pub(super) fn give_answer(app: &App, run: &str, question: &Question, word: &str) -> Result<()> {
    let kind = match word {
        "allow" => Some(AnswerKind::AllowOnce),
        "reject" => Some(AnswerKind::RejectOnce),
        _ => None,
    };
    let of_kind = question.answers.iter().find(|answer| Some(answer.kind) == kind);
    let Some(answer) = of_kind.or_else(|| question.answers.iter().find(|answer| answer.id == word))
    else {
        let offered: Vec<_> = question.answers.iter().map(|answer| answer.id.as_str()).collect();
        let message =
            app.strings().format("cli-no-such-answer", &[("offered", offered.join(", ").into())]);
        return Err(ApiError::new(ErrorCode::RunRefused, message));
    };
    app.give_run(run, Input::Answer { question: question.id, answer: answer.id.clone() })
}

fn list(app: &App, all: bool, text: &str, output: &mut Output) -> Result<()> {
    let here = current_folder()?;
    let runs = app.runs_in((!all).then_some(&here), text)?;
    output.result(&runs, |output| {
        let strings = app.strings();
        if runs.is_empty() {
            return output.line(strings.get(if text.is_empty() {
                "cli-no-runs"
            } else {
                "cli-no-matches"
            }));
        }
        let zone = app.surroundings().zone();
        let row = |FoundRun { run, found }: &FoundRun| {
            let about = found.as_ref().map(|found| &found.excerpt).or(run.reason.as_ref());
            [
                Cell::new(STRONG, &run.id),
                Cell::new(
                    MUTED,
                    &run.started.to_zoned_datetime(zone.clone()).strftime("%F %R").to_string(),
                ),
                Cell::new(PLAIN, &run.name).at_most(24),
                Cell::new(PLAIN, &format!("{} ({})", run.engine, run.access.name())),
                Cell::new(style_of(run.outcome), run.outcome.name()),
                Cell::new(PLAIN, about.unwrap_or(&run.instruction)).at_most(60),
            ]
        };
        table::print(&runs.iter().map(row).collect::<Vec<_>>(), output);
    });
    Ok(())
}

pub(super) fn style_of(ending: Ending) -> anstyle::Style {
    match ending {
        Ending::Running | Ending::Done => GOOD,
        Ending::Denied | Ending::Killed | Ending::Interrupted => DOUBTFUL,
        Ending::Failed => BAD,
    }
}

fn show(app: &App, id: &str, file: Option<&Path>, output: &mut Output) -> Result<()> {
    let run = app.run(id)?;
    if let Some(file) = file {
        app.export_run(id, file)?;
        output.result(&run, |_| ());
    } else if output.wants_json() {
        let mut text = Vec::new();
        app.write_transcript(&run, &mut text).or_else(lost)?;
        let mut value = json!(run);
        value["transcript"] = String::from_utf8_lossy(&text).into();
        output.result(&value, |_| ());
    } else {
        // Straight out, since a transcript may be hundreds of megabytes.
        app.write_transcript(&run, &mut BufWriter::new(io::stdout().lock())).or_else(lost)?;
    }
    app.mark_run_seen(id)
}
