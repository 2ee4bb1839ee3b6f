//! Diffs in colour.

use muster_app::Strings;
use muster_app::changes::{ChangeDiff, ChangedLine, Side};

use crate::output::{BAD, GOOD, MUTED, Output, PLAIN, STRONG, paint};

/// For the text of a unified diff.
pub fn print_diff(diff: &str, output: &mut Output) {
    for line in diff.lines() {
        let style = match line.as_bytes() {
            [b'+', b'+', b'+', b' ', ..] | [b'-', b'-', b'-', b' ', ..] => STRONG,
            [b'+', ..] => GOOD,
            [b'-', ..] => BAD,
            [b' ', ..] => PLAIN,
            _ => MUTED,
        };
        output.line(paint(style, line));
    }
}

pub fn print_hunks(path: &str, diff: &ChangeDiff, strings: &Strings, output: &mut Output) {
    output.line(format!("\n{}", paint(STRONG, path)));
    if diff.hunks.is_empty() && !matches!(diff.new, Side::Absent) {
        output.line(paint(MUTED, &strings.get("cli-kept-no-lines")));
    }
    for hunk in &diff.hunks {
        let first = |side: fn(&ChangedLine) -> Option<u32>| hunk.iter().find_map(side).unwrap_or(0);
        let (old, new) = (first(|line| line.old), first(|line| line.new));
        output.line(paint(MUTED, &format!("@@ -{old} +{new} @@")));
        for ChangedLine { old, new, text, cut } in hunk {
            let (style, sign) = match (old, new) {
                (None, _) => (GOOD, '+'),
                (_, None) => (BAD, '-'),
                _ => (PLAIN, ' '),
            };
            output.line(paint(style, &format!("{sign}{text}{}", if *cut > 0 { "…" } else { "" })));
        }
    }
}
