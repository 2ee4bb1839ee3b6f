//! The variables that another program gets, and finding programs by them.

mod bundle;
mod login;

use std::collections::{BTreeMap, HashMap};
use std::env::{join_paths, split_paths};
use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

const DEFAULT_PATHEXT: &str = ".COM;.EXE;.BAT;.CMD";

/// Names are case-insensitive on Windows. There is no `Debug`, because values may be keys.
#[derive(Clone)]
pub struct Environment {
    /// The name as it was spelled, and the value, under the name as it is compared.
    variables: BTreeMap<String, (String, String)>,
    problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NotFound {
    pub program: String,
    pub searched: Vec<PathBuf>,
    /// A file of that name that cannot be run.
    pub unusable: Option<PathBuf>,
}

impl Environment {
    /// `variables` without what an application bundle has added for Muster's own use.
    pub fn inherited(variables: &HashMap<String, String>) -> Self {
        let entry =
            |(name, value): (&String, &String)| (compared(name), (name.clone(), value.clone()));
        let mut environment =
            Self { variables: variables.iter().map(entry).collect(), problem: None };
        bundle::strip(&mut environment);
        environment
    }

    /// Adds the PATH of the user's login shell, which a desktop launcher does not pass on. This
    /// runs that shell, and can take five seconds.
    pub fn with_login_path(variables: &HashMap<String, String>) -> Self {
        let mut environment = Self::inherited(variables);
        match login::path(&environment, login::PATIENCE) {
            Ok(Some(path)) => environment.merge_path(&path),
            Ok(None) => {}
            Err(problem) => environment.problem = Some(problem),
        }
        environment
    }

    /// Why the login shell's PATH is missing.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.variables.get(&compared(name)).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.variables.insert(compared(name), (name.to_owned(), value.to_owned()));
    }

    pub fn remove(&mut self, name: &str) {
        self.variables.remove(&compared(name));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.variables.values().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// `program` is a name or an absolute path. Nothing relative counts, in PATH either: it would
    /// run a file from whichever project is the working folder.
    pub fn find(&self, program: &str) -> Result<PathBuf, NotFound> {
        let path = Path::new(program);
        let searched = match path.parent() {
            Some(folder) if path.is_absolute() => vec![folder.to_owned()],
            _ if is_name(program) => self.folders().filter(|folder| folder.is_absolute()).collect(),
            _ => Vec::new(),
        };
        let names = self.file_names(program);
        let candidates =
            || searched.iter().flat_map(|folder| names.iter().map(|name| folder.join(name)));
        if let Some(found) = candidates().find(|path| is_executable(path)) {
            return Ok(found);
        }
        let unusable = candidates().find(|path| path.is_file());
        Err(NotFound { program: program.to_owned(), searched, unusable })
    }

    /// A command that gets these variables and no others, and opens no console window.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.iter());
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            crate::CREATE_NO_WINDOW,
        );
        command
    }

    fn folders(&self) -> impl Iterator<Item = PathBuf> {
        self.get("PATH").into_iter().flat_map(split_paths)
    }

    fn file_names(&self, program: &str) -> Vec<String> {
        if cfg!(windows) {
            with_extensions(program, self.get("PATHEXT").unwrap_or(DEFAULT_PATHEXT))
        } else {
            vec![program.to_owned()]
        }
    }

    fn merge_path(&mut self, login: &str) {
        // In a terminal the user has chosen the order, as by activating a virtual environment. A
        // desktop that was started from the text console passes that console's `linux` on.
        let from_terminal =
            self.get("TERM").is_some_and(|kind| !["", "dumb", "linux"].contains(&kind));
        let mut lists: [Vec<_>; 2] = [split_paths(login).collect(), self.folders().collect()];
        if from_terminal {
            lists.reverse();
        }
        let mut merged = Vec::new();
        for folder in lists.into_iter().flatten() {
            if !folder.as_os_str().is_empty() && !merged.contains(&folder) {
                merged.push(folder);
            }
        }
        if let Ok(path) = join_paths(merged) {
            self.set("PATH", &path.to_string_lossy());
        }
    }
}

impl fmt::Display for NotFound {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { program, searched, unusable } = self;
        if let Some(path) = unusable {
            write!(formatter, "{} is not executable", path.display())
        } else if !searched.is_empty() {
            let places: Vec<_> = searched.iter().map(|folder| folder.to_string_lossy()).collect();
            write!(formatter, "{program} was not found in {}", places.join(", "))
        } else if is_name(program) {
            write!(formatter, "{program} was not found, because PATH names no folder")
        } else {
            write!(formatter, "\"{program}\" is neither a program's name nor an absolute path")
        }
    }
}

fn compared(name: &str) -> String {
    if cfg!(windows) { name.to_uppercase() } else { name.to_owned() }
}

fn is_name(program: &str) -> bool {
    Path::new(program).file_name().is_some_and(|name| name == program)
}

/// The bare name is left out: beside `x.cmd`, npm puts a shell script `x` that Windows cannot run.
fn with_extensions(program: &str, extensions: &str) -> Vec<String> {
    let extensions = extensions.to_ascii_lowercase();
    let extensions = extensions.split(';').filter(|extension| extension.starts_with('.'));
    if extensions.clone().any(|extension| program.to_ascii_lowercase().ends_with(extension)) {
        return vec![program.to_owned()];
    }
    extensions.map(|extension| format!("{program}{extension}")).collect()
}

pub(crate) fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| {
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::mode(&metadata) & 0o111 == 0 {
            return false;
        }
        metadata.is_file()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_tries_each_extension_and_never_the_bare_name() {
        assert_eq!(with_extensions("codex", ".EXE;;.CMD"), ["codex.exe", "codex.cmd"]);
        assert_eq!(with_extensions("codex.CMD", ".EXE;.CMD"), ["codex.CMD"]);
        assert_eq!(with_extensions("python3.12", ".EXE"), ["python3.12.exe"]);
    }
}
