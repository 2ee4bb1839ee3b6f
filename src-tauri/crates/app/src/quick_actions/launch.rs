//! Starting a graphical program that goes its own way.

use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use muster_process::Environment;

use crate::{ApiError, App, ErrorCode, NoticeKind, Result};

/// A later exit code is that of whatever the user last ran in the terminal.
const START_UP: Duration = Duration::from_secs(3);
const MAX_COMPLAINT_BYTES: u64 = 2000;

/// `None` if a quote is left open or there is no word.
pub(crate) fn split_setting(line: &str) -> Option<Vec<String>> {
    // On Windows a backslash is part of a path, and escapes nothing.
    let line = if cfg!(windows) { &line.replace('\\', r"\\") } else { line };
    shlex::split(line).filter(|words| !words.is_empty())
}

pub(super) fn words_of(setting: &str, line: &str) -> Result<Vec<String>> {
    split_setting(line)
        .ok_or_else(|| ApiError::invalid_setting(format!("{setting} is not a command: {line}")))
}

/// The first of `candidates` that is installed.
pub(super) fn detect(
    environment: &Environment,
    what: &str,
    setting: &str,
    candidates: &[&str],
) -> Result<String> {
    let found = candidates.iter().find(|name| environment.find(name).is_ok());
    found.map(|name| (*name).to_owned()).ok_or_else(|| {
        let tried = candidates.join(", ");
        let advice = format!("Name yours in Settings, under Commands ({setting})");
        ApiError::new(
            ErrorCode::NoProgram,
            format!("No {what} was found. {advice}. Tried: {tried}"),
        )
    })
}

impl App {
    pub(super) fn program(
        &self,
        environment: &Environment,
        setting: &str,
        name: &str,
    ) -> Result<Command> {
        let name = self.surroundings().expand(name.as_ref());
        let program = environment.find(&name.to_string_lossy()).map_err(|missing| {
            let message = format!("{missing}. Change it in Settings, under Commands ({setting})");
            ApiError::new(ErrorCode::NoProgram, message)
        })?;
        Ok(environment.command(program))
    }

    /// Returns once it has started. If it gives up at once, a notice says so.
    pub(super) fn start_detached(&self, mut command: Command, folder: &Path) -> Result<()> {
        let name = command.get_program().display().to_string();
        let failed = |error| ApiError::new(ErrorCode::Io, format!("{name} did not start: {error}"));
        // A file, since a pipe would break under a program that outlives Muster.
        let mut complaints = tempfile::tempfile().map_err(failed)?;
        command.current_dir(folder).stdin(Stdio::null()).stdout(Stdio::null());
        command.stderr(complaints.try_clone().map_err(failed)?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(failed)?;

        let (app, started) = (self.clone(), Instant::now());
        thread::spawn(move || {
            let Ok(status) = child.wait() else { return };
            if !status.success() && started.elapsed() < START_UP {
                let mut words = Vec::new();
                complaints.rewind().ok();
                complaints.take(MAX_COMPLAINT_BYTES).read_to_end(&mut words).ok();
                let words = muster_secrets::redact(&String::from_utf8_lossy(&words));
                let detail = format!("{name} ended at once ({status}). {words}");
                app.notify(NoticeKind::OpenFailed, detail.trim_end().to_owned());
            }
        });
        Ok(())
    }
}
