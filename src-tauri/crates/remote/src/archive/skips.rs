//! What is not sent.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use ignore::Match;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use muster_files::{ReadError, read_file, read_unicode};
use serde::{Deserialize, Serialize};

use super::{ArchiveError, MAX_FILE_BYTES, Result};

const OWN_RULES: [&str; 2] = [".droverignore", ".musterignore"];
const BUILT: [&str; 5] = ["node_modules", "target", "dist", ".venv", "venv"];
const PROTOCOL: &str = ".saipen";
/// Locks and journals mean something only on the machine that made them.
const PROTOCOL_LOCAL: [&str; 2] = [".saipen/locks", ".saipen/recovery"];
const NAMED_AT_MOST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Secret,
    TooLarge,
    Unreadable,
    Link,
    Unportable,
    Built,
    Ignored,
    Local,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    /// A folder's ends with `/`.
    pub path: String,
    pub reason: Reason,
}

impl Reason {
    fn words(self) -> String {
        match self {
            Self::Secret => "may be private".into(),
            Self::TooLarge => format!("over {} MiB", MAX_FILE_BYTES >> 20),
            Self::Unreadable => "unreadable".into(),
            Self::Link => "links that lead outside".into(),
            Self::Unportable => "pipes, devices or unportable names".into(),
            Self::Built => "built or installed".into(),
            Self::Ignored => "ignored".into(),
            Self::Local => "repositories, locks and journals".into(),
        }
    }
}

/// One line for each reason, such as `may be private: .env, id.pem`.
pub fn describe_left_out(left_out: &[LeftOut]) -> Vec<String> {
    let mut sorted: Vec<_> = left_out.iter().collect();
    sorted.sort_by_key(|one| one.reason);
    let line = |group: &[&LeftOut]| {
        let named: Vec<_> = group.iter().take(NAMED_AT_MOST).map(|one| one.path.as_str()).collect();
        let rest = match group.len() - named.len() {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        format!("{}: {}{rest}", group[0].reason.words(), named.join(", "))
    };
    sorted.chunk_by(|a, b| a.reason == b.reason).map(line).collect()
}

/// The ignore files that bear on one folder, outermost first.
#[derive(Clone, Default)]
pub(super) struct Rules {
    git: Vec<Rc<Gitignore>>,
    own: Vec<Rc<Gitignore>>,
    /// Muster's own, with every transcript. A project such as the home folder contains it.
    data_dir: Option<Rc<Path>>,
    is_forgiving: bool,
}

impl Rules {
    /// For the way back. A rule that cannot be read is passed over: nobody can mend it on the
    /// worker, and what comes back only waits for review.
    pub fn forgiving() -> Self {
        Self { is_forgiving: true, ..Self::default() }
    }

    /// Those of the repository that holds `root`, unless they ignore the whole project.
    pub fn around(root: &Path, data_dir: &Path, global_ignore: Option<&Path>) -> Result<Self> {
        let mut rules = Self { data_dir: Some(data_dir.into()), ..Self::default() };
        let depth = root.ancestors().position(|folder| folder.join(".git").exists()).unwrap_or(0);
        let folders: Vec<_> = root.ancestors().take(depth + 1).collect();
        let exclude = common_git_folder(folders[depth]).join("info/exclude");
        for file in global_ignore.into_iter().chain([&*exclude]) {
            rules.git.extend(load(folders[depth], &[file], false)?);
        }
        for folder in folders[1..].iter().rev() {
            rules = rules.within(folder)?;
        }
        rules
            .git
            .retain(|file| depth == 0 || !file.matched_path_or_any_parents(root, true).is_ignore());
        Ok(rules)
    }

    pub fn within(&self, folder: &Path) -> Result<Self> {
        let mut rules = self.clone();
        rules.git.extend(load(folder, &[Path::new(".gitignore")], self.is_forgiving)?);
        rules.own.extend(load(folder, &OWN_RULES.map(Path::new), self.is_forgiving)?);
        Ok(rules)
    }

    /// `name` is `path` from the workspace's root.
    pub fn skips(&self, path: &Path, name: &str, is_folder: bool) -> Option<Reason> {
        let verdict = |files: &[Rc<Gitignore>]| {
            files.iter().rev().find_map(|file| match file.matched(path, is_folder) {
                Match::None => None,
                found => Some(found.is_ignore()),
            })
        };
        let last = name.rsplit('/').next().unwrap_or(name).to_lowercase();
        if last == ".git" || PROTOCOL_LOCAL.contains(&name) {
            return Some(Reason::Local);
        }
        if self.data_dir.as_deref() == Some(path) {
            return Some(Reason::Secret);
        }
        if let Some(is_ignored) = verdict(&self.own) {
            return is_ignored.then_some(Reason::Ignored);
        }
        let is_secret = [".env", "credentials"].iter().any(|start| last.starts_with(start))
            || [".pem", ".key"].iter().any(|end| last.ends_with(end));
        // Many projects keep their state out of git, and an agent cannot work without it.
        let is_protocol = name.split('/').next() == Some(PROTOCOL);
        if is_secret {
            Some(Reason::Secret)
        } else if is_folder && (BUILT.contains(&&*last) || path.join("pyvenv.cfg").is_file()) {
            Some(Reason::Built)
        } else {
            (!is_protocol && verdict(&self.git) == Some(true)).then_some(Reason::Ignored)
        }
    }
}

/// In a linked worktree or a submodule, `.git` is a file that names the folder.
fn common_git_folder(top: &Path) -> PathBuf {
    let named_in = |file: PathBuf, prefix: &str| {
        let text = String::from_utf8(muster_files::read_bytes(&file).ok()?).ok()?;
        Some(file.parent()?.join(text.strip_prefix(prefix)?.trim()))
    };
    let own = named_in(top.join(".git"), "gitdir:").unwrap_or_else(|| top.join(".git"));
    named_in(own.join("commondir"), "").unwrap_or(own)
}

/// In any encoding: rules that were silently not understood would send what was meant to stay.
fn load(folder: &Path, names: &[&Path], is_forgiving: bool) -> Result<Option<Rc<Gitignore>>> {
    let mut builder = GitignoreBuilder::new(folder);
    let fault = |name: &Path, cause| ArchiveError::Rules {
        name: folder.join(name).display().to_string(),
        cause,
    };
    for name in names {
        // Git takes any bytes, and passes over a pattern that it cannot parse.
        let is_own = OWN_RULES.map(Path::new).contains(name);
        let is_strict = is_own && !is_forgiving;
        let read = match is_strict {
            true => read_unicode(&folder.join(name)),
            false => read_file(&folder.join(name)).map(|file| file.text),
        };
        let text = match read {
            Err(ReadError::Missing | ReadError::NotAFile) => continue,
            Err(_) if is_forgiving => continue,
            read => read.map_err(|error| fault(name, error.to_string()))?,
        };
        for (number, line) in (1..).zip(text.with_plain_endings().lines()) {
            // To git, a stray tab at the end is a part of the name.
            let line = if is_own && !line.ends_with("\\ ") { line.trim_end() } else { line };
            if let Err(error) = builder.add_line(None, line)
                && is_strict
            {
                return Err(fault(name, format!("has a bad pattern in line {number} ({error})")));
            }
        }
    }
    match builder.build() {
        Ok(rules) => Ok((!rules.is_empty()).then(|| rules.into())),
        Err(_) if is_forgiving => Ok(None),
        Err(error) => Err(fault(names[0], format!("is unusable ({error})"))),
    }
}
