//! Small programs that stand in for a user's terminal, editor and tools.

use std::fs;
use std::path::Path;

use crate::{Process, Sandbox, wait_for};

impl Sandbox {
    /// Writes an executable shell script.
    pub fn script(&self, path: &Path, body: &str) {
        // Written by another process: a file that this one has open for writing could be inherited
        // by a parallel test's child, and then cannot be run.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && /bin/chmod +x "$0""#;
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        Process::start(self.command("/bin/sh").args(["-c", write]).arg(path).arg(body))
            .finish()
            .expect_success();
    }

    /// Puts a program on the PATH that notes its folder and arguments.
    pub fn recorder(&self, name: &str) {
        let body = r#"printf '%s\0' "$(pwd)" "$@" '<end>' >> "$HOME/${0##*/}.calls""#;
        self.script(&self.path().join("bin").join(name), body);
    }

    /// Puts a terminal on the PATH that runs what follows `-e`, from another folder. The shell
    /// that a user would be left with is the recorder `prompt`.
    pub fn stand_in_terminal(&self, name: &str) {
        self.recorder("prompt");
        let body = r#"[ "$1" = -e ] && shift && cd / && SHELL=prompt exec "$@""#;
        self.script(&self.path().join("bin").join(name), body);
    }

    /// For each call of a recorder, its folder and then its arguments.
    #[track_caller]
    pub fn wait_for_calls(&self, name: &str, count: usize) -> Vec<Vec<String>> {
        wait_for(&format!("{count} calls of {name}"), || {
            let record = fs::read_to_string(self.home().join(format!("{name}.calls"))).ok()?;
            let words = |call: &str| call.split('\0').map(String::from).collect();
            let calls: Vec<_> = record.split_terminator("\0<end>\0").map(words).collect();
            (calls.len() == count && record.ends_with("<end>\0")).then_some(calls)
        })
    }
}
