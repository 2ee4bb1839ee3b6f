//! What the agent's children get of its environment.

use std::collections::BTreeMap;
use std::env::{join_paths, split_paths};
use std::path::{Path, PathBuf};

use muster_process::Environment;
use muster_secrets::{Keys, is_secret};

use crate::Host;

/// The agent's own settings, and those of the services that it talks to.
const OWN_PREFIXES: [&str; 7] =
    ["MUSTER_", "DROVER_", "CLAUDE_CODE_", "ANTHROPIC_", "OPENAI_", "LANGFUSE_", "UKC_"];
/// With these, a `muster` that a command runs finds the same data, and a run finds its processes.
const FROM_MUSTER: [&str; 2] = ["MUSTER_HOME", "MUSTER_RUN"];

/// A key is dropped even if `added` has it: a settings file may hold the model's own.
pub(crate) fn without_keys(host: &Host, added: &BTreeMap<String, String>) -> Environment {
    let mut environment = Environment::inherited(&host.variables);
    added.iter().for_each(|(name, value)| environment.set(name, value));
    let everything = host.variables.iter().chain(added);
    let keys = Keys::among(everything.map(|(name, value)| (name.as_str(), value.as_str())));
    let is_withheld = |(name, value): &(&str, &str)| {
        let name = name.to_ascii_uppercase();
        OWN_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            || is_secret(&name, value)
            || name != "PATH" && name != "HOME" && keys.redact(value) != *value
    };
    let withheld: Vec<_> =
        environment.iter().filter(is_withheld).map(|(name, _)| name.to_owned()).collect();
    for name in withheld {
        environment.remove(&name);
        // git refuses to start if one of its numbered settings is missing.
        if name.starts_with("GIT_CONFIG_") {
            environment.remove("GIT_CONFIG_COUNT");
        }
    }
    for name in FROM_MUSTER {
        if let Some(value) = host.variable(name) {
            environment.set(name, value);
        }
    }
    environment
}

/// PATH may name a folder of the project, such as `.venv/bin`, where the agent could put a program.
pub(in crate::tools) fn leave_project_off_path(environment: &mut Environment, root: &Path) {
    // A container may have its project at `/`, and every program under it.
    if root.parent().is_none() {
        return;
    }
    let is_outside = |folder: &PathBuf| {
        folder.is_absolute()
            && !folder.starts_with(root)
            && muster_files::canonical(folder).is_ok_and(|real| !real.starts_with(root))
    };
    let folders = split_paths(environment.get("PATH").unwrap_or_default()).filter(is_outside);
    let path = join_paths(folders).unwrap_or_default();
    environment.set("PATH", &path.to_string_lossy());
}

pub(in crate::tools) fn find_outside(
    environment: &Environment,
    root: &Path,
    program: &str,
) -> Result<PathBuf, String> {
    let mut environment = environment.clone();
    leave_project_off_path(&mut environment, root);
    environment.find(program).map_err(|error| error.to_string())
}
