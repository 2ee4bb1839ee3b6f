//! Running git for one call, with whatever it must not start turned off.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use muster_process::Environment;

use super::named_programs::{self, Purpose};
use crate::tools::shell::{Child, Shell, find_outside, leave_project_off_path};
use crate::tools::{MAX_OUTPUT_BYTES, Output, ShellOutput, Terms};

const READ_PATIENCE: Duration = Duration::from_secs(120);
/// Hooks may run a test suite.
const WRITE_PATIENCE: Duration = Duration::from_secs(600);
const SHOWN_BYTES: usize = MAX_OUTPUT_BYTES - 1000;
const LISTING_BYTES: usize = 256 << 20;
const NO_HOOKS: &str =
    if cfg!(windows) { "core.hooksPath=NUL" } else { "core.hooksPath=/dev/null" };

const SETTINGS: [&str; 9] = [
    "core.fsmonitor=",
    "core.quotePath=false",
    "color.ui=false",
    "diff.autoRefreshIndex=false",
    "gc.auto=0",
    "maintenance.auto=false",
    "protocol.ext.allow=never",
    // The file tools could lay out a bare repository, with a config of its own, as plain files.
    "safe.bareRepository=explicit",
    "submodule.recurse=false",
];
const NO_PROMPTS: [(&str, &str); 5] = [
    ("GIT_TERMINAL_PROMPT", "0"),
    ("GIT_ASKPASS", ""),
    ("GIT_EDITOR", ":"),
    ("GCM_INTERACTIVE", "never"),
    ("SSH_ASKPASS_REQUIRE", "never"),
];
/// A read changes no index, and fetches no missing object from a remote that the repository names.
const ONLY_READING: [(&str, &str); 3] =
    [("GIT_OPTIONAL_LOCKS", "0"), ("GIT_NO_LAZY_FETCH", "1"), ("GIT_ALLOW_PROTOCOL", "")];
/// These point at another repository when the agent was started by a hook.
const ELSEWHERE: [&str; 6] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_CONFIG",
];

pub(super) struct Git {
    program: PathBuf,
    root: PathBuf,
    environment: Environment,
    settings: Vec<String>,
    timeout: Duration,
    terms: Terms,
}

impl Git {
    /// Nothing that the repository names is run.
    pub async fn for_reading(shell: &Shell, terms: Terms) -> Result<Self, String> {
        let mut git = Self::new(shell, terms, READ_PATIENCE)?;
        git.distrust();
        ONLY_READING.iter().for_each(|(name, value)| git.environment.set(name, value));
        git.top().await?;
        for key in git.named_programs(&git.root, &[Purpose::Filter]).await? {
            if key.contains(['=', '\u{FFFD}']) {
                return Err(format!(
                    "The repository's filter {key:?} cannot be turned off, so git was not run."
                ));
            }
            let filter = key.rsplit_once('.').map_or("", |(filter, _)| filter);
            git.settings.extend([format!("{key}="), format!("{filter}.required=false")]);
        }
        Ok(git)
    }

    /// When confined, it refuses if the repository names a program for one of `purposes`. To go on
    /// without a filter would commit the wrong bytes.
    pub async fn for_writing(
        shell: &Shell,
        terms: Terms,
        purposes: &[Purpose],
    ) -> Result<Self, String> {
        let mut git = Self::new(shell, terms, WRITE_PATIENCE)?;
        if !git.terms.is_confined {
            return Ok(git);
        }
        git.distrust();
        let (mut ahead, mut seen) = (vec![git.top().await?], HashSet::new());
        while let Some(folder) = ahead.pop() {
            let named = git.named_programs(&folder, &[purposes, &[Purpose::Hook]].concat()).await?;
            if let Some(key) = named.first() {
                return Err(format!(
                    "The repository at {} sets {key} to a program, which may not run while the agent is confined. Ask the user to do this step.",
                    folder.display()
                ));
            }
            // git looks into each submodule, and does that with the submodule's own config.
            let index = git.listing(&folder, &["ls-files", "--stage", "-z"]).await?;
            let links = index.split('\0').filter(|entry| entry.starts_with("160000 "));
            for (_, path) in links.filter_map(|entry| entry.split_once('\t')) {
                if path.contains('\u{FFFD}') {
                    return Err(format!(
                        "The submodule {path} cannot be checked, since its name is not UTF-8."
                    ));
                }
                let nested = muster_files::canonical(&folder.join(path)).ok();
                ahead.extend(
                    nested.filter(|top| top.join(".git").exists() && seen.insert(top.clone())),
                );
            }
        }
        Ok(git)
    }

