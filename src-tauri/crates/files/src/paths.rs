//! One spelling for each path.

use std::io;
use std::path::{Path, PathBuf};

/// Absolute, with links resolved, and without Windows' `\\?\` prefix where it can be dropped.
pub fn canonical(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

/// Compares without touching the disk. Windows ignores case, and SAIPENVIEW stored its paths folded.
pub fn same_path(a: &Path, b: &Path) -> bool {
    let folded = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
    a == b || cfg!(windows) && folded(a) == folded(b)
}
