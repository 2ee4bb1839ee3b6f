//! What each kind of secret looks like.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use memchr::{memchr, memrchr};
use regex::{Captures, Regex};

use crate::telltales::Telltales;
use crate::{Finding, Kind, MARK_OPENING};

/// How far past a telltale a glance reaches.
const GLANCE_BYTES: usize = 256;
/// The one pattern that spans lines.
const PRIVATE_KEY: usize = 2;

struct Pattern {
    /// In lower case. Text with none of them cannot match.
    telltales: &'static [&'static str],
    /// A glance at what follows a telltale, false only if there is no match. It keeps the regex away
    /// from most lines that merely say "token" or hold a URL.
    promising: fn(&[u8]) -> bool,
    /// The last group that takes part in a match is the secret.
    source: &'static str,
    /// Matches at the end of a text that more text could turn into a match, or a longer one. The
    /// last group is what has come of the secret so far.
    unfinished: Option<&'static str>,
    /// `None` for a match that is no secret after all.
    kind: fn(&Captures<'_>) -> Option<Kind>,
}

const PATTERNS: [Pattern; 6] = [
    Pattern {
        telltales: &["sk-", "ghp_", "gho_", "ghs_", "github_pat_", "akia", "xoxb-", "aiza"],
        promising: |after| after.get(..16).is_some_and(|start| start.iter().all(is_name_byte)),
        source: r"(?-u:\b)((?:sk-|ghp_|gho_|ghs_|github_pat_|xoxb-|AIza)[A-Za-z0-9_-]{16,}|AKIA[A-Z0-9]{16,})",
        unfinished: Some(
            r"(?-u:\b)((?:sk-|ghp_|gho_|ghs_|github_pat_|xoxb-|AIza|AKIA)[A-Za-z0-9_-]+)\z",
        ),
        kind: |_| Some(Kind::ApiKey),
    },
    Pattern {
        telltales: &["eyj"],
        promising: |_| true,
        source: r"(?-u:\b)(eyJ[A-Za-z0-9_-]{5,}\.[A-Za-z0-9_-]{2,}\.[A-Za-z0-9_-]*)",
        unfinished: Some(r"(?-u:\b)(eyJ[A-Za-z0-9_.-]+)\z"),
        kind: |_| Some(Kind::Jwt),
    },
    Pattern {
        telltales: &["private key"],
        promising: |_| true,
        // A key that was cut short is still a secret.
        source: r"(?s)(-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z0-9 ]*-----|\z))",
        unfinished: None,
        kind: |_| Some(Kind::PrivateKey),
    },
    Pattern {
        telltales: &["bearer"],
        promising: |_| true,
        source: r#"(?i-u)(authorization["']?[:=][ \t]*["']?)?\bbearer[ \t]+([a-z0-9._~+/-]+=*)"#,
        unfinished: Some(r"(?i-u)\bbearer[ \t]+([a-z0-9._~+/-]+=*)\z"),
        kind: |found| {
            let is_token = found[2].len() >= 8 && found[2].contains(|c: char| c.is_ascii_digit());
            (found.get(1).is_some() || is_token).then_some(Kind::Bearer)
        },
    },
    Pattern {
        telltales: &["://"],
        promising: |after| {
            after
                .iter()
                .find(|byte| matches!(byte, b'@' | b'/' | b' ' | b'\n'))
                .is_none_or(|byte| *byte == b'@')
        },
        source: r"://[^\s/:@\[]*:([^\s/?#]+)@",
        unfinished: Some(r"://[^\s/:@\[]*:([^\s/?#]+)\z"),
        kind: |_| Some(Kind::Password),
    },
    Pattern {
        telltales: &["password", "secret", "token", "api_key", "api-key", "apikey"],
        promising: is_assignment,
        source: r#"((?i-u:password|secret|token|api[_-]?key))([A-Za-z0-9_-]*)["']?[ \t]*(:=|=|:)[ \t]*(?:"((?:[^"\\\n]|\\.)+)"|'([^'\n]+)'|([^\s"'=:,;&][^\s"',;&]*))"#,
        unfinished: Some(
            r#"(?i-u:password|secret|token|api[_-]?key)[A-Za-z0-9_-]*["']?[ \t]*(?::=|=|:)[ \t]*(?:"((?:[^"\\\n]|\\.)*\\?)|'([^'\n]*)|([^\s"'=:,;&][^\s"',;&]*))\z"#,
        ),
        kind: assigned,
    },
];

