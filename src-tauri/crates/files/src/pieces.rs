//! A limit on how many pieces a text is parsed into.
//!
//! A parsed ticket or JSON value takes about a hundred bytes, however few spelled it. So a text
//! within its size limit could still take gigabytes, if it were nothing but the smallest of them.

use crate::lines;

const MAX_LINES_AND_FIELDS: usize = 2_000_000;
const MAX_JSON_VALUES: usize = 1_000_000;

/// For a file that is parsed line by line, and in which `|` starts a field.
pub fn has_too_many_lines(text: &str) -> bool {
    let fields = || memchr::memchr_iter(b'|', text.as_bytes()).map(drop);
    text.len() > MAX_LINES_AND_FIELDS
        && lines(text).map(drop).chain(fields()).nth(MAX_LINES_AND_FIELDS).is_some()
}

/// Counts the brackets that open and the commas, so it needs no memory and no valid JSON.
pub fn has_too_many_json_values(json: &[u8]) -> bool {
    if json.len() <= MAX_JSON_VALUES {
        return false;
    }
    let (mut count, mut rest) = (0, json);
    while let [first, after @ ..] = rest {
        count += usize::from(matches!(first, b'[' | b'{' | b','));
        if count > MAX_JSON_VALUES {
            return true;
        }
        rest = if *first == b'"' { after_string(after) } else { after };
    }
    false
}

fn after_string(mut rest: &[u8]) -> &[u8] {
    while let Some(at) = memchr::memchr2(b'"', b'\\', rest) {
        if rest[at] == b'"' {
            return &rest[at + 1..];
        }
        rest = rest.get(at + 2..).unwrap_or_default();
    }
    &[]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_and_fields_count_together() {
        let most = "|\r\n".repeat(MAX_LINES_AND_FIELDS / 2);
        assert!(!has_too_many_lines(&most));
        assert!(has_too_many_lines(&(most + "one more")));
    }

    #[test]
    fn only_what_is_outside_a_string_counts() {
        let is_crowded = |start: &str, commas| {
            has_too_many_json_values(format!("{start}{}", "0,".repeat(commas)).as_bytes())
        };
        assert!(!is_crowded("[", MAX_JSON_VALUES - 1));
        assert!(is_crowded("[", MAX_JSON_VALUES));
        assert!(!is_crowded(r#"["\""#, MAX_JSON_VALUES));
        assert!(is_crowded(r#"["\\""#, MAX_JSON_VALUES));
    }
}
