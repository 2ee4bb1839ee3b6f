//! Keys are put together here, so that no scanner takes this file for a leak.

use muster_secrets::{Keys, Redactor};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Nothing else in these tests has a capital Q, so a leak of one character shows.
const TAIL: &str = "QQQQ7QQQQQQQQQQQQQQQ";

fn keys() -> Keys {
    Keys::new([format!("own{TAIL} and {TAIL}")])
}

fn frame(edge: &str) -> String {
    format!("-----{edge} RSA PRIVATE KEY-----")
}

/// Pauses after every piece whose flag is set.
fn stream<'a>(pieces: impl IntoIterator<Item = (&'a str, bool)>) -> String {
    let (mut redactor, mut out) = (Redactor::new(keys()), String::new());
    for (piece, pauses) in pieces {
        redactor.push(piece, &mut out);
        if pauses {
            redactor.release(&mut out);
        }
    }
    redactor.finish(&mut out);
    assert_eq!(redactor.found(), out.matches("[REDACTED:").count());
    out
}

fn cut<'a>(mut text: &'a str, cuts: &[(usize, bool)]) -> Vec<(&'a str, bool)> {
    let mut pieces = Vec::new();
    for &(length, pauses) in cuts.iter().cycle() {
        let (piece, rest) = text.split_at(text.ceil_char_boundary(length));
        pieces.push((piece, pauses));
        text = rest;
        if text.is_empty() {
            break;
        }
    }
    pieces
}

fn secrets() -> Vec<String> {
    let (begin, end) = (frame("BEGIN"), frame("END"));
    vec![
        format!("sk-{TAIL}"),
        format!("github_pat_{TAIL}"),
        format!("AKIA{TAIL}"),
        format!("eyJ{TAIL}.{TAIL}.{TAIL}"),
        "Authorization: Bearer QQ".into(),
        format!("bearer {TAIL}=="),
        "https://ann:QQ@QQ@host/path".into(),
        "Password: Q".into(),
        format!("the token: {TAIL}"),
        r#""client_secret" : "Q \" жQ""#.into(),
        "API_KEY := 'Q Q'".into(),
        format!("own{TAIL} and {TAIL}"),
        format!("{begin}\n{TAIL}\r\n{TAIL}\nQQ==\n{end}\n"),
        format!("{begin}\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES,QQ\n\n{TAIL}\n{end}\n"),
        format!("+{begin}\n  2\t{TAIL}\n│ {TAIL} │\n  4\tQQ==\n+{end}\n"),
        format!("\"{begin}\\n{TAIL}\\n{end}\""),
    ]
}

fn prose() -> Vec<String> {
    let words = ["plain", "ключ", "\n", "\r\n", "a token", "max_tokens=4096", "sk-learn", "owner"];
    words
        .into_iter()
        .chain(["http://host:80/a@b", "bearer of news", "it's"])
        .map(Into::into)
        .collect()
}

fn text_of(parts: Vec<String>) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(parts), 1..12).prop_map(|parts| parts.join(" , "))
}

fn cuts() -> impl Strategy<Value = Vec<(usize, bool)>> {
    prop::collection::vec((1..24_usize, any::<bool>()), 1..12)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn no_cut_lets_a_secret_out(text in text_of([secrets(), prose()].concat()), cuts in cuts()) {
        let out = stream(cut(&text, &cuts));
        prop_assert!(!out.contains('Q'), "{out}");
        prop_assert_eq!(out.matches("plain").count(), text.matches("plain").count());
    }

    #[test]
    fn ordinary_text_passes_unchanged(text in text_of(prose()), cuts in cuts()) {
        prop_assert_eq!(stream(cut(&text, &cuts)), text);
    }

    #[test]
    fn without_pauses_a_stream_is_masked_like_a_whole_text(
        text in text_of([&secrets()[..12], &prose()].concat()),
        length in 1..200_usize,
    ) {
        prop_assert_eq!(stream(cut(&text, &[(length, false)])), keys().redact(&text));
    }
}

