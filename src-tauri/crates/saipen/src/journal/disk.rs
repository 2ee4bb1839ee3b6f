//! Paths that stay in the project, and failures that a person can act on.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use muster_files::{ReadError, canonical, read_bytes};

use crate::write::{Code, Refusal};

/// The real place of `path`, which need not exist, under the canonical `root`.
///
/// `.git` counts as outside: a journal can arrive with a clone, and must not plant a hook.
pub fn inside(root: &Path, path: &str) -> Result<PathBuf, Refusal> {
    let escape = || Code::PathEscape.because(format!("`{path}` is not a file of this project."));
    let is_plain = |part: &str| {
        let is_odd_on_windows = cfg!(windows) && (part.contains(':') || part.ends_with(['.', ' ']));
        !(matches!(part, "" | "." | "..") || part.contains(['\\', '\0']) || is_odd_on_windows)
    };
    let mut real = root.to_owned();
    for part in path.split('/') {
        if !is_plain(part) {
            return Err(escape());
        }
        real.push(part);
        // Windows has other names for a file than links: `GIT~1` is `.git`.
        if real.is_symlink() || cfg!(windows) && real.exists() {
            real = canonical(&real).map_err(|_| escape())?;
        }
        // At each step: a path that leaves and comes back names a link outside, which could be deleted.
        let below = real.strip_prefix(root).map_err(|_| escape())?;
        if below.iter().any(|part| part.eq_ignore_ascii_case(".git")) {
            return Err(escape());
        }
    }
    // A draft lies beside its target, and beside the root is outside.
    if real == root { Err(escape()) } else { Ok(real) }
}

/// `None` if there is no such file.
pub(super) fn contents(file: &Path, name: &str) -> Result<Option<Vec<u8>>, Refusal> {
    match read_bytes(file) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(ReadError::Missing) => Ok(None),
        Err(cause) => Err(Code::Io.because(format!("{name} {cause}."))),
    }
}

pub(super) fn failed(verb: &str, what: impl Display) -> impl FnOnce(io::Error) -> Refusal {
    move |error| {
        let cause = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                "the disk is full. Free some space and try again".into()
            }
            ErrorKind::ReadOnlyFilesystem => "it is on a read-only disk".into(),
            ErrorKind::PermissionDenied => {
                "permission is denied. Make it and its folder writable and try again".into()
            }
            _ => error.to_string(),
        };
        Code::Io.because(format!("Cannot {verb} {what}: {cause}."))
    }
}
