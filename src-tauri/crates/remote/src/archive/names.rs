//! Which names and links stay inside a workspace.

use std::path::Path;

use super::{ArchiveError, Result};

const MAX_NAME_BYTES: usize = 2048;
const MAX_PART_BYTES: usize = 255;

/// With `/` between its parts, and none that is empty or `.`. The workspace itself is "".
pub(super) fn checked(raw: &[u8]) -> Result<String> {
    let refuse = |fault| {
        let name = String::from_utf8_lossy(raw).chars().take(200).collect();
        Err(ArchiveError::Path { name, fault })
    };
    let Ok(name) = str::from_utf8(raw) else { return refuse("is not UTF-8") };
    let parts: Vec<_> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
    if is_absolute(name) {
        refuse("is absolute, and so outside the workspace")
    } else if name.split(['/', '\\']).any(|part| part == "..") {
        refuse("holds `..`, which could lead outside the workspace")
    } else if name.contains(['\0', '\\']) || cfg!(windows) && name.contains(':') {
        refuse("holds a character that a file's name cannot have on every system")
    } else if name.len() > MAX_NAME_BYTES || parts.iter().any(|part| part.len() > MAX_PART_BYTES) {
        refuse("is too long")
    } else {
        Ok(parts.join("/"))
    }
}

fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/' | b'\\', ..] | [b'A'..=b'Z' | b'a'..=b'z', b':', ..])
}

/// `..` may only lead: after a name, which could be another link, it might go anywhere.
pub(super) fn link_stays_inside(name: &str, target: &str) -> bool {
    let parts: Vec<_> = target.split('/').filter(|part| !["", "."].contains(part)).collect();
    let ups = parts.iter().take_while(|part| **part == "..").count();
    !target.is_empty()
        && target.len() <= MAX_NAME_BYTES
        && !is_absolute(target)
        && !target.contains(['\0', '\\'])
        && ups <= name.matches('/').count()
        && !parts[ups..].contains(&"..")
}

/// Under every spelling that Windows or macOS takes for `.git`.
pub fn is_in_git(name: &str) -> bool {
    let is_invisible = |c: char| matches!(c, '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{206a}'..='\u{206f}' | '\u{feff}');
    name.split('/').any(|part| {
        let part = part.replace(is_invisible, "").to_lowercase();
        let part = part.split(':').next().unwrap_or_default().trim_end_matches(['.', ' ']);
        part == ".git" || part == "git~1"
    })
}

/// Whether no link and no file stands where a folder on the way to `name` should be.
pub fn is_reached_directly(root: &Path, name: &str) -> bool {
    let mut folders = name.match_indices('/').map(|(end, _)| root.join(&name[..end]));
    folders.all(|folder| folder.symlink_metadata().ok().is_none_or(|found| found.is_dir()))
}
