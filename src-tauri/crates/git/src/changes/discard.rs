//! Reverting tracked files, and deleting untracked ones. Each saves what it discards first.

use std::collections::BTreeMap;

use super::disk::OnDisk;
use super::path::GitPath;
use super::saved::Contents;
use super::{Change, ChangeError, ChangeKind, Choice, Discard, GitProgram, Result};
use crate::Checkout;

/// A copy of more than this would weigh on the repository.
const MAX_KEPT_FILE_BYTES: u64 = 64 << 20;
const MAX_KEPT_BYTES: u64 = 512 << 20;

impl Checkout {
    /// Puts back what HEAD has. A file that HEAD lacks is only unstaged, and stays on disk.
    pub fn revert(&self, program: &GitProgram<'_>, choice: &Choice<'_>, now: i64) -> Result<()> {
        let chosen = self.confirm(choice)?;
        refuse_any(&chosen, "is not tracked, so there is nothing to revert", |change| {
            change.kind == ChangeKind::Untracked
        })?;
        let (head, index) = (self.head_tree()?, self.repository.index()?);
        let (mut contents, mut entries) = (Contents::default(), BTreeMap::new());
        let (mut restored, mut rescued, mut in_the_way) = (Vec::new(), Vec::new(), Vec::new());
        for path in chosen.iter().flat_map(|change| change.old_path.iter().chain([&change.path])) {
            let (committed, staged) = (path.in_tree(head.as_ref()), path.in_index(&index));
            entries.insert(path.clone(), committed);
            contents.index.insert(path.clone(), staged);
            match (self.on_disk(path), committed, staged) {
                (OnDisk::Obstacle, ..) => in_the_way.push(self.name(path)),
                // The index has the only copy of a new file.
                (OnDisk::Nothing, None, _) => rescued.push(path),
                // Git does not track what lies there now.
                (OnDisk::File(_), None, _) | (OnDisk::File(_), _, None) => {}
                (OnDisk::File(found), Some(_), Some(_)) => {
                    self.keep(&mut contents, path, &found)?;
                    restored.push(path);
                }
                (OnDisk::Nothing, Some(_), _) => {
                    contents.files.insert(path.clone(), None);
                    restored.push(path);
                }
            }
        }
        if !in_the_way.is_empty() {
            let names = in_the_way.iter().map(|name| format!("what is in the place of {name}"));
            return Err(ChangeError::WouldOverwrite(names.collect()));
        }
        let saved = self.save(Discard::Revert, &contents, chosen.len(), now)?;
        let git = program.at(self.top());
        let unstaged =
            git.run_on(&["checkout-index"], rescued).and_then(|()| git.set_entries(&entries));
        // With a locked index nothing has happened, and there is nothing to undo.
        if unstaged.is_err() && self.confirm(choice).is_ok() {
            self.forget(&saved)?;
        }
        unstaged?;
        git.run_on(&["checkout-index", "--force", "--index"], restored)
    }

    /// Those of `chosen` that [`Self::delete_untracked`] would keep no copy of.
    pub fn too_large_to_keep<'a>(&self, chosen: &'a [Change]) -> Vec<&'a Change> {
        let mut room = MAX_KEPT_BYTES;
        let mut fits = |path: &GitPath| {
            let OnDisk::File(found) = self.on_disk(path) else { return true };
            let fits = found.len() <= MAX_KEPT_FILE_BYTES.min(room);
            room -= if fits { found.len() } else { 0 };
            fits
        };
        chosen.iter().filter(|change| !fits(&change.path)).collect()
    }

    pub fn delete_untracked(&self, choice: &Choice<'_>, now: i64) -> Result<()> {
        let chosen = self.confirm(choice)?;
        refuse_any(&chosen, "is tracked, so it is not deleted", |change| {
            change.kind != ChangeKind::Untracked
        })?;
        let too_large = self.too_large_to_keep(&chosen);
        let mut contents = Contents::default();
        for Change { path, .. } in &chosen {
            if let OnDisk::File(found) = self.on_disk(path)
                && too_large.iter().all(|large| large.path != *path)
            {
                self.keep(&mut contents, path, &found)?;
            }
        }
        if !contents.files.is_empty() {
            self.save(Discard::Delete, &contents, contents.files.len(), now)?;
        }
        chosen.iter().try_for_each(|change| self.remove(&change.path))
    }
}

/// Also refuses inner repositories, whose contents no commit here could save.
fn refuse_any(chosen: &[Change], why: &str, is_unfit: impl Fn(&Change) -> bool) -> Result<()> {
    let fault = |change: &Change| match change.is_repository() {
        true => Some(format!("{} is a repository of its own, and is left alone", change.name)),
        false => is_unfit(change).then(|| format!("{} {why}", change.name)),
    };
    chosen.iter().find_map(fault).map_or(Ok(()), |fault| Err(ChangeError::Refused(fault)))
}
