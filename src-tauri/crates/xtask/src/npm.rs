//! Runs npm in `ui/`. The shell's build script includes this file too, so it uses only `std`.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

pub const NODE_IS_MISSING: &str =
    "Node.js 20.19 or later, with npm, is needed to build Muster's window: https://nodejs.org";

pub fn command(ui: &Path) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.current_dir(ui);
    command
}

/// Runs npm with all its output on stderr, since a build script's stdout is read by Cargo.
pub fn run(ui: &Path, arguments: &[&str]) -> Result<(), String> {
    let line = format!("`npm {}` in {}", arguments.join(" "), ui.display());
    match command(ui).args(arguments).stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{line} failed ({status})")),
        Err(error) if error.kind() == ErrorKind::NotFound && ui.is_dir() => {
            Err(NODE_IS_MISSING.into())
        }
        Err(error) => Err(format!("cannot start {line}: {error}")),
    }
}

pub fn install_if_needed(ui: &Path) -> Result<(), String> {
    // npm writes this copy of the lock file when an install has finished.
    let installed = modified(&ui.join("node_modules/.package-lock.json"));
    if installed.is_some() && installed >= modified(&ui.join("package-lock.json")) {
        return Ok(());
    }
    eprintln!("Installing the npm packages in ui/package-lock.json");
    run(ui, &["ci", "--include=dev", "--no-audit", "--no-fund"])
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}
