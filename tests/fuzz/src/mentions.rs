//! Mentions in comments: only prose counts, and a "do not push" always holds.

use muster_serve::{asks_for_push, request_in};

pub fn check(input: &[u8]) -> bool {
    let comment = String::from_utf8_lossy(input);
    let quoted: String = comment.lines().map(|line| format!("> {line}\n")).collect();
    let longest = comment.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    for inert in [quoted, format!("{fence}\n{comment}\n{fence}\n")] {
        assert_eq!((request_in(&inert), asks_for_push(&inert)), (None, false), "{inert:?}");
        let followed = format!("{inert}\n@muster fix it");
        assert_eq!(request_in(&followed).as_deref(), Some("fix it"), "{followed:?}");
    }
    assert!(!asks_for_push(&format!("Do not push.\n{comment}")));
    assert!(!asks_for_push(&format!("Never commit, please; {comment}")));

    let Some(request) = request_in(&comment) else { return false };
    let lower = comment.to_ascii_lowercase();
    assert!(lower.contains("@muster") || lower.contains("@drover-code"));
    assert!(!request.is_empty() && request.lines().all(|line| comment.contains(line)), "{request}");
    if !comment.contains('\r') {
        let with_crlf = request_in(&comment.replace('\n', "\r\n")).unwrap();
        assert_eq!(with_crlf.replace("\r\n", "\n"), request);
        assert_eq!(asks_for_push(&with_crlf), asks_for_push(&request));
    }
    true
}
