//! Files written out of sight, so that putting one in place needs no more space.
//!
//! A target's draft lies beside it, which also proves that its folder can be written. The scratch
//! folder lists those drafts, and holds the rest.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use muster_files::{create_like, read_bytes, rename, sync_folder, sync_together};
use serde::{Deserialize, Serialize};

use super::disk::{failed, inside};
use super::record::{Change, RECORD, Record, Status};
use super::{Journal, OPS, Ownership, RECOVERY, SETTLED, Step, h16};
use crate::write::{Code, Refusal};

const SCRATCH: &str = ".saipen/recovery/muster-scratch";
const LIST: &str = "drafts.json";

/// What a write may leave outside the scratch folder, by paths from the root.
#[derive(Default, Serialize, Deserialize)]
struct Litter {
    drafts_of: Vec<String>,
    /// Deepest first.
    new_folders: Vec<String>,
}

impl Journal {
    pub(super) fn scratch(&self) -> PathBuf {
        self.root.join(SCRATCH)
    }

    /// Starts an empty scratch folder, and creates the folders that `changes` need.
    pub(super) fn open_scratch(&self, changes: &[Change]) -> Result<(), Refusal> {
        self.sweep();
        let mut litter = Litter::default();
        for Change { path, .. } in changes {
            litter.drafts_of.push(path.clone());
            let parents = path.rmatch_indices('/').map(|(end, _)| path[..end].to_owned());
            litter.new_folders.extend(parents.filter(|folder| !self.root.join(folder).exists()));
        }
        let open = || {
            [OPS, SCRATCH].iter().try_for_each(|folder| create_folder(&self.root.join(folder)))?;
            fs::write(self.scratch().join(LIST), serde_json::to_vec(&litter)?)
        };
        open().map_err(failed("write to", RECOVERY))
    }

    /// Removes every draft. What cannot be removed harms nothing.
    pub(super) fn sweep(&self) {
        let list = read_bytes(&self.scratch().join(LIST)).unwrap_or_default();
        let litter: Litter = serde_json::from_slice(&list).unwrap_or_default();
        let place = |path: &String| inside(&self.root, path).ok();
        for target in litter.drafts_of.iter().filter_map(place) {
            fs::remove_file(draft_of(&target)).ok();
        }
        for folder in litter.new_folders.iter().filter_map(place) {
            fs::remove_dir(folder).ok();
        }
        fs::remove_dir_all(self.scratch()).ok();
    }

    /// Writes the draft of a target, with the permissions that the target has. A deletion has none.
    pub(super) fn draft(&self, change: &Change, bytes: &[u8]) -> Result<Option<File>, Refusal> {
        let target = inside(&self.root, &change.path)?;
        if cfg!(windows) && target.metadata().is_ok_and(|found| found.permissions().readonly()) {
            return Err(Code::Io.because(format!("{} is marked read-only.", change.path)));
        }
        let draft = draft_of(&target);
        let write = || {
            create_folder(folder_of(&target))?;
            fs::remove_file(&draft).ok();
            if change.writes() {
                create_like(&draft, bytes, Some(&target)).map(Some)
            } else {
                File::create_new(&draft).and_then(|_| fs::remove_file(&draft)).map(|()| None)
            }
        };
        let file = write().map_err(failed("write", &change.path))?;
        self.reached(Step::Drafted);
        Ok(file)
    }

    /// Puts a target's draft in its place, or deletes the target.
    pub(super) fn apply(&self, change: &Change, target: &Path) -> Result<(), Refusal> {
        match change.action.as_str() {
            "delete_file" => fs::remove_file(self.root.join(&change.path)),
            "delete_dir" => fs::remove_dir(target),
            _ => rename(&draft_of(target), target),
        }
        .map_err(failed("replace", &change.path))
    }

    /// Makes the renames and deletions among `changes` outlast a power cut.
    pub(super) fn sync_targets(&self, changes: &[Change]) -> Result<(), Refusal> {
        let mut synced = Vec::new();
        for change in changes {
            let folder = folder_of(&inside(&self.root, &change.path)?).to_owned();
            if !synced.contains(&folder) && folder.exists() {
                sync_folder(&folder).map_err(failed("save", &change.path))?;
                synced.push(folder);
            }
        }
        Ok(())
    }

    pub(super) fn draft_record(&self, record: &Record) -> Result<File, Refusal> {
        let draft = self.record_draft(record.status);
        let file =
            create_like(&draft, &record.bytes(), None).map_err(failed("write to", RECOVERY))?;
        self.reached(Step::Drafted);
        Ok(file)
    }

    /// Makes the drafted record with this status the one in `folder`.
    pub(super) fn put_record(&self, status: Status, folder: &Path) -> Result<(), Refusal> {
        rename(&self.record_draft(status), &folder.join(RECORD))
            .and_then(|()| sync_folder(folder))
            .map_err(failed("write to", RECOVERY))
    }

    pub(super) fn save_record(&self, record: &Record, folder: &Path) -> Result<(), Refusal> {
        sync_drafts(vec![self.draft_record(record)?])?;
        self.put_record(record.status, folder)?;
        self.reached(Step::Saved);
        Ok(())
    }

    fn record_draft(&self, status: Status) -> PathBuf {
        self.scratch().join(format!("{status:?}.json"))
    }

    /// Tidies a journal whose record is settled. No step of this has to succeed.
    pub(super) fn file_receipt(&self, id: &str, status: Status, rules: Ownership) {
        let (mut folder, settled) = (self.root.join(OPS).join(id), self.root.join(SETTLED));
        if rules == Ownership::Any
            && fs::create_dir_all(&settled)
                .and_then(|()| rename(&folder, &settled.join(id)))
                .is_ok()
        {
            folder = settled.join(id);
        }
        self.reached(Step::Filed);
        if status == Status::Committed {
            let files = fs::read_dir(folder).into_iter().flatten().flatten();
            for file in files.filter(|file| file.file_name() != RECORD) {
                fs::remove_file(file.path()).ok();
            }
        }
    }
}

pub(super) fn sync_drafts(drafts: Vec<File>) -> Result<(), Refusal> {
    sync_together(drafts).map_err(failed("save", "the new files"))
}

/// A short name, since the target's own may be as long as the disk allows.
fn draft_of(target: &Path) -> PathBuf {
    let name = target.file_name().unwrap_or_default();
    target.with_file_name(format!(".muster-{}.tmp", h16(name.as_encoded_bytes())))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Syncs the parent of each folder that it creates, unless that is only scratch.
fn create_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    create_folder(folder_of(folder))?;
    fs::create_dir(folder)?;
    if folder.ends_with(SCRATCH) { Ok(()) } else { sync_folder(folder_of(folder)) }
}
