//! Which languages there are, and which one a setting means.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{LOCALES, fluent_files, text};

/// Spellings that the language alone would not lead to.
const OTHER_CODES: [(&str, &str); 5] =
    [("ee", "et"), ("zh-tw", "zh"), ("zh-hk", "zh"), ("zh-sg", "zh-cn"), ("nn", "no")];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Language {
    /// SAIPENVIEW's code, and the name of the folder.
    pub code: String,
    /// Whose plurals, numbers and dates apply.
    pub tag: String,
    /// In that language.
    pub name: String,
    pub is_right_to_left: bool,
}

/// For the window, which formats its own messages.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Translation {
    pub language: Language,
    /// The text of each Fluent file.
    pub sources: Vec<String>,
}

/// English comes first.
pub fn languages() -> &'static [Language] {
    static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../../locales/languages.json"))
            .expect("the list of languages is tested")
    });
    &ALL
}

impl Language {
    /// Takes `pt-BR` and `de_DE.UTF-8` too. An unknown code means English.
    pub fn of(code: &str) -> &'static Self {
        let code = code.trim().split('.').next().unwrap_or(code).replace('_', "-").to_lowercase();
        let find = |code: &str| {
            let code = OTHER_CODES.iter().find(|(other, _)| *other == code).map_or(code, |it| it.1);
            let by = |name: fn(&Self) -> &str| {
                languages().iter().find(|language| name(language).eq_ignore_ascii_case(code))
            };
            by(|language| &language.code).or_else(|| by(|language| &language.tag))
        };
        let shorter = code.rmatch_indices('-').map(|(at, _)| &code[..at]);
        [code.as_str()].into_iter().chain(shorter).find_map(find).unwrap_or(&languages()[0])
    }

    pub fn translation(&self) -> Translation {
        let files = LOCALES.get_dir(&self.code).into_iter().flat_map(fluent_files);
        Translation { language: self.clone(), sources: files.map(text).collect() }
    }
}
