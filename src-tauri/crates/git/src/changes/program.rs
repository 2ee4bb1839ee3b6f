//! Running the `git` program.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use muster_process::{Environment, run_to_end};

use super::path::{Entry, GitPath};
use super::{ChangeError, Result};

/// A hook may run a test suite, and signing may wait for a passphrase.
const PATIENCE: Duration = Duration::from_secs(10 * 60);
/// Windows allows a command line 32,767 characters.
const MAX_ARGUMENT_BYTES: usize = 24_000;
/// Inherited from a hook that started Muster, these would lead git to another repository.
const REDIRECTIONS: [&str; 5] =
    ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"];

pub struct GitProgram<'a> {
    environment: &'a Environment,
}

impl<'a> GitProgram<'a> {
    pub fn new(environment: &'a Environment) -> Self {
        Self { environment }
    }

    /// The file that `core.excludesFile` names for `folder`. A relative one is from the worktree's
    /// top. Git itself is asked, since libgit2 knows only some of the ways to set it.
    pub fn excludes_file(&self, folder: &Path) -> Result<Option<PathBuf>> {
        if self.environment.find("git").is_err() {
            return Ok(None);
        }
        let git = Git { environment: self.environment, top: folder, index: None };
        let named = git.output(["config", "--path", "--default=", "--get", "core.excludesFile"])?;
        let named = String::from_utf8(named)
            .map_err(|_| ChangeError::Program("core.excludesFile is not UTF-8".into()))?;
        Ok(named.lines().next().filter(|name| !name.is_empty()).map(PathBuf::from))
    }

    pub(super) fn at(&self, top: &'a Path) -> Git<'a> {
        Git { environment: self.environment, top, index: None }
    }
}

/// Git at the top of one worktree.
#[derive(Clone, Copy)]
pub(super) struct Git<'a> {
    environment: &'a Environment,
    top: &'a Path,
    index: Option<&'a Path>,
}

impl<'a> Git<'a> {
    pub fn with_index(self, index: &'a Path) -> Self {
        Self { index: Some(index), ..self }
    }

    pub fn run(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<()> {
        self.output(arguments).map(drop)
    }

    fn output(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<Vec<u8>> {
        let program = self.environment.find("git");
        let program = program.map_err(|missing| ChangeError::Program(missing.to_string()))?;
        let mut command = self.environment.command(program);
        command.args(arguments).current_dir(self.top);
        for name in REDIRECTIONS {
            command.env_remove(name);
        }
        command.envs(self.index.map(|index| ("GIT_INDEX_FILE", index)));
        let ended = run_to_end(command, PATIENCE)
            .map_err(|stopped| ChangeError::Program(format!("git {stopped}")))?;
        if ended.status.success() {
            return Ok(ended.stdout);
        }
        let words = [ended.stdout, ended.stderr].concat();
        Err(ChangeError::Program(match String::from_utf8_lossy(&words).trim() {
            "" => format!("git or one of its hooks refused without a word ({})", ended.status),
            words => words.to_owned(),
        }))
    }

    /// For commands that take file names, not patterns. With no path, nothing is run.
    pub fn run_on(&self, command: &[&str], paths: Vec<&GitPath>) -> Result<()> {
        let arguments = paths.into_iter().map(|path| path.native().into_os_string());
        self.in_batches(&[command, &["--"]].concat(), None, arguments.collect())
    }

    /// Changes the index and no working file. `None` takes a path out.
    pub fn set_entries(&self, entries: &BTreeMap<GitPath, Option<Entry>>) -> Result<()> {
        let removed = entries.iter().filter(|(_, entry)| entry.is_none()).map(|(path, _)| path);
        self.run_on(&["update-index", "--force-remove"], removed.collect())?;
        let added = entries.iter().filter_map(|(path, entry)| {
            let mut argument =
                entry.map(|it| OsString::from(format!("{:o},{},", it.mode, it.id)))?;
            argument.push(path.native());
            Some(argument)
        });
        self.in_batches(&["update-index", "--add"], Some("--cacheinfo"), added.collect())
    }

    /// Lets git note which files match the index. Failing at that costs only time later.
    pub fn refresh_index(&self) {
        self.run(["update-index", "-q", "--unmerged", "--refresh"]).ok();
    }

    fn in_batches(&self, command: &[&str], flag: Option<&str>, all: Vec<OsString>) -> Result<()> {
        let mut rest = all.into_iter().peekable();
        while rest.peek().is_some() {
            let mut arguments: Vec<OsString> = command.iter().map(Into::into).collect();
            let mut bytes = 0;
            while let Some(next) = rest.next_if(|_| bytes < MAX_ARGUMENT_BYTES) {
                bytes += next.len() + flag.map_or(0, str::len) + " \"\" ".len();
                arguments.extend(flag.map(Into::into).into_iter().chain([next]));
            }
            self.run(arguments)?;
        }
        Ok(())
    }
}
