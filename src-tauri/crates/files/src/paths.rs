//! One spelling for each path.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Absolute, with links resolved, and without Windows' `\\?\` prefix where it can be dropped.
///
/// A long path loses the prefix too, or a file would not start with its own folder. The standard
/// library puts it back for each call.
pub fn canonical(path: &Path) -> io::Result<PathBuf> {
    let real = fs::canonicalize(path)?;
    let plain = real.to_str().and_then(without_prefix).map(PathBuf::from);
    // Without the prefix Windows would read some names differently, such as `nul` and `a.`.
    let means_the_same = |plain: &PathBuf| {
        std::path::absolute(plain).is_ok_and(|read| read.as_os_str() == plain.as_os_str())
    };
    Ok(plain.filter(means_the_same).unwrap_or(real))
}

/// What a folder, and so a project, is called. A drive's root has only its path.
pub fn name_of(folder: &Path) -> String {
    folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy().into_owned()
}

/// Compares without touching the disk. Windows ignores case, and SAIPENVIEW stored its paths folded.
pub fn same_path(a: &Path, b: &Path) -> bool {
    a == b || cfg!(windows) && folded(a) == folded(b)
}

/// `Path::ends_with`, comparing as `same_path` does.
pub fn path_ends_with(path: &Path, end: &Path) -> bool {
    path.ends_with(end) || cfg!(windows) && folded(path).ends_with(folded(end))
}

fn folded(path: &Path) -> PathBuf {
    let text = path.to_string_lossy();
    without_prefix(&text).as_deref().unwrap_or(&text).to_lowercase().into()
}

fn without_prefix(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    match rest.strip_prefix(r"UNC\") {
        Some(share) => Some(format!(r"\\{share}")),
        None => (rest.get(1..3) == Some(r":\")).then(|| rest.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_drive_or_a_share_can_do_without_the_prefix() {
        assert_eq!(without_prefix(r"\\?\C:\a").as_deref(), Some(r"C:\a"));
        assert_eq!(without_prefix(r"\\?\UNC\nas\work\a").as_deref(), Some(r"\\nas\work\a"));
        assert_eq!([r"\\?\Volume{1}\a", r"C:\a", "/a"].map(without_prefix), [None, None, None]);
    }

    #[test]
    fn only_windows_has_other_spellings() {
        for (a, b) in [
            (r"C:\Work\Ёлка", "c:/work/ёлка/"),
            (r"C:\Work", r"\\?\c:\work"),
            (r"\\NAS\Work\a", r"\\?\UNC\nas\work\A"),
        ] {
            assert_eq!(same_path(a.as_ref(), b.as_ref()), cfg!(windows), "{a}");
        }
        assert!(!same_path(r"C:\Work".as_ref(), r"D:\Work".as_ref()));
        assert_eq!(path_ends_with("a/Old".as_ref(), "old".as_ref()), cfg!(windows));
    }
}
