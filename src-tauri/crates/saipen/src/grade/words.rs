//! Finding words in free text, without a regular expression or an allocation.

pub(super) fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether the `length` bytes at `start` have no letter, digit or underscore on either side.
pub(super) fn stands_alone(text: &str, start: usize, length: usize) -> bool {
    !text[..start].ends_with(is_word_character)
        && !text[start + length..].starts_with(is_word_character)
}

pub(super) fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| stands_alone(text, start, word.len()))
}

/// Where the ASCII `needle` starts, in any case.
fn find_any_case<'a>(text: &'a str, needle: &'a str) -> impl Iterator<Item = usize> + 'a {
    let windows = text.as_bytes().windows(needle.len()).enumerate();
    windows.filter(|(_, window)| window.eq_ignore_ascii_case(needle.as_bytes())).map(|(at, _)| at)
}

pub(super) fn contains_any_case(text: &str, needle: &str) -> bool {
    find_any_case(text, needle).next().is_some()
}

pub(super) fn has_word_any_case(text: &str, word: &str) -> bool {
    find_any_case(text, word).any(|start| stands_alone(text, start, word.len()))
}

pub(super) fn strip_prefix_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The number that `text` starts with, and what follows it.
pub(super) fn split_number(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u64::MAX), rest))
}

/// The commit id, whole or shortened, that `text` starts with.
pub(super) fn leading_commit(text: &str) -> Option<&str> {
    let length = text.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f')).count();
    ((7..=40).contains(&length) && stands_alone(text, 0, length)).then(|| &text[..length])
}

/// The first few of `names`, for a message.
pub(super) fn some_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter();
    let listed: Vec<_> = names.by_ref().take(6).map(crate::format::excerpt).collect();
    match names.count() {
        0 => listed.join(", "),
        more => format!("{} and {more} more", listed.join(", ")),
    }
}
