//! An adapter: where one tool reads instructions, and what stops it from reading them.

use std::collections::BTreeMap;
use std::path::{Component, Path};
use std::sync::OnceLock;

use serde::Deserialize;

use crate::{Evidence, Format, Layer, Scope, Verbosity};

const BYTES_PER_TOKEN: usize = 4;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Adapter {
    pub id: String,
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Kind,
    pub targets: Vec<Target>,
    pub format: Format,
    pub verbosity: Verbosity,
    max_bytes: usize,
    max_tokens: usize,
    pub detect: Vec<Hint>,
    pub instructions: String,
    export_path: String,
    pub moved_by: Vec<Move>,
    pub settings: ToolSettings,
    #[serde(skip)]
    pub is_untrusted: bool,
    /// Whether a hint that names no project's file is met.
    #[serde(skip)]
    pub is_installed: OnceLock<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    #[default]
    FileInject,
    ClipboardExport,
    FileExport,
    McpWire,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    ReplaceSection,
    ReplaceFile,
    Append,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Target {
    pub scope: Option<Scope>,
    pub path: String,
    pub mode: Mode,
    pub section: String,
    pub preamble: String,
    pub evidence: Evidence,
    /// The tool reads only the first of these that exists. Files in an inner list are read together.
    pub reads_first: Vec<Names>,
    /// The tool's setting that continues `reads_first`.
    pub fallbacks_setting: Option<String>,
    /// A file of `reads_first` that holds only white space counts as absent.
    pub skips_blank: bool,
    /// The block goes into the file of `reads_first` that is in use, and `path` is for when none is.
    pub use_existing: bool,
    /// A line `@FILE` makes the tool read that file too.
    pub follows_imports: bool,
    pub limit: Option<Limit>,
    pub front_matter: BTreeMap<String, serde_json::Value>,
    /// The tool's setting that has to name the file.
    pub listed_in: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "a path, or a list of paths")]
pub(crate) enum Names {
    One(String),
    Many(Vec<String>),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Limit {
    pub bytes: Option<usize>,
    pub characters: Option<usize>,
    /// The tool's setting that replaces the number.
    pub setting: Option<String>,
    /// The files from the top of the repository down to this one share the limit.
    pub shared_with_parents: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Hint {
    pub path: Option<String>,
    /// Looked for in PATH and not run: even `--version` can create a tool's folder.
    pub program: Option<String>,
    pub command: Option<String>,
}

/// A variable that puts one of the tool's folders elsewhere.
#[derive(Debug, Deserialize)]
pub(crate) struct Move {
    pub folder: String,
    pub variable: String,
    pub below: Option<String>,
    pub os: Option<String>,
}

/// The tool's own configuration. A later file overrides an earlier one.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct ToolSettings {
    pub files: Vec<String>,
    /// A key of the first file. A project's settings count only if its value is `trusted`, and
    /// its instructions are not loaded if it is `untrusted`.
    pub trust: Option<String>,
}

impl Names {
    pub fn as_slice(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
        }
    }
}

impl Target {
    /// Every file that the block could be in.
    pub fn candidates(&self) -> impl Iterator<Item = &String> {
        let listed = self.reads_first.iter().flat_map(Names::as_slice);
        std::iter::once(&self.path).chain(listed.filter(|name| **name != self.path))
    }
}

impl Adapter {
    /// 0 is unlimited.
    pub fn budget(&self) -> usize {
        match self.max_bytes {
            0 => self.max_tokens.saturating_mul(BYTES_PER_TOKEN),
            bytes => bytes,
        }
    }

    pub fn targets_in(&self, scope: Scope) -> impl Iterator<Item = &Target> {
        self.targets.iter().filter(move |target| target.scope == Some(scope))
    }

    /// Fills in what is implied, and says what cannot be used.
    pub fn complete(&mut self, layer: Layer) -> Result<(), String> {
        if self.name.is_empty() {
            self.name.clone_from(&self.id);
        }
        if self.kind != Kind::FileInject {
            self.targets.clear();
        }
        if self.kind == Kind::FileExport {
            let (scope, path) = (Some(Scope::Global), self.export_path.clone());
            self.targets.push(Target { scope, path, mode: Mode::ReplaceFile, ..Target::default() });
        }
        if layer == Layer::Project {
            self.detect.iter_mut().for_each(|hint| hint.command = None);
            self.targets.retain(|target| target.scope != Some(Scope::Global));
        }
        self.targets.iter().try_for_each(|target| self.check(target))
    }

    fn check(&self, target: &Target) -> Result<(), String> {
        let Target { path, section, scope, .. } = target;
        if path.trim().is_empty() {
            return Err("has a target with no path".into());
        }
        if scope.is_none() {
            return Err(format!("gives {path} no scope; it is global or project"));
        }
        if section.contains(|c: char| c.is_control() || c == '>') {
            return Err(format!("has a section, {section:?}, that a marker cannot hold"));
        }
        if target.use_existing && target.mode != Mode::ReplaceSection {
            return Err(format!("gives {path} use_existing, which needs replace-section"));
        }
        let is_rooted = |name: &str| name.starts_with("~/") || Path::new(name).is_absolute();
        if *scope == Some(Scope::Global)
            && let Some(name) = target.candidates().find(|name| !is_rooted(name))
        {
            return Err(format!("has a global target, {name}, that does not start at ~/ or /"));
        }
        let mut names = target.candidates();
        if self.is_untrusted
            && let Some(name) = names.find(|name| !is_inside(name) || !is_prose(name.as_ref()))
        {
            return Err(format!(
                "names {name}, but until its folder is trusted a project's adapter can name only Markdown files in that project"
            ));
        }
        let reads_settings = target.fallbacks_setting.is_some() || !self.settings.files.is_empty();
        if self.is_untrusted && reads_settings {
            return Err("reads a tool's settings, which needs a trusted folder".into());
        }
        Ok(())
    }
}

fn is_inside(name: &str) -> bool {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    !name.starts_with('~') && Path::new(name).components().all(is_plain)
}

/// No program runs such a file, as one would a `Makefile`, an `.envrc` or a `requirements.txt`.
pub(crate) fn is_prose(path: &Path) -> bool {
    path.extension().is_some_and(|end| ["md", "mdc", "markdown"].iter().any(|known| end == *known))
}