pub(crate) fn find(text: &str) -> Vec<Finding> {
    static TELLTALES: LazyLock<Telltales> =
        LazyLock::new(|| {
            let patterns = PATTERNS.iter().enumerate();
            Telltales::new(patterns.flat_map(|(index, pattern)| {
                pattern.telltales.iter().map(move |word| (*word, index))
            }))
        });
    let (bytes, mut searched_to, mut findings) = (text.as_bytes(), [0; PATTERNS.len()], Vec::new());
    TELLTALES.each(bytes, |index, end| {
        let pattern = &PATTERNS[index];
        let after = &bytes[end..bytes.len().min(end + GLANCE_BYTES)];
        if end <= searched_to[index] || !(pattern.promising)(after) {
            return;
        }
        let start = memrchr(b'\n', &bytes[..end]).map_or(0, |newline| newline + 1);
        let newline = memchr(b'\n', &bytes[end..]).filter(|_| index != PRIVATE_KEY);
        searched_to[index] = newline.map_or(bytes.len(), |length| end + length);
        let matches = regex(index).captures_iter(&text[start..searched_to[index]]);
        findings.extend(matches.filter_map(|found| {
            let secret = found.iter().flatten().last()?;
            let range = start + secret.start()..start + secret.end();
            Some(Finding { kind: (pattern.kind)(&found)?, range })
        }));
    });
    findings
}

/// For each secret that may be under way at the end of `line`: from where its telltale starts to
/// where the secret itself does.
pub(crate) fn unfinished(line: &str) -> impl Iterator<Item = Range<usize>> {
    static COMPILED: [OnceLock<Regex>; PATTERNS.len()] = [const { OnceLock::new() }; _];
    let lower = line.to_ascii_lowercase();
    PATTERNS.iter().zip(&COMPILED).filter_map(move |(pattern, compiled)| {
        pattern.telltales.iter().find(|telltale| lower.contains(**telltale))?;
        let source = pattern.unfinished?;
        let found = compiled.get_or_init(|| compile(source)).captures(line)?;
        Some(found.get(0)?.start()..found.iter().flatten().last()?.start())
    })
}

/// Where the last private key in `line` starts, if it does not end there.
pub(crate) fn open_private_key(line: &str) -> Option<usize> {
    let last =
        line.contains("PRIVATE KEY").then(|| regex(PRIVATE_KEY).find_iter(line).last())??;
    crate::pem::end(last.as_str()).is_none().then_some(last.start())
}

fn regex(index: usize) -> &'static Regex {
    static COMPILED: [OnceLock<Regex>; PATTERNS.len()] = [const { OnceLock::new() }; _];
    COMPILED[index].get_or_init(|| compile(PATTERNS[index].source))
}

fn compile(source: &str) -> Regex {
    Regex::new(source).expect("it is valid")
}

fn is_name_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')
}

fn is_assignment(after: &[u8]) -> bool {
    let mut rest = after.iter().skip_while(|byte| is_name_byte(byte));
    let sign = rest.find(|byte| !matches!(byte, b'"' | b'\'' | b' ' | b'\t'));
    sign.is_none_or(|sign| matches!(sign, b':' | b'='))
}

/// A value that is given to a name such as `DB_PASSWORD`.
fn assigned(found: &Captures<'_>) -> Option<Kind> {
    let kind = match found[1].to_ascii_lowercase().as_str() {
        "password" => Kind::Password,
        "secret" => Kind::Secret,
        "token" => Kind::Token,
        _ => Kind::ApiKey,
    };
    let Some(bare) = found.get(6).map(|value| value.as_str()) else { return Some(kind) };
    let is_count = kind == Kind::Token
        && found[2].starts_with(['s', 'S'])
        && bare.bytes().all(|byte| byte.is_ascii_digit());
    // As in "Fix the token: it expires". A password is too often a plain word to be let through.
    let is_prose = &found[3] == ":"
        && kind != Kind::Password
        && bare.len() < 16
        && bare.trim_end_matches('.').chars().all(char::is_alphabetic);
    let is_masked = bare.starts_with(MARK_OPENING);
    (!is_count && !is_prose && !is_masked).then_some(kind)
}
