//! `hook run`. To Claude Code, exit code 2 means "block this", and it is also clap's code for bad
//! usage. So this command is recognised before clap sees it, and always exits 0.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use muster_app::hooks::{Event, unfailing};
use muster_app::{App, Surroundings};

use crate::output::Output;

/// Half of what the installed entries allow.
const PATIENCE: Duration = Duration::from_secs(5);

/// False if the arguments ask for something else. Those that it does not know are passed over.
pub fn run_hook_if_asked(mut arguments: impl Iterator<Item = OsString>) -> bool {
    let (mut words, mut here, mut dry_run) = (Vec::new(), PathBuf::from("."), false);
    while let Some(argument) = arguments.next() {
        match argument.to_string_lossy().as_ref() {
            "-h" | "--help" => return false,
            "-C" => here = arguments.next().map_or(here, PathBuf::from),
            "--dry-run" => dry_run = true,
            flag if flag.starts_with("-C") => here = flag[2..].trim_start_matches('=').into(),
            flag if flag.starts_with('-') => {}
            word => words.push(word.to_owned()),
        }
    }
    let is_asked = matches!(&words[..], [hook, run, ..] if hook == "hook" && run == "run");
    if is_asked {
        run_hook(here, dry_run);
    }
    is_asked
}

/// Whether a line that clap has refused may have been meant as a hook.
pub fn names_hook_run(arguments: &[OsString]) -> bool {
    arguments.windows(2).any(|pair| pair == ["hook", "run"])
}

pub(super) fn run_hook(here: PathBuf, dry_run: bool) {
    let answer = unfailing(PATIENCE, move || {
        if io::stdin().is_terminal() {
            return Err("it reads an event from Claude Code; see `muster hook install`".into());
        }
        let event = Event::read(io::stdin())?;
        let app = App::open(Surroundings::of_this_process().map_err(|error| error.message)?);
        app.answer_hook(&event, &here, dry_run).map_err(|error| error.message)
    });
    match answer {
        Ok(Some(answer)) => drop(writeln!(io::stdout(), "{answer}")),
        Ok(None) => {}
        Err(cause) => Output::new(false).warning(&format!("muster hook run: {cause}")),
    }
}
