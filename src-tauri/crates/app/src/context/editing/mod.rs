//! The user's own packs. Their files are edited through [`crate::files`], with the user's context
//! folder as the root, and so have its unsaved text, conflicts and discarded versions.

mod shelf;
mod writing;

use std::path::{Component, Path};

use crate::files::FileKind;
use crate::{ApiError, ErrorCode};
pub use shelf::{PackEntry, PackShelf, PackText};

const PACKS: &str = "packs";
const MANIFEST: &str = "pack.yaml";
const CONTEXT: &str = "context.md";

/// The files that a pack may have, with what each starts as.
const STARTS: [(&str, &str); 6] = [
    (CONTEXT, ""),
    (MANIFEST, ""),
    ("constraints.md", ""),
    ("preamble.md", ""),
    ("samples.yaml", "# - label:\n#   description:\n#   url:\n#   inject: true\n"),
    ("known_errors.yaml", "# - pattern:\n#   cause:\n#   fix:\n"),
];

/// `None` unless `path` is `packs/FOLDER/NAME`, and Markdown or YAML.
pub(crate) fn pack_file_kind(path: &str) -> Option<FileKind> {
    let (folder, name) = path.rsplit_once('/')?;
    match name.rsplit_once('.').filter(|_| is_pack_folder(folder) && is_plain_name(name))?.1 {
        "md" => Some(FileKind::Markdown),
        "yaml" => Some(FileKind::Yaml),
        _ => None,
    }
}

fn is_pack_folder(folder: &str) -> bool {
    folder.split_once('/').is_some_and(|(top, name)| top == PACKS && is_plain_name(name))
}

fn is_plain_name(name: &str) -> bool {
    !name.starts_with('.')
        && Path::new(name).components().next() == Some(Component::Normal(name.as_ref()))
}

fn invalid(message: String) -> ApiError {
    ApiError::new(ErrorCode::InvalidPack, message)
}
