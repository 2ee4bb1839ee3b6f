use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use muster_process::{Exit, Program, Wiring, run_to_end};

use crate::{TERMINAL, all_of, executable, line_of, shell};

#[test]
fn pipes_carry_input_output_and_errors_apart() {
    let program = shell("cat; echo $MUSTER_RUN $PWD >&2; exit 3", Wiring::Piped);
    let mark = program.mark.clone();
    let started = program.start().unwrap();
    started.input.unwrap().write_all(b"- \"a\"\n$(b)").unwrap();
    assert_eq!(all_of(started.output), "- \"a\"\n$(b)");
    assert_eq!(all_of(started.errors.unwrap()), format!("{mark} /\n"));
    assert_eq!(started.exit.wait(), Exit { code: Some(3), signal: None });
}

#[test]
fn no_input_reads_as_empty_and_a_signal_is_named() {
    let started = shell("cat; kill -KILL $$", Wiring::NoInput).start().unwrap();
    assert!(started.input.is_none());
    assert_eq!(started.exit.wait(), Exit { code: None, signal: Some("SIGKILL".into()) });
}

#[test]
fn a_terminal_is_typed_into_resized_and_read_to_its_end() {
    let script = "stty size; read word </dev/tty; stty size; echo $word $TERM >&2; kill $$";
    let mut started = shell(script, TERMINAL).start().unwrap();
    assert_eq!(line_of(&mut started.output), "24 80");
    started.tree.resize(100, 30);
    started.input.unwrap().write_all(b"hello\r").unwrap();
    assert!(all_of(started.output).ends_with("30 100\r\nhello xterm-256color\r\n"));
    assert_eq!(started.exit.wait().signal.as_deref(), Some("SIGTERM"));
}

#[test]
fn dropping_a_terminals_input_presses_no_key() {
    let mut started = shell("echo ready; read answer; echo answered", TERMINAL).start().unwrap();
    drop(started.input);
    assert_eq!(line_of(&mut started.output), "ready");
    started.tree.end(Duration::ZERO);
    assert_eq!(all_of(started.output), "");
}

#[test]
fn a_failure_to_start_names_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name, content: &[u8]| executable(folder.path(), name, content);
    let text = folder.path().join("text");
    fs::write(&text, "#!/bin/sh\n").unwrap();
    let files: [(PathBuf, &str); 7] = [
        (folder.path().join("absent"), "the file does not exist"),
        (text, "it is not executable"),
        (file("a", b"#!/no/python3 -u\n"), "its interpreter /no/python3 is missing"),
        (file("b", b"#!/usr/bin/env -S no-node -x\n"), "interpreter no-node was not found in /usr"),
        (file("c", b"#!/bin/sh\r\n"), "a Windows line ending"),
        (file("d", b"<html>Not Found</html>"), "it has the wrong format"),
        (file("e", b""), "it has the wrong format"),
    ];
    for wiring in [Wiring::NoInput, TERMINAL] {
        let check = |program: Program, cause: &str| {
            let opening = format!("cannot start {}: ", program.path.display());
            let error = program.start().err().expect(cause).to_string();
            assert!(error.starts_with(&opening) && error.contains(cause), "{error}");
        };
        for (path, cause) in &files {
            check(Program { path: path.clone(), ..shell("", wiring) }, cause);
        }
        check(shell("a\0b", wiring), "an argument holds a NUL character");
        check(shell(&" ".repeat(3 << 20), wiring), "the argument list is too long");
        check(Program { folder: "/no/folder".into(), ..shell("", wiring) }, "/no/folder is gone");
    }
}

#[test]
fn a_bounded_run_keeps_the_start_of_a_flood() {
    let mut command = shell("", Wiring::NoInput).environment.command("/bin/sh");
    command.args(["-c", "yes | head -c 5000000; echo over >&2"]);
    let ended = run_to_end(command, Duration::from_secs(60)).unwrap();
    assert!(ended.status.success());
    assert_eq!((ended.stdout.len(), &ended.stderr[..]), (1 << 20, &b"over\n"[..]));
}
