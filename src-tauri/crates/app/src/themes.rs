//! The built-in themes and the user's own, in SAIPENVIEW's file format.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::set_aside::{self, set_aside};
use crate::{ApiError, App, NoticeKind, Result};

pub(crate) const DEFAULT_THEME: &str = "goldendefault";
/// As the `theme` setting, it picks `theme_dark` or `theme_light`.
const FOLLOW_THE_SYSTEM: &str = "system";
const CUSTOM: &str = "custom";

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../../themes");
static BUILT_IN: LazyLock<Vec<Theme>> = LazyLock::new(|| {
    FILES.files().filter_map(|file| serde_json::from_slice(file.contents()).ok()).collect()
});

pub type ThemeTokens = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Theme {
    pub slug: String,
    pub label: String,
    #[serde(default)]
    pub order: f64,
    #[serde(default)]
    pub source: String,
    /// Each is `#rrggbb`.
    pub tokens: ThemeTokens,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ListedTheme {
    #[serde(flatten)]
    pub theme: Theme,
    /// It comes from the data folder, and so can be removed.
    pub is_own: bool,
}

impl Theme {
    fn read(path: &Path) -> Result<Self, String> {
        let text = muster_files::read_unicode(path).map_err(|cause| cause.to_string())?;
        let theme: Self =
            serde_json::from_str(&text).map_err(|error| format!("is not a theme: {error}"))?;
        theme.checked()
    }

    fn checked(mut self) -> Result<Self, String> {
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
        if self.slug.is_empty()
            || self.slug == FOLLOW_THE_SYSTEM
            || !self.slug.chars().all(is_plain)
        {
            let slug = &self.slug;
            return Err(format!("cannot have the slug {slug:?}: use a name of letters and digits"));
        }
        self.tokens.values_mut().for_each(|colour| *colour = colour.trim().to_owned());
        let required = built_in(DEFAULT_THEME).into_iter().flat_map(|theme| theme.tokens.keys());
        // A missing one would make some text invisible.
        let bad: Vec<&str> =
            required.map(String::as_str).filter(|token| self.colour(token).is_none()).collect();
        match bad.is_empty() {
            true => Ok(self),
            false => Err(format!("has no #rrggbb colour for {}", bad.join(", "))),
        }
    }

    fn colour(&self, token: &str) -> Option<[u8; 3]> {
        let digits = self.tokens.get(token)?.strip_prefix('#')?;
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)?.to_be_bytes();
        Some(rgb)
    }
}

fn built_in(slug: &str) -> Option<&'static Theme> {
    BUILT_IN.iter().find(|theme| theme.slug == slug)
}

impl App {
    /// In menu order. The user's own replace built-in ones of the same slug.
    pub fn themes(&self) -> Vec<ListedTheme> {
        let built_in = BUILT_IN.iter().map(|theme| (theme.clone(), false));
        let own = self.own_themes().into_iter().map(|(_, theme)| (theme, true));
        let by_slug: BTreeMap<_, _> = (built_in.chain(own))
            .map(|(theme, is_own)| (theme.slug.clone(), ListedTheme { theme, is_own }))
            .collect();
        let mut themes: Vec<_> = by_slug.into_values().collect();
        themes.sort_by(|one, other| one.theme.order.total_cmp(&other.theme.order));
        themes
    }

    /// What the window is filled with until its page has loaded.
    pub fn window_background(&self, is_system_dark: bool) -> [u8; 3] {
        let (settings, themes) = (self.settings(), self.themes());
        let slug = match (settings.theme == FOLLOW_THE_SYSTEM, is_system_dark) {
            (false, _) => settings.theme,
            (true, true) => settings.theme_dark,
            (true, false) => settings.theme_light,
        };
        let chosen = themes.iter().map(|listed| &listed.theme).find(|theme| theme.slug == slug);
        chosen
            .or(built_in(DEFAULT_THEME))
            .and_then(|it| it.colour("background"))
            .unwrap_or_default()
    }

    /// Copies a theme file into the data folder, and switches to it.
    pub fn import_theme(&self, path: &Path) -> Result<Vec<ListedTheme>> {
        let theme = Theme::read(path).map_err(|cause| refused(path.display(), &cause))?;
        self.keep_theme(&theme)?;
        self.edit_settings(|settings| settings.theme = theme.slug)?;
        Ok(self.themes())
    }

    pub fn save_custom_theme(&self, tokens: ThemeTokens) -> Result<Vec<ListedTheme>> {
        let custom = built_in(CUSTOM).ok_or_else(|| refused(CUSTOM, "is missing"))?;
        let theme = Theme { tokens, ..custom.clone() };
        self.keep_theme(&theme.checked().map_err(|cause| refused(&custom.label, &cause))?)?;
        Ok(self.themes())
    }

    pub fn remove_theme(&self, slug: &str) -> Result<Vec<ListedTheme>> {
        for (path, _) in self.own_themes().iter().filter(|(_, theme)| theme.slug == slug) {
            fs::remove_file(path).map_err(|error| ApiError::cannot_write(path, &error))?;
        }
        Ok(self.themes())
    }

    fn keep_theme(&self, theme: &Theme) -> Result<()> {
        let own = self.own_themes();
        let folder = self.themes_folder();
        let is_free = |path: &PathBuf| !path.exists();
        let names = (2..).map(|n| format!("{}-{n}.json", theme.slug));
        let mut paths = [format!("{}.json", theme.slug)].into_iter().chain(names);
        let path = (own.into_iter().rfind(|(_, known)| known.slug == theme.slug))
            .map(|(path, _)| path)
            .or_else(|| paths.find_map(|name| Some(folder.join(name)).filter(is_free)))
            .unwrap_or_default();
        let text = format!("{:#}\n", serde_json::json!(theme));
        fs::create_dir_all(&folder)
            .and_then(|()| muster_files::replace(&path, text.as_bytes()))
            .map_err(|error| ApiError::cannot_write(&path, &error))
    }

    /// By file name. One that cannot be used is set aside, with a notice.
    fn own_themes(&self) -> Vec<(PathBuf, Theme)> {
        let entries = fs::read_dir(self.themes_folder()).into_iter().flatten().flatten();
        let is_theme = |name: String| name.ends_with(".json") && !name.contains(set_aside::MARK);
        let mut paths: Vec<PathBuf> = entries
            .filter(|entry| is_theme(entry.file_name().to_string_lossy().to_lowercase()))
            .map(|entry| entry.path())
            .collect();
        paths.sort();
        let read = |path: PathBuf| {
            let theme = Theme::read(&path).inspect_err(|cause| self.reject_theme(&path, cause));
            Some((path, theme.ok()?))
        };
        paths.into_iter().filter_map(read).collect()
    }

    fn reject_theme(&self, path: &Path, cause: &str) {
        let kept = set_aside(path, self.surroundings().now());
        let kept = kept.map(|kept| format!(". It is kept as {}", kept.display()));
        let detail = format!("{} {cause}{}", path.display(), kept.unwrap_or_default());
        self.notify(NoticeKind::Theme, detail);
    }

    fn themes_folder(&self) -> PathBuf {
        self.surroundings().data_dir.join("themes")
    }
}

fn refused(name: impl std::fmt::Display, cause: &str) -> ApiError {
    ApiError::invalid_setting(format!("{name} {cause}"))
}
