//! Markdown without its marks, for tools that take plain text.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::markers::Fences;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

static COMMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)<!--.*?-->"));
static HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^ {0,3}#{1,6}[ \t]+"));
static GAP: LazyLock<Regex> = LazyLock::new(|| pattern(r"\n{3,}"));
/// Code comes first, so that the stars of a glob and the underscores of a name survive in it.
static INLINE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"`+([^`]*)`+",
        r"|\*\*\*([^\s*](?:.*?[^\s*])??)\*\*\*",
        r"|\*\*([^\s*](?:.*?[^\s*])??)\*\*",
        r"|\*([^\s*](?:[^*]*?[^\s*])??)\*",
        r"|\b_{1,3}([^\s_](?:.*?[^\s_])??)_{1,3}\b",
    ))
});

pub(crate) fn plain_prose(markdown: &str) -> String {
    let (mut fences, mut text) = (Fences::default(), String::new());
    for line in COMMENT.replace_all(markdown, "").lines() {
        let was_open = fences.is_open();
        fences.read(line.as_bytes());
        match (was_open, fences.is_open()) {
            (true, true) => text.push_str(line),
            (false, false) => text.push_str(without_marks(&HEADING.replace(line, "")).trim_end()),
            _ => continue,
        }
        text.push('\n');
    }
    GAP.replace_all(text.trim(), "\n\n").into_owned()
}

fn without_marks(line: &str) -> String {
    let inner = |found: &Captures<'_>| match found.get(1) {
        Some(code) => code.as_str().to_owned(),
        None => found.iter().skip(2).flatten().map(|text| without_marks(text.as_str())).collect(),
    };
    INLINE.replace_all(line, inner).into_owned()
}
