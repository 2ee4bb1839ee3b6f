//! Dependency tokens. The form of a token says how to compute it again.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::disk::{contents, failed, inside};
use super::h16;
use crate::collect::{Source, source};
use crate::write::{Code, Refusal};

const FOLDERS_AND_FILES: &str = "delete-tree-sha256:";
const FILES: &str = "tree-sha256:";
const ABSENT: [&str; 3] = ["", "file-missing-v1", "tree-missing-v1"];

/// The token that `path` has now. A missing path counts as a file if its name has an extension.
pub fn token(root: &Path, path: &str) -> Result<String, Refusal> {
    let root = muster_files::canonical(root).map_err(failed("open", root.display()))?;
    let place = inside(&root, path)?;
    let absent = if place.extension().is_some() { ABSENT[1] } else { ABSENT[2] };
    Ok(Some(hash(&place, path)?).filter(|hash| !hash.is_empty()).unwrap_or_else(|| absent.into()))
}

/// What a journal records of a target: empty if it is missing.
pub(super) fn hash(place: &Path, name: &str) -> Result<String, Refusal> {
    if place.is_dir() {
        return folders_and_files(place).map_err(failed("read", name));
    }
    Ok(contents(place, name)?.as_deref().map(h16).unwrap_or_default())
}

pub(super) fn is_known(token: &str) -> bool {
    ABSENT.contains(&token)
        || token.len() == 16 && token.bytes().all(|byte| byte.is_ascii_hexdigit())
        || [FOLDERS_AND_FILES, FILES, source::TOKEN_FORM].iter().any(|form| token.starts_with(form))
}

/// Whether `path`, which may be absolute, still has `token`.
pub(super) fn holds(root: &Path, path: &str, token: &str) -> Result<bool, Refusal> {
    if token.starts_with(source::TOKEN_FORM) {
        let source = Source::read_once(root).map_err(|cause| {
            Code::Io.because(format!("Cannot read the project's source: {cause}."))
        })?;
        return Ok(source.token() == token);
    }
    // Opening a network share that a project names would hand it the user's login.
    let is_share = path.chars().take(2).all(|c| matches!(c, '/' | '\\'));
    let place = match Path::new(path) {
        absolute if absolute.starts_with(root) => absolute.to_owned(),
        _ if is_share => return Err(Code::PathEscape.because(format!("`{path}` is not local."))),
        absolute if absolute.is_absolute() => absolute.to_owned(),
        _ => inside(root, path)?,
    };
    Ok(if ABSENT.contains(&token) {
        place.symlink_metadata().is_err()
    } else if token.starts_with(FILES) {
        place.is_dir() && files(&place).map_err(failed("read", path))? == token
    } else {
        hash(&place, path)? == token
    })
}

/// Feeds `bytes` after their length, as every digest in the protocol does.
pub(crate) fn frame(digest: &mut Sha256, bytes: impl AsRef<[u8]>) {
    digest.update((bytes.as_ref().len() as u64).to_be_bytes());
    digest.update(bytes);
}

/// A file that is too large to read counts by its size alone.
fn frame_file(digest: &mut Sha256, file: &Path) -> io::Result<()> {
    match file.metadata()?.len() {
        size if size > muster_files::MAX_FILE_BYTES => digest.update(size.to_be_bytes()),
        _ => frame(digest, fs::read(file)?),
    }
    Ok(())
}

fn folders_and_files(top: &Path) -> io::Result<String> {
    let mut digest = Sha256::new_with_prefix("saipen-delete-tree-v1\0");
    for (path, file) in walk(top)? {
        digest.update(if file.is_some() { "F" } else { "D" });
        frame(&mut digest, if path.is_empty() { "." } else { &path });
        if let Some(file) = file {
            frame_file(&mut digest, &file)?;
        }
    }
    Ok(format!("{FOLDERS_AND_FILES}{:x}", digest.finalize()))
}

fn files(top: &Path) -> io::Result<String> {
    let mut files: Vec<_> =
        walk(top)?.into_iter().filter_map(|(path, file)| Some((file?, path))).collect();
    files.sort();
    let mut digest = Sha256::new();
    for (file, path) in files {
        frame(&mut digest, path);
        frame_file(&mut digest, &file)?;
    }
    Ok(format!("{FILES}{:x}", digest.finalize()))
}

/// Each folder, then its files, then its subfolders. Only a file has the second part.
fn walk(top: &Path) -> io::Result<Vec<(String, Option<PathBuf>)>> {
    let order = |entry: &walkdir::DirEntry| (entry.file_type().is_dir(), entry.path().to_owned());
    let mut found = Vec::new();
    for entry in walkdir::WalkDir::new(top).sort_by_key(order) {
        let entry = entry?;
        let below = entry.path().strip_prefix(top).unwrap_or(entry.path());
        let path = below.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        if entry.file_type().is_dir() || entry.depth() == 0 {
            found.push((path, None));
        } else if entry.path().is_file() {
            found.push((path, Some(entry.into_path())));
        }
    }
    Ok(found)
}
