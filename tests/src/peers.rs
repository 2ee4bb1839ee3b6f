//! The scripts in `tests/peers`, which talk to Muster through other makers' protocol libraries.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::Sandbox;

impl Sandbox {
    /// Node, set to run `tests/peers/<script>`. The script finds `muster` in `MUSTER_PROGRAM`.
    #[track_caller]
    pub fn peer(&self, script: &str) -> Command {
        let mut command = self.command(node());
        command.arg(peer_script(script)).env("MUSTER_PROGRAM", &self.binaries().cli);
        command
    }
}

/// The path of `tests/peers/<script>`, for a script that Muster itself is to start.
#[track_caller]
pub fn peer_script(script: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers");
    assert!(
        folder.join("node_modules").is_dir(),
        "run `npm ci` in tests/peers, or `cargo xtask test`, which does"
    );
    folder.join(script)
}

/// Node itself: a version manager's shim would not run in a cleared environment.
pub fn node() -> &'static Path {
    static NODE: LazyLock<PathBuf> = LazyLock::new(|| {
        let output = Command::new("node").args(["--print", "process.execPath"]).output();
        String::from_utf8(output.expect("Node.js is installed").stdout).unwrap().trim().into()
    });
    &NODE
}
