//! Text that is too long to show.

/// The first `chars` characters of `text`, with an ellipsis if there were more.
pub fn shortened(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
