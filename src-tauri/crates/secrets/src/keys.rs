//! The values of the user's own keys, which are masked whatever they look like.

use std::sync::Arc;

use memchr::memmem::Finder;

use crate::{Finding, Kind, patterns, tidy};

/// A shorter value would match ordinary words.
const MIN_KEY_BYTES: usize = 8;
/// This much of a key's start may show. Holding back less would delay ordinary typing.
const SHOWN_BYTES: usize = 3;
/// A run of letters this long is no ordinary word.
const LONGEST_WORD: usize = 15;
const SECRET_ENDINGS: [&str; 6] = ["KEY", "TOKEN", "SECRET", "PASSWORD", "PASSWD", "PASSPHRASE"];
const SECRET_WORDS: [&str; 5] = ["KEYS", "PASS", "PAT", "CREDENTIAL", "CREDENTIALS"];
/// As the last word of a name, these say that the value is only about a secret.
const ABOUT_WORDS: [&str; 9] =
    ["FILE", "PATH", "DIR", "URL", "ENDPOINT", "NAME", "CMD", "COMMAND", "HELPER"];

/// There is no `Debug`, so that they cannot reach a log.
#[derive(Clone, Default)]
pub struct Keys(Arc<[Finder<'static>]>);

impl Keys {
    /// A value of several lines is masked line by line.
    pub fn new(values: impl IntoIterator<Item = String>) -> Self {
        let values: Vec<_> = values.into_iter().collect();
        let lines = values.iter().flat_map(|value| value.lines()).map(str::trim);
        // The frame of a PEM file is the same for every key and certificate.
        Self::exactly(lines.filter(|line| !line.starts_with("-----")))
    }

    /// The values of those variables whose names say that they are secret.
    pub fn among<'a>(variables: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let secret = variables.filter(|(name, value)| is_secret(name, value));
        Self::new(secret.map(|(_, value)| value.to_owned()))
    }

    /// With a key that is known to be one, however it looks.
    pub fn and(self, key: Option<&str>) -> Self {
        Self(self.0.iter().chain(&*Self::exactly(key.into_iter()).0).cloned().collect())
    }

    pub(crate) fn exactly<'a>(values: impl Iterator<Item = &'a str>) -> Self {
        let values = values.filter(|value| value.len() >= MIN_KEY_BYTES);
        Self(values.map(|value| Finder::new(value).into_owned()).collect())
    }

    /// Masks these keys and every other secret.
    pub fn redact(&self, text: &str) -> String {
        masked(text, self.detect(text))
    }

    /// Masks these keys alone. Code must reach a model as it is, though it assigns to `token`.
    pub fn redact_own(&self, text: &str) -> String {
        masked(text, tidy(text, self.own_in(text).collect()))
    }

    /// For what a person is asked to approve, where no mask may hide a command: what a shell
    /// would act on stays in sight, and control characters are spelled out.
    pub fn redact_for_approval(&self, text: &str) -> String {
        let is_hidden = |c: char| {
            c.is_control() && !matches!(c, '\n' | '\t')
                || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let spell =
            |c: char| if is_hidden(c) { c.escape_default().to_string() } else { c.to_string() };
        let text: String = text.replace("\r\n", "\n").chars().map(spell).collect();
        let is_inert = |line: &str| {
            let is_frame =
                line.trim_start_matches('+').starts_with("-----") && line.ends_with("-----");
            !line.contains(['$', '`', ';', '|', '&', '<', '>', '('])
                && (is_frame || !line.trim().contains(' '))
        };
        let mut found = patterns::find(&text);
        found.retain(|finding| text[finding.range.clone()].lines().all(is_inert));
        found.extend(self.own_in(&text));
        masked(&text, tidy(&text, found))
    }

    pub(crate) fn detect(&self, text: &str) -> Vec<Finding> {
        let mut found = patterns::find(text);
        found.extend(self.own_in(text));
        tidy(text, found)
    }

    fn own_in(&self, text: &str) -> impl Iterator<Item = Finding> {
        self.0.iter().flat_map(move |key| {
            let range = |start| start..start + key.needle().len();
            key.find_iter(text.as_bytes())
                .map(move |start| Finding { kind: Kind::ConfiguredKey, range: range(start) })
        })
    }

    /// Where a key may have begun that `text` ends in the middle of.
    pub(crate) fn unfinished(&self, text: &str) -> Option<usize> {
        let begun = self.0.iter().map(Finder::needle).filter_map(|key| {
            (SHOWN_BYTES + 1..key.len()).rfind(|length| text.as_bytes().ends_with(&key[..*length]))
        });
        begun.max().map(|length| text.len() - length)
    }
}

fn masked(text: &str, findings: Vec<Finding>) -> String {
    let (mut redacted, mut kept_from) = (String::with_capacity(text.len()), 0);
    for Finding { kind, range } in findings {
        redacted += &text[kept_from..range.start];
        redacted += &kind.mark();
        kept_from = range.end;
    }
    redacted + &text[kept_from..]
}

/// Whether a variable's name says that it holds a secret, and its value could be one.
pub fn is_secret(name: &str, value: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let words: Vec<_> = name.split(|c: char| !c.is_ascii_alphabetic()).collect();
    let says_so = |word: &&str| {
        SECRET_WORDS.contains(word) || SECRET_ENDINGS.iter().any(|ending| word.ends_with(ending))
    };
    // git passes its settings as GIT_CONFIG_KEY_0 and so on.
    words.iter().any(says_so)
        && !words.last().is_some_and(|word| ABOUT_WORDS.contains(word))
        && !name.starts_with("GIT_CONFIG_")
        && !is_path(value)
        && !is_plain(value)
}

fn is_path(value: &str) -> bool {
    // One base64 key in 64 starts with a slash.
    let is_base64 = value.len() >= 32
        && value.bytes().all(crate::pem::is_base64)
        && value.bytes().filter(u8::is_ascii_uppercase).count() * 5 >= value.len();
    let has_drive = matches!(value.as_bytes(), [_, b':', b'\\' | b'/', ..]);
    has_drive
        || !is_base64
            && ["/", "~/", "./", "../", r"\\"].iter().any(|start| value.starts_with(start))
}

/// A word or a number, such as `disabled` or `10000000`.
fn is_plain(value: &str) -> bool {
    let all = |test: fn(&u8) -> bool, from| value.bytes().skip(from).all(|byte| test(&byte));
    let is_word = all(u8::is_ascii_alphabetic, 0) && all(u8::is_ascii_lowercase, 1);
    value.len() <= LONGEST_WORD
        && (is_word || all(u8::is_ascii_uppercase, 0) || all(u8::is_ascii_digit, 0))
}
