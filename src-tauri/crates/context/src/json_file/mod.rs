//! Editing another program's JSON or JSONC settings so that all but our own entries survive:
//! the byte order mark, line endings, indentation, comments, key order, links and modes.

mod change;
mod original;
mod other_formats;
mod tree;

use std::path::{Path, PathBuf};

pub use change::Change;
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::CstRootNode;
pub use jsonc_parser::cst::{CstArray, CstNode, CstObject};
use muster_files::{Encoding, ReadError, Text};
use original::{Bookkeeping, Original};
use serde_json::Value;
pub use tree::{array_at, input, object_at, property};

/// What an edit returns. The error completes a sentence that starts with the file's name.
pub type Edited = Result<(), String>;

const JSONC: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Unreadable,
    /// Not JSON, or not of the shape that the edit needs.
    Malformed,
    /// The file changed between the preview and the commit.
    Stale,
    Unwritable,
}

/// The file was left as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {cause}", path.display())]
pub struct Fault {
    pub path: PathBuf,
    pub kind: FaultKind,
    pub cause: String,
}

impl FaultKind {
    fn at(self, path: &Path, cause: impl ToString) -> Fault {
        Fault { path: path.to_owned(), kind: self, cause: cause.to_string() }
    }
}

/// Whose entries an edit adds or removes, and where to remember how the file was without them.
#[derive(Clone, Copy, Debug)]
pub struct Owner<'a> {
    /// Such as `hooks`.
    pub name: &'a str,
    pub data_dir: &'a Path,
}

#[derive(Clone, Debug)]
pub struct JsonFile {
    path: PathBuf,
    text: Option<Text>,
    value: Value,
}

impl JsonFile {
    /// A file that is missing or blank reads as an empty object.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::of(path, read_if_there(path)?)
    }

    fn of(path: &Path, bytes: Option<Vec<u8>>) -> Result<Self, Fault> {
        let malformed = |cause: String| FaultKind::Malformed.at(path, cause);
        let text = bytes.map(Text::decode);
        if let Some(text) = text.as_ref().filter(|text| !is_json_encoding(text)) {
            return Err(malformed(match text.encoding() {
                Encoding::Windows1251 | Encoding::DamagedUtf8 => "is not valid UTF-8".into(),
                _ => format!("is saved as {}, and has to be UTF-8", text.form()),
            }));
        }
        let (_, object) = parse(text.as_deref().unwrap_or_default()).map_err(malformed)?;
        Ok(Self { path: path.to_owned(), text, value: object.to_serde_value().unwrap_or_default() })
    }

    pub fn exists(&self) -> bool {
        self.text.is_some()
    }

    /// Always an object.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// Whether it has comments or trailing commas, which not every program accepts.
    pub fn is_lenient(&self) -> bool {
        let text = self.text.as_deref().unwrap_or_default();
        !text.trim().is_empty() && serde_json::from_str::<serde::de::IgnoredAny>(text).is_err()
    }

    /// Writes nothing. An edit that leaves the value as it is changes no byte.
    pub fn edit(&self, edit: impl FnOnce(&CstObject) -> Edited) -> Result<Change, Fault> {
        let malformed = |cause: String| FaultKind::Malformed.at(&self.path, cause);
        let blank = Text::from("");
        let text = self.text.as_ref().unwrap_or(&blank);
        let (root, object) = parse(text).map_err(malformed)?;
        edit(&object).map_err(malformed)?;
        let old = self.text.as_ref().map(|text| text.bytes().to_vec());
        let mut new = old.clone();
        if object.to_serde_value().as_ref() != Some(&self.value) {
            let edited = text.splice(0..text.len(), &root.to_string());
            let edited = edited.map_err(|error| malformed(error.to_string()))?;
            parse(&edited)
                .map_err(|_| malformed("is laid out in a way that Muster cannot edit".into()))?;
            new = Some(edited.bytes().to_vec());
        }
        Ok(Change { path: self.path.clone(), old, new, bookkeeping: Bookkeeping::Nothing })
    }

    /// Like `edit`, but the commit also remembers enough for `removing` to give back these very
    /// bytes. `remove` must change nothing in a file that holds none of the owner's entries.
    pub(crate) fn adding(
        &self,
        owner: Owner<'_>,
        add: impl FnOnce(&CstObject) -> Edited,
        remove: impl Fn(&CstObject) -> Edited,
    ) -> Result<Change, Fault> {
        let mut change = self.edit(add)?;
        if !change.is_empty() && self.edit(&remove)?.is_empty() {
            let left = Self::of(&self.path, change.new.clone())?.edit(&remove)?.new;
            let original =
                Original::new(&self.path, change.old.as_deref(), &left.unwrap_or_default());
            change.bookkeeping =
                Bookkeeping::Remember(original::place(owner, &self.path), original);
        }
        Ok(change)
    }

    /// If nothing else has changed since `adding`, the file gets its old bytes back, or is
    /// deleted if there was none.
    pub(crate) fn removing(
        &self,
        owner: Owner<'_>,
        remove: impl FnOnce(&CstObject) -> Edited,
    ) -> Result<Change, Fault> {
        let mut change = self.edit(remove)?;
        let place = original::place(owner, &self.path);
        if let Some(original) = Original::load(&place).filter(|_| !change.is_empty()) {
            change.new = change.new.and_then(|left| original.restore(left));
            change.bookkeeping = Bookkeeping::Forget(place, original);
        }
        Ok(change)
    }
}

fn is_json_encoding(text: &Text) -> bool {
    // Windows PowerShell writes the second, and the programs there read it.
    text.encoding() == Encoding::Utf8
        || text.encoding() == Encoding::Utf16Le && text.has_byte_order_mark()
}

fn parse(text: &str) -> Result<(CstRootNode, CstObject), String> {
    let root =
        CstRootNode::parse(text, &JSONC).map_err(|error| format!("is not valid JSON: {error}"))?;
    let object = root.object_value_or_create().ok_or("does not hold a JSON object")?;
    Ok((root, object))
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, Fault> {
    match muster_files::read_bytes(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(ReadError::Missing) => match std::fs::read_link(path) {
            Ok(target) => Err(FaultKind::Unreadable
                .at(path, format!("is a link to {}, which does not exist", target.display()))),
            Err(_) => Ok(None),
        },
        Err(error) => Err(FaultKind::Unreadable.at(path, error)),
    }
}
