//! The five file tools.

mod guarded;
mod inspect;
mod matching;
mod retext;
mod save;
mod write;

use std::sync::Arc;

use muster_files::{Encoding, Text};

use super::boundary::{Boundary, Place};
use super::typed::{Entry, tool};

/// How much of a file's start decides whether it is text.
const SNIFFED_BYTES: usize = 8192;

pub(super) fn tools(boundary: &Arc<Boundary>) -> Vec<Entry> {
    vec![
        tool(
            "read_file",
            "Read a text file of the project. A range of lines comes with line numbers.",
            boundary,
            inspect::read_file,
        ),
        tool(
            "write_file",
            "Create a file and its folders, or replace a text file whole. For a small change use edit_file.",
            boundary,
            write::write_file,
        ),
        tool(
            "edit_file",
            "Replace one passage of a file. old_string must match exactly one place.",
            boundary,
            write::edit_file,
        ),
        tool(
            "list_directory",
            "List one folder: kind, size, time and name.",
            boundary,
            inspect::list_directory,
        ),
        tool(
            "file_info",
            "Tell whether a path exists, and its kind, size, mode, time and link target.",
            boundary,
            inspect::file_info,
        ),
    ]
}

pub(super) fn text_at(boundary: &Boundary, place: &Place) -> Result<Text, String> {
    decode(place, boundary.read(place).map_err(|error| place.unread(error))?)
}

fn decode(place: &Place, bytes: Vec<u8>) -> Result<Text, String> {
    let text = Text::decode(bytes);
    let head = &text[..text.floor_char_boundary(SNIFFED_BYTES)];
    let is_damaged = text.encoding() != Encoding::Utf8 && head.contains('\u{FFFD}');
    if text.looks_binary() || head.contains('\0') || is_damaged {
        return Err(format!("{place} is a binary file of {} bytes, not text.", text.bytes().len()));
    }
    Ok(text)
}