    fn new(shell: &Shell, terms: Terms, timeout: Duration) -> Result<Self, String> {
        let (root, mut environment) = (shell.boundary.root().to_owned(), shell.environment());
        ELSEWHERE.iter().for_each(|name| environment.remove(name));
        NO_PROMPTS.iter().for_each(|(name, value)| environment.set(name, value));
        let program = find_outside(&environment, &root, "git")?;
        Ok(Self {
            program,
            root,
            environment,
            settings: SETTINGS.map(Into::into).into(),
            timeout,
            terms,
        })
    }

    fn distrust(&mut self) {
        self.settings.push(NO_HOOKS.into());
        leave_project_off_path(&mut self.environment, &self.root);
    }

    /// Fails outside a repository, where `git diff` would compare any two files on the disk.
    async fn top(&self) -> Result<PathBuf, String> {
        let top = self.listing(&self.root, &["rev-parse", "--show-toplevel"]).await?;
        let top = muster_files::canonical(Path::new(top.trim_end_matches('\n'))).ok();
        let holds_repository =
            |top: &PathBuf| self.root.starts_with(top) && top.join(".git").exists();
        top.filter(holds_repository)
            .ok_or_else(|| "The repository's config puts its files outside the project.".into())
    }

    async fn named_programs(
        &self,
        folder: &Path,
        purposes: &[Purpose],
    ) -> Result<Vec<String>, String> {
        let listing = self.listing(folder, &["config", "--list", "--show-scope", "-z"]).await?;
        let mut keys = named_programs::in_listing(&listing);
        keys.retain(|key| named_programs::purpose(key).is_some_and(|one| purposes.contains(&one)));
        Ok(keys)
    }

    /// The whole of stdout, to be parsed.
    async fn listing(&self, folder: &Path, arguments: &[&str]) -> Output {
        let listing = self.start(folder, arguments, LISTING_BYTES).await?.stdout;
        if listing.len() >= LISTING_BYTES {
            return Err(format!("git {} printed too much to be checked.", arguments[0]));
        }
        Ok(listing)
    }

    pub async fn ask(&self, arguments: &[&str]) -> Output {
        self.listing(&self.root, arguments).await
    }

    /// Gives both streams, or `if_silent`.
    pub async fn run(&self, arguments: &[&str], if_silent: &str) -> Output {
        let output = self.start(&self.root, arguments, SHOWN_BYTES).await?;
        let said = output.stdout + &output.stderr;
        Ok(if said.trim().is_empty() { if_silent.to_owned() } else { said })
    }

    async fn start(
        &self,
        folder: &Path,
        arguments: &[&str],
        kept_bytes: usize,
    ) -> Result<ShellOutput, String> {
        let settings = self.settings.iter().flat_map(|setting| ["-c", setting]);
        let words = ["--no-pager"].into_iter().chain(settings).chain(arguments.iter().copied());
        let child = Child {
            program: self.program.clone(),
            arguments: words.map(Into::into).collect(),
            folder: folder.to_owned(),
            environment: self.environment.clone(),
            timeout: self.timeout,
            kept_bytes,
        };
        let output = child.run(&self.terms.cancel).await?;
        if output.code != Some(0) {
            return Err(format!(
                "git {} failed:\n{}{}",
                arguments[0], output.stderr, output.stdout
            ));
        }
        Ok(output)
    }
}