#[test]
fn a_pause_after_every_character_lets_no_secret_out() {
    for secret in secrets() {
        let out = stream(cut(&format!("a {secret} z"), &[(1, true)]));
        assert!(!out.contains('Q') && out.starts_with("a ") && out.ends_with(" z"), "{out}");
    }
}

#[test]
fn a_pause_shows_a_prompt_and_holds_only_a_possible_secret() {
    let (mut redactor, mut out) = (Redactor::new(keys()), String::new());
    for (piece, shown) in [
        ("Password: ", "Password: "),
        ("hunter", ""),
        ("2\nuse sk-abc", "[REDACTED:password]\nuse "),
        (" or o", "sk-abc or o"),
        (&format!("\n{}\nContinue? ", frame("BEGIN")), "\n[REDACTED:private_key]\nContinue? "),
    ] {
        redactor.push(piece, &mut out);
        redactor.release(&mut out);
        assert_eq!(std::mem::take(&mut out), shown);
    }
}

#[test]
fn a_private_key_is_one_mark_and_a_lone_header_swallows_nothing() {
    let (begin, end) = (frame("BEGIN"), frame("END"));
    let whole = |text: String| stream([(text.as_str(), false)]);
    assert_eq!(whole(format!("a\n{begin}\n{TAIL}\n{end}\nb")), "a\n[REDACTED:private_key]\nb");
    let rest = format!("test result: ok\n{TAIL}\n{end}\n");
    assert_eq!(whole(format!("{begin}\n{rest}")), format!("[REDACTED:private_key]\n{rest}"));
    let hashes = format!("{TAIL}\n").repeat(10_000);
    assert!(whole(format!("{begin}\n{hashes}")).lines().count() > 6_000);
}

#[test]
fn an_endless_line_flows_and_its_secrets_are_still_masked() {
    let (mut redactor, mut out) = (Redactor::new(keys()), String::new());
    let line = format!("{} sk-{TAIL} ", "ж".repeat(997)).repeat(200);
    for (piece, _) in cut(&line, &[(1000, false)]) {
        redactor.push(piece, &mut out);
    }
    let expected = keys().redact(&line);
    assert!(expected.starts_with(&out) && expected.len() - out.len() <= 64 << 10);

    let value = format!("token={} end", TAIL.repeat(15_000));
    assert_eq!(stream(cut(&value, &[(9000, false)])), "token=[REDACTED:token] end");
    let blob = format!("eyJ{}", "abcd".repeat(60_000));
    assert!(stream(cut(&blob, &[(9000, false)])) == blob);
}

#[test]
fn variables_are_keys_by_their_names_unless_their_values_are_ordinary() {
    for (name, value, is_key) in [
        ("OPENAI_API_KEY", "value-123", true),
        ("PGPASSWORD", "tr0ub4dor", true),
        ("npm_config_authToken", "aBcDeFgHiJ", true),
        ("AWS_SECRET_ACCESS_KEY", "/AbCdEfGh1jKlMnOp+rStUvWxYz01234567AbCdE", true),
        ("SSH_KEY", "/home/ann/.ssh/id", false),
        ("SIGNING_KEY", r"C:\keys\one", false),
        ("TOKEN_URL", "https://example.com", false),
        ("MAX_TOKEN", "10000000", false),
        ("SECRET_STORE", "Keychain", false),
        ("KEYBOARD_LAYOUT", "us-intl-alt", false),
        ("GIT_CONFIG_KEY_0", "safe.directory", false),
        ("API_KEY", "k3y", false),
    ] {
        let masked = Keys::among([(name, value)].into_iter()).redact(value);
        assert_eq!(masked, if is_key { "[REDACTED:configured_key]" } else { value }, "{name}");
    }
    let lines = Keys::new(["first-line\r\nsecond-line\n".to_owned()]);
    assert_eq!(lines.redact("a second-line"), "a [REDACTED:configured_key]");
}

#[test]
fn a_telltale_is_found_at_any_offset_of_a_large_text() {
    for offset in (16 << 10) - 12..(16 << 10) + 2 {
        let text = format!("{}\nPassWord=Q", ".".repeat(offset));
        assert!(muster_secrets::redact(&text).ends_with("\nPassWord=[REDACTED:password]"));
    }
}
