//! Whether a Unix system can run a file, judged by its first bytes.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::Program;
use super::check::refuse;
use crate::environment::is_executable;

pub(super) fn check(program: &Program) -> io::Result<()> {
    let mut head = Vec::new();
    // A binary may be run without being readable.
    if File::open(&program.path).and_then(|file| file.take(256).read_to_end(&mut head)).is_err() {
        return Ok(());
    }
    if let Some(script) = head.strip_prefix(b"#!") {
        let script = String::from_utf8_lossy(script);
        return interpreter(program, script.split('\n').next().unwrap_or_default());
    }
    if is_native(&head) || (head.contains(&0) && runs_foreign_formats()) {
        return Ok(());
    }
    let cause = "it has the wrong format: it is no program for this system and has no #! line";
    refuse(ErrorKind::InvalidData, cause)
}

fn interpreter(program: &Program, line: &str) -> io::Result<()> {
    if line.ends_with('\r') {
        return refuse(ErrorKind::InvalidData, "its #! line has a Windows line ending");
    }
    let mut words = line.split_ascii_whitespace();
    let Some(first) = words.next() else {
        return refuse(ErrorKind::InvalidData, "its #! line names no interpreter");
    };
    if !is_executable(&program.folder.join(first)) {
        return refuse(ErrorKind::NotFound, format!("its interpreter {first} is missing"));
    }
    let is_searched = |name: &&str| {
        Path::new(first).ends_with("env")
            && program.environment.get("PATH").is_some()
            && !name.starts_with('-')
            && !name.contains(['=', '/'])
    };
    match words.find(|word| *word != "-S").filter(is_searched) {
        Some(name) => match program.environment.find(name) {
            Ok(_) => Ok(()),
            Err(missing) => refuse(ErrorKind::NotFound, format!("its interpreter {missing}")),
        },
        None => Ok(()),
    }
}

fn is_native(head: &[u8]) -> bool {
    if cfg!(target_os = "macos") {
        let magics: [&[u8]; 2] = [b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba"];
        return magics.iter().any(|magic| head.starts_with(magic));
    }
    // ELF's numbers for a processor and for its 32-bit forerunner.
    let is_for = |machines: [u8; 2]| head.get(18).is_some_and(|byte| machines.contains(byte));
    head.starts_with(b"\x7fELF")
        && match std::env::consts::ARCH {
            "x86_64" => is_for([62, 3]),
            "aarch64" => is_for([183, 40]),
            _ => true,
        }
}

/// As under WSL or QEMU. Two of the entries are always there.
fn runs_foreign_formats() -> bool {
    fs::read_dir("/proc/sys/fs/binfmt_misc").is_ok_and(|entries| entries.count() > 2)
}
