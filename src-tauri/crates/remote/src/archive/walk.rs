//! Listing what a workspace holds, without following links.

use std::fs::{self, File, Metadata};
use std::path::Path;

use super::names::{checked, link_stays_inside};
use super::skips::Rules;
use super::{ArchiveError, LeftOut, MAX_FILE_BYTES, Reason, Result};

pub(super) enum Kind {
    Folder,
    File { size: u64 },
    Link { target: String },
}

#[derive(Default)]
pub(super) struct Listing {
    pub items: Vec<(String, Kind)>,
    pub left_out: Vec<LeftOut>,
}

impl Listing {
    /// Without rules, only what no archive could hold safely is left out.
    pub fn of(root: &Path, rules: Option<Rules>) -> Result<Self> {
        let mut listing = Self::default();
        let mut folders = vec![(String::new(), rules)];
        while let Some((prefix, rules)) = folders.pop() {
            let folder = root.join(&prefix);
            let mut entries: Vec<_> = match fs::read_dir(&folder).and_then(Iterator::collect) {
                Ok(entries) => entries,
                Err(_) if !prefix.is_empty() => {
                    listing.leave(prefix, Reason::Unreadable);
                    continue;
                }
                Err(cause) => return Err(ArchiveError::io("read", &root.to_string_lossy())(cause)),
            };
            entries.sort_by_key(fs::DirEntry::file_name);
            let rules = rules.map(|rules| rules.within(&folder)).transpose()?;
            for entry in entries {
                let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
                let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
                let skip = rules.as_ref().and_then(|it| it.skips(&entry.path(), &name, is_folder));
                let kind = match (skip, entry.file_name().to_str(), entry.metadata()) {
                    (Some(reason), ..) => Err(reason),
                    (_, None, _) => Err(Reason::Unportable),
                    (.., Err(_)) => Err(Reason::Unreadable),
                    (.., Ok(found)) => kind_of(root, &name, &found, rules.is_some()),
                };
                match kind {
                    Ok(kind) => {
                        folders.extend(is_folder.then(|| (format!("{name}/"), rules.clone())));
                        listing.items.push((name, kind));
                    }
                    Err(reason) => listing.leave(name + if is_folder { "/" } else { "" }, reason),
                }
            }
        }
        Ok(listing)
    }

    pub fn leave(&mut self, path: String, reason: Reason) {
        self.left_out.push(LeftOut { path, reason });
    }
}

pub(super) fn kind_of(
    root: &Path,
    name: &str,
    found: &Metadata,
    is_capped: bool,
) -> std::result::Result<Kind, Reason> {
    checked(name.as_bytes()).map_err(|_| Reason::Unportable)?;
    if found.is_dir() {
        Ok(Kind::Folder)
    } else if found.is_symlink() {
        let target = fs::read_link(root.join(name)).map_err(|_| Reason::Unreadable)?;
        let target = target.to_str().filter(|target| link_stays_inside(name, target));
        Ok(Kind::Link { target: target.ok_or(Reason::Link)?.to_owned() })
    } else if !found.is_file() {
        Err(Reason::Unportable)
    } else if is_capped && found.len() > MAX_FILE_BYTES {
        Err(Reason::TooLarge)
    } else {
        File::open(root.join(name)).map_err(|_| Reason::Unreadable)?;
        Ok(Kind::File { size: found.len() })
    }
}

pub fn is_executable(found: &Metadata) -> bool {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::mode(found) & 0o100 != 0;
    #[cfg(not(unix))]
    {
        let _ = found;
        false
    }
}
