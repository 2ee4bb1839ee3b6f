//! `run`: an agent, or autopilot, in the foreground.

mod foreground;
mod keyboard;

use std::path::Path;
use std::time::Duration;

use foreground::Foreground;
use muster_app::agents::{
    Access, AutopilotRequest, Caps, HaltKind, Launch, Mode, Outcome as Ending, Run, Step, is_shell,
};
use muster_app::workers::{Destination, KeyChoice};
use muster_app::{ApiError, App, ErrorCode, Result};
use serde_json::json;

use super::write::current_folder;
use crate::output::{Output, printable};
use crate::{Outcome, arguments};

const LAST_WORDS: Duration = Duration::from_secs(5);

pub fn run(
    app: &App,
    arguments: arguments::Run,
    dry_run: bool,
    output: &mut Output,
) -> Result<Outcome> {
    let (here, launch) = (current_folder()?, launch_of(app, &arguments)?);
    if dry_run {
        let preview = app.preview_launch_in(&here, &launch)?;
        output.result(&preview, |output| {
            output.line(printable(&preview.command));
            preview
                .instruction
                .lines()
                .for_each(|line| output.line(format!("> {}", printable(line))));
        });
        return Ok(Outcome::Success);
    }
    if arguments.trust {
        app.set_trusted(&here, true)?;
    }
    let stopper = app.clone();
    muster_app::on_termination(move || {
        stopper.stop_own_runs(&stopper.strings().get("cli-stopped-by-signal"));
        // Reached only if the main thread is stuck, printing to a reader that has stalled.
        std::thread::sleep(LAST_WORDS);
        crossterm::terminal::disable_raw_mode().ok();
        std::process::exit(1);
    })
    .map_err(|error| ApiError::new(ErrorCode::Io, format!("signals cannot be caught: {error}")))?;
    let mut foreground = Foreground::new(app, output.wants_json());
    let is_done = if arguments.autopilot {
        let defaults = app.settings().autopilot_caps();
        let caps = Caps {
            runs: arguments.max_runs.unwrap_or(defaults.runs),
            minutes: arguments.max_minutes.unwrap_or(defaults.minutes),
            cost_usd: arguments.max_cost.or(defaults.cost_usd),
        };
        fly(app, &here, &AutopilotRequest { launch, caps }, &mut foreground, output)?
    } else {
        let run = foreground.watch(&app.launch_in(&here, &launch)?);
        super::run_changes::point_to(app, &run, output);
        output.result(&run, |_| ());
        run.outcome == Ending::Done
    };
    Ok(if is_done { Outcome::Success } else { Outcome::Failure })
}

/// The window's defaults follow its last launch, and a script must not.
fn launch_of(app: &App, arguments: &arguments::Run) -> Result<Launch> {
    let resumed = arguments.resume.as_deref().map(|id| app.run(id)).transpose()?;
    let usual_access = if is_shell(&arguments.engine) { Access::All } else { Access::Edit };
    let coordinates = arguments.coordinator || resumed.as_ref().is_some_and(|run| run.coordinator);
    let key = match (arguments.send_key, arguments.in_clear) {
        (false, _) => KeyChoice::Keep,
        (true, false) => KeyChoice::Send,
        (true, true) => KeyChoice::SendInClear,
    };
    Ok(Launch {
        coordinator: Some(coordinates),
        worker: arguments.worker.clone().map(|url| Destination { url, key }),
        engine: arguments.engine.clone(),
        mode: arguments.mode.or(resumed.as_ref().map(|run| run.mode)).unwrap_or(Mode::Headless),
        access: arguments.access.or(resumed.map(|run| run.access)).unwrap_or(usual_access),
        instruction: arguments.instruction.clone().unwrap_or_default(),
        ticket: arguments.ticket.clone(),
        resume: arguments.resume.clone(),
        size: keyboard::size(),
    })
}

/// Gives whether the last run was done, and autopilot stopped for no fault.
fn fly(
    app: &App,
    here: &Path,
    request: &AutopilotRequest,
    foreground: &mut Foreground<'_>,
    output: &mut Output,
) -> Result<bool> {
    let mut runs: Vec<Run> = Vec::new();
    let steps = app.start_autopilot_in(here, request)?;
    output.note(&app.strings().get("cli-autopilot-on"));
    for step in steps {
        match step {
            Step::Started(live) => runs.push(foreground.watch(&live)),
            Step::Paused { until } => {
                let until = until
                    .to_zoned_datetime(app.surroundings().zone())
                    .strftime("%F %T")
                    .to_string();
                output.note(&app.strings().format("cli-paused", &[("until", until.into())]));
            }
            Step::Halted(halt) => {
                use HaltKind::{CannotStart, NewFailure, NoProgress, Stopped};
                let is_fault = matches!(halt.kind, NewFailure | NoProgress | Stopped | CannotStart);
                let ok = !is_fault && runs.last().is_some_and(|run| run.outcome == Ending::Done);
                let message = app.describe_halt(&halt);
                let result = json!({"ok": ok, "halt": halt, "message": message, "runs": runs});
                output.result(&result, |output| output.line(printable(&message)));
                return Ok(ok);
            }
        }
    }
    Err(ApiError::new(ErrorCode::Io, "autopilot ended without saying why"))
}
