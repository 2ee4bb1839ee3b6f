//! `completions` and `manual`: what a package installs beside the program.

use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;
use muster_app::{ApiError, ErrorCode, Result};

use crate::Outcome;
use crate::arguments::Arguments;
use crate::output::Output;

pub fn completions(shell: Shell, output: &mut Output) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "muster", &mut script);
    let script = String::from_utf8_lossy(&script);
    output.result(&script, |output| output.line(script.trim_end()));
    Outcome::Success
}

pub fn manual(folder: &Path) -> Result<Outcome> {
    let written = std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Arguments::command(), folder));
    written.map(|()| Outcome::Success).map_err(|error| {
        ApiError::new(ErrorCode::Io, format!("{} cannot be written: {error}", folder.display()))
    })
}
