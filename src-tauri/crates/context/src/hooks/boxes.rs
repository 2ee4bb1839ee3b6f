//! The frame around a message.

use std::path::Path;

const TITLE_ROOM: usize = 51;
const BOTTOM_WIDTH: usize = 50;

pub fn box_lines(content: &str) -> String {
    content.trim_end_matches('\n').split('\n').flat_map(|line| ["│ ", line, "\n"]).collect()
}

/// `context` is the project's `.context` folder, if it has one.
pub fn nudge_box(relay_prefix: &str, title: &str, content: &str, context: Option<&Path>) -> String {
    // By bytes, not characters, to match the boxes that `ctx` draws.
    let fill = "─".repeat(TITLE_ROOM.saturating_sub(title.len()));
    let context = context.map(|folder| format!("│ Context: {}\n", folder.display()));
    let (lines, bottom) = (box_lines(content), "─".repeat(BOTTOM_WIDTH));
    format!("{relay_prefix}\n\n┌─ {title} {fill}\n{lines}{}└{bottom}", context.unwrap_or_default())
}
