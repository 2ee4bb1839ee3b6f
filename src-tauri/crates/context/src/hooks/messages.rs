//! Choosing a message's template: the project's override, else Muster's default, else a fallback.

use std::path::{Path, PathBuf};

use muster_files::{ReadError, Text, canonical, read_unicode};

use super::{Template, TemplateError, Variables, registry};

/// How far a project's own files are believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrides {
    Ignored,
    /// A link could otherwise put any of the user's files before a model.
    InsideProject,
    Anywhere,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” cannot name a hook or a variant")]
pub struct BadName(String);

/// One project's messages.
#[derive(Clone, Copy, Debug)]
pub struct Messages<'a> {
    /// Canonical.
    pub root: &'a Path,
    pub overrides: Overrides,
}

impl Messages<'_> {
    /// The text, or nothing for silence. If the template is at fault, `fallback` as it stands.
    pub fn load_message(
        &self,
        hook: &str,
        variant: &str,
        variables: Variables<'_>,
        fallback: &str,
    ) -> String {
        let own = self.read_override(hook, variant).ok().flatten();
        let default = registry::find(hook, variant).map_or(fallback, |entry| entry.default);
        render(own.as_deref().unwrap_or(default), variables).unwrap_or_else(|_| fallback.to_owned())
    }

    pub fn override_path(&self, hook: &str, variant: &str) -> Result<PathBuf, BadName> {
        let is_bad = |name: &&str| {
            ["", "."].contains(name) || name.contains("..") || name.contains(['/', '\\', ':', '\0'])
        };
        match [hook, variant].into_iter().find(is_bad) {
            Some(name) => Err(BadName(name.into())),
            None => Ok(self.folder().join(hook).join(format!("{variant}.txt"))),
        }
    }

    /// Even an empty one.
    pub fn has_override(&self, hook: &str, variant: &str) -> bool {
        self.override_path(hook, variant).is_ok_and(|path| path.symlink_metadata().is_ok())
    }

    pub fn folder(&self) -> PathBuf {
        self.root.join(".context").join("hooks").join("messages")
    }

    pub(crate) fn context_folder(&self) -> Option<PathBuf> {
        Some(self.root.join(".context")).filter(|folder| folder.is_dir())
    }

    /// An override's file, or why it is passed over.
    pub fn read_override(&self, hook: &str, variant: &str) -> Result<Option<Text>, String> {
        let path = self.override_path(hook, variant).map_err(|error| error.to_string())?;
        if !self.has_override(hook, variant) {
            return Ok(None);
        }
        self.check_reach(&path)?;
        let cause = match read_unicode(&path) {
            Ok(text) if text.looks_binary() => "is not a text file".to_owned(),
            Ok(text) => return Ok(Some(text)),
            Err(ReadError::Missing) => "is a link to a file that does not exist".to_owned(),
            Err(error) => error.to_string(),
        };
        Err(format!("{} {cause}", path.display()))
    }

    /// Whether `path`, which need not exist, is one that this project may use.
    pub fn check_reach(&self, path: &Path) -> Result<(), String> {
        let real = || path.ancestors().find_map(|known| canonical(known).ok());
        let cause = match self.overrides {
            Overrides::Ignored => "is ignored until the folder is trusted",
            Overrides::InsideProject if !real().is_some_and(|it| it.starts_with(self.root)) => {
                "leads out of the project, which only a trusted folder may do"
            }
            _ => return Ok(()),
        };
        Err(format!("{} {cause} (`muster agent --trust`)", path.display()))
    }
}

/// A blank template is silence.
pub(super) fn render(template: &str, variables: Variables<'_>) -> Result<String, TemplateError> {
    let template =
        template.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if template.trim().is_empty() {
        return Ok(String::new());
    }
    Ok(Template::parse(&template)?.render(variables))
}
