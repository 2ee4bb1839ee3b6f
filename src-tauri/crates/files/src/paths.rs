//! One spelling for each path.

use std::io;
use std::path::{Path, PathBuf};

/// Absolute, with links resolved, and without Windows' `\\?\` prefix where it can be dropped.
pub fn canonical(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

/// What a folder, and so a project, is called. A drive's root has only its path.
pub fn name_of(folder: &Path) -> String {
    folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy().into_owned()
}

/// Compares without touching the disk. Windows ignores case, and SAIPENVIEW stored its paths folded.
pub fn same_path(a: &Path, b: &Path) -> bool {
    let folded = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
    a == b || cfg!(windows) && folded(a) == folded(b)
}
