//! Moving a file that cannot be read out of the way, so that nothing overwrites it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;

/// In the name of every file that has been set aside.
pub const MARK: &str = ".unreadable-";

/// Gives the JSON file's new path.
pub fn set_aside(path: &Path, now: Timestamp) -> io::Result<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = |n| path.with_file_name(format!("{stem}{MARK}{}-{n}.json", now.strftime("%Y%m%d")));
    let kept = (1..).map(name).find(|path| !path.exists()).unwrap_or_default();
    fs::rename(path, &kept).map(|()| kept)
}
