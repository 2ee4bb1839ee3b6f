//! Putting back what a revert or a deletion took.

use std::collections::BTreeSet;

use super::path::{GitPath, SUBMODULE};
use super::{ChangeError, GitProgram, Result};
use crate::Checkout;

impl Checkout {
    /// Changes nothing if any of the files has been edited, staged or committed since.
    pub fn undo(&self, program: &GitProgram<'_>, reference: &str) -> Result<()> {
        let (saved, base) = self.load(reference)?;
        let (head, index) = (self.head_tree()?, self.repository.index()?);
        // Refs can be fetched, so this one need not be Muster's own work.
        let is_foreign = |path: &&GitPath| {
            let mut parts = path.0.split(|byte| b"/\\".contains(byte));
            !path.0.starts_with(self.prefix.as_bytes())
                || path.native().has_root()
                || parts.any(|part| part == b".." || part.eq_ignore_ascii_case(b".git"))
        };
        if let Some(path) = saved.files.keys().chain(saved.index.keys()).find(is_foreign) {
            let fault =
                format!("{reference} names {}, which is not the project's", self.name(path));
            return Err(ChangeError::Refused(fault));
        }

        let dirty: BTreeSet<GitPath> = (self.changes()?.into_iter())
            .flat_map(|change| change.old_path.into_iter().chain([change.path]))
            .collect();
        let mut newer = BTreeSet::new();
        for (path, entry) in &saved.files {
            let left = path.in_tree(base.as_ref());
            // A filter, such as that for line ends, makes a clean file's bytes differ from HEAD's.
            let is_clean =
                left.is_some() && path.in_tree(head.as_ref()) == left && !dirty.contains(path);
            if !(is_clean || self.holds(path, left) || self.holds(path, *entry)) {
                newer.insert(self.name(path));
            }
        }
        for (path, entry) in &saved.index {
            if ![*entry, path.in_tree(base.as_ref())].contains(&path.in_index(&index)) {
                newer.insert(self.name(path));
            }
        }
        if !newer.is_empty() {
            let names = newer.iter().map(|name| format!("the newer {name}"));
            return Err(ChangeError::WouldOverwrite(names.collect()));
        }

        let git = program.at(self.top());
        git.set_entries(&saved.index)?;
        for (path, entry) in &saved.files {
            match entry {
                Some(entry) if entry.mode == SUBMODULE => {}
                Some(entry) => {
                    self.put(path, *entry, saved.permissions.get(&self.name(path)).copied())?;
                }
                None if self.holds(path, None) => {}
                None => self.remove(path)?,
            }
        }
        git.refresh_index();
        self.forget(reference)
    }
}
