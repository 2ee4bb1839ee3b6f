//! Going through a folder's files in order of name, without leaving the project.

use std::ops::ControlFlow;
use std::path::PathBuf;

use cap_std::fs::FileType;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::Cancel;
use crate::tools::boundary::{Boundary, Place};
use crate::tools::typed::heed;

/// Keeps the stack small. No real source tree comes near it.
const MAX_DEPTH: usize = 200;

pub(super) struct Walk<'a> {
    pub boundary: &'a Boundary,
    pub cancel: &'a Cancel,
    pub heeds_gitignore: bool,
    /// Whether to go into a folder. A link to one is never followed.
    pub enters: &'a dyn Fn(&Place) -> bool,
}

/// Hears each file's own path, and where it leads: somewhere else, if it is a link.
type Visit<'a> = dyn FnMut(&Place, &Place) -> ControlFlow<()> + 'a;

#[derive(Default)]
struct Progress {
    /// Outermost first.
    rules: Vec<Gitignore>,
    unread: Vec<String>,
}

impl Walk<'_> {
    /// Gives a sentence for each folder that could not be read.
    pub fn run(&self, start: &Place, visit: &mut Visit<'_>) -> Result<Vec<String>, String> {
        let mut progress = Progress::default();
        let above = std::iter::successors(start.parent(), Place::parent);
        progress.rules.extend(above.map(|folder| self.rules_in(&folder)));
        progress.rules.reverse();
        let _ = self.descend(start, &mut progress, visit);
        heed(self.cancel).map(|()| progress.unread)
    }

    fn descend(
        &self,
        folder: &Place,
        so_far: &mut Progress,
        visit: &mut Visit<'_>,
    ) -> ControlFlow<()> {
        let entries = match self.entries(folder) {
            Ok(_) if so_far.rules.len() > MAX_DEPTH => {
                Err(format!("{folder} is nested too deeply."))
            }
            listed => listed.map_err(|error| folder.unread(error)),
        };
        let entries = entries.map_err(|cause| so_far.unread.push(cause)).unwrap_or_default();
        so_far.rules.push(self.rules_in(folder));
        for (name, kind) in entries {
            if self.cancel.is_cancelled() {
                return ControlFlow::Break(());
            }
            let place = folder.child(name);
            if self.is_ignored(&so_far.rules, &place, kind.is_dir()) {
                continue;
            }
            if kind.is_dir() && (self.enters)(&place) {
                self.descend(&place, so_far, visit)?;
            } else if kind.is_file() {
                visit(&place, &place)?;
            } else if let Some(target) =
                kind.is_symlink().then(|| self.linked_file(&place)).flatten()
            {
                visit(&place, &target)?;
            }
        }
        so_far.rules.pop();
        ControlFlow::Continue(())
    }

    fn entries(&self, folder: &Place) -> std::io::Result<Vec<(PathBuf, FileType)>> {
        let mut entries = Vec::new();
        for entry in self.boundary.handle.read_dir(folder.path())? {
            let entry = entry?;
            let mut kind = entry.file_type()?;
            // Some file systems leave the kind out of a listing.
            if kind == FileType::unknown() {
                kind = entry.metadata().map_or(kind, |metadata| metadata.file_type());
            }
            entries.push((PathBuf::from(entry.file_name()), kind));
        }
        entries.sort_by(|(a, _), (b, _)| a.cmp(b));
        Ok(entries)
    }

    fn linked_file(&self, link: &Place) -> Option<Place> {
        let target = self.boundary.resolve(link.path()).ok()?;
        self.boundary.handle.is_file(target.path()).then_some(target)
    }

    fn is_ignored(&self, rules: &[Gitignore], place: &Place, is_folder: bool) -> bool {
        let path = self.boundary.absolute(place);
        let mut verdicts = rules.iter().rev().map(|rules| rules.matched(&path, is_folder));
        verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
    }

    fn rules_in(&self, folder: &Place) -> Gitignore {
        if !self.heeds_gitignore {
            return Gitignore::empty();
        }
        let mut rules = GitignoreBuilder::new(self.boundary.absolute(folder));
        for name in [".git/info/exclude", ".gitignore"] {
            let bytes = self.boundary.read(&folder.child(name)).unwrap_or_default();
            for line in muster_files::Text::decode(bytes).lines() {
                // git too skips a rule that it cannot parse.
                rules.add_line(None, line).ok();
            }
        }
        rules.build().unwrap_or_else(|_| Gitignore::empty())
    }
}

/// Tells what a search had to leave out, so that silence is not taken for absence.
pub(super) fn note_unread(output: &mut String, unread: &[String]) {
    if let Some(first) = unread.first() {
        *output += &format!("[{} could not be searched. {first}]\n", unread.len());
    }
}
