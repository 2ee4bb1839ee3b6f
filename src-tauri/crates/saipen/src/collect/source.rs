//! The identity of a project's source: what a package must still match to be fresh.

use std::fs::{self, File};
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use muster_git::{Checkout, Difference};
use sha2::{Digest, Sha256};

use crate::journal::frame;
use crate::workspace::FOLDER;

pub(crate) const TOKEN_FORM: &str = "source-identity-v1:";
const CACHES: [&str; 7] =
    [".git", ".freebuff", ".claude", ".pytest_cache", ".ruff_cache", "__pycache__", "node_modules"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// A commit's full id, or `no-git`.
    pub head: String,
    pub fingerprint: String,
}

impl Source {
    /// Reads everything twice, and fails if the two passes disagree. `root` is canonical.
    pub fn read(root: &Path) -> Result<Self, String> {
        let first = Self::read_once(root)?;
        if first == Self::read_once(root)? { Ok(first) } else { Err("it is changing".into()) }
    }

    pub(crate) fn read_once(root: &Path) -> Result<Self, String> {
        let checkout = Checkout::open(root).map_err(|error| error.to_string())?;
        let (model, head, mut files) = match checkout.filter(Checkout::is_top_level) {
            Some(checkout) => {
                let head = checkout.head().map_err(|error| error.to_string())?;
                let head = head.ok_or("its repository has no commit yet")?;
                let differences = checkout.differences().map_err(|error| error.to_string())?;
                let files = differences.into_iter().filter(|(path, _)| !path.starts_with(FOLDER));
                ("git-delta-v1", head, files.collect())
            }
            None => ("no-git-tree-v1", "no-git".into(), every_file(root)?),
        };
        files.sort_by_cached_key(|(path, _)| spelled(path));
        let mut digest = Sha256::new_with_prefix("saipen-source-fingerprint-v1\0");
        frame(&mut digest, model);
        for (path, difference) in files {
            add(&mut digest, root, &path, difference)
                .map_err(|error| format!("{}: {error}", path.display()))?;
        }
        Ok(Self { head, fingerprint: format!("{model}:{:x}", digest.finalize()) })
    }

    /// How a journal depends on it.
    pub fn token(&self) -> String {
        format!("{TOKEN_FORM}{:x}", Sha256::digest(format!("{}\0{}", self.head, self.fingerprint)))
    }
}

fn every_file(root: &Path) -> Result<Vec<(PathBuf, Difference)>, String> {
    let counts = |entry: &walkdir::DirEntry| {
        let is_among = |names: &[&str]| names.iter().any(|name| entry.file_name() == *name);
        !(entry.depth() == 1 && is_among(&[FOLDER, "nul"])
            || entry.file_type().is_dir() && is_among(&CACHES))
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(root).min_depth(1).into_iter().filter_entry(counts) {
        let entry = entry.map_err(|error| error.to_string())?;
        if !entry.file_type().is_dir() {
            let path = entry.path().strip_prefix(root).unwrap_or(entry.path());
            files.push((path.to_owned(), Difference::Untracked));
        }
    }
    Ok(files)
}

fn add(digest: &mut Sha256, root: &Path, path: &Path, difference: Difference) -> io::Result<()> {
    let mut open_record = |kind: &str, mode: u32| {
        digest.update(kind);
        frame(digest, spelled(path));
        digest.update(mode.to_be_bytes());
    };
    let stated_mode = match difference {
        Difference::Unmerged => return Err(io::Error::other("its merge is not finished")),
        Difference::Submodule => return Err(io::Error::other("the submodule has changed")),
        Difference::Deleted { mode } => {
            open_record("D", mode);
            frame(digest, "");
            return Ok(());
        }
        Difference::Changed { mode } => Some(mode),
        Difference::Untracked => None,
    };
    let place = root.join(path);
    let found = place.symlink_metadata()?;
    if found.is_symlink() {
        open_record("L", 0o120000);
        frame(digest, fs::read_link(place)?.as_os_str().as_encoded_bytes());
    } else if found.is_file() {
        open_record(
            "F",
            stated_mode.unwrap_or(if is_executable(&found) { 0o100755 } else { 0o100644 }),
        );
        digest.update(found.len().to_be_bytes());
        if io::copy(&mut File::open(place)?, digest)? != found.len() {
            return Err(io::Error::other("it is changing"));
        }
    } else {
        return Err(io::Error::other("it is neither a file nor a link"));
    }
    Ok(())
}

fn spelled(path: &Path) -> Vec<u8> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    bytes.map(|&byte| if char::from(byte) == MAIN_SEPARATOR { b'/' } else { byte }).collect()
}

#[cfg(unix)]
fn is_executable(found: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(found) & 0o111 != 0
}

#[cfg(not(unix))]
fn is_executable(_: &fs::Metadata) -> bool {
    false
}
