//! Why a program cannot start.
//!
//! This is worked out beforehand. The system says "no such file" of a script whose interpreter is
//! missing, hands a file of the wrong format to `sh`, and reports nothing from inside a terminal.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};

use super::Program;
use crate::environment::is_executable;

/// In bytes: for one argument, and for all of them.
const ARGUMENT_LIMITS: (usize, usize) =
    if cfg!(target_os = "linux") { ((128 << 10) - 1, 2 << 20) } else { (1 << 20, 1 << 20) };
const LONGEST_WINDOWS_FOLDER: usize = 258;

pub(super) fn before_start(program: &Program) -> io::Result<()> {
    let checked = folder(program).and_then(|()| arguments(program)).and_then(|()| file(program));
    checked.map_err(|error| explain(program, &error))
}

pub(super) fn explain(program: &Program, error: &io::Error) -> io::Error {
    let cause = match (error.kind(), error.raw_os_error()) {
        // The file itself was there a moment ago.
        (ErrorKind::NotFound, Some(_)) => {
            "the loader or interpreter that it needs is missing".into()
        }
        _ => error.to_string(),
    };
    io::Error::new(error.kind(), format!("cannot start {}: {cause}", program.path.display()))
}

pub(super) fn refuse(kind: ErrorKind, cause: impl Into<String>) -> io::Result<()> {
    Err(io::Error::new(kind, cause.into()))
}

fn folder(Program { folder, .. }: &Program) -> io::Result<()> {
    if cfg!(windows) && folder.to_string_lossy().encode_utf16().count() > LONGEST_WINDOWS_FOLDER {
        let cause = format!(
            "Windows starts no program in a folder whose path has over \
             {LONGEST_WINDOWS_FOLDER} characters; move the project"
        );
        return refuse(ErrorKind::InvalidFilename, cause);
    }
    if folder.is_dir() {
        return Ok(());
    }
    refuse(ErrorKind::NotFound, format!("the folder {} is gone", folder.display()))
}

fn arguments(program: &Program) -> io::Result<()> {
    let holds = |text: &OsStr, bytes: &[u8]| {
        text.as_encoded_bytes().iter().any(|byte| bytes.contains(byte))
    };
    let Program { arguments, environment, .. } = program;
    if arguments.iter().any(|argument| holds(argument, b"\0")) {
        return refuse(ErrorKind::InvalidInput, "an argument holds a NUL character");
    }
    if let Some((name, _)) = environment.iter().find(|(_, value)| value.contains('\0')) {
        return refuse(ErrorKind::InvalidInput, format!("{name} holds a NUL character"));
    }
    let lengths = arguments.iter().map(|argument| argument.len());
    let (longest, total) = (lengths.clone().max().unwrap_or(0), lengths.sum());
    for (length, limit) in [(longest, ARGUMENT_LIMITS.0), (total, ARGUMENT_LIMITS.1)] {
        if length > limit {
            let cause = format!("the argument list is too long ({length} bytes; at most {limit})");
            return refuse(ErrorKind::ArgumentListTooLong, cause);
        }
    }
    super::batch::check(program)
}

fn file(program: &Program) -> io::Result<()> {
    let path = &program.path;
    if !path.exists() {
        return refuse(ErrorKind::NotFound, "the file does not exist");
    }
    if !is_executable(path) {
        return refuse(ErrorKind::PermissionDenied, "it is not executable");
    }
    #[cfg(unix)]
    super::format::check(program)?;
    Ok(())
}
