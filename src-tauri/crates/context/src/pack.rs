//! A pack: one subject's instructions, in three levels of detail.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::source::Source;
use crate::sync::{Cache, Page};
use crate::{Layer, Problem, Verbosity};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Manifest {
    pub id: String,
    pub name: String,
    pub description: String,
    pub tags: Vec<String>,
    pub weight: i64,
    pub base: bool,
    pub overlaps: Vec<String>,
    locales: HashMap<String, Translation>,
    pub additive: bool,
    additive_position: Position,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
struct Translation {
    name: String,
    description: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Position {
    Before,
    #[default]
    After,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Sample {
    pub label: String,
    pub description: String,
    pub url: String,
    pub inject: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct KnownError {
    pub pattern: String,
    pub cause: String,
    pub fix: String,
}

/// Core, detail and extended.
#[derive(Clone, Debug, Default)]
pub(crate) struct Levels([String; 3]);

#[derive(Clone, Debug, Default)]
pub(crate) struct Pack {
    pub manifest: Manifest,
    pub layer: Layer,
    pub folder: Option<PathBuf>,
    pub context: Levels,
    pub constraints: Levels,
    pub preamble: String,
    pub samples: Vec<Sample>,
    pub known_errors: Vec<KnownError>,
    /// What its `sync:fetch` lines ask for.
    pub pages: Vec<Page>,
}

impl Pack {
    /// `languages` is most specific first. `None` if the folder holds no pack.
    pub fn load(
        source: &Source,
        folder: &Path,
        languages: &[&str],
        cache: &Cache,
    ) -> Result<Option<Self>, Problem> {
        let first = |stem: &str, others: &[&str]| {
            let endings = languages.iter().chain(others).map(|end| format!("{stem}.{end}.md"));
            let mut texts = (endings.chain([format!("{stem}.md")]))
                .map(|name| source.text(&folder.join(name)).transpose());
            texts.find_map(|text| text).transpose()
        };
        let manifest = source.yaml::<Manifest>(&folder.join("pack.yaml"))?;
        let (context, constraints) = (first("context", &["expanded"])?, first("constraints", &[])?);
        if manifest.is_none() && context.is_none() && constraints.is_none() {
            return Ok(None);
        }
        let mut manifest = manifest.unwrap_or_default();
        if manifest.id.is_empty() {
            manifest.id = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        }
        if let Some(own) = languages.iter().find_map(|code| manifest.locales.remove(*code)) {
            replace_if_set(&mut manifest.name, own.name);
            replace_if_set(&mut manifest.description, own.description);
        }
        let mut pages = Vec::new();
        let mut expand = |page: Page| {
            let text = source.confined_to.is_none().then(|| cache.page_text(&page))?;
            pages.push(page);
            text
        };
        Ok(Some(Self {
            context: Levels::split(&context.unwrap_or_default(), &mut expand),
            constraints: Levels::split(&constraints.unwrap_or_default(), &mut expand),
            preamble: source.text(&folder.join("preamble.md"))?.unwrap_or_default(),
            samples: source.yaml(&folder.join("samples.yaml"))?.unwrap_or_default(),
            known_errors: source.yaml(&folder.join("known_errors.yaml"))?.unwrap_or_default(),
            folder: source.folder.as_ref().map(|layer| layer.join(folder)),
            layer: source.layer,
            manifest,
            pages,
        }))
    }

    /// Joins an additive pack to this one.
    pub fn extend(&mut self, upper: Self) {
        let position = upper.manifest.additive_position;
        self.context.join(upper.context, position);
        self.constraints.join(upper.constraints, position);
        self.samples.extend(upper.samples);
        self.known_errors.extend(upper.known_errors);
        self.pages.extend(upper.pages);
        replace_if_set(&mut self.manifest.name, upper.manifest.name);
        replace_if_set(&mut self.manifest.description, upper.manifest.description);
        if upper.manifest.weight != 0 {
            self.manifest.weight = upper.manifest.weight;
        }
        (self.layer, self.folder) = (upper.layer, upper.folder);
    }
}

impl Levels {
    fn split(text: &str, expand: &mut dyn FnMut(Page) -> Option<String>) -> Self {
        let (mut levels, mut level) = (<[String; 3]>::default(), 0);
        for line in text.split_inclusive('\n') {
            let comment =
                line.trim().strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
            let comment = comment.unwrap_or_default().trim();
            if let Some(name) = comment.strip_prefix("verbosity:") {
                let known = ["core", "detail", "extended"].iter().position(|it| *it == name.trim());
                level = known.unwrap_or(0);
            } else if let Some(page) = Page::parse(comment) {
                levels[level].extend(expand(page));
            } else {
                levels[level].push_str(line);
            }
        }
        Self(levels.map(|text| text.trim().to_owned()))
    }

    pub fn at(&self, verbosity: Verbosity) -> String {
        paragraphs(&self.0[..=verbosity as usize])
    }

    fn join(&mut self, upper: Self, position: Position) {
        for (lower, upper) in self.0.iter_mut().zip(upper.0) {
            *lower = match position {
                Position::Before => paragraphs([upper.as_str(), lower]),
                Position::After => paragraphs([lower, upper.as_str()]),
            };
        }
    }
}

/// The parts that are not empty, trimmed, with blank lines between.
pub(crate) fn paragraphs(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for part in parts {
        let part = part.as_ref().trim();
        if !text.is_empty() && !part.is_empty() {
            text.push_str("\n\n");
        }
        text.push_str(part);
    }
    text
}

fn replace_if_set(field: &mut String, value: String) {
    if !value.is_empty() {
        *field = value;
    }
}
