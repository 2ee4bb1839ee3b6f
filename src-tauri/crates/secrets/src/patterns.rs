//! What each kind of secret looks like.

use std::sync::OnceLock;

use regex::{Captures, Regex};

use crate::{Finding, Kind, MARK_OPENING};

struct Pattern {
    /// In lower case. Text with none of them cannot match.
    telltales: &'static [&'static str],
    /// The last group that takes part in a match is the secret.
    source: &'static str,
    /// `None` for a match that is no secret after all.
    kind: fn(&Captures<'_>) -> Option<Kind>,
}

const PATTERNS: [Pattern; 6] = [
    Pattern {
        telltales: &["sk-", "ghp_", "gho_", "ghs_", "github_pat_", "akia", "xoxb-", "aiza"],
        source: r"(?-u:\b)((?:sk-|ghp_|gho_|ghs_|github_pat_|xoxb-|AIza)[A-Za-z0-9_-]{16,}|AKIA[A-Z0-9]{16,})",
        kind: |_| Some(Kind::ApiKey),
    },
    Pattern {
        telltales: &["eyj"],
        source: r"(?-u:\b)(eyJ[A-Za-z0-9_-]{5,}\.[A-Za-z0-9_-]{2,}\.[A-Za-z0-9_-]*)",
        kind: |_| Some(Kind::Jwt),
    },
    Pattern {
        telltales: &["private key"],
        // A key that was cut short is still a secret.
        source: r"(?s)(-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z0-9 ]*-----|\z))",
        kind: |_| Some(Kind::PrivateKey),
    },
    Pattern {
        telltales: &["bearer"],
        source: r#"(?i-u)(authorization["']?[:=][ \t]*["']?)?\bbearer[ \t]+([a-z0-9._~+/-]+=*)"#,
        kind: |found| {
            let is_token = found[2].len() >= 8 && found[2].contains(|c: char| c.is_ascii_digit());
            (found.get(1).is_some() || is_token).then_some(Kind::Bearer)
        },
    },
    Pattern {
        telltales: &["://"],
        source: r"://[^\s/:@\[]*:([^\s/?#]+)@",
        kind: |_| Some(Kind::Password),
    },
    Pattern {
        telltales: &["password", "secret", "token", "api_key", "api-key", "apikey"],
        source: r#"((?i-u:password|secret|token|api[_-]?key))([A-Za-z0-9_-]*)["']?[ \t]*(:=|=|:)[ \t]*(?:"((?:[^"\\\n]|\\.)+)"|'([^'\n]+)'|([^\s"'=:,;&][^\s"',;&]*))"#,
        kind: assigned,
    },
];

pub(crate) fn find(text: &str) -> Vec<Finding> {
    static COMPILED: [OnceLock<Regex>; PATTERNS.len()] = [const { OnceLock::new() }; _];
    let (lower, mut findings) = (text.to_ascii_lowercase(), Vec::new());
    for (pattern, compiled) in PATTERNS.iter().zip(&COMPILED) {
        if pattern.telltales.iter().any(|telltale| lower.contains(telltale)) {
            let regex = compiled.get_or_init(|| Regex::new(pattern.source).expect("it is valid"));
            findings.extend(regex.captures_iter(text).filter_map(|found| {
                let range = found.iter().flatten().last()?.range();
                Some(Finding { kind: (pattern.kind)(&found)?, range })
            }));
        }
    }
    findings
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
