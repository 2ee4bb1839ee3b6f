//! `open` and `toggle`: reaching the window, and starting it if there is none.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use muster_app::desktop_support::Session;
use muster_app::instance::{self, Request, SendError};
use muster_app::{ApiError, App, ErrorCode, Result};
use serde_json::json;

use crate::Outcome;
use crate::output::Output;

pub fn open(app: &App, path: Option<&Path>, output: &mut Output) -> Result<Outcome> {
    let real = |path: &Path| {
        std::path::absolute(path).and_then(|path| path.metadata().map(|_| path)).map_err(|error| {
            ApiError::new(
                ErrorCode::NoSuchFolder,
                format!("{} cannot be opened: {error}", path.display()),
            )
        })
    };
    let paths = path.map(real).transpose()?.into_iter().collect();
    deliver(app, &Request::Show { paths }, output)
}

pub fn toggle(app: &App, output: &mut Output) -> Result<Outcome> {
    deliver(app, &Request::Toggle, output)
}

fn deliver(app: &App, request: &Request, output: &mut Output) -> Result<Outcome> {
    let data_dir = &app.surroundings().data_dir;
    let delivered = match instance::send(data_dir, request) {
        Err(SendError::NotRunning) => {
            start(app)?;
            // A new window may be set to start hidden, and was asked for to be seen.
            let paths =
                if let Request::Show { paths } = request { paths.clone() } else { Vec::new() };
            instance::send(data_dir, &Request::Show { paths })
        }
        other => other,
    };
    delivered.map_err(|error| failure(error.to_string()))?;
    output.result(&json!({"ok": true}), |_| ());
    Ok(Outcome::Success)
}

/// Returns once the new process is the instance.
fn start(app: &App) -> Result<()> {
    let (surroundings, strings) = (app.surroundings(), app.strings());
    if !Session::from_environment(|name| surroundings.variable(name)).has_display() {
        return Err(failure(strings.get("cli-no-display")));
    }
    let program = app.desktop_program()?;
    let cannot_start =
        |cause: String| failure(strings.format("cli-cannot-start", &[("cause", cause.into())]));
    let mut command = Command::new(program);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, Ctrl+C in this terminal does not reach it.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const DETACHED_PROCESS: u32 = 0x8;
        std::os::windows::process::CommandExt::creation_flags(&mut command, DETACHED_PROCESS);
    }
    let mut child = command.spawn().map_err(|error| cannot_start(error.to_string()))?;
    for _ in 0..600 {
        let ended = child.try_wait().ok().flatten();
        if instance::is_running(&surroundings.data_dir).unwrap_or(false) {
            return Ok(());
        }
        if let Some(status) = ended {
            return Err(cannot_start(status.to_string()));
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    Err(failure(SendError::NoAnswer.to_string()))
}

fn failure(message: String) -> ApiError {
    ApiError::new(ErrorCode::Desktop, message)
}
