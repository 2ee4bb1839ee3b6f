//! The file editor: the Markdown and JSON files of a known project, and nothing outside it.

mod kept;
mod list;
mod place;
mod reader;
mod save;
mod watch;

use std::path::Path;

use muster_files::{ReadError, Text, read_file};
use muster_saipen::journal::h16;
use serde::Serialize;
use ts_rs::TS;

use crate::{ApiError, App, ErrorCode, Result};
pub use kept::{DiscardedVersion, ProjectFile};
pub use list::FileList;
pub use place::FileKind;
use place::Place;
pub use reader::{ReaderRow, reader_rows};
pub use save::{FileConflict, FileEdit, SaveResult};
pub(crate) use watch::OpenFileWatch;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OpenedFile {
    /// Every line ends in `\n`, whatever the file has.
    pub text: String,
    /// Names the bytes that were read. It is empty for a file that has been deleted.
    pub version: String,
    pub encoding: String,
    /// What a new line gets: `LF`, `CRLF` or `CR`.
    pub line_ending: &'static str,
    /// Why it cannot be saved.
    pub read_only: Option<String>,
}

impl App {
    pub fn open_file(&self, root: &Path, path: &str) -> Result<OpenedFile> {
        let place = self.place(root, path)?;
        let text = place.read()?.ok_or_else(|| place.unreadable(&ReadError::Missing))?;
        Ok(place.opened(Some(&text)))
    }

    /// The `version` that opening it would give, without the cost of sending its text.
    pub fn file_version(&self, root: &Path, path: &str) -> Result<String> {
        Ok(version_of(self.place(root, path)?.read()?.as_ref()))
    }
}

fn version_of(text: Option<&Text>) -> String {
    text.map(|text| h16(text.bytes())).unwrap_or_default()
}

impl Place {
    /// `None` if there is no such file.
    fn read(&self) -> Result<Option<Text>> {
        match read_file(&self.real) {
            Ok(file) if file.text.looks_binary() => Err(ApiError::new(
                ErrorCode::UnreadableFile,
                format!("{} holds binary data, not text", self.path),
            )),
            Ok(file) => Ok(Some(file.text)),
            Err(ReadError::Missing) => Ok(None),
            Err(cause) => Err(self.unreadable(&cause)),
        }
    }

    fn unreadable(&self, cause: &ReadError) -> ApiError {
        let is_missing = *cause == ReadError::Missing;
        let code = if is_missing { ErrorCode::NoSuchFile } else { ErrorCode::UnreadableFile };
        ApiError::new(code, format!("{} {cause}", self.path))
    }

    fn opened(&self, found: Option<&Text>) -> OpenedFile {
        let empty = Text::from("");
        let text = found.unwrap_or(&empty);
        OpenedFile {
            text: text.with_plain_endings(),
            version: version_of(found),
            encoding: text.form(),
            line_ending: match text.usual_line_ending() {
                "\r\n" => "CRLF",
                "\r" => "CR",
                _ => "LF",
            },
            read_only: self.read_only(),
        }
    }
}
