//! What only Windows has. A test whose name starts with `wine_` changes the registry or counts on
//! certain drives, so only `cargo xtask test-windows` runs it, in its scratch prefix.

mod drives;
mod instance;
mod paths;
mod processes;
mod run_key;
mod sharing;
mod shims;

use muster_tests::{Finished, Sandbox, Workspace};

fn muster_in(sandbox: &Sandbox, project: &Workspace, arguments: &[&str]) -> Finished {
    sandbox.muster(&[&["-C", project.root_str()], arguments].concat())
}

fn add_ticket(sandbox: &Sandbox, root: &str, text: &str) -> Finished {
    sandbox.muster(&["-C", root, "--json", "ticket", "add", text, "--verify", "it works"])
}
