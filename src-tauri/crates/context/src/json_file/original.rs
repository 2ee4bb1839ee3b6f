//! How a file was before our entries came. Adding one can open up a one-line object or fill an
//! empty list, and taking it out again does not undo that. Settings hold keys, so only the
//! difference is kept, never a copy.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::Owner;

const FORMAT_VERSION: u32 = 1;
const DIFF_PATIENCE: Duration = Duration::from_secs(2);
/// More than this is no longer layout.
const MOST_BYTES_KEPT: usize = 4096;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Original {
    format_version: u32,
    /// The digest of what removing our entries leaves.
    left: String,
    /// The ranges of that to replace, in order. `None` if there was no file.
    splices: Option<Vec<(usize, usize, Vec<u8>)>>,
    had_folder: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Bookkeeping {
    Nothing,
    Remember(PathBuf, Original),
    Forget(PathBuf, Original),
}

pub(super) fn place(owner: Owner<'_>, path: &Path) -> PathBuf {
    let name = &digest(path.as_os_str().as_encoded_bytes())[..24];
    owner.data_dir.join("context-originals").join(format!("{}-{name}.json", owner.name))
}

fn digest(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

impl Original {
    pub fn new(path: &Path, old: Option<&[u8]>, left: &[u8]) -> Self {
        let splices = old.map(|old| {
            let deadline = Some(Instant::now() + DIFF_PATIENCE);
            let (mut splices, mut from, mut to) = (Vec::new(), 0, 0);
            for change in capture_diff_slices_deadline(Algorithm::Myers, left, old, deadline) {
                let (taken, given) = (change.old_range().len(), change.new_range().len());
                if change.tag() != DiffTag::Equal {
                    splices.push((from, from + taken, old[to..to + given].to_vec()));
                }
                (from, to) = (from + taken, to + given);
            }
            let kept: usize = splices.iter().map(|(.., bytes)| bytes.len()).sum();
            if kept <= MOST_BYTES_KEPT { splices } else { Vec::new() }
        });
        let had_folder = path.parent().is_none_or(Path::exists);
        Self { format_version: FORMAT_VERSION, left: digest(left), splices, had_folder }
    }

    pub fn load(place: &Path) -> Option<Self> {
        let original: Self = serde_json::from_slice(&muster_files::read_bytes(place).ok()?).ok()?;
        (original.format_version == FORMAT_VERSION).then_some(original)
    }

    /// `None` means no file.
    pub fn restore(&self, left: Vec<u8>) -> Option<Vec<u8>> {
        if digest(&left) != self.left {
            return Some(left);
        }
        Some(spliced(&left, self.splices.as_ref()?).unwrap_or(left))
    }
}

fn spliced(bytes: &[u8], splices: &[(usize, usize, Vec<u8>)]) -> Option<Vec<u8>> {
    let (mut result, mut position) = (Vec::new(), 0);
    for (start, end, replacement) in splices {
        result.extend(bytes.get(position..*start)?);
        result.extend(replacement);
        position = *end;
    }
    result.extend(bytes.get(position..)?);
    Some(result)
}

impl Bookkeeping {
    pub fn carry_out(&self, path: &Path) -> io::Result<()> {
        match self {
            Self::Nothing => Ok(()),
            Self::Remember(place, original) => {
                place.parent().map_or(Ok(()), fs::create_dir_all)?;
                muster_files::replace(place, &serde_json::to_vec(original)?)
            }
            Self::Forget(place, original) => {
                if let Some(folder) = path.parent().filter(|_| !original.had_folder) {
                    // It stays if anything else has come to live there.
                    fs::remove_dir(folder).ok();
                }
                fs::remove_file(place)
            }
        }
    }
}
