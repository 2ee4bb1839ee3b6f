//! One look at a scope's files: each is read once, however many tools ask for it.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use muster_files::{Encoding, ReadError, Text, read_bytes};

pub(crate) enum Found {
    Missing,
    Text(Vec<u8>),
    /// Completes a sentence that starts with the file's name.
    Unusable {
        cause: String,
        is_folder: bool,
    },
}

pub(crate) struct Disk<'a> {
    root: Option<&'a Path>,
    /// The names in `root`, in lower case. One listing answers for most of the files that are absent.
    names: Option<HashSet<OsString>>,
    files: RefCell<HashMap<OsString, Rc<Found>>>,
    missing: Rc<Found>,
    is_pretending: Cell<bool>,
}

impl Found {
    pub fn read(path: &Path) -> Self {
        let unusable = |cause: String| Self::Unusable { cause, is_folder: path.is_dir() };
        match read_bytes(path) {
            Ok(bytes) => match foreign_encoding(&bytes) {
                Some(cause) => unusable(cause),
                None => Self::Text(bytes),
            },
            Err(ReadError::Missing) => match fs::read_link(path) {
                Ok(to) => unusable(dangling(&to)),
                Err(_) => Self::Missing,
            },
            Err(error) => unusable(error.to_string()),
        }
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::Text(bytes) => Some(bytes),
            _ => None,
        }
    }

    pub fn is_file(&self) -> bool {
        !matches!(self, Self::Missing | Self::Unusable { is_folder: true, .. })
    }
}

impl<'a> Disk<'a> {
    pub fn new(root: Option<&'a Path>) -> Self {
        let entries = root.and_then(|root| fs::read_dir(root).ok());
        let names = entries.and_then(|entries| {
            entries.map(|entry| Some(entry.ok()?.file_name().to_ascii_lowercase())).collect()
        });
        Self {
            root,
            names,
            files: RefCell::default(),
            missing: Found::Missing.into(),
            is_pretending: Cell::new(false),
        }
    }

    /// False only if `name`, a path relative to the root, certainly does not exist.
    pub fn may_hold(&self, name: &Path) -> bool {
        match (&self.names, name.components().next()) {
            _ if self.is_pretending.get() => true,
            (Some(names), Some(Component::Normal(first))) if first.is_ascii() => {
                names.contains(&first.to_ascii_lowercase())
            }
            _ => true,
        }
    }

    pub fn get(&self, path: &Path) -> Rc<Found> {
        if let Some(found) = self.files.borrow().get(path.as_os_str()) {
            return found.clone();
        }
        let below = self.root.and_then(|root| path.strip_prefix(root).ok());
        if below.is_some_and(|name| !self.may_hold(name)) {
            return self.missing.clone();
        }
        let found = Rc::new(Found::read(path));
        self.files.borrow_mut().insert(path.into(), found.clone());
        found
    }

    /// Makes `get` answer as if the file had been written, or deleted.
    pub fn pretend(&self, path: &Path, bytes: Option<Vec<u8>>) {
        self.is_pretending.set(true);
        let found = bytes.map_or(Found::Missing, Found::Text);
        self.files.borrow_mut().insert(path.into(), found.into());
    }
}

/// The file that a write to `path` would change. It need not exist, nor need its folders.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf, String> {
    for known in path.ancestors() {
        let rest = path.strip_prefix(known).expect("an ancestor is a prefix");
        let is_whole = rest.as_os_str().is_empty();
        let subject =
            if is_whole { String::new() } else { format!("is in {}, which ", known.display()) };
        let error = match muster_files::canonical(known) {
            Ok(real) if is_whole => return Ok(real),
            Ok(real) if !real.is_dir() => return Err(format!("{subject}is not a folder")),
            Ok(_) if rest.components().any(|part| part == Component::ParentDir) => break,
            Ok(real) => return Ok(real.join(rest)),
            Err(error) => ReadError::from(error),
        };
        match (error, fs::read_link(known)) {
            (ReadError::Missing, Err(_)) => {}
            (ReadError::Missing, Ok(to)) => return Err(subject + &dangling(&to)),
            (error, _) => return Err(format!("{subject}{error}")),
        }
    }
    Err("leads through a folder that does not exist".into())
}

fn dangling(to: &Path) -> String {
    format!("is a dangling link: {} does not exist", to.display())
}

/// Markers are ASCII, so they would corrupt a file whose characters are wider.
pub(crate) fn foreign_encoding(bytes: &[u8]) -> Option<String> {
    let is_marked = bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF");
    if !is_marked && memchr::memchr(0, bytes).is_none() {
        return None;
    }
    Some(match Text::decode(bytes[..bytes.len().min(4096)].to_vec()).encoding() {
        Encoding::Utf8 | Encoding::DamagedUtf8 | Encoding::Windows1251 => {
            "holds NUL bytes, so it is not text".into()
        }
        wide => format!("is in {wide}; save it as UTF-8"),
    })
}
