//! Windows' `cmd.exe`, which reads its command line as a script, and the batch files that it runs.
//!
//! Everything here leaves a program on another system as it is.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::check::refuse;
use super::{Program, Wiring};
use crate::Environment;

/// Carries a line into a terminal, whose library would quote it in a way that cmd does not undo.
const LINE_VARIABLE: &str = "MUSTER_COMMAND";

/// The lines of a shim that npm wrote, less the last, which names the target.
const NPM_LINES: [&str; 14] = [
    "@ECHO off",
    "GOTO start",
    ":find_dp0",
    "SET dp0=%~dp0",
    "EXIT /b",
    ":start",
    "SETLOCAL",
    "CALL :find_dp0",
    r#"IF EXIST "%dp0%\node.exe" ("#,
    r#"SET "_prog=%dp0%\node.exe""#,
    ") ELSE (",
    r#"SET "_prog=node""#,
    "SET PATHEXT=%PATHEXT:;.JS;=;%",
    ")",
];

/// Whether cmd would read the arguments of this program, and could run part of one.
pub fn runs_as_batch(path: &Path, environment: &Environment) -> bool {
    is_batch(path) && behind_npm_shim(path, environment).is_none()
}

/// Goes past a shim of npm's, so that any argument arrives as it is.
pub(super) fn prepare(program: &mut Program) {
    if let Some((path, script)) = behind_npm_shim(&program.path, &program.environment) {
        program.path = path;
        program.arguments.splice(0..0, script.map(Into::into));
    } else if is_batch(&program.path) {
        // Otherwise the `node` that it calls could be a `node.bat` in the project.
        program.environment.set("NoDefaultCurrentDirectoryInExePath", "1");
    } else if let Some(line) = shell_line(program).map(|line| line.to_string_lossy().into_owned())
        && matches!(program.wiring, Wiring::Terminal { .. })
        && line.contains('"')
        && !line.contains(['\r', '\n'])
    {
        program.environment.set(LINE_VARIABLE, &line);
        program.arguments = vec!["/C".into(), format!("%{LINE_VARIABLE}%").into()];
    }
}

pub(super) fn check(program: &Program) -> io::Result<()> {
    let holds = |text: &OsStr, marks: &str| text.to_string_lossy().contains(|c| marks.contains(c));
    let (is_batch, line) = (is_batch(&program.path), shell_line(program));
    let cause =
        if (is_batch || line.is_some()) && program.folder.to_string_lossy().starts_with(r"\\") {
            "cmd.exe cannot work in a network folder, and would use the Windows folder instead"
        } else if line.is_some_and(|line| holds(line, "\r\n")) {
            "cmd.exe would run only the first line; put the lines in a script and run that"
        // On pipes the standard library escapes these. The terminal library does not.
        } else if is_batch
            && matches!(program.wiring, Wiring::Terminal { .. })
            && program.arguments.iter().any(|argument| holds(argument, "%!&|<>^()\"\r\n"))
        {
            "it is a batch file, which would run part of an argument as a command"
        } else {
            return Ok(());
        };
    refuse(ErrorKind::InvalidInput, cause)
}

pub(super) fn add_arguments(command: &mut Command, program: &Program) {
    #[cfg(windows)]
    if let Some(line) = shell_line(program) {
        // With /S cmd drops the outer quotes and leaves the rest alone.
        let line = format!("/S /C \"{}\"", line.display());
        std::os::windows::process::CommandExt::raw_arg(command, line);
        return;
    }
    command.args(&program.arguments);
}

fn is_batch(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    cfg!(windows) && (extension == "cmd" || extension == "bat")
}

/// The line of `cmd /C LINE`.
fn shell_line(program: &Program) -> Option<&OsStr> {
    let is_cmd = cfg!(windows) && program.path.file_name()?.eq_ignore_ascii_case("cmd.exe");
    match &program.arguments[..] {
        [flag, line] if is_cmd && flag.eq_ignore_ascii_case("/C") => Some(line),
        _ => None,
    }
}

/// The program that the shim would start, and the script if that program is Node.js.
fn behind_npm_shim(shim: &Path, environment: &Environment) -> Option<(PathBuf, Option<PathBuf>)> {
    let text = is_batch(shim).then(|| fs::read_to_string(shim).ok())??;
    let (target, needs_node) = npm_target(&text)?;
    let target = Some(shim.parent()?.join(target)).filter(|target| target.is_file())?;
    if !needs_node {
        return (!is_batch(&target)).then_some((target, None));
    }
    let beside = Some(shim.with_file_name("node.exe")).filter(|node| node.is_file());
    let node = beside.or_else(|| environment.find("node").ok())?;
    (!is_batch(&node)).then_some((node, Some(target)))
}

/// Its path from the shim's folder, and whether Node.js runs it. A shim that does more has none.
fn npm_target(shim: &str) -> Option<(&str, bool)> {
    let mut lines = shim.lines().map(str::trim).filter(|line| !line.is_empty());
    let (before, target) = lines.next_back()?.strip_suffix("%*")?.split_once(r#""%dp0%\"#)?;
    let target = target.trim_end().strip_suffix('"').filter(|path| !path.contains(['"', '%']))?;
    let needs_node = before.trim_end().ends_with(r#"& "%_prog%""#);
    let is_plain = lines.all(|line| NPM_LINES.contains(&line));
    (is_plain && (needs_node || before.is_empty())).then_some((target, needs_node))
}

#[test]
fn only_a_shim_that_does_nothing_else_is_passed_over() {
    let shim = |last: &str| format!("{}\r\n\r\n{last}\r\n", NPM_LINES.join("\r\n"));
    let native = shim(r#""%dp0%\bin\a.exe"   %*"#);
    let script = shim(r#"endLocal & title %COMSPEC% & "%_prog%"  "%dp0%\bin\a.js" %*"#);
    assert_eq!(npm_target(&native), Some((r"bin\a.exe", false)));
    assert_eq!(npm_target(&script), Some((r"bin\a.js", true)));
    for other in [
        script.replace("SETLOCAL", "SET KEY=1"),
        script.replace("%\"  \"", "%\" --no-warnings \""),
        script.replace("_prog=node", "_prog=python"),
        native.replace("%*", "--yes %*"),
        String::new(),
    ] {
        assert_eq!(npm_target(&other), None, "{other}");
    }
}
