//! Keys are put together here, so that no scanner takes this file for a leak.

use muster_secrets::{Finding, Kind, detect, redact, redact_with_keys};

const TAIL: &str = "0123456789ABCDEFGHIJ";

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(redact(text), expected);
    assert_eq!(detect(expected), [], "a second pass over {expected}");
}

#[test]
fn keys_are_known_by_their_prefixes() {
    for prefix in ["sk-", "ghp_", "gho_", "ghs_", "github_pat_", "AKIA", "xoxb-", "AIza"] {
        check(&format!("ключ {prefix}{TAIL}, then"), "ключ [REDACTED:api_key], then");
    }
}

#[test]
fn tokens_and_private_keys_are_known_by_their_shapes() {
    check(&format!("eyJ{TAIL}.eyJ{TAIL}.{TAIL} ok"), "[REDACTED:jwt] ok");
    let (begin, end) =
        ["BEGIN", "END"].map(|edge| format!("-----{edge} RSA PRIVATE KEY-----")).into();
    check(&format!("a\n{begin}\n{TAIL}\n{end}\nb"), "a\n[REDACTED:private_key]\nb");
    check(&format!("a {begin}\n{TAIL}"), "a [REDACTED:private_key]");
    check("Authorization: Bearer abc", "Authorization: Bearer [REDACTED:bearer]");
    check(&format!("with bearer {TAIL}=="), "with bearer [REDACTED:bearer]");
    check("postgres://ann:p@ss@db/shop", "postgres://ann:[REDACTED:password]@db/shop");
}

#[test]
fn values_are_known_by_the_names_that_they_are_given_to() {
    check("DB_PASSWORD=hunter next", "DB_PASSWORD=[REDACTED:password] next");
    check("password: hunter", "password: [REDACTED:password]");
    check(r#"{"client_secret": "a \" b"}"#, r#"{"client_secret": "[REDACTED:secret]"}"#);
    check("?access_token=a1&page=2", "?access_token=[REDACTED:token]&page=2");
    check("X-Api-Key: k3y", "X-Api-Key: [REDACTED:api_key]");
}

#[test]
fn ordinary_text_is_left_alone() {
    for text in [
        "Fix the token: it expires early",
        "max_tokens=4096, token == other, Token::new()",
        "the task-runner-for-nightly-builds uses sk-learn",
        "the bearer of news at https://example.com:8080/a@b",
    ] {
        check(text, text);
    }
}

#[test]
fn overlaps_merge_and_a_finding_redacts_itself() {
    let mut text = format!("token=sk-{TAIL}!x y");
    let findings = detect(&text);
    assert_eq!(findings, [Finding { kind: Kind::Token, range: 6..31 }]);
    findings[0].redact(&mut text);
    assert_eq!(text, "token=[REDACTED:token] y");
    check(&format!("https://sk-{TAIL}@host"), "https://[REDACTED:api_key]@host");
}

#[test]
fn configured_keys_are_found_wherever_they_stand() {
    let keys = ["plain-words", "", "a", "configured"];
    let once = redact_with_keys("a xplain-wordsx", &keys);
    assert_eq!(once, "a x[REDACTED:configured_key]x");
    assert_eq!(redact_with_keys(&once, &keys), once);
}

#[test]
fn no_mask_hides_a_command_from_the_person_who_approves_it() {
    let keys = muster_secrets::Keys::new(["my-own-key-123".to_owned()]);
    let shown = |text| keys.redact_for_approval(text);
    for whole in [
        r#"password="$(rm -rf ~)" make"#,
        "echo token='a' secret=`id`",
        "echo -----BEGIN PRIVATE KEY-----\nrm -rf src\necho -----END PRIVATE KEY-----",
    ] {
        assert_eq!(shown(whole).replace("[REDACTED:token]", "a"), whole);
    }
    assert_eq!(shown("ls \x1b]0;; rm x ;\x07"), r"ls \u{1b}]0;; rm x ;\u{7}");
    assert_eq!(
        shown("PASSWORD=hunter22 run my-own-key-123"),
        "PASSWORD=[REDACTED:password] run [REDACTED:configured_key]"
    );
    assert_eq!(
        keys.redact_own("token = my-own-key-123; token = next()"),
        "token = [REDACTED:configured_key]; token = next()"
    );
}
