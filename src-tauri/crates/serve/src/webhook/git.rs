//! Running git for the server. Only a call that talks to GitHub gets the token, in its environment.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use muster_agent::Cancel;
use muster_process::{Environment, run_followed};
use tokio::sync::oneshot;
use tokio::task::spawn_blocking;

use super::setup::{SECRET_VARIABLE, TOKEN_VARIABLE};

const PATIENCE: Duration = Duration::from_secs(600);
/// Long enough for git to remove its lock files.
const GRACE: Duration = Duration::from_millis(500);
const SETTINGS: [(&str, &str); 9] = [
    ("core.hooksPath", if cfg!(windows) { "NUL" } else { "/dev/null" }),
    ("core.fsmonitor", ""),
    ("submodule.recurse", "false"),
    // A helper would be asked for the user's own password, and a redirect would carry the token off.
    ("credential.helper", ""),
    ("http.followRedirects", "false"),
    ("http.lowSpeedLimit", "1"),
    ("http.lowSpeedTime", "60"),
    ("gc.autoDetach", "false"),
    ("maintenance.autoDetach", "false"),
];
const VARIABLES: [(&str, &str); 4] = [
    ("GIT_TERMINAL_PROMPT", "0"),
    ("GIT_ASKPASS", ""),
    // The repository would choose the server that large files come from.
    ("GIT_LFS_SKIP_SMUDGE", "1"),
    ("LC_ALL", "C"),
];
/// git's other variables could lead it to another repository, or have it log its headers.
const KEPT_PREFIXES: [&str; 6] = [
    "GIT_SSL_",
    "GIT_PROXY_",
    "GIT_CONFIG_GLOBAL",
    "GIT_CONFIG_SYSTEM",
    "GIT_CONFIG_NOSYSTEM",
    "GIT_EXEC_PATH",
];

pub struct Git {
    program: PathBuf,
    environment: Environment,
    site: String,
    /// The user and the token, as Basic authentication spells them.
    basic: String,
}

impl Git {
    pub fn new(
        variables: &HashMap<String, String>,
        site: String,
        basic: String,
    ) -> Result<Self, String> {
        let mut variables = variables.clone();
        variables.retain(|name, value| match name.starts_with("GIT_") {
            true => KEPT_PREFIXES.iter().any(|prefix| name.starts_with(prefix)),
            false => {
                ![TOKEN_VARIABLE, SECRET_VARIABLE].contains(&name.as_str())
                    && !muster_secrets::is_secret(name, value)
            }
        });
        let mut environment = Environment::inherited(&variables);
        VARIABLES.iter().for_each(|(name, value)| environment.set(name, value));
        let program = environment.find("git").map_err(|missing| format!("{missing}."))?;
        Ok(Self { program, environment, site, basic })
    }

    pub fn url_of(&self, repository: &str) -> String {
        format!("{}/{repository}.git", self.site)
    }

    /// Gives stdout.
    pub async fn run(&self, at: &Path, words: &[&str], cancel: &Cancel) -> Result<String, String> {
        finish(self.command(at, words, None), words[0], cancel).await
    }

    pub async fn run_with_token(
        &self,
        at: &Path,
        words: &[&str],
        cancel: &Cancel,
    ) -> Result<String, String> {
        let key = format!("http.{}/.extraHeader", self.site);
        let header = format!("Authorization: Basic {}", self.basic);
        finish(self.command(at, words, Some((&key, &header))), words[0], cancel).await
    }

    fn command(&self, at: &Path, words: &[&str], more: Option<(&str, &str)>) -> Command {
        let mut command = self.environment.command(&self.program);
        // Said outright, or git would look upward from a broken repository and find another.
        let is_bare = at.extension().is_some_and(|extension| extension == "git");
        command.args(words).current_dir(at).env("GIT_DIR", if is_bare { "." } else { ".git" });
        for (index, (key, value)) in SETTINGS.into_iter().chain(more).enumerate() {
            command.env(format!("GIT_CONFIG_KEY_{index}"), key);
            command.env(format!("GIT_CONFIG_VALUE_{index}"), value);
            command.env("GIT_CONFIG_COUNT", (index + 1).to_string());
        }
        command
    }
}

async fn finish(command: Command, verb: &str, cancel: &Cancel) -> Result<String, String> {
    let (sender, started) = oneshot::channel();
    let follow = move |tree: &muster_process::Tree| drop(sender.send(tree.clone()));
    let mut running = spawn_blocking(move || run_followed(command, PATIENCE, follow));
    let Some(ended) = cancel.run_until_cancelled(&mut running).await else {
        if let Ok(tree) = started.await {
            let _ = spawn_blocking(move || tree.end(GRACE)).await;
        }
        return Err(format!("git {verb} was stopped."));
    };
    let ended = ended.map_err(|panic| panic.to_string())?;
    let ended = ended.map_err(|stopped| format!("git {verb} {stopped}"))?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end().to_owned();
    match text(&ended.stderr) {
        _ if ended.status.success() => Ok(text(&ended.stdout)),
        // git's words for a 401, since it may not prompt.
        said if said.contains("could not read Username") => {
            Err(format!("git {verb} failed: GitHub does not accept {TOKEN_VARIABLE} for this."))
        }
        said => Err(format!("git {verb} failed: {said}")),
    }
}
