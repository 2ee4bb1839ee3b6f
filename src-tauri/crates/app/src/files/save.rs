//! Saving what was typed, unless the file has moved on.

use std::path::Path;

use muster_files::{EditError, Text};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::kept::Side;
use super::{FileKind, OpenedFile, Place, version_of};
use crate::{App, Code, Result, ResultCode, WriteOptions};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FileEdit {
    /// The version and the text that the file had when it was opened.
    pub version: String,
    pub base: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FileConflict {
    pub theirs: OpenedFile,
    /// Both sets of changes, if they do not overlap.
    pub merged: Option<String>,
}

/// Only `Saved` has written anything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum SaveResult {
    Saved { version: String, warnings: Vec<String> },
    Conflict(FileConflict),
    Refused { code: ResultCode, message: String },
}

impl App {
    /// With `settles_conflict`, the version that is replaced joins the discarded ones first.
    pub fn save_file(
        &self,
        root: &Path,
        path: &str,
        edit: &FileEdit,
        settles_conflict: bool,
    ) -> Result<SaveResult> {
        let place = self.place(root, path)?;
        if let Some(message) = place.read_only() {
            return Ok(SaveResult::Refused { code: ResultCode::Known(Code::ReadOnly), message });
        }
        let found = place.read()?;
        if version_of(found.as_ref()) != edit.version {
            return Ok(SaveResult::Conflict(conflict(&place, found.as_ref(), edit)));
        }
        let after = match found.as_ref().unwrap_or(&Text::from("")).retyped(&edit.text) {
            Ok(after) => after,
            Err(error) => {
                let message = unencodable(path, &edit.text, &error);
                return Ok(SaveResult::Refused {
                    code: ResultCode::Known(Code::ValidationFailed),
                    message,
                });
            }
        };
        let (before, mut warnings) = (found.as_ref().map(Text::bytes), Vec::new());
        if before != Some(after.bytes()) {
            if let Some(theirs) = before.filter(|_| settles_conflict) {
                self.shelf(root, path).discard(Side::Theirs, theirs, self.surroundings().now())?;
            }
            match self.write_place(&place, before, &after) {
                Ok(notes) => warnings = notes,
                Err((code, _)) if code == Code::StaleState => {
                    return self.compare_file(root, path, edit).map(SaveResult::Conflict);
                }
                Err((code, message)) => return Ok(SaveResult::Refused { code, message }),
            }
        }
        if place.kind == FileKind::Json
            && let Err(error) = serde_json::from_str::<IgnoredAny>(&after)
        {
            warnings.insert(0, format!("It is not valid JSON: {error}."));
        }
        Ok(SaveResult::Saved { version: version_of(Some(&after)), warnings })
    }

    /// Gives what there is to note, or why nothing was written.
    fn write_place(
        &self,
        place: &Place,
        before: Option<&[u8]>,
        after: &Text,
    ) -> Result<Vec<String>, (ResultCode, String)> {
        if place.is_in_pack {
            let written = self.write_pack_file(&place.path, before, after.bytes());
            return written
                .map(|()| Vec::new())
                .map_err(|(code, why)| (ResultCode::Known(code), why));
        }
        let written = self.with_writer(&place.root, WriteOptions::default(), |writer| {
            writer.save_file(&place.target, before, after.bytes())
        });
        if written.ok { Ok(written.notes) } else { Err((written.code, written.message)) }
    }

    /// The conflict that saving would meet, without saving.
    pub fn compare_file(&self, root: &Path, path: &str, edit: &FileEdit) -> Result<FileConflict> {
        let place = self.place(root, path)?;
        Ok(conflict(&place, place.read()?.as_ref(), edit))
    }
}

fn conflict(place: &Place, found: Option<&Text>, edit: &FileEdit) -> FileConflict {
    let theirs = place.opened(found);
    let merged = found.and_then(|_| diffy::merge(&edit.base, &edit.text, &theirs.text).ok());
    FileConflict { theirs, merged }
}

fn unencodable(path: &str, typed: &str, error: &EditError) -> String {
    let EditError::Unencodable { character, .. } = error else { return format!("{path} {error}.") };
    let line = typed.split('\n').take_while(|line| !line.contains(*character)).count() + 1;
    let number = u32::from(*character);
    format!("{path} {error} (U+{number:04X}) on line {line}. Remove it, then save again.")
}
