//! Safe shell: a command in a bubblewrap sandbox. Where there is none, the command does not run.

mod mounts;
mod shields;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use muster_process::{Environment, run_to_end};

use super::{Child, ShellOutput, find_outside};
use crate::{Cancel, Host};
use shields::Shields;

const PROBE_PATIENCE: Duration = Duration::from_secs(20);
/// Root keeps its powers in a sandbox unless they are dropped, and could then undo a mount.
const ISOLATION: [&str; 5] =
    ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"];

pub(super) struct Sandbox<'a> {
    host: &'a Host,
    bubblewrap: PathBuf,
}

/// Why safe shell cannot be had here. It tries a sandbox, which takes some milliseconds.
pub fn sandbox_problem(host: &Host) -> Option<String> {
    Sandbox::find(host).and_then(|sandbox| sandbox.probe()).err()
}

fn refusal(cause: impl AsRef<str>) -> String {
    let cause = cause.as_ref().trim_end().trim_end_matches('.');
    format!("Safe shell needs a sandbox, and there is none: {cause}.")
}

impl<'a> Sandbox<'a> {
    pub fn find(host: &'a Host) -> Result<Self, String> {
        if !cfg!(target_os = "linux") {
            return Err(refusal("Muster has one only on Linux"));
        }
        if host.root.parent().is_none() || mounts::real_home(host).as_ref() == Some(&host.root) {
            return Err(refusal("the project is the whole home folder or disk, secrets and all"));
        }
        shields::refuse_links(&host.root).map_err(refusal)?;
        let bubblewrap =
            find_outside(&Environment::inherited(&host.variables), &host.root, "bwrap")
                .map_err(|cause| refusal(format!("{cause}. Install the package bubblewrap")))?;
        Ok(Self { host, bubblewrap })
    }

    pub async fn run(self, mut child: Child, cancel: &Cancel) -> Result<ShellOutput, String> {
        let shields = Shields::raise(&self.host.root).map_err(refusal)?;
        let mut arguments = self.arguments(&child.environment, shields.paths());
        arguments.extend(["--chdir".into(), child.folder.clone().into(), "--".into()]);
        arguments.push(child.program.into());
        arguments.extend(child.arguments);
        child.environment.set("TMPDIR", "/tmp");
        let output = Child { program: self.bubblewrap, arguments, ..child }.run(cancel).await?;
        // This is all that bubblewrap does to say that the command never started.
        if output.code == Some(1)
            && output.stdout.is_empty()
            && output.stderr.starts_with("bwrap: ")
        {
            return Err(refusal(output.stderr));
        }
        Ok(output)
    }

    fn probe(&self) -> Result<(), String> {
        let environment = super::environment::without_keys(self.host, &Default::default());
        let bash = super::find_bash(&environment, &self.host.root).map_err(refusal)?;
        let mut command = environment.command(&self.bubblewrap);
        command.args(self.arguments(&environment, Vec::new()));
        command.args(["--chdir", "/", "--"]).arg(bash).args(["-c", ":"]);
        match run_to_end(command, PROBE_PATIENCE) {
            Ok(ended) if ended.status.success() => Ok(()),
            Ok(ended) => Err(refusal(String::from_utf8_lossy(&ended.stderr))),
            Err(stopped) => Err(refusal(format!("bubblewrap {stopped}"))),
        }
    }

    fn arguments(&self, environment: &Environment, read_only: Vec<PathBuf>) -> Vec<OsString> {
        let mounts = mounts::arguments(self.host, environment, read_only);
        ISOLATION.into_iter().map(OsString::from).chain(mounts).collect()
    }
}
