//! The files of one layer, whether embedded or on disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::{Dir, include_dir};
use muster_files::{ReadError, canonical, read_unicode};
use serde::de::DeserializeOwned;

use crate::markers::with_line_feeds;
use crate::{Layer, Problem};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/content");

pub(crate) struct Source {
    pub layer: Layer,
    /// `None` is the built-in layer.
    pub folder: Option<PathBuf>,
    /// The untrusted project that holds the folder. No link may lead out of it.
    pub confined_to: Option<PathBuf>,
}

impl Source {
    pub const BUILT_IN: Self = Self { layer: Layer::BuiltIn, folder: None, confined_to: None };

    pub fn in_folder(layer: Layer, folder: PathBuf) -> Self {
        Self { layer, folder: Some(folder), confined_to: None }
    }

    pub fn path(&self, name: &Path) -> PathBuf {
        self.folder.as_ref().map_or_else(|| name.to_owned(), |folder| folder.join(name))
    }

    /// The entries of `folder`, by name, without hidden ones.
    pub fn list(&self, folder: &str) -> Result<Vec<PathBuf>, Problem> {
        let mut names: Vec<_> = if self.folder.is_none() {
            let entries = BUILT_IN.get_dir(folder).into_iter().flat_map(Dir::entries);
            entries.map(|entry| entry.path().to_owned()).collect()
        } else {
            let path = self.path(folder.as_ref());
            let entries = match fs::read_dir(&path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
                listed => listed
                    .map_err(|error| Problem::new(&path, format!("cannot be listed: {error}")))?,
            };
            (entries.flatten().map(|entry| entry.file_name()))
                .filter(|name| !name.as_encoded_bytes().starts_with(b"."))
                .map(|name| Path::new(folder).join(name))
                .collect()
        };
        names.sort();
        Ok(names)
    }

    /// Decoded, with `\n` for every line ending. `None` if there is no such file.
    pub fn text(&self, name: &Path) -> Result<Option<String>, Problem> {
        if self.folder.is_none() {
            let file = BUILT_IN.get_file(name);
            return Ok(file.map(|file| String::from_utf8_lossy(file.contents()).into_owned()));
        }
        let path = self.path(name);
        if let Some(root) = &self.confined_to
            && canonical(&path).is_ok_and(|real| !is_ordinary_part(&real, root))
        {
            return Err(Problem::new(path, "is a link out of the project, which is not trusted"));
        }
        match read_unicode(&path) {
            Ok(text) => Ok(Some(with_line_feeds(&text).into_owned())),
            Err(ReadError::Missing) if path.is_symlink() => {
                Err(Problem::new(path, "is a link to nothing"))
            }
            Err(ReadError::Missing) => Ok(None),
            Err(error) => Err(Problem::new(path, error)),
        }
    }

    /// An empty file gives the default.
    pub fn yaml<T: DeserializeOwned + Default>(&self, name: &Path) -> Result<Option<T>, Problem> {
        let parse = |text: String| match yaml_serde::from_str::<Option<T>>(&text) {
            Ok(value) => Ok(value.unwrap_or_default()),
            Err(error) => Err(Problem::new(self.path(name), format!("is not valid: {error}"))),
        };
        self.text(name)?.map(parse).transpose()
    }
}

/// Whether the resolved path is in the project and outside git's own files, which git may run.
pub(crate) fn is_ordinary_part(real: &Path, root: &Path) -> bool {
    let below = real.strip_prefix(root);
    below.is_ok_and(|below| !below.iter().any(|part| part.eq_ignore_ascii_case(".git")))
}
