//! The lines around a finding or a search hit.

use std::path::Path;

use muster_files::lines;
use serde::Serialize;
use ts_rs::TS;

use crate::{ApiError, App, ErrorCode, Result};

const LINES_EACH_SIDE: u32 = 200;
const LONGEST_SHOWN_LINE: usize = 8000;

#[derive(Clone, Debug, Serialize, TS)]
pub struct SourceLines {
    pub file: String,
    /// The number of `lines[0]`.
    pub first_line: u32,
    pub lines: Vec<String>,
    pub total_lines: u32,
    pub encoding: String,
}

impl App {
    /// Serves only text that was read for grading, so no path can lead it out of the workspace.
    pub fn source_lines(
        &self,
        root: &Path,
        file: &str,
        around: Option<u32>,
    ) -> Result<SourceLines> {
        let workspace = &self.loaded(root)?.workspace;
        let Some((_, text)) = workspace.texts().find(|(path, _)| *path == file) else {
            let message = match workspace.unread.iter().find(|unread| unread.path == file) {
                Some(unread) => format!("{file} {}", unread.cause),
                None => format!("{file} is not one of the project's protocol files"),
            };
            return Err(ApiError::new(ErrorCode::NoSuchFile, message));
        };
        let total_lines = lines(text).last().map_or(0, |line| line.number);
        let first_line =
            around.unwrap_or(1).min(total_lines).saturating_sub(LINES_EACH_SIDE).max(1);
        let shown =
            lines(text).skip(first_line as usize - 1).take(2 * LINES_EACH_SIDE as usize + 1);
        Ok(SourceLines {
            file: file.to_owned(),
            first_line,
            lines: shown.map(|line| folded(line.text)).collect(),
            total_lines,
            encoding: text.form(),
        })
    }
}

/// One line of several megabytes would freeze the window.
pub(super) fn folded(line: &str) -> String {
    match line.char_indices().nth(LONGEST_SHOWN_LINE) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.to_owned(),
    }
}
