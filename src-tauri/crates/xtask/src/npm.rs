//! Runs npm. The shell's build script includes this file too, so it uses only `std`.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

pub const NODE_IS_MISSING: &str =
    "Node.js 20.19 or later, with npm, is needed to build Muster's window: https://nodejs.org";

pub fn command(folder: &Path) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.current_dir(folder);
    command
}

/// Runs npm with all its output on stderr, since a build script's stdout is read by Cargo.
pub fn run(folder: &Path, arguments: &[&str]) -> Result<(), String> {
    let line = format!("`npm {}` in {}", arguments.join(" "), folder.display());
    match command(folder).args(arguments).stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{line} failed ({status})")),
        Err(error) if error.kind() == ErrorKind::NotFound && folder.is_dir() => {
            Err(NODE_IS_MISSING.into())
        }
        Err(error) => Err(format!("cannot start {line}: {error}")),
    }
}

pub fn install_if_needed(folder: &Path) -> Result<(), String> {
    // npm writes this copy of the lock file when an install has finished.
    let installed = modified(&folder.join("node_modules/.package-lock.json"));
    if installed.is_some() && installed >= modified(&folder.join("package-lock.json")) {
        return Ok(());
    }
    eprintln!("Installing the npm packages of {}", folder.display());
    run(folder, &["ci", "--include=dev", "--no-audit", "--no-fund"])
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}
