//! Asking the user's shell for its PATH.

use std::time::{Duration, Instant};

use super::Environment;
use crate::{Stopped, run_to_end};

pub(super) const PATIENCE: Duration = Duration::from_secs(5);
/// Set for the shell, so that a start-up file which runs Muster does not start another shell.
const PROBE_VARIABLE: &str = "MUSTER_PATH_PROBE";
/// `sh` does the printing, because every shell can run this line and not all can expand `$PATH`.
const SCRIPT: &str = r#"/bin/sh -c 'printf "<%s>%s</%s>" muster-path "$PATH" muster-path'"#;

/// `None` where there is no shell to ask.
pub(super) fn path(
    environment: &Environment,
    patience: Duration,
) -> Result<Option<String>, String> {
    let is_wanted = cfg!(unix) && environment.get(PROBE_VARIABLE).is_none();
    let Some(shell) = environment.get("SHELL").filter(|shell| is_wanted && !shell.is_empty())
    else {
        return Ok(None);
    };
    // Installers write to the files of an interactive shell. Those may replace the shell with
    // another program, and then the login files are the next best. csh takes `-l` only alone.
    let attempts: [&[&str]; 2] =
        if shell.ends_with("csh") { [&["-i"], &[]] } else { [&["-i", "-l"], &["-l"]] };
    let deadline = Instant::now() + patience;
    let failed = |what: String| format!("the login shell {shell} {what}");
    let mut complaint = String::new();
    for flags in attempts {
        let mut command = environment.command(shell);
        command.args(flags).args(["-c", SCRIPT]).env(PROBE_VARIABLE, "1");
        // Hooks such as direnv's load whatever the working folder holds.
        let home = environment.get("HOME").filter(|home| std::path::Path::new(home).is_dir());
        command.current_dir(home.unwrap_or("/"));
        let left = deadline.saturating_duration_since(Instant::now());
        let ended = run_to_end(command, left).map_err(|stopped| match stopped {
            Stopped::TimedOut => failed(format!("did not answer in {} s", patience.as_secs())),
            other => failed(other.to_string()),
        })?;
        if let Some(path) = between_tags(&String::from_utf8_lossy(&ended.stdout)) {
            return Ok(Some(path.to_owned()));
        }
        complaint = match String::from_utf8_lossy(&ended.stderr).trim().lines().next_back() {
            Some(line) => format!("{}; {line}", ended.status),
            None => ended.status.to_string(),
        };
    }
    Err(failed(format!("did not print its PATH ({complaint})")))
}

fn between_tags(output: &str) -> Option<&str> {
    Some(output.rsplit_once("<muster-path>")?.1.split_once("</muster-path>")?.0)
}
