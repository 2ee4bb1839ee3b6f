//! Translated strings for the tray and the command line.
//!
//! The Fluent files in `locales/<code>/` are embedded at build time. The window reads the same files.

mod languages;

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, File, include_dir};

/// An argument of a message. Strings and numbers convert with `.into()`.
pub use fluent_bundle::FluentValue as Value;
pub use languages::{Language, Translation, languages};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../../locales");

/// The messages of one locale, with English behind them.
#[derive(Clone)]
pub struct Strings {
    /// Most specific first. Each language keeps its own plural rules.
    bundles: Arc<[FluentBundle<FluentResource>]>,
}

impl Strings {
    /// See [`Language::of`] for the codes.
    pub fn for_locale(code: &str) -> Self {
        let Language { code, tag, .. } = Language::of(code);
        Self::from_folder(&LOCALES, code, tag)
    }

    fn from_folder(locales: &Dir<'_>, code: &str, tag: &str) -> Self {
        let mut wanted = vec![(code, tag), ("en", "en")];
        wanted.dedup();
        let bundles =
            wanted.into_iter().filter_map(|(code, tag)| Some(bundle(tag, locales.get_dir(code)?)));
        Self { bundles: bundles.collect() }
    }

    /// A message without arguments. An unknown id comes back as it is.
    pub fn get(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// A message with its arguments filled in: `format("tray-needs-you", &[("count", 3.into())])`.
    pub fn format(&self, id: &str, arguments: &[(&str, Value<'_>)]) -> String {
        let arguments: FluentArgs<'_> = arguments.iter().cloned().collect();
        let in_bundle = |bundle: &FluentBundle<FluentResource>| {
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
        };
        self.bundles.iter().find_map(in_bundle).unwrap_or_else(|| id.to_owned())
    }
}

fn bundle(tag: &str, folder: &Dir<'_>) -> FluentBundle<FluentResource> {
    let language: unic_langid::LanguageIdentifier = tag.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    // Terminals and tray menus draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    for file in fluent_files(folder) {
        let resource = FluentResource::try_new(text(file)).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

fn fluent_files<'a>(folder: &'a Dir<'a>) -> impl Iterator<Item = &'a File<'a>> {
    folder.files().filter(|file| file.path().extension().is_some_and(|end| end == "ftl"))
}

fn text(file: &File<'_>) -> String {
    String::from_utf8_lossy(file.contents()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use include_dir::DirEntry;

    const ENGLISH: &[u8] = b"bye = Bye\nhello = Hello, { $name }\n";
    const RUSSIAN: &str =
        "hello = Привет, { $name }\nfiles = { $n ->\n [few] файла\n *[other] файлов\n}\n";
    static SAMPLE: Dir<'_> = Dir::new(
        "",
        &[
            DirEntry::Dir(Dir::new("en", &[DirEntry::File(File::new("en/a.ftl", ENGLISH))])),
            DirEntry::Dir(Dir::new(
                "ru",
                &[DirEntry::File(File::new("ru/a.ftl", RUSSIAN.as_bytes()))],
            )),
        ],
    );

    #[test]
    fn falls_back_to_english_then_the_id() {
        let strings = Strings::from_folder(&SAMPLE, "ru", "ru");
        assert_eq!(strings.format("hello", &[("name", "Ann".into())]), "Привет, Ann");
        assert_eq!(strings.get("bye"), "Bye");
        assert_eq!(strings.get("absent"), "absent");
        assert_eq!(Strings::for_locale("not a code").get("tray-show"), "Show");
    }

    #[test]
    fn a_code_is_read_as_systems_and_saipenview_spell_it() {
        let codes =
            ["de_DE.UTF-8", "pt-BR", "ee", "zh_CN", "zh-TW", "zh-Hans-CN", "nb", "ru", "xx"];
        let expected = ["de", "pt", "et", "zh-CN", "zh", "zh-CN", "no", "ru", "en"];
        assert_eq!(codes.map(|code| Language::of(code).code.as_str()), expected);
        assert_eq!(languages().len(), 34);
    }

    #[test]
    fn numbers_follow_the_plural_rules_of_their_language() {
        let strings = Strings::from_folder(&SAMPLE, "ru", "ru");
        assert_eq!(strings.format("files", &[("n", 3.into())]), "файла");
        assert_eq!(strings.format("files", &[("n", 5.into())]), "файлов");
    }

    #[test]
    fn embedded_strings_can_be_used_from_another_thread() {
        let strings = std::sync::Arc::new(Strings::for_locale("en"));
        let label =
            std::thread::spawn(move || strings.format("tray-needs-you", &[("count", 2.into())]));
        assert_eq!(label.join().unwrap(), "Needs you (2)");
    }

    #[test]
    fn every_file_parses_and_no_id_is_defined_twice() {
        for folder in LOCALES.dirs() {
            let mut bundle = FluentBundle::new_concurrent(Vec::new());
            for file in fluent_files(folder) {
                let path = file.path().display();
                let resource = FluentResource::try_new(text(file))
                    .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
                assert_eq!(bundle.add_resource(resource), Ok(()), "{path}");
            }
        }
    }
}
